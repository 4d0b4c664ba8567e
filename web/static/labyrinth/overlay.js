/** What is drawn around and over the cards: arrows, marks, trails and hints. */

import { svg } from "../shell/dom.js";
import { contrasted, mark } from "../shell/marks.js";
import { centre, moveTo } from "./art.js";
import { COMPASS, DIRECTIONS, same, STEP } from "./grid.js";

/** @import { Mark, Push, Scene, Square, Walk } from "./types.js" */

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
    svg("rect", { x: -80, y: -32, width: 160, height: 62, rx: 14, class: "hit" }),
    svg("path", { d: "M0-13L19 13H-19z", class: `arrow ${kind}` }),
  );
}

/** @param {Push} push */
export const lineOf = ({ insert, exit }) =>
  insert[0] === exit[0] ? `row ${insert[0]}` : `column ${insert[1]}`;

/** @param {Push} push */
export const describePush = (push) => `${lineOf(push)} ${COMPASS[push.toward]}`;

/**
 * The area in which a square is picked.
 * @param {Square} square
 */
export const hitArea = (square) =>
  svg("path", { transform: moveTo(square), d: "M-50-50h100v100h-100z", class: "hit" });

const MARK = 19;

/**
 * A mark that grows on a small screen. It grows away from a point on its target's rim, and so
 * never reaches over another target.
 * @param {Mark | undefined} judged
 * @param {number[]} anchor
 * @param {number[]} inward
 */
function anchored(judged, anchor, [across, down]) {
  const place = { x: across * MARK, y: down * MARK, radius: MARK, distance: judged?.distance };
  const sign = svg("g", { class: "growing" }, mark(judged?.verdict ?? "unknown", place));
  return svg("g", { transform: `translate(${anchor.join(" ")})` }, sign);
}

/**
 * @param {Push} push
 * @param {Mark | undefined} judged
 */
export function arrowMark(push, judged) {
  const [x, y] = centre(arrowPlace(push));
  const [down, across] = STEP[push.toward].map(Math.abs);
  return judged && anchored(judged, [x + 26 * across, y + 26 * down], [across, down]);
}

/**
 * Without a verdict it is a plain dot, so that a reachable square shows by more than its colour.
 * @param {Square} square
 * @param {Mark | undefined} judged
 */
export function squareMark(square, judged) {
  const [x, y] = centre(square);
  return anchored(judged, [x + 49, y - 49], [-1, 1]);
}

/**
 * The push and the last square of both moves of a review. Where they agree, one mark is enough.
 * @param {Scene} scene
 */
export function contrastMarks(scene) {
  return contrasted(scene).flatMap(({ last: { push, path }, verdict }, at, both) => {
    const [judged, to, over] = [{ verdict, distance: null }, path[path.length - 1], both[at + 1]];
    return [
      !same(push.insert, over?.last.push.insert) && arrowMark(push, judged),
      !same(to, over?.last.path.at(-1)) && squareMark(to, judged),
    ];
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
