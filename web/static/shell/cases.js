/** Steps through the cases of a contest input. They outlive a reload of the tab. */

import { byId, enable, fill, html, onClick, say, typed } from "./dom.js";
import { VERSION } from "./link.js";
import { thisTab } from "./store.js";

/** @import { Session } from "./session.js" */

/**
 * @typedef {object} Input
 * @property {string} game
 * @property {{ start: string | null, moves: string[], answer: string, reason: string }[]} cases
 *   A case without a start is too large to draw.
 */

export class Cases {
  #session;
  #list = typed("case-list", HTMLSelectElement);
  #input = thisTab.get("input", /** @type {Input | null} */ (null));
  #index = thisTab.get("case", 0);
  #undrawn = false;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#fillList();
    onClick("case-back", () => this.step(-1));
    onClick("case-next", () => this.step(1));
    onClick("case-close", () => {
      this.load(null);
      // The game that an undrawn case had set aside goes on.
      if (this.#undrawn && session.saved) session.open(session.saved);
    });
    this.#list.addEventListener("change", () => this.#open(this.#list.selectedIndex));
  }

  /** @param {Input | null} input */
  load(input) {
    this.#input = input;
    thisTab.set("input", input);
    this.#fillList();
    this.#open(0);
    this.draw();
  }

  /** @param {number} by */
  step(by) {
    if (!byId("cases").hidden) this.#open(this.#index + by);
  }

  /** The panel shows only beside the case that it explains, or in place of one too large to draw. */
  draw() {
    const { saved, state } = this.#session;
    if (state === "loading") {
      this.#undrawn = false;
      return;
    }
    const current = this.#input?.cases[this.#index];
    const onBoard = saved?.game === this.#input?.game && saved?.start === current?.start;
    const shown = current && (onBoard || this.#undrawn);
    document.body.classList.toggle("undrawn", Boolean(shown) && this.#undrawn);
    byId("cases").hidden = !shown;
    if (!shown) return;
    this.#list.selectedIndex = this.#index;
    say("case-answer", current.answer);
    say("case-reason", current.reason);
    enable("case-back", this.#index > 0);
    enable("case-next", this.#index + 1 < this.#list.length);
  }

  #fillList() {
    const cases = this.#input?.cases ?? [];
    fill(
      this.#list,
      cases.map((_, at) => html("option", {}, `Case ${at + 1} of ${cases.length}`)),
    );
  }

  /** @param {number} index */
  #open(index) {
    if (!this.#input?.cases[index]) return;
    this.#index = index;
    thisTab.set("case", index);
    const { start, moves } = this.#input.cases[index];
    if (start === null) {
      this.#undrawn = true;
      this.#session.halt();
      return;
    }
    const saved = { version: VERSION, game: this.#input.game, start, moves, seats: [] };

    this.#session.open({ ...saved, ply: moves.length }, { marks: true });
  }
}
