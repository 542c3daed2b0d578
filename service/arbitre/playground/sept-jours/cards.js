// What a round of 7 jours shows around its board, in play or in a replay.
import { text } from "../language/language.js";
import { shareButton } from "../links/buttons.js";
import { html } from "../page/dom.js";
import { dealLink } from "./links.js";

/** @import { Schemas } from "../arbitre-sdk.js" */
/** @import { Sharer } from "../links/buttons.js" */
/** @import { Game } from "../match/session.js" */
/** @import { State } from "./game.js" */

/** @param {Game<State>} game @param {number} round */
export function headingOf({ saved, state }, round) {
  if (saved.puzzle) return text.puzzleOf(saved.puzzle);
  return saved.link ? text.sharedDeal : text.round(round, state.match.round_limit);
}

/** A puzzle is shared as a puzzle, and not as its deal.
 * @param {Sharer} sharer @param {Game<State>} game @param {Schemas["SeptJoursTable"]} table */
export function shareDealButton(sharer, { saved, state }, { code }) {
  const makeLink = () => saved.link ?? dealLink(code, state.match.rules);
  return shareButton(sharer, "share", text.share, makeLink);
}

/** @param {Schemas["SeptJoursTable"]} table @param {number} given How many moves the player made. */
export function planCard({ steps, bonus, points }, title = text.plan, given = 0) {
  const line = (/** @type {string} */ words, /** @type {number} */ gain) =>
    html("li", {}, html("span", {}, words), html("strong", {}, `+${gain}`));
  const lines = steps.map(({ move, points }, place) =>
    line(place < given ? text.alreadyPlayed(text.move(move)) : text.move(move), points),
  );
  return (
    steps.length > 0 &&
    html(
      "section",
      { class: "card" },
      html("h2", {}, `${title} · ${points}`),
      html("ol", { id: "steps", class: "ledger" }, lines, bonus > 0 && line(text.doubling, bonus)),
    )
  );
}
