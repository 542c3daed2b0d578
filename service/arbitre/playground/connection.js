// The referee, reached over HTTP. Every rule that the page seems to know is an answer from it.
// The static site replaces this module with sdk/js/site/connection.js, which needs no service.
import { Client } from "./arbitre-sdk.js";
import { language, text } from "./language/language.js";
import { developerPanel, fetchAndRecord } from "./page/developer.js";
import { html } from "./page/dom.js";

export const client = new Client({
  baseUrl: new URL("..", import.meta.url), // Keeps a proxy's path prefix.
  language,
  timeout: 20_000,
  maxRetries: 0, // The page says at once that the call failed, and offers to try again.
  fetch: fetchAndRecord,
});

export function footer() {
  return [developerPanel(), html("a", { href: "docs" }, text.reference)];
}
