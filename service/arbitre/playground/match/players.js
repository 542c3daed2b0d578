// Who is a person, and who a computer.

/** @import { Schemas } from "../arbitre-sdk.js" */
/** @typedef {{players: string[], computers?: Schemas["Computer"][], seats?: Schemas["Seat"][]}} Seated */

export const COMPUTER_NAMES = /** @type {const} */ (["Robo", "Pixel", "Tilt", "Zed"]);

/** Undefined for a person. @param {Seated} match @param {string | null} name */
export function levelOf({ computers }, name) {
  return computers?.find(({ player }) => player === name)?.level;
}

/** @param {Seated} match */
export function peopleOf(match) {
  return match.players.filter((name) => !levelOf(match, name));
}
