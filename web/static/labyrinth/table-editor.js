/** Enters a real table, or edits a boxed game: one click or key for each card, piece and goal. */

import { button, fill, html } from "../shell/dom.js";
import { cardArt, describeCard, thumbnail } from "./art.js";
import { hasShape } from "./grid.js";
import { Sketch } from "./sketch.js";
import { asPuzzle, blanks, cardAt, laid, picked, sameStep } from "./table-draft.js";

/** @import { Change, Host, Sheet } from "../shell/types.js" */
/** @import { Frame, PuzzleDraft, Step, TableDraft } from "./types.js" */

/**
 * Each loose card and its keys. On the keyboard, as on a number pad, they lie as in a window frame:
 *
 *     Q W E    7 8 9    ┌ ┬ ┐
 *     A S D    4 5 6    ├ │ ┤    and F or 0 is ─
 *     Z X C    1 2 3    └ ┴ ┘
 */
const PALETTE = [
  ["ES", "q7"],
  ["SW", "e9"],
  ["ESW", "w8"],
  ["NES", "a4"],
  ["NS", "s5"],
  ["NE", "z1"],
  ["NW", "c3"],
  ["NEW", "x2"],
  ["NSW", "d6"],
  ["EW", "f0"],
];

/** @typedef {{ card: string, count: number }[]} Stock The loose cards that the box has. */

/**
 * A slip of the finger usually leaves too many of one shape.
 * @param {Frame} frame
 * @param {TableDraft} draft
 * @param {Stock} stock
 */
function surplus({ loose }, draft, stock) {
  const cards = [...loose, null].flatMap((square) => cardAt(draft, square) ?? []);
  const excess = stock.map(({ card: shape, count }) => {
    const entered = cards.filter((card) => hasShape(card, shape)).length;
    const name = shape.length > 2 ? "junctions" : hasShape(shape, "NS") ? "straights" : "corners";
    return entered > count ? `That is ${entered} loose ${name}; the box has ${count}. ` : "";
  });
  return excess.find(Boolean) ?? "";
}

/** @param {TableDraft} draft */
function instruction(draft) {
  const { step, names, rules } = draft;
  const left = blanks(draft).length;
  if (step.card !== undefined) {
    const place = step.card ? `row ${step.card[0]}, column ${step.card[1]}` : "the spare";
    return `Pick the card for ${place}${left > 0 ? ` (${left} to go)` : ", or another square"}.`;
  }
  if (step.piece !== undefined) return `Pick the square where ${names[step.piece]} stands.`;
  if (step.home) return "Pick the corner where you started.";
  if (step.push) return "Pick the arrow where the last card went in, if any. Then press Done.";
  return rules === "children"
    ? "Pick the cards of your treasures, and the arrow of the last push."
    : "Pick the card of your next treasure, or your home once you have all.";
}

/**
 * @param {Host} host
 * @param {Change<TableDraft | PuzzleDraft>} change
 * @param {Frame} frame
 * @param {TableDraft} draft
 * @returns {Sheet<TableDraft>}
 */
export function openTable({ stage, tools, prompt, ask, fail }, change, frame, draft) {
  /** @type {Stock} */
  let stock = [];
  const sketch = new Sketch(stage, {
    pick: (square) => change(picked(frame, draft, square)),
    push: (lastPush) => change({ ...draft, lastPush }),
  });

  const palette = PALETTE.map(([card, [key]]) =>
    button(
      { "aria-label": `Lay a card ${describeCard(card)}` },
      () => change(laid(frame, draft, card)),
      thumbnail(cardArt(card)),
      html("b", { "aria-hidden": "true" }, key.toUpperCase()),
    ),
  );

  /** @type {[label: string, step: () => Step][]} */
  const steps = [
    ["Cards", () => ({ card: [...blanks(draft), ...frame.loose][0] })],
    ...draft.names.map(
      (name, piece) => /** @type {[string, () => Step]} */ ([name, () => ({ piece })]),
    ),
    ["Goal", () => ({ goal: true })],
    ["Last push", () => ({ push: true })],
    ["Home", () => ({ home: true })],
  ];
  const stepButtons = steps.map(([label, step]) =>
    button({}, () => change({ ...draft, step: step() }, "step"), label),
  );

  /** @param {(seat: number) => TableDraft} choose */
  function seatMenu(choose) {
    const seats = draft.names.map((name, seat) => html("option", { value: seat }, name));
    const menu = html("select", {}, seats);
    menu.addEventListener("change", () => change(choose(Number(menu.value))));
    return menu;
  }
  const mover = seatMenu((turn) => ({ ...draft, turn }));
  const you = seatMenu((seat) => {
    const { layout, named, base } = draft;
    // A goal that was just named is still yours. One from the game stays with its player.
    const goals = layout.goals.filter(({ kind }) => named && kind !== "home");
    return {
      ...draft,
      you: seat,
      turn: base || draft.turn !== draft.you ? draft.turn : seat,
      layout: { ...layout, goals: goals.map((goal) => ({ ...goal, player: seat })) },
    };
  });

  const explain = () => prompt(surplus(frame, draft, stock) + instruction(draft));
  ask("box", {}).then(({ loose }) => {
    stock = loose;
    if (sketch.spare.isConnected) explain();
  }, fail);

  const puzzle = button({}, () => change(asPuzzle(draft)), "Make it a puzzle");
  fill(
    tools,
    html("div", { class: "tray" }, sketch.spare, html("div", { class: "palette" }, palette)),
    html("div", { class: "row steps", role: "group", "aria-label": "What to enter" }, stepButtons),
    html(
      "div",
      { class: "row" },
      html("label", { class: "field" }, "You are", you),
      html("label", { class: "field" }, "To move", mover),
    ),
    html("div", { class: "row" }, puzzle, sketch.window.button),
  );
  return {
    show(next) {
      draft = next;
      const { layout, pushes, lastPush, step } = draft;
      const laying = step.card !== undefined;
      sketch.draw(layout, { pushes, lastPush, cursor: step.card });
      for (const each of palette) each.setAttribute("aria-disabled", String(!laying));
      stepButtons.forEach((each, at) => {
        each.setAttribute(
          "aria-pressed",
          String(at === 0 ? laying : sameStep(steps[at][1](), step)),
        );
      });
      [you.value, mover.value] = [String(draft.you), String(draft.turn)];
      puzzle.hidden = blanks(draft).length > 0;
      explain();
    },
    key(key) {
      const [card] = PALETTE.find(([, keys]) => key.length === 1 && keys.includes(key)) ?? [];
      if (card) change(laid(frame, draft, card));
      return card !== undefined;
    },
  };
}
