/** The enlarged board in play: its squares are pointed at, aimed at, nudged and zoomed. */

import { classes, fill, svg } from "../shell/dom.js";
import { mark } from "../shell/marks.js";
import { target } from "../shell/targets.js";
import { centre, disc, discRadius, ray } from "./grid.js";
import { figures, inSight, nameTag, Paper } from "./paper.js";
import { meant, pointedAt, SURE } from "./pointer.js";
import { Sights } from "./sights.js";

/** @import { Catcher } from "./pointer.js" */
/** @import { Lens, Move, Spot, Values } from "./types.js" */

/**
 * @typedef {object} Shown
 * @property {number} size
 * @property {string} name
 * @property {Spot} spot The disc's.
 * @property {Move[]} moves Those on offer.
 * @property {boolean} marks
 * @property {Move | undefined} hinted
 * @property {{ from: Spot, to: Spot } | null} last
 * @property {{ last: { from: Spot, to: Spot }, verdict: "win" | "topple" }[]} compared In a review.
 */

export class Field {
  paper = new Paper(() => this.#paint());
  sights = new Sights({
    nudge: (step) => this.#nudge(step),
    play: () => this.#aimed && this.#on.play(this.#aimed),
    zoom: () => this.zoom(),
  });
  disc = svg("g", { class: "overlay" });

  #on;
  /** @type {Shown} */
  #shown = {
    size: 1,
    name: "",
    spot: [0, 0],
    moves: [],
    marks: false,
    hinted: undefined,
    last: null,
    compared: [],
  };
  /** @type {Values | null} */
  #table = null;
  /** @type {Spot | null} */
  #zoomedOn = null;
  #lens = this.paper.lens(1);
  /** @type {Catcher[]} */
  #catchers = [];
  /**
   * The move that a click in doubt chose. A second click on it, or the button, plays it.
   * @type {Move | null}
   */
  #chosen = null;
  /** @type {Move | null} */
  #hovered = null;

  #squares = svg("g");
  #beneath = svg("g", { class: "overlay" });
  #marks = svg("g", { class: "overlay" });
  #preview = svg("g", { class: "overlay" });
  #tag = svg("g", { class: "overlay", "aria-hidden": "true" });

  /** @param {{ play: (move: Move) => void, consider: (move: Move | null) => void }} on */
  constructor(on) {
    this.#on = on;
    const { picture } = this.paper;
    picture.setAttribute("role", "group");
    picture.setAttribute("data-repeats", "");
    picture.append(this.#squares, this.#beneath, this.disc, this.#preview, this.#marks, this.#tag);

    let finger = false;
    picture.addEventListener("pointerdown", (event) => (finger = event.pointerType === "touch"));
    picture.addEventListener("click", (event) => this.#click(event, finger), { capture: true });
    picture.addEventListener("pointermove", (event) => {
      if (event.pointerType !== "touch") this.#hover(this.#meant(event, false).move);
    });
    picture.addEventListener("pointerleave", () => this.#hover(null));
  }

  /**
   * @param {Shown} shown
   * @param {Values | null} table
   */
  draw(shown, table) {
    // A hint or the marks redraw the same board, which keeps its zoom.
    if (shown.spot !== this.#shown.spot) this.#zoomedOn = null;
    else if (this.#zoomedOn && shown.hinted) this.#zoomedOn = shown.hinted.to;
    [this.#shown, this.#hovered] = [shown, null];
    this.paper.picture.setAttribute("aria-label", shown.name);
    fill(
      this.#squares,
      shown.moves.map((move) => this.#target(move)),
    );
    this.showValues(table);
  }

  /** @param {Values | null} table */
  showValues(table) {
    this.#table = table;
    this.paper.picture.classList.toggle("figured", table !== null);
    this.#paint();
  }

  zoom() {
    const { size, spot, hinted } = this.#shown;
    // Every move lies below the disc or to its left.
    const margin = Math.ceil(this.paper.lens(size, spot).span / 2) - 2;
    const nearDisc = /** @type {Spot} */ (spot.map((each) => each - margin));
    const centred = (this.#aimed ?? this.#hovered ?? hinted)?.to ?? nearDisc;
    this.#zoomedOn = this.#zoomedOn ? null : centred;
    this.#paint();
  }

  /** Drops the aim, and says whether there was one. */
  takeBack() {
    const aimed = this.#aimed !== null;
    this.#aim(null);
    return aimed;
  }

  /** The aim outlasts a hint, and a look at another board. */
  get #aimed() {
    return this.#shown.moves.find((move) => move === this.#chosen) ?? null;
  }

  /** @param {Move} move */
  #target(move) {
    const { size, moves, marks, hinted } = this.#shown;
    const { x, y } = centre(size, move.to);
    const verdict = marks ? { win: ": wins", loss: ": loses" }[move.verdict] : "";
    return target(
      {
        key: `to ${move.to}`,
        label: `Move to ${move.to.join(", ")}${verdict}`,
        class: classes(
          move === (hinted ?? moves.at(-1)) && "entrance",
          move.grundy === 0 && "zero",
        ),
        pick: () => this.#on.play(move),
        preview: (on) => this.#hover(on ? move : null),
      },
      svg("rect", { x: x - 0.5, y: y - 0.5, width: 1, height: 1, class: "hit anchor reachable" }),
    );
  }

  /** Everything whose size depends on the zoom. The squares stay, and with them the focus. */
  #paint() {
    const { size, spot, moves, marks, hinted, last, compared } = this.#shown;
    const lens = (this.#lens = this.paper.lens(size, this.#zoomedOn));
    const signs = moves.flatMap((move) => signOn(lens, move, marks, this.#table !== null) ?? []);
    const ring = hinted && { at: hinted.to, radius: Math.max(0.5, 13 / lens.pixels), move: hinted };
    this.#catchers = [
      { at: spot, radius: discRadius(lens), move: null },
      ...signs,
      ring ?? [],
    ].flat();

    this.paper.draw(lens, this.#table);
    fill(
      this.#beneath,
      last && ray(lens, last.from, last.to, "past"),
      this.#table && figures(lens, this.#table.values),
      hinted && ray(lens, spot, hinted.to, "hinted"),
      compared.map(({ last: { from, to }, verdict }) => ray(lens, from, to, verdict)),
    );
    fill(this.disc, disc(size, spot, discRadius(lens)));
    const { x: cx, y: cy } = centre(size, ring?.at ?? spot);
    fill(
      this.#marks,
      signs.map(({ at, radius, verdict }) => mark(verdict, { ...centre(size, at), radius })),
      compared.map(({ last: { to }, verdict }) =>
        mark(verdict, {
          ...centre(size, [to[0] + 0.3, to[1] + 0.3]),
          radius: Math.max(0.24, 9 / lens.pixels),
        }),
      ),
      ring && svg("circle", { cx, cy, r: ring.radius, class: "hint-ring" }),
    );
    this.#showAim();
  }

  /**
   * @param {MouseEvent} event
   * @param {boolean} finger
   */
  #meant(event, finger) {
    const { size, spot, moves } = this.#shown;
    const lens = this.#lens;
    return meant(pointedAt(this.paper.picture, event, size), finger, {
      lens,
      disc: spot,
      moves: moves.filter(({ to }) => inSight(lens, to)),
      catchers: this.#catchers,
    });
  }

  /**
   * @param {MouseEvent} event
   * @param {boolean} finger
   */
  #click(event, finger) {
    // A screen reader's click has no place, and goes straight to its target.
    if (event.detail === 0) return;
    event.stopPropagation();
    const { move, sure } = this.#meant(event, finger);
    // The second click of a double click may confirm an aim, and does nothing else.
    if (move && (move === this.#aimed || (sure && event.detail === 1))) this.#on.play(move);
    else if (event.detail === 1) this.#aim(move);
  }

  /**
   * The move one square farther along the aimed line, or one nearer.
   * @param {1 | -1} step
   */
  #neighbour(step) {
    const { spot, moves } = this.#shown;
    const next = this.#aimed?.to.map((each, axis) => each + step * Math.sign(each - spot[axis]));
    return moves.find(({ to }) => String(to) === String(next));
  }

  /** @param {1 | -1} step */
  #nudge(step) {
    this.#aim(this.#neighbour(step) ?? this.#aimed);
  }

  /** @param {Move | null} move */
  #aim(move) {
    this.#chosen = move;
    this.#hovered = null;
    this.#follow(move);
  }

  /** @param {Move | null} move */
  #hover(move) {
    if (move === this.#hovered) return;
    this.#hovered = move;
    this.#follow(move);
  }

  /**
   * The zoom moves only for a nudge or a key that leaves it, and so never under a pointer.
   * @param {Move | null} move
   */
  #follow(move) {
    if (!move || inSight(this.#lens, move.to)) return this.#showAim();
    this.#zoomedOn = move.to;
    this.#paint();
  }

  #showAim() {
    const { size, spot } = this.#shown;
    const lens = this.#lens;
    const move = this.#hovered ?? this.#aimed;
    fill(
      this.#preview,
      move && [ray(lens, spot, move.to, "planned"), disc(size, move.to, discRadius(lens), "ghost")],
    );
    fill(this.#tag, move && nameTag(lens, move.to));
    this.sights.draw({
      needed: this.paper.lens(size).pixels < SURE.finger || this.#aimed !== null,
      aimed: this.#aimed?.to ?? null,
      zoomed: this.#zoomedOn !== null,
      can: (step) => this.#neighbour(step) !== undefined,
    });
    this.#on.consider(move);
  }
}

/**
 * A move's mark, which makes way for the figures. A small square shows only a win.
 * @param {Lens} lens
 * @param {Move} move
 * @param {boolean} marks
 * @param {boolean} figured
 */
function signOn(lens, move, marks, figured) {
  /** @type {import("../shell/types.js").Verdict} */
  const verdict = marks ? move.verdict : "unknown";
  const roomy = lens.pixels >= 28;
  if (!inSight(lens, move.to) || !(roomy || verdict === "win")) return null;
  const aside = figured && roomy;
  const [quiet, loud, shift] = aside ? [0.15, 0.22, 0.28] : [0.26, 0.34, 0];
  /** @type {Spot} */
  const at = [move.to[0] + shift, move.to[1] + shift];
  return { at, radius: verdict === "win" ? Math.max(loud, 9 / lens.pixels) : quiet, move, verdict };
}
