// A shared deal and the puzzle of the day: one round each, stored apart from the game that waits.
import { activity } from "../activity.js";
import { client } from "../connection.js";
import { isOutage } from "../failures.js";
import { text } from "../language.js";
import { newSave } from "../saves.js";
import { Session } from "../session.js";
import { recall, remember } from "../storage.js";
import { referee } from "./game.js";
import { forgetLink, linkInAddress, sharedDeal } from "./links.js";

/** @import { Schemas } from "../arbitre-sdk.js" */
/** @import { Saved } from "../saves.js" */
/** @import { State, Table } from "./game.js" */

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

const shared = new Session("deal", referee);
const daily = new Session("puzzle", referee);

export const detour = {
  sessions: [shared, daily],
  /** @type {Table | null} */
  session: [shared, daily].find(({ slot }) => slot.key === recall("detour")) ?? null,
  /** A first visit may come through a link. @type {() => boolean} */
  isGameWaiting: () => false,
  /** Opens the game that waited, or else a new one. */
  async onLeave() {},

  async resume() {
    await this.session?.open();
    if (!this.session?.game) turnTo(null);
  },

  leave() {
    turnTo(null);
    return this.onLeave();
  },
};

export async function followLink() {
  const fields = linkInAddress() ?? new URLSearchParams();
  const date = fields.get("puzzle");
  try {
    await (date === null ? openDeal(fields) : openPuzzle(date));
  } catch (error) {
    if (isOutage(error)) throw error; // The link stays, for the next try.
    activity.notice = text.badLink;
  }
  forgetLink();
}

/** The date is the seed and the rules are the plain ones, so everyone has the same puzzle. */
export async function openPuzzle(date = today()) {
  const day = new Date(`${date}T00:00Z`);
  const difficulty = DIFFICULTIES[day.getUTCDay()];
  if (!difficulty || day.toISOString().slice(0, 10) !== date) throw new RangeError(date);
  await enter(date === today() ? daily : shared, `puzzle=${date}`, async () => {
    const { deal } = await client.septJours.drawPuzzle({ seed: date, difficulty });
    return { ...oneRound({}, deal), puzzle: { date, difficulty } };
  });
}

/** Play a shared deal from its start again. */
export function startOver() {
  return shared.change(({ saved }) => {
    const rounds = saved.match.rounds?.map(({ deal }) => ({ deal }));
    return shared.ask({ ...saved, ...newSave({ ...saved.match, rounds }) });
  });
}

/** @param {URLSearchParams} fields */
function openDeal(fields) {
  const { rules, deal } = sharedDeal(fields);
  return enter(shared, String(fields), async () => oneRound(rules, deal));
}

/** Go on with the link's round if it is the stored one, or else start it.
 * @param {Table} session @param {string} link @param {() => Promise<Saved<State>>} draw */
async function enter(session, link, draw) {
  await session.open();
  if (session.game?.saved.link !== link)
    session.keep(await session.ask({ ...(await draw()), link }));
  turnTo(session);
}

/** @param {Table | null} session */
function turnTo(session) {
  if (session !== detour.session) remember("detour", session?.slot.key ?? null);
  detour.session = session;
}

/** @param {Schemas["SeptJoursRules"]} rules @param {Schemas["Deal"]} deal @returns {Saved<State>} */
function oneRound(rules, deal) {
  return newSave({ rules, players: [text.player(1)], rounds: [{ deal }], round_limit: 1 });
}

function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
