// The review of a finished match: how well each player played, and each mistake on its table.
import { text } from "../language/language.js";
import { nameOf, quotePronouns } from "../match/names.js";
import { banner, outcomeOf } from "../match/story.js";
import { html, PRIMARY, row } from "../page/dom.js";

/** @import { Child } from "../page/dom.js" */
/** @import { Lesson, Page, Recap, Review } from "./recap.js" */

// Each mistake takes a few calls, and a long match can have hundreds.
const MISTAKES_AT_A_TIME = 10;
// Rounding must not turn a small mistake into 100%.
const ALMOST = 0.999;

/** @type {Page} */
export async function reviewPage(recap, { batches }) {
  const { state, lens } = recap;
  const { match } = state;
  const review = await recap.once("review", () => lens.review({ match }));
  const count = MISTAKES_AT_A_TIME * batches;
  const items = await Promise.all(
    review.mistakes.slice(0, count).map(async (mistake, index) => {
      const lesson = await recap.once(`mistake ${index}`, () => lens.lesson(recap, review, index));
      return mistakeItem(recap, quotePronouns(lesson.text ?? mistake.text, match), lesson, index);
    }),
  );
  const left = review.mistakes.length - count;
  const more = recap.button(
    "more",
    text.moreMistakes(left),
    { batches: batches + 1 },
    {
      spotlight: `mistake-${count}`,
    },
  );
  const card = html(
    "section",
    { id: "review", class: "card", "aria-label": text.reviewTitle },
    accuracies(recap, review),
    review.text.split("\n").map((line) => html("p", {}, quotePronouns(line, match))),
    lens.figures(recap, review),
    items.length > 0 && [html("h2", {}, text.mistakes), html("ol", { id: "mistakes" }, items)],
    left > 0 && row(more),
  );
  const start = /** @type {const} */ ({ page: "replay", round: 1, at: 0, exit: undefined });
  const replay = recap.button("open-replay", text.replayMatch, start, PRIMARY);
  return {
    heading: text.reviewTitle,
    status: banner(outcomeOf(state)),
    controls: row(replay, recap.closeButton()),
    isFinal: true,
    below: card,
  };
}

/** Names with their values, side by side. @param {[Child, Child][]} pairs @param {string} [id] */
export function figureList(pairs, id) {
  const items = pairs.map(([name, value]) =>
    html("div", {}, html("dt", {}, name), html("dd", {}, value)),
  );
  return html("dl", { id }, items);
}

/** @param {Recap} recap @param {Review} review */
function accuracies({ state }, { players }) {
  /** @type {[Child, Child][]} */
  const pairs = players.map(({ player, accuracy }) => [
    html("bdi", {}, nameOf(state.match, player)),
    accuracy == null
      ? text.notRated
      : text.percent(accuracy < 1 ? Math.min(accuracy, ALMOST) : 1, 1),
  ]);
  return [
    html("h2", {}, text.accuracy),
    figureList(pairs, "accuracy"),
    html("p", { class: "muted" }, text.accuracyCaption),
  ];
}

/** @param {Recap} recap @param {string} sentences @param {Lesson} lesson @param {number} index */
function mistakeItem({ lens }, sentences, { table, played, best, tools }, index) {
  const position = html("div", { class: "felt" }, lens.draw(table));
  // An id must be unique, and the review shows many tables.
  for (const part of position.querySelectorAll("[id]")) part.removeAttribute("id");
  const column = (/** @type {"played" | "best"} */ kind, /** @type {string[]} */ plays) =>
    html(
      "section",
      { class: kind },
      html("h3", {}, text[kind]),
      html(
        "ol",
        {},
        plays.map((play) => html("li", {}, play)),
      ),
    );
  return html(
    "li",
    { id: `mistake-${index}`, tabindex: -1 },
    position,
    html("p", {}, sentences),
    html("div", { class: "beside" }, column("played", played), column("best", best)),
    row(tools),
  );
}
