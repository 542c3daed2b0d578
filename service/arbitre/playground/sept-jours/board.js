// The ring, the pawns and the dice, in SVG.
import { text } from "../language/language.js";
import { dieShape } from "../match/dice.js";
import { byId, motionIsWelcome, shapeButton, svg } from "../page/dom.js";

/** @import { Schemas } from "../arbitre-sdk.js" */
/** @typedef {Schemas["Pawn"]} Pawn */
/** @typedef {Schemas["SeptJoursTable"]} Table */
/**
 * @typedef {object} Hand What the player holds, and what pressing things does.
 * @property {Pawn | null} pawn
 * @property {number | null} slot The chosen die's place in the deal.
 * @property {Schemas["Step"][]} steps
 * @property {(pawn: Pawn) => void} pickPawn
 * @property {(slot: number) => void} pickDie
 * @property {(move: Schemas["Move"]) => void} play
 */

const LETTERS = "ABCDEFG";
const RING_RADIUS = 153;
const DISC_RADIUS = 63;
const PAWN_REACH = 30;
const BADGE_OFFSET = 54;
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** A tap on a pawn always picks it. So taps pass through a landing, to a pawn or else to the disc.
 * @param {Table} table @param {Hand | null} hand */
export function board(table, hand) {
  const unused = unusedSlots(table);
  // Moves that end on one disc come to the same thing, so each disc offers the first.
  const offers = table.deal.ring.map((_, disc) => {
    const step = hand?.steps.find(({ landing }) => landing === disc);
    return hand && step ? { ...step, play: () => hand.play(step.move) } : undefined;
  });
  const pawns = /** @type {Pawn[]} */ (Object.keys(table.pawns));
  return svg(
    "svg",
    {
      id: "board",
      class: "board",
      viewBox: "-222 -226 444 438",
      role: "group",
      "aria-label": text.board,
      onkeydown: followArrows,
    },
    svg("circle", { class: "track", r: RING_RADIUS }),
    table.deal.ring.map((value, index) => disc(index, value, offers[index]?.play)),
    pawns.map((name) => pawn(name, table, hand)),
    table.deal.dice.map((value, slot) => die(value, slot, unused.includes(slot), hand)),
    offers.map((offer) => offer && landing(offer)),
    [...LETTERS].map(tag),
  );
}

/** The places in the deal of the dice that are left. @param {Table} table */
export function unusedSlots({ deal, dice_left }) {
  const left = [...dice_left];
  return [...deal.dice.keys()].filter((slot) => {
    const found = left.findIndex((value) => value === deal.dice[slot]);
    return found >= 0 && left.splice(found, 1).length > 0;
  });
}

/** Walk the pawn that the frame has moved, if any. It is already drawn on its landing disc.
 * @param {Schemas["SeptJoursEvent"][]} frame */
export function walk(frame) {
  const step = frame
    .filter(({ kind }) => kind === "moved")
    .at(-1)
    ?.table?.steps.at(-1);
  if (!step || !motionIsWelcome()) return;
  const { move, origin } = step;
  const sign = move.direction === "clockwise" ? 1 : -1;
  const path = Array.from({ length: move.die + (move.jumps ?? 0) }, (_, hop) => {
    const [x, y] = center(origin + sign * hop);
    return { transform: `translate(${x}px, ${y}px)` };
  });
  // With no last frame, the animation ends where the pawn is drawn.
  const frames = path.map((frame, hop) => ({ ...frame, offset: hop / path.length }));
  document.getElementById(move.pawn)?.animate(frames, 130 * path.length + 100);
}

/** Tab skips a pawn that has moved, and the others once one is picked. Arrows reach every piece.
 * @param {KeyboardEvent} event */
function followArrows(event) {
  const way = ARROWS[event.key];
  if (!way || event.altKey || event.metaKey) return;
  event.preventDefault();
  const pieces = [...byId("board").querySelectorAll("[role=button]")];
  const next = pieces.at((pieces.findIndex((each) => each === event.target) + way) % pieces.length);
  /** @type {SVGElement | undefined} */ (next)?.focus();
}

/** @param {number} index @param {number} value @param {(() => void) | undefined} onclick */
function disc(index, value, onclick) {
  const label = { role: "img", "aria-label": text.disc(LETTERS.charAt(index), value) };
  const look = ["disc", value && "numbered", onclick && "lit"].filter(Boolean).join(" ");
  return svg(
    "g",
    {
      id: `disc-${index}`,
      class: look,
      transform: `translate(${center(index)})`,
      onclick,
      ...label,
    },
    svg("circle", { r: DISC_RADIUS }),
    svg("circle", { class: "rim", r: DISC_RADIUS - 5 }),
    value > 0 && svg("text", { class: "value", y: -28 }, value),
  );
}

/** @param {string} letter @param {number} index */
function tag(letter, index) {
  const transform = `translate(${center(index, RING_RADIUS - DISC_RADIUS - 2)})`;
  const props = { class: "letter", transform, "aria-hidden": true };
  return svg("g", props, svg("circle", { r: 12 }), svg("text", {}, letter));
}

/** Oranges are round and yellows are square, so the color is not the only sign.
 * @param {Pawn} name @param {Table} table @param {Hand | null} hand */
function pawn(name, table, hand) {
  const moved = table.steps.some((step) => step.move.pawn === name);
  const color = name.slice(0, -1);
  const label = text.pawnOn(text.pawn(name), LETTERS.charAt(table.pawns[name]), moved);
  const props = { class: `pawn ${color}`, transform: place(name, table) };
  const shapes = [
    svg("circle", { class: "reach", r: PAWN_REACH }),
    color === "orange"
      ? svg("circle", { class: "body", r: 23 })
      : svg("rect", { class: "body", x: -21, y: -21, width: 42, height: 42, rx: 6 }),
    svg("text", {}, name.slice(-1)),
    moved && svg("circle", { class: "done", cx: 15, cy: 17, r: 11 }),
    moved && svg("path", { class: "moved", d: "M10 17l4 4l6 -8" }),
  ];
  if (!hand) return svg("g", { id: name, role: "img", "aria-label": label, ...props }, shapes);
  const isPicked = hand.pawn === name;
  const pressed = {
    "aria-pressed": isPicked,
    tabindex: moved || (hand.pawn && !isPicked) ? -1 : 0,
  };
  return shapeButton(name, label, () => hand.pickPawn(name), { ...props, ...pressed }, shapes);
}

/** Pawns fill a neutral disc, a finger's width each. On a numbered one they line up under its value.
 * @param {Pawn} name @param {Table} table */
function place(name, { pawns, deal }) {
  const at = pawns[name];
  const company = Object.entries(pawns).flatMap(([other, disc]) => (disc === at ? other : []));
  const [rank, count] = [company.indexOf(name), company.length];
  const [x, y] = center(at);
  if (deal.ring[at]) return `translate(${x + (rank - (count - 1) / 2) * 38} ${y + 16}) scale(0.78)`;
  const spread = count > 1 ? PAWN_REACH / Math.sin(Math.PI / count) : 0;
  const angle = 2 * Math.PI * (at / 7 + (rank + (count === 2 ? 0.5 : 0)) / count); // Clear of the letter.
  return `translate(${x + spread * Math.sin(angle)} ${y - spread * Math.cos(angle)})`;
}

/** @param {number} value @param {number} slot @param {boolean} unused @param {Hand | null} hand */
function die(value, slot, unused, hand) {
  const [x, y] = [slot % 2 ? 1 : -1, slot < 2 ? -1 : 1];
  const transform = `translate(${29 * x} ${29 * y}) scale(${unused ? 1.14 : 0.92})`;
  const label = text.die(value, unused);
  if (hand && unused) {
    const isPicked = hand.slot === slot;
    const props = {
      transform,
      "aria-pressed": isPicked,
      tabindex: hand.slot === null || isPicked ? 0 : -1,
    };
    return shapeButton(`die-${slot}`, label, () => hand.pickDie(slot), props, dieShape(value));
  }
  const props = { transform, class: unused ? "" : "used", role: "img", "aria-label": label };
  const badge = svg(
    "g",
    { class: "badge", transform: `translate(${22 * x} ${22 * y})` },
    svg("circle", { r: 9 }),
    svg("path", { d: "M-3.5 -3.5l7 7m0 -7l-7 7" }),
  );
  return svg("g", props, dieShape(value), !unused && badge);
}

/** @param {Schemas["Step"] & {play(): void}} offer */
function landing({ landing: disc, points, play }) {
  return shapeButton(
    `landing-${disc}`,
    text.landOn(LETTERS.charAt(disc), points),
    play,
    { class: "landing", transform: `translate(${center(disc)})` },
    svg("circle", { r: DISC_RADIUS + 1 }),
    svg(
      "g",
      { transform: `translate(${center(disc, BADGE_OFFSET)})` }, // Opposite the letter.
      svg("rect", { x: -19, y: -12, width: 38, height: 24, rx: 12 }),
      svg("text", {}, `+${points}`),
    ),
  );
}

/** @param {number} index @returns {[number, number]} */
function center(index, radius = RING_RADIUS) {
  const angle = (index * 2 * Math.PI) / 7;
  return [Math.round(radius * Math.sin(angle)), Math.round(-radius * Math.cos(angle))];
}
