/** The buttons and menus of the boxed game's editor. Each step shows only its own. */

import { button, html } from "../shell/dom.js";
import { token } from "../shell/record.js";
import { cardArt, describeCard, thumbnail } from "./art.js";
import { blanks, laid, seated, tallied, tallyOf } from "./table-draft.js";

/** @import { Change } from "../shell/types.js" */
/** @import { Position, Step, TableDraft } from "./types.js" */

/**
 * Each loose card and its keys. On the keyboard, as on a number pad, they lie as in a window frame:
 *
 *     Q W E    7 8 9    ┌ ┬ ┐
 *     A S D    4 5 6    ├ │ ┤    and F or 0 is ─
 *     Z X C    1 2 3    └ ┴ ┘
 */
export const PALETTE = [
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
const TREASURES = 24;

/**
 * @param {string} label
 * @param {[least: number, most: number]} range
 * @param {number} chosen
 * @param {(count: number) => void} choose
 */
function countMenu(label, [least, most], chosen, choose) {
  const counts = Array.from({ length: most - least + 1 }, (_, at) => least + at);
  const options = counts.map((count) => html("option", { selected: count === chosen }, `${count}`));
  const menu = html("select", { "aria-label": label }, options);
  menu.addEventListener("change", () => choose(Number(menu.value)));
  return menu;
}

/**
 * @param {Position} position
 * @param {TableDraft} draft
 * @param {Change<TableDraft>} change
 */
function tallyMenus(position, draft, change) {
  const { share, found } = tallyOf(position, draft);
  const dealt = countMenu("Dealt to each", [1, TREASURES / found.length], share, (count) =>
    change(tallied(draft, { share: count, found })),
  );
  const finds = draft.names.map((name, seat) => {
    const menu = countMenu(`Found by ${name}`, [0, share], found[seat], (count) =>
      change(tallied(draft, { share, found: found.with(seat, count) })),
    );
    return html("label", {}, token(seat), menu);
  });
  return html("div", { class: "row tally" }, finds, html("label", {}, "of", dealt));
}

/**
 * @param {Position} position
 * @param {TableDraft} draft
 * @param {Change<TableDraft>} change
 */
export function stepControls(position, draft, change) {
  const { step, names, you, turn } = draft;
  /** @type {(label: string, chosen: number | null, choose: (seat: number) => void) => Node} */
  const seats = (label, chosen, choose) =>
    html(
      "div",
      { class: "row seats", role: "group", "aria-label": label },
      html("small", {}, label),
      names.map((name, seat) =>
        button({ "aria-pressed": String(seat === chosen) }, () => choose(seat), name),
      ),
    );
  if (step.home) return seats("You are", you, (seat) => change(seated(position, draft, seat)));
  if (step.push) return seats("To move", turn, (seat) => change({ ...draft, turn: seat }));
  if (step.count) return tallyMenus(position, draft, change);
  if (step.piece !== undefined) {
    return seats("Piece", step.piece, (piece) => change({ ...draft, step: { piece } }, "step"));
  }
  const cards = PALETTE.map(([card, [key]]) =>
    button(
      { "aria-label": `Lay a card ${describeCard(card)}` },
      () => change(laid(position, draft, card)),
      thumbnail(cardArt(card)),
      html("b", { "aria-hidden": "true" }, key.toUpperCase()),
    ),
  );
  return !step.goal && html("div", { class: "palette" }, cards);
}

/**
 * @param {Position} position
 * @param {TableDraft} draft
 * @param {Change<TableDraft>} change
 */
export function stepButtons({ loose }, draft, change) {
  /** @type {[label: string, step: Step][]} */
  const steps = [
    ["You", { home: true }],
    ["Cards", { card: [...blanks(draft), ...loose][0] }],
    ["Pieces", { piece: 0 }],
    ["Goal", { goal: true }],
    ["Turn", { push: true }],
    ["Found", { count: true }],
  ];
  const buttons = steps.map(([label, step]) => {
    const isOpen = Object.keys(step)[0] in draft.step;
    const isBarred = draft.you === null && !isOpen;
    const state = { "aria-pressed": String(isOpen), "aria-disabled": String(isBarred) };
    return button(state, () => isBarred || change({ ...draft, step }, "step"), label);
  });
  return html("div", { class: "steps", role: "group", "aria-label": "What to enter" }, buttons);
}
