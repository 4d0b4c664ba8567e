/** Tells what a pasted text is: one game, the games of a record, or a contest input. */

import { ask } from "./api.js";
import { played } from "./saved.js";
import { placed, sentence } from "./words.js";

/** @import { Saved } from "./types.js" */
/** @import { Input } from "./work.js" */

/** @typedef {{ saved: Saved, warnings: string[] } | { input: Input }} Pasted */

/**
 * The one game of an answer from the `read` route.
 * @param {{ game: string, cases: Saved[], warnings: { text: string }[] }} read
 */
export const loneOf = ({ game, cases, warnings }) => ({
  saved: played({ ...cases[0], game }),
  warnings: warnings.map(({ text }) => sentence(text)),
});

/**
 * @param {Blob} bytes
 * @param {string} text The same, decoded.
 * @param {{ game: string, answers: string }} form For a contest input. Both may be empty.
 * @returns {Promise<Pasted>}
 */
export async function understand(bytes, text, form) {
  const read = await ask(form.game ? `read/${form.game}` : "read", bytes);
  const { game, cases, saved } = read;
  if (saved && cases.length === 1 && !cases[0].bots) return loneOf(read);
  const compared = !saved && form.answers.trim() !== "";
  const checked = compared
    ? await ask("check", { game, input: text, answers: form.answers })
    : null;
  /** @type {{ line: number, column: number, text: string, source?: string }[]} */
  const doubts = (checked ?? read).warnings;
  const warnings = doubts.map(
    (doubt) => (doubt.source === "answers" ? "In your answer. " : "") + placed(doubt, doubt.text),
  );
  /** @type {NonNullable<Input["wrong"]> | undefined} */
  const differences = checked?.wrong;
  const wrong = differences?.filter((each) => each.case <= cases.length) ?? null;
  const surplus = (differences?.length ?? 0) - (wrong?.length ?? 0);
  return { input: { game, noun: saved ? "Game" : "Case", cases, warnings, wrong, surplus } };
}
