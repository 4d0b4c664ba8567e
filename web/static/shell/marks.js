/** The marks on moves. Each has its own shape, so that colour never stands alone. */

import { svg } from "./dom.js";

/** @import { Scene, Verdict } from "./types.js" */

/** @type {Record<Verdict, [outline: string, sign: string]>} */
const SHAPES = {
  win: ["M-10 0a10 10 0 1 0 20 0a10 10 0 1 0-20 0", "M-5 0l3.5 4L5-4"],
  loss: ["M-8-6q0-2 2-2H6q2 0 2 2V6q0 2-2 2H-6q-2 0-2-2z", "M-4 0h8"],
  topple: ["M0-10L11 9H-11z", "M0-3v4M0 5.5v.1"],
  unknown: ["M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0", ""],
};

/**
 * @param {Verdict} verdict
 * @param {{ x?: number, y?: number, radius?: number, distance?: number | null }} options
 */
export function mark(verdict, { x = 0, y = 0, radius = 10, distance = null } = {}) {
  const [outline, sign] = SHAPES[verdict];
  const digits = distance === null || verdict === "topple" ? "" : String(distance);
  return svg(
    "g",
    { class: `mark ${verdict}`, transform: `translate(${x} ${y}) scale(${radius / 10})` },
    svg("path", { d: outline, class: "outline" }),
    digits
      ? svg("text", { "font-size": [14, 10.5, 7.5][digits.length - 1] ?? 6 }, digits)
      : svg("path", { d: sign, class: "sign" }),
  );
}

/**
 * At a mistake in a review, the two moves with their marks. The one on the board comes last.
 * @template Last
 * @param {Pick<Scene<{ last: Last | null }>, "view" | "contrast">} scene
 * @returns {{ last: Last, verdict: "win" | "topple" }[]}
 */
export function contrasted({ view: { position }, contrast }) {
  if (!contrast?.other.last || !position.last) return [];
  return [
    { last: contrast.other.last, verdict: contrast.better ? "topple" : "win" },
    { last: position.last, verdict: contrast.better ? "win" : "topple" },
  ];
}

/**
 * A mark to set in a line of text.
 * @param {Verdict} verdict
 */
export function inlineMark(verdict) {
  const frame = { viewBox: "-12 -12 24 24", class: "inline-mark", "aria-hidden": "true" };
  return svg("svg", frame, mark(verdict));
}
