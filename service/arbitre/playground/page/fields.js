// The parts of a form. The browser's own checks would speak its language rather than the page's.
import { html } from "./dom.js";

/** @import { Props } from "./dom.js" */

/** @param {string} name @param {Record<string, string>} options @param {string} value @param {Props} props */
export function select(name, options, value, props = {}) {
  const items = Object.entries(options).map(([key, title]) =>
    html("option", { value: key, selected: key === value }, title),
  );
  return html("select", { name, ...props }, items);
}

/** Say under a field what is wrong with it, and go there. @param {HTMLElement} field @param {string} fault */
export function flag(field, fault) {
  const message = html("p", { id: "fault", class: "problem", role: "alert" }, fault);
  field.parentElement?.append(message);
  field.setAttribute("aria-invalid", "true");
  field.setAttribute("aria-describedby", message.id);
  field.focus({ preventScroll: true });
  field.parentElement?.scrollIntoView({ block: "center" });
}

export function unflag() {
  document.getElementById("fault")?.remove();
  const field = document.querySelector("[aria-invalid]");
  field?.removeAttribute("aria-invalid");
  field?.removeAttribute("aria-describedby");
}
