/** Asks for a game's view, with no more of its secrets than the screen may hold. */

import { ask } from "./api.js";
import { alike, isEngine, isReal, request, RIVAL } from "./saved.js";

/** @import { Game, Saved, View } from "./types.js" */

/**
 * The end of a game ends its secrets, and a match's bots have none from whoever reads its record.
 * @param {Game | undefined} game
 * @param {Saved} saved
 * @param {View} view
 */
export const hasSecrets = (game, { bots }, view) => !view.ending && !bots && game?.secret?.(view);

/**
 * Why a game cannot be reviewed, or "" if it can.
 * @param {Game | undefined} game
 * @param {Saved} saved
 * @param {View} view
 */
export function noReview(game, saved, view) {
  if (view.players.length < 2) return "A puzzle has no review. Its slow turns are marked.";
  if (hasSecrets(game, saved, view) && !isReal(saved)) {
    return "A review tells every goal, so it waits for the end.";
  }
  return saved.moves.length > 0 ? "" : "There is no move to review yet.";
}

/**
 * A game with all that it left unsaid, and its view. Only a view tells who sits where, so the
 * first one may hold the wrong seat's goal.
 * @param {Game[]} games
 * @param {Saved} asked
 * @param {AbortSignal} signal
 * @returns {Promise<{ saved: Saved, view: View }>}
 */
export async function load(games, asked, signal) {
  /** @type {View} */
  const view = await ask("view", request(asked), signal);
  const game = games.find(({ id }) => id === asked.game);
  const given = view.players.map((_, at) => asked.seats[at]);
  const known = given.map((seat) => (isEngine(seat) || seat === RIVAL ? seat : "person"));
  const seats = game?.seated?.(view, known) ?? known;
  const saved = {
    ...asked,
    moves: view.history.map(({ move }) => move),
    seats,
    review: asked.review && !noReview(game, { ...asked, seats }, view),
    guest: asked.guest === view.turn && seats[view.turn] === RIVAL ? view.turn : undefined,
  };
  // In a review, the goal on show is that of whoever has just moved.
  const open = saved.review ? [view.history[Math.max(saved.ply - 1, 0)].player] : undefined;
  const wanted = request(saved, open);
  const fits = alike(wanted.hidden, request(asked).hidden);
  return { saved, view: fits ? view : await ask("view", wanted, signal) };
}
