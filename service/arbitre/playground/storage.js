// What survives a reload. Where the browser forbids storage, the games still work.
const PREFIX = "arbitre.v1.";

/** @param {string} key */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {() => unknown} react */
export function whenAnotherTabChanges(key, react) {
  addEventListener("storage", (event) => event.key === PREFIX + key && event.newValue && react());
}

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // Storage is full or off: the game goes on in memory.
  }
}
