/** @typedef {[row: number, column: number]} Square */
/** @typedef {"N" | "E" | "S" | "W"} Direction */

/**
 * @typedef {object} Push
 * @property {Square} insert
 * @property {Square} exit
 * @property {Direction} toward
 */

/**
 * Where everything lies. A square of null is the spare card.
 * @typedef {object} Layout
 * @property {number} side
 * @property {string[]} cards Each card's open sides, in reading order.
 * @property {string} spare
 * @property {Square[]} pieces
 * @property {Square[]} homes
 * @property {{ id: number, square: Square | null }[]} treasures
 * @property {{ player: number, kind: "target" | "treasure" | "home", id: number | null,
 *   square: Square | null } | null} goal
 */

/**
 * @typedef {object} Played
 * @property {Push} push
 * @property {Square[]} path
 * @property {number} player
 * @property {number | null} found
 */

/**
 * @typedef {Layout & { rotations: string[], pushes: (Push & { allowed: boolean })[],
 *   found: number[][], last: Played | null }} Position
 */

/** @typedef {{ to: Square, from: Square | null, move: string }} Walk */
/** @typedef {Layout & { walks: Walk[] }} Pushed */

/** @typedef {{ verdict: "win" | "loss", distance: number | null }} Mark */

/**
 * @typedef {object} Detail
 * @property {number | null} par
 * @property {{ insert: Square, card: string, path: Square[] } | null} turn The best one.
 * @property {Record<string, Mark>} moves
 * @property {(Mark & { insert: Square, card: string })[]} pushes
 */

/** @typedef {import("../shell/types.js").Scene<Position, Detail>} Scene */

export {};
