// The panel that shows the page's own calls, for people who are writing a front end.
import { text } from "../language/language.js";
import { copyable } from "./copyable.js";
import { html } from "./dom.js";

/** @typedef {{url: string, language: string | null, body: string, status: number, answer: object}} Exchange */

const MOST_EXCHANGES = 5;

/** The latest calls, newest first. @type {Exchange[]} */
const exchanges = [];

/** A `fetch` for the client, which notes each call for the panel.
 * @param {string} url @param {RequestInit} init */
export async function fetchAndRecord(url, init) {
  const response = await fetch(url, init);
  const language = new Headers(init.headers).get("Accept-Language");
  const answer = await response.clone().json();
  exchanges.unshift({ url, language, body: String(init.body), status: response.status, answer });
  exchanges.splice(MOST_EXCHANGES);
  return response;
}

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

/** @param {Exchange} exchange */
function curl({ url, language, body }) {
  // Inside single quotes a POSIX shell takes everything literally, except a single quote.
  const quote = (/** @type {string} */ word) => `'${word.replaceAll("'", "'\\''")}'`;
  return [
    `curl ${quote(url)}`,
    `-H 'Content-Type: application/json' -H 'Accept-Language: ${language}'`,
    `--data-raw ${quote(body)}`,
  ].join(" \\\n  ");
}
