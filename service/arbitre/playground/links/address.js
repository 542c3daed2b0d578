// The link in the page's address, after `#`. Keeping it there makes Back and reloading work.

const KINDS = ["deal", "puzzle", "match"];

/** Empty if the address has none. */
export function linkInAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  return KINDS.some((kind) => fields.has(kind)) ? String(fields) : "";
}

/** @param {string} link */
export function addressOf(link) {
  return new URL(link && `#${link}`, location.href).href;
}

/** @param {string} link */
export function pushLink(link) {
  if (link !== linkInAddress()) history.pushState(null, "", addressOf(link));
}

export function forgetLink() {
  history.replaceState(null, "", addressOf(""));
}
