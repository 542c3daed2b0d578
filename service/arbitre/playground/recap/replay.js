// The replay of a match, a play at a time.
import { actAndShow } from "../activity.js";
import { row } from "../dom.js";
import { select } from "../fields.js";
import { text } from "../language.js";
import { quotePronouns } from "../names.js";
import { banner, framesOf, outcomeOf, stepButtons, TABLE_CHANGES } from "../story.js";
import { reviewPage } from "./review.js";

/** @import { Page, Recap } from "./recap.js" */

const PAUSES = [...TABLE_CHANGES, "dealt", "bid", "passed", "conceded"];
export const LAST_FRAME = -1;

/** @param {number} round @param {number} frameIndex @returns {Page} */
export function replayPage(round = 1, frameIndex = 0) {
  return async (recap) => {
    const { state, lens } = recap;
    const { match } = state;
    const { events } = await recap.once(`round ${round}`, () => lens.replay({ match, round }));
    const frames = framesOf(events, ({ kind }) => PAUSES.includes(kind));
    const at = frameIndex === LAST_FRAME ? frames.length - 1 : frameIndex;
    const frame = frames[at] ?? [];
    const table = frame.at(-1)?.table;
    const lastRound = state.table?.round ?? 1;

    const next =
      at < frames.length - 1
        ? replayPage(round, at + 1)
        : round < lastRound && replayPage(round + 1);
    const previous =
      at > 0 ? replayPage(round, at - 1) : round > 1 && replayPage(round - 1, LAST_FRAME);
    const told = frame.filter(({ kind }) => kind !== "match_ended").map(({ text }) => text);
    const review = recap.button("open-review", text.review, reviewPage());
    return {
      heading: text.replayOf(text.round(round, lastRound)),
      status: banner(next ? "" : outcomeOf(state), quotePronouns(told.join(" "), match)),
      controls: [
        stepButtons(turning(recap, next), turning(recap, previous), roundPicker(recap, round)),
        row(review, recap.closeButton()),
      ],
      table,
      frame,
      isEarlier: Boolean(next),
      isFinal: !next,
      card: table && lens.card?.(table),
    };
  };
}

/** @param {Recap} recap @param {Page | false} page */
export function turning(recap, page) {
  return page && (() => recap.turnTo(page));
}

/** @param {Recap} recap @param {number} round */
function roundPicker(recap, round) {
  const numbers = Array.from({ length: recap.state.table?.round ?? 1 }, (_, index) => index + 1);
  const titles = Object.fromEntries(numbers.map((number) => [number, text.round(number)]));
  return select("round", titles, String(round), {
    id: "round",
    "aria-label": text.goToRound,
    onchange: ({ target }) =>
      actAndShow("round", () => recap.turnTo(replayPage(Number(target.value)))),
  });
}
