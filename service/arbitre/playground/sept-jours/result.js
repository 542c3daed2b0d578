// After a round: what was possible, the best plan move by move, and the review.
import { actAndShow } from "../activity.js";
import { addressOf } from "../address.js";
import { client } from "../connection.js";
import { copyable } from "../copyable.js";
import { backButton } from "../detour.js";
import { button, html, PRIMARY, row } from "../dom.js";
import { language, text } from "../language.js";
import { quotePronouns } from "../names.js";
import { reviewCard } from "../review.js";
import { askForMatch } from "../setup.js";
import { stepButtons } from "../story.js";
import { bestPlanFrames, scratchFor, terms } from "./game.js";
import { startOver } from "./linked-rounds.js";
import { undoButton } from "./planning.js";

/** @import { Schemas } from "../arbitre-sdk.js" */
/** @import { Table } from "./game.js" */

/** @param {Table} session */
export function result(session) {
  const { saved, state } = session.current;
  const { table, next, match, bestPoints } = state;
  const askReview = async () => {
    scratchFor(saved).reviews[language] = await client.septJours.reviewMatch({ match });
  };
  const onward = next
    ? [button("next", text.nextRound, () => session.play("deal"), PRIMARY)]
    : saved.link
      ? [
          backButton(PRIMARY),
          !saved.puzzle &&
            button("start-over", text.startOver, () =>
              actAndShow("status", () => startOver(session)),
            ),
        ]
      : [
          button("open-review", text.review, () => actAndShow("review", askReview), PRIMARY),
          button("again", text.newGame, () => askForMatch(session, terms)),
        ];
  const buttons = [
    ...onward,
    table && button("replay", text.replay, () => watchBestPlan(session, table.deal)),
    next && saved.past.length > 0 && undoButton(session),
  ];
  return {
    prompt: bestPoints === undefined ? "" : text.bestWas(bestPoints ?? 0),
    controls: [row(buttons), saved.puzzle && puzzleResult(session)],
  };
}

/** The best plan, if it is being watched. @param {Table} session */
export function replaying(session) {
  const scratch = scratchFor(session.current.saved);
  const { replay } = scratch;
  if (replay?.language !== language) return null;
  const frame = replay.frames[replay.at] ?? [];
  const close = () => actAndShow("status", () => (scratch.replay = null));
  const turnTo = (/** @type {number} */ at) => (replay.at = at);
  const hasNext = replay.at < replay.frames.length - 1;
  return {
    frame,
    at: replay.at,
    status: frame.map((event) => event.text).join(" "),
    controls: stepButtons(replay.at, turnTo, hasNext, button("own-plan", text.ownPlan, close)),
  };
}

/** @param {Table} session */
export function septJoursReview(session) {
  const { saved, state } = session.current;
  const review = scratchFor(saved).reviews[language];
  if (!review) return null;
  const legend = review.mistakes.length > 0 && html("p", { class: "muted" }, text.notation);
  const rounds = review.rounds.flatMap((round) =>
    round ? html("li", {}, quotePronouns(round.text, state.match)) : [],
  );
  const account = html(
    "div",
    {},
    html("h3", {}, text.rounds),
    html("ol", { id: "rounds", class: "ledger" }, rounds),
  );
  return reviewCard(
    state.match,
    review,
    [rounds.length > 0 && account, legend],
    (pointer, index) => {
      const round = state.match.rounds?.[Number(pointer.match(/\d+/))];
      return (
        round && button(`replay-${index}`, text.replay, () => watchBestPlan(session, round.deal))
      );
    },
  );
}

/** Once the answer has been seen, the round cannot be undone.
 * @param {Table} session @param {Schemas["Deal"]} deal */
function watchBestPlan(session, deal) {
  return actAndShow("status", async () => {
    const frames = await bestPlanFrames(session.current.state.match.rules, deal);
    await session.note({ past: [] });
    scratchFor(session.current.saved).replay = { frames, at: 0, language };
  });
}

/** @param {Table} session */
function puzzleResult({ current: { saved, state } }) {
  if (!saved.puzzle) return null;
  const score = text.puzzleResult(
    saved.puzzle,
    state.standings[0]?.points ?? 0,
    state.bestPoints ?? 0,
  );
  return copyable("puzzle-result", `${score}\n${addressOf(saved.link ?? "")}`, text.copyResult);
}
