// The dice on the table: kept, free and eliminated.
import { text } from "../language/language.js";
import { dieImage, faceName } from "../match/dice.js";
import { button, byId, html, motionIsWelcome } from "../page/dom.js";

/** @import { Schemas } from "../arbitre-sdk.js" */
/** @typedef {Schemas["Face"]} Face */
/** @typedef {{picked: Set<number>, toggle(index: number): void}} Hand */

/** @param {Schemas["AttrepTable"]} table @param {Hand | null} hand */
export function tray(table, hand) {
  if (table.status === "clash" || table.status === "choose") return clashing(table);
  const free = table.free.map((face, index) => {
    if (!hand) return die(face);
    const picked = hand.picked.has(index);
    const label = [dieImage(face), html("small", { "aria-hidden": true }, picked && text.toKeep)];
    const props = { class: "slot", "aria-pressed": picked };
    return button(`free-${index}`, label, () => hand.toggle(index), props);
  });
  const rank = (/** @type {Face} */ lost) =>
    table.clashes.findIndex(({ face, other }) => lost === face || lost === other);
  const eliminated = [...table.eliminated]
    .sort((one, other) => rank(one.face) - rank(other.face))
    .map(({ face, was_kept, clashed_with }) =>
      die(face, was_kept && text.wasKept, text.hitBy(faceName(clashed_with))),
    );
  return trays(
    table.kept.map((face) => die(face)),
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

/** Spin the dice that the frame has rolled, if any. @param {Schemas["AttrepEvent"][]} frame */
export function tumble(frame) {
  if (!motionIsWelcome() || !frame.some(({ kind }) => kind === "rolled")) return;
  for (const die of byId("free").querySelectorAll(".die-image")) {
    const timing = { duration: 350, easing: "ease-out" };
    die.animate([{ transform: "rotate(-200deg) scale(0.3)" }, {}], timing);
  }
}

/** The dice as they fell, with those of each clash side by side, kept ones included.
 * @param {Schemas["AttrepTable"]} table */
function clashing({ clashes, kept, free }) {
  const showing = (/** @type {Face} */ face) => [
    ...kept.filter((each) => each === face).map(() => die(face, text.wasKept)),
    ...free.filter((each) => each === face).map(() => die(face)),
  ];
  const groups = clashes.map(({ face, other }) => {
    const label = text.clash(faceName(face), faceName(other));
    const props = { class: "clash", role: "group", "aria-label": label };
    return html("div", props, showing(face), showing(other));
  });
  const calm = (/** @type {Face[]} */ faces) =>
    faces
      .filter((each) => !clashes.some(({ face, other }) => each === face || each === other))
      .map((face) => die(face));
  return trays(calm(kept), [...groups, ...calm(free)], []);
}

/** @param {Node[]} kept @param {Node[]} free @param {Node[]} eliminated */
function trays(kept, free, eliminated) {
  const row = (/** @type {string} */ id, /** @type {string} */ title, /** @type {Node[]} */ dice) =>
    html("section", { id, class: id }, html("h2", {}, title), html("div", { class: "dice" }, dice));
  return html(
    "div",
    { class: "trays" },
    row("kept", text.kept, kept),
    row("free", text.inPlay, free),
    row("eliminated", text.eliminated, eliminated),
  );
}

/** @param {Face} face @param {(string | false)[]} captions */
function die(face, ...captions) {
  const caption = html("small", {}, captions.filter(Boolean).join(", "));
  return html("div", { class: "slot" }, dieImage(face), caption);
}
