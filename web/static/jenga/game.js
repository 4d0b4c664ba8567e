import { TowerBoard } from "./board.js";
import { editTower } from "./editor.js";

/** @type {import("../shell/types.js").Game} */
export const jenga = {
  id: "jenga",
  title: "Jenga",
  rules: [
    "On your turn pull out a block from below the highest complete level, and put it on top. The top level is completed before a new one is started. Whoever topples the tower loses.",
    "Hands are perfectly steady here. The tower falls only when the centre of gravity of everything above a joint is outside that joint's support; exactly on the edge still stands. So the game is to leave the other player without a safe block.",
    "The number on a mark is how many moves the game then lasts, when the winner hurries and the loser stalls.",
  ],
  keys: [["R", "Look from the other corner"]],
  legend: [
    ["win", "Wins"],
    ["loss", "Loses"],
    ["topple", "Topples"],
  ],
  numbers: "moves until the game ends",
  exampleMove: "6B 19B",
  fields: [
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
      initial: 10,
    },
  ],
  board: (host, scene) => new TowerBoard(host, scene),
  editor: editTower,
};
