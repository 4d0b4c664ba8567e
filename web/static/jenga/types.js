/** @import { Verdict } from "../shell/types.js" */

/** @typedef {{ name: string, level: number, slot: number }} Block Levels count from 1, slots from 0. */

/**
 * Lengths are in block widths, from the tower's front left corner.
 * @typedef {object} Joint
 * @property {number} level The level under the joint; 0 is the table.
 * @property {[x: number, y: number]} centre
 * @property {{ x: [number, number], y: [number, number] } | null} support
 * @property {boolean} holds
 * @property {boolean} on_edge Whether it holds with nothing to spare.
 * @property {string} text
 */

/**
 * @typedef {object} Removal
 * @property {Block} block
 * @property {Verdict} verdict
 * @property {number | null} distance
 * @property {Joint} joint The weakest once the block is out.
 * @property {{ block: Block, move: string, safe: boolean }[]} places
 */

/**
 * @typedef {object} Position
 * @property {boolean[][]} levels From the bottom.
 * @property {"standard" | "house"} rules
 * @property {number} first_levels The full levels that its blocks made at the start.
 * @property {boolean} standing
 * @property {Joint} joint The weakest, or the one that failed.
 * @property {Removal[]} removals
 * @property {{ from: Block, to: Block | null } | null} last
 */

/** @typedef {import("../shell/types.js").Scene<Position, null>} Scene */

export {};
