// Building elements. Strings become text nodes, so a player's name is never read as markup.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[]} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Props */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Props} props @param {Child[]} children
 */
export function html(tag, props = {}, ...children) {
  return fill(document.createElement(tag), props, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Props} props @param {Child[]} children
 */
export function svg(tag, props = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);
}

/** An `id` lets the focus stay on a control when the page is drawn again.
 * @param {string} id @param {Child} label @param {() => unknown} onclick @param {Props} props */
export function button(id, label, onclick, props = {}) {
  return html("button", { type: "button", id, onclick, ...props }, label);
}

export const PRIMARY = { class: "primary" };

/** A shape that works like a button, for the keyboard too.
 * @param {string} id @param {string} label @param {() => unknown} press
 * @param {Props} props @param {Child[]} children */
export function shapeButton(id, label, press, props, ...children) {
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    press();
  };
  const role = { role: "button", tabindex: 0, "aria-label": label };
  return svg("g", { id, ...role, onclick: press, onkeydown, ...props }, ...children);
}

/** @param {Child[]} children */
export function row(...children) {
  return html("div", { class: "row" }, ...children);
}

/** Words for screen readers alone. @param {string} words */
export function unseen(words) {
  return html("span", { class: "unseen" }, words);
}

/** @param {string} id @param {Child[]} children */
export function show(id, ...children) {
  byId(id).replaceChildren(...nodes(children));
}

/** Setting the same text again would make a screen reader repeat it.
 * @param {string} id @param {Child[]} children */
export function announce(id, ...children) {
  const content = html("div", {}, ...children);
  if (content.textContent !== byId(id).textContent) show(id, ...content.childNodes);
}

/** Make the text smaller until it fits its box. Past a readable size, the box scrolls.
 * @param {HTMLElement} box */
export function shrinkToFit(box) {
  for (const size of ["", "0.875rem", "0.8125rem", "0.75rem"]) {
    box.style.fontSize = size;
    if (box.scrollHeight <= box.clientHeight) return;
  }
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

export function motionIsWelcome() {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** @template {Element} E @param {E} element @param {Props} props @param {Child[]} children */
function fill(element, props, children) {
  for (const [name, value] of Object.entries(props)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value !== undefined && (value !== false || name.startsWith("aria-"))) {
      element.setAttribute(name, String(value));
    }
  }
  element.append(...nodes(children));
  return element;
}

/** @param {Child[]} children */
function nodes(children) {
  const present = children.flat().filter((child) => child !== false && child != null);
  return present.map((child) => (child instanceof Node ? child : String(child)));
}
