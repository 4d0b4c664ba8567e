/** Steps through the cases of an input, with the answer to each and how the user's own compares. */

import { byId, enable, fill, html, onClick, say, typed } from "./dom.js";
import { alike } from "./saved.js";
import { counted, prose } from "./words.js";
import { asPasted, loneGame, newWork, recentWorks, withSlot } from "./work.js";

/** @import { Desk } from "./desk.js" */
/** @import { Input } from "./work.js" */

export class Cases {
  #desk;
  #list = typed("case-list", HTMLSelectElement);
  /** @type {Input | null} What the list was filled from. */
  #listed = null;
  /** @type {number | null} The case on its way, which runs ahead while a key repeats. */
  #wanted = null;

  /**
   * @param {Desk} desk
   * @param {() => void} startGame For when closing the input leaves nothing to show.
   */
  constructor(desk, startGame) {
    this.#desk = desk;
    onClick("case-back", () => this.step(-1));
    onClick("case-next", () => this.step(1));
    onClick("case-wrong", () => this.#nextDifference());
    onClick("case-restore", () => this.#restore());
    onClick("case-close", () => {
      const { slot } = desk;
      const next = slot ? loneGame(slot.saved) : recentWorks().find(({ input }) => !input);
      if (next) desk.open(next);
      else startGame();
    });
    this.#list.addEventListener("change", () => this.#open(this.#list.selectedIndex));
  }

  /**
   * The input that is on the board keeps its name, and what was played in its cases.
   * @param {Input} input
   * @param {string} [name]
   */
  load(input, name) {
    const { work } = this.#desk;
    const isOpen = input.text && work?.input?.text === input.text && work.game === input.game;
    const base = isOpen ? work : newWork(input.game, { name });
    const index = (input.wrong?.[0]?.case ?? 1) - 1;
    return this.#desk.open({ ...base, input, index }, { marks: true });
  }

  /** @param {number} by */
  step(by) {
    this.#open((this.#wanted ?? this.#desk.work?.index ?? 0) + by);
  }

  draw() {
    const { work, slot } = this.#desk;
    document.body.classList.toggle("undrawn", Boolean(work && !slot));
    byId("cases").hidden = !work?.input;
    if (!work?.input) return;
    const { input, index } = work;
    if (input !== this.#listed) this.#drawInput(input);
    const { answer, reason } = input.cases[index];
    const own = input.wrong?.find((each) => each.case === index + 1);
    this.#list.selectedIndex = this.#wanted ?? index;
    say("case-answer", answer);
    say("case-reason", prose(reason));
    say("case-own", own ? (own.got ?? "nothing") : "the same");
    byId("case-own").classList.toggle("differs", Boolean(own));
    const about = input.noun === "Case" ? "Answer" : "Result";
    say("case-about", this.#changed ? "Before your changes" : about);
    byId("cases").classList.toggle("changed", this.#changed);
    byId("case-restore").hidden = !this.#changed;
    enable("case-back", index > 0);
    enable("case-next", index + 1 < input.cases.length);
  }

  /** Whether the board has left the case that the answer is about. */
  get #changed() {
    const { work, slot } = this.#desk;
    const pasted = work && asPasted(work);
    if (!slot || !pasted) return false;
    return !alike([slot.saved.start, slot.saved.moves], [pasted.start, pasted.moves]);
  }

  /** @param {Input} input */
  #drawInput(input) {
    const { noun, cases, warnings, wrong, surplus } = (this.#listed = input);
    const differing = new Set(wrong?.map((each) => each.case));
    const option = (/** @type {number} */ number) =>
      html(
        "option",
        {},
        `${noun} ${number} of ${cases.length}`,
        differing.has(number) && ": differs",
      );
    fill(
      this.#list,
      cases.map((_, at) => option(at + 1)),
    );
    for (const id of ["case-check", "case-yours"]) byId(id).hidden = !wrong;
    byId("case-wrong").hidden = !wrong?.length;
    const [verb, count] = wrong?.length ? ["differs", wrong.length] : ["agrees", cases.length];
    const extra = surplus > 0 ? `, but has ${counted(surplus, "answer")} too many` : "";
    say("case-tally", `Yours ${verb} in ${count} of ${counted(cases.length, "case")}${extra}.`);
    fill(
      byId("case-warnings"),
      warnings.map((warning) => html("li", {}, warning)),
    );
    byId("case-warnings").hidden = warnings.length === 0;
  }

  /** @param {number} index */
  async #open(index) {
    const { work } = this.#desk;
    if (!work?.input?.cases[index]) return;
    this.#wanted = index;
    await this.#desk.open({ ...work, index }, { marks: true });
    if (this.#wanted === index) this.#wanted = null;
    this.draw();
  }

  #nextDifference() {
    const { input, index = 0 } = this.#desk.work ?? {};
    const next = input?.wrong?.find((each) => each.case > index + 1) ?? input?.wrong?.[0];
    if (next) this.#open(next.case - 1);
  }

  #restore() {
    const { work } = this.#desk;
    const saved = work && asPasted(work);
    if (!work || !saved || !this.#changed) return;
    this.#desk.open(withSlot(work, { saved }), { marks: true });
  }
}
