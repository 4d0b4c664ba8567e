/** What is drawn around and over the cards: arrows, marks, trails and hints. */

import { svg } from "../shell/dom.js";
import { mark } from "../shell/marks.js";
import { centre, DIRECTIONS, moveTo, same, STEP } from "./art.js";

/** @import { Mark, Push, Square, Walk } from "./types.js" */

/**
 * Where a push's arrow stands: just outside the board.
 * @param {Push} push
 * @returns {Square}
 */
export function arrowPlace({ insert: [row, column], toward }) {
  const [x, y] = STEP[toward];
  return [row - 0.86 * y, column - 0.86 * x];
}

/**
 * @param {Push} push
 * @param {string} kind
 */
export function arrow(push, kind) {
  return svg(
    "g",
    { transform: `${moveTo(arrowPlace(push))} rotate(${DIRECTIONS.indexOf(push.toward) * 90})` },
    svg("rect", { x: -70, y: -32, width: 140, height: 62, rx: 14, class: "hit" }),
    svg("path", { d: "M0-13L19 13H-19z", class: `arrow ${kind}` }),
  );
}

/**
 * The area in which a square is picked.
 * @param {Square} square
 */
export const hitArea = (square) =>
  svg("path", { transform: moveTo(square), d: "M-48-48h96v96h-96z", class: "hit" });

/**
 * @param {Push} push
 * @param {Mark | undefined} judged
 */
export function arrowMark(push, judged) {
  const [x, y] = centre(arrowPlace(push));
  const [downward, sideways] = STEP[push.toward].map(Math.abs);
  const place = { x: x + 42 * sideways, y: y + 42 * downward, radius: 17 };
  return judged && mark(judged.verdict, { ...place, distance: judged.distance });
}

/**
 * Without a verdict it is a plain dot, so that a reachable square shows by more than its colour.
 * @param {Square} square
 * @param {Mark | undefined} judged
 */
export function squareMark(square, judged) {
  const [x, y] = centre(square);
  const radius = { win: 17, loss: 13, unknown: 18 }[judged?.verdict ?? "unknown"];
  return mark(judged?.verdict ?? "unknown", {
    x: x + 35,
    y: y - 35,
    radius,
    distance: judged?.distance,
  });
}

/**
 * A mark as a screen reader says it.
 * @param {Mark | undefined} judged
 */
export function inWords(judged) {
  if (!judged) return "";
  const verdict = judged.verdict === "win" ? "shortest" : "slower";
  return `: ${verdict}${judged.distance === null ? "" : `, the goal in ${judged.distance}`}`;
}

/**
 * @param {Square[]} path
 * @param {string} kind
 */
export const trail = (path, kind) =>
  svg("polyline", { points: path.map(centre).join(" "), class: `trail ${kind}` });

/**
 * The squares of a walk, from its end back to the piece.
 * @param {Walk | null | undefined} walk
 * @param {Walk[]} walks
 * @returns {Square[]}
 */
export function retrace(walk, walks) {
  if (!walk) return [];
  const before = walks.find(({ to }) => same(to, walk.from));
  return [walk.to, ...retrace(before, walks)];
}

/**
 * @param {Square} square
 * @param {number} r
 */
export const ring = (square, r) =>
  svg("circle", { transform: moveTo(square), r, class: "hint-ring" });
