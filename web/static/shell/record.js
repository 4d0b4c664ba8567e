/** The players and the move list. */

import { button, byId, classes, enable, fill, html } from "./dom.js";
import { isReal, LEVELS, RIVAL } from "./saved.js";
import { prose } from "./words.js";

/** @import { Session } from "./session.js" */
/** @import { Grade, Saved, View } from "./types.js" */

/** @typedef {{ ply: number, grade: Grade | null }[]} Graded */

/** @type {Record<Grade, { sign: string, name: string, plural: string }>} */
export const GRADES = {
  blunder: { sign: "??", name: "a blunder", plural: "blunders" },
  mistake: { sign: "?", name: "a mistake", plural: "mistakes" },
  inaccuracy: { sign: "?!", name: "an inaccuracy", plural: "inaccuracies" },
};

/** @param {number} player */
export const token = (player) =>
  html("span", { class: `token player-${player}`, "aria-hidden": "true" }, String(player + 1));

/**
 * @param {Session} session
 * @param {string} name
 * @param {number} player
 * @param {boolean} real No engine sits at a real table.
 */
function playerRow(session, name, player, real) {
  const select = html(
    "select",
    { "aria-label": `Who plays ${name}` },
    html("option", { value: "person" }),
    real
      ? html("option", { value: RIVAL }, "A rival")
      : LEVELS.map(([value, label]) => html("option", { value }, `${label} engine`)),
  );
  select.addEventListener("change", () => session.seat(player, select.value));
  return html("li", {}, token(player), html("b", {}, name), html("small"), select);
}

/**
 * The rows outlive a move, so that an open menu stays open while engines play.
 * @param {Session} session
 * @param {View} view
 * @param {Saved} saved
 */
function drawPlayers(session, { players, turn }, saved) {
  const [{ seats, bots }, real] = [saved, isReal(saved)];
  const list = byId("players");
  const names = players.map(({ name }) => name);
  list.hidden = players.length < 2;
  if (list.dataset.rows !== String([names, real])) {
    list.dataset.rows = String([names, real]);
    fill(
      list,
      names.map((name, player) => playerRow(session, name, player, real)),
    );
  }
  list.querySelectorAll("li").forEach((row, player) => {
    row.setAttribute("aria-current", String(player === turn));
  });
  list.querySelectorAll("small").forEach((score, player) => {
    score.textContent = players[player].score;
  });
  list.querySelectorAll("select").forEach((select, player) => {
    const [person, name] = [select.options[0], bots?.[player] ?? (real ? "You" : "Person")];
    if (person.textContent !== name) person.textContent = name;
    if (select.value !== seats[player]) select.value = seats[player];
  });
}

/** What the list was last drawn from. It is left alone otherwise, so that no click is lost. */
let drawn = "";

/**
 * @param {Session} session
 * @param {View} view
 * @param {Saved} saved
 * @param {Graded} mistakes
 */
function drawMoves(session, { history, players }, { ply }, mistakes) {
  const grades = new Map(mistakes.map(({ ply: place, grade }) => [place, grade && GRADES[grade]]));
  const source = JSON.stringify([history, ply, [...grades]]);
  if (source === drawn) return;
  drawn = source;

  const list = byId("moves");
  const hadFocus = list.contains(document.activeElement);
  const entries = history.map(({ label, player, note }, place) => {
    const grade = grades.get(place);
    const remarks = [grade?.name, note && prose(note)].filter(Boolean);
    const attributes = {
      class: classes(place >= ply && "undone"),
      tabindex: place === Math.max(ply - 1, 0) ? 0 : -1,
      title: remarks.join(", ") || null,
      "aria-current": place === ply - 1 ? "step" : null,
      "aria-label": [`${place + 1}. ${players[player].name}: ${label}`, ...remarks].join(", "),
    };
    return button(
      attributes,
      () => session.go(() => place + 1),
      html("small", { class: `player-${player}` }, String(place + 1)),
      html("span", {}, label),
      grade && html("b", { class: "grade" }, grade.sign),
      note && html("b", { class: "note" }, "*"),
    );
  });
  fill(
    list,
    entries.map((entry) => html("li", {}, entry)),
  );
  const current = entries[Math.max(ply - 1, 0)];
  if (!current) return;
  list.scrollTop = current.offsetTop - list.clientHeight / 2;
  if (hadFocus) current.focus({ preventScroll: true });
}

/**
 * @param {Session} session
 * @param {Graded} reviewed The mistakes that a review has found.
 */
export function drawRecord(session, reviewed) {
  const { view, saved, marks, reviewing } = session;
  if (!view || !saved || session.state === "loading") return;
  drawPlayers(session, view, saved);
  const blunders = marks || view.turn === null ? session.blunders : [];
  /** @type {Graded} */
  const marked = blunders.map((ply) => ({ ply, grade: "blunder" }));
  drawMoves(session, view, saved, reviewing ? reviewed : marked);
  enable("first", saved.ply > 0);
  // Undo also takes back half a move.
  enable("back", saved.ply > 0 || session.active);
  for (const id of ["next", "last"]) enable(id, saved.ply < saved.moves.length);
}
