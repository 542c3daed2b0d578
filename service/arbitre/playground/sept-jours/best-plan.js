// The best plan from a position, a move at a time.
import { client } from "../connection.js";
import { text } from "../language/language.js";
import { framesOf, momentOf } from "../match/story.js";
import { row } from "../page/dom.js";
import { framesOfRound } from "../recap/replay.js";
import { headingOf, planCard } from "./cards.js";
import { solve, spell } from "./game.js";

/** @import { Schemas } from "../arbitre-sdk.js" */
/** @import { Page } from "../recap/recap.js" */
/**
 * @typedef {object} Position
 * @property {number} round The number of the round that it comes from.
 * @property {Schemas["Deal"]} deal
 * @property {Schemas["Move"][]} moves The moves that lead to it.
 * @property {string[]} [best] The plan to show, as actions. By default, the deal's best.
 */

/** @type {Page} */
export async function bestPlanPage(recap, place) {
  const { at, exit } = place;
  const position = /** @type {Position} */ (place.position);
  const { start, frames } = await recap.once(JSON.stringify(position), () =>
    tell(recap.game.state.match.rules, position),
  );
  const frame = frames[at - 1];
  const table = frame?.at(-1)?.table ?? start;
  const step = (/** @type {number} */ to) => to >= 0 && to <= frames.length && { at: to };
  const opening = frames.length
    ? text.planStarts(titleOf(position), position.moves.length)
    : text.noPlan;
  const isLatest = position.round === recap.state.table?.round;
  const played = /** @type {const} */ ({ page: "replay", round: position.round, at: -1 });
  const waysOut = exit
    ? [recap.button("own-plan", text.ownPlan, played), recap.reviewButton(place)]
    : recap.closeButton();
  return {
    heading: headingOf(recap.game, position.round),
    status: frame?.map((event) => event.text).join(" ") ?? opening,
    controls: [recap.steps(step(at - 1), step(at + 1)), row(waysOut)],
    table,
    frame,
    earlier: isLatest ? null : momentOf(await framesOfRound(recap, position.round), Infinity),
    card: table && planCard(table, titleOf(position), position.moves.length),
  };
}

/** The referee sets a position up at a table of its own.
 * @param {Schemas["SeptJoursRules"]} rules @param {Position} position */
export function setUp(rules, position) {
  const { deal, moves } = position;
  const match = { rules, players: [titleOf(position)], rounds: [{ deal, moves }] };
  return client.septJours.playMatch({ match });
}

/** The referee plays the best plan, and tells it like any other.
 * @param {Schemas["SeptJoursRules"]} rules @param {Position} position */
async function tell(rules, position) {
  const { match, table } = await setUp(rules, position);
  const best = position.best ?? (await solve(rules, position.deal)).best_plan.map(spell);
  if (!best.length) return { start: table, frames: [] };
  const { events } = await client.septJours.playMatch({ match, action: best.join(" ") });
  return { start: table, frames: framesOf(events, ({ kind }) => kind === "moved") };
}

/** After a move, the best that is left may be less than the deal's best. @param {Position} position */
function titleOf({ moves }) {
  return moves.length ? text.bestFinish : text.bestPlan;
}
