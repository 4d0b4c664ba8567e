/** The buttons' icons, as strokes on a 24 x 24 grid. */

import { svg } from "./dom.js";

/** @type {Record<string, string>} */
const STROKES = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  down: "M5 9l7 7 7-7",
  menu: "M4 6h16M4 12h16M4 18h16",
  plus: "M12 5v14M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  paste: "M9 3h6v4H9zM9 5H5v16h14V5h-4M9 12h6M9 16h4",
  clock: "M3.5 12a8.5 8.5 0 1 0 17 0 8.5 8.5 0 1 0-17 0M12 7v5l3.5 2",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  moon: "M20 14A8.5 8.5 0 1 1 10 4a7 7 0 0 0 10 10z",
  help: "M8 8.5a4 4 0 1 1 6 3.5c-1.5.8-2 1.5-2 3M12 19.5v.1",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  bolt: "M13 3L5 14h6l-1 7 9-11h-7z",
  play: "M7 4l13 8-13 8z",
  turn: "M19 13a7.5 7.5 0 1 1-2.5-6.5L19 9M19.5 4v5h-5",
  eye: "M2 12q10-14 20 0-10 14-20 0zM9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0",
};

/** @param {string} name */
export function icon(name) {
  const frame = { viewBox: "0 0 24 24", class: "icon", "aria-hidden": "true" };
  return svg("svg", frame, svg("path", { d: STROKES[name] }));
}

/** Gives each button of index.html the icon that it names. */
export function addIcons() {
  for (const element of document.querySelectorAll("[data-icon]")) {
    element.prepend(icon(element.getAttribute("data-icon") ?? ""));
  }
}
