/** The players and the move list. */

import { button, byId, classes, enable, fill, html } from "./dom.js";
import { LEVELS } from "./saved.js";
import { prose } from "./words.js";

/** @import { Session } from "./session.js" */
/** @import { Saved, View } from "./types.js" */

/** @param {number} player */
export const token = (player) =>
  html("span", { class: `token player-${player}`, "aria-hidden": "true" }, String(player + 1));

/**
 * @param {Session} session
 * @param {string} name
 * @param {number} player
 */
function playerRow(session, name, player) {
  const select = html(
    "select",
    { "aria-label": `Who plays ${name}` },
    html("option", { value: "person" }, "Person"),
    LEVELS.map(([value, label]) => html("option", { value }, `${label} engine`)),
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
function drawPlayers(session, { players, turn }, { seats }) {
  const list = byId("players");
  const names = players.map(({ name }) => name);
  list.hidden = players.length < 2;
  if (list.dataset.names !== names.join()) {
    list.dataset.names = names.join();
    fill(
      list,
      names.map((name, player) => playerRow(session, name, player)),
    );
  }
  list.querySelectorAll("li").forEach((row, player) => {
    row.setAttribute("aria-current", String(player === turn));
  });
  list.querySelectorAll("small").forEach((score, player) => {
    score.textContent = players[player].score;
  });
  list.querySelectorAll("select").forEach((select, player) => {
    if (select.value !== seats[player]) select.value = seats[player];
  });
}

/** What the list was last drawn from. It is left alone otherwise, so that no click is lost. */
let drawn = "";

/**
 * @param {Session} session
 * @param {View} view
 * @param {Saved} saved
 */
function drawMoves(session, { history, players, turn }, { ply }) {
  const blunders = session.marks || turn === null ? session.blunders : [];
  const source = JSON.stringify([history, ply, blunders]);
  if (source === drawn) return;
  drawn = source;

  const list = byId("moves");
  const hadFocus = list.contains(document.activeElement);
  const entries = history.map(({ label, player, note }, place) => {
    const blunder = blunders.includes(place);
    const remarks = [blunder && "a blunder", note && prose(note)].filter(Boolean);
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
      blunder && html("b", { class: "blunder" }, "??"),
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

/** @param {Session} session */
export function drawRecord(session) {
  const { view, saved } = session;
  if (!view || !saved || session.state === "loading") return;
  drawPlayers(session, view, saved);
  drawMoves(session, view, saved);
  enable("first", saved.ply > 0);
  // Undo also takes back half a move.
  enable("back", saved.ply > 0 || session.active);
  for (const id of ["next", "last"]) enable(id, saved.ply < saved.moves.length);
}
