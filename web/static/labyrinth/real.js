/** What only the people at a real table know: the next goal, and who has found a treasure. */

import { button, html, refill } from "../shell/dom.js";
import { confirmed } from "../shell/question.js";
import { ownSeat, people, request } from "../shell/saved.js";
import { target } from "../shell/targets.js";
import { describeSquare } from "./art.js";
import { isAnyOrder, isAtFinish, same, squares, withGoal } from "./grid.js";
import { hitArea } from "./overlay.js";

/** @import { Host } from "../shell/types.js" */
/** @import { Errand, Scene, Square } from "./types.js" */

/**
 * Asks before a home becomes the goal, since that counts every treasure as found.
 * @param {string} name
 * @param {number} found
 * @param {number} share
 */
export const hasFoundAll = async (name, found, share) =>
  found === share ||
  confirmed(
    `That is ${name}’s home. Has ${name} found all ${share} treasures? So far ${found} ${found === 1 ? "is" : "are"} counted.`,
    `Yes, all ${share}`,
    "No",
  );

export class RealTable {
  /** The buttons for this turn. */
  element = html("div", { class: "row real" });
  /** Those that mend a slip. */
  mending = html("div", { class: "row mending", role: "group", "aria-label": "Mend a slip" });
  /**
   * The goals picked so far, while they are being named.
   * @type {Errand[] | null}
   */
  naming = null;
  /** Whether "Not now" was pressed. The page then waits for that player's own turn. */
  #isPutOff = false;
  #host;
  #changed;
  #scene;

  /**
   * @param {Host} host
   * @param {Scene} scene
   * @param {() => void} changed
   */
  constructor(host, scene, changed) {
    this.#host = host;
    this.#scene = scene;
    this.#changed = changed;
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#scene = scene;
    const { real, goals } = scene.view.position;
    this.#isPutOff &&= scene.copying && goals.length === 0;
    const isAsked = scene.active && !scene.covered && !this.#isPutOff;
    this.naming = isAsked && real && goals.length === 0 ? [] : null;
  }

  /** The seat whose goal is on show. */
  get #advised() {
    return this.#scene.saved.guest ?? ownSeat(this.#scene.saved) ?? 0;
  }

  get #whose() {
    const { saved, view } = this.#scene;
    return saved.guest === undefined ? "your" : `${view.players[saved.guest].name}’s`;
  }

  get #several() {
    return isAnyOrder(this.#scene.view.position.rules);
  }

  /** What to do next, at a real table. */
  get prompt() {
    const { view, copying, covered } = this.#scene;
    if (!view.position.real) return null;
    if (this.naming) {
      // The headline may name a rival.
      const whose = copying ? `your own (${view.players[this.#advised].name}’s)` : this.#whose;
      if (this.#several) return `Pick the cards of ${whose} treasures.`;
      const { last } = view.position;
      const hasArrived = last?.player === this.#advised && last.found !== null;
      return `${hasArrived ? "Found. " : ""}Pick the card of ${whose} next treasure.`;
    }
    if (copying) {
      const { name } = view.players[view.turn ?? 0];
      return `Copy ${name}’s turn from the table: turn the spare card, then pick the arrow.`;
    }
    if (covered) return "Show your goal to get advice.";
    if (view.position.goals.length === 0) return `Name ${this.#whose} goal to get advice.`;
    return "Press Best to play it, or push at an arrow.";
  }

  /** @param {Errand[] | null} goals */
  #name(goals) {
    [this.naming, this.#isPutOff] = [goals, goals === null];
    this.#changed();
  }

  /** @param {Square | null} square */
  async pick(square) {
    const { view } = this.#scene;
    const [seat, { share, remaining }] = [this.#advised, view.position];
    const layout = { ...view.position, goals: this.naming ?? [] };
    const goals = withGoal(layout, seat, square, view.position.rules);
    const isHome = goals[0]?.kind === "home";
    const isMeant = isHome
      ? await hasFoundAll(view.players[seat].name, share - remaining[seat], share)
      : await this.#isFree(square);
    if (!isMeant || view !== this.#scene.view) return;
    if (this.#several && !isHome) this.#name(goals);
    else this.#declare(goals);
  }

  /**
   * Two players cannot seek one treasure, so a rival who names yours takes it from you.
   * @param {Square | null} square
   */
  async #isFree(square) {
    const { saved, view } = this.#scene;
    if (saved.guest === undefined) return true;
    const { hidden } = request(saved, people(saved));
    /** @type {Scene["view"] | void} */
    const own = await this.#host.ask("view", { hidden }).catch(this.#host.fail);
    if (!own) return false;
    if (!own.position.goals.some((goal) => same(goal.square, square))) return true;
    const question = `Another player has named that card. Is it really ${this.#whose}?`;
    return confirmed(question, `It is ${view.players[saved.guest].name}’s`, "No");
  }

  /**
   * @param {number} seat Who found a treasure at some earlier turn.
   */
  async #countFind(seat) {
    const { view } = this.#scene;
    const { position, players } = view;
    const wins = position.remaining[seat] === 1 && isAtFinish(position, position.rules, seat);
    const question = `That is ${players[seat].name}’s last treasure, and wins the game. Count it?`;
    if (wins && !(await confirmed(question, "Count it", "No"))) return;
    if (view === this.#scene.view) this.#host.insert(`found:${seat + 1}`);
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
    const { view, active, copying, covered } = this.#scene;
    const { real, goals, remaining } = view.position;
    const { naming } = this;
    const { insert, hint } = this.#host;
    // A goal that is on show is collected by itself.
    const isKnown = real?.may_find === this.#advised && goals.length > 0 && !this.#several;
    const finder = !isKnown && view.players[real?.may_find ?? -1];
    const label = `Name ${this.#whose.replace("your", "my")} goal`;
    const rename = button({}, () => this.#name(this.#several ? goals : []), label);
    const onNaming = naming && [
      naming.length > 0 && button({ class: "primary" }, () => this.#declare(naming), "That is all"),
      button({}, () => this.#name(null), "Not now"),
    ];
    const onTurn = [
      finder && button({}, () => insert("found"), `${finder.name} found a treasure`),
      copying
        ? button({}, hint, `Advise ${view.players[view.turn ?? 0].name}`)
        : !covered && rename,
    ];
    const finds = view.players.map(({ name }, seat) => {
      const named = { "aria-label": `Count an earlier find by ${name}` };
      return remaining[seat] > 0 && button(named, () => this.#countFind(seat), `+1 ${name}`);
    });
    this.element.hidden = this.mending.hidden = !real || !active;
    refill(this.element, onNaming ?? onTurn);
    refill(this.mending, html("small", {}, "Missed a find?"), finds);
  }

  /** @param {Errand[]} goals */
  #declare(goals) {
    const places = goals.map(({ kind, square }) => (kind === "home" ? kind : (square ?? "spare")));
    this.#host.play(`goal:${this.#advised + 1}:${places.join("/")}`);
  }
}
