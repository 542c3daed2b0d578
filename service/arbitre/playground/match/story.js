// Telling what happened: the referee's events, a frame at a time, and the log.
import { text } from "../language/language.js";
import { act, actAndShow } from "../page/activity.js";
import { button, html, PRIMARY, row, unseen } from "../page/dom.js";
import { nameOf, quotePronouns } from "./names.js";
import { levelOf } from "./players.js";

/** @import { Child } from "../page/dom.js" */
/** @import { State } from "../storage/saves.js" */
/** @import { Game, Session } from "./session.js" */
/** @typedef {State["events"][number]} Event */
/** @typedef {ReturnType<typeof momentOf>} Moment */

// Events of these kinds change the table. The page pauses before each one that a computer makes.
export const TABLE_CHANGES = ["rolled", "eliminated", "kept", "moved", "scored"];
// A person can see their own events of these kinds on the table, so only screen readers say them.
const OBVIOUS = ["dealt", "moved", "rolled", "kept"];
const AWARDS = ["scored", "bid_failed"];

/** A timeout shares a frame with the play that it causes.
 * @template {Event} E @param {E[]} events @param {(event: E) => boolean} pauses */
export function framesOf(events, pauses) {
  /** @type {E[][]} */
  const frames = [];
  for (const [index, event] of events.entries()) {
    if (!index || (pauses(event) && events[index - 1]?.kind !== "timed_out")) frames.push([]);
    frames.at(-1)?.push(event);
  }
  return frames;
}

/** The match as it stood at one frame. A table may show points before the sentence that awards
 * them, so the totals wait for that sentence. @param {Event[][]} frames @param {number} at */
export function momentOf(frames, at) {
  const [told, untold] = [frames.slice(0, at + 1).flat(), frames.slice(at + 1).flat()];
  const counted = told.filter(({ kind }, index) => !index || AWARDS.includes(kind)).at(-1);
  const { round = 1, player = null } = told.at(-1)?.table ?? {};
  return { round, player, totals: counted?.table?.totals ?? [], told, untold };
}

/** Where the player stands in the last call's events. @template {State} S @param {Game<S>} game */
export function storyOf({ saved, state }) {
  const { seen, match } = saved;
  const isComputers = (/** @type {Event} */ { player }) => levelOf(match, player) !== undefined;
  /** @type {S["events"][number][]} */
  const events = saved.events;
  const frames = framesOf(
    events,
    (event) => isComputers(event) && TABLE_CHANGES.includes(event.kind),
  );
  const frame = frames[seen] ?? [];
  const isBehind = seen < frames.length - 1;

  /** @type {Child[]} */
  const told = frame
    .filter(({ kind }) => kind !== "match_ended")
    .map((event) => {
      const sentence = `${quotePronouns(event.text, match)} `;
      return OBVIOUS.includes(event.kind) && !isComputers(event) ? unseen(sentence) : sentence;
    });
  return {
    frame,
    frames: frames.length,
    isBehind,
    told: html("span", {}, ...told),
    outcome: isBehind ? "" : outcomeOf(state),
    table: /** @type {S["table"]} */ (isBehind ? frame.at(-1)?.table : state.table),
    earlier: isBehind ? momentOf(frames, seen) : null,
  };
}

/** Who won, or "" while the match goes on. A finished match's table text ends on the result.
 * @param {State} state */
export function outcomeOf({ next, table_text, match }) {
  return next ? "" : quotePronouns(table_text.split("\n").at(-1) ?? "", match);
}

/** The line above the table. @param {string} outcome @param {Child[]} details */
export function banner(outcome, ...details) {
  return html("span", {}, outcome && html("strong", { id: "outcome" }, outcome, " "), ...details);
}

/** Previous and Next. A step that is false cannot be taken.
 * @param {(() => unknown) | false} previous @param {(() => unknown) | false} next @param {Child} more */
export function stepButtons(previous, next, more) {
  const props = (/** @type {typeof next} */ step) => ({ "data-repeats": true, disabled: !step });
  return row(
    button("backward", text.backward, () => previous && act(previous), props(previous)),
    button("onward", text.onward, () => next && act(next), { ...PRIMARY, ...props(next) }),
    more,
  );
}

/** The controls while computers' plays are still to be seen. @template {State} S @param {Session<S>} session */
export function paceControls(session) {
  const turningTo = (/** @type {number} */ seen) => () => session.note({ seen });
  const { seen } = session.current.saved;
  const end = storyOf(session.current).frames - 1;
  const skip = button("skip", text.skip, () => act(turningTo(end)));
  return stepButtons(seen > 0 && turningTo(seen - 1), turningTo(seen + 1), skip);
}

/** @template {State} S @param {Session<S>} session */
export function logCard(session) {
  const { log, earlier = [], match } = session.current.saved;
  const { earlier: moment, frames, isBehind } = storyOf(session.current);
  const untold = moment?.untold.length ?? 0;
  const items = log.flatMap(({ lines, language }) =>
    lines.map((line) => html("li", { lang: language }, quotePronouns(line, match))),
  );
  const before = earlier.map(({ player, points }) =>
    html("li", {}, html("bdi", {}, nameOf(match, player)), html("strong", {}, `+${points}`)),
  );
  if (!items.length && !before.length) return null;
  const list = html("ol", { class: "ledger" }, before, items.slice(0, items.length - untold));
  const rewind = () => actAndShow("status", () => session.note({ seen: 0 }));
  return html(
    "section",
    { class: "card" },
    html("h2", { id: "log-title" }, text.log),
    html("div", { id: "log", role: "group", tabindex: 0, "aria-labelledby": "log-title" }, list),
    frames > 1 && !isBehind && row(button("rewind", text.rewind, rewind)),
  );
}
