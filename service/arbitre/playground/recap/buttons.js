// The ways from a finished match to its review, its replay and its link.
import { text } from "../language/language.js";
import { shareMatchButton } from "../links/buttons.js";
import { actAndShow } from "../page/activity.js";
import { button, PRIMARY } from "../page/dom.js";
import { Recap } from "./recap.js";

/** @import { Game } from "../match/session.js" */
/** @import { Lens, Place } from "./recap.js" */

/** @param {{link: string}} scratch @param {Lens} lens @param {Game<any>} game */
export function recapButtons(scratch, lens, game) {
  const opening = (/** @type {Place["page"]} */ page) => () =>
    actAndShow("status", () => new Recap(lens, game).turnTo({ page }));
  return {
    review: button("open-review", text.review, opening("review"), PRIMARY),
    others: [
      button("open-replay", text.replayMatch, opening("replay")),
      shareMatchButton(scratch, lens, game.state.match),
    ],
  };
}
