/** @typedef {[row: number, column: number]} Square */
/** @typedef {"N" | "E" | "S" | "W"} Direction */

/**
 * @typedef {object} Push
 * @property {Square} insert
 * @property {Square} exit
 * @property {Direction} toward
 */

/**
 * @typedef {object} Errand
 * @property {number} player
 * @property {"target" | "treasure" | "home"} kind
 * @property {number | null} id
 * @property {Square | null} square
 */

/**
 * Where everything lies. A square of null is the spare card.
 * @typedef {object} Layout
 * @property {number} side
 * @property {(string | null)[]} cards Each card's open sides, in reading order. Only an editor
 *   leaves one out.
 * @property {string | null} spare
 * @property {Square[]} pieces
 * @property {Square[]} homes
 * @property {{ id: number, square: Square | null }[]} treasures
 * @property {Errand[]} goals Those of one seat.
 */

/**
 * @typedef {object} Played
 * @property {Push} push
 * @property {Square[]} path
 * @property {number} player
 * @property {number | null} found
 */

/**
 * @typedef {object} Play
 * @property {string[]} cards
 * @property {string} spare
 * @property {string[]} rotations
 * @property {(Push & { allowed: boolean })[]} pushes
 * @property {number[][]} found
 * @property {number[]} remaining
 * @property {number} share How many treasures each player was dealt.
 * @property {(number[] | null)[]} face_up For each seat, the treasures that all can see it seeks.
 * @property {Played | null} last
 * @property {Square | null} last_push
 * @property {"standard" | "children" | "face-up" | null} rules Null for a puzzle.
 * @property {{ you: number | null, needs_goal: boolean, may_find: number | null } | null} real
 */

/**
 * What no boxed game changes: the squares whose cards slide, and those that can be a home.
 * @typedef {{ loose: Square[], corners: Square[] }} Frame
 */

/** @typedef {Omit<Layout, "cards" | "spare"> & Play & Frame} Position */

/** @typedef {{ to: Square, from: Square | null, move: string }} Walk */
/** @typedef {Layout & { walks: Walk[] }} Pushed */

/** @typedef {{ verdict: "win" | "loss" | "topple", distance: number | null }} Mark */

/**
 * @typedef {object} Detail
 * @property {number | null} par
 * @property {{ insert: Square, card: string, path: Square[] } | null} turn The best one.
 * @property {string | null} [reason] Why that one.
 * @property {boolean} [slower] Whether it is not a shortest way.
 * @property {Record<string, Mark>} moves
 * @property {(Mark & { insert: Square, card: string })[]} pushes
 */

/** @typedef {import("../shell/types.js").Scene<Position, Detail>} Scene */

/**
 * A puzzle in its editor, as the `edit` route takes it.
 * @typedef {{ side: number, cards: string[], spare: string, piece: Square, target: Square | null,
 *   last_push: Square | null }} PuzzleDraft
 */

/**
 * What the boxed game's editor asks for next. A card of null is the spare, and `home` asks who you are.
 * @typedef {{ card?: Square | null, piece?: number, goal?: boolean, push?: boolean,
 *   home?: boolean, count?: boolean }} Step
 */

/** @typedef {{ share: number, found: number[] }} Tally The treasures dealt to each, and found. */

/**
 * @typedef {object} TableDraft
 * @property {"boxed"} kind
 * @property {object} [base] The game being edited, which has the hands that are out of sight.
 * @property {string[]} names
 * @property {Layout} layout
 * @property {Push[]} pushes
 * @property {Play["rules"]} rules
 * @property {Square | null} lastPush
 * @property {number} turn
 * @property {number | null} you The user's seat, whose goal is named. Null until they have said.
 * @property {Tally} [tally] Once it has been changed.
 * @property {boolean} named Whether the goals were changed.
 * @property {Step} step
 */

export {};
