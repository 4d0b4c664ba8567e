/** Whose turn it is, what the analysis says, and what went wrong. */

import { hintText } from "./adviser.js";
import { byId, classes, enable, fill, html, say, typed } from "./dom.js";
import { inlineMark } from "./marks.js";
import { token } from "./record.js";
import { isEngine, isReal, ownSeat } from "./saved.js";
import { prose } from "./words.js";

/** @import { Editing } from "./editing.js" */
/** @import { Session } from "./session.js" */
/** @import { Game, Saved, View } from "./types.js" */

/**
 * @param {Session} session
 * @param {View} view
 * @param {Saved} saved
 */
function headline({ state, active, stalled }, { outcome, players, turn }, saved) {
  const you = ownSeat(saved);
  if (turn === null) {
    const winner = outcome?.winner ?? null;
    if (winner === null) return "Game over";
    if (players.length === 1) return "Solved";
    return winner === you ? "You win" : `${players[winner].name} wins`;
  }
  if (stalled && !active) return `Waiting for ${players[turn].name}’s engine`;
  if (state === "replay") return "Playing the plan";
  if (state === "engine") return `${players[turn].name} is thinking`;
  return turn === you ? "Your move" : `${players[turn].name} to move`;
}

/**
 * How a game ends, in a word or two.
 * @param {View} view
 */
export function resultOf({ ending, players }) {
  const winner = players[ending?.winner ?? -1];
  return winner && (players.length === 1 ? "solved" : `${winner.name} won`);
}

/**
 * An engine moves only at the end of the list. Elsewhere the board would seem to be stuck.
 * @param {Saved} saved
 */
function enginePrompt({ ply, moves, seats }) {
  if (ply === moves.length) return "";
  if (!seats.includes("person")) return "The engines play on from the end of the list.";
  return `The engine has played this turn. ${ply > 0 ? "Undo or redo" : "Redo"} to reach yours.`;
}

/**
 * @param {Session} session
 * @param {Game} game
 */
function drawAnalysis({ advice, marks, active, copying, state, view, covered, stalled }, game) {
  typed("marks", HTMLInputElement).checked = marks;
  const hopeful = active && !covered && (!advice || advice.best !== null);
  enable("hint", hopeful || copying);
  enable("best", hopeful && !copying);
  enable("plan", active && (!advice || advice.plan.length > 0));
  byId("plan").hidden = view?.players.length !== 1;

  let missing = state === "analysing" && active ? "Analysing…" : "";
  if (stalled) missing = "The engine has not answered.";
  if (covered) missing = "There is no advice while the goal is covered.";
  byId("analysis").classList.toggle("silent", !marks || view?.turn === null);
  fill(
    byId("verdict"),
    advice && advice.verdict !== "unknown" && inlineMark(advice.verdict),
    html("span", {}, advice?.summary ?? missing),
  );
  fill(
    byId("legend"),
    game.legend.map(([verdict, meaning]) => html("li", {}, inlineMark(verdict), meaning)),
    game.numbers && html("li", {}, `Numbers count ${game.numbers}.`),
  );
}

/**
 * The last move of a person, and what the engines have done since.
 * @param {Session} session
 * @param {View} view
 * @param {Saved} saved
 */
function drawNews({ told }, { history, players }, saved) {
  const { ply, seats } = saved;
  const lines = [];
  for (let place = ply - 1; place >= Math.max(0, ply - players.length); place -= 1) {
    const { player, label, note } = history[place];
    const who = player === ownSeat(saved) ? "You" : players[player].name;
    const unseen = `played ${label}${note ? ` (${prose(note)})` : ""}`;
    const text = `${who} ${told[place] ?? unseen}. `;
    lines.unshift(html("span", { class: classes(note && "noted") }, text));
    if (!isEngine(seats[player])) break;
  }
  const news = byId("news");
  if (news.textContent !== lines.map((line) => line.textContent).join("")) fill(news, lines);
  byId("status").style.setProperty("--engines", String(seats.filter(isEngine).length));
}

/**
 * @param {View} view
 * @param {number | null} you
 */
function drawOwnColour({ players }, you) {
  const known = players.length > 1 && you !== null;
  fill(byId("you"), known && [token(you), `You are ${players[you].name}`]);
}

/**
 * Each job has its own layout.
 * @param {Session} session
 * @param {boolean} editing
 * @param {boolean} hasCases
 */
function jobOf({ saved, reviewing }, editing, hasCases) {
  if (editing) return "edit";
  if (reviewing) return "review";
  if (hasCases) return "cases";
  return saved && isReal(saved) ? "real" : "play";
}

/**
 * @param {Session} session
 * @param {Editing} editor
 * @param {boolean} hasCases
 */
export function drawStatus(session, editor, hasCases) {
  const { failure, warning, view, saved, state, game, advice } = session;
  const editing = editor.drafts !== null;
  document.body.dataset.state = state;
  document.body.dataset.job = jobOf(session, editing, hasCases);
  for (const id of ["edit", "share"]) enable(id, view !== null && !editing);
  byId("failure").hidden = !failure && !warning;
  byId("remedy").hidden = !failure?.remedy;
  say("remedy", failure?.remedy?.label ?? "");
  say("failure-text", failure?.text ?? warning);
  if (!view || !saved || !game) {
    say("headline", state === "loading" ? "Loading" : "No game is open");
    say("prompt", state === "loading" ? "" : "Choose a game above, or one under Recent.");
    return;
  }
  // A position is usually a few milliseconds away, and text that changed for it would flicker.
  if (state === "loading") return;

  const over = view.turn === null && !editing && !session.reviewing;
  byId("status").classList.toggle("over", over);
  byId("again").hidden = !over;
  byId("review-offer").hidden = !over || session.noReview !== "";
  byId("review-open").hidden = over || view.players.length < 2;
  enable("review-open", !session.noReview);
  say("hint-text", editing ? "" : hintText(session));
  say("remark", editing ? "" : session.remark);
  if (session.reviewing) return;
  const task = editor.entering ? "Enter the table" : "Edit the position";
  say("headline", editing ? task : headline(session, view, saved));
  drawOwnColour(view, editor.you === undefined ? ownSeat(saved) : editor.you);
  drawNews(session, view, saved);
  if (over) say("prompt", `${view.outcome?.text} ${advice?.summary ?? ""}`.trim());
  else if (!editing && !session.active) {
    const stalled = "It is asked until it answers. You can also undo, or seat a person.";
    say("prompt", session.stalled ? stalled : enginePrompt(saved));
  }
  drawAnalysis(session, game);
}
