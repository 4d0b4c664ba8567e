/** Takes a contest input from the clipboard, a dropped file or the form. */

import { ask, Refusal, sentence } from "./api.js";
import { byId, fill, html, onClick, say, typed } from "./dom.js";

/** @import { Input } from "./cases.js" */
/** @import { Game } from "./types.js" */

/** The server's limit on a body. A larger file is refused before it is read. */
const MOST_BYTES = 1 << 20;
/** How much of a faulty line is shown on each side of the fault. */
const CONTEXT = 24;

const dialog = typed("paste-dialog", HTMLDialogElement);
const area = typed("paste-text", HTMLTextAreaElement);
const gameMenu = typed("paste-game", HTMLSelectElement);

export function openPaste() {
  byId("paste-error").hidden = true;
  if (!dialog.open) dialog.showModal();
}

/**
 * Shows the faulty line with a pointer, and selects it in the form.
 * @param {number} line
 * @param {number} column
 */
function pointAt(line, column) {
  const lines = area.value.split("\n");
  const text = lines[line - 1] ?? "";
  const letters = [...text.replaceAll("\t", " ")];
  const before = letters.slice(Math.max(0, column - 1 - CONTEXT), column - 1).join("");
  const after = letters.slice(column, column + CONTEXT).join("");
  const fault = html("mark", {}, letters[column - 1] ?? " ");
  const gutter = `${line} | ${before}`;
  fill(byId("paste-line"), gutter, fault, after, `\n${" ".repeat([...gutter].length)}^`);

  const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  area.focus();
  area.setSelectionRange(start, start + text.length);
  area.scrollTop = ((line - 0.5) / lines.length) * area.scrollHeight - area.clientHeight / 2;
}

/** @param {unknown} error */
function showError(error) {
  openPaste();
  const { line, column = 1 } = error instanceof Refusal ? error : {};
  byId("paste-error").hidden = false;
  byId("paste-line").hidden = !line;
  say("paste-cause", (line ? `Line ${line}, column ${column}: ` : "") + sentence(error));
  if (line) pointAt(line, column);
}

/**
 * A file's text, for the form only: the server decodes the bytes itself.
 * @param {Blob} file
 */
async function decode(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const wide = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  return new TextDecoder(wide).decode(bytes);
}

/**
 * @param {Game[]} games
 * @param {() => Game} current
 * @param {(input: Input) => void} load
 */
export function setUpPaste(games, current, load) {
  /** @param {Blob} input */
  async function read(input) {
    try {
      if (input.size > MOST_BYTES) {
        throw new Error("this input is over the board's limit of 1 MiB; “kibitzer solve” has none");
      }
      area.value = await decode(input);
      const game = dialog.open ? gameMenu.value : "";
      const answer = await ask(game ? `read/${game}` : "read", input);
      dialog.close();
      load(answer);
    } catch (error) {
      showError(error);
    }
  }

  gameMenu.append(...games.map(({ id, title }) => html("option", { value: id }, title)));
  byId("paste-form").addEventListener("submit", (event) => {
    event.preventDefault();
    read(new Blob([area.value]));
  });
  onClick("paste-sample", async () => {
    try {
      const response = await fetch(`samples/${gameMenu.value || current().id}.txt`);
      area.value = await response.text();
      byId("paste-error").hidden = true;
    } catch (error) {
      showError(error);
    }
  });

  const picker = typed("paste-file", HTMLInputElement);
  onClick("paste-choose", () => picker.click());
  picker.addEventListener("change", async () => {
    if (picker.files?.[0]) await read(picker.files[0]);
    picker.value = "";
  });

  /** @param {DataTransfer | null} transfer */
  function receive(transfer) {
    const text = transfer?.getData("text/plain");
    const input = transfer?.files[0] ?? (text ? new Blob([text]) : null);
    if (input) read(input);
  }
  document.addEventListener("paste", (event) => {
    const inField = event.target instanceof Element && event.target.closest("dialog, #typed");
    if (!inField) receive(event.clipboardData);
  });
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  document.addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    document.body.classList.remove("dropping");
    receive(event.dataTransfer);
  });
}
