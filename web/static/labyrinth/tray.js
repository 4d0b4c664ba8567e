/** The panel beside the maze: the spare card, the goal, and the par or the treasures found. */

import { button, fill, html, svg } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { cardArt, contents, describeCard, thumbnail } from "./art.js";
import { star, treasure, treasureName } from "./treasures.js";

/** @import { Layout, Scene } from "./types.js" */

/** @param {NonNullable<Layout["goal"]>} goal */
function goalArt({ kind, id, player }) {
  if (id !== null) return { art: treasure(id, 76), text: `Find the ${treasureName(id)}` };
  if (kind === "target") return { art: star(76), text: "Reach the star" };
  const home = svg("path", { d: "M-28 28V-6L0-32 28-6V28z", class: `home player-${player}` });
  return { art: home, text: "Return home" };
}

export class Tray {
  #spare;
  #goal = html("div", { class: "errand" });
  #found = html("ul", { class: "found" });
  #nudge = html("small", { class: "nudge" }, "Turn the card for a shorter way");
  #reveal;

  /**
   * @param {HTMLElement} tools
   * @param {{ turn: () => void, reveal: () => void }} actions
   */
  constructor(tools, { turn, reveal }) {
    this.#spare = button({ class: "spare", title: "Turn the spare card (R)" }, turn);
    this.#reveal = button(
      { class: "reveal", title: "Show the goal (G)" },
      reveal,
      icon("eye"),
      "Show my goal",
    );
    const row = html("div", { class: "tray" }, this.#spare, this.#goal, this.#reveal);
    fill(tools, row, this.#found);
  }

  /**
   * @param {Layout} layout
   * @param {string} card The spare as it is turned now.
   */
  drawSpare(layout, card) {
    const art = cardArt(card);
    this.#spare.setAttribute("aria-label", `Turn the spare card, now ${describeCard(card)}`);
    fill(this.#spare, thumbnail(art, ...contents(layout, null)), html("span", {}, icon("turn")));
    return art;
  }

  /** @param {boolean} shown Whether no shortest move has the spare as it is turned now. */
  nudge(shown) {
    this.#nudge.hidden = !shown;
  }

  /**
   * @param {Scene} scene
   * @param {boolean} covered Whether the goal is kept from the others at the screen.
   * @param {number | null} par
   */
  drawGoal({ view: { position, players, turn } }, covered, par) {
    const { goal, found } = position;
    this.#reveal.hidden = !covered || goal === null;
    this.#goal.hidden = covered || goal === null;
    if (goal && !covered) {
      const { art, text } = goalArt(goal);
      const score = [par !== null && `Par ${par}`, players[goal.player].score];
      const aside = goal.square === null && turn !== null ? "On the spare card" : null;
      const lines = [
        html("b", {}, text),
        html("small", {}, [...score, aside].filter(Boolean).join(" · ")),
      ];
      fill(this.#goal, thumbnail(art), html("p", {}, lines, this.#nudge));
    } else fill(this.#goal);

    const hauls = found.map((ids, player) => {
      const label = `${players[player].name} has found: ${ids.map(treasureName).join(", ")}`;
      const row = html(
        "div",
        { role: "img", "aria-label": label },
        html("span", { class: `token player-${player}` }, String(player + 1)),
        ids.map((id) => thumbnail(treasure(id, 92))),
      );
      return ids.length > 0 && html("li", {}, row);
    });
    fill(this.#found, hauls);
    this.#found.hidden = !hauls.some(Boolean);
  }
}
