/** @typedef {[x: number, y: number]} Spot */

/**
 * @typedef {object} Move
 * @property {string} move
 * @property {Spot} to
 * @property {number} grundy The board's value after the move.
 * @property {number} nim_sum The nim-sum after the move.
 * @property {"win" | "loss"} verdict
 */

/**
 * @typedef {object} Position
 * @property {number} size The squares along a side of every board.
 * @property {{ disc: Spot, grundy: number, moves: Move[] }[]} boards
 * @property {number} nim_sum
 * @property {{ board: number, from: Spot, to: Spot } | null} last Boards count from 1.
 */

/** @typedef {{ values: number[][], heat: ImageData }} Values Every square's Grundy value. */

/**
 * The part of a board that is in sight.
 * @typedef {object} Lens
 * @property {number} size The whole board's.
 * @property {number} left
 * @property {number} bottom
 * @property {number} span The squares along a side of the part.
 * @property {number} pixels Along a side of one square.
 */

/** @typedef {import("../shell/types.js").Scene<Position, null>} Scene */

export {};
