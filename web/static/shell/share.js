/** Copies the game as a link, or the position as text for the command line. */

import { ask } from "./api.js";
import { byId, fill, html, say, typed } from "./dom.js";
import { toFragment } from "./link.js";
import { isReal, request } from "./saved.js";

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
    const { adviser } = view.export;
    const secrets = isReal(saved) ? "the named goals" : "the deal";
    fill(
      byId("share-about"),
      shared && `It holds ${secrets} too, so it keeps no secret from whoever has it. `,
      adviser && [html("code", {}, adviser), " reads it, and gives this page’s move."],
    );
    fillShare(new URL(toFragment(saved), location.href).href, shown, saved.ply > 0);
  } catch (error) {
    session.fail(error);
  }
}

/**
 * @param {string} link
 * @param {View} view
 * @param {boolean} hasPast
 */
function fillShare(link, { export: { text, adviser, command } }, hasPast) {
  const dialog = typed("share-dialog", HTMLDialogElement);
  const fields = [typed("share-link", HTMLInputElement), typed("share-text", HTMLTextAreaElement)];
  [fields[0].value, fields[1].value] = [link, text];
  fill(
    byId("share-use"),
    command
      ? ["This position, as input for ", html("code", {}, adviser ?? command)]
      : "This position, as a command:",
    adviser && hasPast && ". It lacks the turns so far, so its advice may differ from the link’s.",
  );
  say("share-done", "");
  for (const trigger of dialog.querySelectorAll("button")) {
    const field = fields.find(({ id }) => id === trigger.dataset.copy);
    if (field) trigger.onclick = () => copy(field);
  }
  dialog.showModal();
}
