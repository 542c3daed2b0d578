// The ways from a finished match to its review, its replay and its link.
import { actAndShow } from "../activity.js";
import { button, PRIMARY } from "../dom.js";
import { text } from "../language.js";
import { shareMatchButton } from "../sharing.js";
import { openRecap } from "./recap.js";
import { replayPage } from "./replay.js";
import { reviewPage } from "./review.js";

/** @import { Game } from "../session.js" */
/** @import { Lens, Page, Recap } from "./recap.js" */

/** @param {{recap: Recap | null, link: string}} scratch @param {Lens} lens @param {Game<any>} game */
export function recapButtons(scratch, lens, game) {
  const opening = (/** @type {Page} */ page) => () =>
    actAndShow("status", () => openRecap(scratch, lens, game, page));
  return {
    review: button("open-review", text.review, opening(reviewPage()), PRIMARY),
    others: [
      button("open-replay", text.replayMatch, opening(replayPage())),
      shareMatchButton(scratch, lens, game.state.match),
    ],
  };
}
