/** The buttons for squares too small to hit: nudge the aim, play it, zoom. */

import { button, html } from "../shell/dom.js";

/** @import { Spot } from "./types.js" */

export class Sights {
  #nudges;
  #play;
  #zoom;
  element;

  /** @param {{ nudge: (step: 1 | -1) => void, play: () => void, zoom: () => void }} on */
  constructor({ nudge, play, zoom }) {
    /** @type {(step: 1 | -1, label: string, sign: string) => HTMLElement} */
    const nudger = (step, label, sign) =>
      button({ "aria-label": label, title: label, "data-repeats": true }, () => nudge(step), sign);
    this.#nudges = [nudger(-1, "One square less", "−"), nudger(1, "One square more", "+")];
    this.#play = button({ class: "primary" }, play);
    this.#zoom = button({ title: "Zoom (Z)" }, zoom, "Zoom");
    const [less, more] = this.#nudges;
    this.element = html("div", { class: "sights" }, less, this.#play, more, this.#zoom);
  }

  /**
   * @param {{ needed: boolean, aimed: Spot | null, zoomed: boolean,
   *   can: (step: 1 | -1) => boolean }} state
   */
  draw({ needed, aimed, zoomed, can }) {
    const [less, more] = this.#nudges;
    this.element.hidden = !needed;
    less.setAttribute("aria-disabled", String(!can(-1)));
    more.setAttribute("aria-disabled", String(!can(1)));
    this.#play.setAttribute("aria-disabled", String(!aimed));
    this.#play.textContent = aimed ? `Move to ${aimed.join(", ")}` : "Aim at a square";
    this.#zoom.setAttribute("aria-pressed", String(zoomed));
  }
}
