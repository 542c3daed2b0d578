// Players' names. The referee judges them; the page only tidies them and translates its own.
import { text } from "../language/language.js";
import { levelOf } from "./players.js";

/** @import { Seated } from "./players.js" */

// Control characters, broken pairs, and marks that would turn the rest of a sentence around.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu;
const BLANK = /^[\s\p{Default_Ignorable_Code_Point}\u2800]*$/u;
const NUMBERED = /^(?:Player|Joueur) ([1-9]\d?)$/;

/** What the first release called a player who gave no name. */
export const PRONOUNS = ["You", "Vous"];
const ADVISORS = ["Advisor", "Conseiller"];

/** @param {string} typed */
export function tidy(typed) {
  const name = typed.replace(/\s+/g, " ").replace(UNPRINTABLE, "").trim().normalize();
  return BLANK.test(name) ? "" : name;
}

/** What to call a player on the screen. @param {Seated} match @param {string} player */
export function nameOf({ seats }, player) {
  return seats?.find((seat) => seat.player === player)?.label ?? player;
}

/** The record, with labels that put the names that the page chose in its present language.
 * @template {Seated} Match @param {Match} match @returns {Match} */
export function withLabels(match) {
  const seats = match.players.flatMap((player) => {
    const seat = match.seats?.find((each) => each.player === player);
    const label = !isNamedByHand(match, player) && translated(match, player);
    if (!label) return seat ?? [];
    return { ...seat, player, label: match.players.includes(label) ? null : label };
  });
  return { ...match, seats };
}

/** A typed name that the page might have chosen too gets itself as its label, and so is never
 * translated. @param {string[]} typed */
export function seatsFor(typed) {
  return typed.filter(isStock).map((player) => ({ player, label: player }));
}

/** @param {Seated} match @param {string} player */
export function isNamedByHand({ seats }, player) {
  const label = seats?.find((seat) => seat.player === player)?.label;
  return label ? label === player || !isStock(label) : !isStock(player);
}

/** @param {string} name */
function isStock(name) {
  return NUMBERED.test(name) || [...PRONOUNS, ...ADVISORS].includes(name);
}

/** The referee speaks of players in the third person, so “You rolls” needs its quotation marks.
 * @param {string} sentence @param {Seated} match */
export function quotePronouns(sentence, { players }) {
  if (!players.some((name) => PRONOUNS.includes(name))) return sentence;
  return sentence.replace(/\p{L}+/gu, (word) =>
    PRONOUNS.includes(word) ? text.quoted(word) : word,
  );
}

/** Null for a name that has no translation. @param {Seated} match @param {string} player */
function translated(match, player) {
  const [, seat] = player.match(NUMBERED) ?? [];
  if (seat) return text.player(Number(seat));
  if (PRONOUNS.includes(player)) return text.you;
  return ADVISORS.includes(player) && levelOf(match, player) ? text.advisor : null;
}
