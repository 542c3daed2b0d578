// A link holds the deal itself rather than its seed, which would give later rounds away.

/** @import { Schemas } from "../api.js" */
/** @typedef {{rules: Schemas["SeptJoursRules"], deal: Schemas["Deal"]}} Shared */

const PAWNS = /** @type {const} */ (["orange1", "orange2", "orange3", "yellow1", "yellow2"]);

/** @param {Shared} shared */
export function linkTo({ rules, deal }) {
  const digits = [deal.ring, PAWNS.map((pawn) => deal.pawns[pawn]), deal.dice].map((part) =>
    part.join(""),
  );
  const fields = new URLSearchParams({ deal: digits.join("-") });
  if (rules.doubling) fields.set("doubling", rules.doubling);
  if (rules.jumping) fields.set("jumping", "1");
  return new URL(`#${fields}`, location.href).href;
}

/** What the page's address holds, unchecked: the service says whether it is a deal. */
export function sharedDeal() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [ring, discs, dice] =
    fields
      .get("deal")
      ?.split("-")
      .map((part) => [...part].map(Number)) ?? [];
  if (!ring) return null;
  const pawns = Object.fromEntries(PAWNS.map((pawn, index) => [pawn, discs?.[index]]));
  const rules = {
    doubling: fields.get("doubling") ?? undefined,
    jumping: fields.get("jumping") === "1",
  };
  return /** @type {Shared} */ ({ rules, deal: { ring, pawns, dice } });
}

/** Otherwise a reload would start the shared deal over. */
export function forgetLink() {
  history.replaceState(null, "", location.pathname + location.search);
}
