// What a link opens on top of the player's own game, which waits.
import { text } from "../language/language.js";
import { activity, Objection } from "../page/activity.js";
import { button, html } from "../page/dom.js";
import { isOutage } from "../page/failures.js";
import { openRound } from "../sept-jours/linked-rounds.js";
import { forgetLink, linkInAddress, pushLink } from "./address.js";
import { openSharedMatch } from "./shared-match.js";

/** @import { Props } from "../page/dom.js" */
/** @import { Table } from "../sept-jours/game.js" */

export const detour = {
  /** The link that is on the screen, or "". */
  link: "",
  /** The round of a shared deal or a puzzle. Null for a shared match. @type {Table | null} */
  session: null,
  /** A first visit may come through a link. @type {() => boolean} */
  isGameWaiting: () => false,
  /** Opens whatever the address now asks for. */
  onMove() {},
};

/** Open the link in the address. A bad link is dropped, and an outage leaves it for the next try. */
export async function followAddress() {
  const link = linkInAddress();
  try {
    const isMatch = link.startsWith("match=");
    if (isMatch) await openSharedMatch(link);
    const session = link && !isMatch ? await openRound(link) : null;
    Object.assign(detour, { link, session });
  } catch (error) {
    if (isOutage(error)) throw error;
    activity.notice = error instanceof Objection ? error.message : text.badLink;
    forgetLink();
    await followAddress();
  }
}

/** @param {string} link "" is the player's own game. */
export function goTo(link) {
  if (activity.busy) return;
  pushLink(link);
  activity.spotlight = "status";
  detour.onMove();
}

/** The way out of a detour, for the card of scores. */
export function wayBack() {
  const kept = detour.isGameWaiting() && html("span", {}, text.gameIsKept);
  return html("p", { id: "way-back" }, kept, backButton());
}

/** @param {Props} props */
export function backButton(props = {}) {
  const label = detour.isGameWaiting() ? text.backToGame : text.startGame;
  return button("back", label, () => goTo(""), props);
}
