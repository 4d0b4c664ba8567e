/** The enlarged board's background, whole or zoomed: heat map, lines and numbers. */

import { fill, html, svg } from "../shell/dom.js";
import { centre, underlay } from "./grid.js";

/** @import { Lens, Spot, Values } from "./types.js" */

/** Lengths in pixels. No figure is set smaller than `TYPE`. */
const [TYPE, ZOOMED_SQUARE, BETWEEN_NUMBERS] = [11.5, 34, 17];

export class Paper {
  /** What lies on the paper. It outlives each drawing, and so do its listeners. */
  picture = svg("svg");
  #heat = html("div");
  #ruling = svg("svg", { class: "overlay", "aria-hidden": "true" });
  #field = html("div", { class: "field-of-play" }, this.#heat, this.#ruling, this.picture);
  element = html("div", { class: "enlarged" }, this.#field);

  /** @param {() => void} resized Figures are sized in pixels, so they must be drawn again. */
  constructor(resized) {
    new ResizeObserver(() => this.#field.isConnected && resized()).observe(this.#field);
  }

  /**
   * @param {number} size
   * @param {Spot | null} around The square to zoom in on.
   * @returns {Lens}
   */
  lens(size, around = null) {
    const width = Math.max(this.#field.clientWidth, 3 * ZOOMED_SQUARE);
    const span = around ? Math.min(size, Math.floor(width / ZOOMED_SQUARE)) : size;
    const [left, bottom] = (around ?? [0, 0]).map((each) =>
      Math.max(0, Math.min(size - span, each - Math.floor(span / 2))),
    );
    return { size, left, bottom, span, pixels: width / span };
  }

  /**
   * @param {Lens} lens
   * @param {Values | null} table
   */
  draw(lens, table = null) {
    const { size, left, bottom, span } = lens;
    const top = size - bottom - span;
    for (const layer of [this.#ruling, this.picture]) {
      layer.setAttribute("viewBox", `${left} ${top} ${span} ${span}`);
    }
    this.#field.classList.toggle("zoomed", span < size);
    fill(this.#heat, underlay(table?.heat ?? null, { left, top, span }));
    fill(this.#ruling, ruling(lens));
  }
}

/**
 * @param {Lens} lens
 * @param {Spot} spot
 */
export const inSight = ({ left, bottom, span }, [x, y]) =>
  x >= left && x < left + span && y >= bottom && y < bottom + span;

/**
 * A number whose font is sized in pixels. WebKit misplaces one that is a fraction of a unit high.
 * @param {number} value
 * @param {{ x: number, y: number }} place In squares.
 * @param {number} pixels
 * @param {string | null} kind
 */
const figure = (value, { x, y }, pixels, kind = null) =>
  svg("text", { transform: `translate(${x} ${y}) scale(${1 / pixels})`, class: kind }, `${value}`);

/**
 * The lines between squares, and the numbers along two edges.
 * @param {Lens} lens
 */
function ruling({ size, left, bottom, span, pixels }) {
  const room = BETWEEN_NUMBERS * (size > 100 ? 1.6 : 1);
  const every = [1, 2, 5, 10, 25].find((step) => step * pixels >= room) ?? 50;
  /** @param {number} from */
  const ticks = (from, step = every) =>
    Array.from({ length: span }, (_, at) => from + at).filter((at) => at % step === 0);
  const ruled = pixels >= 8 ? 1 : every;
  const lines = [
    ...ticks(left, ruled).map((x) => `M${x} ${size - bottom}v${-span}`),
    ...ticks(bottom, ruled).map((y) => `M${left} ${size - y}h${span}`),
  ];
  const [beside, below] = [left - 14 / pixels, size - bottom + 10 / pixels];
  return svg(
    "g",
    { class: "ruling", "font-size": Math.max(TYPE, (span * pixels) / 45) },
    svg("path", { d: lines.join("") }),
    ticks(left).map((x) => figure(x, { x: x + 0.5, y: below }, pixels)),
    ticks(bottom).map((y) => figure(y, { x: beside, y: size - y - 0.5 }, pixels)),
  );
}

/**
 * Each square's value in figures, or where they would not fit a ring on each zero.
 * @param {Lens} lens
 * @param {number[][]} values
 */
export function figures(lens, values) {
  const { size, pixels } = lens;
  const fit = pixels >= (size > 64 ? 26 : 19);
  const cells = values.flatMap((column, x) =>
    column.map((value, y) => {
      if ((!fit && value > 0) || !inSight(lens, [x, y])) return null;
      const at = centre(size, [x, y]);
      if (!fit) return svg("circle", { cx: at.x, cy: at.y, r: 0.3 + size / 300 });
      return figure(value, at, pixels, value === 0 ? "zero" : null);
    }),
  );
  const type = Math.max(TYPE, 0.36 * pixels);
  return svg("g", { class: "figures", "font-size": type, "aria-hidden": "true" }, cells);
}

/**
 * A square's name, on a tag above it where no finger covers it.
 * @param {Lens} lens
 * @param {Spot} spot
 */
export function nameTag({ size, left, bottom, span, pixels }, spot) {
  const name = spot.join(", ");
  const [half, lift] = [8 + 4 * name.length, Math.max(30, pixels / 2 + 14)];
  const at = centre(size, spot);
  const x = Math.max(left + half / pixels, Math.min(left + span - half / pixels, at.x));
  const fitsAbove = (at.y - (size - bottom - span)) * pixels >= lift + 11;
  const y = at.y + (fitsAbove ? -lift : lift) / pixels;
  return svg(
    "g",
    { class: "name-tag", transform: `translate(${x} ${y}) scale(${1 / pixels})` },
    svg("rect", { x: -half, y: -11, width: 2 * half, height: 22, rx: 6 }),
    svg("text", {}, name),
  );
}
