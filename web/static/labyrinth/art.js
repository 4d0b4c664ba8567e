/** Draws cards, pieces and whole layouts. A card is 100 units wide and centred on its square. */

import { classes, svg } from "../shell/dom.js";
import { COMPASS, DIRECTIONS, indexOf, same } from "./grid.js";
import { star, treasure, treasureName } from "./treasures.js";

/** @import { Layout, Square } from "./types.js" */

export const CARD = 100;
/** The frame around the cards, which holds the arrows. */
const RIM = 66;

/** @param {Square} square */
export const centre = ([row, column]) => [column * CARD, row * CARD];

/** @param {Square} square */
export const moveTo = (square) => `translate(${centre(square).join(" ")})`;

/** @param {string} card */
export const exits = (card) => DIRECTIONS.filter((side) => card.includes(side));

/** @param {string | null} card */
export function describeCard(card) {
  if (card === null) return "not entered yet";
  const sides = exits(card).map((side) => COMPASS[side]);
  return card ? `open ${sides.join(", ")}` : "closed on every side";
}

/** The masonry that every card's walls refer to. The page needs it once. */
function masonry() {
  const tile = {
    id: "masonry",
    width: 32,
    height: 28,
    x: 1,
    y: 7,
    patternUnits: "userSpaceOnUse",
  };
  /** @param {[number, number, string]} brick */
  const draw = ([x, y, tone]) => svg("rect", { x, y, width: 30, height: 12, rx: 2.5, class: tone });
  /** @type {[number, number, string][]} */
  const bricks = [
    [1, 1, "brick"],
    [-15, 15, "brick worn"],
    [17, 15, "brick worn"],
  ];
  return svg("defs", {}, svg("pattern", tile, bricks.map(draw)));
}

/**
 * The picture that holds a board, with its frame.
 * @param {number} side
 */
export function frame(side) {
  const [from, size] = [CARD / 2 - RIM, side * CARD + 2 * RIM];
  const well = { x: 44, y: 44, width: side * CARD + 12, height: side * CARD + 12, rx: 12 };
  return svg(
    "svg",
    { class: "maze", viewBox: `${from} ${from} ${size} ${size}` },
    masonry(),
    svg("rect", { class: "well", ...well }),
  );
}

/**
 * The numbers that hints and moves use. They lie on the cards' corners, which are always wall,
 * since beside the arrows they would be taken for marks.
 * @param {number} side
 */
export function coordinates(side) {
  const lines = Array.from({ length: side }, (_, at) => at + 1);
  return svg(
    "g",
    { class: "coordinates overlay", "aria-hidden": "true" },
    lines.flatMap((line) => [
      svg("text", { x: CARD - 36, y: line * CARD - 35 }, String(line)),
      svg("text", { x: line * CARD + 36, y: side * CARD + 36 }, String(line)),
    ]),
  );
}

/**
 * A corridor with rounded corners, as a path along its edges.
 * @param {string} card
 */
function corridor(card) {
  const open = DIRECTIONS.map((side) => card.includes(side));
  const [half, end] = [21, 50];
  // Each quarter runs clockwise from one side to the next, in coordinates turned to face north.
  const quarters = open.map((here, turns) => {
    const next = open[(turns + 1) % 4];
    /** @type {(x: number, y: number) => string} */
    const at = (x, y) => [`${x} ${y}`, `${-y} ${x}`, `${-x} ${-y}`, `${y} ${-x}`][turns];
    const bend = `Q${at(half, -half)} `;
    if (here && next) {
      return `L${at(half, -end)}L${at(half, -half - 7)}${bend}${at(half + 7, -half)}L${at(end, -half)}`;
    }
    if (here) return `L${at(half, -end)}L${at(half, 0)}`;
    if (next) return `L${at(0, -half)}L${at(end, -half)}`;
    return `L${at(0, -half)}${bend}${at(half, 0)}`;
  });
  return `M${quarters.join("").slice(1)}z`;
}

/**
 * @param {string | null} card Null for one that is still to be entered.
 * @param {boolean} [lit]
 */
export function cardArt(card, lit = false) {
  const tile = { x: -49, y: -49, width: 98, height: 98, rx: 7 };
  if (card === null) return svg("rect", { ...tile, class: "blank" });
  return svg(
    "g",
    { class: classes("card", lit && "lit") },
    svg("rect", { ...tile, class: "mortar" }),
    svg("rect", { ...tile, fill: "url(#masonry)" }),
    svg("path", { d: corridor(card), class: "floor" }),
  );
}

/**
 * What lies on a card: a treasure, a player's home, the goal.
 * @param {Layout} layout
 * @param {Square | null} square
 */
export function contents({ treasures, homes, goals }, square) {
  const prize = treasures.find((each) => same(each.square, square));
  const home = homes.findIndex((each) => same(each, square));
  const wanted = goals.find((goal) => same(goal.square, square));
  return [
    wanted && svg("circle", { r: 29, class: "goal" }),
    home >= 0 && svg("path", { d: "M-14 14V-3L0-16 14-3V14z", class: `home player-${home}` }),
    prize && treasure(prize.id, wanted ? 44 : 40),
    wanted && !prize && wanted.kind !== "home" && star(44),
  ];
}

/**
 * @param {Layout} layout
 * @param {Square} square
 */
export function describeSquare({ side, cards, treasures, goals }, square) {
  const [row, column] = square;
  const prize = treasures.find((each) => same(each.square, square));
  return [
    `row ${row}, column ${column}`,
    describeCard(cards[indexOf(side, square)]),
    prize && `the ${treasureName(prize.id)}`,
    goals.some((goal) => same(goal.square, square)) && "the goal",
  ]
    .filter(Boolean)
    .join(", ");
}

/**
 * A pawn. Several on one square stand side by side.
 * @param {Layout} layout
 * @param {number} player
 */
export function pawn({ pieces }, player) {
  const crowd = pieces.flatMap((square, each) => (same(square, pieces[player]) ? [each] : []));
  const shift = (crowd.indexOf(player) - (crowd.length - 1) / 2) * (crowd.length > 2 ? 22 : 34);
  const body = "M-20 22q0-16 12-28a13.5 13.5 0 1 1 16 0q12 12 12 28-20 10-40 0z";
  return svg(
    "g",
    { class: `pawn player-${player}`, transform: `translate(${shift} 0)` },
    svg("ellipse", { cy: 24, rx: 25, ry: 9, class: "shadow" }),
    svg("path", { d: body }),
    pieces.length > 1 && svg("text", { y: 12 }, String(player + 1)),
  );
}

/**
 * A picture of one card, for a button or a panel.
 * @param {...(Node | false | undefined)} parts
 */
export const thumbnail = (...parts) =>
  svg("svg", { viewBox: "-50 -50 100 100", class: "thumbnail", "aria-hidden": "true" }, parts);
