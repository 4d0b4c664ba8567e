/** The maze's editor: one sheet for a puzzle, and one for the boxed game. */

import { isAtFinish } from "./grid.js";
import { openPuzzle } from "./puzzle-editor.js";
import { tableDraft, tablePosition } from "./table-draft.js";
import { openTable } from "./table-editor.js";

/** @import { Editor, Sheet } from "../shell/types.js" */
/** @import { PuzzleDraft, Scene, TableDraft } from "./types.js" */

/** @type {Editor<PuzzleDraft | TableDraft>} */
export const mazeEditor = {
  draft(/** @type {Scene} */ scene, blank) {
    const { rules, side, cards, spare, pieces, goals, last_push } = scene.view.position;
    if (rules !== null) return tableDraft(scene, blank);
    return { side, cards, spare, piece: pieces[0], target: goals[0].square, last_push };
  },

  open(host, change, /** @type {Scene} */ scene) {
    /** @type {{ boxed: boolean, sheet: Sheet<any> } | undefined} */
    let mounted;
    return {
      show(draft) {
        const boxed = "kind" in draft;
        if (mounted?.boxed !== boxed) {
          const sheet = boxed
            ? openTable(host, change, scene, draft)
            : openPuzzle(host, change, draft);
          mounted = { boxed, sheet };
        }
        mounted.sheet.show(draft);
      },
      key: (key) => mounted?.sheet.key?.(key) ?? false,
    };
  },

  position: (draft) => ("kind" in draft ? tablePosition(draft) : draft),
  you: (draft) => ("kind" in draft ? draft.you : undefined),
  doubt(draft) {
    if (!("kind" in draft) || !draft.tally) return "";
    const { layout, rules, names, tally } = draft;
    const winner = names.find(
      (_, seat) => tally.found[seat] === tally.share && isAtFinish(layout, rules, seat),
    );
    return winner
      ? `With ${tally.share} of ${tally.share} found, ${winner} has won. Is that so?`
      : "";
  },
};
