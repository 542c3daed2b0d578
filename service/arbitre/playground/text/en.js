// Everything that the page says in English. Sentences about illegal plays come from the service.

/** @import { Schemas } from "../api.js" */

/** @param {number} count @param {string} one */
const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;
const points = (/** @type {number} */ count) => counted(count, "point");

export const en = {
  otherLanguage: "Français",
  games: "Games",
  reference: "API reference",
  developers: "For developers: the last calls",
  copyCurl: "Copy as curl",
  copied: "Copied",
  unreachable: "The referee cannot be reached. Your game is safe.",
  retry: "Try again",
  howToPlay: "How to play",
  scores: "Scores",
  newGame: "New game",
  players: "Players",
  you: "You",
  addPlayer: "Add a player",
  removePlayer: "Remove one",
  sameName: "Two players have the same name.",
  rounds: "Rounds",
  start: "Start",
  cancel: "Cancel",
  player: (/** @type {number} */ seat) => `Player ${seat}`,
  number: (/** @type {number} */ value) => value.toFixed(2),
  /** @param {number} number @param {number} [limit] */
  round: (number, limit) => `Round ${number}${limit ? ` of ${limit}` : ""}`,
  /** @param {string[]} names @returns {string} */
  winners: (names) =>
    String(names) === en.you
      ? "You win!"
      : `${names.length > 1 ? "Winners" : "Winner"}: ${names.join(", ")}!`,

  board: "The ring, the pawns and the dice",
  roundsIfSeveral: "Rounds, with several players",
  doubling: "Doubling",
  doublings: {
    none: "No doubling",
    yellow: "Yellows double if they meet",
    total: "Total doubles if yellows meet",
  },
  jumping: "Oranges may jump yellows",
  dealOfTheDay: "Deal of the day",
  share: "Share this deal",
  copyLink: "Copy the link",
  badLink: "This link does not hold a valid deal.",
  abandon: "Leave the game in progress?",
  auction: "Study the deal, then bid the total that you can make.",
  bid: "Bid",
  nobodyBids: "Nobody bids",
  passed: "Nobody bid, so this deal does not count.",
  pickBoth: "Pick a pawn and a die.",
  pickPawn: "Now pick a pawn.",
  pickDie: "Now pick a die.",
  pickLanding: "Pick where the pawn lands.",
  hint: "Hint",
  deadEnd: "This plan cannot be finished. Undo a move.",
  undo: "Undo",
  concede: "Give up the round",
  nextRound: "Next round",
  replay: "Watch the best plan",
  plan: "The plan",
  bestPlan: "The best plan",
  bonus: "Doubling",
  /** @param {Schemas["SeptJoursRules"]} rules @param {boolean} solo @returns {string} */
  septJoursVariant: ({ doubling = "none", jumping }, solo) =>
    [solo && "Solo, to 50", en.doublings[doubling], jumping && "Jumping"]
      .filter(Boolean)
      .join(" · "),
  /** @param {string} name */
  pawn: (name) => `${name.startsWith("orange") ? "Orange" : "Yellow"} ${name.slice(-1)}`,
  /** @param {string} pawn @param {number} disc @param {boolean} moved */
  pawnOn: (pawn, disc, moved) => `${pawn}, on disc ${disc}${moved ? ", has moved" : ""}`,
  /** @param {number} index @param {number} value */
  disc: (index, value) => `Disc ${index}, ${value ? `worth ${value}` : "neutral"}`,
  /** @param {number} value @param {boolean} unused */
  die: (value, unused) => `Die showing ${value}${unused ? "" : ", used"}`,
  /** @param {number} disc @param {number} value */
  landOn: (disc, value) => `Land on disc ${disc} for ${points(value)}`,
  /** @param {Schemas["Move"]} move */
  way: ({ direction, jumps }) =>
    `${direction === "clockwise" ? "↻" : "↺"} ${direction}${jumps ? `, ${counted(jumps, "jump")}` : ""}`,
  /** @param {Schemas["Move"]} move @returns {string} */
  move: (move) => `${en.pawn(move.pawn)}: ${counted(move.die, "disc")} ${en.way(move)}`,
  /** @param {Schemas["Move"]} move @param {number} best @returns {string} */
  hinted: (move, best) => `${en.move(move)}. You can still make ${best}.`,
  /** @param {string} player @param {number} bid */
  topBid: (player, bid) => `Top bid: ${bid}, by ${player}. Any higher?`,
  closeAuction: "Close the auction and play",
  unannounced: (/** @type {string} */ player) => `${player}: announce your bid, or clear it.`,
  /** @param {number} bid @param {number} top */
  tooLow: (bid, top) => `${bid} does not beat ${top}.`,
  concedeBid: "Give up, and fail the bid?",
  soloGoal: "Make the best total.",
  /** @param {string} player @param {number} bid */
  mustMake: (player, bid) => `To play: ${player}, for a bid of ${bid}.`,
  /** @param {Schemas["RoundVerdict"]} round @param {boolean} solo */
  made({ player, bid, plan }, solo) {
    const stuck = plan.status === "stuck" ? "No move is left. " : "";
    if (solo) return `${stuck}You made ${plan.points}.`;
    return `${stuck}${player}: bid ${bid}, made ${plan.points}.${plan.bid_met ? "" : " The bid fails."}`;
  },
  bestWas: (/** @type {number} */ best) => `The best plan makes ${best}.`,
  soloWon: (/** @type {number} */ rounds) => `You won in ${counted(rounds, "round")}!`,
  septJoursRules: [
    "Give each die to a different pawn and move it that many discs, either way around. A pawn scores the number that it lands on. Orange and yellow never share a disc, so the order of your moves matters.",
    "Alone, reach 50 in as few rounds as you can. With others, everyone bids a total and the top bidder plays. Make the bid and you score your total; miss it and each opponent scores the bid.",
    "Variants: if both yellows end on one disc, their points or the whole total can count double. With jumping, an orange may hop over a yellow without counting its disc.",
  ],
  septJoursCredit: "7 jours is © PGC.",

  advisor: "Advisor",
  againstAdvisor: "The advisor plays too, for the best average",
  version: "Version",
  versions: {
    first: "Version 1: blue and red",
    until_clear: "Version 2: clash until clear",
    once_per_pair: "Version 2: once per pair",
  },
  kept: "Kept",
  inPlay: "In play",
  eliminated: "Eliminated by this roll",
  inClash: (/** @type {string} */ face) => `clashes with ${face}`,
  toKeep: "✓ keep",
  choose: "Dice that add up to 7 clash: choose which to lose.",
  mustKeep: "Stop, or pick at least one die to keep and roll again.",
  mayKeep: "Stop, or pick any dice to keep and roll again.",
  lose: "Lose",
  keep: "Keep",
  stop: "Stop",
  rollAgain: "Roll again",
  advice: "Advice",
  meanPoints: "The best decisions, with their mean score. Press one to play it.",
  chart: "Chance (%) of each final score, after the best way to roll again.",
  lastTurns: "Last turns",
  /** @param {string} color @param {number} number */
  coloredFace: (color, number) => `${color} ${number}`,
  /** @param {string} face @param {boolean} wasKept */
  clashedWith: (face, wasKept) => `${wasKept ? "kept, " : ""}hit by ${face}`,
  /** @param {Schemas["Combination"]["name"]} name @param {string} face */
  combination: (name, face) =>
    `${name === "pair" ? "two" : name.replace("_of_a_kind", "")} ${face}s`,
  /** @param {string} player @param {number} total @param {string[]} groups */
  scored: (player, total, groups) =>
    `${player}: ${points(total)}${groups.length ? ` (${groups.join(", ")})` : ""}.`,
  /** @param {string} player @returns {string} */
  turnOf: (player) => (player === en.you ? "Your turn." : `${player}’s turn.`),
  advisorThinks: "Thinking…",
  /** @param {string[]} kept @param {number} count */
  advisorRolls: (kept, count) =>
    `It keeps ${kept.join(", ") || "nothing"} and rolls ${counted(count, "die", "dice")}.`,
  roll: (/** @type {number} */ count) => `Roll ${counted(count, "die", "dice")}`,
  stopWith: (/** @type {number} */ total) => `Stop with ${points(total)}`,
  leaving: (/** @type {number} */ total) => `→ ${points(total)}`,
  /** @param {number} total @param {number} chance */
  chanceOf: (total, chance) => `${points(total)}: ${(chance * 100).toFixed(1)}%`,
  attrepRules: [
    "Roll six dice, and lose those that clash. Then stop and score, or keep some dice and roll the others. If nothing was lost, you must keep at least one. A kept die is the first to go in a clash.",
    "Version 1: a blue and a red of one number clash, and both go. Two to six equal faces score 1, 2, 4, 8, 16.",
    "Version 2: two dice that add up to 7 clash, and one goes. Two to six equal faces score 4, 9, 16, 25, 36. Either go on until no clash is left, or lose just one die for each pair.",
  ],
  attrepCredit: "Attrep (2009): version 1 is its author’s, and version 2 was made with Paul.",
};
