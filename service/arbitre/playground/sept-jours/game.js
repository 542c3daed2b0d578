// 7 jours: its calls, and the terms of a new match.
import { client } from "../connection.js";
import { text } from "../language/language.js";
import { guidesFrom } from "../match/guides.js";
import { scratchpad } from "../match/scratchpad.js";
import { Session } from "../match/session.js";
import { upgradeSeptJours } from "../storage/released.js";
import { newSave } from "../storage/saves.js";

/** @import { Schemas } from "../arbitre-sdk.js" */
/** @import { Referee } from "../match/session.js" */
/** @import { Terms } from "../setup/dialog.js" */
/** @typedef {Schemas["SeptJoursState"] & {bestPoints?: number | null}} State */
/** @typedef {Session<State>} Table */

/** @type {Referee<State>} */
export const referee = {
  async play(request) {
    const state = await client.septJours.playMatch(request);
    const { table, next, match } = state;
    // Asking any sooner would show the answer in the developer panel.
    if (!table || (next && next.phase !== "deal")) return state;
    return { ...state, bestPoints: (await solve(match.rules, table.deal)).best_points };
  },
  describe: guidesFrom(client.septJours.describeRules),
  // Against others, only the auction can be taken back.
  isFinal: ({ events, match, table }) =>
    events.some(({ kind }) => kind === "dealt") ||
    (match.players.length > 1 && (table?.status !== "open" || table.steps.length > 0)),
  // For the referee, a round begins with its first bid. Here, a deal on the table is played out.
  holdsClock: ({ table }) => table?.status === "open" && table.bid === null,
  upgrade: upgradeSeptJours,
  async scoredSoFar(match) {
    const { rounds } = await client.septJours.scoreMatch(match);
    return rounds.flatMap(({ status, awards, player: bidder }) =>
      match.players
        .map((player, seat) => ({ player, points: awards[seat] ?? 0 }))
        .filter(({ player, points }) => status === "scored" && (points || player === bidder)),
    );
  },
};

export const session = new Session("sept-jours", referee);

export const scratchFor = scratchpad(() => ({
  pawn: /** @type {Schemas["Pawn"] | null} */ (null),
  /** The chosen die's place in the deal. */
  slot: /** @type {number | null} */ (null),
  hint: /** @type {{action: string, reason: string} | null} */ (null),
  bid: { seat: "", typed: "" },
  link: "",
  frameDrawn: -1,
}));

export function firstMatch() {
  return session.ask(newSave({ players: [text.player(1)] }), { action: "deal" });
}

/** @type {Terms<State>} */
export const terms = {
  soloHasLength: false,
  opening: "deal",
  hasBegun: ({ rounds = [] }) =>
    rounds.some(
      ({ bids, passes, moves, concede }) =>
        concede || bids?.length || passes?.length || moves?.length,
    ),
};

/** A move as an action, such as `o1+3^1`. @param {Schemas["Move"]} move */
export function spell({ pawn, die, direction, jumps }) {
  const way = direction === "clockwise" ? "+" : "-";
  return `${pawn[0]}${pawn.at(-1)}${way}${die}${jumps ? `^${jumps}` : ""}`;
}

/** @param {State["match"]["rules"]} rules @param {Schemas["Deal"]} deal */
export function solve(rules, deal) {
  return client.septJours.solveDeal({ rules, deal });
}
