/** The new-game form. Each game lists its own choices; who plays is asked here, once. */

import { ask } from "./api.js";
import { byId, choice, fill, say, typed } from "./dom.js";
import { LEVELS } from "./session.js";
import { preferences } from "./store.js";

/** @import { Session } from "./session.js" */
/** @import { Choices, Field, Game } from "./types.js" */

const MOST_PLAYERS = 4;

/**
 * @param {Game} game
 * @returns {Field[]}
 */
function allFields(game) {
  /** @param {Choices} choices */
  const contested = (choices) => !game.solitaire?.(choices);
  return [
    ...game.fields,
    {
      name: "opponent",
      label: "Opponent",
      options: [...LEVELS, ["person", "A person, or free analysis"]],
      initial: "medium",
      when: contested,
    },
    {
      name: "seat",
      label: "You move",
      options: [
        [0, "First"],
        [1, "Second"],
      ],
      initial: 0,
      when: (choices) => contested(choices) && choices.opponent !== "person",
    },
  ];
}

/**
 * The choices made last time, where they are still on offer.
 * @param {Game} game
 * @returns {Choices}
 */
function lastChoices(game) {
  const stored = preferences.get(`new.${game.id}`, /** @type {Choices} */ ({}));
  return Object.fromEntries(
    allFields(game).map(({ name, options, initial }) => [
      name,
      options.some(([value]) => value === stored[name]) ? stored[name] : initial,
    ]),
  );
}

/**
 * @param {Session} session
 * @param {Game} game
 * @param {Choices} choices
 * @param {string[]} [seated] Who plays, in place of the opponent that was chosen.
 */
export function startGame(session, game, choices = lastChoices(game), seated) {
  const asked = game.fields.filter(({ when }) => when?.(choices) ?? true);
  const setup = Object.fromEntries(asked.map(({ name }) => [name, choices[name]]));
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const solitaire = game.solitaire?.(choices) ?? false;
  const seats = Array.from({ length: MOST_PLAYERS }, (_, player) =>
    solitaire || player === choices.seat ? "person" : String(choices.opponent),
  );
  session.seed = seed;
  return session.open(async (signal) => {
    const saved = await ask("new", { game: game.id, seed, ...setup }, signal);
    return { ...saved, ply: 0, seats: seated ?? seats };
  });
}

/**
 * The game on the board may have come from a link, or changed its seats since the form was used.
 * @param {Session} session
 * @param {Game} game
 */
export function playAgain(session, game) {
  const { view, saved } = session;
  if (!view || !saved) return;
  startGame(session, game, { ...lastChoices(game), ...game.alike?.(view) }, saved.seats);
}

/**
 * @param {Game} game
 * @param {(choices: Choices) => void} start
 */
export function openNewGame(game, start) {
  const dialog = typed("new-dialog", HTMLDialogElement);
  const choices = lastChoices(game);
  const fields = allFields(game);
  const rows = fields.map(({ name, label, options }) =>
    choice(label, options, choices[name], (value) => {
      choices[name] = value;
      showRelevant();
    }),
  );
  function showRelevant() {
    fields.forEach(({ when }, index) => (rows[index].hidden = when ? !when(choices) : false));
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
