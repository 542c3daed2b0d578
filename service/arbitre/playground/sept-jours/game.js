// 7 jours: the record of a match, and what a player can do to it.
import { post } from "../api.js";
import { text } from "../language.js";
import { Illegal, last, newSecret, refuseIfIllegal, Session } from "../session.js";

/** @import { Schemas } from "../api.js" */
/** @typedef {Required<Schemas["Round"]>} Round */
/** @typedef {{rules: Schemas["SeptJoursRules"], players: string[], round_limit?: number}} Terms */
/** @typedef {{match: Terms & {rounds: Round[]}, seed: string, bidding: boolean}} Record */

export const session = new Session("sept-jours", async (/** @type {Record} */ record) => {
  const match = await post("/v1/sept-jours/matches/score", record.match);
  const round = last(match.rounds);
  const position = { rules: record.match.rules, deal: last(record.match.rounds).deal };
  // Asking any sooner would show the answer in the developer panel.
  const best = round.status === "open" ? null : await post("/v1/sept-jours/deals/solve", position);
  return { match, round, best };
});

/** @param {Terms} terms @param {string} seed @param {Schemas["Deal"]} [firstDeal] */
export async function start(terms, seed = newSecret(), firstDeal) {
  const record = { match: { ...terms, rounds: [] }, seed, bidding: false };
  await dealRound(record, firstDeal);
  await session.adopt(record);
}

/** @param {Schemas["SeptJoursRules"]} rules @param {string} [seed] @param {Schemas["Deal"]} [deal] */
export function startSolo(rules, seed, deal) {
  const players = session.state?.record.match.players;
  return start({ rules, players: players?.length === 1 ? players : [text.you] }, seed, deal);
}

/** Everyone gets the same deals on the same date. */
export function startDealOfTheDay() {
  const now = new Date();
  const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 10);
  return startSolo(session.state?.record.match.rules ?? {}, today);
}

export function nextRound() {
  return session.change(dealRound);
}

/** A bid that would change nothing is not recorded. @param {string} player @param {number} points */
export function bid(player, points) {
  const top = session.current.verdicts.round.bid;
  return session.change(async ({ match }) => {
    last(match.rounds).bids.push({ player, points });
    const { rounds } = await post("/v1/sept-jours/matches/score", match);
    if (last(rounds).bid === top) throw new Illegal(text.tooLow(points, top ?? 0));
  });
}

export function closeAuction() {
  return session.change((record) => (record.bidding = false));
}

/** A refused move is only tried, so it costs the player nothing. @param {Schemas["Move"]} move */
export async function play(move) {
  const { rules, deal, moves } = position();
  refuseIfIllegal(
    await post("/v1/sept-jours/plans/score", { rules, deal, moves: [...moves, move] }),
  );
  await changeRound((round) => round.moves.push(move));
}

export function undo() {
  return changeRound((round) => (round.concede ? (round.concede = false) : round.moves.pop()));
}

export function concede() {
  return changeRound((round) => (round.concede = true));
}

export async function hint() {
  const { best_plan, best_points } = await post("/v1/sept-jours/deals/solve", position());
  return { move: best_plan[position().moves.length], points: best_points };
}

/** The table before the best plan and after each of its moves. */
export async function bestPlanFrames() {
  const { rules, deal } = position();
  const plan = session.current.verdicts.best?.best_plan ?? [];
  const starts = [[], ...plan.map((_, index) => plan.slice(0, index + 1))];
  const requests = starts.map((moves) => ({ rules, deal, moves }));
  return (await post("/v1/sept-jours/plans/score-batch", { requests })).verdicts;
}

export function position() {
  const { rules, rounds } = session.current.record.match;
  return { rules, deal: last(rounds).deal, moves: last(rounds).moves };
}

/** @param {Record} record @param {Schemas["Deal"]} [deal] */
async function dealRound(record, deal) {
  const { rounds, players } = record.match;
  const seed = rounds.length ? `${record.seed}:${rounds.length}` : record.seed;
  deal ??= await post("/v1/sept-jours/deals/draw", { seed });
  rounds.push({ deal, bids: [], moves: [], concede: false });
  record.bidding = players.length > 1;
}

/** @param {(round: Round) => unknown} edit */
function changeRound(edit) {
  return session.change((record) => edit(last(record.match.rounds)));
}
