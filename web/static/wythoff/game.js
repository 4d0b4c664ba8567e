import { DiscBoard } from "./board.js";
import { editDiscs } from "./editor.js";

/** @type {import("../shell/types.js").Game} */
export const wythoff = {
  id: "wythoff",
  title: "Wythoff",
  rules: [
    "Each board has one disc. On your turn choose one board and move its disc like a chess queen toward the corner: left, down, or diagonally down and left, as far as you like. Whoever brings the last disc home wins.",
    "Every square has a Grundy value, which the heat map shows; the gold squares are worth 0. Write the discs' values in binary and add each column without carrying: that is the nim-sum. A move wins exactly when it leaves a nim-sum of 0. Point at a move to see the sum change.",
  ],
  keys: [
    ["1 … 0", "Enlarge that board"],
    ["B", "Enlarge the next board"],
    ["V", "Grundy values on or off"],
  ],
  legend: [
    ["win", "Wins"],
    ["loss", "Loses"],
  ],
  exampleMove: "1:4,7",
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
      initial: 10,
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
      initial: 16,
    },
  ],
  board: (host, scene) => new DiscBoard(host, scene),
  editor: editDiscs,
};
