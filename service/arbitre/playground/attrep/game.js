// Attrep: its calls, and the terms of a new match.
import { client } from "../connection.js";
import { html } from "../dom.js";
import { select } from "../fields.js";
import { text } from "../language.js";
import { COMPUTER_NAMES } from "../players.js";
import { upgradeAttrep } from "../released.js";
import { newSave } from "../saves.js";
import { Session } from "../session.js";

/** @import { Schemas } from "../arbitre-sdk.js" */
/** @import { Terms } from "../setup.js" */
/** @typedef {Schemas["AttrepState"]} State */
/** @typedef {keyof typeof text.versions} Variant */

/** @type {Session<State>} */
export const session = new Session("attrep", {
  play: (request) => client.attrep.playMatch(request),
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
  seats: 12,
  soloHasLength: true,
  hasBegun: ({ turns = [] }) => turns.length > 0,
  fields({ rules }) {
    const meaning = html("p", { id: "meaning", class: "muted" }, text.clashRules[variantOf(rules)]);
    const onchange = () =>
      (meaning.textContent = text.clashRules[/** @type {Variant} */ (menu.value)]);
    const props = { onchange, "aria-describedby": meaning.id };
    /** @type {HTMLSelectElement} */
    const menu = select("variant", text.versions, variantOf(rules), props);
    return html("div", {}, html("label", {}, text.version, menu), meaning);
  },
  rules(form) {
    const clashes = /** @type {Variant} */ (form.get("variant"));
    return clashes === "first" ? { version: 1 } : { version: 2, clashes };
  },
};

/** @param {Schemas["AttrepRules"]} rules @returns {Variant} */
export function variantOf(rules) {
  return rules.version === 1 ? "first" : (rules.clashes ?? "until_clear");
}
