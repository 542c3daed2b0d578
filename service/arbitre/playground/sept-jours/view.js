// 7 jours on the screen: what to show at each stage of a round.
import { act } from "../activity.js";
import { addressOf } from "../address.js";
import { goalCard, howToPlay, scores } from "../cards.js";
import { copyable } from "../copyable.js";
import { goTo, wayBack } from "../detour.js";
import { button, html, row } from "../dom.js";
import { variantOf } from "../guides.js";
import { text } from "../language.js";
import { askForMatch } from "../setup.js";
import { banner, logCard, paceControls, storyOf } from "../story.js";
import { auction } from "./auction.js";
import { board, walk } from "./board.js";
import { firstMatch, scratchFor, session as ownSession, terms } from "./game.js";
import { todaysPuzzle } from "./linked-rounds.js";
import { dealLink } from "./links.js";
import { askHint, planning } from "./planning.js";
import { replaying, result, septJoursReview } from "./result.js";

/** @import { Schemas } from "../arbitre-sdk.js" */
/** @import { Child } from "../dom.js" */
/** @import { Tab } from "../main.js" */
/** @import { Hand } from "./board.js" */
/** @import { Table } from "./game.js" */

/** @type {Tab} */
export const septJours = {
  id: "sept-jours",
  title: "7 jours",
  session: ownSession,
  open: () => ownSession.open(firstMatch),
  async refresh(session) {
    if (scratchFor(session.current.saved).hint) await askHint(session);
  },
  screen,
};

/** @param {Table} session */
function screen(session) {
  const { saved, state } = session.current;
  const scratch = scratchFor(saved);
  const story = storyOf(session.current);
  const replay = replaying(session);
  const { prompt, controls, hand } = story.isBehind
    ? { controls: paceControls(session) }
    : stage(session);
  const table = replay?.frame.at(-1)?.table ?? story.table;
  const outcome = saved.link ? "" : story.outcome;
  const playing = story.table?.status === "open" && state.match.players.length > 1;

  return {
    score: [
      ...scores(session.current, heading(session), playing ? story.table?.player : null),
      saved.link && state.next && wayBack(),
    ],
    status: replay?.status ?? banner(outcome, story.told, prompt),
    table: table && board(table, hand ?? null),
    controls: replay?.controls ?? controls,
    below: !story.isBehind && septJoursReview(session),
    aside: [
      matchCard(session),
      table && planCard(table, replay ? text.bestPlan : text.plan),
      logCard(session),
      howToPlay(session.current),
    ],
    finished: !replay && outcome !== "",
    drawn() {
      const [frame, step] = [`${saved.seen} ${replay?.at}`, table?.steps.at(-1)];
      const hasMoved = (replay ?? story).frame.some(({ kind }) => kind === "moved");
      if (step && hasMoved && scratch.frameDrawn !== frame) walk(step);
      scratch.frameDrawn = frame;
    },
  };
}

/** @param {Table} session @returns {{prompt?: string, controls: Child, hand?: Hand}} */
function stage(session) {
  const { next, table } = session.current.state;
  if (next?.phase === "bid") return auction(session);
  return next?.phase === "move" && table ? planning(session, table) : result(session);
}

/** @param {Table} session */
function heading({ current: { saved, state } }) {
  if (saved.puzzle) return text.puzzleOf(saved.puzzle);
  return saved.link
    ? text.sharedDeal
    : text.round(state.table?.round ?? 1, state.match.round_limit);
}

/** @param {Table} session */
function matchCard(session) {
  const { saved, state } = session.current;
  const { match, table } = state;
  const scratch = scratchFor(saved);
  const kind = saved.link ? "deal" : match.players.length === 1 ? "solo" : "auction";
  const tools = [
    !saved.link && button("new", text.newGame, () => askForMatch(session, terms)),
    !saved.puzzle && button("daily", text.puzzleOfTheDay, () => goTo(todaysPuzzle())),
    button("share", text.share, () => act(() => (scratch.sharing = !scratch.sharing))),
  ];
  const link = saved.link ?? (table && dealLink(table.code, match.rules));
  const variant = variantOf(session.current);
  const isPlain = !variant || variant === session.current.guide.variants[0];
  return goalCard(
    [
      text.septJoursGoals[kind],
      `${text.septJoursRule} ${text.pitfalls}`,
      ...(isPlain ? [] : [`${variant.text}.`]),
    ],
    row(tools),
    scratch.sharing && link && copyable("link", addressOf(link), text.copyLink),
  );
}

/** @param {Schemas["SeptJoursTable"]} table @param {string} title */
function planCard({ steps, bonus, points }, title) {
  const line = (/** @type {string} */ words, /** @type {number} */ gain) =>
    html("li", {}, html("span", {}, words), html("strong", {}, `+${gain}`));
  const lines = steps.map((step) => line(text.move(step.move), step.points));
  return (
    steps.length > 0 &&
    html(
      "section",
      { class: "card" },
      html("h2", {}, `${title} · ${points}`),
      html("ol", { id: "steps", class: "ledger" }, lines, bonus > 0 && line(text.doubling, bonus)),
    )
  );
}
