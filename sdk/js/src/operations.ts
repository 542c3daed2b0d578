// Generated from openapi/openapi.json by `make generate`. Do not edit.
import { Caller, type CallOptions } from "./caller.js";
import type * as api from "./schema.js";

/** The fields by which the client recognizes each answer. */
const FIELDS = {
  RoomAnswer: ["room", "wake_in", "reply", "news", "view"],
  SeptJoursState: ["standings", "rounds_played", "finished", "ended_by", "winners", "violation", "intent", "step", "table_text", "picture_code", "commitment", "match", "events", "next", "actions", "guess", "table"],
  Verification: ["fair", "pointer", "text"],
  SeptJoursAdvice: ["actions", "text"],
  SeptJoursReview: ["text", "violation", "players", "mistakes", "rounds"],
  SeptJoursReplay: ["events", "violation"],
  SeptJoursMatchVerdict: ["standings", "rounds_played", "finished", "ended_by", "winners", "violation", "rounds"],
  SeptJoursDescription: ["name", "text", "typing", "most_players", "levels", "variants"],
  PlanVerdict: ["status", "points", "bonus", "bid_met", "steps", "pawns", "dice_left", "legal_moves", "violation"],
  PlanBatchVerdict: ["verdicts"],
  Deal: ["ring", "pawns", "dice"],
  Solution: ["best_points", "best_plan", "violation"],
  Analysis: ["totals", "next_moves", "violation"],
  Puzzle: ["deal", "code", "best_points", "greedy_chance"],
  AttrepState: ["standings", "rounds_played", "finished", "ended_by", "winners", "violation", "intent", "step", "table_text", "picture_code", "commitment", "match", "events", "next", "actions", "guess", "table"],
  AttrepAdvice: ["actions", "text"],
  AttrepReview: ["text", "violation", "players", "mistakes", "win_chances"],
  AttrepReplay: ["events", "violation"],
  AttrepMatchVerdict: ["standings", "rounds_played", "finished", "ended_by", "winners", "violation", "turns", "next"],
  AttrepDescription: ["name", "text", "typing", "most_players", "levels", "variants"],
  RollVerdict: ["status", "options", "eliminated", "kept", "free", "must_keep", "dice_to_roll", "combinations", "points", "violation"],
  RollBatchVerdict: ["verdicts"],
  TurnVerdict: ["status", "points", "dice_to_roll", "rolls", "violation"],
  DrawnRoll: ["rolled"],
  Advice: ["actions"],
  Odds: ["expected_points", "target_chance", "outcomes"],
};

/** Every operation of the API. */
export class Operations extends Caller {
  /**
   * Rooms: host either game for a chat or a page, with its lobby, secret and clocks.
   */
  readonly rooms = {
    /**
     * Open a room
     *
     * A room is a chat channel or a page where people play one match after another. It speaks the
     * language of this call. Store the answer's `room`, and send it to `/rooms/act`.
     */
    openRoom: (request: api.OpenRoomRequest = {}, options?: CallOptions): Promise<api.RoomAnswer> =>
      this.call(["POST", "/v1/rooms/open", FIELDS.RoomAnswer], request, options),

    /**
     * Pass a message to a room, or wake it
     *
     * Make one call at a time for each room. Store `room`, and show `reply` to the sender. If there is
     * `news`, show it and `view` to everyone. After `wake_in` seconds, call again with no sender. An
     * early or repeated wake does nothing, so you never need to cancel a timer.
     */
    act: (request: api.ActRequest, options?: CallOptions): Promise<api.RoomAnswer> =>
      this.call(["POST", "/v1/rooms/act", FIELDS.RoomAnswer], request, options),
  };

  /**
   * 7 jours: bid points, then make them by moving pawns around seven discs.
   */
  readonly septJours = {
    /**
     * Play one action in a match of 7 jours
     *
     * Send the record and what a player typed or tapped. The response has the updated record, what
     * happened, who must act next and which actions they have. A refused action changes nothing.
     */
    playMatch: (request: api.SeptJoursPlayRequest, options?: CallOptions): Promise<api.SeptJoursState> =>
      this.call(["POST", "/v1/sept-jours/matches/play", FIELDS.SeptJoursState], request, options),

    /**
     * Add a player to a match of 7 jours
     *
     * The new player takes part in the current round. If that round is already in the phase `move`,
     * they start in the next one. Computers then make their plays, unless the record has no dice yet.
     * The response is the same as for `/matches/play`.
     */
    joinMatch: (request: api.SeptJoursJoinRequest, options?: CallOptions): Promise<api.SeptJoursState> =>
      this.call(["POST", "/v1/sept-jours/matches/join", FIELDS.SeptJoursState], request, options),

    /**
     * Let a player leave a match of 7 jours
     *
     * The player keeps their points, but cannot win. If the record has no dice yet, the player is
     * simply removed. If it is their turn to move, they concede the round. Otherwise their bids in the
     * current round are withdrawn. The response is the same as for `/matches/play`.
     */
    leaveMatch: (request: api.SeptJoursLeaveRequest, options?: CallOptions): Promise<api.SeptJoursState> =>
      this.call(["POST", "/v1/sept-jours/matches/leave", FIELDS.SeptJoursState], request, options),

    /**
     * Check that a match's deals came from its secret
     *
     * Take the `commitment`, `salt` and `players` from your own notes of what was agreed before the
     * match. The check ignores the players' decisions, and the order of the dice within a deal.
     */
    verifyMatch: (request: api.SeptJoursVerifyRequest, options?: CallOptions): Promise<api.Verification> =>
      this.call(["POST", "/v1/sept-jours/matches/verify", FIELDS.Verification], request, options),

    /**
     * Rate the actions available now in a match of 7 jours
     *
     * Each move is rated by the best total that it can lead to. In an auction, the advice is a single
     * action: bid the deal's best total, or pass if that total does not beat the top bid.
     */
    adviseMatch: (request: api.SeptJoursRecordRequest, options?: CallOptions): Promise<api.SeptJoursAdvice> =>
      this.call(["POST", "/v1/sept-jours/matches/advise", FIELDS.SeptJoursAdvice], request, options),

    /**
     * Review a match of 7 jours
     *
     * The response explains the score: it has each round's bid, best total and awards. It also lists
     * each mistake, with the better play. A play that a timeout or a stand-in computer made is not the
     * player's mistake.
     */
    reviewMatch: (request: api.SeptJoursRecordRequest, options?: CallOptions): Promise<api.SeptJoursReview> =>
      this.call(["POST", "/v1/sept-jours/matches/review", FIELDS.SeptJoursReview], request, options),

    /**
     * Replay one round of a match of 7 jours
     *
     * The events are the ones that were told at the time, but with the players' current labels. A
     * round includes the deals that were passed just before it.
     */
    replayMatch: (request: api.SeptJoursReplayRequest, options?: CallOptions): Promise<api.SeptJoursReplay> =>
      this.call(["POST", "/v1/sept-jours/matches/replay", FIELDS.SeptJoursReplay], request, options),

    /**
     * Score a match of 7 jours from its record
     *
     * The response has each round's bidder and awards, the standings and, at the end, the winners. A
     * plan that is stuck, illegal or conceded fails its bid, and the match goes on. A solo match ends
     * at 50 points.
     */
    scoreMatch: (request: api.SeptJoursMatchRequest, options?: CallOptions): Promise<api.SeptJoursMatchVerdict> =>
      this.call(["POST", "/v1/sept-jours/matches/score", FIELDS.SeptJoursMatchVerdict], request, options),

    /**
     * Describe the rules and the options of 7 jours
     *
     * Use this for a setup screen or a help page. It explains the game to a newcomer, and lists the
     * variants and the computer levels.
     */
    describeRules: (request: api.SeptJoursDescribeRequest = {}, options?: CallOptions): Promise<api.SeptJoursDescription> =>
      this.call(["POST", "/v1/sept-jours/rules/describe", FIELDS.SeptJoursDescription], request, options),

    /**
     * Draw a table as a PNG
     *
     * The picture shows the discs, the pawns, the dice and the moves so far. It also shows the total
     * once the plan is complete or stuck. A code shows the same table in every release. Text that is
     * not a valid code gives `not_found`.
     */
    picture: (request: { code: string }, options?: CallOptions): Promise<Uint8Array<ArrayBuffer>> =>
      this.call(["GET", "/v1/sept-jours/pictures/{code}", "image/png"], request, options),

    /**
     * Score a plan and list the legal next moves
     *
     * Send no moves to see what a deal allows. Send some moves to check a plan while a player builds
     * it, or all four to get its total. An illegal move is not an error: the response has a
     * `violation`.
     */
    scorePlan: (request: api.PlanRequest, options?: CallOptions): Promise<api.PlanVerdict> =>
      this.call(["POST", "/v1/sept-jours/plans/score", FIELDS.PlanVerdict], request, options),

    /**
     * Score many plans in one call
     *
     * If any request is invalid, the whole call fails.
     */
    scorePlanBatch: (request: api.PlanBatchRequest, options?: CallOptions): Promise<api.PlanBatchVerdict> =>
      this.call(["POST", "/v1/sept-jours/plans/score-batch", FIELDS.PlanBatchVerdict], request, options),

    /**
     * Draw a deal from a seed
     *
     * Every deal is equally likely, and a seed draws the same deal in every release.
     */
    drawDeal: (request: api.DrawDealRequest, options?: CallOptions): Promise<api.Deal> =>
      this.call(["POST", "/v1/sept-jours/deals/draw", FIELDS.Deal], request, options),

    /**
     * Find a best plan
     *
     * The plan begins with the moves in the request. No other legal plan that begins with them scores
     * more.
     */
    solveDeal: (request: api.PositionRequest, options?: CallOptions): Promise<api.Solution> =>
      this.call(["POST", "/v1/sept-jours/deals/solve", FIELDS.Solution], request, options),

    /**
     * Count the plans by total, and rate every next move
     *
     * Only plans that begin with the moves in the request are counted. If those moves are illegal,
     * both lists are empty.
     */
    analyzeDeal: (request: api.PositionRequest, options?: CallOptions): Promise<api.Analysis> =>
      this.call(["POST", "/v1/sept-jours/deals/analyze", FIELDS.Analysis], request, options),

    /**
     * Draw a puzzle from a seed
     *
     * The referee draws deals from the seeds `seed:0`, `seed:1` and so on, and returns the first one
     * of the requested difficulty. A seed gives the same puzzle in every release.
     */
    drawPuzzle: (request: api.PuzzleRequest, options?: CallOptions): Promise<api.Puzzle> =>
      this.call(["POST", "/v1/sept-jours/puzzles/draw", FIELDS.Puzzle], request, options),
  };

  /**
   * Attrep: roll six dice, lose those that clash, and score equal faces.
   */
  readonly attrep = {
    /**
     * Play one action in a match of Attrep
     *
     * Send the record and what a player typed or tapped. The response has the updated record, what
     * happened, who must act next and which actions they have. A refused action changes nothing.
     */
    playMatch: (request: api.AttrepPlayRequest, options?: CallOptions): Promise<api.AttrepState> =>
      this.call(["POST", "/v1/attrep/matches/play", FIELDS.AttrepState], request, options),

    /**
     * Add a player to a match of Attrep
     *
     * The new player sits last, so they play in the current round. Computers then make their plays,
     * unless the record has no dice yet. The response is the same as for `/matches/play`.
     */
    joinMatch: (request: api.AttrepJoinRequest, options?: CallOptions): Promise<api.AttrepState> =>
      this.call(["POST", "/v1/attrep/matches/join", FIELDS.AttrepState], request, options),

    /**
     * Let a player leave a match of Attrep
     *
     * The player keeps their points, but cannot win. If the record has no dice yet, the player is
     * simply removed. If the player has already rolled in their turn, the turn is ended as with
     * `timed_out`. If ending it would need real dice, the turn is removed from the record instead. The
     * response is the same as for `/matches/play`.
     */
    leaveMatch: (request: api.AttrepLeaveRequest, options?: CallOptions): Promise<api.AttrepState> =>
      this.call(["POST", "/v1/attrep/matches/leave", FIELDS.AttrepState], request, options),

    /**
     * Check that a match's rolls came from its secret
     *
     * Take the `commitment`, `salt` and `players` from your own notes of what was agreed before the
     * match. The check ignores the players' decisions, and the order of the dice within a roll.
     */
    verifyMatch: (request: api.AttrepVerifyRequest, options?: CallOptions): Promise<api.Verification> =>
      this.call(["POST", "/v1/attrep/matches/verify", FIELDS.Verification], request, options),

    /**
     * Rate the actions available now in a match of Attrep
     *
     * The advice plays to win, and its figures are computed rather than sampled. In a last round where
     * `win_chance` is null, actions that can still catch the leader come first. Once anyone has joined
     * late or left, the advice plays only for points.
     */
    adviseMatch: (request: api.AttrepRecordRequest, options?: CallOptions): Promise<api.AttrepAdvice> =>
      this.call(["POST", "/v1/attrep/matches/advise", FIELDS.AttrepAdvice], request, options),

    /**
     * Review a match of Attrep
     *
     * The response lists the mistakes in the finished turns, each player's luck and accuracy, and the
     * chance to win after each turn. Giving up points for a better chance to win is not a mistake.
     *
     * Each decision is judged by what was known at that moment. A play that a timeout or a stand-in
     * computer made is not the player's mistake.
     */
    reviewMatch: (request: api.AttrepRecordRequest, options?: CallOptions): Promise<api.AttrepReview> =>
      this.call(["POST", "/v1/attrep/matches/review", FIELDS.AttrepReview], request, options),

    /**
     * Replay one round of a match of Attrep
     *
     * The events are the ones that were told at the time, but with the players' current labels.
     */
    replayMatch: (request: api.AttrepReplayRequest, options?: CallOptions): Promise<api.AttrepReplay> =>
      this.call(["POST", "/v1/attrep/matches/replay", FIELDS.AttrepReplay], request, options),

    /**
     * Score a match of Attrep from its record
     *
     * The response has each turn's verdict, the standings, who must do what next and, at the end, the
     * winners. A turn's points count only once the turn is finished.
     */
    scoreMatch: (request: api.AttrepMatchRequest, options?: CallOptions): Promise<api.AttrepMatchVerdict> =>
      this.call(["POST", "/v1/attrep/matches/score", FIELDS.AttrepMatchVerdict], request, options),

    /**
     * Describe the rules and the options of Attrep
     *
     * Use this for a setup screen or a help page. It explains the game to a newcomer, and lists the
     * variants and the computer levels.
     */
    describeRules: (request: api.AttrepDescribeRequest = {}, options?: CallOptions): Promise<api.AttrepDescription> =>
      this.call(["POST", "/v1/attrep/rules/describe", FIELDS.AttrepDescription], request, options),

    /**
     * Draw a roll as a PNG
     *
     * The picture shows the kept, free and lost dice, with their score or the clashes to settle. A
     * code shows the same table in every release. Text that is not a valid code gives `not_found`.
     */
    picture: (request: { code: string }, options?: CallOptions): Promise<Uint8Array<ArrayBuffer>> =>
      this.call(["GET", "/v1/attrep/pictures/{code}", "image/png"], request, options),

    /**
     * Score a roll and judge the decision about it
     *
     * First send only the dice, to learn what clashes and what the player may do. Then send them again
     * with the player's decision. An illegal decision is not an error: the response has a `violation`.
     */
    scoreRoll: (request: api.RollRequest, options?: CallOptions): Promise<api.RollVerdict> =>
      this.call(["POST", "/v1/attrep/rolls/score", FIELDS.RollVerdict], request, options),

    /**
     * Score many rolls in one call
     *
     * If any request is invalid, the whole call fails.
     */
    scoreRollBatch: (request: api.RollBatchRequest, options?: CallOptions): Promise<api.RollBatchVerdict> =>
      this.call(["POST", "/v1/attrep/rolls/score-batch", FIELDS.RollBatchVerdict], request, options),

    /**
     * Score a turn from its rolls
     *
     * The referee carries the kept dice over from roll to roll, and checks the number of dice in each
     * roll.
     */
    scoreTurn: (request: api.TurnRequest, options?: CallOptions): Promise<api.TurnVerdict> =>
      this.call(["POST", "/v1/attrep/turns/score", FIELDS.TurnVerdict], request, options),

    /**
     * Draw dice from a seed
     *
     * A seed always draws the same dice, in every release. So use a new seed for each roll, such as
     * `secret:turn:roll`.
     */
    drawRoll: (request: api.DrawRollRequest, options?: CallOptions): Promise<api.DrawnRoll> =>
      this.call(["POST", "/v1/attrep/rolls/draw", FIELDS.DrawnRoll], request, options),

    /**
     * Rate every decision about a roll
     *
     * The figures are exact. A player who always takes the first action plays perfectly. Without a
     * `target`, that gives the most points on average. With one, it gives the best chance of reaching
     * the target.
     */
    adviseRoll: (request: api.AdviceRequest, options?: CallOptions): Promise<api.Advice> =>
      this.call(["POST", "/v1/attrep/rolls/advise", FIELDS.Advice], request, options),

    /**
     * Give the odds before a roll
     *
     * The figures are exact. They cover the rest of the turn, and assume perfect play.
     */
    rollOdds: (request: api.OddsRequest, options?: CallOptions): Promise<api.Odds> =>
      this.call(["POST", "/v1/attrep/rolls/odds", FIELDS.Odds], request, options),
  };
}
