// After a round: what was possible, and where to go next.
import { text } from "../language/language.js";
import { addressOf } from "../links/address.js";
import { backButton } from "../links/detour.js";
import { actAndShow } from "../page/activity.js";
import { copyable } from "../page/copyable.js";
import { button, PRIMARY, row } from "../page/dom.js";
import { recapButtons } from "../recap/buttons.js";
import { Recap } from "../recap/recap.js";
import { askForMatch } from "../setup/dialog.js";
import { scratchFor, terms } from "./game.js";
import { lens } from "./lens.js";
import { startOver } from "./linked-rounds.js";
import { undoButton } from "./moves.js";

/** @import { Schemas } from "../arbitre-sdk.js" */
/** @import { Table } from "./game.js" */

/** @param {Table} session */
export function result(session) {
  const { saved, state } = session.current;
  const { table, next, bestPoints } = state;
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
          recapButtons(scratchFor(saved), lens, session.current).review,
          button("again", text.newGame, () => askForMatch(session, terms)),
        ];
  const buttons = [
    ...onward,
    table && button("best-plan", text.seeBestPlan, () => watchBestPlan(session, table)),
    next && saved.past.length > 0 && undoButton(session),
  ];
  return {
    prompt: bestPoints === undefined ? "" : text.bestWas(bestPoints ?? 0),
    controls: [row(buttons), saved.puzzle && puzzleResult(session)],
  };
}

/** Once the answer has been seen, the round cannot be undone.
 * @param {Table} session @param {Schemas["SeptJoursTable"]} table */
function watchBestPlan(session, { round, deal }) {
  const place = { page: /** @type {const} */ ("plan"), position: { round, deal, moves: [] } };
  return actAndShow("status", async () => {
    await session.note({ past: [] });
    await new Recap(lens, session.current).turnTo(place);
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
