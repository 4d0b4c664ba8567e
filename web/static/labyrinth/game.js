import { MazeBoard } from "./board.js";
import { editMaze } from "./editor.js";

/** @import { Choices, Game } from "../shell/types.js" */

/** @param {Choices} choices */
const isPuzzle = ({ kind }) => kind === "puzzle";

/** @type {Game} */
export const labyrinth = {
  id: "labyrinth",
  title: "Labyrinth",
  rules: [
    "A turn has two halves. First push the spare card in at an arrow, turned any way you like: the line slides, and the card that falls out is the next spare. Then walk as far as the corridors go, or stay. A push may not undo the one before it, and a piece that is pushed off comes back on the other side.",
    "In the boxed game each player hunts their own treasures, one at a time and in secret. The first to find them all and return home wins.",
    "In a puzzle, reach the star in as few turns as you can. The par is the fewest possible.",
    "The number on a mark is how many turns the goal takes that way, if nobody else pushes. The marks on the arrows are for the spare card as it is turned now.",
  ],
  keys: [
    ["R", "Turn the spare card"],
    ["G", "Show your goal, when people share the screen"],
  ],
  legend: [
    ["win", "Shortest"],
    ["loss", "Slower"],
  ],
  numbers: "turns to the goal",
  exampleMove: "1,2:NS:1,1",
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
  alike: ({ players }) => ({
    kind: players.length === 1 ? "puzzle" : "boxed",
    players: players.length,
  }),
  board: (host, scene) => new MazeBoard(host, scene),
  editor: editMaze,
};
