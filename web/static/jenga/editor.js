/** Builds a tower by hand. */

import { button, fill, html } from "../shell/dom.js";
import { redraw, target } from "../shell/targets.js";
import { backToFront, CORNERS, faces, poseOf, scenery, wood } from "./solid.js";

/** @import { Host, View } from "../shell/types.js" */
/** @import { Position } from "./types.js" */

/**
 * @param {Host} host
 * @param {View<Position>} view
 */
export function editTower({ stage, tools, prompt }, { position }) {
  const levels = position.levels.map((slots) => [...slots]);
  const towerWindow = html("div", { class: "tower-window" });

  /** @param {() => void} change */
  const apply = (change) => () => {
    change();
    redraw(stage, draw);
  };

  function draw() {
    const pieces = levels.flatMap((slots, below) =>
      slots.map((present, slot) => {
        const block = { level: below + 1, slot };
        const [name, pose] = [`${block.level}${"ABC"[slot]}`, poseOf(block)];
        const options = {
          key: name,
          label: `${present ? "Remove" : "Add"} ${name}`,
          class: present ? wood(block) : "opening gap",
          pick: apply(() => (slots[slot] = !present)),
        };
        return { pose, element: target(options, faces(pose, CORNERS.right)) };
      }),
    );
    const picture = scenery(levels.length, CORNERS.right);
    picture.append(...backToFront(pieces, CORNERS.right).map(({ element }) => element));
    fill(towerWindow, picture);
  }

  fill(stage, html("div", { class: "jenga" }, towerWindow));
  fill(
    tools,
    html(
      "div",
      { class: "row" },
      button(
        {},
        apply(() => levels.push([true, true, true])),
        "Add a level",
      ),
      button(
        {},
        apply(() => levels.length > 1 && levels.pop()),
        "Remove the top level",
      ),
    ),
  );
  prompt("Pick a block to remove it, or the end of a gap to fill it.");
  redraw(stage, draw);
  return () => ({ levels });
}
