/** The new-game form. Each game lists its own choices; who plays is asked here, once. */

import { ask } from "./api.js";
import { byId, choice, fill, html, say, typed } from "./dom.js";
import { LEVELS, played, RIVAL } from "./saved.js";
import { preferences } from "./store.js";
import { loneGame } from "./work.js";

/** @import { Choices, Field, Game } from "./types.js" */

const MOST_PLAYERS = 4;

/**
 * @param {Game} game
 * @returns {Field[]}
 */
function allFields(game) {
  /** @param {Choices} choices */
  const contested = (choices) => !game.solitaire?.(choices) && !game.entered?.(choices);
  /** @param {Choices} choices */
  const real = (choices) => game.real?.(choices) ?? false;
  return [
    ...game.fields,
    {
      name: "opponent",
      label: "Opponent",
      options: [...LEVELS, ["person", "A person, or free analysis"]],
      initial: "medium",
      when: (choices) => contested(choices) && !real(choices),
    },
    {
      name: "seat",
      label: "You move",
      options: [
        [0, "First"],
        [1, "Second"],
      ],
      initial: 0,
      when: (choices) => contested(choices) && (real(choices) || choices.opponent !== "person"),
    },
  ];
}

/**
 * The choices made last time, where they are still on offer.
 * @param {Game} game
 * @param {Choices} stored
 * @returns {Choices}
 */
export function lastChoices(game, stored = preferences.get(`new.${game.id}`, {})) {
  return Object.fromEntries(
    allFields(game).map((field) => [
      field.name,
      offers(field, stored[field.name]) ? stored[field.name] : field.initial,
    ]),
  );
}

/**
 * @param {Field} field
 * @param {string | number} value
 */
const offers = ({ options, range }, value) =>
  options.some(([each]) => each === value) ||
  (range && typeof value === "number" && value >= range[0] && value <= range[1]);

/**
 * @param {Game} game
 * @param {Choices} choices
 * @param {{ seed: number, seats?: string[] }} table `seats` replace the opponent that was chosen.
 * @param {AbortSignal} signal
 */
export async function deal(game, choices, { seed, seats }, signal) {
  const asked = game.fields.filter(({ when }) => when?.(choices) ?? true);
  const setup = Object.fromEntries(asked.map(({ name }) => [name, choices[name]]));
  const solitaire = game.solitaire?.(choices) ?? false;
  const opponent = game.real?.(choices) ? RIVAL : String(choices.opponent);
  const chosen = Array.from({ length: MOST_PLAYERS }, (_, player) =>
    solitaire || player === choices.seat ? "person" : opponent,
  );
  const dealt = played(await ask("new", { game: game.id, seed, ...setup }, signal));
  return loneGame({ ...dealt, seats: seats ?? chosen }, { choices });
}

/**
 * @param {Field} field
 * @param {string | number} chosen
 * @param {(value: string | number) => void} choose
 */
function fieldRow({ label, options, range }, chosen, choose) {
  if (!range) return choice(label, options, chosen, choose);
  const [min, max] = range;
  const name = `${label}, from ${min} to ${max}`;
  const box = html("input", {
    type: "number",
    min,
    max,
    value: chosen,
    required: true,
    "aria-label": name,
    title: name,
  });
  const row = choice(label, options, chosen, (value) => {
    box.value = String(value);
    choose(value);
  });
  const radios = row.querySelectorAll("input");
  box.addEventListener("input", () => {
    options.forEach(([value], at) => (radios[at].checked = value === box.valueAsNumber));
    choose(box.valueAsNumber);
  });
  row.append(box);
  return row;
}

/**
 * @param {Game} game
 * @param {(choices: Choices) => void} start
 */
export function openNewGame(game, start) {
  const dialog = typed("new-dialog", HTMLDialogElement);
  const choices = lastChoices(game);
  const fields = allFields(game);
  const rows = fields.map((field) =>
    fieldRow(field, choices[field.name], (value) => {
      choices[field.name] = value;
      showRelevant();
    }),
  );
  function showRelevant() {
    fields.forEach(({ when }, index) => {
      // A box that is out of sight must not hold up the form.
      rows[index].hidden = rows[index].disabled = when ? !when(choices) : false;
    });
  }
  showRelevant();
  say("new-title", `New game of ${game.title}`);
  fill(byId("new-fields"), rows);
  byId("new-form").onsubmit = (event) => {
    event.preventDefault();
    dialog.close();
    preferences.set(`new.${game.id}`, choices);
    start(choices);
  };
  dialog.showModal();
  // The browser would ring the first option, which then looks chosen as well.
  [...dialog.querySelectorAll("input")].find(({ checked }) => checked)?.focus();
}
