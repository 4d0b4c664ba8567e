/** The layer of cards and pawns, and its motion: a line slides, a pawn walks. */

import { fill, svg } from "../shell/dom.js";
import { animate, offset } from "../shell/motion.js";
import { CARD, cardArt, centre, contents, moveTo, pawn } from "./art.js";
import { isOn, squares, STEP } from "./grid.js";
import { treasure } from "./treasures.js";

/** @import { Layout, Played, Push, Square } from "./types.js" */

const SLIDE_MS = 260;
const STEP_MS = 85;
const LONGEST_WALK_MS = 900;

export class Cards {
  element = svg("g", { "aria-hidden": "true" });
  /** A layer of its own, to lie over the trails. */
  pawns = svg("g", { class: "overlay", "aria-hidden": "true" });
  /** @type {{ square: Square, element: SVGElement }[]} */
  #cards = [];
  /** @type {{ square: Square, element: SVGElement }[]} */
  #pawns = [];
  /** @type {Layout | null} */
  #layout = null;

  /**
   * @param {Layout} layout
   * @param {Square[]} lit
   */
  draw(layout, lit = []) {
    const isLit = new Set(lit.map(String));
    this.#layout = layout;
    this.#cards = squares(layout.side).map((square, at) => {
      const art = cardArt(layout.cards[at], isLit.has(String(square)));
      return { square, element: svg("g", {}, art, contents(layout, square)) };
    });
    this.#pawns = layout.pieces.map((square, player) => ({
      square,
      element: svg("g", {}, pawn(layout, player)),
    }));
    /** @param {{ square: Square, element: SVGElement }} thing */
    const place = ({ square, element }) => svg("g", { transform: moveTo(square) }, element);
    fill(this.element, this.#cards.map(place));
    fill(this.pawns, this.#pawns.map(place));
  }

  /**
   * Slides a line into the place where it is drawn: forward after a push, back when one is
   * withdrawn.
   * @param {Push} push
   * @param {1 | -1} way
   * @param {number} [walker] A pawn that moves by itself.
   */
  slide(push, way, walker) {
    const [x, y] = STEP[push.toward].map((step) => step * way * CARD);
    const pawns = this.#pawns.filter((_, player) => player !== walker);
    for (const { square, element } of [...this.#cards, ...pawns]) {
      if (isOn(push, square)) animate(element, [offset(-x, -y), offset(0, 0)], SLIDE_MS);
    }
    const layout = this.#layout;
    const leaving = svg(
      "g",
      { opacity: 0 },
      layout && [cardArt(layout.spare), ...contents(layout, null)],
    );
    this.element.prepend(
      svg("g", { transform: moveTo(way > 0 ? push.exit : push.insert) }, leaving),
    );
    const frames = [
      { ...offset(0, 0), opacity: 1 },
      { ...offset(x, y), opacity: 0 },
    ];
    return animate(leaving, frames, SLIDE_MS);
  }

  /**
   * Plays the turn that led to the layout drawn.
   * @param {Played} turn
   * @param {boolean} slid Whether the push has been seen already.
   */
  async play({ push, path, player, found }, slid) {
    const [endX, endY] = centre(path[path.length - 1]);
    const steps = path.map(centre).map(([x, y]) => [x - endX, y - endY]);
    const slideMs = slid ? 0 : SLIDE_MS + 80;
    const walkMs = Math.min((path.length - 1) * STEP_MS, LONGEST_WALK_MS);
    const { element } = this.#pawns[player];
    const walk = steps.map(([x, y]) => offset(x, y));
    const motion = [animate(element, [walk[0], ...walk], walkMs, { delay: slideMs })];
    if (!slid) {
      motion.push(this.slide(push, 1, player));
      const [x, y] = STEP[push.toward].map((step, axis) => steps[0][axis] - step * CARD);
      if (isOn(push, path[0])) animate(element, [offset(x, y), walk[0]], SLIDE_MS);
    }
    if (found !== null) {
      const prize = svg("g", { opacity: 0 }, treasure(found, 60));
      this.pawns.append(svg("g", { transform: `translate(${endX} ${endY})` }, prize));
      const rise = [{ opacity: 1 }, { opacity: 1, transform: "translateY(-50px) scale(1.7)" }];
      const frames = [...rise, { ...rise[1], opacity: 0 }];
      motion.push(animate(prize, frames, 700, { delay: slideMs + walkMs, fill: "none" }));
    }
    await Promise.all(motion);
  }
}
