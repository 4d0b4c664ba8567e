/** Binds each command to its key and its button, and lists them in the help. */

import { byId, fill, html, onClick, say, typed } from "./dom.js";
import { steer } from "./targets.js";

/** @import { Game } from "./types.js" */

/**
 * @typedef {object} Command
 * @property {string} key As `KeyboardEvent.key` has it, a letter in lower case.
 * @property {string} help
 * @property {() => void} run
 * @property {string} [button] The id of a button that does the same.
 * @property {boolean} [always] Whether it also works while a position is edited.
 */

/** @type {Record<string, string>} */
const KEY_NAMES = { ArrowLeft: "←", ArrowRight: "→", " ": "Space" };

/** @type {[string, string][]} */
const CURSOR_KEYS = [
  ["↑ ↓", "Put the cursor on the board; the arrows then move it"],
  ["Enter", "Pick what is under the cursor"],
  ["Esc", "Take back half a move, or leave the board"],
];

/**
 * Whether the focused control has its own use for the key.
 * @param {KeyboardEvent} event
 */
function belongsToControl({ target, key }) {
  if (!(target instanceof Element)) return false;
  if (target.matches("input:not([type=checkbox]), select, textarea")) return key !== "Escape";
  return (key === " " || key === "Enter") && target.matches("button, input");
}

/**
 * @param {Command[]} commands
 * @param {{ editing: () => boolean, boardKey: (key: string) => boolean }} page
 */
export function bindCommands(commands, { editing, boardKey }) {
  const stage = byId("stage");
  /** @param {Command} command */
  const attempt = ({ run, always }) => (always || !editing()) && run();
  for (const command of commands) {
    if (command.button) onClick(command.button, () => attempt(command));
  }
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector("dialog[open]") || belongsToControl(event)) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const command = commands.find((each) => each.key === key);
    if (steer(stage, key) || boardKey(key)) event.preventDefault();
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
  document.addEventListener("click", (event) => {
    if (!(event.target instanceof Element)) return;
    if (event.target.closest("[data-close]")) event.target.closest("dialog")?.close();
    if (event.detail > 0 && event.target.closest(".switch")) {
      queueMicrotask(() => stage.focus({ preventScroll: true }));
    }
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
    byId("help-keys"),
    [...CURSOR_KEYS, ...game.keys, ...shared].map(([keys, action]) =>
      html("div", {}, html("dt", {}, html("kbd", {}, keys)), html("dd", {}, action)),
    ),
  );
  typed("help-dialog", HTMLDialogElement).showModal();
}
