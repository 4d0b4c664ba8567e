/** Who stands better, turn by turn: a band for each player, as thick as their chance. */

import { byId, fill, svg } from "./dom.js";

/** @import { Verdicts } from "./types.js" */

/** A click this many pixels from a mistake's dot is meant for it. */
const REACH = 10;

/** @param {number} part */
const percent = (part) => `${100 * part}%`;

/**
 * How far down the graph a seat's band ends. The first seat's is at the bottom.
 * @param {number[]} chances
 * @param {number} seat
 */
const floorOf = (chances, seat) => chances.slice(seat).reduce((sum, chance) => sum + chance, 0);

export class Graph {
  /** @type {Verdicts | null} */
  #verdicts = null;
  #bands = svg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none" });
  #cursor = svg("line", { y2: "100%", class: "cursor" });
  #dots = svg("g");

  /** @param {(ply: number) => void} go */
  constructor(go) {
    const half = svg("line", { x2: "100%", y1: "50%", y2: "50%", class: "half" });
    const picture = svg("svg", {}, this.#bands, half, this.#cursor, this.#dots);
    fill(byId("graph"), picture);
    byId("graph").addEventListener("click", ({ clientX }) => {
      const { left, width } = picture.getBoundingClientRect();
      const ply = this.#plyAt(clientX - left, width);
      if (ply !== undefined) go(ply);
    });
  }

  /**
   * @param {Verdicts | null} verdicts
   * @param {number} ply
   */
  draw(verdicts, ply) {
    const { start = [], turns = [], total = 0 } = verdicts ?? {};
    /** @param {number} played */
    const across = (played) => played / Math.max(total, 1);
    const played = turns.filter((turn) => turn.ply < ply).length;
    for (const end of ["x1", "x2"]) this.#cursor.setAttribute(end, percent(across(played)));
    if (verdicts === this.#verdicts) return;
    this.#verdicts = verdicts;

    const columns = [start, ...turns.map(({ chances }) => chances)];
    // An exact verdict changes in one step, and an estimate along a slope.
    const spread = verdicts?.exact ? [-0.5, 0.5] : [0];
    const bands = start.map((_, seat) => {
      /** @param {number} edge */
      const line = (edge) =>
        columns.flatMap((chances, at) =>
          spread.map((by) => [across(at + by), floorOf(chances, edge)]),
        );
      const points = [...line(seat), ...line(seat + 1).reverse()].join(" ");
      return svg("polygon", { points, class: `player-${seat}` });
    });
    const dots = turns.map(({ grade, seat, chances }, at) => {
      const [cx, cy] = [across(at + 1), floorOf(chances, Math.max(seat, 1))].map(percent);
      return grade && svg("circle", { cx, cy, class: `${grade} player-${seat}` });
    });
    fill(this.#bands, bands);
    fill(this.#dots, dots);
  }

  /**
   * @param {number} x
   * @param {number} width
   */
  #plyAt(x, width) {
    if (!this.#verdicts) return undefined;
    const { turns, total } = this.#verdicts;
    const stops = [{ ply: -1, grade: null }, ...turns].map(({ ply, grade }, at) => ({
      ply: ply + 1,
      grade,
      away: Math.abs((at / total) * width - x),
    }));
    stops.sort((one, other) => one.away - other.away);
    return (stops.find(({ grade, away }) => grade && away <= REACH) ?? stops[0]).ply;
  }
}
