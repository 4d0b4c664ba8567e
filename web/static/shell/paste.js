/** Takes an input, a link or a record from the clipboard, a dropped file or the form. */

import { sampleText } from "../transport/index.js";
import { ask, Refusal } from "./api.js";
import { byId, fill, html, onClick, say, typed } from "./dom.js";
import { split, understand } from "./pasted.js";
import { placed } from "./words.js";

/** @import { Cases } from "./cases.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Game } from "./types.js" */

/** The engine's limit on a body. A larger file is refused before it is read. */
const MOST_BYTES = 1 << 20;
/** How much of a faulty line is shown on each side of the fault. */
const CONTEXT = 24;

const dialog = typed("paste-dialog", HTMLDialogElement);
const area = typed("paste-text", HTMLTextAreaElement);
const answerArea = typed("paste-answers", HTMLTextAreaElement);
const gameMenu = typed("paste-game", HTMLSelectElement);

/** @param {string} [input] The one on the board, to which an answer may be added. */
export function openPaste(input) {
  byId("paste-error").hidden = true;
  if (dialog.open) return;
  // The game and the answer of one input say nothing about the next.
  gameMenu.value = answerArea.value = "";
  area.value = input ?? area.value;
  dialog.showModal();
  area.select();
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
  say("paste-cause", placed({ line, column }, error));
  if (line) pointAt(line, column);
  byId("paste-error").scrollIntoView({ block: "nearest" });
}

/**
 * The engine decodes a file, so that the form holds what the command would read.
 * @param {Blob | string} input
 * @returns {Promise<string>}
 */
async function textOf(input) {
  if (new Blob([input]).size > MOST_BYTES) {
    throw new Error("this input is over the board's limit of 1 MiB; “kibitzer solve” has none");
  }
  return typeof input === "string" ? input : (await ask("text", input)).text;
}

/**
 * An empty form asks for no comparison, so an empty file must not pass for one.
 * @param {Blob | string} input
 */
async function answersOf(input) {
  const text = await textOf(input);
  if (text.trim() === "") throw new Error("your answer is empty, so it is missing for every case");
  return text;
}

/**
 * Makes a button ask for a file.
 * @param {string} id
 * @param {(file: File) => void} take
 */
function onFile(id, take) {
  onClick(id, () => {
    const picker = html("input", { type: "file" });
    picker.addEventListener("change", () => picker.files?.[0] && take(picker.files[0]));
    picker.click();
  });
}

/**
 * @param {Game[]} games
 * @param {() => Game} current
 * @param {Desk} desk
 * @param {Cases} cases
 */
export function setUpPaste(games, current, desk, cases) {
  /** @param {Blob | string} given */
  async function read(given) {
    try {
      const text = await textOf(given);
      if (!dialog.open) answerArea.value = gameMenu.value = "";
      const { input, answers } = await split(text);
      const isAnswer = !input && answers;
      // The two boxes may have been mixed up.
      if (isAnswer) takeAnswer(text, (given === area.value ? answerArea : area).value);
      else area.value = text;
      const form = { game: gameMenu.value, answers: answerArea.value, within: input && answers };
      const pasted = await understand(area.value, form);
      const name = given instanceof File && !isAnswer ? given.name : undefined;
      dialog.close();
      if ("saved" in pasted) desk.openGame(async () => ({ ...pasted, name }));
      else cases.load(pasted.input, name);
    } catch (error) {
      if (!(error instanceof Refusal && error.playable)) return showError(error);
      dialog.close();
      desk.offerPart(error);
    }
  }

  /**
   * An answer that comes by itself is to the input in the form, or else to that on the board.
   * @param {string} answers
   * @param {string} inForm
   */
  function takeAnswer(answers, inForm) {
    const open = desk.work?.input;
    const isInForm = dialog.open && inForm.trim() !== "";
    if (!isInForm && !open?.text) openPaste();
    answerArea.value = answers;
    area.value = isInForm ? inForm : (open?.text ?? "");
    if (!isInForm) gameMenu.value = open?.text ? open.game : "";
    if (!area.value) throw new Error("that is an answer, so it is below; paste its input above it");
  }

  /**
   * @param {HTMLTextAreaElement} field
   * @param {Promise<string>} text
   */
  function put(field, text) {
    byId("paste-error").hidden = true;
    text.then((value) => (field.value = value), showError);
  }

  gameMenu.append(...games.map(({ id, title }) => html("option", { value: id }, title)));
  byId("paste-form").addEventListener("submit", (event) => {
    event.preventDefault();
    read(area.value);
  });
  onClick("paste-sample", () => {
    put(area, sampleText(gameMenu.value || current().id));
    gameMenu.value = "";
  });
  onFile("paste-choose", read);
  onFile("paste-choose-answers", (file) => put(answerArea, answersOf(file)));

  /**
   * @param {DataTransfer | null} transfer
   * @param {EventTarget | null} place
   */
  function receive(transfer, place) {
    const input = transfer?.files[0] ?? transfer?.getData("text/plain");
    if (input && place === answerArea) put(answerArea, answersOf(input));
    else if (input) read(input);
  }
  area.addEventListener("paste", async ({ clipboardData }) => {
    const [before, text] = [area.value, clipboardData?.getData("text/plain") ?? ""];
    // Any fault is reported when the form is sent.
    const parts = await split(text).catch(() => null);
    if (!before.trim() || answerArea.value.trim() || !parts?.answers || parts.input) return;
    takeAnswer(text, before);
    area.select();
  });
  document.addEventListener("paste", ({ target, clipboardData }) => {
    const inField = target instanceof Element && target.closest("dialog, #typed, #tools input");
    if (!inField) receive(clipboardData, target);
  });
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  document.addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    document.body.classList.remove("dropping");
    receive(event.dataTransfer, event.target);
  });
}
