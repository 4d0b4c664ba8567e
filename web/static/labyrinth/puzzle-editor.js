/** Sets up a puzzle by hand: any cards, one piece, one target. */

import { choice, fill, html } from "../shell/dom.js";
import { hasShape, indexOf, squares, turned } from "./grid.js";
import { Sketch } from "./sketch.js";

/** @import { Change, Host, Sheet } from "../shell/types.js" */
/** @import { Position, PuzzleDraft as Draft, Push, Square } from "./types.js" */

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

/**
 * @param {Draft} draft
 * @param {string} tool
 * @param {Square | null} square
 * @returns {Draft}
 */
function applied(draft, tool, square) {
  /** @param {string} card */
  const changed = (card) => (tool === "turn" || hasShape(card, tool) ? turned(card) : tool);
  if (tool === "piece") return { ...draft, piece: square ?? draft.piece };
  if (tool === "target") return { ...draft, target: square };
  if (square === null) return { ...draft, spare: changed(draft.spare) };
  const at = indexOf(draft.side, square);
  return { ...draft, cards: draft.cards.with(at, changed(draft.cards[at])) };
}

/**
 * @param {Draft} draft
 * @param {number} side
 * @returns {Draft}
 */
function resized(draft, side) {
  const cards = squares(side).map((square) =>
    Math.max(...square) <= draft.side ? draft.cards[indexOf(draft.side, square)] : "NS",
  );
  /** @type {(square: Square) => Square} */
  const within = ([row, column]) => [Math.min(row, side), Math.min(column, side)];
  const [piece, target] = [within(draft.piece), draft.target && within(draft.target)];
  return { ...draft, side, cards, piece, target, last_push: null };
}

/**
 * @param {Host} host
 * @param {Change<Draft>} change
 * @param {Draft} draft
 * @returns {Sheet<Draft>}
 */
export function openPuzzle({ stage, tools, working, prompt, viewOf, fail }, change, draft) {
  let tool = "turn";
  /** @type {{ side: number, pushes: Push[] }} The library says where a maze of this size slides. */
  let sliding = { side: 0, pushes: [] };
  const sketch = new Sketch(stage, {
    pick: (square) => change(applied(draft, tool, square)),
    push: (insert) => change({ ...draft, last_push: insert }),
  });
  const sideMenu = html(
    "select",
    {},
    SIDES.map((each) => html("option", { value: each }, `${each} × ${each}`)),
  );
  sideMenu.addEventListener("change", () => change(resized(draft, Number(sideMenu.value))));

  function draw() {
    const { side, cards, spare, piece, target } = draft;
    /** @type {Position["goals"]} */
    const goals = [{ player: 0, kind: "target", id: null, square: target }];
    const layout = { side, cards, spare, pieces: [piece], homes: [], treasures: [], goals };
    sideMenu.value = String(side);
    sketch.draw(layout, { pushes: sliding.pushes, lastPush: draft.last_push });
  }

  async function findPushes() {
    const asked = (sliding = { side: draft.side, pushes: [] });
    const { position } = await viewOf({ ...draft, piece: [1, 1], target: null });
    asked.pushes = position.pushes;
    if (sketch.spare.isConnected) draw();
  }

  const size = html("label", { class: "field" }, "Size", sideMenu);
  const toolChoice = choice("Tool", TOOLS, tool, (chosen) => (tool = chosen));
  fill(tools, html("div", { class: "tray" }, sketch.spare, toolChoice));
  fill(working, size);
  prompt(
    "Choose a tool, then pick squares. A shape picked again turns. An arrow is the last push.",
  );
  return {
    show(next) {
      draft = next;
      if (sliding.side !== draft.side) findPushes().catch(fail);
      draw();
    },
  };
}
