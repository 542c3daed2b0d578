// A link holds the deal itself rather than its secret, which would give later rounds away.
import { text } from "../language/language.js";
import { Objection } from "../page/activity.js";

/** @import { Schemas } from "../arbitre-sdk.js" */

const PAWNS = /** @type {const} */ (["orange1", "orange2", "orange3", "yellow1", "yellow2"]);
const DEAL_OPTIONS = /^(doubling=(none|yellow|total)|jumping=[01])$/;

/** @param {string} code @param {Schemas["SeptJoursMatchRequest"]["rules"]} rules */
export function dealLink(code, rules) {
  const fields = new URLSearchParams({ deal: code });
  if (rules?.doubling && rules.doubling !== "none") fields.set("doubling", rules.doubling);
  if (rules?.jumping) fields.set("jumping", "1");
  return String(fields);
}

/** Ignoring an option would open another game than the one that was shared.
 * @param {URLSearchParams} fields */
export function checkOptions(fields) {
  const kind = fields.has("puzzle") ? "puzzle" : "deal";
  for (const [key, value] of fields) {
    const option = `${key}=${value}`;
    const isKnown = key === kind || (kind === "deal" && DEAL_OPTIONS.test(option));
    if (!isKnown || value !== fields.get(key))
      throw new Objection(text.badOption(option.slice(0, 40)));
  }
}

/** What a link holds. The service says whether it is a legal deal. @param {URLSearchParams} fields */
export function sharedDeal(fields) {
  const parts = fields.get("deal")?.match(/^(\d{7})-(\d{5})-(\d{4})$/) ?? [];
  const [ring, discs, dice] = parts.slice(1).map((part) => [...part].map(Number));
  const pawns = Object.fromEntries(PAWNS.map((pawn, index) => [pawn, discs?.[index]]));
  const rules = {
    doubling: fields.get("doubling") ?? undefined,
    jumping: fields.get("jumping") === "1",
  };
  return /** @type {{rules: Schemas["SeptJoursRules"], deal: Schemas["Deal"]}} */ ({
    rules,
    deal: { ring, pawns, dice },
  });
}
