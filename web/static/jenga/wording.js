/** Blocks and moves in words, for somebody who is looking at a wooden tower. */

import { letterOf } from "./solid.js";

/** @import { Advice, View } from "../shell/types.js" */
/** @import { Place } from "./pieces.js" */
/** @import { Position } from "./types.js" */

/** @param {Place} block As seen from the front. */
const sideOf = ({ level, slot }) =>
  (level % 2 === 1 ? ["left", "middle", "right"] : ["front", "middle", "back"])[slot];

/** @param {Place} block */
export const nameOf = ({ level, slot }) => `${level}${letterOf(slot)}`;

/** @param {Place} block */
export const describe = (block) =>
  `level ${block.level} from the bottom, the ${sideOf(block)} block`;

/** @param {View<Position>} view */
export function tell({ position: { last, standing } }) {
  if (!last) return "";
  const placing = last.to ? ` and put it on ${last.to.name}` : "";
  return `took ${last.from.name}${placing}${standing ? "" : ", which toppled the tower"}`;
}

/**
 * @param {View<Position>} view
 * @param {Advice} advice
 */
export function spell({ position: { removals } }, { best }) {
  for (const { block: from, joint, places } of removals) {
    const to = places.find(({ move }) => move === best?.move)?.block;
    if (!to) continue;
    const side = sideOf(to) === "middle" ? "in the middle" : `at the ${sideOf(to)}`;
    const placing = joint.holds ? ` Put it on top ${side} (${to.name}).` : "";
    return `take ${describe(from)} (${from.name}).${placing}`;
  }
  return "";
}
