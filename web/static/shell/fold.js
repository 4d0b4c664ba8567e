/** On a small screen the moves and the players lie below the board. A button goes there and back. */

import { byId, onClick } from "./dom.js";

let shown = "";

/** @param {string} subject When that changes, the board comes back into sight. */
export function follow(subject) {
  if (subject !== shown) scrollTo({ top: 0 });
  shown = subject;
}

export function setUpFold() {
  for (const id of ["advisers", "mistakes"]) onClick(id, () => scrollTo({ top: 0 }));
  const isDown = () => scrollY > 0;
  const draw = () => byId("fold").setAttribute("aria-expanded", String(isDown()));
  onClick("fold", () => scrollTo({ top: isDown() ? 0 : byId("scene").offsetHeight + 48 }));
  const offer = () => (byId("fold").hidden = document.body.offsetHeight <= innerHeight + 1);
  new ResizeObserver(offer).observe(document.body);
  addEventListener("resize", offer);
  addEventListener("scroll", draw);
  draw();
}
