/** Copies the game as a link, or the position as text for the command line. */

import { ask } from "./api.js";
import { byId, fill, html, say, typed } from "./dom.js";
import { toFragment } from "./link.js";
import { request } from "./saved.js";

/** @import { Session } from "./session.js" */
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

/**
 * The text is asked for afresh where the view holds other goals than the screen may show.
 * @param {Session} session
 */
export async function openShare(session) {
  const { saved, view, shared, openSeats } = session;
  if (!saved || !view) return;
  try {
    const shown = shared || saved.review ? await ask("view", request(saved, openSeats)) : view;
    say(
      "share-secrets",
      shared ? "It holds the deal too, so it is no secret from whoever has it." : "",
    );
    fillShare(new URL(toFragment(saved), location.href).href, shown);
  } catch (error) {
    session.fail(error);
  }
}

/**
 * @param {string} link
 * @param {View} view
 */
function fillShare(link, { export: { text, command } }) {
  const dialog = typed("share-dialog", HTMLDialogElement);
  const fields = [typed("share-link", HTMLInputElement), typed("share-text", HTMLTextAreaElement)];
  [fields[0].value, fields[1].value] = [link, text];
  if (command) fill(byId("share-use"), "This position, as input for ", html("code", {}, command));
  else fill(byId("share-use"), "This position, as a command:");
  say("share-done", "");
  for (const trigger of dialog.querySelectorAll("button")) {
    const field = fields.find(({ id }) => id === trigger.dataset.copy);
    if (field) trigger.onclick = () => copy(field);
  }
  dialog.showModal();
}
