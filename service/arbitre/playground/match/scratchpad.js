// What is on the screen but not in the record, such as picked dice or a typed bid.

/** @import { Saved, State } from "../storage/saves.js" */

/** Gives the same scratch until the next play or the next match.
 * @template T @param {() => T} create @returns {(saved: Saved<State>) => T} */
export function scratchpad(create) {
  let [about, scratch] = ["", create()];
  return ({ secret, log, past }) => {
    // Undoing a play of the first release shortens `past` alone, because it is not in the log.
    const moment = [secret, log.length || -past.length].join();
    if (moment !== about) [about, scratch] = [moment, create()];
    return scratch;
  };
}
