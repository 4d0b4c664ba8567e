/** Builds a tower by hand, and shows its balance as it changes. */

import { button, choice, fill, html, svg } from "../shell/dom.js";
import { isReal, ownSeat } from "../shell/saved.js";
import { redraw, target } from "../shell/targets.js";
import { counted, sentence } from "../shell/words.js";
import { jointMarker, planView } from "./balance.js";
import { endLabel } from "./pieces.js";
import {
  backToFront,
  CORNERS,
  blocksOf,
  faces,
  levelNumbers,
  poseOf,
  scenery,
  wood,
} from "./solid.js";
import { TowerWindow } from "./window.js";
import { describe, nameOf } from "./wording.js";

/** @import { Change, Editor, Host, Scene } from "../shell/types.js" */
/** @import { Position } from "./types.js" */

/**
 * At a real tower, `you` is the user's seat, and so says whether it is their turn.
 * @typedef {Pick<Position, "levels" | "rules"> & { you?: number | null }} Draft
 */

/** @type {[Position["rules"], string][]} */
export const RULES = [
  ["standard", "Below the top full level"],
  ["house", "House rule: any but the top"],
];

const IN_THE_BOX = 54;

/** @param {Draft} draft */
function census({ levels }) {
  const count = blocksOf(levels).length;
  const gap = `${Math.abs(count - IN_THE_BOX)} ${count > IN_THE_BOX ? "more" : "fewer"} than`;
  const isWhole = count === IN_THE_BOX;
  const compared = isWhole ? "as in the box" : `${gap} the box’s ${IN_THE_BOX}`;
  return { isWhole, text: `${counted(count, "block")}, ${compared}` };
}

/**
 * @param {Host} host
 * @param {Change<Draft>} change
 * @param {Scene} scene
 */
function open({ stage, tools, working, prompt, viewOf }, change, { saved, view }) {
  /** @type {Draft} */
  let draft = { levels: [], rules: "standard" };
  const towerWindow = new TowerWindow();
  const [balance, marker] = [html("div", { "aria-live": "polite" }), svg("g")];
  const [count, pointed] = [html("b", { class: "census" }), html("small", { class: "pointed" })];
  const rules = choice("Blocks are taken from", RULES, draft.rules, (chosen) =>
    change({ ...draft, rules: chosen }),
  );

  const turn = view.turn ?? 0;
  const seats = /** @type {[number, string][]} */ ([
    [turn, "You"],
    [1 - turn, "Your rival"],
  ]);
  const mover = choice("To move", seats, turn, (you) => change({ ...draft, you }));

  /** @param {boolean[][]} levels */
  const set = (levels) => change({ ...draft, levels });

  function drawTower() {
    const { levels } = draft;
    const pieces = levels.flatMap((slots, below) =>
      slots.map((present, slot) => {
        const block = { level: below + 1, slot };
        const [name, pose] = [nameOf(block), poseOf(block)];
        const point = (on = true) =>
          (pointed.textContent = on ? `${name}: ${describe(block)}` : "");
        const options = {
          key: name,
          label: `${present ? "Remove" : "Add"} ${name}`,
          class: present ? wood(block) : "opening gap",
          pick() {
            set(levels.with(below, slots.with(slot, !present)));
            // A finger cannot hover, so the block is named as it is picked.
            point();
          },
          preview: point,
        };
        const end = endLabel(block, pose, CORNERS.right);
        return { pose, element: target(options, faces(pose, CORNERS.right), end) };
      }),
    );
    const picture = scenery(levels.length, CORNERS.right);
    picture.append(...backToFront(pieces, CORNERS.right).map(({ element }) => element));
    picture.append(levelNumbers(levels.length, CORNERS.right), marker);
    towerWindow.draw(picture);
  }

  async function drawBalance() {
    const asked = draft;
    try {
      /** @type {Position} */
      const { joint, levels, standing } = (await viewOf(towerEditor.position(asked))).position;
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
  fill(tools, html("p", {}, count, pointed), html("div", { class: "row" }, buttons));
  fill(working, isReal(saved) && mover, balance, rules);
  return {
    /** @param {Draft} next */
    show(next) {
      const hasNewTop = next.levels.length !== draft.levels.length;
      draft = next;
      const { isWhole, text } = census(draft);
      count.textContent = text;
      count.classList.toggle("fault", !isWhole);
      rules.querySelectorAll("input").forEach((input, at) => {
        input.checked = RULES[at][0] === draft.rules;
      });
      mover.querySelectorAll("input")[Number(draft.you !== turn)].checked = true;
      redraw(stage, drawTower);
      if (hasNewTop) towerWindow.element.scrollTop = 0;
      drawBalance();
    },
  };
}

/** @type {Editor<Draft>} */
export const towerEditor = {
  draft: ({
    view: {
      position: { levels, rules },
    },
    saved,
  }) => ({ levels, rules, you: ownSeat(saved) }),
  open,
  position: ({ levels, rules }) => ({ levels, rules }),
  you: ({ you }) => you,
  doubt(draft, { saved }) {
    const { isWhole, text } = census(draft);
    if (isWhole || !isReal(saved)) return "";
    return `This tower has ${text}. One missed gap can turn a win into a loss. Is it right?`;
  },
};
