/** The maze in an editor: every square can be picked, and an arrow names the last push. */

import { button, classes, fill, svg } from "../shell/dom.js";
import { redraw, target } from "../shell/targets.js";
import {
  cardArt,
  contents,
  coordinates,
  describeCard,
  describeSquare,
  frame,
  moveTo,
  thumbnail,
} from "./art.js";
import { same, squares } from "./grid.js";
import { Cards } from "./cards.js";
import { arrow, describePush, hitArea } from "./overlay.js";
import { MazeWindow } from "./window.js";

/** @import { Layout, Push, Square } from "./types.js" */

export class Sketch {
  #window = new MazeWindow();
  spare;
  #stage;
  #on;

  /**
   * @param {HTMLElement} stage
   * @param {{ pick: (square: Square | null) => void, push: (insert: Square | null) => void }} on
   *   A square of null is the spare card, and a push of null is none.
   */
  constructor(stage, on) {
    this.#stage = stage;
    this.#on = on;
    this.spare = button({ class: "spare" }, () => on.pick(null));
    fill(stage, this.#window.element, this.#window.button);
  }

  /**
   * @param {Layout} layout
   * @param {{ pushes: Push[], lastPush: Square | null, cursor?: Square | null }} state
   */
  draw(layout, { pushes, lastPush, cursor }) {
    const layer = new Cards();
    layer.draw(layout);
    const places = squares(layout.side).map((square) => {
      const label = describeSquare(layout, square);
      return target(
        { key: String(square), label, pick: () => this.#on.pick(square) },
        hitArea(square),
      );
    });
    const arrows = pushes.map((push) => {
      const chosen = same(push.insert, lastPush);
      const options = {
        key: `push ${push.insert}`,
        label: `${chosen ? "Forget the last" : "Last"} push: ${describePush(push)}`,
        pick: () => this.#on.push(chosen ? null : push.insert),
      };
      return target(options, arrow(push, chosen ? "last" : "faint"));
    });
    const picture = frame(layout.side);
    picture.append(layer.element, coordinates(layout.side), layer.pawns, ...places, ...arrows);
    if (cursor) {
      const box = { x: -46, y: -46, width: 92, height: 92, rx: 8, transform: moveTo(cursor) };
      picture.append(svg("rect", { ...box, class: "hint-ring cursor" }));
    }
    redraw(this.#stage, () => this.#window.draw(picture));

    this.spare.className = classes("spare", cursor === null && "cursor");
    this.spare.setAttribute("aria-label", `The spare card, ${describeCard(layout.spare)}`);
    fill(this.spare, thumbnail(cardArt(layout.spare), ...contents(layout, null)));
  }
}
