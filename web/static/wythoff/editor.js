/** Places discs by hand. */

import { button, fill, html, svg } from "../shell/dom.js";
import { disc, miniature, ruling } from "./grid.js";
import { pointedAt } from "./pointer.js";

/** @import { Host, View } from "../shell/types.js" */
/** @import { Position, Spot } from "./types.js" */

/** The editor offers no more than the server accepts. */
const [MOST_BOARDS, LARGEST] = [20, 255];

/**
 * @param {Host} host
 * @param {View<Position>} view
 */
export function editDiscs({ stage, tools, prompt }, { position }) {
  const discs = position.boards.map((board) => board.disc);
  let selected = 0;

  /** @type {(value: number, most: number) => number} */
  const clamp = (value, most) => Math.max(0, Math.min(most, Math.round(value) || 0));
  const inputs = [0, 1].map(() => html("input", { type: "number", min: 0, max: LARGEST }));
  inputs.forEach((input, axis) => {
    input.addEventListener("input", () => {
      discs[selected] = /** @type {Spot} */ (
        discs[selected].with(axis, clamp(input.valueAsNumber, LARGEST))
      );
      drawBoards();
    });
    input.addEventListener("change", () => (input.value = String(discs[selected][axis])));
  });

  /** @param {number} board */
  function select(board) {
    const focused = stage.contains(document.activeElement) && document.activeElement !== stage;
    selected = board;
    inputs.forEach((input, axis) => (input.value = String(discs[selected][axis])));
    drawBoards();
    if (focused) stage.querySelectorAll("button")[board].focus();
  }

  function drawBoards() {
    const size = Math.max(position.size, ...discs.flat().map((each) => each + 1));
    const strip = discs.map((spot, at) =>
      button(
        {
          class: "miniature",
          "aria-label": `Board ${at + 1}, disc on ${spot.join(", ")}`,
          "aria-pressed": String(at === selected),
        },
        () => select(at),
        miniature({ size, spot, heat: null }),
        html("small", {}, String(at + 1)),
      ),
    );
    const picture = svg(
      "svg",
      { viewBox: `0 0 ${size} ${size}`, class: "placing", "aria-hidden": "true" },
      ruling(size),
      disc(size, discs[selected], 0.018),
    );
    picture.addEventListener("click", (event) => {
      const [x, y] = pointedAt(picture, size, event);
      discs[selected] = [clamp(x, size - 1), clamp(y, size - 1)];
      select(selected);
    });
    const enlarged = html(
      "div",
      { class: "enlarged" },
      html("div", { class: "field-of-play" }, picture),
    );
    fill(stage, html("div", { class: "discs" }, html("div", { class: "strip" }, strip), enlarged));
  }

  const add = () => discs.length < MOST_BOARDS && select(discs.push([1, 1]) - 1);
  function remove() {
    if (discs.length > 1) discs.splice(selected, 1);
    select(Math.min(selected, discs.length - 1));
  }

  fill(
    tools,
    html(
      "div",
      { class: "row" },
      inputs.map((input, axis) => html("label", { class: "field" }, "xy"[axis], input)),
    ),
    html(
      "div",
      { class: "row" },
      button({}, add, "Add a board"),
      button({}, remove, "Remove this board"),
    ),
  );
  prompt("Choose a board, then pick a square for its disc or type its place.");
  select(0);
  return () => ({ discs });
}
