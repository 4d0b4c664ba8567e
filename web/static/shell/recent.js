/** The list of recent games and inputs. */

import { button, byId, fill, html, say, typed } from "./dom.js";
import { isReal, LEVELS } from "./saved.js";
import { counted } from "./words.js";
import { forget, isEntry, isKept, MOST_WORKS, recentWorks, store, storedWork } from "./work.js";

/** @import { Desk } from "./desk.js" */
/** @import { Game } from "./types.js" */
/** @import { Work } from "./work.js" */

const clock = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {string} text */
const shortened = (text) => text.replace(/\s+/g, " ").replace(/(?<=^.{40}).+/u, "…");

/**
 * What a work is, and what tells it from others of its kind.
 * @param {Game} game
 * @param {Work} work
 */
function describe(game, work) {
  const { input, index, slots, replaced, name } = work;
  if (isEntry(game, work)) return { kind: ["a table being entered"], origin: [] };
  const draft = Object.values(slots).some(({ drafts }) => drafts) && "being edited";
  if (input) {
    const { noun, cases, wrong } = input;
    const place = `${noun.toLowerCase()} ${index + 1} of ${cases.length}`;
    const tally = wrong && (wrong.length > 0 ? `yours differs in ${wrong.length}` : "yours agrees");
    const [{ start, answer }] = cases;
    const first = start && shortened(game.origin(start));
    return { kind: [place, tally, draft], origin: name ? [name] : [first, answer] };
  }
  const { saved, result, last } = slots[0];
  const { start, moves, seats } = saved;
  const engines = LEVELS.filter(([level]) => seats.includes(level)).map(([, label]) => label);
  const kind = [
    counted(moves.length, "move"),
    seats.length === 1 && "puzzle",
    isReal(saved) && "a real game",
    engines.length > 0 && `${engines.join(" and ")} engine`,
    replaced && "later replaced",
    result,
    draft,
  ];
  return { kind, origin: [name, shortened(game.origin(start)), last && `last: ${last}`] };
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
      // Another tab may have played on, before the removal or after it.
      work = storedWork(work.id) ?? work;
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
  const works = recentWorks();
  const rows = works.map((work) => {
    const game = games.find(({ id }) => id === work.game) ?? games[0];
    const current = work.id === desk.work?.id;
    const { kind, origin } = describe(game, work);
    const when = current ? "On the board" : clock.format(work.when);
    const opener = button(
      { class: "opener", "data-close": true, "aria-current": current },
      () => current || desk.open(storedWork(work.id) ?? work),
      html("span", {}, html("b", {}, game.title), `: ${kind.filter(Boolean).join(", ")}`),
      html("small", {}, [...origin, when].filter(Boolean).join(" · ")),
    );
    return html("li", {}, opener, !current && remover(work));
  });
  fill(byId("recent-list"), rows);
  say(
    "recent-note",
    works.every(isKept)
      ? `This browser keeps the latest ${MOST_WORKS}. To keep a game for good, copy its link.`
      : "This browser has refused to store some of these, so they last only until a reload. To keep a game, copy its link.",
  );
  typed("recent-dialog", HTMLDialogElement).showModal();
}
