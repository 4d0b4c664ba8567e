/** Draws one board, large or small. A square is one unit, and the origin is at the bottom left. */

import { html, svg } from "../shell/dom.js";
import { mark } from "../shell/marks.js";

/** @import { Verdict } from "../shell/types.js" */
/** @import { Spot } from "./types.js" */

/** Up to this size there is room for a number in each square. */
const ROOMY = 24;

/**
 * @param {number} size
 * @param {Spot} spot
 */
export const centre = (size, [x, y]) => ({ x: x + 0.5, y: size - y - 0.5 });

/**
 * Red, green, blue and opacity. It is translucent, so that one picture serves both themes.
 * @param {number} value
 * @param {number} most
 */
function colour(value, most) {
  const heat = value / most;
  if (value === 0) return [250, 190, 40, 235];
  return [40 + 95 * heat, 170 - 115 * heat, 190 + 20 * heat, 22 + 135 * heat];
}

/**
 * The heat map, a pixel a square.
 * @param {number[][]} values
 */
export function heatMap(values) {
  const size = values.length;
  const most = Math.max(1, ...values.map((row) => Math.max(...row)));
  const image = new ImageData(size, size);
  values.forEach((column, x) =>
    column.forEach((value, y) => {
      image.data.set(colour(value, most), 4 * ((size - 1 - y) * size + x));
    }),
  );
  return image;
}

/** What the heat map's colours mean. */
export function heatKey() {
  const ramp = Array.from({ length: 32 }, (_, at) => colour(at, 31));
  const bar = underlay(
    new ImageData(Uint8ClampedArray.from([ramp[0], ramp[0], ...ramp].flat()), ramp.length + 2),
  );
  return html("small", { class: "heat-key", "aria-hidden": "true" }, "0", bar, "high");
}

/** @param {ImageData | null} heat */
export function underlay(heat) {
  const canvas = html("canvas", {
    width: heat?.width ?? 1,
    height: heat?.height ?? 1,
    "aria-hidden": "true",
  });
  if (heat) canvas.getContext("2d")?.putImageData(heat, 0, 0);
  return canvas;
}

/**
 * The lines between squares, and the numbers along two edges.
 * @param {number} size
 */
export function ruling(size) {
  const every = size <= ROOMY ? 1 : size <= 50 ? 5 : size <= 120 ? 10 : 25;
  const ticks = Array.from({ length: Math.ceil(size / every) }, (_, at) => at * every);
  const lines = ticks.map((at) => `M${at} 0V${size}M0 ${size - at}H${size}`).join("");
  const gap = size * 0.024;
  return svg(
    "g",
    { class: "ruling", "font-size": size * 0.024, "aria-hidden": "true" },
    svg("path", { d: lines }),
    ticks.map((at) => svg("text", { x: at + 0.5, y: size + gap }, String(at))),
    ticks.map((at) => svg("text", { x: -gap, y: size - at - 0.5 }, String(at))),
  );
}

/**
 * Each square's value in figures, or on a crowded board a ring on each zero.
 * @param {number[][]} values
 */
export function figures(values) {
  const size = values.length;
  const cells = values.flatMap((column, x) =>
    column.map((value, y) => {
      if (size > ROOMY && value > 0) return null;
      const at = centre(size, [x, y]);
      if (size > ROOMY) return svg("circle", { cx: at.x, cy: at.y, r: 0.3 + size / 300 });
      return svg("text", { ...at, class: value === 0 ? "zero" : null }, String(value));
    }),
  );
  return svg("g", { class: "figures overlay", "aria-hidden": "true" }, cells);
}

/**
 * @param {number} size
 * @param {Spot} spot
 * @param {number} least The smallest radius, as a share of the board.
 */
export function disc(size, spot, least, kind = "") {
  const { x, y } = centre(size, spot);
  const scale = Math.max(0.44, size * least);
  return svg(
    "g",
    { class: `disc ${kind}`, transform: `translate(${x} ${y}) scale(${scale})` },
    svg("circle", { r: 1 }),
    svg("path", { d: "M-.5.4L-.6-.3l.35.25L0-.55l.25.5.35-.25L.5.4z" }),
  );
}

/**
 * @param {number} size
 * @param {Spot} from
 * @param {Spot} to
 * @param {string} kind
 */
export function ray(size, from, to, kind) {
  const points = [from, to].map((spot) => Object.values(centre(size, spot))).join(" ");
  return svg("polyline", {
    points,
    class: `ray ${kind}`,
    "stroke-width": Math.max(0.14, size / 160),
  });
}

/**
 * A square that the disc can move to. Its mark makes way for the figures.
 * @param {number} size
 * @param {Spot} spot
 * @param {Verdict} verdict
 * @param {boolean} figured
 */
export function reachable(size, spot, verdict, figured) {
  const { x, y } = centre(size, spot);
  const aside = figured && size <= ROOMY;
  const radius = verdict === "win" ? Math.max(aside ? 0.27 : 0.34, size / 65) : aside ? 0.15 : 0.26;
  const nudge = aside ? 0.3 : 0;
  return [
    svg("rect", { x: x - 0.5, y: y - 0.5, width: 1, height: 1, class: "hit anchor reachable" }),
    mark(verdict, { x: x + nudge, y: y - nudge, radius }),
  ];
}

/**
 * One of the small boards that stand side by side.
 * @param {{ size: number, spot: Spot, heat: ImageData | null }} board
 */
export function miniature({ size, spot, heat }) {
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${size} ${size}`, "aria-hidden": "true" },
    disc(size, spot, 0.1),
  );
  return html("span", { class: "field-of-play" }, underlay(heat), picture);
}
