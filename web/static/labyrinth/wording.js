/** Turns in words. */

import { exits } from "./art.js";
import { DIRECTIONS, same } from "./grid.js";
import { lineOf } from "./overlay.js";
import { treasureName } from "./treasures.js";

/** @import { Advice, View } from "../shell/types.js" */
/** @import { Detail, Position } from "./types.js" */

const WAYS = { N: "up", E: "right", S: "down", W: "left" };
/** The edge where a card goes in, by the way that it pushes. */
const EDGES = { N: "bottom", E: "left", S: "top", W: "right" };
/** By north 1 + east 2 + south 4 + west 8. */
const GLYPHS = "·╵╶└╷│┌├╴┘─┴┐┤┬┼";

/** @param {string} start */
export function origin(start) {
  const [, players, seed] = start.match(/^boxed\/(\d)\/(\d+)/) ?? [];
  return seed ? `${players} players, deal ${seed}` : `maze ${start.match(/[\da-f]{7}/i) ?? start}`;
}

/**
 * @param {View<Position>} view
 * @param {number} ply
 */
export function tell({ history, position: { last, real } }, ply) {
  const { move } = history[ply - 1];
  if (move.startsWith("found")) return "found a treasure";
  if (!last || move.startsWith("goal"))
    return move.endsWith("home") ? "set out for home" : "named a goal";
  const { push, path, found } = last;
  const pushed = `pushed ${lineOf(push)} ${WAYS[push.toward]}`;
  const walked = path.length > 1 ? `walked to ${path.at(-1)}` : "stayed";
  if (found === null) return `${pushed} and ${walked}`;
  return `${pushed}, ${walked} and found ${real ? "a treasure" : `the ${treasureName(found)}`}`;
}

/**
 * @param {View<Position>} view
 * @param {Advice<Detail>} advice
 */
export function spell({ position: { pushes } }, { detail: { turn } }) {
  const push = pushes.find(({ insert }) => same(insert, turn?.insert));
  if (!turn || !push) return "";
  const open = exits(turn.card);
  const glyph = GLYPHS[open.reduce((bits, side) => bits + 2 ** DIRECTIONS.indexOf(side), 0)];
  const sides = open.map((side) => WAYS[side]).join(", ") || "nowhere";
  const [row, column] = turn.path[turn.path.length - 1];
  return (
    `turn the spare to ${glyph} (open ${sides}). ` +
    `Put it in at the ${EDGES[push.toward]} of ${lineOf(push)} and push ${WAYS[push.toward]}. ` +
    `${turn.path.length > 1 ? "Walk to" : "Stay on"} row ${row}, column ${column}.`
  );
}
