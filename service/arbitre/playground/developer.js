// The panel that shows the page's own calls, for people who are writing a front end.
import { exchanges } from "./api.js";
import { button, html } from "./dom.js";
import { text } from "./language.js";

/** @import { Exchange } from "./api.js" */

export function developerPanel() {
  const calls = exchanges.map((exchange, index) => {
    const title = `POST ${new URL(exchange.url).pathname} → ${exchange.status}`;
    const details = [
      copyable(`curl-${index}`, curl(exchange), text.copyCurl),
      html("pre", { tabindex: 0, class: "answer" }, JSON.stringify(exchange.answer, null, 2)),
    ];
    return index === 0
      ? html("section", {}, html("h2", {}, title), details)
      : html("details", { id: `call-${index}` }, html("summary", {}, title), details);
  });
  const summary = html("summary", { id: "developer-toggle" }, text.developers);
  return html("details", { id: "developer" }, summary, calls);
}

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

/** @param {Exchange} exchange */
function curl({ url, language, body }) {
  // Inside single quotes a POSIX shell takes everything literally, except a single quote.
  const quote = (/** @type {string} */ word) => `'${word.replaceAll("'", "'\\''")}'`;
  return [
    `curl ${quote(url)}`,
    `-H 'Content-Type: application/json' -H 'Accept-Language: ${language}'`,
    `--data-raw ${quote(JSON.stringify(body))}`,
  ].join(" \\\n  ");
}
