// The ring, the pawns and the dice, in SVG.
import { dieShape } from "../dice.js";
import { motionIsWelcome, shapeButton, svg } from "../dom.js";
import { text } from "../language.js";

/** @import { Schemas } from "../api.js" */
/** @typedef {Schemas["Pawn"]} Pawn */
/**
 * @typedef {object} Hand What the player holds, and what pressing things does.
 * @property {Pawn | null} pawn
 * @property {number | null} slot The chosen die's place in the deal.
 * @property {Schemas["Step"][]} steps
 * @property {(pawn: Pawn) => void} pickPawn
 * @property {(slot: number) => void} pickDie
 * @property {(move: Schemas["Move"]) => void} play
 */

const RING_RADIUS = 152;
const DISC_RADIUS = 57;

/** @param {Schemas["Deal"]} deal @param {Schemas["PlanVerdict"]} plan @param {Hand | null} hand */
export function board(deal, plan, hand) {
  const unused = unusedSlots(deal, plan);
  const pawns = /** @type {Pawn[]} */ (Object.keys(plan.pawns));
  return svg(
    "svg",
    { id: "board", viewBox: "-242 -242 484 466", role: "group", "aria-label": text.board },
    svg("circle", { class: "track", r: RING_RADIUS }),
    deal.ring.map((value, index) => disc(index, value)),
    pawns.map((name) => pawn(name, plan, hand)),
    deal.dice.map((value, slot) => die(value, slot, unused.includes(slot), hand)),
    hand && landings(hand),
  );
}

/** The places in the deal of the dice that are left.
 * @param {Schemas["Deal"]} deal @param {Schemas["PlanVerdict"]} plan */
export function unusedSlots(deal, plan) {
  const left = [...plan.dice_left];
  return [...deal.dice.keys()].filter((slot) => {
    const found = left.findIndex((value) => value === deal.dice[slot]);
    return found >= 0 && left.splice(found, 1).length > 0;
  });
}

/** Walk a pawn that is already drawn on its landing disc around the ring to it.
 * @param {Schemas["Step"]} step */
export function walk({ move, origin }) {
  if (!motionIsWelcome()) return;
  const sign = move.direction === "clockwise" ? 1 : -1;
  const path = Array.from({ length: move.die + (move.jumps ?? 0) }, (_, hop) => {
    const [x, y] = center(origin + sign * hop);
    return { transform: `translate(${x}px, ${y}px)` };
  });
  // With no last frame, the animation ends where the pawn is drawn.
  const frames = path.map((frame, hop) => ({ ...frame, offset: hop / path.length }));
  document.getElementById(move.pawn)?.animate(frames, 130 * path.length + 100);
}

/** @param {number} index @param {number} value */
function disc(index, value) {
  const [x, y] = center(index, RING_RADIUS + DISC_RADIUS + 19);
  const label = { role: "img", "aria-label": text.disc(index, value) };
  return svg(
    "g",
    { class: value ? "disc numbered" : "disc", ...label },
    svg(
      "g",
      { transform: `translate(${center(index)})` },
      svg("circle", { r: DISC_RADIUS }),
      svg("circle", { class: "rim", r: DISC_RADIUS - 5 }),
      value > 0 && svg("text", { class: "value", y: -27 }, value),
    ),
    svg("text", { class: "index", x, y }, `#${index}`),
  );
}

/** Oranges are round and yellows are square, so the color is not the only sign.
 * @param {Pawn} name @param {Schemas["PlanVerdict"]} plan @param {Hand | null} hand */
function pawn(name, plan, hand) {
  const at = plan.pawns[name];
  const company = Object.entries(plan.pawns)
    .filter(([, disc]) => disc === at)
    .map(([other]) => other);
  const [x, y] = center(at);
  const offset = (company.indexOf(name) - (company.length - 1) / 2) * 37;
  const moved = plan.steps.some((step) => step.move.pawn === name);
  const color = name.slice(0, -1);

  const label = text.pawnOn(text.pawn(name), at, moved);
  const props = { class: `pawn ${color}`, transform: `translate(${x + offset} ${y + 11})` };
  const shapes = [
    color === "orange"
      ? svg("circle", { class: "body", r: 18 })
      : svg("rect", { class: "body", x: -17, y: -17, width: 34, height: 34, rx: 5 }),
    svg("text", {}, name.slice(-1)),
    moved && svg("path", { class: "moved", d: "M-6 26l4 4l8 -8" }),
  ];
  if (!hand) return svg("g", { id: name, role: "img", "aria-label": label, ...props }, shapes);
  const pressed = { "aria-pressed": hand.pawn === name };
  return shapeButton(name, label, () => hand.pickPawn(name), { ...props, ...pressed }, shapes);
}

/** @param {number} value @param {number} slot @param {boolean} unused @param {Hand | null} hand */
function die(value, slot, unused, hand) {
  const transform = `translate(${slot % 2 ? 31 : -31} ${slot < 2 ? -31 : 31}) scale(1.12)`;
  const label = text.die(value, unused);
  if (hand && unused) {
    const props = { transform, "aria-pressed": hand.slot === slot };
    return shapeButton(`die-${slot}`, label, () => hand.pickDie(slot), props, dieShape(value));
  }
  const props = { transform, class: unused ? "" : "used", role: "img", "aria-label": label };
  return svg(
    "g",
    props,
    dieShape(value),
    !unused && svg("path", { class: "strike", d: "M-24 24L24 -24" }),
  );
}

/** Moves that end on one disc come to the same thing, so each disc offers the first. @param {Hand} hand */
function landings({ steps, play }) {
  const firsts = steps.filter(
    (step) => steps.find(({ landing }) => landing === step.landing) === step,
  );
  return firsts.map(({ move, landing, points }) =>
    shapeButton(
      `landing-${landing}`,
      text.landOn(landing, points),
      () => play(move),
      { class: "landing", transform: `translate(${center(landing)})` },
      svg("circle", { r: DISC_RADIUS + 4 }),
      svg("rect", { x: -21, y: 44, width: 42, height: 24, rx: 12 }),
      svg("text", { y: 56 }, `+${points}`),
    ),
  );
}

/** @param {number} index @returns {[number, number]} */
function center(index, radius = RING_RADIUS) {
  const angle = (index * 2 * Math.PI) / 7;
  return [Math.round(radius * Math.sin(angle)), Math.round(-radius * Math.cos(angle))];
}
