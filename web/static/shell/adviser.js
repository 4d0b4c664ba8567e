/** Hint, Best and Plan, and the cover on a goal that they must not give away. */

import { confirmed } from "./question.js";
import { isReal, ownSeat } from "./saved.js";

/** @import { Session } from "./session.js" */
/** @import { Advice } from "./types.js" */

/** @param {Session} session */
const mover = ({ view }) => view?.players[view.turn ?? 0].name;

/**
 * The advice if it has what is wanted. If not, the user is told why.
 * @param {Session} session
 * @param {(advice: Advice) => unknown} wanted
 */
async function consult(session, wanted) {
  if (session.covered && session.active) {
    session.say(`That would give ${mover(session)}’s goal away. Show the goal first.`);
    return null;
  }
  const advice = await session.awaitAdvice();
  if (!advice || wanted(advice)) return advice;
  session.say(advice.summary);
  return null;
}

/** @param {Session} session */
export async function nextHint(session) {
  const { view, copying, state } = session;
  // The turn on show is about to pass.
  if (state === "loading") return;
  if (copying) {
    const opened = await session.amend({ guest: view?.turn ?? 0, guarded: true });
    // With marks on, a real table's advice shows by itself.
    if (!opened || session.marks) return;
  }
  if (!(await consult(session, ({ best }) => best))) return;
  const next = isSpelt(session) ? 2 - session.hint : (session.hint + 1) % 3;
  session.show({ hint: next });
}

/** @param {Session} session */
const isSpelt = ({ saved, marks, copying }) => saved && isReal(saved) && marks && !copying;

/**
 * The hint that has been asked for. A real table has the move in words without asking.
 * @param {Session} session
 */
export function hintText(session) {
  const { advice, game, view, saved, hint, active } = session;
  if (!advice?.best || !game || !view || !saved || !active) return "";
  if (hint === 1) return advice.best.hint;
  if (hint === 0 && !isSpelt(session)) return "";
  const whose = saved.guest === undefined ? "" : ` for ${mover(session)}`;
  const why = hint === 2 ? (game.why?.(advice) ?? "") : "";
  const lead = advice.verdict === "loss" ? "Every move loses. " : "";
  return `${lead}Best${whose}: ${game.spell(view, advice)} ${why}`.trim();
}

/** @param {Session} session */
export async function playBest(session) {
  const name = mover(session);
  if (session.copying) return session.say(`This turn is ${name}’s. Hint advises ${name}.`);
  const advice = await consult(session, ({ best }) => best);
  const { game, view, saved, shared } = session;
  if (!advice?.best || !game || !view || !saved) return;
  // Whoever shares the screen would learn how near the goal is.
  const why = shared ? "" : game.why?.(advice);
  const remark = isReal(saved) ? `${name}, on the table: ${game.spell(view, advice)}` : why;
  if ((await session.play(advice.best.move)) && remark) session.say(remark);
}

/** @param {Session} session */
export async function playPlan(session) {
  if (session.view?.players.length !== 1) return;
  const advice = await consult(session, ({ plan }) => plan.length);
  if (advice) session.play(...advice.plan);
}

/**
 * After Undo the turn on show is not that of whoever holds the mouse, so it takes a question.
 * @param {Session} session
 */
export async function toggleCover(session) {
  const { saved, covered } = session;
  if (!saved || !session.shared || !session.active) return;
  if (ownSeat(saved) !== null) return void session.amend({ guarded: false });
  const name = mover(session);
  if (covered && saved.ply < saved.moves.length) {
    const warning = `This is an earlier turn of ${name}’s. Only ${name} should look.`;
    if (!(await confirmed(warning, `I am ${name}`, "Keep it covered"))) return;
  }
  if (saved === session.saved) session.show({ covered: !covered });
}
