/** The boards in play: all of them side by side, and one enlarged. */

import { button, classes, fill, html, svg } from "../shell/dom.js";
import { inlineMark, mark } from "../shell/marks.js";
import { animate, offset, pause } from "../shell/motion.js";
import { preferences } from "../shell/store.js";
import { redraw, target } from "../shell/targets.js";
import {
  centre,
  disc,
  figures,
  heatMap,
  miniature,
  pointedAt,
  ROOMY,
  ruling,
  underlay,
} from "./grid.js";
import { sumTable } from "./sum.js";

/** @import { Host } from "../shell/types.js" */
/** @import { Move, Scene, Spot } from "./types.js" */

/** How near, in pixels, the pointer must come to a move. */
const SNAP = 22;
/** On squares smaller than this, a tap only aims and a second one plays. */
const FINGER = 30;

/**
 * @param {number} size
 * @param {Spot} from
 * @param {Spot} to
 * @param {string} kind
 */
function ray(size, from, to, kind) {
  const points = [from, to].map((spot) => Object.values(centre(size, spot))).join(" ");
  return svg("polyline", {
    points,
    class: `ray ${kind}`,
    "stroke-width": Math.max(0.14, size / 160),
  });
}

export class DiscBoard {
  #host;
  /** @type {Scene} */
  #scene;
  #selected = 0;
  /** @type {Move | null} */
  #aimed = null;
  #showValues = preferences.get("grundy", true);
  /** @type {{ values: number[][], heat: ImageData } | null} */
  #table = null;
  #closed = false;

  #overlay = svg("g", { class: "overlay" });
  #disc = svg("g");
  #sum = html("div");
  #confirm = button({ class: "primary confirm", hidden: true }, () => this.#play(this.#aimed));
  #switch = html("input", { type: "checkbox", role: "switch" });
  #aside;

  /**
   * @param {Host} host
   * @param {Scene} scene
   */
  constructor(host, scene) {
    this.#host = host;
    this.#scene = scene;
    this.#switch.addEventListener("change", () => this.key("v"));
    this.#aside = html(
      "div",
      { class: "values" },
      html("label", { class: "switch", title: "Values (V)" }, this.#switch, "Grundy values"),
      this.#sum,
    );
    fill(host.tools, this.#aside);
  }

  /**
   * @param {Scene} scene
   * @param {boolean} stepped
   */
  async show(scene, stepped) {
    const { last, boards, size } = scene.view.position;
    this.#scene = scene;
    this.#selected = last ? last.board - 1 : Math.min(this.#selected, boards.length - 1);
    this.#aimed = null;
    redraw(this.#host.stage, () => this.#draw(), "stage");
    if (this.#table?.values.length !== size) await this.#fetchTable(size);
    if (!stepped || !last) return;
    const frames = [offset(last.from[0] - last.to[0], last.to[1] - last.from[1]), offset(0, 0)];
    await animate(this.#disc, frames, 380);
    // A finished board has nothing to pick, so the next one takes its place.
    const next = boards.findIndex(({ moves }) => moves.length > 0);
    if (!scene.active || next < 0 || boards[last.board - 1].moves.length > 0) return;
    await pause(300);
    if (this.#scene.view === scene.view && this.#selected === last.board - 1) this.#select(next);
  }

  /** @param {Scene} scene */
  update(scene) {
    this.#scene = scene;
    const best = scene.hint > 0 ? scene.advice?.best?.move : undefined;
    const holder = this.#position.boards.findIndex(({ moves }) =>
      moves.some(({ move }) => move === best),
    );
    this.#select(holder < 0 ? this.#selected : holder);
  }

  /** @param {string} key */
  key(key) {
    const count = this.#position.boards.length;
    const numbered = "1234567890".indexOf(key);
    if (numbered >= 0 && numbered < count) this.#select(numbered);
    else if (key === "b") this.#select((this.#selected + 1) % count);
    else if (key === "v") {
      this.#showValues = !this.#showValues;
      preferences.set("grundy", this.#showValues);
      this.#select(this.#selected);
    } else return false;
    return true;
  }

  close() {
    this.#closed = true;
  }

  get #position() {
    return this.#scene.view.position;
  }

  /** The values to show, once the table for this size has come. */
  get #values() {
    const fits = this.#table?.values.length === this.#position.size;
    return this.#showValues && fits ? this.#table : null;
  }

  /** @param {number} size */
  async #fetchTable(size) {
    try {
      const { values } = await this.#host.ask("grundy", {});
      if (values.length !== size) return;
      this.#table = { values, heat: heatMap(values) };
      this.#select(this.#selected);
    } catch (error) {
      this.#host.fail(error);
    }
  }

  /** @param {number} board */
  #select(board) {
    if (this.#closed) return;
    const { stage } = this.#host;
    const onButton =
      stage.contains(document.activeElement) && document.activeElement?.matches("button");
    this.#selected = board;
    this.#aimed = null;
    redraw(stage, () => this.#draw());
    if (onButton) stage.querySelectorAll("button")[board].focus();
  }

  /** @param {Move | null} move */
  #play(move) {
    if (move) this.#host.play(move.move);
  }

  #draw() {
    const { boards } = this.#position;
    const strip = html(
      "div",
      { class: "strip", role: "group", "aria-label": "Boards" },
      boards.map((_, at) => this.#miniature(at)),
    );
    const enlarged = html(
      "div",
      { class: "field-of-play" },
      underlay(this.#values?.heat ?? null),
      this.#picture(),
    );
    this.#confirm.hidden = true;
    fill(
      this.#host.stage,
      html(
        "div",
        { class: "discs" },
        strip,
        html("div", { class: "enlarged" }, enlarged, this.#confirm),
      ),
    );
    this.#switch.checked = this.#showValues;
    this.#aim(null);
    if (!this.#scene.active) return;
    this.#host.prompt(
      boards[this.#selected].moves.length > 0
        ? "Move one disc left, down or diagonally. The last move wins."
        : "This disc is home. Choose another board.",
    );
  }

  /** @param {number} at */
  #miniature(at) {
    const { size, boards } = this.#position;
    const { disc: spot, moves, grundy } = boards[at];
    const { marks, active } = this.#scene;
    const wins = marks && active && moves.some(({ verdict }) => verdict === "win");
    const facts = [
      `Board ${at + 1}`,
      `disc on ${spot.join(", ")}`,
      this.#showValues && `value ${grundy}`,
      wins && "has a winning move",
    ];
    return button(
      {
        class: classes("miniature", spot.every((each) => each === 0) && "finished"),
        "aria-label": facts.filter(Boolean).join(", "),
        "aria-pressed": String(at === this.#selected),
      },
      () => this.#select(at),
      miniature({ size, spot, heat: this.#values?.heat ?? null }),
      html("small", {}, String(at + 1)),
      wins && inlineMark("win"),
    );
  }

  #picture() {
    const { size, boards, last } = this.#position;
    const { disc: spot, moves } = boards[this.#selected];
    const { active, hint, advice } = this.#scene;
    const offered = active ? moves : [];
    const hinted = hint === 2 && offered.find(({ move }) => move === advice?.best?.move);
    const ring = hinted && centre(size, hinted.to);
    this.#disc = svg("g", { class: "overlay" }, disc(size, spot, 0.018));
    const picture = svg(
      "svg",
      { viewBox: `0 0 ${size} ${size}` },
      ruling(size),
      this.#values && figures(this.#values.values),
      last?.board === this.#selected + 1 && ray(size, last.from, last.to, "past"),
      // Winning marks are drawn last, since on a crowded board they overlap their neighbours.
      offered
        .toSorted((a, b) => a.verdict.localeCompare(b.verdict))
        .map((move) => this.#target(move)),
      hinted && ray(size, spot, hinted.to, "hinted"),
      ring &&
        svg("circle", { cx: ring.x, cy: ring.y, r: Math.max(0.6, size / 40), class: "hint-ring" }),
      this.#overlay,
      this.#disc,
    );
    this.#track(picture, offered);
    return picture;
  }

  /** @param {Move} move */
  #target(move) {
    const { size } = this.#position;
    const { marks } = this.#scene;
    const { x, y } = centre(size, move.to);
    const verdict = marks ? move.verdict : "unknown";
    const inCorner = size <= ROOMY && this.#showValues;
    const radius =
      verdict === "win" ? Math.max(inCorner ? 0.27 : 0.34, size / 65) : inCorner ? 0.16 : 0.24;
    const nudge = inCorner ? 0.3 : 0;
    return target(
      {
        key: `to ${move.to}`,
        label: `Move to ${move.to.join(", ")}${{ win: ": wins", loss: ": loses", unknown: "" }[verdict]}`,
        class: classes(move === this.#position.boards[this.#selected].moves.at(-1) && "entrance"),
        pick: () => this.#play(move),
        preview: (on) => this.#aim(on ? move : null),
      },
      svg("rect", { x: x - 0.5, y: y - 0.5, width: 1, height: 1, class: "hit anchor reachable" }),
      mark(verdict, { x: x + nudge, y: y - nudge, radius }),
    );
  }

  /**
   * Squares can be too small to hit, so the pointer goes to the nearest move.
   * @param {SVGSVGElement} picture
   * @param {Move[]} moves
   */
  #track(picture, moves) {
    const { size } = this.#position;
    const pixels = () => picture.getBoundingClientRect().width / size;
    /** @param {MouseEvent} event */
    const nearest = (event) => {
      const [x, y] = pointedAt(picture, size, event);
      const distances = moves.map(({ to }) => Math.max(Math.abs(to[0] - x), Math.abs(to[1] - y)));
      const least = Math.min(...distances);
      return least <= Math.max(0.5, Math.min(SNAP / pixels(), size / 32))
        ? moves[distances.indexOf(least)]
        : null;
    };
    let touch = false;
    picture.addEventListener("pointerdown", (event) => (touch = event.pointerType === "touch"));
    picture.addEventListener(
      "pointermove",
      (event) => event.pointerType === "touch" || this.#aim(nearest(event)),
    );
    picture.addEventListener(
      "pointerleave",
      (event) => event.pointerType === "touch" || this.#aim(null),
    );
    /** @param {MouseEvent} event */
    const click = (event) => {
      // A screen reader's click has no place, and goes straight to its target.
      if (event.detail === 0) return;
      event.stopPropagation();
      const move = nearest(event);
      if (!touch || pixels() >= FINGER || move === this.#aimed) return this.#play(move);
      this.#aim(move);
      this.#confirm.hidden = !move;
      return fill(this.#confirm, move && `Move to ${move.to.join(", ")}`);
    };
    picture.addEventListener("click", click, { capture: true });
  }

  /** @param {Move | null} move */
  #aim(move) {
    if (move && move === this.#aimed) return;
    const { size, boards } = this.#position;
    this.#aimed = move;
    fill(
      this.#overlay,
      move && [
        ray(size, boards[this.#selected].disc, move.to, "planned"),
        disc(size, move.to, 0.018, "ghost"),
      ],
    );
    fill(this.#sum, this.#showValues && sumTable(this.#position, this.#selected, move));
  }
}
