// In the review of a match: each round's figures, and each mistake's position.
import { client } from "../connection.js";
import { text } from "../language/language.js";
import { nameOf, quotePronouns } from "../match/names.js";
import { actAndShow } from "../page/activity.js";
import { button, html, row } from "../page/dom.js";
import { framesOfRound } from "../recap/replay.js";
import { figureList } from "../recap/review.js";
import { setUp } from "./best-plan.js";

/** @import { Schemas } from "../arbitre-sdk.js" */
/** @import { Child } from "../page/dom.js" */
/** @import { Lesson, Recap } from "../recap/recap.js" */
/** @import { Position } from "./best-plan.js" */
/** @typedef {Schemas["SeptJoursReview"]} Review */

/** @param {Recap} recap @param {Review} review */
export function roundList(recap, review) {
  const { match } = recap.game.state;
  const items = review.rounds.flatMap((round, index) => {
    if (!round) return [];
    const position = positionIn(recap, review, index, 0);
    const bidder = round.player && html("bdi", {}, nameOf(match, round.player));
    const tools = [
      replayButton(recap, review, index),
      round.player && bestPlanButton(recap, `best-of-round-${index}`, position),
    ];
    return html(
      "li",
      {},
      html("h3", {}, text.round(position.round), " · ", bidder ?? text.nobodyBid),
      figureList(figuresOf(match, round)),
      html("p", {}, quotePronouns(round.text, match)),
      row(tools),
    );
  });
  return items.length > 0 && [html("h2", {}, text.rounds), html("ol", { id: "rounds" }, items)];
}

/** @param {Recap} recap @param {Review} review @param {number} index @returns {Promise<Lesson>} */
export async function lessonOf(recap, review, index) {
  const { rules, rounds } = recap.game.state.match;
  const {
    pointer = "",
    played: actions = [],
    best = [],
    text: sentences = "",
  } = review.mistakes[index] ?? {};
  // A pointer with no second number is about giving up, which comes after every move.
  const [dealIndex = 0, place = Infinity] = pointer.match(/\d+/g)?.map(Number) ?? [];
  const id = `best-after-mistake-${index}`;
  if (pointer.includes("/bids/")) {
    const start = positionIn(recap, review, dealIndex, 0);
    const { table } = await setUp(rules, start);
    const tools = bestPlanButton(recap, id, start);
    return { table, played: actions.map(bidInWords), best: best.map(bidInWords), tools };
  }
  const position = { ...positionIn(recap, review, dealIndex, place), best };
  const before = await setUp(rules, position);
  const after = await client.septJours.playMatch({ match: before.match, action: best.join(" ") });
  const played = rounds[dealIndex].moves[place];
  return {
    table: before.table,
    // The first sentence spells the position out for a chat. Here, the board shows it.
    text: sentences.replace(/^.*?\./, `${text.round(position.round)}.`),
    played: [played ? text.move(played) : text.concede],
    best: after.table?.steps.slice(position.moves.length).map(({ move }) => text.move(move)) ?? [],
    tools: bestPlanButton(recap, id, position),
  };
}

/** @param {string} action Such as `bid 12` or `pass`. */
function bidInWords(action) {
  return action === "pass" ? text.pass : action.replace("bid", text.bid);
}

/** @param {Schemas["SeptJoursMatchRequest"]} match @param {Schemas["BestPlan"]} round */
function figuresOf(match, { player, bid, points, best_points, awards = [] }) {
  const gains = match.players.flatMap((name, seat) =>
    awards[seat] ? html("div", {}, html("bdi", {}, nameOf(match, name)), ` +${awards[seat]}`) : [],
  );
  /** @type {[string, Child][]} */
  const figures = [
    [text.bidMade, bid],
    [text.totalMade, player && points],
    [text.bestTotal, best_points],
    [text.awarded, gains.length ? gains : 0],
  ];
  return figures.filter(([, value]) => value != null);
}

/** A deal on which nobody bid has the same round number as the next one.
 * @param {Review} review @param {number} dealIndex */
function roundOf({ rounds }, dealIndex) {
  return 1 + rounds.slice(0, dealIndex).filter((each) => each?.outcome !== "passed").length;
}

/** @param {Recap} recap @param {Review} review @param {number} dealIndex */
function replayButton(recap, review, dealIndex) {
  const [exit, round] = [`replay-round-${dealIndex}`, roundOf(review, dealIndex)];
  const firstDeal = review.rounds.findIndex((_, index) => roundOf(review, index) === round);
  const open = async () => {
    const frames = await framesOfRound(recap, round);
    const deals = [...frames.keys()].filter((at) => frames[at]?.[0]?.kind === "dealt");
    await recap.turnTo({ page: "replay", round, at: deals[dealIndex - firstDeal] ?? 0, exit });
  };
  return button(exit, text.replayRound, () => actAndShow("status", open));
}

/** @param {Recap} recap @param {Review} review @param {number} dealIndex @param {number} moveCount
 * @returns {Position} */
function positionIn({ game }, review, dealIndex, moveCount) {
  const { deal, moves } = game.state.match.rounds[dealIndex];
  return { round: roundOf(review, dealIndex), deal, moves: moves.slice(0, moveCount) };
}

/** @param {Recap} recap @param {string} id @param {Position} position */
function bestPlanButton(recap, id, position) {
  return recap.button(id, text.seeBestPlan, { page: "plan", position, at: 0, exit: id });
}
