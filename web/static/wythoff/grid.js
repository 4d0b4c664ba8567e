/** Draws one board, large or small. A square is one unit, and the origin is at the bottom left. */

import { html, svg } from "../shell/dom.js";

/** @import { Lens, Spot } from "./types.js" */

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

/**
 * @param {ImageData | null} heat
 * @param {{ left: number, top: number, span: number }} [part]
 */
export function underlay(heat, part) {
  const canvas = html("canvas", {
    width: part?.span ?? heat?.width ?? 1,
    height: part?.span ?? heat?.height ?? 1,
    "aria-hidden": "true",
  });
  if (heat) canvas.getContext("2d")?.putImageData(heat, -(part?.left ?? 0), -(part?.top ?? 0));
  return canvas;
}

/**
 * On a fine board the disc outgrows its square, so as to be seen.
 * @param {Lens} lens
 */
export const discRadius = ({ pixels }) => Math.max(0.44, 9 / pixels);

/**
 * @param {number} size
 * @param {Spot} spot
 * @param {number} radius
 */
export function disc(size, spot, radius, kind = "") {
  const { x, y } = centre(size, spot);
  return svg(
    "g",
    { class: `disc ${kind}`, transform: `translate(${x} ${y}) scale(${radius})` },
    svg("circle", { r: 1 }),
    svg("path", { d: "M-.5.4L-.6-.3l.35.25L0-.55l.25.5.35-.25L.5.4z" }),
  );
}

/**
 * @param {Lens} lens
 * @param {Spot} from
 * @param {Spot} to
 * @param {string} kind
 */
export function ray({ size, pixels }, from, to, kind) {
  const points = [from, to].map((spot) => Object.values(centre(size, spot))).join(" ");
  return svg("polyline", {
    points,
    class: `ray ${kind}`,
    "stroke-width": Math.max(0.14, 3 / pixels),
  });
}

/**
 * One of the small boards that stand side by side.
 * @param {{ size: number, spot: Spot | null, heat: ImageData | null }} board
 */
export function miniature({ size, spot, heat }) {
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${size} ${size}`, "aria-hidden": "true" },
    spot && disc(size, spot, size / 10),
  );
  return html("span", { class: "field-of-play" }, underlay(heat), picture);
}
