/** Builds a tower by hand, and shows its balance as it changes. */

import { sentence } from "../shell/words.js";
import { button, choice, fill, html, svg } from "../shell/dom.js";
import { redraw, target } from "../shell/targets.js";
import { jointMarker, planView } from "./balance.js";
import { endLabel } from "./pieces.js";
import { backToFront, CORNERS, faces, letterOf, poseOf, scenery, wood } from "./solid.js";
import { TowerWindow } from "./window.js";

/** @import { Change, Editor, Host } from "../shell/types.js" */
/** @import { Position } from "./types.js" */

/** @typedef {Pick<Position, "levels" | "rules">} Draft */

/** @type {[Position["rules"], string][]} */
export const RULES = [
  ["standard", "Below the top full level"],
  ["house", "House rule: any but the top"],
];

/**
 * @param {Host} host
 * @param {Change<Draft>} change
 */
function open({ stage, tools, prompt, viewOf }, change) {
  /** @type {Draft} */
  let draft = { levels: [], rules: "standard" };
  const towerWindow = new TowerWindow();
  const [balance, marker] = [html("div", { "aria-live": "polite" }), svg("g")];
  const rules = choice("Blocks are taken from", RULES, draft.rules, (chosen) =>
    change({ ...draft, rules: chosen }),
  );

  /** @param {boolean[][]} levels */
  const set = (levels) => change({ ...draft, levels });

  function drawTower() {
    const { levels } = draft;
    const pieces = levels.flatMap((slots, below) =>
      slots.map((present, slot) => {
        const block = { level: below + 1, slot };
        const [name, pose] = [`${block.level}${letterOf(slot)}`, poseOf(block)];
        const options = {
          key: name,
          label: `${present ? "Remove" : "Add"} ${name}`,
          class: present ? wood(block) : "opening gap",
          pick: () => set(levels.with(below, slots.with(slot, !present))),
        };
        const end = endLabel(block, pose, CORNERS.right);
        return { pose, element: target(options, faces(pose, CORNERS.right), end) };
      }),
    );
    const picture = scenery(levels.length, CORNERS.right);
    picture.append(...backToFront(pieces, CORNERS.right).map(({ element }) => element), marker);
    towerWindow.draw(picture);
  }

  async function drawBalance() {
    const asked = draft;
    try {
      /** @type {Position} */
      const { joint, levels, standing } = (await viewOf(asked)).position;
      if (asked !== draft || !balance.isConnected) return;
      const title = standing ? "This tower stands" : "This tower falls";
      fill(balance, planView(joint, levels[joint.level - 1] ?? [], title));
      fill(marker, jointMarker(joint, CORNERS.right, !standing));
      prompt(`${title}. Pick a block to remove it, or the end of a gap to fill it.`);
    } catch (error) {
      if (asked !== draft || !balance.isConnected) return;
      fill(balance, html("p", { class: "balance" }, sentence(error)));
      fill(marker);
      prompt(sentence(error));
    }
  }

  const add = () => set([...draft.levels, [true, true, true]]);
  const remove = () => draft.levels.length > 1 && set(draft.levels.slice(0, -1));
  const buttons = [button({}, add, "Add a level"), button({}, remove, "Remove the top level")];
  fill(stage, towerWindow.element);
  fill(tools, html("div", { class: "row" }, buttons), balance, rules);
  return {
    /** @param {Draft} next */
    show(next) {
      draft = next;
      rules.querySelectorAll("input").forEach((input, at) => {
        input.checked = RULES[at][0] === draft.rules;
      });
      redraw(stage, drawTower);
      drawBalance();
    },
  };
}

/** @type {Editor<Draft>} */
export const towerEditor = {
  draft: ({ view: { position } }) => ({ levels: position.levels, rules: position.rules }),
  open,
  position: (draft) => draft,
};
