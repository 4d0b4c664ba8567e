/** The panel beside the maze: the spare card, the goal, and the par or the treasures found. */

import { button, fill, html, svg } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { ownSeat } from "../shell/saved.js";
import { cardArt, contents, describeCard, thumbnail } from "./art.js";
import { star, treasure, treasureName } from "./treasures.js";

/** @import { Errand, Layout, Scene } from "./types.js" */

/**
 * @param {Errand[]} goals
 * @param {boolean} real The box has other pictures than ours, so a real table's goal has no name.
 */
function goalArt(goals, real) {
  const [{ kind, id, player }] = goals;
  const art = id === null ? star(76) : treasure(id, 76);
  if (goals.length > 1) return { art, text: "Find any ringed treasure" };
  if (id !== null && !real) return { art, text: `Find the ${treasureName(id)}` };
  if (kind !== "home") return { art, text: real ? "Reach the ringed card" : "Reach the star" };
  const home = svg("path", { d: "M-28 28V-6L0-32 28-6V28z", class: `home player-${player}` });
  return { art: home, text: "Return home" };
}

export class Tray {
  #spare;
  #goal = html("div", { class: "errand" });
  /** What each player has found, or seeks with cards face up. */
  treasures = html("ul", { class: "found" });
  #nudge = html("small", { class: "nudge" }, "Try turning the card");
  #cover;

  /**
   * @param {HTMLElement} tools
   * @param {{ turn: () => void, toggleCover: () => void }} actions
   * @param {HTMLElement} real
   */
  constructor(tools, { turn, toggleCover }, real) {
    this.#spare = button({ class: "spare", title: "Turn the spare card (R)" }, turn);
    this.#cover = button({ title: "Show or cover the goal (G)" }, toggleCover);
    fill(tools, html("div", { class: "tray" }, this.#spare, this.#goal, this.#cover, real));
  }

  /**
   * @param {Layout} layout
   * @param {string} card The spare as it is turned now.
   * @param {boolean} naming Whether a click names it as a goal.
   */
  drawSpare(layout, card, naming) {
    const art = cardArt(card);
    const label = naming
      ? "Goal on the spare card"
      : `Turn the spare card, now ${describeCard(card)}`;
    this.#spare.setAttribute("aria-label", label);
    fill(
      this.#spare,
      thumbnail(art, ...contents(layout, null)),
      !naming && html("span", {}, icon("turn")),
    );
    return art;
  }

  /** @param {boolean} shown Whether no shortest move has the spare as it is turned now. */
  nudge(shown) {
    this.#nudge.hidden = !shown;
  }

  /** @param {Scene} scene */
  drawGoal({ view: { position, players, turn }, saved, advice, shared, covered, active }) {
    const { goals, found, face_up: faceUp, real } = position;
    const [goal] = goals;
    const par = advice?.detail.par ?? null;
    // The button names the player, so that nobody uncovers another's goal by mistake.
    const action = covered
      ? `Show ${players[ownSeat(saved) ?? turn ?? 0].name}’s goal`
      : "Cover the goal";
    this.#cover.hidden = !shared || !active;
    this.#cover.className = covered ? "cover primary" : "cover";
    this.#cover.setAttribute("aria-label", action);
    fill(this.#cover, icon("eye"), covered ? action : "Cover");
    this.#goal.hidden = covered || !goal;
    if (goal && !covered) {
      const { art, text } = goalArt(goals, real !== null);
      const score = [par !== null && `Par ${par}`, players[goal.player].score];
      const onSpare = turn !== null && goals.some(({ square }) => square === null);
      const aside = onSpare && "On the spare card";
      const lines = [
        html("b", {}, text),
        html("small", {}, [...score, aside].filter(Boolean).join(" · ")),
      ];
      fill(this.#goal, thumbnail(art), html("p", {}, lines, this.#nudge));
    } else fill(this.#goal);

    // A real box has other pictures than ours.
    const hauls = (real ? [] : found).map((haul, player) => {
      const [verb, ids] = faceUp[player] ? ["seeks", faceUp[player]] : ["has found", haul];
      const label = `${players[player].name} ${verb}: ${ids.map(treasureName).join(", ")}`;
      const row = html(
        "div",
        { role: "img", "aria-label": label },
        html("span", { class: `token player-${player}` }, String(player + 1)),
        faceUp[player] && html("small", {}, verb),
        ids.map((id) => thumbnail(treasure(id, 92))),
      );
      return ids.length > 0 && html("li", {}, row);
    });
    fill(this.treasures, hauls);
    this.treasures.hidden = !hauls.some(Boolean);
  }
}
