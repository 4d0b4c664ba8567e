/** Tells what a pasted text is: one game, the games of a record, or a contest input. */

import { ask } from "./api.js";
import { played } from "./saved.js";
import { placed, sentence } from "./words.js";

/** @import { Saved } from "./types.js" */
/** @import { Input } from "./work.js" */

/** @typedef {{ saved: Saved, warnings: string[], name?: string }} Lone */
/** @typedef {Lone | { input: Input }} Pasted */

/**
 * The one game of an answer from the `read` route.
 * @param {{ game: string, cases: Saved[], warnings: { text: string }[] }} read
 */
export const loneOf = ({ game, cases, warnings }) => ({
  saved: played({ ...cases[0], game }),
  warnings: warnings.map(({ text }) => sentence(text)),
});

/**
 * @param {string} text
 * @returns {Promise<{ input: string, answers: string, game: string | null }>}
 */
export const split = (text) => ask("split", new Blob([text]));

/**
 * @param {string} text
 * @param {{ game: string, answers: string, within: string }} form For a contest input: its game, the
 *   answers that were given apart, and those in the text. Each may be empty.
 * @returns {Promise<Pasted>}
 */
export async function understand(text, form) {
  const read = await ask(form.game ? `read/${form.game}` : "read", new Blob([text]));
  const { game, cases, saved } = read;
  if (saved && cases.length === 1 && !cases[0].bots) return loneOf(read);
  const answers = form.answers.trim() ? form.answers : form.within;
  const answered = saved || !answers ? game : ((await split(answers)).game ?? game);
  if (answered !== game) {
    throw new Error(`the answer is to the ${answered} problem, but the input is for ${game}`);
  }
  const checked = !saved && answers ? await ask("check", { game, input: text, answers }) : null;
  /** @type {{ line: number, column: number, text: string, source?: string }[]} */
  const doubts = (checked ?? read).warnings;
  const warnings = doubts.map(
    (doubt) => (doubt.source === "answers" ? "In your answer. " : "") + placed(doubt, doubt.text),
  );
  if (checked && form.within && form.within !== answers) {
    warnings.push("The answers beside the input are skipped, since you gave your own apart.");
  }
  /** @type {NonNullable<Input["wrong"]> | undefined} */
  const differences = checked?.wrong;
  const wrong = differences?.filter((each) => each.case <= cases.length) ?? null;
  const surplus = (differences?.length ?? 0) - (wrong?.length ?? 0);
  const input = { game, cases, warnings, wrong, surplus };
  return { input: saved ? { ...input, noun: "Game" } : { ...input, noun: "Case", text } };
}
