/** The list of recent games and inputs. */

import { button, byId, fill, html, say, typed } from "./dom.js";
import { LEVELS } from "./saved.js";
import { archive } from "./store.js";
import { counted } from "./words.js";
import { forget, MOST_WORKS, recentWorks, store } from "./work.js";

/** @import { Desk } from "./desk.js" */
/** @import { Game } from "./types.js" */
/** @import { Work } from "./work.js" */

const clock = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {Work} work */
function describe({ input, index, slots, replaced }) {
  const draft = Object.values(slots).some(({ drafts }) => drafts) && "being edited";
  if (input) return [`${input.noun.toLowerCase()} ${index + 1} of ${input.cases.length}`, draft];
  const { moves, seats } = slots[0].saved;
  const engines = LEVELS.filter(([level]) => seats.includes(level)).map(([, label]) => label);
  return [
    counted(moves.length, "move"),
    seats.length === 1 ? "puzzle" : engines.length > 0 && `${engines.join(" and ")} engine`,
    replaced && "later replaced",
    draft,
  ];
}

/**
 * A removed work keeps its row until the list is closed, so that it can be put back.
 * @param {Work} work
 */
function remover(work) {
  const control = button(
    {},
    () => {
      const removed = control.parentElement?.classList.toggle("removed");
      (removed ? forget : store)(work);
      control.textContent = removed ? "Put back" : "Remove";
    },
    "Remove",
  );
  return control;
}

/**
 * @param {Game[]} games
 * @param {Desk} desk
 */
export function openRecent(games, desk) {
  const dialog = typed("recent-dialog", HTMLDialogElement);
  const rows = recentWorks().map((work) => {
    const title = games.find(({ id }) => id === work.game)?.title;
    const current = work.id === desk.work?.id;
    const opener = button(
      { class: "opener", "data-close": true, "aria-current": current },
      () => current || desk.open(work),
      html("span", {}, html("b", {}, title), `: ${describe(work).filter(Boolean).join(", ")}`),
      html("small", {}, current ? "On the board" : clock.format(work.when)),
    );
    return html("li", {}, opener, !current && remover(work));
  });
  fill(byId("recent-list"), rows);
  say(
    "recent-note",
    archive.lasting
      ? `This browser keeps the latest ${MOST_WORKS}. To keep a game for good, copy its link.`
      : "This browser has refused to store some of these, so they last only until a reload. To keep a game, copy its link.",
  );
  dialog.showModal();
}
