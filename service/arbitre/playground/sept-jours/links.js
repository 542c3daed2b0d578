// A link holds the deal itself rather than its secret, which would give later rounds away.

/** @import { Schemas } from "../arbitre-sdk.js" */

const PAWNS = /** @type {const} */ (["orange1", "orange2", "orange3", "yellow1", "yellow2"]);

/** @param {string} code @param {Schemas["SeptJoursMatchRequest"]["rules"]} rules */
export function dealLink(code, rules) {
  const fields = new URLSearchParams({ deal: code });
  if (rules?.doubling && rules.doubling !== "none") fields.set("doubling", rules.doubling);
  if (rules?.jumping) fields.set("jumping", "1");
  return String(fields);
}

/** What a link holds, unchecked: the service says whether it is a deal. @param {URLSearchParams} fields */
export function sharedDeal(fields) {
  const [ring, discs, dice] = (fields.get("deal") ?? "")
    .split("-")
    .map((part) => [...part].map(Number));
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
