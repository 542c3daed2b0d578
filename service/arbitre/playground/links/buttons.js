// Buttons that show a link to copy.
import { text } from "../language/language.js";
import { actAndShow } from "../page/activity.js";
import { copyable } from "../page/copyable.js";
import { button } from "../page/dom.js";
import { addressOf } from "./address.js";
import { matchLink } from "./match-link.js";

/** @import { Lens } from "../recap/recap.js" */
/** Holds the link that is on the screen, or "". @typedef {{link: string}} Sharer */

/** Pressing it again hides the link.
 * @param {Sharer} sharer @param {string} id @param {string} label
 * @param {() => string | Promise<string>} makeLink */
export function shareButton(sharer, id, label, makeLink) {
  const toggle = async () => {
    const link = await makeLink();
    sharer.link = link === sharer.link ? "" : link;
  };
  return button(id, label, () => actAndShow("copy-link", toggle));
}

/** The secret stays out of the link. @param {Sharer} sharer @param {Lens} lens @param {object} match */
export function shareMatchButton(sharer, { session }, match) {
  const makeLink = () => matchLink(session.slot.key, match);
  return shareButton(sharer, "share-match", text.shareMatch, makeLink);
}

/** @param {Sharer} sharer */
export function linkBox({ link }) {
  return link !== "" && copyable("link", addressOf(link), text.copyLink);
}
