import { text } from "../language/language.js";
import { button, html } from "./dom.js";

/** Text with a button that copies it. @param {string} id @param {string} content @param {string} label */
export function copyable(id, content, label) {
  const block = html("pre", { id, tabindex: 0 }, content);
  const copy = button(`copy-${id}`, label, async () => {
    try {
      await navigator.clipboard.writeText(content);
      copy.textContent = text.copied;
    } catch {
      getSelection()?.selectAllChildren(block); // Plain HTTP has no clipboard, but Ctrl+C works.
    }
  });
  return html("div", { class: "copyable" }, block, copy);
}
