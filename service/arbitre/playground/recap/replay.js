// The replay of a match, a play at a time.
import { text } from "../language/language.js";
import { quotePronouns } from "../match/names.js";
import { banner, framesOf, momentOf, outcomeOf, TABLE_CHANGES } from "../match/story.js";
import { actAndShow } from "../page/activity.js";
import { row } from "../page/dom.js";
import { select } from "../page/fields.js";

/** @import { Page, Recap } from "./recap.js" */

const MATCH_NEWS = ["joined", "left", "timed_out", "match_ended"];
const PAUSES = [...TABLE_CHANGES, "dealt", "bid", "passed", "conceded", ...MATCH_NEWS];

/** @param {Recap} recap @param {number} round */
export async function framesOfRound(recap, round) {
  const { match } = recap.state;
  const { events } = await recap.once(`round ${round}`, () => recap.lens.replay({ match, round }));
  return framesOf(events, ({ kind }) => PAUSES.includes(kind));
}

/** @type {Page} */
export async function replayPage(recap, place) {
  const { state, lens } = recap;
  const { round } = place;
  const frames = await framesOfRound(recap, round);
  const at = place.at < 0 ? frames.length - 1 : place.at;
  const frame = frames[at] ?? [];
  const table = frame.at(-1)?.table;
  const lastRound = state.table?.round ?? 1;

  const next =
    at < frames.length - 1 ? { at: at + 1 } : round < lastRound && { round: round + 1, at: 0 };
  const previous = at > 0 ? { at: at - 1 } : round > 1 && { round: round - 1, at: -1 };
  // The referee spells a deal out for a chat. Here, the board shows it.
  const told = frame
    .filter(({ kind }) => kind !== "match_ended")
    .map((event) => (event.kind === "dealt" ? text.dealt(round) : event.text));
  return {
    heading: text.replayOf(text.round(round, lastRound)),
    status: banner(next ? "" : outcomeOf(state), quotePronouns(told.join(" "), state.match)),
    controls: [
      recap.steps(previous, next, roundPicker(recap, round)),
      row(recap.reviewButton(place), recap.closeButton()),
    ],
    table,
    frame,
    earlier: next ? momentOf(frames, at) : null,
    isFinal: !next,
    card: table && lens.card?.(table),
  };
}

/** @param {Recap} recap @param {number} round */
function roundPicker(recap, round) {
  const numbers = Array.from({ length: recap.state.table?.round ?? 1 }, (_, index) => index + 1);
  const titles = Object.fromEntries(numbers.map((number) => [number, text.round(number)]));
  return select("round", titles, String(round), {
    id: "round",
    "aria-label": text.goToRound,
    onchange({ target }) {
      const start = { round: Number(target.value), at: 0 };
      target.value = round; // If the call fails, this round stays on the screen.
      actAndShow("round", () => recap.turnTo(start));
    },
  });
}
