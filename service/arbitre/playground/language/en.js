// Everything that the page says in English. Sentences about what happened come from the service.

/** @import { Schemas } from "../arbitre-sdk.js" */
/** @typedef {{date: string, difficulty: "easy" | "medium" | "hard"}} Puzzle */

/** @param {number} count @param {string} one */
const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;
const points = (/** @type {number} */ count) => counted(count, "point");
const ARROWS = { clockwise: "↻", counterclockwise: "↺" };
const day = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeZone: "UTC" });
const signed = new Intl.NumberFormat("en", {
  signDisplay: "exceptZero",
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
});

export const en = {
  otherLanguage: "Français",
  games: "Games",
  reference: "API reference",
  developers: "For developers: the last calls",
  copyCurl: "Copy as curl",
  copy: "Copy",
  copied: "Copied",

  unreachable: "The referee cannot be reached.",
  gameIsSafe: "Your game is safe.",
  slow: "Waiting for the referee…",
  failed: "That did not work, and nothing has changed.",
  retry: "Try again",
  dismiss: "Dismiss",
  caughtUp: "This game went on in another tab. Here it is as it stands now.",
  logNotSaved: "Storage is nearly full: your game is saved, but not its log.",
  notSaved: "Storage is full or off, so your latest plays are not saved. Keep this tab open.",
  conflict: (/** @type {string} */ game) =>
    `Another tab has saved its own game of ${game}. The plays in this tab are not saved. Which game do you want to keep?`,
  keepOwn: "This tab’s",
  takeSaved: "The other tab’s",
  unreadable: "The referee cannot read your saved game. A copy is kept below.",
  partlyReadable:
    "The referee cannot read the end of your saved game, so it goes on from before. A copy is kept below.",
  setAside: "Unreadable saved games",

  newGame: "New game",
  players: "Players",
  person: "Person",
  computer: "computer",
  computerAt: (/** @type {string} */ level) => `Computer: ${level}`,
  addPerson: "Add a person",
  addComputer: "Add a computer",
  player: (/** @type {number} */ seat) => `Player ${seat}`,
  you: "You",
  advisor: "Advisor",
  quoted: (/** @type {string} */ name) => `“${name}”`,
  playedBy: (/** @type {string} */ player) => `Who plays for ${player}`,
  remove: (/** @type {string} */ player) => `Remove ${player}`,
  blankName: "Give this player a name.",
  sameName: "Another player has this name.",
  longName: "This name is too long. Use 64 characters at most.",
  noPerson: "At least one player must be a person.",
  variant: "Variant",
  length: "Length of the match",
  unit: "Counted in",
  units: { rounds: "rounds", minutes: "minutes" },
  badLength: (/** @type {number} */ most) => `Enter a whole number from 1 to ${most}.`,
  willErase: "A match is in progress. Starting another erases it.",
  willEraseOtherTab:
    "A match has been played in another tab meanwhile. Starting another erases it.",
  start: "Start",
  eraseAndStart: "Erase it and start",
  cancel: "Cancel",

  howToPlay: "How to play",
  scores: "Scores",
  hasLeft: "(left)",
  joinsLater: "(not playing yet)",
  lastRound: "Time is up: last round",
  log: "Log",
  onward: "Next",
  backward: "Previous",
  skip: "Skip to the end",
  rewind: "Watch the computer again",
  undo: "Undo",
  review: "Review the match",
  reviewTitle: "Match review",
  rounds: "Rounds",
  accuracy: "Accuracy",
  accuracyCaption: "Each mistake lowers a player’s accuracy.",
  notRated: "Not rated",
  played: "Played",
  best: "Best",
  moreMistakes: (/** @type {number} */ left) => `Show more (${left} left)`,
  replayMatch: "Replay the match",
  replayRound: "Replay the round",
  replayOf: (/** @type {string} */ round) => `Replay · ${round}`,
  goToRound: "Go to a round",
  shareMatch: "Share this match",
  tooLongToShare: "This match is too long to fit in a link.",
  damagedLink: "This link to a match is damaged. It may have been cut short, so ask for it again.",
  hugeLink: "This link is too large to be a match.",
  unfinishedLink: "This link holds a match that is not over, so it cannot be replayed.",
  noCompression: "Links to matches need a newer browser: Safari 16.4 or Firefox 113, or later.",
  backToMatch: "Back to the match",
  backToReview: "Back to the review",
  mistakes: "Mistakes",
  /** @param {number} number @param {number | null} [limit] */
  round: (number, limit) => `Round ${number}${limit ? ` of ${limit}` : ""}`,
  /** @param {string} players @param {string} request */
  addressing: (players, request) => `${players}: ${request}`,
  /** @param {number} chance @param {number} digits */
  percent: (chance, digits) => `${(chance * 100).toFixed(digits)}%`,
  signed: (/** @type {number} */ value) => signed.format(value).replace("-", "−"),

  board: "The ring, the pawns and the dice",
  doubling: "Doubling",
  puzzleOfTheDay: "Puzzle of the day",
  /** @param {Puzzle} puzzle @returns {string} */
  puzzleOf: ({ date, difficulty }) => `Puzzle of ${day.format(new Date(date))} · ${difficulty}`,
  /** @param {Puzzle} puzzle @param {number} made @param {number} best @returns {string} */
  puzzleResult: (puzzle, made, best) =>
    `7 jours · ${en.puzzleOf(puzzle)} · ${made} out of ${best}${made === best ? " ★" : ""}`,
  copyResult: "Copy my result",
  sharedDeal: "Shared deal",
  share: "Share this deal",
  copyLink: "Copy the link",
  badLink: "This link does not hold a valid deal.",
  badOption: (/** @type {string} */ option) =>
    `This link has an option that cannot be read: “${option}”.`,
  backToGame: "Back to my game",
  gameIsKept: "Your game is kept.",
  startGame: "Start a game",
  startOver: "Play it again",
  bidOrPass: "bid the total that you can make, or pass.",
  raiseOrPass: "bid more, or pass.",
  onlyPass: "no total can beat this bid, so pass.",
  /** @param {string} player @param {number} bid */
  topBid: (player, bid) => `Top bid: ${bid}, by ${player}.`,
  bidder: "Who speaks",
  yourBid: "Your bid",
  bid: "Bid",
  pass: "Pass",
  badBid: "Type your bid as a whole number.",
  unsentBid: "You have typed a bid. Send it, or clear it before you pass.",
  takeBackBid: "Take back the bid",
  takeBackPass: "Take back the pass",
  soloGoal: "Make the best total.",
  soFar: (/** @type {number} */ total) => `Total so far: ${total}.`,
  /** @param {string} player @param {number} bid */
  mustMake: (player, bid) => `${player} plays for ${bid}.`,
  pickBoth: "Pick a pawn and a die.",
  pickPawn: "Now pick a pawn.",
  pickDie: "Now pick a die.",
  pickLanding: "Pick a lit disc, or a direction below.",
  noMove: "This pawn cannot play this die.",
  hint: "Hint",
  deadEnd: "This plan cannot be finished. Undo a move.",
  concede: "Give up",
  concedeBid: "Give up, and fail the bid?",
  concedeForGood: "Give up, and score 0? This cannot be undone.",
  nextRound: "Next round",
  bestWas: (/** @type {number} */ best) => `The best plan makes ${best}.`,
  seeBestPlan: "See the best plan",
  bestFinish: "The best finish",
  /** @param {string} plan @param {number} moves */
  planStarts: (plan, moves) =>
    `${plan} starts here, ${moves ? `after ${counted(moves, "move")}` : "before any move"}.`,
  alreadyPlayed: (/** @type {string} */ move) => `${move} (already played)`,
  noPlan: "No plan can use all four dice.",
  nobodyBid: "Nobody bid",
  bidMade: "Bid",
  totalMade: "Total made",
  bestTotal: "Best total",
  awarded: "Points awarded",
  ownPlan: "The plan played",
  plan: "The plan",
  bestPlan: "The best plan",
  dealt: (/** @type {number} */ round) => `Here is the deal for round ${round}.`,
  /** @param {string} name */
  pawn: (name) => `${name.startsWith("orange") ? "Orange" : "Yellow"} ${name.slice(-1)}`,
  /** @param {string} pawn @param {string} disc @param {boolean} moved */
  pawnOn: (pawn, disc, moved) => `${pawn}, on disc ${disc}${moved ? ", has moved" : ""}`,
  /** @param {string} letter @param {number} value */
  disc: (letter, value) => `Disc ${letter}, ${value ? `worth ${value}` : "neutral"}`,
  /** @param {number} value @param {boolean} unused */
  die: (value, unused) => `Die showing ${value}${unused ? "" : ", used"}`,
  /** @param {string} disc @param {number} value */
  landOn: (disc, value) => `Land on disc ${disc} for ${points(value)}`,
  directions: { clockwise: "clockwise", counterclockwise: "counterclockwise" },
  /** @param {Schemas["Move"]} move @returns {string} */
  way: ({ direction, jumps }) =>
    `${ARROWS[direction]} ${en.directions[direction]}${jumps ? `, ${counted(jumps, "jump")}` : ""}`,
  /** @param {Schemas["Move"]} move */
  jump: ({ direction, jumps = 0 }) =>
    `${ARROWS[direction]} ${jumps ? counted(jumps, "jump") : "no jump"}`,
  /** @param {Schemas["Move"]} move @returns {string} */
  move: (move) => `${en.pawn(move.pawn)}: ${counted(move.die, "disc")} ${en.way(move)}`,
  septJoursGoals: {
    solo: "Reach 50 points in as few rounds as you can.",
    auction: "The highest score wins. Make your bid and you score; miss it and the others do.",
    deal: "Find this deal’s best total.",
  },
  septJoursRule: "Each die moves a different pawn, which scores the disc that it lands on.",
  pitfalls: "Orange and yellow never share a disc. An unfinished plan scores 0.",

  clashRules: {
    first: "A blue and a red of the same number clash, and both go.",
    until_clear:
      "Two dice that add up to 7 clash and one goes, again and again until no clash is left.",
    once_per_pair: "Dice that add up to 7 pair off, and each pair loses one die. The rest stay.",
  },
  attrepGoal: (/** @type {number} */ version) =>
    `The highest total wins. Two to six equal dice score ${version === 1 ? "1, 2, 4, 8 or 16" : "4, 9, 16, 25 or 36"}, and groups add up. In a clash, kept dice go first.`,
  kept: "Kept",
  inPlay: "In play",
  eliminated: "Lost in this roll",
  toKeep: "✓ keep",
  wasKept: "kept",
  hitBy: (/** @type {string} */ face) => `hit by ${face.replace(" ", "\u00a0")}`,
  /** @param {string} face @param {string} other */
  clash: (face, other) => `${face} clashes with ${other}`,
  /** @param {string} color @param {number} number */
  coloredFace: (color, number) => `${color} ${number}`,
  yourRoll: "your roll.",
  choose: "choose which to lose.",
  mustKeep: "stop, or pick at least one die to keep and roll again.",
  mayKeep: "stop, or pick any dice to keep and roll again.",
  allKept: "keeping every die leaves none to roll. Stop, or put one back.",
  lose: "Lose",
  keep: "Keep",
  keepAll: "Keep every die",
  or: "or",
  leaving: (/** @type {number} */ total) => `${points(total)} left`,
  /** @param {number | null} count */
  rollAgain: (count) => (count ? `Roll ${counted(count, "die", "dice")} again` : "Roll again"),
  andRoll: (/** @type {number} */ count) => `and roll ${count}`,
  stopWith: (/** @type {number} */ total) => `Stop with ${points(total)}`,
  advice: "Advice",
  pressAPlay: "Press a play to make it.",
  /** @param {number} chance @returns {string} */
  toWin: (chance) => `${en.percent(chance, 1)} to win`,
  onAverage: (/** @type {number} */ mean) => `${mean.toFixed(2)} on average`,
  pointsAxis: "Points at the end of the turn",
  chanceAxis: "Chance (%)",
  oddsCaption: "Where the best way to roll again leads, if you then play for points.",
  /** @param {number} total @param {number} chance @returns {string} */
  chanceOf: (total, chance) => `${points(total)}: ${en.percent(chance, 1)}`,
  luckAndSkill: "Luck and skill",
  luck: "Luck",
  skill: "Skill",
  traded: "Traded",
  luckCaption: "Points gained or lost by the dice, and lost by mistakes.",
  tradedCaption: "Traded points went to choices that were sound, given the scores.",
  turnsAxis: "Turns played",
  chancesCaption: (/** @type {string} */ player) => `The chance that ${player} wins, turn by turn.`,
};
