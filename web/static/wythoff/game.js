import { DiscBoard } from "./board.js";
import { discEditor } from "./editor.js";

/** @type {import("../shell/types.js").Game} */
export const wythoff = {
  id: "wythoff",
  title: "Wythoff",
  rules: [
    "Take turns to move the disc like a chess queen toward the corner 0, 0: left, down, or diagonally down and left, as far as you like. Whoever brings it home wins. With several boards, move one disc on your turn; the last move wins.",
    "On one board, stop on a gold square. Your opponent then has to leave the gold squares, and you can always return to one.",
    "On several boards, leave a nim-sum of 0. Point at a move to see the sum change.",
    "Where the squares are small, a click or a tap only aims. Then − and + move the aim by one square, Zoom enlarges the board around it, and the button between them plays it.",
  ],
  terms: [
    ["4, 7", "The square 4 to the right of the corner and 7 above it."],
    [
      "2: 4,9 → 4,7",
      "On board 2, the disc went from 4, 9 to 4, 7. To play that, type it so, or 2:4,7. With one board, 4,7 will do.",
    ],
    [
      "Grundy value",
      "A square's number: the smallest one, counting from 0, that no move from there reaches. Gold squares are worth 0.",
    ],
    [
      "Nim-sum",
      "The discs' Grundy values in binary, with each column added without carrying. At 0, the player to move loses to best play.",
    ],
    ["??", "The move gave up a win."],
  ],
  keys: [
    ["1 … 0", "Enlarge that board"],
    ["B", "Enlarge the next board"],
    ["Z", "Zoom in on the aimed square, or out"],
    ["V", "Grundy values on or off"],
  ],
  legend: [
    ["win", "Wins"],
    ["loss", "Loses"],
  ],
  exampleMove: "1:4,7",
  working: "beside",
  fields: [
    {
      name: "boards",
      label: "Boards",
      options: [
        [1, "1"],
        [2, "2"],
        [3, "3"],
        [5, "5"],
        [10, "10"],
      ],
      range: [1, 20],
      initial: 1,
    },
    {
      name: "size",
      label: "Size",
      options: [
        [8, "8 × 8"],
        [16, "16 × 16"],
        [32, "32 × 32"],
        [101, "101 × 101"],
      ],
      initial: 8,
    },
    {
      name: "opening",
      label: "Start",
      options: [
        ["winnable", "The first player can win"],
        ["any", "Any"],
      ],
      initial: "winnable",
    },
  ],
  alike: ({ position: { boards, size } }) => ({ boards: boards.length, size }),
  tell({ position }) {
    const { boards, last } = /** @type {import("./types.js").Position} */ (position);
    if (!last) return "";
    const which = boards.length > 1 ? `disc ${last.board}` : "the disc";
    return `moved ${which} from ${last.from.join(",")} to ${last.to.join(",")}`;
  },
  spell({ position }, { best }) {
    const [board, to] = best?.move.split(":") ?? [];
    return `move ${position.boards.length > 1 ? `disc ${board}` : "the disc"} to ${to}.`;
  },
  origin: (start) => start.replaceAll("/", " "),
  board: (host, scene) => new DiscBoard(host, scene),
  editor: discEditor,
};
