// The replay of a match, a play at a time.
import { text } from "../language/language.js";
import { quotePronouns } from "../match/names.js";
import { banner, framesOf, outcomeOf, stepButtons, TABLE_CHANGES } from "../match/story.js";
import { actAndShow } from "../page/activity.js";
import { row } from "../page/dom.js";
import { select } from "../page/fields.js";
import { reviewButton } from "./review.js";

/** @import { Event } from "../match/story.js" */
/** @import { Page, Recap } from "./recap.js" */

const PAUSES = [...TABLE_CHANGES, "dealt", "bid", "passed", "conceded"];

/** Finds a frame among a round's. @typedef {(frames: Event[][]) => number} Finder */
/** @type {Finder} */
export const lastFrame = (frames) => frames.length - 1;

/** @param {Recap} recap @param {number} round */
export async function eventsOf(recap, round) {
  const { match } = recap.state;
  return (await recap.once(`round ${round}`, () => recap.lens.replay({ match, round }))).events;
}

/** @param {number} round @param {number | Finder} where @returns {Page} */
export function replayPage(round = 1, where = 0) {
  return async (recap) => {
    const { state, lens } = recap;
    const { match } = state;
    const frames = framesOf(await eventsOf(recap, round), ({ kind }) => PAUSES.includes(kind));
    const at = typeof where === "number" ? where : where(frames);
    const frame = frames[at] ?? [];
    const table = frame.at(-1)?.table;
    const lastRound = state.table?.round ?? 1;

    const next =
      at < frames.length - 1
        ? replayPage(round, at + 1)
        : round < lastRound && replayPage(round + 1);
    const previous =
      at > 0 ? replayPage(round, at - 1) : round > 1 && replayPage(round - 1, lastFrame);
    const told = frame.filter(({ kind }) => kind !== "match_ended").map(({ text }) => text);
    return {
      heading: text.replayOf(text.round(round, lastRound)),
      status: banner(next ? "" : outcomeOf(state), quotePronouns(told.join(" "), match)),
      controls: [
        stepButtons(turning(recap, next), turning(recap, previous), roundPicker(recap, round)),
        row(reviewButton(recap), recap.closeButton()),
      ],
      table,
      frame,
      earlier: next ? table : null,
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
    onchange({ target }) {
      const page = replayPage(Number(target.value));
      target.value = round; // If the call fails, this round stays on the screen.
      actAndShow("round", () => recap.turnTo(page));
    },
  });
}
