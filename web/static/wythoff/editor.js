/** Places discs by hand. */

import { button, fill, html } from "../shell/dom.js";
import { disc, discRadius, miniature } from "./grid.js";
import { nameTag, Paper } from "./paper.js";
import { pointedAt } from "./pointer.js";

/** @import { Change, Editor, Host } from "../shell/types.js" */
/** @import { Position, Spot } from "./types.js" */

/**
 * A coordinate is kept as it was typed, and is null if that was no number.
 * @typedef {{ size: number, discs: (number | null)[][] }} Draft
 */

/** The editor offers no more than the library draws. */
const [MOST_BOARDS, LARGEST] = [20, 255];

/** @type {(value: number | null) => value is number} */
const fits = (value) => value !== null && Number.isInteger(value) && value >= 0 && value <= LARGEST;

/** @param {Draft} draft */
function faultOf({ discs }) {
  const board = discs.findIndex((spot) => !spot.every(fits));
  if (board < 0) return "";
  const axis = discs[board].findIndex((each) => !fits(each));
  const typed = discs[board][axis] ?? "empty";
  return `On board ${board + 1}, ${"xy"[axis]} is ${typed}. It must be a whole number from 0 to ${LARGEST}.`;
}

/**
 * @param {Host} host
 * @param {Change<Draft>} change
 */
function open({ stage, tools, prompt }, change) {
  /** @type {Draft} */
  let draft = { size: 1, discs: [] };
  let selected = 0;
  const paper = new Paper(draw);
  const strip = html("div", { class: "strip" });
  const inputs = [0, 1].map(() => html("input", { type: "number", min: 0, max: LARGEST }));
  const fault = html("p", { class: "fault", role: "alert" });

  /** @type {(discs: Draft["discs"], run?: string) => void} */
  const set = (discs, run) => change({ ...draft, discs }, run);
  const side = () =>
    Math.max(draft.size, ...draft.discs.flat().map((at) => (fits(at) ? at + 1 : 0)));

  inputs.forEach((input, axis) =>
    input.addEventListener("input", () => {
      const value = Number.isFinite(input.valueAsNumber) ? input.valueAsNumber : null;
      set(
        draft.discs.with(selected, draft.discs[selected].with(axis, value)),
        `${selected} ${axis}`,
      );
    }),
  );
  paper.picture.setAttribute("aria-hidden", "true");
  paper.picture.classList.add("placing");
  paper.picture.addEventListener("click", (event) => {
    const point = pointedAt(paper.picture, event, side());
    const spot = point.map((each) => Math.max(0, Math.min(side() - 1, Math.round(each))));
    change({ size: side(), discs: draft.discs.with(selected, spot) });
  });

  const add = button(
    {},
    () => {
      if (draft.discs.length >= MOST_BOARDS) return;
      selected = draft.discs.length;
      set([...draft.discs, [1, 1]]);
    },
    "Add a board",
  );
  const remove = button(
    {},
    () => draft.discs.length > 1 && set(draft.discs.toSpliced(selected, 1)),
    "Remove this board",
  );

  /** @param {number} board */
  function select(board) {
    selected = board;
    draw();
  }

  function draw() {
    const { discs } = draft;
    const size = side();
    const focused = strip.contains(document.activeElement);
    const spots = discs.map((spot) => (spot.every(fits) ? /** @type {Spot} */ (spot) : null));
    const buttons = spots.map((spot, at) =>
      button(
        {
          class: "miniature",
          "aria-label": `Board ${at + 1}, disc on ${spot?.join(", ") ?? "no square"}`,
          "aria-pressed": String(at === selected),
        },
        () => select(at),
        miniature({ size, spot, heat: null }),
        html("small", {}, String(at + 1)),
      ),
    );
    fill(strip, buttons);
    if (focused) buttons[selected].focus({ preventScroll: true });

    const [lens, spot] = [paper.lens(size), spots[selected]];
    paper.draw(lens);
    fill(paper.picture, spot && [disc(size, spot, discRadius(lens)), nameTag(lens, spot)]);
    inputs.forEach((input, axis) => {
      const value = discs[selected][axis];
      // Text that is being typed is left as it is.
      if (!Object.is(input.valueAsNumber, value ?? NaN)) input.value = String(value ?? "");
      input.setAttribute("aria-invalid", String(!fits(value)));
    });
    add.setAttribute("aria-disabled", String(discs.length >= MOST_BOARDS));
    remove.setAttribute("aria-disabled", String(discs.length === 1));
    fault.textContent = faultOf(draft);
    prompt(faultOf(draft) || "Choose a board, then pick a square for its disc or type its place.");
  }

  fill(stage, html("div", { class: "discs" }, strip, paper.element));
  const fields = inputs.map((input, axis) => html("label", { class: "field" }, "xy"[axis], input));
  fill(
    tools,
    html("div", { class: "row" }, fields),
    fault,
    html("div", { class: "row" }, add, remove),
  );
  return {
    /** @param {Draft} next */
    show(next) {
      draft = next;
      select(Math.min(selected, draft.discs.length - 1));
    },
  };
}

/** @type {Editor<Draft>} */
export const discEditor = {
  draft({ view }) {
    const { size, boards } = /** @type {Position} */ (view.position);
    return { size, discs: boards.map((board) => board.disc) };
  },
  open,
  position(draft) {
    if (faultOf(draft)) throw new Error(faultOf(draft));
    return { discs: draft.discs };
  },
};
