// Where the player is: a link in the address, after `#`, and a recap's place in the browser's
// history. Keeping both there makes Back and reloading work.

/** @typedef {{game: string, secret?: string, place: import("../recap/recap.js").Place}} Bookmark */

const KINDS = ["deal", "puzzle", "match"];

/** Empty if the address has none. A chat may add punctuation to a link, so that is left out. */
export function linkInAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  if (!KINDS.some((kind) => fields.has(kind))) return "";
  const upToTheLastWord = fields.has("match") ? /^.*[\w-]/s : /^.*[\p{L}\p{N}]/su;
  const tidied = [...fields].map(([key, value]) => [key, value.match(upToTheLastWord)?.[0] ?? ""]);
  return String(new URLSearchParams(tidied));
}

/** @param {string} link */
export function addressOf(link) {
  return new URL(link && `#${link}`, location.href).href;
}

/** @param {string} link */
export function pushLink(link) {
  if (link !== linkInAddress() || bookmark()) history.pushState(null, "", addressOf(link));
}

export function forgetLink() {
  history.replaceState(null, "", addressOf(""));
}

/** @returns {Bookmark | null} */
export function bookmark() {
  return history.state;
}

/** @param {Bookmark} mark @param {boolean} isNewPage Back then returns to the page before. */
export function setBookmark(mark, isNewPage) {
  history[isNewPage ? "pushState" : "replaceState"](mark, "");
}
