/** The things on a board that can be picked: by mouse, touch, keyboard or screen reader. */

import { svg } from "./dom.js";

/** @import { Child } from "./dom.js" */

/**
 * @typedef {object} Target
 * @property {string} key Names the target across redraws.
 * @property {string} label
 * @property {() => void} pick
 * @property {(on: boolean) => void} [preview]
 * @property {string} [class]
 */

/**
 * @param {Target} options
 * @param {...(Child | Child[])} children One of class `anchor` stands for the target's place.
 */
export function target({ key, label, pick, preview, class: extra = "" }, ...children) {
  const attributes = { role: "button", tabindex: -1, "aria-label": label, "data-key": key };
  const element = svg("g", { ...attributes, class: `target ${extra}` }, ...children);
  element.addEventListener("click", pick);
  // A click must not take the focus, or the arrow keys would stop stepping through the moves.
  element.addEventListener("mousedown", (event) => event.preventDefault());
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    event.stopPropagation();
    pick();
  });
  if (preview) {
    element.addEventListener("pointerenter", (event) => {
      if (event.pointerType !== "touch") preview(true);
    });
    element.addEventListener("pointerleave", (event) => {
      if (event.pointerType !== "touch") preview(false);
    });
    element.addEventListener("focus", () => preview(true));
    element.addEventListener("blur", () => redrawing || preview(false));
  }
  return element;
}

/** Browsers differ on whether an element that is removed gets a blur, so none counts. */
let redrawing = false;

/** @param {Element} stage */
const targets = (stage) => [...stage.querySelectorAll("g.target")].filter(isDrawn);

/**
 * @param {Element | null} element
 * @returns {element is SVGElement}
 */
const isDrawn = (element) => element instanceof SVGElement;

/** @param {Element} stage */
const entrance = (stage) => stage.querySelector("g.target.entrance") ?? targets(stage)[0];

/**
 * Redraws a board without losing the keyboard's place.
 * @param {HTMLElement} stage
 * @param {() => void} draw
 * @param {"same" | "entrance" | "stage"} then Where the focus goes, if it was on a target.
 */
export function redraw(stage, draw, then = "same") {
  const before = document.activeElement;
  const key = isDrawn(before) && stage.contains(before) ? before.dataset.key : undefined;
  redrawing = true;
  draw();
  redrawing = false;
  const first = entrance(stage);
  for (const each of targets(stage)) each.tabIndex = each === first ? 0 : -1;
  if (key === undefined) return;
  const same = then === "same" && targets(stage).find((each) => each.dataset.key === key);
  const next = same || (then !== "stage" && isDrawn(first) ? first : stage);
  next.focus({ preventScroll: true });
}

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Element} element */
function centre(element) {
  const box = (element.querySelector(".anchor") ?? element).getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/**
 * Moves the keyboard's cursor onto the board or across it. Says whether it used the key.
 * @param {HTMLElement} stage
 * @param {string} key
 */
export function steer(stage, key) {
  const from = document.activeElement;
  if (!isDrawn(from) || !stage.contains(from)) {
    const first = entrance(stage);
    const vertical = key === "ArrowUp" || key === "ArrowDown";
    const idle = from === stage || from === document.body;
    if (!isDrawn(first) || !(vertical || (key === "Enter" && idle))) return false;
    first.focus();
    return true;
  }
  if (!(key in ARROWS)) return false;
  const [dx, dy] = ARROWS[key];
  const [x, y] = centre(from);
  /** @param {Element} element Straight ahead beats nearer but off to one side. */
  const cost = (element) => {
    const [toX, toY] = centre(element);
    const ahead = (toX - x) * dx + (toY - y) * dy;
    const aside = Math.abs((toX - x) * dy + (toY - y) * dx);
    return ahead > 0.5 ? ahead + 2 * aside : Infinity;
  };
  const costs = targets(stage).map(cost);
  const least = Math.min(...costs);
  if (least < Infinity) targets(stage)[costs.indexOf(least)].focus();
  return true;
}
