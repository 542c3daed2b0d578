// The clock of a timed match. The referee has none: it is told when time is up.
import { text } from "../language/language.js";
import { html } from "../page/dom.js";

/** @import { State } from "../storage/saves.js" */
/** @import { Game } from "./session.js" */

/** @param {Game<State>} game */
export function clock(game) {
  return isTimed(game) && html("span", { id: "clock", role: "timer" }, timeLeft(game));
}

/** @param {Game<State>} game */
export function tick(game) {
  if (isTimed(game)) document.getElementById("clock")?.replaceChildren(timeLeft(game));
}

/** The deadline has passed, and the record does not say so yet. @param {Game<State>} game */
export function isOverdue(game) {
  return isTimed(game) && secondsLeft(game) <= 0 && !game.saved.match.time_up;
}

/** @param {Game<State>} game */
function isTimed({ saved, state }) {
  return saved.deadline !== undefined && state.next !== null;
}

/** @param {Game<State>} game */
function secondsLeft({ saved }) {
  return Math.ceil(((saved.deadline ?? 0) - Date.now()) / 1000);
}

/** @param {Game<State>} game */
function timeLeft(game) {
  const seconds = secondsLeft(game);
  if (seconds <= 0) return text.lastRound;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
