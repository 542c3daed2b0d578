// Attrep: its calls, and the terms of a new match.
import { client } from "../connection.js";
import { text } from "../language/language.js";
import { guidesFrom } from "../match/guides.js";
import { COMPUTER_NAMES } from "../match/players.js";
import { Session } from "../match/session.js";
import { upgradeAttrep } from "../storage/released.js";
import { newSave } from "../storage/saves.js";

/** @import { Schemas } from "../arbitre-sdk.js" */
/** @import { Terms } from "../setup/dialog.js" */
/** @typedef {Schemas["AttrepState"]} State */

/** @type {Session<State>} */
export const session = new Session("attrep", {
  play: (request) => client.attrep.playMatch(request),
  describe: guidesFrom(client.attrep.describeRules),
  // Going back after a throw would let a player see the dice and then choose again.
  isFinal: ({ events }) => events.some(({ kind }) => kind === "rolled"),
  upgrade: upgradeAttrep,
  async scoredSoFar(match) {
    const { turns } = await client.attrep.scoreMatch(match);
    const finished = turns.filter(({ turn }) => turn.status === "finished");
    return finished.map(({ player, turn }) => ({ player, points: turn.points }));
  },
});

export function firstMatch() {
  const [player] = COMPUTER_NAMES;
  /** @type {State["match"]} */
  const match = {
    rules: { version: 2 },
    players: [text.player(1), player],
    computers: [{ player, level: "medium" }],
    round_limit: 3,
  };
  return session.ask(newSave(match));
}

/** @type {Terms<State>} */
export const terms = {
  soloHasLength: true,
  hasBegun: ({ turns = [] }) => turns.length > 0,
  explain: clashRule,
};

/** The one rule that the variants differ by, short enough to stand under the dice.
 * @param {Schemas["AttrepRules"]} rules */
export function clashRule({ version, clashes = "until_clear" }) {
  return text.clashRules[version === 1 ? "first" : clashes];
}
