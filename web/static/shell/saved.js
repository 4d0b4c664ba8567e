/** A game as it is saved: its seats, its moves, and the request that carries them. */

/** @import { Saved } from "./types.js" */

export const VERSION = 1;

/** @type {[string, string][]} */
export const LEVELS = [
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["strong", "Strong"],
  ["master", "Master"],
];

/** @param {string} seat */
export const isEngine = (seat) => LEVELS.some(([level]) => level === seat);

/**
 * The seats that people play.
 * @param {Saved} saved
 */
export const people = ({ seats }) =>
  seats.flatMap((seat, player) => (isEngine(seat) ? [] : [player]));

/**
 * Fills in what a game leaves unsaid: people play it, and all its moves are on the board. A match's
 * game opens for review.
 * @param {Pick<Saved, "game" | "start"> & Partial<Saved>} game
 * @returns {Saved}
 */
export const played = ({ game, start, moves = [], ply = moves.length, seats = [], bots }) => ({
  version: VERSION,
  game,
  start,
  moves,
  ply,
  seats,
  ...(bots && { bots, review: true }),
});

/**
 * The answer keeps the secrets of each seat that is not `open`, by default the engines' seats.
 * @param {Saved} saved
 */
export function request(saved, open = people(saved)) {
  const { version, game, start, moves, ply, seats } = saved;
  const hidden = [...seats.keys()].filter((player) => !open.includes(player));
  return { version, game, start, moves, ply, hidden };
}

/**
 * The game with new moves in place of those that were undone, the first of them played.
 * @param {Saved} saved
 * @param {string[]} moves
 */
export const extended = (saved, moves) => ({
  ...saved,
  moves: [...saved.moves.slice(0, saved.ply), ...moves],
  ply: saved.ply + 1,
});

/**
 * Whether `later` has the start and all the moves of `earlier`.
 * @param {Saved} later
 * @param {Saved} earlier
 */
export const continues = (later, earlier) =>
  later.start === earlier.start &&
  earlier.moves.every((move, place) => later.moves[place] === move);

/**
 * Whether two values are the same as JSON.
 * @param {unknown} one
 * @param {unknown} other
 */
export const alike = (one, other) => JSON.stringify(one) === JSON.stringify(other);
