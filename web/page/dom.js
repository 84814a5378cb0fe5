// Building elements. A string is always a text node, so nothing that a player types is ever read as markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | (() => void)>} Attributes */

/** @param {(Child | Child[])[]} children */
const present = (children) =>
  children
    .flat()
    .filter((child) => !!child)
    .map((child) => /** @type {Node | string} */ (child));

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes A function listens for the event of that name. False leaves the attribute out.
 * @param {(Child | Child[])[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...present(children));
  return element;
}

/**
 * @param {keyof HTMLElementTagNameMap} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export const html = (tag, attributes, ...children) => build(document.createElement(tag), attributes, children);

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export const svg = (tag, attributes, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * @param {string} key What tells it from the others in its container, so that `fill` can keep the focus on it.
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const button = (key, attributes, ...children) =>
  html("button", { type: "button", "data-key": key, ...attributes }, children);

/**
 * @param {string} text
 * @param {string} kind
 */
export const tag = (text, kind = "") => html("span", { class: `tag ${kind}` }, text);

/** @param {string} text */
export const quiet = (text) => html("p", { class: "quiet" }, text);

/**
 * @param {string} summary
 * @param {Child[]} children
 */
export const folded = (summary, ...children) =>
  html("details", { "data-fold": summary }, html("summary", { "data-key": summary }, summary), children);

/**
 * Replaces what a container holds, keeping the focus and what was unfolded.
 * @param {Element} container
 * @param {(Child | Child[])[]} children
 */
export function fill(container, ...children) {
  const focused = container.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  const open = [...container.querySelectorAll("details[open]")].map((it) => it.getAttribute("data-fold"));
  container.replaceChildren(...present(children));
  for (const it of container.querySelectorAll("details")) it.open = open.includes(it.getAttribute("data-fold"));
  const successor = focused && container.querySelector(`[data-key="${CSS.escape(focused)}"]`);
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
}

/**
 * @template {HTMLElement} E
 * @param {string} id
 * @param {new () => E} type
 */
export function control(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`index.html has no ${type.name} #${id}`);
  return element;
}

/** @param {string} id */
export const part = (id) => control(id, HTMLElement);
