// The cards beside the table that both games show.
import { html } from "./dom.js";
import { nameOf, text } from "./language.js";

/** @import { Schemas } from "./api.js" */
/** @import { Child } from "./dom.js" */

/**
 * @param {Schemas["AttrepMatchVerdict"] | Schemas["SeptJoursMatchVerdict"]} match
 * @param {string} heading @param {string} variant @param {string | null | undefined} playing
 * @param {Child[]} more
 */
export function scoreCard(match, heading, variant, playing, ...more) {
  const rows = match.standings.map(({ player, points }) => {
    const mark = match.winners.includes(player) ? "★" : player === playing ? "▸" : "";
    return html(
      "li",
      { "aria-current": player === playing },
      html("span", { class: "mark", "aria-hidden": true }, mark),
      html("bdi", {}, nameOf(player)),
      html("strong", {}, points),
    );
  });
  return html(
    "section",
    { class: "card" },
    html("h2", {}, heading),
    html("p", { class: "muted" }, variant),
    html("ul", { id: "standings", "aria-label": text.scores }, rows),
    ...more,
  );
}

/** @param {string[]} paragraphs @param {string} credit */
export function howToPlay(paragraphs, credit) {
  return html(
    "details",
    { id: "how", class: "card" },
    html("summary", { id: "how-toggle" }, text.howToPlay),
    paragraphs.map((paragraph) => html("p", {}, paragraph)),
    html("p", { class: "muted" }, credit),
  );
}
