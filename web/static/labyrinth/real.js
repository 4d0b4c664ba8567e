/** What only the people at a real table know: your next goal, and who has found a treasure. */

import { button, fill, html } from "../shell/dom.js";
import { target } from "../shell/targets.js";
import { describeSquare } from "./art.js";
import { squares, withGoal } from "./grid.js";
import { hitArea } from "./overlay.js";

/** @import { Errand, Scene, Square } from "./types.js" */

export class RealTable {
  element = html("div", { class: "row real" });
  /**
   * The goals picked so far, while they are being named.
   * @type {Errand[] | null}
   */
  naming = null;
  #on;
  #scene;

  /**
   * @param {Scene} scene
   * @param {{ play: (move: string) => void, changed: () => void }} on
   */
  constructor(scene, on) {
    this.#scene = scene;
    this.#on = on;
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#scene = scene;
    this.naming = scene.active && scene.view.position.real?.needs_goal ? [] : null;
  }

  get #you() {
    const { position, turn } = this.#scene.view;
    return position.real?.you ?? turn ?? 0;
  }

  get #several() {
    return this.#scene.view.position.rules === "children";
  }

  /** What to do next, if that is not simply to take one's own turn. */
  get prompt() {
    const { players, position, turn } = this.#scene.view;
    if (this.naming) {
      const whose = `${players[this.#you].name}’s`;
      return this.#several
        ? `Pick the cards of ${whose} treasures.`
        : `Pick the card of ${whose} next treasure, or their home once they have all.`;
    }
    if (!position.real || turn === null || turn === this.#you) return null;
    return `Copy ${players[turn].name}’s turn from the table: turn the spare card, then pick the arrow.`;
  }

  /** @param {Errand[] | null} goals */
  name(goals) {
    this.naming = goals;
    this.#on.changed();
  }

  /** @param {Square | null} square */
  pick(square) {
    const layout = { ...this.#scene.view.position, goals: this.naming ?? [] };
    const goals = withGoal(layout, this.#you, square, this.#several);
    if (this.#several) this.name(goals);
    else this.#declare(goals);
  }

  /** Every square, as a goal to name. */
  targets() {
    const layout = { ...this.#scene.view.position, goals: this.naming ?? [] };
    return squares(layout.side).map((square) => {
      const label = `Goal on ${describeSquare(layout, square)}`;
      return target(
        { key: `goal ${square}`, label, pick: () => this.pick(square) },
        hitArea(square),
      );
    });
  }

  draw() {
    const { position, players } = this.#scene.view;
    const { naming } = this;
    const finder = players[position.real?.may_find ?? -1];
    const focused = this.element.contains(document.activeElement);
    this.element.hidden = !position.real || !this.#scene.active;
    this.element.classList.toggle("naming", naming !== null);
    const buttons = naming
      ? [
          naming.length > 0 &&
            button({ class: "primary" }, () => this.#declare(naming), "That is all"),
          button({}, () => this.name(null), "Not now"),
        ]
      : [
          button({}, () => this.name(this.#several ? position.goals : []), "Name my goal"),
          finder && button({}, () => this.#on.play("found"), `${finder.name} found a treasure`),
        ];
    fill(this.element, buttons);
    if (focused) this.element.querySelector("button")?.focus({ preventScroll: true });
  }

  /** @param {Errand[]} goals */
  #declare(goals) {
    const places = goals.map(({ kind, square }) => (kind === "home" ? kind : (square ?? "spare")));
    this.#on.play(`goal:${this.#you + 1}:${places.join("/")}`);
  }
}
