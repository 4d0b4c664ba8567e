/** Stops the page in a browser that is too old for it. index.html has the message. */

const isRecent =
  CSS.supports("color", "light-dark(red, red)") &&
  "popover" in HTMLElement.prototype &&
  "any" in AbortSignal &&
  "toSorted" in Array.prototype;

if (!isRecent) {
  document.body.className = "outdated";
  throw new Error("this browser is too old for Kibitzer");
}
