/** Binds each command to its key and its button, and lists them in the help. */

import { byId, fill, html, onClick, say, typed } from "./dom.js";
import { steer } from "./targets.js";

/** @import { Table } from "./table.js" */
/** @import { Game } from "./types.js" */

/**
 * @typedef {object} Command
 * @property {string} key As `KeyboardEvent.key` has it, a letter in lower case.
 * @property {string} help
 * @property {() => void} run
 * @property {string} [button] The id of a button that does the same.
 * @property {() => void} [editing] What it does while a position is edited. By default, nothing.
 */

/** @type {Record<string, string>} */
const KEY_NAMES = { ArrowLeft: "←", ArrowRight: "→", " ": "Space" };

/** @type {[string, string][]} */
const CURSOR_KEYS = [
  ["↑ ↓", "Put the cursor on the board; the arrows then move it"],
  ["Enter", "Pick what is under the cursor"],
  ["Esc", "Take back half a move, or leave the board"],
  ["Ctrl Z", "Undo, in an editor too; with Shift, redo"],
];

/**
 * Whether the focused control has its own use for the key.
 * @param {KeyboardEvent} event
 */
function belongsToControl({ target, key }) {
  if (!(target instanceof Element)) return false;
  if (target.matches("[type=radio]") && key.startsWith("Arrow")) return true;
  if (target.matches("select")) return key === " " || (key.length > 1 && key !== "Escape");
  if (target.matches("input:not([type=checkbox], [type=radio]), textarea")) return key !== "Escape";
  return (key === " " || key === "Enter") && target.matches("button, input");
}

/**
 * The usual chords for undo and redo stand for the arrows.
 * @param {KeyboardEvent} event
 */
function chordKey({ key, shiftKey }) {
  return { z: shiftKey ? "ArrowRight" : "ArrowLeft", y: "ArrowRight" }[key.toLowerCase()] ?? "";
}

/**
 * @param {Command[]} commands
 * @param {Table} table
 */
export function bindCommands(commands, table) {
  const stage = byId("stage");
  /** @param {Command} command */
  const attempt = ({ run, editing }) => (table.sheet ? editing : run)?.();
  for (const command of commands) {
    if (command.button) onClick(command.button, () => attempt(command));
  }
  document.addEventListener("keydown", (event) => {
    if (event.altKey || document.querySelector("dialog[open]")) return;
    const chord = event.ctrlKey || event.metaKey;
    // An editor's own boxes are undone with its draft.
    if (belongsToControl(event) && !(chord && table.sheet)) return;
    const key = chord
      ? chordKey(event)
      : event.key.length === 1
        ? event.key.toLowerCase()
        : event.key;
    const command = commands.find((each) => each.key === key);
    const used = !chord && (table.sheet?.key?.(key) || steer(stage, key) || table.board?.key(key));
    if (used) event.preventDefault();
    else if (key === "Escape") stage.focus({ preventScroll: true });
    else if (command) {
      event.preventDefault();
      attempt(command);
    }
  });
  // After a click, Space should still play the best move and not press that button again.
  document.addEventListener("mousedown", (event) => {
    const control = event.target instanceof Element && event.target.closest("button, .switch");
    if (!control || control.closest("dialog")) return;
    event.preventDefault();
    stage.focus({ preventScroll: true });
  });
  // A switch or a menu that was set by pointer gives the keys back too.
  let byPointer = false;
  document.addEventListener("pointerdown", () => (byPointer = true));
  document.addEventListener("keydown", () => (byPointer = false));
  document.addEventListener("change", ({ target }) => {
    if (byPointer && target instanceof Element && target.matches("main :is(select, .switch *)")) {
      stage.focus({ preventScroll: true });
    }
  });
  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element)) return;
    if (target.closest("[data-close]")) target.closest("dialog")?.close();
    if (target.closest("#menu:popover-open button")) byId("menu").hidePopover();
  });
}

/**
 * @param {Game} game
 * @param {Command[]} commands
 */
export function openHelp(game, commands) {
  const shared = commands.map(({ key, help }) => [
    KEY_NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key),
    help,
  ]);
  say("help-title", `How to play ${game.title}`);
  fill(
    byId("help-rules"),
    game.rules.map((rule) => html("p", {}, rule)),
  );
  fill(
    byId("help-terms"),
    game.terms.map(([term, meaning]) =>
      html("div", {}, html("dt", {}, term), html("dd", {}, meaning)),
    ),
  );
  fill(
    byId("help-keys"),
    [...CURSOR_KEYS, ...game.keys, ...shared].map(([keys, action]) =>
      html("div", {}, html("dt", {}, html("kbd", {}, keys)), html("dd", {}, action)),
    ),
  );
  typed("help-dialog", HTMLDialogElement).showModal();
}
