// Making the moves: pick a pawn and a die, then a way around the ring.
import { client } from "../connection.js";
import { text } from "../language/language.js";
import { nameOf } from "../match/names.js";
import { act, activity, Objection } from "../page/activity.js";
import { button, html, row, unseen } from "../page/dom.js";
import { takeBackButton } from "./auction.js";
import { unusedSlots } from "./board.js";
import { scratchFor, spell } from "./game.js";

/** @import { Schemas } from "../arbitre-sdk.js" */
/** @import { Hand } from "./board.js" */
/** @import { Table } from "./game.js" */

const DIRECTIONS = /** @type {const} */ (["counterclockwise", "clockwise"]);

/** @param {Table} session @param {Schemas["SeptJoursTable"]} table */
export function planning(session, table) {
  const { saved, state } = session.current;
  const scratch = scratchFor(saved);
  const { pawn, slot, hint } = scratch;
  const die = table.deal.dice[slot ?? -1];
  const isSolo = state.match.players.length === 1;

  const steps = state.actions
    .flatMap(({ step }) => step ?? [])
    .filter(({ move }) => move.pawn === pawn && move.die === die);
  const pick = (/** @type {Partial<typeof scratch>} */ choice) =>
    act(() => Object.assign(scratch, choice, { hint: null }));
  /** @type {Hand} */
  const hand = {
    pawn,
    slot,
    steps,
    pickPawn(name) {
      if (name !== pawn && slot === null) activity.spotlight = `die-${unusedSlots(table)[0]}`;
      pick({ pawn: name === pawn ? null : name });
    },
    pickDie: (place) => pick({ slot: place === slot ? null : place }),
    play: (move) => session.play(spell(move)),
  };

  // Both directions are always offered: if one is illegal, the referee says why.
  const plain =
    pawn && die ? DIRECTIONS.map((direction) => ({ pawn, die, direction, jumps: 0 })) : [];
  const legal = steps.map(({ move }) => move);
  const jumping = legal.filter(({ jumps }) => jumps);
  const ways = [...plain, ...jumping].map((move) => {
    const isLegal = legal.some((each) => spell(each) === spell(move));
    // A round can offer several jumps, whose full names would not fit a phone.
    const label = jumping.length
      ? [unseen(text.directions[move.direction]), text.jump(move)]
      : text.way(move);
    const look = hint ? hint.action === spell(move) && "primary hinted" : isLegal && "primary";
    return button(`${move.direction}-${move.jumps}`, label, () => hand.play(move), {
      class: look,
    });
  });

  const reminder = html("p", { id: "reminder", class: "muted" }, text.pitfalls);
  const tools = [
    isSolo && !saved.puzzle && button("hint", text.hint, () => act(() => askHint(session))),
    isSolo ? undoButton(session) : takeBackButton(session),
    button("concede", text.concede, () => concede(session, table)),
  ];
  const toPick = pawn ? text.pickDie : die ? text.pickPawn : text.pickBoth;
  const step = legal.length ? text.pickLanding : plain.length ? text.noMove : toPick;
  const justWon = saved.events.some(({ kind }) => kind === "auction_won");
  const soFar = table.steps.length > 0 ? text.soFar(table.points) : "";
  const contract = justWon
    ? ""
    : text.mustMake(nameOf(state.match, table.player ?? ""), table.bid ?? 0);
  const goal = isSolo ? soFar || text.soloGoal : `${contract} ${soFar}`;
  return {
    prompt: hint?.reason ?? `${goal} ${step}`,
    controls: [html("div", { class: "row ways" }, ways.length ? ways : reminder), row(tools)],
    hand,
  };
}

/** @param {Table} session */
export function undoButton(session) {
  const props = { "data-repeats": true, disabled: !session.current.saved.past.length };
  return button("undo", text.undo, () => act(() => session.undo()), props);
}

/** Only a solo round can be undone, and only if the match goes on after it.
 * @param {Table} session @param {Schemas["SeptJoursTable"]} table */
function concede(session, table) {
  const { players, round_limit, time_up } = session.current.state.match;
  const endsMatch = time_up || table.round === round_limit;
  const question = players.length > 1 ? text.concedeBid : endsMatch && text.concedeForGood;
  if (!question || confirm(question)) session.play("concede");
}

/** @param {Table} session */
export async function askHint(session) {
  const { saved, state } = session.current;
  const { table } = state;
  const advice = await client.septJours.adviseMatch({ match: state.match });
  const [best] = advice.actions;
  const move = state.actions.find(({ action }) => action === best?.action)?.step?.move;
  if (!table || !best || !move || best.best_points === null) throw new Objection(text.deadEnd);
  const hint = { action: best.action, reason: advice.text };
  const slot = unusedSlots(table).find((each) => table.deal.dice[each] === move.die);
  Object.assign(scratchFor(saved), { hint, pawn: move.pawn, slot });
}
