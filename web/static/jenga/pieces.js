/** The kinds of block in the picture: plain, ready to be taken, and an opening on top. */

import { classes, svg } from "../shell/dom.js";
import { mark } from "../shell/marks.js";
import { target } from "../shell/targets.js";
import { add, faces, outward, poseOf, project, wood } from "./solid.js";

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

/** @param {Removal} removal */
function inWords({ verdict, distance }) {
  const words = { win: "wins", loss: "loses", topple: "topples the tower", unknown: "is safe" };
  return `: ${words[verdict]}${distance === null || verdict === "topple" ? "" : ` in ${distance}`}`;
}

/**
 * @param {Place} block
 * @param {number} angle
 * @returns {Piece}
 */
export function plain(block, angle, pose = poseOf(block), kind = "") {
  return { pose, element: svg("g", { class: `${wood(block)} ${kind}` }, faces(pose, angle)) };
}

/**
 * @param {Removal} removal
 * @param {number} angle
 * @param {{ marked: boolean, hinted: boolean, first: boolean, pick: () => void,
 *   preview: (on: boolean) => void }} options
 * @returns {Piece}
 */
export function takeable(removal, angle, { marked, hinted, first, pick, preview }) {
  const { block, verdict, distance } = removal;
  const { pose, element: body } = plain(
    block,
    angle,
    undefined,
    classes("body", hinted && "hinted"),
  );
  const pull = project(add([0, 0, 0], outward(pose, angle), 0.3), angle);
  body.style.setProperty("--pull", `${pull.x}px ${pull.y}px`);
  const radius = verdict === "topple" ? 8.5 : 12.5;
  if (marked) body.append(mark(verdict, { ...endOf(pose, angle), radius, distance }));

  const label = `Take ${block.name}${marked ? inWords(removal) : ""}`;
  // The body slides out under the pointer. The grip stays, so that it does not flicker.
  const grip = svg("g", { class: "grip" }, faces(pose, angle));
  const options = { key: block.name, label, class: classes(first && "entrance"), pick, preview };
  return { pose, element: target(options, grip, body) };
}

/**
 * @param {Block} block
 * @param {number} angle
 * @param {{ hinted: boolean, pick: () => void }} options
 * @returns {Piece}
 */
export function opening(block, angle, { hinted, pick }) {
  const pose = poseOf(block);
  const kind = classes("opening entrance", hinted && "hinted");
  const options = { key: block.name, label: `Place it at ${block.name}`, class: kind, pick };
  const letter = svg("text", endOf(pose, angle), block.name.slice(-1));
  return { pose, element: target(options, faces(pose, angle), letter) };
}
