/** Joins the shell to the games. A fourth game is a new folder and one entry in GAMES. */

import "./shell/browser.js";

import { jenga } from "./jenga/game.js";
import { labyrinth } from "./labyrinth/game.js";
import { nextHint, playBest, playPlan } from "./shell/adviser.js";
import { onOverdue } from "./shell/api.js";
import { Cases } from "./shell/cases.js";
import { ignoreSecondClicks } from "./shell/clicks.js";
import { bindCommands, openHelp } from "./shell/commands.js";
import { Desk } from "./shell/desk.js";
import { button, byId, fill, onClick, typed } from "./shell/dom.js";
import { Editing } from "./shell/editing.js";
import { follow, setUpFold } from "./shell/fold.js";
import { addIcons } from "./shell/icons.js";
import { deal, lastChoices, openNewGame } from "./shell/new-game.js";
import { setUpNotices } from "./shell/notices.js";
import { openPaste, setUpPaste } from "./shell/paste.js";
import { openRecent } from "./shell/recent.js";
import { drawRecord } from "./shell/record.js";
import { Review } from "./shell/review.js";
import { Session } from "./shell/session.js";
import { openShare } from "./shell/share.js";
import { drawStatus, resultOf } from "./shell/status.js";
import { Table } from "./shell/table.js";
import { setUpTestSet } from "./shell/test-set.js";
import { setUpTheme, toggleTheme } from "./shell/theme.js";
import { wythoff } from "./wythoff/game.js";

/** @import { Command } from "./shell/commands.js" */
/** @import { Choices, Game } from "./shell/types.js" */

const GAMES = [labyrinth, wythoff, jenga];

const currentGame = () => GAMES.find(({ id }) => id === desk.work?.game) ?? GAMES[0];

/** @type {Session} */
const session = new Session(GAMES, {
  async position(scene, stepped) {
    const last = scene?.view.history.at(-1)?.label;
    if (scene) desk.record({ saved: scene.saved, result: resultOf(scene.view), last });
    if (!scene) table.clear(currentGame());
    const shown = scene !== null && !editing.resume();
    await review.follow(shown && table.show(currentGame(), scene, stepped));
  },
  advice: (scene) => table.board?.advise?.(scene),
  options: (scene) => table.board?.update(scene),
  status() {
    drawStatus(session, editing, Boolean(desk.work?.input));
    drawRecord(session, review.mistakes);
    review.draw();
    editing.draw();
    cases.draw();
    follow(`${document.body.dataset.job} ${desk.work?.id}`);
  },
});
const desk = new Desk(session);
const table = new Table(session);
const editing = new Editing(session, desk, table, () => resume(null, true));
const review = new Review(session, desk, table);
const cases = new Cases(desk, () => startGame(currentGame()));

/**
 * @param {Game} game
 * @param {Choices} choices
 * @param {{ seats?: string[], here?: boolean }} options
 */
function startGame(game, choices = dealtChoices(game), { seats, here } = {}) {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  session.seed = seed;
  desk.open((signal) => deal(game, choices, { seed, seats }, signal), { here });
}

/**
 * A table is entered only when that is asked for.
 * @param {Game} game
 */
const dealtChoices = (game) =>
  lastChoices(game, game.entered?.(lastChoices(game)) ? {} : undefined);

/** The game may have come from a link, or changed its seats since the form was used. */
function playAgain() {
  const { game, view, saved, advice } = session;
  if (!game || !view || !saved) return;
  const choices = desk.work?.choices ?? { ...lastChoices(game), ...game.alike?.(view, advice) };
  startGame(game, choices, { seats: saved.seats });
}

/**
 * Returns to the latest work, or starts a game if there is none.
 * @param {Game | null} game Null for any.
 */
function resume(game, here = false) {
  const work = desk.latest(game?.id);
  if (work) desk.open(work, { here });
  else startGame(game ?? GAMES[0], undefined, { here });
}

function readAddress() {
  const named = GAMES.find(({ id }) => location.hash === `#${id}`);
  if (desk.returnToEntry()) return;
  if (named) startGame(named, undefined, { here: true });
  else if (location.hash.length > 1) desk.openLink(location.hash);
  else resume(null, true);
}

/** @param {(ply: number) => number} choose */
const step = (choose) => ({ run: () => session.go(choose), editing: () => editing.go(choose) });
/** @param {() => void} run */
const always = (run) => ({ run, editing: run });
const [undo, redo] = [step((at) => at - 1), step((at) => at + 1)];
const toggleMarks = () => session.reviewing || session.show({ marks: !session.marks });
const hint = () => (session.reviewing ? review.swap() : nextHint(session));
const paste = () => openPaste(desk.work?.input?.text);
const newGame = (game = currentGame()) => openNewGame(game, (choices) => startGame(game, choices));

/** @type {Command[]} */
const COMMANDS = [
  {
    key: "ArrowLeft",
    button: "back",
    help: "Undo",
    ...undo,
    run: () => table.board?.takeBack?.() || undo.run(),
  },
  { key: "ArrowRight", button: "next", help: "Redo", ...redo },
  { key: "Home", button: "first", help: "Go to the start", ...step(() => 0) },
  { key: "End", button: "last", help: "Go to the end", ...step(() => Infinity) },
  { key: " ", button: "best", help: "Play the best move", run: () => playBest(session) },
  { key: "h", button: "hint", help: "Hint, or in a review the better move", run: hint },
  { key: "p", button: "plan", help: "Play out a puzzle's plan", run: () => playPlan(session) },
  { key: "m", help: "Marks on or off", run: toggleMarks },
  { key: "a", button: "review-open", help: "Review the game", run: () => review.toggle() },
  { key: ",", button: "review-back", help: "Previous mistake", run: () => review.step(-1) },
  { key: ".", button: "review-next", help: "Next mistake", run: () => review.step(1) },
  { key: "/", help: "Type a move", run: () => byId("typed-move").focus() },
  { key: "[", help: "Previous case", ...always(() => cases.step(-1)) },
  { key: "]", help: "Next case", ...always(() => cases.step(1)) },
  { key: "n", button: "new", help: "New game", ...always(newGame) },
  { key: "o", button: "recent", help: "Recent games", ...always(() => openRecent(GAMES, desk)) },
  { key: "i", button: "paste", help: "Open an input or a link", ...always(paste) },
  { key: "e", button: "edit", help: "Edit the position", run: () => editing.start() },
  { key: "c", button: "share", help: "Copy", run: () => openShare(session) },
  { key: "t", button: "theme", help: "Light or dark", ...always(toggleTheme) },
  {
    key: "?",
    button: "help",
    help: "This help",
    ...always(() => openHelp(currentGame(), COMMANDS)),
  },
];

addIcons();
setUpTheme();
ignoreSecondClicks();
bindCommands(COMMANDS, table);
setUpTestSet(GAMES, currentGame);
setUpPaste(GAMES, currentGame, desk, cases);
setUpFold();
setUpNotices();
fill(
  byId("games"),
  GAMES.map((game) => button({ value: game.id }, () => resume(game), game.title)),
);

onOverdue((waiting) => (byId("overdue").hidden = !waiting));
onClick("again", playAgain);
onClick("edit-undo", undo.editing);
onClick("edit-redo", redo.editing);
onClick("remedy", () => session.failure?.remedy?.run());
onClick("dismiss", () => session.dismissFailure());
byId("marks").addEventListener("change", toggleMarks);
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

// Not `hashchange`: two games may have the same address.
addEventListener("popstate", readAddress);
readAddress();
