// What the referee says about a game's rules: how to play, and the choices that set-up offers.
import { language } from "../language/language.js";

/** @import { Schemas } from "../arbitre-sdk.js" */
/** @import { State } from "../storage/saves.js" */
/** @import { Game } from "./session.js" */
/** @typedef {Schemas["AttrepDescription"] | Schemas["SeptJoursDescription"]} Guide */

/** A description changes only with the rules and the language, so each is asked for once.
 * @template Rules @param {(request: {rules: Rules}) => Promise<Guide>} describeRules */
export function guidesFrom(describeRules) {
  /** @type {Record<string, Guide>} */
  const known = {};
  return async (/** @type {Rules} */ rules) =>
    (known[language + JSON.stringify(rules)] ??= await describeRules({ rules }));
}

/** The variant that a match is played under. A record with no rules has the first. @param {Game<State>} game */
export function variantOf({ guide, state }) {
  const played = JSON.stringify(state.match.rules ?? guide.variants[0]?.rules);
  return guide.variants.find(({ rules }) => JSON.stringify(rules) === played);
}
