/** Joins the shell to the games. A fourth game is a new folder and one entry in GAMES. */

import { jenga } from "./jenga/game.js";
import { labyrinth } from "./labyrinth/game.js";
import { ask } from "./shell/api.js";
import { Cases } from "./shell/cases.js";
import { bindCommands, openHelp } from "./shell/commands.js";
import { button, byId, fill, onClick, typed } from "./shell/dom.js";
import { addIcons } from "./shell/icons.js";
import { fromFragment, toFragment } from "./shell/link.js";
import { openNewGame, playAgain, startGame } from "./shell/new-game.js";
import { openPaste, setUpPaste } from "./shell/paste.js";
import { drawRecord } from "./shell/record.js";
import { Session } from "./shell/session.js";
import { openShare } from "./shell/share.js";
import { drawStatus } from "./shell/status.js";
import { thisTab } from "./shell/store.js";
import { Table } from "./shell/table.js";
import { setUpTheme, toggleTheme } from "./shell/theme.js";
import { wythoff } from "./wythoff/game.js";

/** @import { Command } from "./shell/commands.js" */
/** @import { Game, Saved } from "./shell/types.js" */

const GAMES = [labyrinth, wythoff, jenga];

/** @param {string | undefined} id */
const gameNamed = (id) => GAMES.find((game) => game.id === id) ?? GAMES[0];
const currentGame = () => gameNamed(session.saved?.game);

/** @type {Session} */
const session = new Session({
  position(scene, stepped) {
    if (session.saved) writeAddress(session.saved);
    return table.show(currentGame(), scene, stepped);
  },
  advice: (scene) => table.board?.advise?.(scene),
  options: (scene) => table.board?.update(scene),
  status() {
    drawStatus(session, table.game, table.draft !== null);
    drawRecord(session);
    cases.draw();
  },
});
const table = new Table(session);
const cases = new Cases(session);

/**
 * Another game gets its own entry in the browser's history, so that Back returns to this one.
 * @param {Saved} saved
 */
function writeAddress(saved) {
  const fragment = toFragment(saved);
  const opening = `${saved.game} ${saved.start}`;
  const another = history.state !== null && history.state !== opening;
  thisTab.set(`game.${saved.game}`, saved);
  try {
    history[another ? "pushState" : "replaceState"](opening, "", fragment);
  } catch {
    // Safari refuses a burst of changes. The next move writes the whole game again.
  }
}

/** A link that cannot be opened stays in the address bar, to be mended or passed on. */
function readAddress() {
  const named = GAMES.find(({ id }) => location.hash === `#${id}`);
  if (named || location.hash.length <= 1) startGame(session, named ?? GAMES[0]);
  else session.open(async () => fromFragment(location.hash));
}

/** @param {Game} game */
function switchTo(game) {
  const saved = thisTab.get(`game.${game.id}`, /** @type {Saved | null} */ (null));
  if (saved) session.open(saved);
  else startGame(session, game);
}

function startEditing() {
  if (!session.view) return;
  table.edit(session.view);
  session.halt();
}

function finishEditing() {
  const request = { game: currentGame().id, position: table.draft?.() };
  ask("edit", request).then(
    (saved) => session.open({ ...saved, ply: 0, seats: [] }, { marks: true }),
    (error) => session.fail(error),
  );
}

function newGame() {
  const game = currentGame();
  openNewGame(game, (choices) => startGame(session, game, choices));
}

/** @type {Command[]} */
const COMMANDS = [
  { key: "ArrowLeft", button: "back", help: "Undo", run: () => session.go((ply) => ply - 1) },
  { key: "ArrowRight", button: "next", help: "Redo", run: () => session.go((ply) => ply + 1) },
  { key: "Home", button: "first", help: "Go to the start", run: () => session.go(() => 0) },
  { key: "End", button: "last", help: "Go to the end", run: () => session.go(() => Infinity) },
  { key: " ", button: "best", help: "Play the best move", run: () => session.playBest() },
  { key: "h", button: "hint", help: "Hint, in two steps", run: () => session.nextHint() },
  { key: "p", button: "plan", help: "Play out a puzzle's plan", run: () => session.playPlan() },
  { key: "m", help: "Marks on or off", run: () => session.toggleMarks() },
  { key: "/", help: "Type a move", run: () => byId("typed-move").focus() },
  { key: "[", help: "Previous case", run: () => cases.step(-1) },
  { key: "]", help: "Next case", run: () => cases.step(1) },
  { key: "n", button: "new", help: "New game", run: newGame, always: true },
  { key: "i", button: "paste", help: "Open a contest input", run: openPaste, always: true },
  { key: "e", button: "edit", help: "Edit the position", run: startEditing },
  { key: "c", button: "share", help: "Copy", run: () => session.view && openShare(session.view) },
  { key: "t", button: "theme", help: "Light or dark", run: toggleTheme, always: true },
  {
    key: "?",
    button: "help",
    help: "This help",
    run: () => openHelp(currentGame(), COMMANDS),
    always: true,
  },
];

addIcons();
setUpTheme();
setUpPaste(GAMES, currentGame, (input) => cases.load(input));
bindCommands(COMMANDS, {
  editing: () => table.draft !== null,
  boardKey: (key) => table.board?.key(key) ?? false,
});
fill(
  byId("games"),
  GAMES.map((game) => button({ value: game.id }, () => switchTo(game), game.title)),
);

onClick("again", () => playAgain(session, currentGame()));
onClick("review", () => session.go(() => 0));
onClick("edit-done", finishEditing);
onClick("edit-cancel", () => session.saved && session.open(session.saved));
onClick("retry", () => session.failure?.retry?.());
onClick("dismiss", () => session.dismissFailure());
byId("marks").addEventListener("change", () => session.toggleMarks());
byId("typed").addEventListener("submit", async (event) => {
  event.preventDefault();
  const field = typed("typed-move", HTMLInputElement);
  const move = field.value.trim();
  if (!move) return;
  if (!session.active) {
    const over = session.view?.turn === null;
    session.fail(new Error(over ? "the game is over" : "this turn is an engine's"));
  } else if (await session.play(move)) field.value = "";
});

addEventListener("hashchange", readAddress);
readAddress();
