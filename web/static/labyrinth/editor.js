/** Sets up a maze by hand: one piece, one target. */

import { choice, fill, html } from "../shell/dom.js";
import { redraw, target } from "../shell/targets.js";
import {
  cardArt,
  contents,
  coordinates,
  describeCard,
  describeSquare,
  DIRECTIONS,
  frame,
  squares,
  thumbnail,
} from "./art.js";
import { Cards } from "./cards.js";
import { hitArea } from "./overlay.js";

/** @import { Host, View } from "../shell/types.js" */
/** @import { Layout, Position, Square } from "./types.js" */

const SIDES = Array.from({ length: 15 }, (_, at) => 3 + 2 * at);

/** @type {[string, string][]} */
const TOOLS = [
  ["turn", "Turn"],
  ["piece", "Piece"],
  ["target", "Target"],
  ["NS", "Straight"],
  ["NE", "Corner"],
  ["NES", "Junction"],
  ["NESW", "Cross"],
  ["N", "Dead end"],
  ["", "Closed"],
];

/** @param {string} card */
const turned = (card) =>
  DIRECTIONS.filter((_, at) => card.includes(DIRECTIONS[(at + 3) % 4])).join("");

/**
 * @param {Host} host
 * @param {View<Position>} view
 */
export function editMaze({ stage, tools, prompt }, { position, turn, players }) {
  let { side, spare } = position;
  let cards = [...position.cards];
  let piece = position.pieces[turn ?? 0];
  /** A boxed game's goal may be a secret, so the editor does not inherit it. */
  let goal =
    players.length === 1 ? (position.goal?.square ?? null) : /** @type {Square} */ ([4, 4]);
  let tool = "turn";

  /** @returns {Layout} */
  const layout = () => ({
    side,
    cards,
    spare,
    pieces: [piece],
    homes: [],
    treasures: [],
    goal: { player: 0, kind: "target", id: null, square: goal },
  });

  /** @param {Square | null} square Null for the spare card. */
  function apply(square) {
    /** @param {string} card */
    const changed = (card) => (tool === "turn" || tool === card ? turned(card) : tool);
    if (tool === "piece") piece = square ?? piece;
    else if (tool === "target") goal = square;
    else if (square === null) spare = changed(spare);
    else {
      const at = (square[0] - 1) * side + square[1] - 1;
      cards[at] = changed(cards[at]);
    }
    redraw(stage, draw);
  }

  /** @param {number} wanted */
  function resize(wanted) {
    cards = squares(wanted).map(([row, column]) =>
      row <= side && column <= side ? cards[(row - 1) * side + column - 1] : "NS",
    );
    side = wanted;
    /** @type {(square: Square) => Square} */
    const within = ([row, column]) => [Math.min(row, side), Math.min(column, side)];
    [piece, goal] = [within(piece), goal && within(goal)];
    redraw(stage, draw);
  }

  const spareButton = html("button", { class: "spare" });
  spareButton.addEventListener("click", () => apply(null));
  const sideMenu = html(
    "select",
    {},
    SIDES.map((each) =>
      html("option", { value: each, selected: each === side }, `${each} × ${each}`),
    ),
  );
  sideMenu.addEventListener("change", () => resize(Number(sideMenu.value)));

  function draw() {
    const layer = new Cards();
    layer.draw(layout());
    const picture = frame(side);
    picture.append(
      layer.element,
      coordinates(side),
      layer.pawns,
      ...squares(side).map((square) =>
        target(
          {
            key: String(square),
            label: describeSquare(layout(), square),
            pick: () => apply(square),
          },
          hitArea(square),
        ),
      ),
    );
    fill(stage, picture);
    spareButton.setAttribute("aria-label", `The spare card, ${describeCard(spare)}`);
    fill(spareButton, thumbnail(cardArt(spare), ...contents(layout(), null)));
  }

  fill(
    tools,
    choice("Tool", TOOLS, tool, (chosen) => (tool = chosen)),
    html(
      "div",
      { class: "tray" },
      spareButton,
      html("label", { class: "field" }, "Size", sideMenu),
    ),
  );
  prompt("Choose a tool, then pick squares or the spare card.");
  redraw(stage, draw);
  return () => ({ side, cards, spare, piece, target: goal });
}
