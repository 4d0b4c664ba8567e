/** Squares, directions and shapes, as the drawings and the editors need them. */

/** @import { Direction, Errand, Layout, Play, Push, Square } from "./types.js" */

/** @type {Record<Direction, [x: number, y: number]>} */
export const STEP = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };
export const DIRECTIONS = /** @type {Direction[]} */ (Object.keys(STEP));
export const COMPASS = { N: "north", E: "east", S: "south", W: "west" };

/**
 * @param {Square | null | undefined} one
 * @param {Square | null | undefined} other
 */
export const same = (one, other) => one?.[0] === other?.[0] && one?.[1] === other?.[1];

/**
 * Every square, in reading order.
 * @param {number} side
 * @returns {Square[]}
 */
export const squares = (side) =>
  Array.from({ length: side * side }, (_, at) => [Math.floor(at / side) + 1, (at % side) + 1]);

/** @type {(side: number, square: Square) => number} A square's place in reading order. */
export const indexOf = (side, [row, column]) => (row - 1) * side + column - 1;

/**
 * Whether a square is between the two ends of a push.
 * @param {Push} push
 * @param {Square} square
 */
export const isOn = ({ insert, exit }, square) =>
  same(insert, square) ||
  [0, 1].some((axis) => insert[axis] === exit[axis] && square[axis] === exit[axis]);

/** @param {string} card */
export const turned = (card) =>
  DIRECTIONS.filter((_, at) => card.includes(DIRECTIONS[(at + 3) % 4])).join("");

/** @type {(card: string, shape: string, turns?: number) => boolean} */
export const hasShape = (card, shape, turns = 4) =>
  turns > 0 && (card === shape || hasShape(turned(card), shape, turns - 1));

/** @param {Play["rules"]} rules Whether all of a hand are goals at once. */
export const isAnyOrder = (rules) => rules !== "standard";

/**
 * Whether a player who has every treasure has won where they stand.
 * @param {Pick<Layout, "pieces" | "homes">} layout
 * @param {Play["rules"]} rules
 * @param {number} player
 */
export const isAtFinish = ({ pieces, homes }, rules, player) =>
  rules === "children" || same(pieces[player], homes[player]);

/**
 * A player's goals after a click on a square. Of several goals, it adds or removes one.
 * @param {Layout} layout
 * @param {number} player
 * @param {Square | null} square
 * @param {Play["rules"]} rules
 * @returns {Errand[]}
 */
export function withGoal({ goals, homes }, player, square, rules) {
  const kind = rules !== "children" && same(square, homes[player]) ? "home" : "treasure";
  /** @type {Errand} */
  const goal = { player, kind, id: null, square };
  if (!isAnyOrder(rules) || kind === "home") return [goal];
  const held = goals.filter((each) => each.kind !== "home");
  const others = held.filter((each) => !same(each.square, square));
  return others.length < held.length ? others : [...held, goal];
}
