/** A boxed game as its editor holds it, and the steps by which a real table is entered. */

import { alike, ownSeat } from "../shell/saved.js";
import { indexOf, isAnyOrder, same, squares, withGoal } from "./grid.js";

/** @import { Frame, Position, PuzzleDraft, Scene, Square, Step, TableDraft, Tally } from "./types.js" */

/**
 * @param {Frame} frame
 * @param {Square | null} square
 */
const isLoose = ({ loose }, square) => !square || loose.some((each) => same(each, square));

/**
 * The game on the board. With `blank`, only what is fixed to the board is kept of it.
 * @param {Scene} scene
 * @param {boolean} blank
 * @returns {TableDraft}
 */
export function tableDraft({ view: { position, players, turn }, saved, covered }, blank) {
  const { side, cards, spare, pieces, homes, treasures, pushes, rules } = position;
  const you = ownSeat(saved) ?? turn ?? 0;
  const goals = covered || blank ? [] : position.goals.filter(({ player }) => player === you);
  const { start, moves, ply } = saved;
  /** @type {TableDraft} */
  const draft = {
    kind: "boxed",
    base: { start, moves, ply },
    names: players.map(({ name }) => name),
    layout: { side, cards, spare, pieces, homes, treasures, goals },
    pushes,
    rules,
    lastPush: position.last_push,
    turn: turn ?? 0,
    you,
    named: false,
    step: { card: pushes[0].insert },
  };
  if (!blank) return draft;
  const layout = {
    ...draft.layout,
    cards: squares(side).map((square, at) => (isLoose(position, square) ? null : cards[at])),
    spare: null,
    treasures: treasures.filter(({ square }) => !isLoose(position, square)),
  };
  return { ...draft, base: undefined, layout, you: null, step: stepsOf(position, draft)[0] };
}

/**
 * Who you are, the loose cards in reading order, the spare, the pieces, the goal and the last push.
 * @param {Frame} frame
 * @param {TableDraft} draft
 * @returns {Step[]}
 */
function stepsOf({ loose }, { layout: { pieces } }) {
  return [
    { home: true },
    ...[...loose, null].map((card) => ({ card })),
    ...pieces.map((_, piece) => ({ piece })),
    { goal: true },
    { push: true },
  ];
}

/**
 * @param {TableDraft} draft
 * @param {Square | null} square
 */
export const cardAt = ({ layout }, square) =>
  square ? layout.cards[indexOf(layout.side, square)] : layout.spare;

/**
 * The squares that have no card yet, with null for the spare.
 * @param {TableDraft} draft
 */
export const blanks = (draft) =>
  [...squares(draft.layout.side), null].filter((at) => cardAt(draft, at) === null);

/**
 * On to the next step. A card that is being mended in a whole maze leads nowhere.
 * @param {Frame} frame
 * @param {TableDraft} before
 * @param {TableDraft} draft
 * @returns {TableDraft}
 */
function advanced(frame, before, draft) {
  const steps = stepsOf(frame, draft);
  const here = steps.findIndex((step) => alike(step, draft.step));
  if (draft.step.card === undefined) return { ...draft, step: steps[here + 1] ?? draft.step };
  if (blanks(before).length === 0) return draft;
  const empty = [...steps.slice(here), ...steps].find(
    ({ card }) => card !== undefined && cardAt(draft, card) === null,
  );
  return { ...draft, step: empty ?? { piece: 0 } };
}

/**
 * Lays a card under the cursor.
 * @param {Frame} frame
 * @param {TableDraft} draft
 * @param {string} card
 */
export function laid(frame, draft, card) {
  const { layout, step } = draft;
  if (step.card === undefined) return draft;
  const changed = step.card
    ? { cards: layout.cards.with(indexOf(layout.side, step.card), card) }
    : { spare: card };
  return advanced(frame, draft, { ...draft, layout: { ...layout, ...changed } });
}

/**
 * Says who you are. A goal that was just named is still yours; one from the game is its player's.
 * @param {Frame} frame
 * @param {TableDraft} draft
 * @param {number} you
 * @returns {TableDraft}
 */
export function seated(frame, draft, you) {
  const { layout, named, base, turn } = draft;
  if (you === draft.you) return draft;
  const goals = layout.goals.filter(({ kind }) => named && kind !== "home");
  const next = {
    ...draft,
    you,
    turn: base || turn !== (draft.you ?? turn) ? turn : you,
    layout: { ...layout, goals: goals.map((goal) => ({ ...goal, player: you })) },
  };
  return draft.you === null ? advanced(frame, draft, next) : next;
}

/**
 * @param {Position} position
 * @param {TableDraft} draft
 * @returns {Tally}
 */
export const tallyOf = ({ share, remaining }, { tally }) =>
  tally ?? { share, found: remaining.map((left) => share - left) };

/**
 * Your goal is your home just when you have found every treasure.
 * @param {TableDraft} draft
 * @param {Tally} tally
 * @returns {TableDraft}
 */
export function tallied(draft, { share, found }) {
  const { layout, you } = draft;
  const isDone = found[you ?? 0] >= share;
  const goals = layout.goals.filter(({ kind }) => (kind === "home") === isDone);
  const tally = { share, found: found.map((count) => Math.min(count, share)) };
  return { ...draft, tally, layout: { ...layout, goals } };
}

/**
 * Moves your home to a corner. Whoever had that one gets yours.
 * @param {TableDraft} draft
 * @param {number} you
 * @param {Square} corner
 */
function rehomed(draft, you, corner) {
  const { layout } = draft;
  const homes = layout.homes.map((home) => (same(home, corner) ? layout.homes[you] : home));
  const goals = layout.goals.map((goal) =>
    goal.kind === "home" ? { ...goal, square: corner } : goal,
  );
  return { ...draft, layout: { ...layout, goals, homes: homes.with(you, corner) } };
}

/**
 * What a click on a square does at this step.
 * @param {Frame} frame
 * @param {TableDraft} draft
 * @param {Square | null} square
 * @returns {TableDraft}
 */
export function picked(frame, draft, square) {
  const { layout, step, you, rules } = draft;
  if (you === null) return draft;
  if (step.piece !== undefined) {
    if (!square) return draft;
    const pieces = layout.pieces.with(step.piece, square);
    return advanced(frame, draft, { ...draft, layout: { ...layout, pieces } });
  }
  const corner = frame.corners.find((each) => same(each, square));
  if (step.home) return corner ? rehomed(draft, you, corner) : draft;
  if (!step.goal) return isLoose(frame, square) ? { ...draft, step: { card: square } } : draft;
  const goals = withGoal(layout, you, square, rules);
  const next = { ...draft, named: true, layout: { ...layout, goals } };
  return isAnyOrder(rules) ? next : advanced(frame, draft, next);
}

/** @param {TableDraft} draft What the `edit` route takes. */
export function tablePosition(draft) {
  const { base, layout, rules, turn, lastPush, named, you, tally } = draft;
  if (you === null) throw new Error("nothing is entered yet; first say which player you are");
  const [missing] = blanks(draft);
  if (missing !== undefined) {
    const place = missing ? `card in row ${missing[0]}, column ${missing[1]}` : "spare card";
    throw new Error(`the ${place} is still to be entered`);
  }
  const { cards, spare, pieces, homes } = layout;
  const goals = layout.goals.map(({ player, kind, square }) =>
    kind === "home" ? { player, kind } : { player, square },
  );
  return {
    kind: draft.kind,
    base,
    cards,
    spare,
    pieces,
    homes,
    rules,
    turn,
    last_push: lastPush,
    ...(named && { goals }),
    ...(tally && {
      share: tally.share,
      remaining: tally.found.map((count) => tally.share - count),
    }),
  };
}

/**
 * The same maze with one piece and one target. Without a goal in sight, that is the middle.
 * @param {TableDraft} draft
 * @returns {PuzzleDraft}
 */
export function asPuzzle({ layout: { side, cards, spare, pieces, goals }, you, lastPush }) {
  const middle = (side + 1) / 2;
  return {
    side,
    cards: cards.map((card) => card ?? ""),
    spare: spare ?? "",
    piece: pieces[you ?? 0],
    target: goals.length > 0 ? goals[0].square : [middle, middle],
    last_push: lastPush,
  };
}
