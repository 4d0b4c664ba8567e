/** Hint, Best and Plan, and the cover on a goal that they must not give away. */

import { confirmed } from "./question.js";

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
  if (await consult(session, ({ best }) => best)) session.show({ hint: (session.hint + 1) % 3 });
}

/** @param {Session} session */
export async function playBest(session) {
  const advice = await consult(session, ({ best }) => best);
  if (!advice?.best) return;
  // Whoever shares the screen would learn how near the goal is.
  const why = session.shared ? "" : session.game?.why?.(advice);
  if ((await session.play(advice.best.move)) && why) session.say(why);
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
  const name = mover(session);
  if (covered && saved.ply < saved.moves.length) {
    const warning = `This is an earlier turn of ${name}’s. Only ${name} should look.`;
    if (!(await confirmed(warning, `I am ${name}`, "Keep it covered"))) return;
  }
  if (saved === session.saved) session.show({ covered: !covered });
}
