/** Downloads a set of contest inputs with their answers. */

import { ask } from "./api.js";
import { byId, fill, html, onClick, say, typed } from "./dom.js";
import { sentence } from "./words.js";

/** @import { Game } from "./types.js" */

/**
 * @param {Game[]} games
 * @param {() => Game} current
 */
export function setUpTestSet(games, current) {
  const game = typed("set-game", HTMLSelectElement);
  const layout = typed("set-layout", HTMLSelectElement);
  const seed = typed("set-seed", HTMLInputElement);
  fill(
    game,
    games.map(({ id, title }) => html("option", { value: id }, title)),
  );
  onClick("set-open", () => {
    game.value = current().id;
    say("set-done", "");
    typed("set-dialog", HTMLDialogElement).showModal();
  });
  byId("set-form").addEventListener("submit", async (event) => {
    event.preventDefault();
    say("set-done", "Making the set…");
    try {
      const [kind, format] = layout.value.split(" ");
      const recipe = { game: game.value, layout: kind, format, seed: seed.valueAsNumber };
      const { name, zip, notes } = await ask("tests", recipe);
      const bytes = Uint8Array.from(atob(zip), (letter) => letter.charCodeAt(0));
      const href = URL.createObjectURL(new Blob([bytes], { type: "application/zip" }));
      html("a", { href, download: name }).click();
      say("set-done", [`Made ${name}.`, ...notes.map(sentence)].join(" "));
    } catch (error) {
      say("set-done", sentence(error));
    }
  });
}
