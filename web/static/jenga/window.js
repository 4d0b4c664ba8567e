/** The window on the tower. A tall one scrolls inside it, so that the page stays still. */

import { fill, html } from "../shell/dom.js";

export class TowerWindow {
  element = html("div", {
    class: "tower-window",
    role: "group",
    "aria-label": "Tower",
    tabindex: 0,
  });

  /**
   * The table keeps its place as the tower grows, so that no block moves under a finger.
   * @param {SVGElement} picture
   */
  draw(picture) {
    const { element } = this;
    const fromTable = element.hasChildNodes() ? element.scrollHeight - element.scrollTop : Infinity;
    const wasFallen = element.querySelector(".fallen") !== null;
    fill(element, picture);
    element.scrollTop = wasFallen ? 0 : Math.max(0, element.scrollHeight - fromTable);
  }

  /** @param {string} selector Of a block to bring into sight. */
  reveal(selector) {
    const block = this.element.querySelector(selector)?.getBoundingClientRect();
    const { top, bottom } = this.element.getBoundingClientRect();
    if (!block || (block.top >= top && block.bottom <= bottom)) return;
    this.element.scrollTop += (block.top + block.bottom - top - bottom) / 2;
  }
}
