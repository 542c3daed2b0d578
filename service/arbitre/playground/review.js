// The card that goes over a finished match.
import { html } from "./dom.js";
import { text } from "./language.js";
import { quotePronouns } from "./names.js";

/** @import { Schemas } from "./arbitre-sdk.js" */
/** @import { Child } from "./dom.js" */

/**
 * @param {import("./players.js").Seated} match
 * @param {Schemas["AttrepReview"] | Schemas["SeptJoursReview"]} review
 * @param {Child} figures @param {(pointer: string, index: number) => Child} [beside] A mistake's.
 */
export function reviewCard(match, review, figures, beside) {
  const mistakes = review.mistakes.map(({ text, pointer }, index) =>
    html("li", {}, html("span", {}, quotePronouns(text, match)), beside?.(pointer, index)),
  );
  return html(
    "section",
    { id: "review", class: "card", tabindex: -1, "aria-labelledby": "review-title" },
    html("h2", { id: "review-title" }, text.reviewTitle),
    review.text.split("\n").map((line) => html("p", {}, quotePronouns(line, match))),
    figures,
    mistakes.length > 0 && [
      html("h3", {}, text.mistakes),
      html("ol", { id: "mistakes", class: "ledger" }, mistakes),
    ],
  );
}
