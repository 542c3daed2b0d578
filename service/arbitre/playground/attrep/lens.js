// What a review or a replay needs to know about Attrep.
import { client } from "../connection.js";
import { text } from "../language/language.js";
import { session } from "./game.js";
import { luckAndSkill } from "./luck.js";
import { tray, tumble } from "./tray.js";

/** @import { Schemas } from "../arbitre-sdk.js" */
/** @import { Lens, Lesson } from "../recap/recap.js" */
/** @import { State } from "./game.js" */

/** @type {Lens} */
export const lens = {
  session,
  review: (request) => client.attrep.reviewMatch(request),
  replay: (request) => client.attrep.replayMatch(request),
  draw: (table) => tray(table, null),
  animate: tumble,
  figures: ({ game }, review) => luckAndSkill(game.state.match, review),
  lesson: ({ game }, review, index) => lessonOf(game.state.match, review.mistakes[index]),
};

/** The referee sets the mistake's roll up again, at a table of its own.
 * @param {State["match"]} match @param {Schemas["AttrepMistake"]} mistake @returns {Promise<Lesson>} */
async function lessonOf({ rules, turns }, { pointer, player, played, best }) {
  const [turn = 0, place = 0] = pointer.match(/\d+/g)?.map(Number) ?? [];
  const rolls = (turns?.[turn]?.rolls ?? [])
    .slice(0, place + 1)
    .map((roll, index) => (index < place ? roll : { rolled: roll.rolled }));
  const match = { rules, players: [player], turns: [{ rolls }] };
  const state = await client.attrep.playMatch({ match });
  return {
    table: state.table,
    played: await labelsOf(state, played),
    best: await labelsOf(state, best),
  };
}

/** The referee's words for actions that follow one another.
 * @param {State} state @param {string[]} line @returns {Promise<string[]>} */
async function labelsOf({ match, actions }, [action = "", ...rest]) {
  // Keeping every die is legal, but it is not among the actions on offer.
  const label = actions.find((each) => each.action === action)?.text ?? text.keepAll;
  if (!rest.length) return [label];
  return [label, ...(await labelsOf(await client.attrep.playMatch({ match, action }), rest))];
}
