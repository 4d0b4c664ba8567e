/** Asks before a step that cannot be taken back. */

import { say, typed } from "./dom.js";

/**
 * @param {string} question
 * @param {string} yes
 * @param {string} no
 * @returns {Promise<boolean>}
 */
export function confirmed(question, yes, no) {
  const dialog = typed("question", HTMLDialogElement);
  say("question-text", question);
  say("question-yes", yes);
  say("question-no", no);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((answer) => (dialog.onclose = () => answer(dialog.returnValue === "yes")));
}
