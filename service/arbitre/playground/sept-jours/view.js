// 7 jours on the screen: what to show at each stage of a round.
import { text } from "../language/language.js";
import { linkBox } from "../links/buttons.js";
import { goTo, wayBack } from "../links/detour.js";
import { goalCard, howToPlay, scores } from "../match/cards.js";
import { variantOf } from "../match/guides.js";
import { banner, logCard, paceControls, storyOf } from "../match/story.js";
import { button, row } from "../page/dom.js";
import { recapButtons } from "../recap/buttons.js";
import { askForMatch } from "../setup/dialog.js";
import { auction } from "./auction.js";
import { board, walk } from "./board.js";
import { headingOf, planCard, shareDealButton } from "./cards.js";
import { firstMatch, scratchFor, session as ownSession, terms } from "./game.js";
import { lens } from "./lens.js";
import { todaysPuzzle } from "./linked-rounds.js";
import { askHint, planning } from "./moves.js";
import { result } from "./result.js";

/** @import { Tab } from "../main.js" */
/** @import { Child } from "../page/dom.js" */
/** @import { Hand } from "./board.js" */
/** @import { Table } from "./game.js" */

/** @type {Tab} */
export const septJours = {
  id: "sept-jours",
  title: "7 jours",
  lens,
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
  const { table, isBehind } = story;
  const { prompt, controls, hand } = isBehind
    ? { controls: paceControls(session) }
    : stage(session);
  const outcome = saved.link ? "" : story.outcome;
  const heading = headingOf(session.current, state.table?.round ?? 1);
  const playing = table?.status === "open" && state.match.players.length > 1 ? table.player : null;

  return {
    score: [
      ...scores(session.current, heading, playing, story.earlier),
      saved.link && state.next && wayBack(),
    ],
    status: banner(outcome, story.told, prompt),
    table: table && board(table, hand ?? null),
    controls,
    aside: [
      matchCard(session, outcome !== ""),
      table && planCard(table),
      logCard(session),
      howToPlay(session.current),
    ],
    finished: outcome !== "",
    drawn() {
      if (scratch.frameDrawn !== saved.seen) walk(story.frame);
      scratch.frameDrawn = saved.seen;
    },
  };
}

/** @param {Table} session @returns {{prompt?: string, controls: Child, hand?: Hand}} */
function stage(session) {
  const { next, table } = session.current.state;
  if (next?.phase === "bid") return auction(session);
  return next?.phase === "move" && table ? planning(session, table) : result(session);
}

/** @param {Table} session @param {boolean} isOver */
function matchCard(session, isOver) {
  const { saved, state } = session.current;
  const { match, table } = state;
  const scratch = scratchFor(saved);
  const kind = saved.link ? "deal" : match.players.length === 1 ? "solo" : "auction";
  const tools = [
    !saved.link && button("new", text.newGame, () => askForMatch(session, terms)),
    !saved.puzzle && button("daily", text.puzzleOfTheDay, () => goTo(todaysPuzzle())),
    table && shareDealButton(scratch, session.current, table),
  ];
  const variant = variantOf(session.current);
  const isPlain = !variant || variant === session.current.guide.variants[0];
  return goalCard(
    [
      text.septJoursGoals[kind],
      `${text.septJoursRule} ${text.pitfalls}`,
      ...(isPlain ? [] : [`${variant.text}.`]),
    ],
    row(tools, isOver && recapButtons(scratch, lens, session.current).others),
    linkBox(scratch),
  );
}
