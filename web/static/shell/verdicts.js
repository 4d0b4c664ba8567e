/** A review in words: the move on the board, and how each player did. */

import { button, byId, enable, fill, html, say } from "./dom.js";
import { inlineMark } from "./marks.js";
import { GRADES, token } from "./record.js";
import { LEVELS } from "./saved.js";
import { counted } from "./words.js";

/** @import { Review } from "./review.js" */
/** @import { Session } from "./session.js" */
/** @import { Saved, Verdicts, View } from "./types.js" */

/**
 * @param {Verdicts | null} verdicts
 * @param {number} seat
 */
function tally(verdicts, seat) {
  const own = verdicts?.turns.filter((turn) => turn.seat === seat) ?? [];
  const counts = Object.entries(GRADES).flatMap(([grade, { plural }]) => {
    const count = own.filter((turn) => turn.grade === grade).length;
    return count > 0 ? [`${count} ${count === 1 ? grade : plural}`] : [];
  });
  const found = counts.join(", ");
  if (!verdicts || verdicts.turns.length < verdicts.total) return `${found}…`;
  const judged = own.filter(({ best }) => best !== null).length;
  if (judged === own.length) return found || "No mistakes.";
  if (judged === 0) return "Not judged: their goals are not known.";
  return `${found || "No mistakes"} in the ${counted(judged, "turn")} with a known goal.`;
}

/** What the tallies were last drawn from. They are left alone otherwise, so that no click is lost. */
let drawn = "";

/**
 * @param {Review} review
 * @param {View} view
 * @param {Saved} saved
 */
function drawTallies(review, { players }, { seats, bots }) {
  const rows = players.map(({ name }, seat) => {
    const level = LEVELS.find(([value]) => value === seats[seat]);
    const who = bots?.[seat] ?? (level ? `${level[1]} engine` : "");
    const erred = review.mistakes.some((turn) => turn.seat === seat);
    return { name, who, erred, text: tally(review.verdicts, seat) };
  });
  if (drawn === JSON.stringify(rows)) return;
  drawn = JSON.stringify(rows);
  const items = rows.map(({ name, who, erred, text }, seat) => {
    const parts = [
      token(seat),
      html("b", {}, name),
      html("small", {}, who),
      html("span", {}, text),
    ];
    const next = () => review.step(1, seat);
    const title = `Go to ${name}’s next mistake`;
    return html("li", {}, erred ? button({ title }, next, ...parts) : html("div", {}, parts));
  });
  fill(byId("tallies"), items);
}

/**
 * @param {Session} session
 * @param {Review} review
 * @param {View} view
 * @param {number} ply
 */
function drawMove({ told }, { turn, verdicts, showsBetter }, view, ply) {
  const last = view.history[ply - 1];
  if (!last) {
    say("headline", "The start");
    say("news", "");
    return say("prompt", "Step through the moves, pick a point of the graph, or go to a mistake.");
  }
  const { name } = view.players[last.player];
  const winner = view.players[view.outcome?.winner ?? -1];
  const grade = showsBetter ? "what was better" : turn?.grade && GRADES[turn.grade].name;
  const event = grade || (winner && `${winner.name} wins`);
  say("headline", event ? `Move ${ply}: ${event}` : `Move ${ply}`);
  const waiting = !turn && (!verdicts || verdicts.turns.length < verdicts.total);
  say("news", `${name} ${told[ply - 1]}.`);
  const cost = turn?.grade && !verdicts?.exact && Math.round(100 * (turn.loss ?? 0));
  const words = [
    waiting ? "Judging…" : turn?.reason,
    cost && `The move cost about ${cost} points of ${name}’s chance.`,
    !showsBetter && view.outcome?.text,
  ];
  say("prompt", words.filter(Boolean).join(" "));
}

/**
 * @param {Session} session
 * @param {Review} review
 */
export function drawVerdicts(session, review) {
  const { view, saved, reviewing, state } = session;
  const { verdicts, turn, better, showsBetter } = review;
  if (!view || !saved || !reviewing || state === "loading") return;
  drawMove(session, review, view, saved.ply);
  drawTallies(review, view, saved);

  const [done, total] = [verdicts?.turns.length ?? 0, verdicts?.total ?? Infinity];
  const chances = (saved.ply === 0 ? verdicts?.start : turn?.chances) ?? [];
  const shares = chances.flatMap((chance, seat) => {
    const { name } = view.players[seat];
    if (verdicts?.exact) return chance === 1 ? [token(seat), name] : [];
    return [token(seat), html("span", { title: name }, `${Math.round(100 * chance)}%`)];
  });
  const scale = verdicts?.exact ? "Who wins with best play" : "Estimated chance of winning";
  say("review-scale", verdicts ? scale : "Judging…");
  fill(byId("review-now"), shares);
  byId("review").setAttribute("aria-busy", String(done < total));
  for (const id of ["review-back", "review-next"]) enable(id, review.mistakes.length > 0);
  enable("review-better", better !== null);
  const [sign, label] = /** @type {const} */ ([
    ["win", "Show better"],
    ["topple", "Show played"],
  ])[Number(showsBetter)];
  if (byId("review-better").textContent !== label) {
    fill(byId("review-better"), inlineMark(sign), label);
  }
}
