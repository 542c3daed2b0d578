// Attrep: the record of a match, and what a player can do to it.
import { post } from "../api.js";
import { last, newSecret, refuseIfIllegal, Session } from "../session.js";

/** @import { Schemas } from "../api.js" */
/** @typedef {{rules: Schemas["AttrepRules"], players: string[], round_limit: number}} Terms */
/** @typedef {Terms & {turns: {rolls: Schemas["Roll"][]}[]}} Match */
/** @typedef {{match: Match, seed: string, advisor: string | null}} Record */

export const session = new Session("attrep", async (/** @type {Record} */ record) => {
  const match = await post("/v1/attrep/matches/score", record.match);
  refuseIfIllegal(match);
  return match;
});

/** @param {Terms} terms @param {string | null} advisor The player whom the service plays for. */
export function start(terms, advisor) {
  return session.adopt({ match: { ...terms, turns: [] }, seed: newSecret(), advisor });
}

export function roll() {
  const { turns, next } = session.current.verdicts;
  const startsTurn = !turns.length || last(turns).turn.status === "finished";
  return session.change(async ({ match, seed }) => {
    if (startsTurn) match.turns.push({ rolls: [] });
    const { rolls } = last(match.turns);
    const draw = { rules: match.rules, dice_to_roll: next?.dice_to_roll ?? 0 };
    rolls.push(
      await post("/v1/attrep/rolls/draw", {
        ...draw,
        seed: `${seed}:${match.turns.length}:${rolls.length}`,
      }),
    );
  });
}

/** @param {Schemas["Decision"]} decision */
export function decide(decision) {
  return session.change(({ match }) => Object.assign(last(last(match.turns).rolls), decision));
}

/** Decide, and throw at once if dice are left to throw. Safe to run again after a failed call.
 * @param {Schemas["Decision"]} decision */
export async function decideAndRoll(decision) {
  const turnStatus = () => last(session.current.verdicts.turns).turn.status;
  if (["choose", "decide"].includes(turnStatus())) await decide(decision);
  if (turnStatus() === "roll") await roll();
}

/** The advisor's decisions about the roll on the table, best first, after any choice already made. */
export async function advise() {
  const { eliminate, ...position } = lastRoll();
  const { actions } = await post("/v1/attrep/rolls/advise", position);
  return actions.filter(
    ({ decision }) => !eliminate || String(decision.eliminate) === String(eliminate),
  );
}

/** The odds of the throw that a decision leads to. @param {Schemas["Decision"]} decision */
export async function oddsAfter(decision) {
  const position = lastRoll();
  const { kept, dice_to_roll } = await post("/v1/attrep/rolls/score", { ...position, ...decision });
  return post("/v1/attrep/rolls/odds", { rules: position.rules, kept, dice_to_roll });
}

export async function playForAdvisor() {
  if (session.current.verdicts.next?.status === "roll") return roll();
  const [best] = await advise();
  if (best) await decide(best.decision);
}

export function lastRoll() {
  const { record, verdicts } = session.current;
  const { rolled, eliminate } = last(last(record.match.turns).rolls);
  const kept = last(verdicts.turns).turn.rolls.at(-2)?.kept ?? [];
  return { rules: record.match.rules, kept, rolled, eliminate };
}
