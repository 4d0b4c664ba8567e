/** Tells what a pasted text is: a link, a game, the games of a record, or a contest input. */

import { ask } from "./api.js";
import { played } from "./saved.js";
import { placed } from "./words.js";

/** @import { Saved } from "./types.js" */
/** @import { Input } from "./work.js" */

/** @typedef {{ link: string } | { saved: Saved } | { input: Input }} Pasted */

/**
 * @param {Blob} bytes
 * @param {string} text The same, decoded.
 * @param {{ game: string, answers: string }} form For a contest input. Both may be empty.
 * @returns {Promise<Pasted>}
 */
export async function understand(bytes, text, form) {
  // A mail program may have broken the link into lines.
  const link = text.replace(/\s/g, "").match(/^<?(?:[^#]*\/[^#]*)?(#v=[^#>]*)>?$/)?.[1];
  if (link) return { link };

  const read = await ask(form.game ? `read/${form.game}` : "read", bytes);
  const { game, cases, saved } = read;
  if (saved && cases.length === 1) return { saved: played({ game, ...cases[0] }) };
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
