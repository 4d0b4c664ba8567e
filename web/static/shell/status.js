/** Whose turn it is, what the analysis says, and what went wrong. */

import { byId, classes, enable, fill, html, say, typed } from "./dom.js";
import { inlineMark } from "./marks.js";
import { token } from "./record.js";
import { isEngine, people } from "./saved.js";

/** @import { Session } from "./session.js" */
/** @import { Game, Saved, View } from "./types.js" */

/**
 * @param {Session} session
 * @param {View} view
 * @param {Saved} saved
 */
function headline({ state, active, stalled }, { outcome, players, turn }, saved) {
  const alone = people(saved).length === 1;
  if (turn === null) {
    const winner = outcome?.winner ?? null;
    if (winner === null) return "Game over";
    if (players.length === 1) return "Solved";
    return alone && !isEngine(saved.seats[winner]) ? "You win" : `${players[winner].name} wins`;
  }
  if (stalled && !active) return `Waiting for ${players[turn].name}’s engine`;
  if (state === "replay") return "Playing the plan";
  if (state === "engine") return `${players[turn].name} is thinking`;
  return alone && active ? "Your move" : `${players[turn].name} to move`;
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
function drawAnalysis({ advice, marks, active, state, view, covered, stalled }, game) {
  typed("marks", HTMLInputElement).checked = marks;
  const hopeful = active && !covered && (!advice || advice.best !== null);
  for (const id of ["hint", "best"]) enable(id, hopeful);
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
 * What the engines have done since a person last moved, a round at most.
 * @param {Session} session
 * @param {View} view
 * @param {Saved} saved
 */
function drawNews({ told }, { history, players }, { ply, seats }) {
  const lines = [];
  for (let place = ply - 1; place >= Math.max(0, ply - players.length + 1); place -= 1) {
    const { player, label, note } = history[place];
    if (!isEngine(seats[player])) break;
    const text = `${players[player].name} ${told[place] ?? `played ${label}`}. `;
    lines.unshift(html("span", { class: classes(note && "noted") }, text));
  }
  const news = byId("news");
  if (news.textContent !== lines.map((line) => line.textContent).join("")) fill(news, lines);
  const last = lines.length === 0 && history[ply - 1];
  say("announce", last ? `${players[last.player].name} ${told[ply - 1]}.` : "");
  const engines = Math.min(seats.filter(isEngine).length, players.length - 1);
  byId("status").dataset.engines = String(engines);
}

/**
 * @param {View} view
 * @param {Saved} saved
 */
function drawOwnColour({ players }, saved) {
  const [you, ...others] = people(saved);
  const known = players.length > 1 && you !== undefined && others.length === 0;
  fill(byId("you"), known && [token(you), `You are ${players[you].name}`]);
}

/**
 * @param {Session} session
 * @param {boolean} editing
 */
export function drawStatus(session, editing) {
  const { failure, warning, view, saved, state, game, advice } = session;
  document.body.dataset.state = state;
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
  const best = editing ? null : advice?.best;
  const why = (advice && game.why?.(advice)) ?? "";
  say("hint-text", best ? ["", best.hint, `Best: ${best.label}. ${why}`.trim()][session.hint] : "");
  say("remark", editing ? "" : session.remark);
  if (session.reviewing) return;
  say("headline", editing ? "Edit the position" : headline(session, view, saved));
  drawOwnColour(view, saved);
  drawNews(session, view, saved);
  if (over) say("prompt", `${view.outcome?.text} ${advice?.summary ?? ""}`.trim());
  else if (!editing && !session.active) {
    const stalled = "It is asked until it answers. You can also undo, or seat a person.";
    say("prompt", session.stalled ? stalled : enginePrompt(saved));
  }
  drawAnalysis(session, game);
}
