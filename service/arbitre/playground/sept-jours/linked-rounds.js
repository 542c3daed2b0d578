// A shared deal or a day's puzzle: one round, stored under its own link.
import { client } from "../connection.js";
import { text } from "../language/language.js";
import { Session } from "../match/session.js";
import { releasedKeyOf } from "../storage/released.js";
import { newSave } from "../storage/saves.js";
import { forget, recall, remember } from "../storage/storage.js";
import { referee } from "./game.js";
import { checkOptions, sharedDeal } from "./links.js";

/** @import { Schemas } from "../arbitre-sdk.js" */
/** @import { Saved } from "../storage/saves.js" */
/** @import { State, Table } from "./game.js" */

const MOST_LINKS_STORED = 30;
// From Sunday to Saturday.
const DIFFICULTIES = /** @type {const} */ ([
  "hard",
  "easy",
  "easy",
  "medium",
  "medium",
  "medium",
  "hard",
]);

/** The rounds that this tab has opened, by link. @type {Map<string, Table>} */
export const linkedRounds = new Map();

/** Go on with the link's round if it is stored, or else start it. @param {string} link */
export async function openRound(link) {
  const key = releasedKeyOf(link) ?? `link.${link}`;
  const session = linkedRounds.get(link) ?? new Session(key, referee);
  await session.open(() => start(session, link));
  linkedRounds.set(link, session);
  markAsLatest(session.slot.key);
  return session;
}

export function todaysPuzzle() {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  return `puzzle=${local.toISOString().slice(0, 10)}`;
}

/** Play a shared deal from its start again. @param {Table} session */
export function startOver(session) {
  return session.change(({ saved }) => start(session, saved.link ?? ""));
}

/** @param {Table} session @param {string} link */
async function start(session, link) {
  return session.ask({ ...(await draw(new URLSearchParams(link))), link });
}

/** A puzzle's seed is its date and its rules are the plain ones, so everyone has the same puzzle.
 * @param {URLSearchParams} fields @returns {Promise<Saved<State>>} */
async function draw(fields) {
  checkOptions(fields);
  const date = fields.get("puzzle");
  if (date === null) return oneRound(sharedDeal(fields));
  const day = new Date(`${date}T00:00Z`);
  const difficulty = DIFFICULTIES[day.getUTCDay()];
  if (!difficulty || day.toISOString().slice(0, 10) !== date) throw new RangeError(date);
  const { deal } = await client.septJours.drawPuzzle({ seed: date, difficulty });
  return { ...oneRound({ rules: {}, deal }), puzzle: { date, difficulty } };
}

/** @param {{rules: Schemas["SeptJoursRules"], deal: Schemas["Deal"]}} terms @returns {Saved<State>} */
function oneRound({ rules, deal }) {
  return newSave({ rules, players: [text.player(1)], rounds: [{ deal }], round_limit: 1 });
}

/** Only the latest links stay stored, or a daily puzzle would fill the storage. @param {string} key */
function markAsLatest(key) {
  const keys = [...new Set([key, ...[recall("links") ?? []].flat()])];
  keys.splice(MOST_LINKS_STORED).forEach(forget);
  remember("links", keys);
}
