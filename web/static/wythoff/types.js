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

/** @typedef {import("../shell/types.js").Scene<Position, null>} Scene */

export {};
