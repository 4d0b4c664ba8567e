/** The boards in play: all of them side by side, and one enlarged. */

import { button, classes, fill, html } from "../shell/dom.js";
import { contrasted, inlineMark } from "../shell/marks.js";
import { animate, offset, pause } from "../shell/motion.js";
import { preferences } from "../shell/store.js";
import { redraw } from "../shell/targets.js";
import { Field } from "./field.js";
import { heatKey, heatMap, miniature } from "./grid.js";
import { sumTable } from "./sum.js";

/** @import { Host } from "../shell/types.js" */
/** @import { Move, Scene, Values } from "./types.js" */

export class DiscBoard {
  #host;
  /** @type {Scene} */
  #scene;
  #selected = 0;
  #showValues = preferences.get("grundy", true);
  /** @type {Values | null} */
  #table = null;
  #closed = false;

  #field = new Field({
    play: ({ move }) => this.#host.play(move),
    consider: (move) => this.#drawSum(move),
  });
  #sum = html("div");
  #switch = html("input", { type: "checkbox", role: "switch" });
  #strip = html("div", { class: "strip", role: "group", "aria-label": "Boards" });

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
    fill(host.stage, html("div", { class: "discs" }, this.#strip, this.#field.paper.element));
    fill(host.tools, this.#field.sights.element);
    fill(host.working, toggle, this.#sum);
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
    redraw(this.#host.stage, () => this.#draw(), "stage");
    if (this.#table?.values.length !== size) await this.#fetchTable(size);
    if (!stepped || !last) return;
    const frames = [offset(last.from[0] - last.to[0], last.to[1] - last.from[1]), offset(0, 0)];
    await animate(this.#field.disc, frames, 380);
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
    else if (key === "z") this.#field.zoom();
    else if (key === "v") {
      this.#showValues = !this.#showValues;
      preferences.set("grundy", this.#showValues);
      this.#drawValues();
    } else return key === "Escape" && this.takeBack();
    return true;
  }

  takeBack() {
    return this.#field.takeBack();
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
      if (this.#closed || values.length !== size) return;
      this.#table = { values, heat: heatMap(values) };
      this.#drawValues();
    } catch (error) {
      this.#host.fail(error);
    }
  }

  /** @param {number} board */
  #select(board) {
    if (this.#closed) return;
    this.#selected = board;
    redraw(this.#host.stage, () => this.#draw());
  }

  #draw() {
    const { size, boards, last } = this.#position;
    const { disc: spot, moves } = boards[this.#selected];
    const { active, marks, hint, advice } = this.#scene;
    const offered = active ? moves : [];
    this.#drawStrip();
    const shown = {
      size,
      name: `Board ${this.#selected + 1}, disc on ${spot.join(", ")}`,
      spot,
      moves: offered,
      marks,
      hinted: offered.find(({ move }) => hint === 2 && move === advice?.best?.move),
      last: last?.board === this.#selected + 1 ? last : null,
      compared: this.#compared(this.#selected),
    };
    this.#field.draw(shown, this.#values);
    if (!active) return;
    const [which, aim] =
      boards.length > 1 ? ["one", "The last move"] : ["the", "Reaching the corner"];
    this.#host.prompt(
      moves.length > 0
        ? `Move ${which} disc left, down or diagonally. ${aim} wins.`
        : "This disc is home. Choose another board.",
    );
  }

  /** @param {number} board */
  #compared(board) {
    return contrasted(this.#scene).filter(({ last }) => last.board === board + 1);
  }

  #drawValues() {
    this.#drawStrip();
    this.#field.showValues(this.#values);
  }

  #drawStrip() {
    const { boards } = this.#position;
    const focused = this.#strip.contains(document.activeElement);
    const buttons = boards.map((_, at) => this.#miniature(at));
    fill(this.#strip, buttons);
    this.#strip.hidden = boards.length === 1;
    if (focused) buttons[this.#selected].focus({ preventScroll: true });
  }

  /** @param {number} at */
  #miniature(at) {
    const { size, boards } = this.#position;
    const { disc: spot, moves, grundy } = boards[at];
    const { marks, active } = this.#scene;
    const offered = marks && active ? moves : this.#compared(at);
    const wins = offered.some(({ verdict }) => verdict === "win");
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

  /** @param {Move | null} move */
  #drawSum(move) {
    const alone = "Gold squares are worth 0. Stop on one: from there, no other can be reached.";
    const working =
      this.#position.boards.length > 1
        ? sumTable(this.#position, this.#selected, move)
        : html("small", {}, alone);
    this.#switch.checked = this.#showValues;
    fill(this.#sum, this.#showValues && [working, heatKey()]);
  }
}
