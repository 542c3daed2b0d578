// 7 jours on the screen: what to show at each stage of a round.
import { Refused } from "../api.js";
import { howToPlay, scoreCard } from "../cards.js";
import { copyable } from "../developer.js";
import { button, html } from "../dom.js";
import { nameOf, text } from "../language.js";
import { act, activity, Illegal, last, later } from "../session.js";
import { askForGame, checkbox, select } from "../setup.js";
import { auction } from "./auction.js";
import { board, unusedSlots, walk } from "./board.js";
import * as game from "./game.js";
import { forgetLink, linkTo, sharedDeal } from "./links.js";

/** @import { Schemas } from "../api.js" */
/** @import { Game } from "../main.js" */

const REPLAY_MS = 1200;

/** What is on the screen but not in the record. It lasts as long as the state that it is about. */
function newScratch() {
  return {
    about: game.session.state,
    pawn: /** @type {Schemas["Pawn"] | null} */ (null),
    slot: /** @type {number | null} */ (null),
    hint: /** @type {Awaited<ReturnType<typeof game.hint>> | null} */ (null),
    frames: /** @type {Schemas["PlanVerdict"][]} */ ([]),
    sharing: false,
  };
}
let scratch = newScratch();
let justMoved = false;

/** @type {Game} */
export const septJours = { id: "sept-jours", title: "7 jours", open, screen };

async function open() {
  await game.session.resume(game.startDealOfTheDay);
  const shared = sharedDeal();
  if (!shared) return;
  try {
    if (mayAbandon()) await game.startSolo(shared.rules, undefined, shared.deal);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    activity.notice = text.badLink;
  }
  forgetLink();
}

function screen() {
  if (!game.session.state) return null;
  if (scratch.about !== game.session.state) scratch = newScratch();
  const { record, verdicts } = game.session.current;
  const { status, plan } = verdicts.round;
  const shown = scratch.frames[0] ?? plan;
  const hand = status === "open" && !record.bidding ? currentHand() : null;
  const stage = status !== "open" ? result() : hand ? planning(hand.steps) : auction();

  const drawn = () => {
    if (justMoved && shown.steps.length) walk(last(shown.steps));
    justMoved = false;
    if (scratch.frames.length > 1) later(nextFrame, REPLAY_MS);
  };
  return {
    ...stage,
    table: board(game.position().deal, shown, hand),
    aside: aside(shown),
    finished: verdicts.match.finished,
    drawn,
  };
}

function currentHand() {
  const { legal_moves } = game.session.current.verdicts.round.plan;
  const pick = (/** @type {Partial<typeof scratch>} */ choice) =>
    act(async () => Object.assign(scratch, choice, { hint: null }));
  return {
    ...scratch,
    steps: legal_moves.filter(({ move }) => move.pawn === scratch.pawn && move.die === chosenDie()),
    pickPawn: (/** @type {Schemas["Pawn"]} */ pawn) =>
      pick({ pawn: pawn === scratch.pawn ? null : pawn }),
    pickDie: (/** @type {number} */ slot) => pick({ slot: slot === scratch.slot ? null : slot }),
    play,
  };
}

function chosenDie() {
  return game.position().deal.dice[scratch.slot ?? -1];
}

/** @param {Schemas["Move"]} move */
function play(move) {
  act(async () => {
    await game.play(move);
    justMoved = true;
  });
}

/** @param {Schemas["Step"][]} steps */
function planning(steps) {
  const { player, bid } = game.session.current.verdicts.round;
  const [pawn, die, hint] = [scratch.pawn, chosenDie(), scratch.hint];
  // Both directions are always offered: if one is illegal, the service says why.
  const directions = /** @type {const} */ (["counterclockwise", "clockwise"]);
  const plain =
    pawn && die ? directions.map((direction) => ({ pawn, die, direction, jumps: 0 })) : [];
  const moves = [...plain, ...steps.map(({ move }) => move).filter(({ jumps }) => jumps)];
  const buttons = moves.map((move) => {
    const isHint = hint?.move?.direction === move.direction && hint.move.jumps === move.jumps;
    const props = { class: isHint ? "primary hinted" : hint ? "" : "primary" };
    return button(`${move.direction}-${move.jumps}`, text.way(move), () => play(move), props);
  });

  const prompt = moves.length
    ? text.pickLanding
    : pawn
      ? text.pickDie
      : die
        ? text.pickPawn
        : text.pickBoth;
  const goal = isSolo() ? text.soloGoal : text.mustMake(nameOf(player ?? ""), bid ?? 0);
  const advice = hint?.move && text.hinted(hint.move, hint.points ?? 0);
  const tools = [
    isSolo() && button("hint", text.hint, () => act(showHint)),
    undoButton(),
    button(
      "concede",
      text.concede,
      () => (isSolo() || confirm(text.concedeBid)) && act(game.concede),
    ),
  ];
  return {
    status: advice || `${goal} ${prompt}`,
    controls: [html("div", { class: "row ways" }, buttons), html("div", { class: "row" }, tools)],
  };
}

async function showHint() {
  const hint = await game.hint();
  if (!hint.move) throw new Illegal(text.deadEnd);
  const { deal } = game.position();
  const slots = unusedSlots(deal, game.session.current.verdicts.round.plan);
  const slot = slots.find((each) => deal.dice[each] === hint.move?.die) ?? null;
  Object.assign(scratch, { hint, pawn: hint.move.pawn, slot });
}

function result() {
  const { match, round, best } = game.session.current.verdicts;
  const sentences = [
    round.status === "passed"
      ? text.passed
      : text.made({ ...round, player: nameOf(round.player ?? "") }, isSolo()),
    text.bestWas(best?.best_points ?? 0),
    match.finished &&
      (isSolo() ? text.soloWon(match.rounds_played) : text.winners(match.winners.map(nameOf))),
  ];
  const replay = async () => (scratch.frames = await game.bestPlanFrames());
  const buttons = [
    match.finished
      ? button("again", text.newGame, newGame, { class: "primary" })
      : button("next", text.nextRound, () => act(game.nextRound), { class: "primary" }),
    button("replay", text.replay, () => act(replay)),
    !match.finished && undoButton(),
  ];
  return {
    status: sentences.filter(Boolean).join(" "),
    controls: html("div", { class: "row" }, buttons),
  };
}

function nextFrame() {
  scratch.frames.shift();
  justMoved = true;
  activity.redraw();
}

function undoButton() {
  const { moves, concede } = last(game.session.current.record.match.rounds);
  const disabled = !moves.length && !concede;
  return isSolo() && button("undo", text.undo, () => act(game.undo), { disabled });
}

/** @param {Schemas["PlanVerdict"]} shown */
function aside(shown) {
  const { record, verdicts } = game.session.current;
  const { match, round } = verdicts;
  const number = match.rounds_played + (round.status === "scored" ? 0 : 1);
  const steps = shown.steps.map(({ move, points }) =>
    html("li", {}, html("span", {}, text.move(move)), html("strong", {}, `+${points}`)),
  );
  const bonus = html("li", {}, html("span", {}, text.bonus), html("strong", {}, `+${shown.bonus}`));
  const sum = shown.steps.reduce((total, { points }) => total + points, shown.bonus);
  const tools = [
    button("new", text.newGame, newGame),
    button("daily", text.dealOfTheDay, () => mayAbandon() && act(game.startDealOfTheDay)),
    button("share", text.share, () => act(async () => (scratch.sharing = !scratch.sharing))),
  ];
  return [
    scoreCard(
      match,
      text.round(number, record.match.round_limit),
      text.septJoursVariant(record.match.rules, isSolo()),
      round.status === "open" && !isSolo() ? round.player : null,
      html("div", { class: "row" }, tools),
      scratch.sharing && copyable("link", linkTo(game.position()), text.copyLink),
    ),
    steps.length > 0 &&
      html(
        "section",
        { class: "card" },
        html("h2", {}, scratch.frames.length ? text.bestPlan : text.plan, ` · ${sum}`),
        html("ol", { id: "steps", class: "ledger" }, steps, shown.bonus > 0 && bonus),
      ),
    howToPlay(text.septJoursRules, text.septJoursCredit),
  ];
}

function newGame() {
  const { players, rules, round_limit = 3 } = game.session.current.record.match;
  const fields = [
    select("doubling", text.doubling, text.doublings, rules.doubling ?? "none"),
    checkbox("jumping", text.jumping, rules.jumping ?? false),
  ];
  askForGame(
    { players, seats: 6, rounds: round_limit, roundsLabel: text.roundsIfSeveral, fields },
    ({ players, rounds, form }) => {
      const doubling = /** @type {Schemas["SeptJoursRules"]["doubling"]} */ (form.get("doubling"));
      return game.start({
        rules: { doubling, jumping: form.has("jumping") },
        players,
        round_limit: players.length > 1 ? rounds : undefined,
      });
    },
  );
}

function mayAbandon() {
  const { record, verdicts } = game.session.current;
  const begun = record.match.rounds.some(({ moves, bids }) => moves.length + bids.length > 0);
  return !begun || verdicts.match.finished || confirm(text.abandon);
}

function isSolo() {
  return game.session.current.record.match.players.length === 1;
}
