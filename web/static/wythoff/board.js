/** The boards in play: all of them side by side, and one enlarged. */

import { button, classes, fill, html, svg } from "../shell/dom.js";
import { inlineMark } from "../shell/marks.js";
import { animate, offset, pause } from "../shell/motion.js";
import { preferences } from "../shell/store.js";
import { redraw, target } from "../shell/targets.js";
import {
  centre,
  disc,
  figures,
  heatKey,
  heatMap,
  miniature,
  ray,
  reachable,
  ruling,
  underlay,
} from "./grid.js";
import { track } from "./pointer.js";
import { sumTable } from "./sum.js";

/** @import { Host } from "../shell/types.js" */
/** @import { Move, Scene } from "./types.js" */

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
  #strip = html("div", { class: "strip", role: "group", "aria-label": "Boards" });
  #enlarged = html("div", { class: "enlarged" });

  /**
   * @param {Host} host
   * @param {Scene} scene
   */
  constructor(host, scene) {
    this.#host = host;
    this.#scene = scene;
    this.#switch.addEventListener("change", () => this.key("v"));
    const toggle = html(
      "label",
      { class: "switch", title: "Values (V)" },
      this.#switch,
      "Grundy values",
    );
    const values = html("div", { class: "values panel" }, toggle, this.#sum);
    fill(host.stage, html("div", { class: "discs" }, this.#strip, this.#enlarged, values));
  }

  /**
   * @param {Scene} scene
   * @param {boolean} stepped
   */
  async show(scene, stepped) {
    const { last, boards, size } = scene.view.position;
    this.#scene = scene;
    const worthSeeing = boards.findIndex(({ moves }) =>
      moves.some(({ verdict }) => scene.marks && verdict === "win"),
    );
    this.#selected = last ? last.board - 1 : Math.max(worthSeeing, 0);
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
    const onButton = this.#strip.contains(document.activeElement);
    this.#selected = board;
    this.#aimed = null;
    redraw(this.#host.stage, () => this.#draw());
    if (onButton) this.#strip.querySelectorAll("button")[board].focus();
  }

  /** @param {Move | null} move */
  #play(move) {
    if (move) this.#host.play(move.move);
  }

  #draw() {
    const { boards } = this.#position;
    const field = [underlay(this.#values?.heat ?? null), this.#picture()];
    fill(
      this.#strip,
      boards.map((_, at) => this.#miniature(at)),
    );
    fill(this.#enlarged, html("div", { class: "field-of-play" }, field), this.#confirm);
    this.#strip.hidden = boards.length === 1;
    this.#confirm.hidden = true;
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
      {
        viewBox: `0 0 ${size} ${size}`,
        role: "group",
        "aria-label": `Board ${this.#selected + 1}, disc on ${spot.join(", ")}`,
      },
      ruling(size),

      last?.board === this.#selected + 1 && ray(size, last.from, last.to, "past"),
      // Winning marks are drawn last, since on a crowded board they overlap their neighbours.
      offered
        .toSorted((a, b) => a.verdict.localeCompare(b.verdict))
        .map((move) => this.#target(move, hinted)),
      this.#values && figures(this.#values.values),
      hinted && ray(size, spot, hinted.to, "hinted"),
      ring &&
        svg("circle", { cx: ring.x, cy: ring.y, r: Math.max(0.6, size / 40), class: "hint-ring" }),
      this.#overlay,
      this.#disc,
    );
    track(picture, size, offered, {
      hover: (move) => this.#aim(move),
      click: (move) => this.#play(move),
      roughTap: (move) => this.#propose(move),
    });
    return picture;
  }

  /**
   * @param {Move} move
   * @param {Move | false | undefined} hinted
   */
  #target(move, hinted) {
    const { moves } = this.#position.boards[this.#selected];
    const verdict = this.#scene.marks ? move.verdict : "unknown";
    return target(
      {
        key: `to ${move.to}`,
        label: `Move to ${move.to.join(", ")}${{ win: ": wins", loss: ": loses", unknown: "" }[verdict]}`,
        class: classes(
          move === (hinted || moves.at(-1)) && "entrance",
          move.grundy === 0 && this.#showValues && "zero",
        ),
        pick: () => this.#play(move),
        preview: (on) => this.#aim(on ? move : null),
      },
      reachable(this.#position.size, move.to, verdict, this.#showValues),
    );
  }

  /**
   * A finger's first tap only aims. A second, or the button, plays.
   * @param {Move | null} move
   */
  #propose(move) {
    if (move === this.#aimed) this.#play(move);
    this.#aim(move);
    this.#confirm.hidden = !move;
    fill(this.#confirm, move && `Move to ${move.to.join(", ")}`);
    this.#confirm.scrollIntoView({ block: "nearest" });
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
    fill(
      this.#sum,
      this.#showValues && [sumTable(this.#position, this.#selected, move), heatKey()],
    );
  }
}
