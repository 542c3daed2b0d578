// Taking a saved match up again: in the page's language, or as much of it as the service accepts.
import { language } from "../language/language.js";
import { nameOf } from "../match/names.js";
import { isOutage, isRefusal } from "../page/failures.js";
import { newSave } from "./saves.js";

/** @import { Game, Session } from "../match/session.js" */
/** @import { Saved, State } from "./saves.js" */

const MOST_CALLS_RETOLD = 200;

/** @template {State} S @param {Session<S>} session @param {Saved<S>} saved */
export async function resume(session, saved) {
  const game = await session.ask(saved);
  const { log } = game.saved;
  const isRenamed = saved.match.players.some(
    (player) => nameOf(saved.match, player) !== nameOf(game.saved.match, player),
  );
  const isForeign = isRenamed || log.some((call) => call.language !== language);
  const retold = isForeign && log.length <= MOST_CALLS_RETOLD && (await retell(session, game));
  if (retold) return retold;
  // A log can stay in its old language, but the status line must not.
  const isLastForeign = log.at(-1)?.language !== language;
  return isLastForeign ? { ...game, saved: { ...game.saved, events: [], seen: 0 } } : game;
}

/**
 * The match up to the round or turn that the service refuses, if the fault is in one.
 * @template {State} S
 * @param {Session<S>} session @param {any} saved @param {unknown} error
 * @returns {Promise<Game<S> | null>}
 */
export async function salvage(session, saved, error) {
  const pointer = isRefusal(error) ? error.pointer : null;
  const [, list, index] = pointer?.match(/^\/match\/(rounds|turns)\/([1-9]\d*)/) ?? [];
  if (!list) return null;
  const match = { ...saved.match, [list]: saved.match[list].slice(0, Number(index)) };
  const shorter = { ...saved, ...newSave(match, saved.secret) };
  try {
    return await session.ask(shorter);
  } catch (next) {
    if (isOutage(next)) throw next;
    return salvage(session, shorter, next);
  }
}

/** The same calls give the same events, now in the page's language.
 * @template {State} S @param {Session<S>} session @param {Game<S>} game */
async function retell(session, game) {
  const { saved } = game;
  /** @type {Saved<S>} */
  let told = newSave(saved.start, saved.secret);
  try {
    for (const { play, time_up } of saved.log) {
      told = (await session.ask({ ...told, match: { ...told.match, time_up } }, play)).saved;
    }
  } catch (error) {
    if (isOutage(error)) throw error;
  }
  // A later release's computers may play otherwise; the log then stays as it was told.
  if (playsOf(told) !== playsOf(saved)) return null;
  const events = saved.events.length ? told.events : [];
  return { ...game, saved: { ...saved, log: told.log, events } };
}

/** The referee's notes are left out, because a record of an earlier release has fewer.
 * @param {Saved<State>} saved */
function playsOf({ match }) {
  const plays = "turns" in match ? match.turns : "rounds" in match && match.rounds;
  return JSON.stringify(plays, (key, value) => (key === "history" ? undefined : value));
}
