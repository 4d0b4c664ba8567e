/** The buttons at the foot of the stage. They place a block even when the top is out of sight. */

import { button, classes, fill, html } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { inlineMark } from "../shell/marks.js";

/** @import { Removal } from "./types.js" */

export class Hand {
  element;
  #on;
  #name = html("b");
  #words = html("small");
  #places = html("div", { class: "row" });

  /** @param {{ turn: () => void, putBack: () => void, play: (move: string) => void }} on */
  constructor(on) {
    this.#on = on;
    const named = { "aria-label": "Other corner", title: "Look from the other corner (R)" };
    const turn = button(named, on.turn, icon("turn"));
    const label = html("div", { class: "row" }, this.#name, this.#words, this.#places);
    this.element = html("div", { class: "hand" }, label, turn);
  }

  /** @param {string} name Of the block that is pointed at, or held. */
  name(name, words = "") {
    [this.#name.textContent, this.#words.textContent] = [name, words];
  }

  /**
   * @param {Removal | null} held
   * @param {boolean} marks
   * @param {string | undefined} hinted A move.
   */
  draw(held, marks, hinted) {
    const places = (held?.places ?? []).map(({ block, move, safe }) =>
      button(
        { "aria-label": `Put it on ${block.name}`, class: classes(move === hinted && "primary") },
        () => this.#on.play(move),
        block.name,
        marks && !safe && inlineMark("topple"),
      ),
    );
    const back = { "aria-label": "Put the block back", title: "Put the block back (Esc)" };
    fill(this.#places, held && ["to", ...places, button(back, this.#on.putBack, icon("close"))]);
  }
}
