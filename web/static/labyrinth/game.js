import { ownSeat, realSeats } from "../shell/saved.js";
import { MazeBoard } from "./board.js";
import { mazeEditor } from "./editor.js";
import { origin, spell, tell } from "./wording.js";

/** @import { Choices, Game } from "../shell/types.js" */

/** @param {Choices} choices */
const isPuzzle = ({ kind }) => kind === "puzzle";

/** @param {Choices} choices */
const isReal = (choices) => !isPuzzle(choices) && choices.table === "real";

/** @type {Game} */
export const labyrinth = {
  id: "labyrinth",
  title: "Labyrinth",
  rules: [
    "A turn has two halves. First push the spare card in at an arrow, turned any way you like: the line slides, and the card that falls out is the next spare. Then walk as far as the corridors go, or stay. A push may not undo the one before it, and a piece that is pushed off comes back on the other side.",
    "In the boxed game each player hunts their own treasures, one at a time and in secret. The first to find them all and return home wins. In the children's game you see all of yours, take them in any order, and need not return. With cards face up, everyone sees everyone's, and you take yours in any order and then return home.",
    "To get advice on a game that lies in front of you, choose New and “A real table”, and enter who you are, the loose cards, the pieces, your goal and the last push. Then copy each player's turn as it is played. On a rival's turn, Hint asks for their goal and advises them.",
    "In a puzzle, reach the star in as few turns as you can. The par is the fewest possible.",
    "The number on a mark is how many turns the goal takes that way, if nobody else pushes. The marks on the arrows are for the spare card as it is turned now. In the boxed game the best move may be a slower one, when it hinders the others; the hint then says why.",
  ],
  terms: [
    ["3,5", "Row 3, column 5. Rows are numbered down the left edge, and columns along the bottom."],
    [
      "↓2 ─ to 1,4",
      "Column 2 was pushed down with the card lying as ─, and the piece walked to 1,4.",
    ],
    [
      "1,2:EW:1,4",
      "The same turn as you type it: the card goes in at 1,2, open to the east and west, and the walk ends on 1,4.",
    ],
    ["??", "The turn missed a shortest plan, or in the boxed game a goal that one turn reached."],
    [
      "?! ? ??",
      "In a review: the turn cost at least 4, 8 or 15 points of its player’s chance of winning. That chance is an estimate.",
    ],
    ["*", "The turn found a treasure."],
  ],
  keys: [
    ["R", "Turn the spare card"],
    ["G", "Show or cover your goal, when people share the screen"],
    ["Z", "Zoom in on a large maze, or out"],
    ["Q W E A S D Z X C F", "In the editor, lay ┌ ┬ ┐ ├ │ ┤ └ ┴ ┘ ─. So does the number pad."],
  ],
  legend: [
    ["win", "Shortest"],
    ["loss", "Slower"],
  ],
  numbers: "turns to the goal",
  exampleMove: "1,2:NS:1,1",
  working: "below",
  fields: [
    {
      name: "kind",
      label: "Game",
      options: [
        ["boxed", "The boxed game"],
        ["puzzle", "A puzzle"],
      ],
      initial: "boxed",
    },
    {
      name: "table",
      label: "Cards",
      options: [
        ["dealt", "Shuffled"],
        ["real", "A real table"],
      ],
      initial: "dealt",
      when: (choices) => !isPuzzle(choices),
    },
    {
      name: "rules",
      label: "Rules",
      options: [
        ["standard", "Standard"],
        ["children", "Children’s"],
        ["face-up", "Children’s, face up and back home"],
      ],
      initial: "standard",
      when: (choices) => !isPuzzle(choices),
    },
    {
      name: "players",
      label: "Players",
      options: [
        [2, "2"],
        [3, "3"],
        [4, "4"],
      ],
      initial: 2,
      when: (choices) => !isPuzzle(choices),
    },
    {
      name: "turns",
      label: "Par",
      options: [
        [1, "1 turn"],
        [2, "2"],
        [3, "3"],
        [4, "4"],
      ],
      initial: 2,
      when: isPuzzle,
    },
    {
      name: "side",
      label: "Size",
      options: [
        [5, "5 × 5"],
        [7, "7 × 7"],
        [9, "9 × 9"],
      ],
      initial: 7,
      when: isPuzzle,
    },
  ],
  solitaire: isPuzzle,
  real: isReal,
  entered: isReal,
  secret: ({ position: { rules } }) => rules !== null && rules !== "face-up",
  // An engine would not know its goal. A link that seats no rival is for whoever has a known one.
  seated: ({ position: { real }, turn }, seats) =>
    real ? realSeats(seats.length, ownSeat({ seats }) ?? real.you ?? turn ?? 0) : seats,
  /** @returns {Choices} */
  alike({ players, position: { rules, real, side } }, advice) {
    if (rules !== null) {
      return { kind: "boxed", table: real ? "real" : "dealt", rules, players: players.length };
    }
    // A pasted or edited puzzle may be of a size or a par that is not dealt.
    /** @type {(value: number, least: number, most: number) => number} */
    const nearest = (value, least, most) => Math.max(least, Math.min(most, value));
    const turns = nearest(advice?.detail.par ?? 2, 1, 4);
    return { kind: "puzzle", side: nearest(side, 5, 9), turns };
  },
  origin,
  tell,
  spell,
  why: ({ detail }) => (detail.slower ? detail.reason : ""),
  board: (host, scene) => new MazeBoard(host, scene),
  editor: mazeEditor,
};
