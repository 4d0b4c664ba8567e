/** Squares can be too small to hit, so the pointer goes to the nearest move. */

/** @import { Move, Spot } from "./types.js" */

/** How near, in pixels, the pointer must come to a move. */
const SNAP = 22;
/** On squares smaller than this many pixels, a finger only aims. */
const FINGER = 30;

/**
 * The square under the pointer, with fractions.
 * @param {SVGSVGElement} picture
 * @param {number} size
 * @param {MouseEvent} event
 * @returns {Spot}
 */
export function pointedAt(picture, size, { clientX, clientY }) {
  const { left, bottom, width } = picture.getBoundingClientRect();
  return [((clientX - left) / width) * size - 0.5, ((bottom - clientY) / width) * size - 0.5];
}

/**
 * @param {SVGSVGElement} picture
 * @param {number} size
 * @param {Move[]} moves
 * @param {Record<"hover" | "click" | "roughTap", (move: Move | null) => void>} on
 */
export function track(picture, size, moves, on) {
  const pixels = () => picture.getBoundingClientRect().width / size;
  let touch = false;

  /** @param {MouseEvent} event */
  function nearest(event) {
    const [x, y] = pointedAt(picture, size, event);
    const distances = moves.map(({ to }) => Math.max(Math.abs(to[0] - x), Math.abs(to[1] - y)));
    const least = Math.min(...distances);
    const reach = Math.max(0.5, Math.min(SNAP / pixels(), size / (touch ? 12 : 32)));
    return least <= reach ? moves[distances.indexOf(least)] : null;
  }

  /** @param {MouseEvent} event */
  function click(event) {
    // A screen reader's click has no place, and goes straight to its target.
    if (event.detail === 0) return;
    event.stopPropagation();
    on[touch && pixels() < FINGER ? "roughTap" : "click"](nearest(event));
  }

  picture.addEventListener("click", click, { capture: true });
  picture.addEventListener("pointerdown", (event) => (touch = event.pointerType === "touch"));
  picture.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "touch") on.hover(nearest(event));
  });
  picture.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch") on.hover(null);
  });
}
