/** Light or dark: the system's choice until the user makes one. */

import { byId } from "./dom.js";
import { preferences } from "./store.js";

const system = matchMedia("(prefers-color-scheme: dark)");
let chosen = preferences.get("dark", /** @type {boolean | null} */ (null));

const isDark = () => chosen ?? system.matches;

function apply() {
  document.documentElement.dataset.theme = isDark() ? "dark" : "light";
  byId("theme").setAttribute("aria-pressed", String(isDark()));
}

export function setUpTheme() {
  system.addEventListener("change", apply);
  apply();
}

export function toggleTheme() {
  chosen = !isDark();
  preferences.set("dark", chosen);
  apply();
}
