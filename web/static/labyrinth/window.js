/** The window on the maze. It keeps figures legible, and zooms in on a maze too large to pick from. */

import { button, fill, html } from "../shell/dom.js";
import { CARD } from "./art.js";

/** A card's width in pixels: too small for a finger, the least that needs no zoom, and zoomed. */
const [UNPICKABLE, SMALLEST, ZOOMED] = [24, 33, 44];

export class MazeWindow {
  element = html("div", { class: "maze-window", role: "group", "aria-label": "Maze", tabindex: 0 });
  button = button({ class: "zoom", title: "Zoom (Z)", hidden: true }, () => this.toggle(), "Zoom");
  /** @type {boolean | null} Null until the user has chosen. */
  #wanted = null;
  /** @type {SVGSVGElement | null} */
  #picture = null;

  constructor() {
    new ResizeObserver(() => this.#fit()).observe(this.element, { box: "border-box" });
  }

  /** @param {SVGSVGElement} picture */
  draw(picture) {
    const { scrollLeft, scrollTop } = this.element;
    const first = this.#picture === null;
    this.#picture = picture;
    fill(this.element, picture);
    this.#fit();
    if (first) this.reveal(".pawn");
    else this.element.scrollTo(scrollLeft, scrollTop);
  }

  toggle() {
    this.#wanted = this.button.ariaPressed !== "true";
    this.#fit();
    this.reveal(".pawn");
  }

  /** @param {string} selector Of something to bring to the middle. */
  reveal(selector) {
    const thing = this.element.querySelector(selector)?.getBoundingClientRect();
    const { x, y, width, height } = this.element.getBoundingClientRect();
    if (thing) this.element.scrollBy(thing.x - x - width / 2, thing.y - y - height / 2);
  }

  #fit() {
    const { offsetWidth, offsetHeight } = this.element;
    if (!this.#picture || offsetWidth === 0) return;
    const units = this.#picture.viewBox.baseVal.width;
    const whole = Math.min(offsetWidth, offsetHeight) / units;
    const small = whole * CARD < SMALLEST;
    const isTooSmall = whole * CARD < UNPICKABLE && matchMedia("(pointer: coarse)").matches;
    const zoomed = small && (this.#wanted ?? isTooSmall);
    const scale = zoomed ? ZOOMED / CARD : whole;
    const { style, classList } = this.#picture;
    style.setProperty("--scale", String(scale));
    style.width = style.height = zoomed ? `${units * scale}px` : "";
    classList.toggle("small", scale * CARD < UNPICKABLE);
    this.button.hidden = !small;
    this.button.setAttribute("aria-pressed", String(zoomed));
  }
}
