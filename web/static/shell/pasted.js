/** Tells what a pasted text is: a link, a game, the record of a match, or a contest input. */

import { ask, Refusal } from "./api.js";
import { played, request, VERSION } from "./saved.js";
import { placed } from "./words.js";

/** @import { Saved } from "./types.js" */
/** @import { Case, Input } from "./work.js" */

/** @typedef {{ link: string } | { saved: Saved } | { input: Input }} Pasted */

/**
 * @param {Blob} bytes
 * @param {string} text The same, decoded.
 * @param {{ game: string, answers: string }} form For a contest input. Both may be empty.
 * @returns {Promise<Pasted>}
 */
export async function understand(bytes, text, { game, answers }) {
  // A mail program may have broken the link into lines.
  const link = text.replace(/\s/g, "").match(/^<?(?:[^#]*\/[^#]*)?(#v=[^>]*)>?$/)?.[1];
  if (link) return { link };
  if (/^\s*\{\s*"/.test(text)) return { input: await matchRecord(text) };
  if (/^\s*v\d+\s+(standard|children)\b/.test(text)) {
    const saved = played({ game: "labyrinth", start: text.trim().replace(/\s+/g, " ") });
    await ask("view", request(saved));
    return { saved };
  }
  return { input: await contestInput(bytes, text, game, answers) };
}

/**
 * @param {Blob} bytes
 * @param {string} text
 * @param {string} chosen
 * @param {string} answers
 * @returns {Promise<Input>}
 */
async function contestInput(bytes, text, chosen, answers) {
  const { game, cases, warnings = [] } = await ask(chosen ? `read/${chosen}` : "read", bytes);
  const checked = answers.trim() ? await ask("check", { game, input: text, answers }) : null;
  return {
    game,
    noun: "Case",
    cases,
    warnings: warnings.map((/** @type {any} */ each) => placed(each, each.text)),
    wrong: checked?.wrong ?? null,
  };
}

/**
 * One game a line, as `labyrinth match --record` writes them.
 * @param {string} text
 * @returns {Promise<Input>}
 */
async function matchRecord(text) {
  const games = text
    .split("\n")
    .flatMap((line, at) => (line.trim() ? [recorded(line, at + 1)] : []));
  const [{ game, start, moves }] = games;
  await ask("view", { version: VERSION, game, start, moves });
  return { game, noun: "Game", cases: games.map(summary), warnings: [], wrong: null };
}

/**
 * @param {string} text
 * @param {number} line
 */
function recorded(text, line) {
  let game;
  try {
    game = JSON.parse(text);
  } catch {
    throw new Refusal(400, { error: "this line of the record is damaged, or was cut short", line });
  }
  if (game?.version === VERSION && typeof game.start === "string" && Array.isArray(game.moves))
    return game;
  throw new Refusal(400, { error: `this line is not a game of format version ${VERSION}`, line });
}

/**
 * @param {any} game
 * @returns {Case}
 */
function summary({ start, moves, bots, winner }) {
  const names = Array.isArray(bots) ? bots : [];
  return {
    start,
    moves,
    answer: winner in names ? `${names[winner]} wins` : "No winner is recorded",
    reason: names.map((name, seat) => `Seat ${seat + 1}: ${name}.`).join(" "),
  };
}
