// What earlier releases stored.
import { newSave } from "./saves.js";
import { recall, remember } from "./storage.js";

/** @import { Schemas } from "../arbitre-sdk.js" */
/** @import { Saved } from "./saves.js" */
/** @typedef {Schemas["SeptJoursMatchRequest"] & {rounds: Required<Schemas["Round"]>[]}} OldMatch */

/** Releases before 1.2 stored one shared deal and one puzzle, under fixed keys. @param {string} link */
export function releasedKeyOf(link) {
  return ["deal", "puzzle"].find((key) => recall(key)?.link === link);
}

/** The link that such a release had on the screen. Only the first call returns it. @returns {string | undefined} */
export function takeReleasedLink() {
  const key = recall("detour");
  if (!key) return undefined;
  remember("detour", null);
  return recall(key)?.link;
}

// The first release numbered its seeds' draws otherwise, so each of its games gets a new secret.

/** @param {{match: OldMatch, bidding: boolean}} old @returns {Saved<Schemas["SeptJoursState"]>} */
export function upgradeSeptJours({ match, bidding }) {
  const round = match.rounds.at(-1);
  if (!round) return newSave(match);
  const { bids = [], moves = [], concede } = round;
  const withRound = (/** @type {Partial<Schemas["Round"]>} */ fields) => ({
    ...match,
    rounds: [...match.rounds.slice(0, -1), { ...round, ...fields }],
  });
  const undoing = (/** @type {Partial<Schemas["Round"]>[]} */ steps) =>
    steps.map((fields) => ({ match: withRound({ ...fields, concede: false }), calls: 0 }));

  if (match.players.length === 1) {
    const before = moves.map((_, count) => ({ moves: moves.slice(0, count) }));
    return { ...newSave(match), past: undoing(concede ? [...before, {}] : before) };
  }
  // The auction was closed by a button. The referee ignores the top bidder's own pass.
  if (!bidding) return newSave(withRound({ passes: match.players }));
  const canTakeBack = bids.length > 0 && !moves.length && !concede;
  return { ...newSave(match), past: undoing(canTakeBack ? [{ bids: bids.slice(0, -1) }] : []) };
}

/**
 * @param {{match: Schemas["AttrepMatchRequest"], advisor: string | null}} old
 * @returns {Saved<Schemas["AttrepState"]>}
 */
export function upgradeAttrep({ match, advisor }) {
  const turns = match.turns?.at(-1)?.rolls?.length ? match.turns : match.turns?.slice(0, -1);
  const computers = advisor ? [{ player: advisor, level: /** @type {const} */ ("perfect") }] : [];
  return newSave({ ...match, turns, computers });
}
