// The dice on the table: kept, free and eliminated.
import { dieImage, faceName } from "../dice.js";
import { button, html } from "../dom.js";
import { text } from "../language.js";

/** @import { Schemas } from "../api.js" */
/** @import { Child } from "../dom.js" */
/** @typedef {{picked: Set<number>, toggle(index: number): void}} Hand */

/**
 * @param {Schemas["RollVerdict"]} verdict
 * @param {{kept: Schemas["Face"][], rolled: Schemas["Face"][]}} before The table before the clashes.
 * @param {Hand | null} hand
 */
export function tray(verdict, before, hand) {
  if (verdict.status === "choose") {
    // The verdict's table is that of the first option, which the player has yet to accept.
    const partners = new Map(
      verdict.eliminated.flatMap(({ face, clashed_with }) => [
        [face, clashed_with],
        [clashed_with, face],
      ]),
    );
    const draw = (/** @type {Schemas["Face"]} */ face) => {
      const partner = partners.get(face);
      return die(face, partner !== undefined && text.inClash(faceName(partner)));
    };
    return trays(before.kept.map(draw), before.rolled.toSorted().map(draw), []);
  }
  const free = verdict.free.map((face, index) => {
    if (!hand) return die(face, false);
    const picked = hand.picked.has(index);
    const label = [dieImage(face), html("small", { "aria-hidden": true }, picked && text.toKeep)];
    return button(`free-${index}`, label, () => hand.toggle(index), {
      class: "slot",
      "aria-pressed": picked,
    });
  });
  const eliminated = verdict.eliminated.map(({ face, was_kept, clashed_with }) =>
    die(face, text.clashedWith(faceName(clashed_with), was_kept)),
  );
  return trays(
    verdict.kept.map((face) => die(face, false)),
    free,
    eliminated,
  );
}

/** The dice that wait to be thrown. @param {number} count */
export function emptyTray(count) {
  const blanks = Array.from({ length: count }, () =>
    html("div", { class: "slot blank", "aria-hidden": true }, "?"),
  );
  return trays([], blanks, []);
}

/** @param {Node[]} kept @param {Node[]} free @param {Node[]} eliminated */
function trays(kept, free, eliminated) {
  const row = (/** @type {string} */ id, /** @type {string} */ title, /** @type {Child} */ dice) =>
    html("section", { id }, html("h2", {}, title), html("div", { class: "dice" }, dice));
  return html(
    "div",
    { class: "trays" },
    row("kept", text.kept, kept),
    row("free", text.inPlay, free),
    row("eliminated", text.eliminated, eliminated),
  );
}

/** @param {Schemas["Face"]} face @param {string | false} caption */
function die(face, caption) {
  return html("div", { class: "slot" }, dieImage(face), html("small", {}, caption));
}
