/** The kinds of block in the picture: plain, ready to be taken, and an opening on top. */

import { classes, svg } from "../shell/dom.js";
import { mark } from "../shell/marks.js";
import { target } from "../shell/targets.js";
import { add, faces, letterOf, outward, poseOf, project, wood } from "./solid.js";

/** @import { Pose } from "./solid.js" */
/** @import { Block, Removal } from "./types.js" */

/** @typedef {{ pose: Pose, element: SVGElement }} Piece */
/** @typedef {{ level: number, slot: number }} Place */

/**
 * The middle of the end that the camera sees.
 * @param {Pose} pose
 * @param {number} angle
 */
const endOf = (pose, angle) => project(add(pose.at, outward(pose, angle), 1.5), angle);

/** @type {Pick<Removal, "verdict" | "distance">} */
const TOPPLES = { verdict: "topple", distance: null };

/** @param {Pick<Removal, "verdict" | "distance">} judged */
function inWords({ verdict, distance }) {
  const words = { win: "wins", loss: "loses", topple: "topples the tower", unknown: "is safe" };
  return `: ${words[verdict]}${distance === null || verdict === "topple" ? "" : ` in ${distance}`}`;
}

/**
 * A block's letter, on its end. A mark goes beside it.
 * @param {Place} block
 * @param {Pose} pose
 * @param {number} angle
 * @param {SVGElement | false} [sign]
 */
export function endLabel({ slot }, pose, angle, sign) {
  const { x, y } = endOf(pose, angle);
  return svg(
    "g",
    { transform: `translate(${x} ${y})`, "aria-hidden": "true" },
    svg("text", { x: sign ? -12 : 0, class: "letter" }, letterOf(slot)),
    sign,
  );
}

/**
 * @param {Pick<Removal, "verdict" | "distance">} judged
 */
function endMark({ verdict, distance }) {
  const sign = mark(verdict, { x: 6, radius: verdict === "topple" ? 9 : 12.5, distance });
  // Three figures are narrowed, where others would shrink them.
  if ((distance ?? 0) >= 100) {
    sign.querySelector("text")?.setAttribute("textLength", "15");
    sign.querySelector("text")?.setAttribute("lengthAdjust", "spacingAndGlyphs");
  }
  return sign;
}

/**
 * @param {Place} block
 * @param {number} angle
 * @returns {Piece}
 */
export function plain(block, angle, pose = poseOf(block), kind = "") {
  const parts = [...faces(pose, angle), endLabel(block, pose, angle)];
  return { pose, element: svg("g", { class: `${wood(block)} ${kind}` }, parts) };
}

/**
 * A block that one of a review's two moves took or placed.
 * @param {Place} block
 * @param {number} angle
 * @param {Removal["verdict"]} verdict
 * @param {boolean} present If not, its place is outlined.
 * @returns {Piece}
 */
export function compared(block, angle, verdict, present) {
  const pose = poseOf(block);
  const end = endLabel(block, pose, angle, endMark({ verdict, distance: null }));
  const kind = classes(present ? wood(block) : "opening", verdict === "win" ? "hinted" : "moved");
  return { pose, element: svg("g", { class: kind }, faces(pose, angle), end) };
}

/**
 * @param {Removal} removal
 * @param {number} angle
 * @param {{ marked: boolean, hinted: boolean, first: boolean, pick: () => void,
 *   preview: (on: boolean) => void }} options
 * @returns {Piece}
 */
export function takeable(removal, angle, { marked, hinted, first, pick, preview }) {
  const { block } = removal;
  const pose = poseOf(block);
  const label = `Take ${block.name}${marked ? inWords(removal) : ""}`;
  const kind = classes(wood(block), hinted && "hinted", first && "entrance");
  const end = endLabel(block, pose, angle, marked && endMark(removal));
  const options = { key: block.name, label, class: kind, pick, preview };
  return { pose, element: target(options, faces(pose, angle), end) };
}

/**
 * @param {Block} block
 * @param {number} angle
 * @param {{ hinted: boolean, topples: boolean, pick: () => void }} options
 * @returns {Piece}
 */
export function opening(block, angle, { hinted, topples, pick }) {
  const pose = poseOf(block);
  const kind = classes("opening entrance", hinted && "hinted");
  const label = `Place it at ${block.name}${topples ? inWords(TOPPLES) : ""}`;
  const end = endLabel(block, pose, angle, topples && endMark(TOPPLES));
  const options = { key: block.name, label, class: kind, pick };
  return { pose, element: target(options, faces(pose, angle), end) };
}
