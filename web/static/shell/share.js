/** Copies the game as a link, or the position as text for the command line. */

import { byId, fill, html, say, typed } from "./dom.js";

/** @import { View } from "./types.js" */

/** @param {HTMLInputElement | HTMLTextAreaElement} field */
async function copy(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    say("share-done", "Copied.");
  } catch {
    say("share-done", "Selected. Copy it with the keyboard.");
  }
}

/** @param {View} view */
export function openShare({ export: { text, command } }) {
  const dialog = typed("share-dialog", HTMLDialogElement);
  const fields = [typed("share-link", HTMLInputElement), typed("share-text", HTMLTextAreaElement)];
  [fields[0].value, fields[1].value] = [location.href, text];
  if (command) fill(byId("share-use"), "This position, as input for ", html("code", {}, command));
  else fill(byId("share-use"), "This position, as a command:");
  say("share-done", "");
  for (const trigger of dialog.querySelectorAll("button")) {
    const field = fields.find(({ id }) => id === trigger.dataset.copy);
    if (field) trigger.onclick = () => copy(field);
  }
  dialog.showModal();
}
