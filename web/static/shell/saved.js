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

/** The seat of somebody across a real table, whose moves are copied onto the screen. */
export const RIVAL = "rival";

/** @param {Saved} saved */
export const isReal = ({ seats }) => seats.includes(RIVAL);

/**
 * The seats of a real table.
 * @param {number} count
 * @param {number} you
 */
export const realSeats = (count, you) =>
  Array.from({ length: count }, (_, player) => (player === you ? "person" : RIVAL));

/**
 * The seats of the people at the screen.
 * @param {Pick<Saved, "seats">} saved
 */
export const people = ({ seats }) =>
  seats.flatMap((seat, player) => (isEngine(seat) || seat === RIVAL ? [] : [player]));

/**
 * The seat of the only person at the screen, if there is just one.
 * @param {Pick<Saved, "seats">} saved
 */
export const ownSeat = (saved) => (people(saved).length === 1 ? people(saved)[0] : null);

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
 * The answer keeps the secrets of each seat that is not `open`, by default all but the people's.
 * @param {Saved} saved
 */
export function request(saved, open = saved.guest === undefined ? people(saved) : [saved.guest]) {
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
 * How many of the moves of `earlier` are not in `later`. Others may have been put between them.
 * @param {Saved} later
 * @param {Saved} earlier
 */
export function lost(later, { start, moves }) {
  const rest = later.start === start ? later.moves : [];
  return moves.length - rest.reduce((kept, move) => kept + Number(move === moves[kept]), 0);
}

/** @type {(later: Saved, earlier: Saved) => boolean} Whether it has that start and all those moves. */
export const continues = (later, earlier) =>
  later.start === earlier.start && lost(later, earlier) === 0;

/**
 * Whether two values are the same as JSON.
 * @param {unknown} one
 * @param {unknown} other
 */
export const alike = (one, other) => JSON.stringify(one) === JSON.stringify(other);
