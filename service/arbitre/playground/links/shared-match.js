// A match that came in a link. It is never stored, so the visitor's own games stay as they are.
import { lens as attrep } from "../attrep/lens.js";
import { text } from "../language/language.js";
import { hasPlays } from "../match/session.js";
import { Objection } from "../page/activity.js";
import { isOutage } from "../page/failures.js";
import { Recap } from "../recap/recap.js";
import { lens as septJours } from "../sept-jours/lens.js";
import { newSave } from "../storage/saves.js";
import { readMatchLink } from "./match-link.js";

/** @param {string} link */
export async function openSharedMatch(link) {
  const { lens, game } = await load(link).catch((error) => {
    throw error instanceof Objection || isOutage(error) ? error : new Objection(text.damagedLink);
  });
  // If a computer has just played on, the record itself was unfinished.
  if (!game.state.finished || hasPlays(game.state)) throw new Objection(text.unfinishedLink);
  await Recap.restore(lens, game);
}

/** @param {string} link */
async function load(link) {
  const { game, match } = await readMatchLink(link);
  const lens = [septJours, attrep].find(({ session }) => session.slot.key === game);
  if (!lens) throw new RangeError(game);
  // With no secret, the referee only reads the record.
  return { lens, game: await lens.session.ask({ ...newSave(match), secret: undefined }) };
}
