/** Whether a screen fits its window. */

/**
 * Runs in the page, and lists what is wrong: something needed is out of sight, a control or a last
 * line cannot be scrolled to, or text is cut off.
 */
export function misfits(needed) {
  const SCROLLERS = "dialog, #moves, #working, #case-warnings, #paste-line, .banner";
  const root = document.querySelector("dialog[open], :popover-open") ?? document.body;
  const faults = [];
  const blame = (element, fault) =>
    faults.push(`${element.id || element.textContent.trim().slice(0, 30)} ${fault}`);
  const isDrawn = (element) => element.checkVisibility() && !element.closest(".unseen, h1");
  const isAt = (element, x, y) => element.contains(document.elementFromPoint(x, y));
  const isWhole = (element, { left, top, width, height }) =>
    [top + 3, top + height - 3].every((y) => isAt(element, left + width / 2, y));
  const rewind = () => [window, root].forEach((each) => each.scrollTo(0, 0));

  rewind();
  if (document.documentElement.scrollWidth > innerWidth) blame(root, "is wider than the window");
  for (const selector of needed) {
    const element = document.querySelector(selector);
    if (!element || !isDrawn(element)) faults.push(`${selector} is not drawn`);
    else if (!isWhole(element, element.getBoundingClientRect()))
      faults.push(`${selector} is out of sight`);
  }
  const { width, height } = document.querySelector("#stage").getBoundingClientRect();
  if (width > 0 && Math.min(width, height) < Math.min(200, innerHeight / 2)) {
    faults.push(`the board has only ${width} x ${height} pixels`);
  }

  // A banner lies over the page until it is dismissed. Of a long list, the ends are enough.
  const scope = document.querySelector(".banner:not([hidden])") ?? root;
  const skipped = "svg *, option, textarea, li:nth-child(n + 3):not(:last-child) *";
  for (const element of scope.querySelectorAll(`:not(${skipped})`)) {
    const texts = [...element.childNodes].filter((node) => node.nodeValue?.trim());
    const isControl = element.matches("button, select, input, summary");
    if (!isDrawn(element) || (!isControl && texts.length === 0)) continue;
    const range = document.createRange();
    range.selectNodeContents(texts.at(-1) ?? element);
    const place = () =>
      isControl ? element.getBoundingClientRect() : [...range.getClientRects()].at(-1);
    const owner = element.closest("button, label") ?? element;
    if (!isWhole(owner, place())) element.scrollIntoView({ block: "end" });
    if (!isWhole(owner, place())) element.scrollIntoView({ block: "center" });
    if (!isWhole(owner, place())) blame(element, "cannot be reached");
    for (let box = element; box !== document.body; box = box.parentElement) {
      const clips = getComputedStyle(box).overflow !== "visible" || box.matches("button");
      const spills = Math.max(
        box.scrollWidth - box.clientWidth,
        box.scrollHeight - box.clientHeight,
      );
      const isExcused = box.matches(`${SCROLLERS}, input, select, .spare, .miniature`);
      if (clips && spills > 2 && !isExcused) blame(element, "is cut off");
    }
  }
  rewind();
  return faults;
}
