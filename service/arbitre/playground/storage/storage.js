// What survives a reload. Where the browser forbids storage, the games still work.
const PREFIX = "arbitre.v1.";

/** @param {string} key */
export function storedText(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** @param {string} key */
export function recall(key) {
  try {
    return JSON.parse(storedText(key) ?? "null");
  } catch {
    return null;
  }
}

/** False if storage is full or off, which leaves the key as it was.
 * @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} key */
export function forget(key) {
  localStorage.removeItem(PREFIX + key);
}
