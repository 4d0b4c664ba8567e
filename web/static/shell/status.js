/** Whose turn it is, what the analysis says, and what went wrong. */

import { byId, enable, fill, html, say, typed } from "./dom.js";
import { inlineMark } from "./marks.js";

/** @import { Session } from "./session.js" */
/** @import { Game, Saved, View } from "./types.js" */

/**
 * @param {Session} session
 * @param {View} view
 * @param {Saved} saved
 */
function headline({ state, active }, { outcome, players, turn }, { seats }) {
  const alone = seats.filter((seat) => seat === "person").length === 1;
  if (turn === null) {
    const winner = outcome?.winner ?? null;
    if (winner === null) return "Game over";
    if (players.length === 1) return "Solved";
    return alone && seats[winner] === "person" ? "You win" : `${players[winner].name} wins`;
  }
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
function drawAnalysis({ advice, marks, hint, active, state, view }, game) {
  typed("marks", HTMLInputElement).checked = marks;
  const hopeful = active && (!advice || advice.best !== null);
  for (const id of ["hint", "best"]) enable(id, hopeful);
  enable("plan", active && (!advice || advice.plan.length > 0));
  byId("plan").hidden = view?.players.length !== 1;

  const searching = state === "analysing" && active ? "Analysing…" : "";
  byId("verdict").hidden = !marks || hint > 0 || view?.turn === null;
  fill(
    byId("verdict"),
    advice && advice.verdict !== "unknown" && inlineMark(advice.verdict),
    html("span", {}, advice?.summary ?? searching),
  );
  const best = advice?.best;
  say("hint-text", best ? ["", best.hint, `Best: ${best.label}.`][hint] : "");
  byId("legend").hidden = !marks || view?.turn === null;
  fill(
    byId("legend"),
    game.legend.map(([verdict, meaning]) => html("li", {}, inlineMark(verdict), meaning)),
    game.numbers && html("li", {}, `Numbers count ${game.numbers}.`),
  );
}

/**
 * @param {Session} session
 * @param {Game | null} game
 * @param {boolean} editing
 */
export function drawStatus(session, game, editing) {
  const { failure, view, saved, state } = session;
  document.body.dataset.state = state;
  document.body.classList.toggle("editing", editing);
  for (const id of ["edit", "share"]) enable(id, view !== null && !editing);
  byId("failure").hidden = !failure;
  byId("retry").hidden = !failure?.retry;
  say("failure-text", failure?.text ?? "");
  if (!view || !saved || !game) {
    say("headline", state === "loading" ? "Loading" : "No game is open");
    say("prompt", state === "loading" ? "" : "Choose a game above to start a new one.");
    return;
  }
  // A position is usually a few milliseconds away, and text that changed for it would flicker.
  if (state === "loading") return;

  const over = view.turn === null && !editing;
  byId("status").classList.toggle("over", over);
  byId("finish").hidden = !over;
  byId("editing").hidden = !editing;
  say("headline", editing ? "Edit the position" : headline(session, view, saved));
  const last = view.history[saved.ply - 1];
  say("announce", last ? `${view.players[last.player].name} played ${last.label}.` : "");
  if (over) say("prompt", `${view.outcome?.text} ${session.advice?.summary ?? ""}`.trim());
  else if (!editing && !session.active) say("prompt", enginePrompt(saved));
  drawAnalysis(session, game);
}
