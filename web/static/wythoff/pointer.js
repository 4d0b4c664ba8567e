/** Which move a pointer means. Marks and the disc outgrow small squares, so they come first. */

/** @import { Lens, Move, Spot } from "./types.js" */

/**
 * Something round that is drawn over the squares. The disc has no move.
 * @typedef {{ at: Spot, radius: number, move: Move | null }} Catcher
 */

/** The smallest square, in pixels, that each kind of pointer hits for certain. */
export const SURE = { mouse: 14, finger: 30 };
/** How near, in pixels, a pointer must come to a smaller square to aim at it. */
const SNAP = 22;

/**
 * The square under the pointer, with fractions.
 * @param {SVGSVGElement} picture
 * @param {MouseEvent} event
 * @param {number} size
 * @returns {Spot}
 */
export function pointedAt(picture, { clientX, clientY }, size) {
  const toSquares = picture.getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toSquares);
  return [x - 0.5, size - y - 0.5];
}

/**
 * The move that a point stands for, and whether that is beyond doubt. One in doubt is only aimed at.
 * @param {Spot} point
 * @param {boolean} finger
 * @param {{ lens: Lens, disc: Spot, moves: Move[], catchers: Catcher[] }} board
 * @returns {{ move: Move | null, sure: boolean }}
 */
export function meant([x, y], finger, { lens: { pixels }, disc, moves, catchers }) {
  const large = pixels >= (finger ? SURE.finger : SURE.mouse);
  /** @param {Catcher} catcher */
  const fromCentre = ({ at }) => Math.hypot(at[0] - x, at[1] - y);
  // A finger only aims at small squares, so there the disc need not shield those that it covers.
  const isAiming = finger && !large;
  const caught = catchers
    .filter((each) => each.move || !isAiming)
    .filter((each) => fromCentre(each) <= each.radius + (isAiming ? 6 : 1) / pixels)
    .sort((a, b) => fromCentre(a) - fromCentre(b));
  if (caught.length > 0) {
    const { move } = caught.find((each) => each.move) ?? caught[0];
    return { move, sure: (large || !finger) && caught.every((each) => each.move === move) };
  }
  const distances = [disc, ...moves.map(({ to }) => to)].map((spot) =>
    Math.max(Math.abs(spot[0] - x), Math.abs(spot[1] - y)),
  );
  const least = Math.min(...distances.slice(Number(isAiming)));
  const near = least <= (large ? 0.5 : SNAP / pixels);
  return {
    move: (near && moves[distances.indexOf(least, Number(isAiming)) - 1]) || null,
    sure: large,
  };
}
