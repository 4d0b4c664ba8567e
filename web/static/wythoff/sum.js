/** The nim-sum, set out as a sum in binary. */

import { classes, html } from "../shell/dom.js";

/** @import { Move, Position } from "./types.js" */

/**
 * @param {Position} position
 * @param {number} selected
 * @param {Move | null} move A move on the selected board, whose effect is shown.
 */
export function sumTable({ boards, nim_sum: sum }, selected, move) {
  const values = boards.flatMap(({ grundy, moves }) => [
    grundy,
    ...moves.map((each) => each.grundy),
  ]);
  const width = values.reduce((most, value) => Math.max(most, value), 1).toString(2).length;
  /** @param {number} value */
  const binary = (value) => [...value.toString(2).padStart(width, "0")];

  /**
   * @param {string} name
   * @param {number} before
   * @param {number} after
   * @param {boolean} current
   */
  function row(name, before, after, current) {
    const old = binary(before);
    const bits = binary(after).map((bit, at) =>
      html(
        "span",
        { class: classes("bit", bit === "1" && "set", bit !== old[at] && "changed") },
        bit,
      ),
    );
    return html(
      "tr",
      { class: classes(current && "current") },
      html("th", { scope: "row" }, name),
      html("td", {}, bits),
      html("td", {}, String(after)),
    );
  }

  const rows = boards.map(({ grundy }, at) =>
    row(String(at + 1), grundy, at === selected && move ? move.grundy : grundy, at === selected),
  );
  return html(
    "table",
    { class: "sum", "aria-label": "Each board's Grundy value, and their nim-sum" },
    html(
      "thead",
      {},
      html(
        "tr",
        {},
        ["Board", "Binary", "Value"].map((name) => html("th", { scope: "col" }, name)),
      ),
    ),
    html("tbody", {}, rows),
    html("tfoot", {}, row("Sum", sum, move?.nim_sum ?? sum, false)),
  );
}
