/** The 24 treasures, each a filled shape and some strokes on a 24 x 24 grid. */

import { svg } from "../shell/dom.js";

/**
 * @param {number} x
 * @param {number} y
 * @param {number} r
 */
const disc = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const [GOLD, RED, BLUE, GREEN, VIOLET] = ["#f5c542", "#ea6350", "#62b4ee", "#6cc46b", "#b48cf0"];
const [STEEL, ORANGE, PINK, WHITE] = ["#c3ccd6", "#f59b42", "#f58fb4", "#fffdf6"];

/** @type {[name: string, colour: string, shape: string, strokes: string][]} */
const TREASURES = [
  ["crown", GOLD, "M4 20L2 7l6 5 4-8 4 8 6-5-2 13z", "M4 16.5h16"],
  ["key", GOLD, "M11 10h11v8h-3v-4h-2v3h-3v-3h-3a5 5 0 1 1 0-4z", disc(6, 12, 1.3)],
  ["gem", BLUE, "M7 4h10l5 6-10 12L2 10z", "M2 10h20M9 4l-1 6 4 12 4-12-1-6"],
  [
    "sword",
    STEEL,
    "M22 2l-1 5-9 9 2 2-2 2-3-3-5 5-2-2 5-5-3-3 2-2 2 2 9-9z",
    "M8 12l4 4M11 13l7-7",
  ],
  ["shield", RED, "M12 2l9 3c0 8-2 14-9 17C5 19 3 13 3 5z", "M12 2v20M3.5 11h17"],
  [
    "book",
    GREEN,
    "M2 5q6-2 10 1 4-3 10-1v14q-6-2-10 1-4-3-10-1z",
    "M12 6v14M5 9l4 1M5 13l4 1M15 10l4-1M15 14l4-1",
  ],
  ["chalice", GOLD, "M5 3h14q0 10-5.5 11v4l4 3h-11l4-3v-4Q5 13 5 3z", "M5.5 7h13"],
  ["potion", VIOLET, "M9 2h6v7a7 7 0 1 1-6 0z", "M9 5h6M5.3 14q3.5-2 6.7 0t6.7 0"],
  ["bell", ORANGE, "M12 3c8 0 5 11 9 15h-6a3 3 0 0 1-6 0H3c4-4 1-15 9-15z", "M9 18h6M12 3V1.5"],
  ["hourglass", BLUE, "M5 2h14v3q0 4-5 7 5 3 5 7v3H5v-3q0-4 5-7-5-3-5-7z", "M5 5h14M5 19h14"],
  ["candle", ORANGE, "M8 11h8v8h4v3H4v-3h4zM12 1q6 7 0 8-6-1 0-8z", "M12 9v2M8 19h8"],
  [
    "anchor",
    STEEL,
    "M10.5 7a3 3 0 1 1 3 0v1H17v3h-3.5v7q4-1 5-5l3.5 1q-2 8-10 8.5Q4 22 2 14l3.5-1q1 4 5 5v-7H7V8h3.5z",
    "M12 4.3v.1",
  ],
  [
    "mushroom",
    RED,
    "M2 13a10 10 0 0 1 20 0h-7l1 8H8l1-8z",
    `M9 13h6${disc(8, 9, 1.2)}${disc(15, 7.5, 1.5)}`,
  ],
  ["fish", ORANGE, "M1.5 12q8-12 16-2l5-4v12l-5-4q-8 10-16-2z", "M6 11v.1M10 8q2 4 0 8"],
  ["leaf", GREEN, "M21 3c1 13-5 19-15 15C2 8 8 2 21 3z", "M3 21L16 8M10 14V9M10 14h5"],
  [
    "apple",
    RED,
    "M12 8c10-5 12 8 4 14l-4-1-4 1C0 16 2 3 12 8zM12 6q0-5 6-4-1 4-6 4z",
    "M12 8V5M6.5 13q0-2 2-2",
  ],
  ["moon", GOLD, "M21 15A10 10 0 1 1 10 2a8.5 8.5 0 0 0 11 13z", "M6 13v.1M10 18v.1"],
  ["heart", PINK, "M12 21C-4 11 5-2 12 7c7-9 16 4 0 14z", "M6 10q0-2 2-2"],
  [
    "ghost",
    WHITE,
    "M4 22V10a8 8 0 0 1 16 0v12l-4-3-4 3-4-3z",
    `${disc(9, 10, 0.8)}${disc(15, 10, 0.8)}M11 14.5h2`,
  ],
  [
    "owl",
    "#c79a68",
    "M4 2l5 3h6l5-3v13c0 10-16 10-16 0z",
    `${disc(8.7, 10, 2.2)}${disc(15.3, 10, 2.2)}M10.5 14l1.5 2 1.5-2`,
  ],
  [
    "cat",
    STEEL,
    "M3 3l6 4h6l6-4v11c0 10-18 10-18 0z",
    "M8 11v2M16 11v2M10.5 15.5l1.5 1.5 1.5-1.5M1 16h5M18 16h5",
  ],
  [
    "butterfly",
    VIOLET,
    "M12 10C5-3-3 9 7 13c-7 7 3 12 5 3 2 9 12 4 5-3C27 9 19-3 12 10z",
    "M12 7v12M12 7l-2-4M12 7l2-4",
  ],
  ["lightning", GOLD, "M11 1h8l-5 8h6L7 23l3-10H5z", ""],
  ["clover", GREEN, "M12 11C1 0 23 0 12 11c13-9 13 11 0 1l2 10h-4l2-10C-1 22-1 2 12 11z", ""],
];

/** @param {number} id */
export const treasureName = (id) => TREASURES[id][0];

/**
 * A treasure, centred on the origin.
 * @param {number} id
 * @param {number} size
 */
export function treasure(id, size) {
  const [, colour, shape, strokes] = TREASURES[id];
  return svg(
    "g",
    { class: "treasure", transform: `scale(${size / 24}) translate(-12 -12)` },
    svg("path", { d: shape, fill: colour }),
    svg("path", { d: strokes, fill: "none" }),
  );
}

/** @param {number} size */
export function star(size) {
  const d = "M12 1l3.4 7 7.6 1-5.6 5.4 1.4 7.6-6.8-3.7L5.2 22l1.4-7.6L1 9l7.6-1z";
  const transform = `scale(${size / 24}) translate(-12 -12)`;
  return svg("g", { class: "treasure", transform }, svg("path", { d, fill: GOLD }));
}
