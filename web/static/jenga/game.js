import { TowerBoard } from "./board.js";
import { RULES, towerEditor } from "./editor.js";
import { spell, tell } from "./wording.js";

/** @import { Choices, Game, View } from "../shell/types.js" */
/** @import { Position } from "./types.js" */

/** @param {Choices} choices */
const isReal = ({ table }) => table === "real";

/** @type {Game} */
export const jenga = {
  id: "jenga",
  title: "Jenga",
  rules: [
    "On your turn pull out a block from below the highest complete level, and put it on top. The top level is completed before a new one is started. Whoever topples the tower loses. Under the house rule, any block below the top level may be taken.",
    "Hands are perfectly steady here. The tower falls only when the centre of gravity of everything above a joint is outside that joint's support; exactly on the edge still stands. So the game is to leave the other player without a safe block.",
    "To get advice on a wooden tower, choose New and “A real tower”, and copy each move. Keep to one side of it as the front, where the bottom level shows its ends. For a game under way, Edit makes the towers match.",
    "The number on a mark is how many moves the game then lasts, when the winner hurries and the loser stalls.",
  ],
  terms: [
    [
      "6B",
      "The middle block of level 6. Levels count from the bottom. A, B and C run from left to right on odd levels and from front to back on even ones, and each block shows its letter.",
    ],
    ["6B → 19A", "6B was taken and put on top, at 19A. To play that, type 6B 19A."],
    [
      "Joint",
      "Where one level rests on the next. The plan shows one from above: the outline is the support, and the quartered circle is the centre of gravity of all that it carries.",
    ],
    ["??", "The move gave up a win, or toppled the tower while a safe move was left."],
    ["*", "In a pasted game, the move broke a rule."],
  ],
  keys: [["R", "Look from the other corner"]],
  legend: [
    ["win", "Wins"],
    ["loss", "Loses"],
    ["topple", "Topples"],
  ],
  numbers: "moves until the game ends",
  exampleMove: "6B 19B",
  working: "beside",
  fields: [
    {
      name: "table",
      label: "Tower",
      options: [
        ["screen", "On the screen"],
        ["real", "A real tower"],
      ],
      initial: "screen",
    },
    {
      name: "levels",
      label: "Levels",
      options: [
        [4, "4"],
        [7, "7"],
        [10, "10"],
        [14, "14"],
        [18, "18, as in the box"],
      ],
      range: [1, 60],
      initial: 10,
      when: (choices) => !isReal(choices),
    },
    { name: "rules", label: "Blocks are taken from", options: RULES, initial: "standard" },
  ],
  alike: (/** @type {View<Position>} */ { position: { first_levels: levels, rules } }) => ({
    table: "screen",
    levels,
    rules,
  }),
  real: isReal,
  origin: (start) => start.replace(/^house\//, "house rule, ").replace(/\b\d+$/, "$& levels"),
  tell,
  spell,
  board: (host, scene) => new TowerBoard(host, scene),
  editor: towerEditor,
};
