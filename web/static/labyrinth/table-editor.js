/** Enters a real table, or edits a boxed game: one click or key for each card, piece and goal. */

import { button, fill, html, refill } from "../shell/dom.js";
import { hasShape, isAnyOrder } from "./grid.js";
import { hasFoundAll } from "./real.js";
import { Sketch } from "./sketch.js";
import { PALETTE, stepButtons, stepControls } from "./table-controls.js";
import { asPuzzle, blanks, cardAt, laid, picked, tallied, tallyOf } from "./table-draft.js";

/** @import { Change, Host, Sheet } from "../shell/types.js" */
/** @import { Frame, PuzzleDraft, Scene, Square, TableDraft } from "./types.js" */

/** @typedef {{ loose: { card: string }[], mixes: number[][] }} Stock Shapes, and each box's counts. */

const SHAPES = ["straights", "corners", "junctions"];

/**
 * A slip of the finger usually leaves more of some shape than any box has.
 * @param {Frame} frame
 * @param {TableDraft} draft
 * @param {Stock} stock
 */
function surplus(frame, draft, { loose, mixes }) {
  const cards = [...frame.loose, null].flatMap((square) => cardAt(draft, square) ?? []);
  const counts = loose.map(
    ({ card: shape }) => cards.filter((card) => hasShape(card, shape)).length,
  );
  const excesses = mixes.map((mix) => counts.findIndex((count, shape) => count > mix[shape]));
  if (mixes.length === 0 || excesses.includes(-1)) return "";
  const named = [...new Set(excesses)].map((shape) => `${counts[shape]} loose ${SHAPES[shape]}`);
  return `No box has ${named.join(" with ")}. `;
}

/** @param {TableDraft} draft */
function instruction(draft) {
  const { step, names, rules, you } = draft;
  const left = blanks(draft).length;
  if (step.card !== undefined) {
    const place = step.card ? `row ${step.card[0]}, column ${step.card[1]}` : "the spare";
    return `Pick the card for ${place}${left > 0 ? ` (${left} to go)` : ", or another square"}.`;
  }
  if (step.piece !== undefined) return `Pick the square where ${names[step.piece]} stands.`;
  if (you === null) return "Which player are you? They move in the order of the buttons.";
  if (step.home) return "Say which player you are, or pick the corner where you started.";
  if (step.count)
    return "Say how many treasures each player has found, and how many each was dealt.";
  if (step.push) {
    return "Pick the arrow of the last push, if any, and who is to move. Then Found, or Done.";
  }
  return isAnyOrder(rules)
    ? "Pick the cards of your treasures, and then Turn."
    : "Pick the card of your next treasure.";
}

/**
 * @param {Host} host
 * @param {Change<TableDraft | PuzzleDraft>} change
 * @param {Scene} scene
 * @param {TableDraft} draft
 * @returns {Sheet<TableDraft>}
 */
export function openTable({ stage, tools, working, prompt, ask, fail }, change, scene, draft) {
  const { position } = scene.view;
  /** @type {Stock} */
  let stock = { loose: [], mixes: [] };
  const sketch = new Sketch(stage, { pick, push: (lastPush) => change({ ...draft, lastPush }) });

  /** @param {Square | null} square */
  async function pick(square) {
    const [before, next] = [draft, picked(position, draft, square)];
    const [goal] = next.layout.goals;
    if (!draft.step.goal || goal?.kind !== "home") return change(next);
    const { share, found } = tallyOf(position, draft);
    const isSure = await hasFoundAll(draft.names[goal.player], found[goal.player], share);
    if (isSure && draft === before) {
      change(tallied(next, { share, found: found.with(goal.player, share) }));
    }
  }

  const explain = () => prompt(surplus(position, draft, stock) + instruction(draft));
  ask("box", {}).then((box) => {
    stock = box;
    if (sketch.spare.isConnected) explain();
  }, fail);

  const [controls, steps] = [html("div", { class: "controls" }), html("div")];
  const puzzle = button({}, () => change(asPuzzle(draft)), "Make it a puzzle");
  fill(tools, html("div", { class: "tray" }, sketch.spare, controls), steps);
  return {
    show(next) {
      draft = next;
      const { layout, pushes, lastPush, step, named } = draft;
      // An editor may stay open while the screen is passed on.
      const goals = scene.shared && !named ? [] : layout.goals;
      sketch.draw({ ...layout, goals }, { pushes, lastPush, cursor: step.card });
      refill(controls, stepControls(position, draft, change));
      refill(steps, stepButtons(position, draft, change));
      fill(working, blanks(draft).length === 0 && puzzle);
      explain();
    },
    key(key) {
      const [card] = PALETTE.find(([, keys]) => key.length === 1 && keys.includes(key)) ?? [];
      if (card) change(laid(position, draft, card));
      return card !== undefined;
    },
  };
}
