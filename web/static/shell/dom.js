/** Builds elements. A string always becomes text, never markup. */

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Replaces an element's children, skipping the absent ones.
 * @param {Element} parent
 * @param {...(Child | Child[])} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flat().flatMap((child) => (child ? [child] : [])));
}

/**
 * The same, handing the keyboard's focus to the control that takes the place of the one that had it.
 * @param {Element} parent
 * @param {...(Child | Child[])} children
 */
export function refill(parent, ...children) {
  const controls = () => [...parent.querySelectorAll("button, select")];
  const focused = controls().findIndex((control) => control === document.activeElement);
  fill(parent, ...children);
  const heir = controls()[Math.min(focused, controls().length - 1)];
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...(Child | Child[])} children
 */
export function html(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...(Child | Child[])} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {Attributes} attributes
 * @param {() => void} action
 * @param {...Child} children
 */
export function button(attributes, action, ...children) {
  const element = html("button", { type: "button", ...attributes }, children);
  element.addEventListener("click", action);
  return element;
}

/**
 * A row of radio buttons.
 * @template {string | number} Value
 * @param {string} legend
 * @param {[Value, string][]} options
 * @param {Value} chosen
 * @param {(value: Value) => void} choose
 */
export function choice(legend, options, chosen, choose) {
  const labels = options.map(([value, text]) => {
    const input = html("input", { type: "radio", name: legend, checked: value === chosen });
    input.addEventListener("change", () => choose(value));
    return html("label", {}, input, html("span", {}, text));
  });
  return html("fieldset", { class: "choice" }, html("legend", {}, legend), labels);
}

/**
 * An element of index.html that is known to be of some type.
 * @template {HTMLElement} E
 * @param {string} id
 * @param {new () => E} type
 */
export function typed(id, type) {
  const element = document.getElementById(id);
  if (element instanceof type) return element;
  throw new Error(`the page has no ${type.name} #${id}`);
}

/** @param {string} id */
export const byId = (id) => typed(id, HTMLElement);

/**
 * @param {string} id
 * @param {() => void} action
 */
export const onClick = (id, action) => byId(id).addEventListener("click", action);

/**
 * Sets text only if it differs, so that a screen reader does not repeat it.
 * @param {string} id
 * @param {string} text
 */
export function say(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/**
 * Greys a button out. Unlike `disabled`, this leaves the keyboard's focus where it is.
 * @param {string} id
 * @param {boolean} enabled
 */
export const enable = (id, enabled) => byId(id).setAttribute("aria-disabled", String(!enabled));

/** @param {...(string | false | null | undefined)} names */
export const classes = (...names) => names.filter(Boolean).join(" ");
