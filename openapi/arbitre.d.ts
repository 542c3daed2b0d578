// Generated from openapi/openapi.json by `make generate`. Do not edit.
export interface paths {
    "/v1/rooms/open": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Open a room
         * @description A room is a chat channel or a page where people play one match after another. It speaks the
         *     language of this call. Store the answer's `room`, and send it to `/rooms/act`.
         */
        post: operations["rooms_open_room"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rooms/act": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Pass a message to a room, or wake it
         * @description Make one call at a time for each room. Store `room`, and show `reply` to the sender. If there is
         *     `news`, show it and `view` to everyone. After `wake_in` seconds, call again with no sender. An
         *     early or repeated wake does nothing, so you never need to cancel a timer.
         */
        post: operations["rooms_act"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sept-jours/matches/play": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Play one action in a match of 7 jours
         * @description Send the record and what a player typed or tapped. The response has the updated record, what
         *     happened, who must act next and which actions they have. A refused action changes nothing.
         */
        post: operations["sept_jours_play_match"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sept-jours/matches/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add a player to a match of 7 jours
         * @description The new player takes part in the current round. If that round is already in the phase `move`,
         *     they start in the next one. Computers then make their plays, unless the record has no dice yet.
         *     The response is the same as for `/matches/play`.
         */
        post: operations["sept_jours_join_match"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sept-jours/matches/leave": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Let a player leave a match of 7 jours
         * @description The player keeps their points, but cannot win. If the record has no dice yet, the player is
         *     simply removed. If it is their turn to move, they concede the round. Otherwise their bids in the
         *     current round are withdrawn. The response is the same as for `/matches/play`.
         */
        post: operations["sept_jours_leave_match"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sept-jours/matches/verify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Check that a match's deals came from its secret
         * @description Take the `commitment`, `salt` and `players` from your own notes of what was agreed before the
         *     match. The check ignores the players' decisions, and the order of the dice within a deal.
         */
        post: operations["sept_jours_verify_match"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sept-jours/matches/advise": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Rate the actions available now in a match of 7 jours
         * @description Each move is rated by the best total that it can lead to. In an auction, the advice is a single
         *     action: bid the deal's best total, or pass if that total does not beat the top bid.
         */
        post: operations["sept_jours_advise_match"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sept-jours/matches/review": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Review a match of 7 jours
         * @description The response explains the score: it has each round's bid, best total and awards. It also lists
         *     each mistake, with the better play. A play that a timeout or a stand-in computer made is not the
         *     player's mistake.
         */
        post: operations["sept_jours_review_match"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sept-jours/matches/replay": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Replay one round of a match of 7 jours
         * @description The events are the ones that were told at the time, but with the players' current labels. A
         *     round includes the deals that were passed just before it.
         */
        post: operations["sept_jours_replay_match"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sept-jours/matches/score": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Score a match of 7 jours from its record
         * @description The response has each round's bidder and awards, the standings and, at the end, the winners. A
         *     plan that is stuck, illegal or conceded fails its bid, and the match goes on. A solo match ends
         *     at 50 points.
         */
        post: operations["sept_jours_score_match"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sept-jours/rules/describe": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Describe the rules and the options of 7 jours
         * @description Use this for a setup screen or a help page. It explains the game to a newcomer, and lists the
         *     variants and the computer levels.
         */
        post: operations["sept_jours_describe_rules"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sept-jours/pictures/{code}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Draw a table as a PNG
         * @description The picture shows the discs, the pawns, the dice and the moves so far. It also shows the total
         *     once the plan is complete or stuck. A code shows the same table in every release. Text that is
         *     not a valid code gives `not_found`.
         */
        get: operations["sept_jours_picture"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sept-jours/plans/score": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Score a plan and list the legal next moves
         * @description Send no moves to see what a deal allows. Send some moves to check a plan while a player builds
         *     it, or all four to get its total. An illegal move is not an error: the response has a
         *     `violation`.
         */
        post: operations["sept_jours_score_plan"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sept-jours/plans/score-batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Score many plans in one call
         * @description If any request is invalid, the whole call fails.
         */
        post: operations["sept_jours_score_plan_batch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sept-jours/deals/draw": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Draw a deal from a seed
         * @description Every deal is equally likely, and a seed draws the same deal in every release.
         */
        post: operations["sept_jours_draw_deal"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sept-jours/deals/solve": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Find a best plan
         * @description The plan begins with the moves in the request. No other legal plan that begins with them scores
         *     more.
         */
        post: operations["sept_jours_solve_deal"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sept-jours/deals/analyze": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Count the plans by total, and rate every next move
         * @description Only plans that begin with the moves in the request are counted. If those moves are illegal,
         *     both lists are empty.
         */
        post: operations["sept_jours_analyze_deal"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sept-jours/puzzles/draw": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Draw a puzzle from a seed
         * @description The referee draws deals from the seeds `seed:0`, `seed:1` and so on, and returns the first one
         *     of the requested difficulty. A seed gives the same puzzle in every release.
         */
        post: operations["sept_jours_draw_puzzle"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/attrep/matches/play": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Play one action in a match of Attrep
         * @description Send the record and what a player typed or tapped. The response has the updated record, what
         *     happened, who must act next and which actions they have. A refused action changes nothing.
         */
        post: operations["attrep_play_match"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/attrep/matches/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add a player to a match of Attrep
         * @description The new player sits last, so they play in the current round. Computers then make their plays,
         *     unless the record has no dice yet. The response is the same as for `/matches/play`.
         */
        post: operations["attrep_join_match"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/attrep/matches/leave": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Let a player leave a match of Attrep
         * @description The player keeps their points, but cannot win. If the record has no dice yet, the player is
         *     simply removed. If the player has already rolled in their turn, the turn is ended as with
         *     `timed_out`. If ending it would need real dice, the turn is removed from the record instead. The
         *     response is the same as for `/matches/play`.
         */
        post: operations["attrep_leave_match"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/attrep/matches/verify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Check that a match's rolls came from its secret
         * @description Take the `commitment`, `salt` and `players` from your own notes of what was agreed before the
         *     match. The check ignores the players' decisions, and the order of the dice within a roll.
         */
        post: operations["attrep_verify_match"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/attrep/matches/advise": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Rate the actions available now in a match of Attrep
         * @description The advice plays to win, and its figures are computed rather than sampled. In a last round where
         *     `win_chance` is null, actions that can still catch the leader come first. Once anyone has joined
         *     late or left, the advice plays only for points.
         */
        post: operations["attrep_advise_match"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/attrep/matches/review": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Review a match of Attrep
         * @description The response lists the mistakes in the finished turns, each player's luck and accuracy, and the
         *     chance to win after each turn. Giving up points for a better chance to win is not a mistake.
         *
         *     Each decision is judged by what was known at that moment. A play that a timeout or a stand-in
         *     computer made is not the player's mistake.
         */
        post: operations["attrep_review_match"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/attrep/matches/replay": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Replay one round of a match of Attrep
         * @description The events are the ones that were told at the time, but with the players' current labels.
         */
        post: operations["attrep_replay_match"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/attrep/matches/score": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Score a match of Attrep from its record
         * @description The response has each turn's verdict, the standings, who must do what next and, at the end, the
         *     winners. A turn's points count only once the turn is finished.
         */
        post: operations["attrep_score_match"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/attrep/rules/describe": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Describe the rules and the options of Attrep
         * @description Use this for a setup screen or a help page. It explains the game to a newcomer, and lists the
         *     variants and the computer levels.
         */
        post: operations["attrep_describe_rules"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/attrep/pictures/{code}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Draw a roll as a PNG
         * @description The picture shows the kept, free and lost dice, with their score or the clashes to settle. A
         *     code shows the same table in every release. Text that is not a valid code gives `not_found`.
         */
        get: operations["attrep_picture"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/attrep/rolls/score": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Score a roll and judge the decision about it
         * @description First send only the dice, to learn what clashes and what the player may do. Then send them again
         *     with the player's decision. An illegal decision is not an error: the response has a `violation`.
         */
        post: operations["attrep_score_roll"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/attrep/rolls/score-batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Score many rolls in one call
         * @description If any request is invalid, the whole call fails.
         */
        post: operations["attrep_score_roll_batch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/attrep/turns/score": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Score a turn from its rolls
         * @description The referee carries the kept dice over from roll to roll, and checks the number of dice in each
         *     roll.
         */
        post: operations["attrep_score_turn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/attrep/rolls/draw": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Draw dice from a seed
         * @description A seed always draws the same dice, in every release. So use a new seed for each roll, such as
         *     `secret:turn:roll`.
         */
        post: operations["attrep_draw_roll"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/attrep/rolls/advise": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Rate every decision about a roll
         * @description The figures are exact. A player who always takes the first action plays perfectly. Without a
         *     `target`, that gives the most points on average. With one, it gives the best chance of reaching
         *     the target.
         */
        post: operations["attrep_advise_roll"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/attrep/rolls/odds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give the odds before a roll
         * @description The figures are exact. They cover the rest of the turn, and assume perfect play.
         */
        post: operations["attrep_roll_odds"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Check that the service is up
         * @description Use this for probes and load balancers. It checks only the process.
         */
        get: operations["health"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        ActRequest: ActRequest;
        Action: Action;
        Advice: Advice;
        AdviceRequest: AdviceRequest;
        Analysis: Analysis;
        AttrepAction: AttrepAction;
        AttrepActionKind: AttrepActionKind;
        AttrepAdvice: AttrepAdvice;
        AttrepDescribeRequest: AttrepDescribeRequest;
        AttrepDescription: AttrepDescription;
        AttrepEvent: AttrepEvent;
        AttrepEventKind: AttrepEventKind;
        AttrepJoinRequest: AttrepJoinRequest;
        AttrepLeaveRequest: AttrepLeaveRequest;
        AttrepMatchRequest: AttrepMatchRequest;
        AttrepMatchVerdict: AttrepMatchVerdict;
        AttrepMistake: AttrepMistake;
        AttrepNext: AttrepNext;
        AttrepPlayRequest: AttrepPlayRequest;
        AttrepPlayerReview: AttrepPlayerReview;
        AttrepRatedAction: AttrepRatedAction;
        AttrepRecordRequest: AttrepRecordRequest;
        AttrepReplay: AttrepReplay;
        AttrepReplayRequest: AttrepReplayRequest;
        AttrepReview: AttrepReview;
        AttrepRules: AttrepRules;
        AttrepState: AttrepState;
        AttrepTable: AttrepTable;
        AttrepVariant: AttrepVariant;
        AttrepVerifyRequest: AttrepVerifyRequest;
        BestPlan: BestPlan;
        Bid: Bid;
        Button: Button;
        ButtonKind: ButtonKind;
        Clash: Clash;
        ClashOption: ClashOption;
        ColoredFace: ColoredFace;
        Combination: Combination;
        Computer: Computer;
        ComputerLevel: ComputerLevel;
        Deal: Deal;
        Decision: Decision;
        Direction: Direction;
        DrawDealRequest: DrawDealRequest;
        DrawRollRequest: DrawRollRequest;
        DrawnRoll: DrawnRoll;
        EliminatedDie: EliminatedDie;
        Ending: Ending;
        Entrant: Entrant;
        ErrorCode: ErrorCode;
        Face: Face;
        GameName: GameName;
        Health: Health;
        Intent: Intent;
        Level: Level;
        Move: Move;
        News: News;
        NewsKind: NewsKind;
        NextPlay: NextPlay;
        Note: Note;
        NumberedFace: NumberedFace;
        Odds: Odds;
        OddsRequest: OddsRequest;
        OpenRoomRequest: OpenRoomRequest;
        Outcome: Outcome;
        Pawn: Pawn;
        Pawns: Pawns;
        PlanBatchRequest: PlanBatchRequest;
        PlanBatchVerdict: PlanBatchVerdict;
        PlanRequest: PlanRequest;
        PlanVerdict: PlanVerdict;
        PlayedTurn: PlayedTurn;
        PositionRequest: PositionRequest;
        Problem: Problem;
        Puzzle: Puzzle;
        PuzzleRequest: PuzzleRequest;
        RatedMove: RatedMove;
        Roll: Roll;
        RollBatchRequest: RollBatchRequest;
        RollBatchVerdict: RollBatchVerdict;
        RollRequest: RollRequest;
        RollVerdict: RollVerdict;
        RoomAnswer: RoomAnswer;
        RoomPlayer: RoomPlayer;
        Round: Round;
        RoundVerdict: RoundVerdict;
        Seat: Seat;
        Sender: Sender;
        SeptJoursAction: SeptJoursAction;
        SeptJoursActionKind: SeptJoursActionKind;
        SeptJoursAdvice: SeptJoursAdvice;
        SeptJoursDescribeRequest: SeptJoursDescribeRequest;
        SeptJoursDescription: SeptJoursDescription;
        SeptJoursEvent: SeptJoursEvent;
        SeptJoursEventKind: SeptJoursEventKind;
        SeptJoursJoinRequest: SeptJoursJoinRequest;
        SeptJoursLeaveRequest: SeptJoursLeaveRequest;
        SeptJoursMatchRequest: SeptJoursMatchRequest;
        SeptJoursMatchVerdict: SeptJoursMatchVerdict;
        SeptJoursMistake: SeptJoursMistake;
        SeptJoursNext: SeptJoursNext;
        SeptJoursPlayRequest: SeptJoursPlayRequest;
        SeptJoursPlayerReview: SeptJoursPlayerReview;
        SeptJoursRatedAction: SeptJoursRatedAction;
        SeptJoursRecordRequest: SeptJoursRecordRequest;
        SeptJoursReplay: SeptJoursReplay;
        SeptJoursReplayRequest: SeptJoursReplayRequest;
        SeptJoursReview: SeptJoursReview;
        SeptJoursRules: SeptJoursRules;
        SeptJoursState: SeptJoursState;
        SeptJoursTable: SeptJoursTable;
        SeptJoursVariant: SeptJoursVariant;
        SeptJoursVerifyRequest: SeptJoursVerifyRequest;
        Setup: Setup;
        Solution: Solution;
        Stage: Stage;
        Standing: Standing;
        Step: Step;
        Total: Total;
        Turn: Turn;
        TurnRequest: TurnRequest;
        TurnVerdict: TurnVerdict;
        Verification: Verification;
        View: View;
        Violation: Violation;
        ViolationCode: ViolationCode;
    };
    responses: {
        /** @description The body is not JSON, or does not match the schema. */
        BadRequest: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": Problem;
            };
        };
        /** @description There is nothing at this path. */
        NotFound: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": Problem;
            };
        };
        /** @description This path does not accept this method. */
        MethodNotAllowed: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": Problem;
            };
        };
        /** @description The request's body did not arrive in time. */
        RequestTimeout: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": Problem;
            };
        };
        /** @description The body is larger than 1 MiB. */
        BodyTooLarge: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": Problem;
            };
        };
        /** @description The request matches the schema, but describes a state that no game can reach. */
        RoomsImpossibleState: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": Problem;
            };
        };
        /** @description The request matches the schema, but describes a state that no game can reach. */
        SeptJoursImpossibleState: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": Problem;
            };
        };
        /** @description The request matches the schema, but describes a state that no game can reach. */
        AttrepImpossibleState: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": Problem;
            };
        };
        /** @description The service failed unexpectedly. */
        InternalError: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": Problem;
            };
        };
        /** @description The service is too busy, or is stopping. */
        Overloaded: {
            headers: {
                "X-Request-Id": components["headers"]["RequestId"];
                /** @description Seconds to wait before sending the request again. */
                "Retry-After": number;
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": Problem;
            };
        };
    };
    parameters: {
        /** @description The language of text for players: `en` (the default) or `fr`. */
        AcceptLanguage: string;
    };
    requestBodies: never;
    headers: {
        /** @description The request's ID in the log. It echoes a well-formed `X-Request-Id`, or is new. */
        RequestId: string;
    };
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    rooms_open_room: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of text for players: `en` (the default) or `fr`. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "handle": "DiceBot",
                 *       "seed": "for tests"
                 *     }
                 */
                "application/json": OpenRoomRequest;
            };
        };
        responses: {
            /** @description A room after a call. Everything but `room` may be shown to anyone. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "room": "1.73d58ca5.eAGrVspJzEsvTUxPVbJSSs1T0lHKSMxLyQHxXDKTU53yS4BCxanJ-XkpxfEl-fEFOYmVSlaGFgZ6BjpK2alAtlJafpFCSWpxSbFSLQDwTxl-",
                     *       "wake_in": null,
                     *       "reply": null,
                     *       "news": [],
                     *       "view": {
                     *         "version": 0,
                     *         "stage": "idle",
                     *         "game": null,
                     *         "text": "No match is open. Type /new to choose a game.",
                     *         "table_text": "",
                     *         "picture": null,
                     *         "players": [],
                     *         "awaited": [],
                     *         "deadline": null,
                     *         "winners": [],
                     *         "buttons": [
                     *           {
                     *             "id": "new::attrep sevens",
                     *             "kind": "new",
                     *             "text": "Attrep · Version 2: clash until clear",
                     *             "action": null,
                     *             "group": "Attrep",
                     *             "players": null
                     *           },
                     *           {
                     *             "id": "new::attrep pairs",
                     *             "kind": "new",
                     *             "text": "Attrep · Version 2: one die lost per pair",
                     *             "action": null,
                     *             "group": "Attrep",
                     *             "players": null
                     *           },
                     *           {
                     *             "id": "new::attrep colors",
                     *             "kind": "new",
                     *             "text": "Attrep · Version 1: blue and red",
                     *             "action": null,
                     *             "group": "Attrep",
                     *             "players": null
                     *           },
                     *           {
                     *             "id": "new::sept-jours classic",
                     *             "kind": "new",
                     *             "text": "7 jours · Classic: no jumping or doubling",
                     *             "action": null,
                     *             "group": "7 jours",
                     *             "players": null
                     *           },
                     *           {
                     *             "id": "new::sept-jours yellow",
                     *             "kind": "new",
                     *             "text": "7 jours · Yellows double if they end together",
                     *             "action": null,
                     *             "group": "7 jours",
                     *             "players": null
                     *           },
                     *           {
                     *             "id": "new::sept-jours total",
                     *             "kind": "new",
                     *             "text": "7 jours · Total doubles if yellows end together",
                     *             "action": null,
                     *             "group": "7 jours",
                     *             "players": null
                     *           },
                     *           {
                     *             "id": "new::sept-jours jump",
                     *             "kind": "new",
                     *             "text": "7 jours · Oranges may jump yellows",
                     *             "action": null,
                     *             "group": "7 jours",
                     *             "players": null
                     *           },
                     *           {
                     *             "id": "new::sept-jours jumpyellow",
                     *             "kind": "new",
                     *             "text": "7 jours · Jumping, and yellows can double",
                     *             "action": null,
                     *             "group": "7 jours",
                     *             "players": null
                     *           },
                     *           {
                     *             "id": "new::sept-jours jumptotal",
                     *             "kind": "new",
                     *             "text": "7 jours · Jumping, and the total can double",
                     *             "action": null,
                     *             "group": "7 jours",
                     *             "players": null
                     *           }
                     *         ],
                     *         "commitment": null,
                     *         "salt": null,
                     *         "secret": null,
                     *         "attrep": null,
                     *         "sept_jours": null
                     *       }
                     *     }
                     */
                    "application/json": RoomAnswer;
                };
            };
            400: components["responses"]["BadRequest"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["BodyTooLarge"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Overloaded"];
        };
    };
    rooms_act: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of text for players: `en` (the default) or `fr`. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "room": "1.ca9cc12e.eAENxzEKgDAMBdCryJ876Ca9TAk2VjAkYtJBxLvb7b0XQto6NUYGKxIO0ipj2kUSnDfT6iWsXEIP8rLOCScPYbd7CvZwfD9g8xf9",
                 *       "sender": {
                 *         "id": "80351",
                 *         "name": "Ana"
                 *       },
                 *       "text": "/new attrep",
                 *       "now": 1800000000
                 *     }
                 */
                "application/json": ActRequest;
            };
        };
        responses: {
            /** @description A room after a call. Everything but `room` may be shown to anyone. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "room": "1.189920f4.eAFFktGO4yAMRX9l5Ge0Ik3okLzNd1SjyIBp0RBSAVlpVeXf1ySVJk-xcc691-QFEdN9wzvBBJRAwAOTi1ylLUYBheyaXJnrOj8j_oOp0_KPFPCXcglr4lrAsi6U6vEaV2MClbON1T5gesEdl0bHWjM9WYGZmXgerBkHuihlnVdy0NoqN6iReuwkGqc9zy4hbbUBTztoK7kZm5iW76fZKZXJE3RGa-o-h6vXVrpOMiBzgOyajbzFBnr9er8IsBHLo7VhSzXE2UbCDLuAlpYzwnQDLXvVwTez1i25OYYlsIFeQA0LzRsLe4yFGLYuT3Z7fMXjBWNLeSTG2lCvN5a7J1Tw-g1Frr8S8qAPudT50Dn3ib9l28DOWFZhA-fKQZFTo_aat-YsXoyhzxG96629GCm7q1NXheS9dER8rGxvcSQvOzsMw0jm2BDG2QXLd_TOEUOiFuvGanXLqVn_3ncBP8R_APg1f_CdcKL9P17ztuw=",
                     *       "wake_in": null,
                     *       "reply": null,
                     *       "news": [
                     *         {
                     *           "kind": "opened",
                     *           "text": "Ana opens a lobby for Attrep, limited to 3 rounds. Version 2: clash until clear. The dice will come from a secret whose commitment is 5ed598f89e3dca2bbe79afd3cc2b0016d565aeff0deea2b5c3ca9ef01c4449eb.",
                     *           "player": "80351",
                     *           "picture": null
                     *         }
                     *       ],
                     *       "view": {
                     *         "version": 1,
                     *         "stage": "lobby",
                     *         "game": "attrep",
                     *         "text": "The lobby is open. Type “join” to play, /bot to add a computer, or /go to start.",
                     *         "table_text": "Round 1 of 3 · Ana: 0",
                     *         "picture": null,
                     *         "players": [
                     *           {
                     *             "id": "80351",
                     *             "name": "Ana",
                     *             "points": 0,
                     *             "computer": false,
                     *             "away": false,
                     *             "left": false
                     *           }
                     *         ],
                     *         "awaited": [],
                     *         "deadline": null,
                     *         "winners": [],
                     *         "buttons": [
                     *           {
                     *             "id": "start:934fee59:",
                     *             "kind": "start",
                     *             "text": "Start",
                     *             "action": null,
                     *             "group": "Room",
                     *             "players": [
                     *               "80351"
                     *             ]
                     *           },
                     *           {
                     *             "id": "join:934fee59:",
                     *             "kind": "join",
                     *             "text": "Join",
                     *             "action": null,
                     *             "group": "Room",
                     *             "players": null
                     *           },
                     *           {
                     *             "id": "leave:934fee59:",
                     *             "kind": "leave",
                     *             "text": "Leave",
                     *             "action": null,
                     *             "group": "Room",
                     *             "players": [
                     *               "80351"
                     *             ]
                     *           },
                     *           {
                     *             "id": "bot:934fee59:easy",
                     *             "kind": "bot",
                     *             "text": "Add a computer (easy)",
                     *             "action": null,
                     *             "group": "Computers",
                     *             "players": [
                     *               "80351"
                     *             ]
                     *           },
                     *           {
                     *             "id": "bot:934fee59:medium",
                     *             "kind": "bot",
                     *             "text": "Add a computer (medium)",
                     *             "action": null,
                     *             "group": "Computers",
                     *             "players": [
                     *               "80351"
                     *             ]
                     *           },
                     *           {
                     *             "id": "bot:934fee59:hard",
                     *             "kind": "bot",
                     *             "text": "Add a computer (hard)",
                     *             "action": null,
                     *             "group": "Computers",
                     *             "players": [
                     *               "80351"
                     *             ]
                     *           },
                     *           {
                     *             "id": "bot:934fee59:perfect",
                     *             "kind": "bot",
                     *             "text": "Add a computer (perfect)",
                     *             "action": null,
                     *             "group": "Computers",
                     *             "players": [
                     *               "80351"
                     *             ]
                     *           }
                     *         ],
                     *         "commitment": "5ed598f89e3dca2bbe79afd3cc2b0016d565aeff0deea2b5c3ca9ef01c4449eb",
                     *         "salt": null,
                     *         "secret": null,
                     *         "attrep": {
                     *           "rules": {
                     *             "version": 2,
                     *             "clashes": "until_clear"
                     *           },
                     *           "players": [
                     *             "80351"
                     *           ],
                     *           "round_limit": 3,
                     *           "time_up": false,
                     *           "computers": [],
                     *           "salt": "",
                     *           "seats": [
                     *             {
                     *               "player": "80351",
                     *               "label": "Ana",
                     *               "first_round": 1,
                     *               "last_round": null
                     *             }
                     *           ],
                     *           "commitment": "5ed598f89e3dca2bbe79afd3cc2b0016d565aeff0deea2b5c3ca9ef01c4449eb",
                     *           "real_dice": false,
                     *           "lineup": [],
                     *           "turns": []
                     *         },
                     *         "sept_jours": null
                     *       }
                     *     }
                     */
                    "application/json": RoomAnswer;
                };
            };
            400: components["responses"]["BadRequest"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["RoomsImpossibleState"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Overloaded"];
        };
    };
    sept_jours_play_match: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of text for players: `en` (the default) or `fr`. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "match": {
                 *         "players": [
                 *           "Ana",
                 *           "Zoë"
                 *         ],
                 *         "round_limit": 3
                 *       },
                 *       "secret": "a fresh one for each match",
                 *       "player": "Ana",
                 *       "action": "deal"
                 *     }
                 */
                "application/json": SeptJoursPlayRequest;
            };
        };
        responses: {
            /** @description The state of a match of 7 jours after a call. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "standings": [
                     *         {
                     *           "player": "Ana",
                     *           "points": 0,
                     *           "rank": 1
                     *         },
                     *         {
                     *           "player": "Zoë",
                     *           "points": 0,
                     *           "rank": 1
                     *         }
                     *       ],
                     *       "rounds_played": 0,
                     *       "finished": false,
                     *       "ended_by": null,
                     *       "winners": [],
                     *       "violation": null,
                     *       "intent": null,
                     *       "step": "3f447bc8715708ac.e6a5396fa95cb9b",
                     *       "table_text": "Round 1 of 3 · Ana: 0, Zoë: 0\nClockwise: A=2 · B · C (o1 o2) · D=6 · E (y1 y2) · F (o3) · G=4\nDice left: 4, 4, 6, 6",
                     *       "picture_code": "2006004-22544-4466",
                     *       "commitment": "eab3d47f7926b29e2769299cafd25aec89e0dd1a1cc805f6c551ec7c148deaf9",
                     *       "match": {
                     *         "rules": null,
                     *         "players": [
                     *           "Ana",
                     *           "Zoë"
                     *         ],
                     *         "round_limit": 3,
                     *         "time_up": false,
                     *         "computers": [],
                     *         "salt": "",
                     *         "seats": [],
                     *         "commitment": "eab3d47f7926b29e2769299cafd25aec89e0dd1a1cc805f6c551ec7c148deaf9",
                     *         "real_dice": false,
                     *         "lineup": [
                     *           {
                     *             "player": "Ana",
                     *             "computer": false
                     *           },
                     *           {
                     *             "player": "Zoë",
                     *             "computer": false
                     *           }
                     *         ],
                     *         "rounds": [
                     *           {
                     *             "deal": {
                     *               "ring": [
                     *                 2,
                     *                 0,
                     *                 0,
                     *                 6,
                     *                 0,
                     *                 0,
                     *                 4
                     *               ],
                     *               "pawns": {
                     *                 "orange1": 2,
                     *                 "orange2": 2,
                     *                 "orange3": 5,
                     *                 "yellow1": 4,
                     *                 "yellow2": 4
                     *               },
                     *               "dice": [
                     *                 4,
                     *                 4,
                     *                 6,
                     *                 6
                     *               ]
                     *             },
                     *             "bids": [],
                     *             "moves": [],
                     *             "concede": false,
                     *             "passes": [],
                     *             "history": [
                     *               {
                     *                 "kind": "action",
                     *                 "after": 0,
                     *                 "seats": [
                     *                   0
                     *                 ],
                     *                 "action": "deal"
                     *               }
                     *             ]
                     *           }
                     *         ]
                     *       },
                     *       "events": [
                     *         {
                     *           "player": "Ana",
                     *           "players": [
                     *             "Ana"
                     *           ],
                     *           "text": "Here is the deal for round 1. Clockwise: A=2 · B · C (o1 o2) · D=6 · E (y1 y2) · F (o3) · G=4. The dice are 4, 4, 6 and 6.",
                     *           "picture_code": "2006004-22544-4466",
                     *           "kind": "dealt",
                     *           "dice": [
                     *             4,
                     *             4,
                     *             6,
                     *             6
                     *           ],
                     *           "bid": null,
                     *           "step": null,
                     *           "points": null,
                     *           "table": {
                     *             "round": 1,
                     *             "status": "open",
                     *             "deal": {
                     *               "ring": [
                     *                 2,
                     *                 0,
                     *                 0,
                     *                 6,
                     *                 0,
                     *                 0,
                     *                 4
                     *               ],
                     *               "pawns": {
                     *                 "orange1": 2,
                     *                 "orange2": 2,
                     *                 "orange3": 5,
                     *                 "yellow1": 4,
                     *                 "yellow2": 4
                     *               },
                     *               "dice": [
                     *                 4,
                     *                 4,
                     *                 6,
                     *                 6
                     *               ]
                     *             },
                     *             "code": "2006004-22544-4466",
                     *             "player": null,
                     *             "bid": null,
                     *             "passes": [],
                     *             "plan_status": "partial",
                     *             "steps": [],
                     *             "pawns": {
                     *               "orange1": 2,
                     *               "orange2": 2,
                     *               "orange3": 5,
                     *               "yellow1": 4,
                     *               "yellow2": 4
                     *             },
                     *             "dice_left": [
                     *               4,
                     *               4,
                     *               6,
                     *               6
                     *             ],
                     *             "points": 0,
                     *             "bonus": 0,
                     *             "awards": [
                     *               0,
                     *               0
                     *             ],
                     *             "totals": [
                     *               0,
                     *               0
                     *             ]
                     *           }
                     *         }
                     *       ],
                     *       "next": {
                     *         "players": [
                     *           "Ana",
                     *           "Zoë"
                     *         ],
                     *         "text": "Ana and Zoë: bid the total that you think you can make, as in “bid 2” (up to 22), or type “pass”.",
                     *         "phase": "bid"
                     *       },
                     *       "actions": [
                     *         {
                     *           "action": "bid 2",
                     *           "text": "Bid 2",
                     *           "kind": "bid",
                     *           "bid": 2,
                     *           "step": null
                     *         },
                     *         {
                     *           "action": "bid 4",
                     *           "text": "Bid 4",
                     *           "kind": "bid",
                     *           "bid": 4,
                     *           "step": null
                     *         },
                     *         {
                     *           "action": "bid 6",
                     *           "text": "Bid 6",
                     *           "kind": "bid",
                     *           "bid": 6,
                     *           "step": null
                     *         },
                     *         {
                     *           "action": "bid 8",
                     *           "text": "Bid 8",
                     *           "kind": "bid",
                     *           "bid": 8,
                     *           "step": null
                     *         },
                     *         {
                     *           "action": "bid 10",
                     *           "text": "Bid 10",
                     *           "kind": "bid",
                     *           "bid": 10,
                     *           "step": null
                     *         },
                     *         {
                     *           "action": "bid 12",
                     *           "text": "Bid 12",
                     *           "kind": "bid",
                     *           "bid": 12,
                     *           "step": null
                     *         },
                     *         {
                     *           "action": "bid 14",
                     *           "text": "Bid 14",
                     *           "kind": "bid",
                     *           "bid": 14,
                     *           "step": null
                     *         },
                     *         {
                     *           "action": "bid 16",
                     *           "text": "Bid 16",
                     *           "kind": "bid",
                     *           "bid": 16,
                     *           "step": null
                     *         },
                     *         {
                     *           "action": "bid 18",
                     *           "text": "Bid 18",
                     *           "kind": "bid",
                     *           "bid": 18,
                     *           "step": null
                     *         },
                     *         {
                     *           "action": "bid 20",
                     *           "text": "Bid 20",
                     *           "kind": "bid",
                     *           "bid": 20,
                     *           "step": null
                     *         },
                     *         {
                     *           "action": "bid 22",
                     *           "text": "Bid 22",
                     *           "kind": "bid",
                     *           "bid": 22,
                     *           "step": null
                     *         },
                     *         {
                     *           "action": "pass",
                     *           "text": "Pass",
                     *           "kind": "pass",
                     *           "bid": null,
                     *           "step": null
                     *         }
                     *       ],
                     *       "guess": null,
                     *       "table": {
                     *         "round": 1,
                     *         "status": "open",
                     *         "deal": {
                     *           "ring": [
                     *             2,
                     *             0,
                     *             0,
                     *             6,
                     *             0,
                     *             0,
                     *             4
                     *           ],
                     *           "pawns": {
                     *             "orange1": 2,
                     *             "orange2": 2,
                     *             "orange3": 5,
                     *             "yellow1": 4,
                     *             "yellow2": 4
                     *           },
                     *           "dice": [
                     *             4,
                     *             4,
                     *             6,
                     *             6
                     *           ]
                     *         },
                     *         "code": "2006004-22544-4466",
                     *         "player": null,
                     *         "bid": null,
                     *         "passes": [],
                     *         "plan_status": "partial",
                     *         "steps": [],
                     *         "pawns": {
                     *           "orange1": 2,
                     *           "orange2": 2,
                     *           "orange3": 5,
                     *           "yellow1": 4,
                     *           "yellow2": 4
                     *         },
                     *         "dice_left": [
                     *           4,
                     *           4,
                     *           6,
                     *           6
                     *         ],
                     *         "points": 0,
                     *         "bonus": 0,
                     *         "awards": [
                     *           0,
                     *           0
                     *         ],
                     *         "totals": [
                     *           0,
                     *           0
                     *         ]
                     *       }
                     *     }
                     */
                    "application/json": SeptJoursState;
                };
            };
            400: components["responses"]["BadRequest"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["SeptJoursImpossibleState"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Overloaded"];
        };
    };
    sept_jours_join_match: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of text for players: `en` (the default) or `fr`. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "match": {
                 *         "players": [
                 *           "Ana",
                 *           "Zoë"
                 *         ],
                 *         "rounds": [
                 *           {
                 *             "deal": {
                 *               "ring": [
                 *                 0,
                 *                 4,
                 *                 0,
                 *                 6,
                 *                 0,
                 *                 2,
                 *                 0
                 *               ],
                 *               "pawns": {
                 *                 "orange1": 0,
                 *                 "orange2": 0,
                 *                 "orange3": 2,
                 *                 "yellow1": 4,
                 *                 "yellow2": 6
                 *               },
                 *               "dice": [
                 *                 3,
                 *                 1,
                 *                 4,
                 *                 2
                 *               ]
                 *             },
                 *             "bids": [
                 *               {
                 *                 "player": "Ana",
                 *                 "points": 16
                 *               },
                 *               {
                 *                 "player": "Zoë",
                 *                 "points": 20
                 *               }
                 *             ],
                 *             "moves": [
                 *               {
                 *                 "pawn": "orange1",
                 *                 "die": 3,
                 *                 "direction": "clockwise"
                 *               },
                 *               {
                 *                 "pawn": "orange2",
                 *                 "die": 4,
                 *                 "direction": "counterclockwise"
                 *               },
                 *               {
                 *                 "pawn": "orange3",
                 *                 "die": 1,
                 *                 "direction": "clockwise"
                 *               },
                 *               {
                 *                 "pawn": "yellow2",
                 *                 "die": 2,
                 *                 "direction": "clockwise"
                 *               }
                 *             ]
                 *           }
                 *         ],
                 *         "round_limit": 3
                 *       },
                 *       "player": "80351",
                 *       "label": "Léo"
                 *     }
                 */
                "application/json": SeptJoursJoinRequest;
            };
        };
        responses: {
            /** @description The state of a match of 7 jours after a call. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "standings": [
                     *         {
                     *           "player": "Ana",
                     *           "points": 0,
                     *           "rank": 2
                     *         },
                     *         {
                     *           "player": "Zoë",
                     *           "points": 22,
                     *           "rank": 1
                     *         },
                     *         {
                     *           "player": "80351",
                     *           "points": 0,
                     *           "rank": 2
                     *         }
                     *       ],
                     *       "rounds_played": 1,
                     *       "finished": false,
                     *       "ended_by": null,
                     *       "winners": [],
                     *       "violation": null,
                     *       "intent": null,
                     *       "step": "e9d8c6bfe4dc5314",
                     *       "table_text": "Round 1 of 3 · Ana: 0, Zoë: 22, Léo: 0\nClockwise: A · B=4 (y2) · C · D=6 (o1 o2 o3) · E (y1) · F=2 · G\nPlayed: o1+3, o2-4, o3+1, y2+2 (22 points)\nTop bid: 20, by Zoë",
                     *       "picture_code": "0406020-00246-3142-n-o1c3-o2a4-o3c1-y2c2",
                     *       "commitment": null,
                     *       "match": {
                     *         "rules": null,
                     *         "players": [
                     *           "Ana",
                     *           "Zoë",
                     *           "80351"
                     *         ],
                     *         "round_limit": 3,
                     *         "time_up": false,
                     *         "computers": [],
                     *         "salt": "",
                     *         "seats": [
                     *           {
                     *             "player": "80351",
                     *             "label": "Léo",
                     *             "first_round": 2,
                     *             "last_round": null
                     *           }
                     *         ],
                     *         "commitment": null,
                     *         "real_dice": false,
                     *         "lineup": [
                     *           {
                     *             "player": "Ana",
                     *             "computer": false
                     *           },
                     *           {
                     *             "player": "Zoë",
                     *             "computer": false
                     *           },
                     *           {
                     *             "player": "80351",
                     *             "computer": false
                     *           }
                     *         ],
                     *         "rounds": [
                     *           {
                     *             "deal": {
                     *               "ring": [
                     *                 0,
                     *                 4,
                     *                 0,
                     *                 6,
                     *                 0,
                     *                 2,
                     *                 0
                     *               ],
                     *               "pawns": {
                     *                 "orange1": 0,
                     *                 "orange2": 0,
                     *                 "orange3": 2,
                     *                 "yellow1": 4,
                     *                 "yellow2": 6
                     *               },
                     *               "dice": [
                     *                 3,
                     *                 1,
                     *                 4,
                     *                 2
                     *               ]
                     *             },
                     *             "bids": [
                     *               {
                     *                 "player": "Ana",
                     *                 "points": 16
                     *               },
                     *               {
                     *                 "player": "Zoë",
                     *                 "points": 20
                     *               }
                     *             ],
                     *             "moves": [
                     *               {
                     *                 "pawn": "orange1",
                     *                 "die": 3,
                     *                 "direction": "clockwise",
                     *                 "jumps": 0
                     *               },
                     *               {
                     *                 "pawn": "orange2",
                     *                 "die": 4,
                     *                 "direction": "counterclockwise",
                     *                 "jumps": 0
                     *               },
                     *               {
                     *                 "pawn": "orange3",
                     *                 "die": 1,
                     *                 "direction": "clockwise",
                     *                 "jumps": 0
                     *               },
                     *               {
                     *                 "pawn": "yellow2",
                     *                 "die": 2,
                     *                 "direction": "clockwise",
                     *                 "jumps": 0
                     *               }
                     *             ],
                     *             "concede": false,
                     *             "passes": [],
                     *             "history": [
                     *               {
                     *                 "kind": "action",
                     *                 "after": 0,
                     *                 "seats": [],
                     *                 "action": "deal"
                     *               },
                     *               {
                     *                 "kind": "action",
                     *                 "after": 0,
                     *                 "seats": [
                     *                   0
                     *                 ],
                     *                 "action": "bid 16"
                     *               },
                     *               {
                     *                 "kind": "action",
                     *                 "after": 0,
                     *                 "seats": [
                     *                   1
                     *                 ],
                     *                 "action": "bid 20"
                     *               },
                     *               {
                     *                 "kind": "join",
                     *                 "after": 4,
                     *                 "seats": [
                     *                   2
                     *                 ],
                     *                 "action": ""
                     *               }
                     *             ]
                     *           }
                     *         ]
                     *       },
                     *       "events": [
                     *         {
                     *           "player": "80351",
                     *           "players": [
                     *             "80351"
                     *           ],
                     *           "text": "Léo joins the match.",
                     *           "picture_code": "0406020-00246-3142-n-o1c3-o2a4-o3c1-y2c2",
                     *           "kind": "joined",
                     *           "dice": [],
                     *           "bid": null,
                     *           "step": null,
                     *           "points": null,
                     *           "table": {
                     *             "round": 1,
                     *             "status": "scored",
                     *             "deal": {
                     *               "ring": [
                     *                 0,
                     *                 4,
                     *                 0,
                     *                 6,
                     *                 0,
                     *                 2,
                     *                 0
                     *               ],
                     *               "pawns": {
                     *                 "orange1": 0,
                     *                 "orange2": 0,
                     *                 "orange3": 2,
                     *                 "yellow1": 4,
                     *                 "yellow2": 6
                     *               },
                     *               "dice": [
                     *                 3,
                     *                 1,
                     *                 4,
                     *                 2
                     *               ]
                     *             },
                     *             "code": "0406020-00246-3142",
                     *             "player": "Zoë",
                     *             "bid": 20,
                     *             "passes": [],
                     *             "plan_status": "complete",
                     *             "steps": [
                     *               {
                     *                 "move": {
                     *                   "pawn": "orange1",
                     *                   "die": 3,
                     *                   "direction": "clockwise",
                     *                   "jumps": 0
                     *                 },
                     *                 "origin": 0,
                     *                 "landing": 3,
                     *                 "points": 6
                     *               },
                     *               {
                     *                 "move": {
                     *                   "pawn": "orange2",
                     *                   "die": 4,
                     *                   "direction": "counterclockwise",
                     *                   "jumps": 0
                     *                 },
                     *                 "origin": 0,
                     *                 "landing": 3,
                     *                 "points": 6
                     *               },
                     *               {
                     *                 "move": {
                     *                   "pawn": "orange3",
                     *                   "die": 1,
                     *                   "direction": "clockwise",
                     *                   "jumps": 0
                     *                 },
                     *                 "origin": 2,
                     *                 "landing": 3,
                     *                 "points": 6
                     *               },
                     *               {
                     *                 "move": {
                     *                   "pawn": "yellow2",
                     *                   "die": 2,
                     *                   "direction": "clockwise",
                     *                   "jumps": 0
                     *                 },
                     *                 "origin": 6,
                     *                 "landing": 1,
                     *                 "points": 4
                     *               }
                     *             ],
                     *             "pawns": {
                     *               "orange1": 3,
                     *               "orange2": 3,
                     *               "orange3": 3,
                     *               "yellow1": 4,
                     *               "yellow2": 1
                     *             },
                     *             "dice_left": [],
                     *             "points": 22,
                     *             "bonus": 0,
                     *             "awards": [
                     *               0,
                     *               22,
                     *               0
                     *             ],
                     *             "totals": [
                     *               0,
                     *               22,
                     *               0
                     *             ]
                     *           }
                     *         }
                     *       ],
                     *       "next": {
                     *         "players": [
                     *           "Ana",
                     *           "Zoë",
                     *           "80351"
                     *         ],
                     *         "text": "Deal round 2, then type the discs, the pawns’ positions and the dice, as in “deal 0406020-00246-3142”.",
                     *         "phase": "deal"
                     *       },
                     *       "actions": [],
                     *       "guess": null,
                     *       "table": {
                     *         "round": 1,
                     *         "status": "scored",
                     *         "deal": {
                     *           "ring": [
                     *             0,
                     *             4,
                     *             0,
                     *             6,
                     *             0,
                     *             2,
                     *             0
                     *           ],
                     *           "pawns": {
                     *             "orange1": 0,
                     *             "orange2": 0,
                     *             "orange3": 2,
                     *             "yellow1": 4,
                     *             "yellow2": 6
                     *           },
                     *           "dice": [
                     *             3,
                     *             1,
                     *             4,
                     *             2
                     *           ]
                     *         },
                     *         "code": "0406020-00246-3142",
                     *         "player": "Zoë",
                     *         "bid": 20,
                     *         "passes": [],
                     *         "plan_status": "complete",
                     *         "steps": [
                     *           {
                     *             "move": {
                     *               "pawn": "orange1",
                     *               "die": 3,
                     *               "direction": "clockwise",
                     *               "jumps": 0
                     *             },
                     *             "origin": 0,
                     *             "landing": 3,
                     *             "points": 6
                     *           },
                     *           {
                     *             "move": {
                     *               "pawn": "orange2",
                     *               "die": 4,
                     *               "direction": "counterclockwise",
                     *               "jumps": 0
                     *             },
                     *             "origin": 0,
                     *             "landing": 3,
                     *             "points": 6
                     *           },
                     *           {
                     *             "move": {
                     *               "pawn": "orange3",
                     *               "die": 1,
                     *               "direction": "clockwise",
                     *               "jumps": 0
                     *             },
                     *             "origin": 2,
                     *             "landing": 3,
                     *             "points": 6
                     *           },
                     *           {
                     *             "move": {
                     *               "pawn": "yellow2",
                     *               "die": 2,
                     *               "direction": "clockwise",
                     *               "jumps": 0
                     *             },
                     *             "origin": 6,
                     *             "landing": 1,
                     *             "points": 4
                     *           }
                     *         ],
                     *         "pawns": {
                     *           "orange1": 3,
                     *           "orange2": 3,
                     *           "orange3": 3,
                     *           "yellow1": 4,
                     *           "yellow2": 1
                     *         },
                     *         "dice_left": [],
                     *         "points": 22,
                     *         "bonus": 0,
                     *         "awards": [
                     *           0,
                     *           22,
                     *           0
                     *         ],
                     *         "totals": [
                     *           0,
                     *           22,
                     *           0
                     *         ]
                     *       }
                     *     }
                     */
                    "application/json": SeptJoursState;
                };
            };
            400: components["responses"]["BadRequest"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["SeptJoursImpossibleState"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Overloaded"];
        };
    };
    sept_jours_leave_match: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of text for players: `en` (the default) or `fr`. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "match": {
                 *         "players": [
                 *           "Ana",
                 *           "Zoë"
                 *         ],
                 *         "rounds": [
                 *           {
                 *             "deal": {
                 *               "ring": [
                 *                 0,
                 *                 4,
                 *                 0,
                 *                 6,
                 *                 0,
                 *                 2,
                 *                 0
                 *               ],
                 *               "pawns": {
                 *                 "orange1": 0,
                 *                 "orange2": 0,
                 *                 "orange3": 2,
                 *                 "yellow1": 4,
                 *                 "yellow2": 6
                 *               },
                 *               "dice": [
                 *                 3,
                 *                 1,
                 *                 4,
                 *                 2
                 *               ]
                 *             },
                 *             "bids": [
                 *               {
                 *                 "player": "Ana",
                 *                 "points": 16
                 *               },
                 *               {
                 *                 "player": "Zoë",
                 *                 "points": 20
                 *               }
                 *             ],
                 *             "moves": [
                 *               {
                 *                 "pawn": "orange1",
                 *                 "die": 3,
                 *                 "direction": "clockwise"
                 *               },
                 *               {
                 *                 "pawn": "orange2",
                 *                 "die": 4,
                 *                 "direction": "counterclockwise"
                 *               },
                 *               {
                 *                 "pawn": "orange3",
                 *                 "die": 1,
                 *                 "direction": "clockwise"
                 *               },
                 *               {
                 *                 "pawn": "yellow2",
                 *                 "die": 2,
                 *                 "direction": "clockwise"
                 *               }
                 *             ]
                 *           }
                 *         ],
                 *         "round_limit": 3
                 *       },
                 *       "player": "Zoë"
                 *     }
                 */
                "application/json": SeptJoursLeaveRequest;
            };
        };
        responses: {
            /** @description The state of a match of 7 jours after a call. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "standings": [
                     *         {
                     *           "player": "Ana",
                     *           "points": 0,
                     *           "rank": 1
                     *         },
                     *         {
                     *           "player": "Zoë",
                     *           "points": 22,
                     *           "rank": 2
                     *         }
                     *       ],
                     *       "rounds_played": 1,
                     *       "finished": true,
                     *       "ended_by": "forfeit",
                     *       "winners": [
                     *         "Ana"
                     *       ],
                     *       "violation": null,
                     *       "intent": null,
                     *       "step": "8078b5373dea0943",
                     *       "table_text": "Round 1 of 3 · Ana: 0, Zoë: 22 (left)\nClockwise: A · B=4 (y2) · C · D=6 (o1 o2 o3) · E (y1) · F=2 · G\nPlayed: o1+3, o2-4, o3+1, y2+2 (22 points)\nTop bid: 20, by Zoë\nNo opponent is left. Ana wins the match with 0 points!",
                     *       "picture_code": "0406020-00246-3142-n-o1c3-o2a4-o3c1-y2c2",
                     *       "commitment": null,
                     *       "match": {
                     *         "rules": null,
                     *         "players": [
                     *           "Ana",
                     *           "Zoë"
                     *         ],
                     *         "round_limit": 3,
                     *         "time_up": false,
                     *         "computers": [],
                     *         "salt": "",
                     *         "seats": [
                     *           {
                     *             "player": "Zoë",
                     *             "label": null,
                     *             "first_round": 1,
                     *             "last_round": 1
                     *           }
                     *         ],
                     *         "commitment": null,
                     *         "real_dice": false,
                     *         "lineup": [
                     *           {
                     *             "player": "Ana",
                     *             "computer": false
                     *           },
                     *           {
                     *             "player": "Zoë",
                     *             "computer": false
                     *           }
                     *         ],
                     *         "rounds": [
                     *           {
                     *             "deal": {
                     *               "ring": [
                     *                 0,
                     *                 4,
                     *                 0,
                     *                 6,
                     *                 0,
                     *                 2,
                     *                 0
                     *               ],
                     *               "pawns": {
                     *                 "orange1": 0,
                     *                 "orange2": 0,
                     *                 "orange3": 2,
                     *                 "yellow1": 4,
                     *                 "yellow2": 6
                     *               },
                     *               "dice": [
                     *                 3,
                     *                 1,
                     *                 4,
                     *                 2
                     *               ]
                     *             },
                     *             "bids": [
                     *               {
                     *                 "player": "Ana",
                     *                 "points": 16
                     *               },
                     *               {
                     *                 "player": "Zoë",
                     *                 "points": 20
                     *               }
                     *             ],
                     *             "moves": [
                     *               {
                     *                 "pawn": "orange1",
                     *                 "die": 3,
                     *                 "direction": "clockwise",
                     *                 "jumps": 0
                     *               },
                     *               {
                     *                 "pawn": "orange2",
                     *                 "die": 4,
                     *                 "direction": "counterclockwise",
                     *                 "jumps": 0
                     *               },
                     *               {
                     *                 "pawn": "orange3",
                     *                 "die": 1,
                     *                 "direction": "clockwise",
                     *                 "jumps": 0
                     *               },
                     *               {
                     *                 "pawn": "yellow2",
                     *                 "die": 2,
                     *                 "direction": "clockwise",
                     *                 "jumps": 0
                     *               }
                     *             ],
                     *             "concede": false,
                     *             "passes": [],
                     *             "history": [
                     *               {
                     *                 "kind": "action",
                     *                 "after": 0,
                     *                 "seats": [],
                     *                 "action": "deal"
                     *               },
                     *               {
                     *                 "kind": "action",
                     *                 "after": 0,
                     *                 "seats": [
                     *                   0
                     *                 ],
                     *                 "action": "bid 16"
                     *               },
                     *               {
                     *                 "kind": "action",
                     *                 "after": 0,
                     *                 "seats": [
                     *                   1
                     *                 ],
                     *                 "action": "bid 20"
                     *               },
                     *               {
                     *                 "kind": "leave",
                     *                 "after": 4,
                     *                 "seats": [
                     *                   1
                     *                 ],
                     *                 "action": ""
                     *               }
                     *             ]
                     *           }
                     *         ]
                     *       },
                     *       "events": [
                     *         {
                     *           "player": "Zoë",
                     *           "players": [
                     *             "Zoë"
                     *           ],
                     *           "text": "Zoë leaves the match.",
                     *           "picture_code": "0406020-00246-3142-n-o1c3-o2a4-o3c1-y2c2",
                     *           "kind": "left",
                     *           "dice": [],
                     *           "bid": null,
                     *           "step": null,
                     *           "points": null,
                     *           "table": {
                     *             "round": 1,
                     *             "status": "scored",
                     *             "deal": {
                     *               "ring": [
                     *                 0,
                     *                 4,
                     *                 0,
                     *                 6,
                     *                 0,
                     *                 2,
                     *                 0
                     *               ],
                     *               "pawns": {
                     *                 "orange1": 0,
                     *                 "orange2": 0,
                     *                 "orange3": 2,
                     *                 "yellow1": 4,
                     *                 "yellow2": 6
                     *               },
                     *               "dice": [
                     *                 3,
                     *                 1,
                     *                 4,
                     *                 2
                     *               ]
                     *             },
                     *             "code": "0406020-00246-3142",
                     *             "player": "Zoë",
                     *             "bid": 20,
                     *             "passes": [],
                     *             "plan_status": "complete",
                     *             "steps": [
                     *               {
                     *                 "move": {
                     *                   "pawn": "orange1",
                     *                   "die": 3,
                     *                   "direction": "clockwise",
                     *                   "jumps": 0
                     *                 },
                     *                 "origin": 0,
                     *                 "landing": 3,
                     *                 "points": 6
                     *               },
                     *               {
                     *                 "move": {
                     *                   "pawn": "orange2",
                     *                   "die": 4,
                     *                   "direction": "counterclockwise",
                     *                   "jumps": 0
                     *                 },
                     *                 "origin": 0,
                     *                 "landing": 3,
                     *                 "points": 6
                     *               },
                     *               {
                     *                 "move": {
                     *                   "pawn": "orange3",
                     *                   "die": 1,
                     *                   "direction": "clockwise",
                     *                   "jumps": 0
                     *                 },
                     *                 "origin": 2,
                     *                 "landing": 3,
                     *                 "points": 6
                     *               },
                     *               {
                     *                 "move": {
                     *                   "pawn": "yellow2",
                     *                   "die": 2,
                     *                   "direction": "clockwise",
                     *                   "jumps": 0
                     *                 },
                     *                 "origin": 6,
                     *                 "landing": 1,
                     *                 "points": 4
                     *               }
                     *             ],
                     *             "pawns": {
                     *               "orange1": 3,
                     *               "orange2": 3,
                     *               "orange3": 3,
                     *               "yellow1": 4,
                     *               "yellow2": 1
                     *             },
                     *             "dice_left": [],
                     *             "points": 22,
                     *             "bonus": 0,
                     *             "awards": [
                     *               0,
                     *               22
                     *             ],
                     *             "totals": [
                     *               0,
                     *               22
                     *             ]
                     *           }
                     *         },
                     *         {
                     *           "player": null,
                     *           "players": [
                     *             "Ana"
                     *           ],
                     *           "text": "No opponent is left. Ana wins the match with 0 points!",
                     *           "picture_code": "0406020-00246-3142-n-o1c3-o2a4-o3c1-y2c2",
                     *           "kind": "match_ended",
                     *           "dice": [],
                     *           "bid": null,
                     *           "step": null,
                     *           "points": null,
                     *           "table": {
                     *             "round": 1,
                     *             "status": "scored",
                     *             "deal": {
                     *               "ring": [
                     *                 0,
                     *                 4,
                     *                 0,
                     *                 6,
                     *                 0,
                     *                 2,
                     *                 0
                     *               ],
                     *               "pawns": {
                     *                 "orange1": 0,
                     *                 "orange2": 0,
                     *                 "orange3": 2,
                     *                 "yellow1": 4,
                     *                 "yellow2": 6
                     *               },
                     *               "dice": [
                     *                 3,
                     *                 1,
                     *                 4,
                     *                 2
                     *               ]
                     *             },
                     *             "code": "0406020-00246-3142",
                     *             "player": "Zoë",
                     *             "bid": 20,
                     *             "passes": [],
                     *             "plan_status": "complete",
                     *             "steps": [
                     *               {
                     *                 "move": {
                     *                   "pawn": "orange1",
                     *                   "die": 3,
                     *                   "direction": "clockwise",
                     *                   "jumps": 0
                     *                 },
                     *                 "origin": 0,
                     *                 "landing": 3,
                     *                 "points": 6
                     *               },
                     *               {
                     *                 "move": {
                     *                   "pawn": "orange2",
                     *                   "die": 4,
                     *                   "direction": "counterclockwise",
                     *                   "jumps": 0
                     *                 },
                     *                 "origin": 0,
                     *                 "landing": 3,
                     *                 "points": 6
                     *               },
                     *               {
                     *                 "move": {
                     *                   "pawn": "orange3",
                     *                   "die": 1,
                     *                   "direction": "clockwise",
                     *                   "jumps": 0
                     *                 },
                     *                 "origin": 2,
                     *                 "landing": 3,
                     *                 "points": 6
                     *               },
                     *               {
                     *                 "move": {
                     *                   "pawn": "yellow2",
                     *                   "die": 2,
                     *                   "direction": "clockwise",
                     *                   "jumps": 0
                     *                 },
                     *                 "origin": 6,
                     *                 "landing": 1,
                     *                 "points": 4
                     *               }
                     *             ],
                     *             "pawns": {
                     *               "orange1": 3,
                     *               "orange2": 3,
                     *               "orange3": 3,
                     *               "yellow1": 4,
                     *               "yellow2": 1
                     *             },
                     *             "dice_left": [],
                     *             "points": 22,
                     *             "bonus": 0,
                     *             "awards": [
                     *               0,
                     *               22
                     *             ],
                     *             "totals": [
                     *               0,
                     *               22
                     *             ]
                     *           }
                     *         }
                     *       ],
                     *       "next": null,
                     *       "actions": [],
                     *       "guess": null,
                     *       "table": {
                     *         "round": 1,
                     *         "status": "scored",
                     *         "deal": {
                     *           "ring": [
                     *             0,
                     *             4,
                     *             0,
                     *             6,
                     *             0,
                     *             2,
                     *             0
                     *           ],
                     *           "pawns": {
                     *             "orange1": 0,
                     *             "orange2": 0,
                     *             "orange3": 2,
                     *             "yellow1": 4,
                     *             "yellow2": 6
                     *           },
                     *           "dice": [
                     *             3,
                     *             1,
                     *             4,
                     *             2
                     *           ]
                     *         },
                     *         "code": "0406020-00246-3142",
                     *         "player": "Zoë",
                     *         "bid": 20,
                     *         "passes": [],
                     *         "plan_status": "complete",
                     *         "steps": [
                     *           {
                     *             "move": {
                     *               "pawn": "orange1",
                     *               "die": 3,
                     *               "direction": "clockwise",
                     *               "jumps": 0
                     *             },
                     *             "origin": 0,
                     *             "landing": 3,
                     *             "points": 6
                     *           },
                     *           {
                     *             "move": {
                     *               "pawn": "orange2",
                     *               "die": 4,
                     *               "direction": "counterclockwise",
                     *               "jumps": 0
                     *             },
                     *             "origin": 0,
                     *             "landing": 3,
                     *             "points": 6
                     *           },
                     *           {
                     *             "move": {
                     *               "pawn": "orange3",
                     *               "die": 1,
                     *               "direction": "clockwise",
                     *               "jumps": 0
                     *             },
                     *             "origin": 2,
                     *             "landing": 3,
                     *             "points": 6
                     *           },
                     *           {
                     *             "move": {
                     *               "pawn": "yellow2",
                     *               "die": 2,
                     *               "direction": "clockwise",
                     *               "jumps": 0
                     *             },
                     *             "origin": 6,
                     *             "landing": 1,
                     *             "points": 4
                     *           }
                     *         ],
                     *         "pawns": {
                     *           "orange1": 3,
                     *           "orange2": 3,
                     *           "orange3": 3,
                     *           "yellow1": 4,
                     *           "yellow2": 1
                     *         },
                     *         "dice_left": [],
                     *         "points": 22,
                     *         "bonus": 0,
                     *         "awards": [
                     *           0,
                     *           22
                     *         ],
                     *         "totals": [
                     *           0,
                     *           22
                     *         ]
                     *       }
                     *     }
                     */
                    "application/json": SeptJoursState;
                };
            };
            400: components["responses"]["BadRequest"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["SeptJoursImpossibleState"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Overloaded"];
        };
    };
    sept_jours_verify_match: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of text for players: `en` (the default) or `fr`. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "match": {
                 *         "players": [
                 *           "Ana",
                 *           "Zoë"
                 *         ],
                 *         "rounds": [
                 *           {
                 *             "deal": {
                 *               "ring": [
                 *                 0,
                 *                 4,
                 *                 0,
                 *                 6,
                 *                 0,
                 *                 2,
                 *                 0
                 *               ],
                 *               "pawns": {
                 *                 "orange1": 0,
                 *                 "orange2": 0,
                 *                 "orange3": 2,
                 *                 "yellow1": 4,
                 *                 "yellow2": 6
                 *               },
                 *               "dice": [
                 *                 3,
                 *                 1,
                 *                 4,
                 *                 2
                 *               ]
                 *             },
                 *             "bids": [
                 *               {
                 *                 "player": "Ana",
                 *                 "points": 16
                 *               },
                 *               {
                 *                 "player": "Zoë",
                 *                 "points": 20
                 *               }
                 *             ],
                 *             "moves": [
                 *               {
                 *                 "pawn": "orange1",
                 *                 "die": 3,
                 *                 "direction": "clockwise"
                 *               },
                 *               {
                 *                 "pawn": "orange2",
                 *                 "die": 4,
                 *                 "direction": "counterclockwise"
                 *               },
                 *               {
                 *                 "pawn": "orange3",
                 *                 "die": 1,
                 *                 "direction": "clockwise"
                 *               },
                 *               {
                 *                 "pawn": "yellow2",
                 *                 "die": 2,
                 *                 "direction": "clockwise"
                 *               }
                 *             ]
                 *           }
                 *         ],
                 *         "round_limit": 3
                 *       },
                 *       "secret": "not the one that the host committed to",
                 *       "commitment": "2a6ffedbfb07db2f755d246ace309330093e0dcc506bde4feb983ff97f062c85",
                 *       "salt": "",
                 *       "players": [
                 *         "Ana",
                 *         "Zoë"
                 *       ]
                 *     }
                 */
                "application/json": SeptJoursVerifyRequest;
            };
        };
        responses: {
            /** @description Whether a match's dice really came from its secret. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "fair": false,
                     *       "pointer": "/commitment",
                     *       "text": "This is not the secret that the host committed to."
                     *     }
                     */
                    "application/json": Verification;
                };
            };
            400: components["responses"]["BadRequest"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["SeptJoursImpossibleState"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Overloaded"];
        };
    };
    sept_jours_advise_match: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of text for players: `en` (the default) or `fr`. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "match": {
                 *         "players": [
                 *           "Ana"
                 *         ],
                 *         "rounds": [
                 *           {
                 *             "deal": {
                 *               "ring": [
                 *                 0,
                 *                 4,
                 *                 0,
                 *                 6,
                 *                 0,
                 *                 2,
                 *                 0
                 *               ],
                 *               "pawns": {
                 *                 "orange1": 0,
                 *                 "orange2": 0,
                 *                 "orange3": 2,
                 *                 "yellow1": 4,
                 *                 "yellow2": 6
                 *               },
                 *               "dice": [
                 *                 3,
                 *                 1,
                 *                 4,
                 *                 2
                 *               ]
                 *             },
                 *             "moves": [
                 *               {
                 *                 "pawn": "orange1",
                 *                 "die": 3,
                 *                 "direction": "clockwise"
                 *               },
                 *               {
                 *                 "pawn": "orange2",
                 *                 "die": 4,
                 *                 "direction": "counterclockwise"
                 *               },
                 *               {
                 *                 "pawn": "orange3",
                 *                 "die": 1,
                 *                 "direction": "clockwise"
                 *               }
                 *             ]
                 *           }
                 *         ]
                 *       }
                 *     }
                 */
                "application/json": SeptJoursRecordRequest;
            };
        };
        responses: {
            /** @description Advice for the players who must act now. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "actions": [
                     *         {
                     *           "action": "y2+2",
                     *           "text": "Yellow 2: 2 clockwise to B (+4)",
                     *           "best_points": 22
                     *         },
                     *         {
                     *           "action": "y1+2",
                     *           "text": "Yellow 1: 2 clockwise to G (+0)",
                     *           "best_points": 18
                     *         },
                     *         {
                     *           "action": "y1-2",
                     *           "text": "Yellow 1: 2 counterclockwise to C (+0)",
                     *           "best_points": 18
                     *         },
                     *         {
                     *           "action": "y2-2",
                     *           "text": "Yellow 2: 2 counterclockwise to E (+0)",
                     *           "best_points": 18
                     *         },
                     *         {
                     *           "action": "concede",
                     *           "text": "Give the round up",
                     *           "best_points": null
                     *         }
                     *       ],
                     *       "text": "Move Yellow 2 from G to B with a 2. That leads to a total of 22, the highest that is still possible."
                     *     }
                     */
                    "application/json": SeptJoursAdvice;
                };
            };
            400: components["responses"]["BadRequest"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["SeptJoursImpossibleState"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Overloaded"];
        };
    };
    sept_jours_review_match: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of text for players: `en` (the default) or `fr`. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "match": {
                 *         "players": [
                 *           "Ana"
                 *         ],
                 *         "rounds": [
                 *           {
                 *             "deal": {
                 *               "ring": [
                 *                 0,
                 *                 4,
                 *                 0,
                 *                 6,
                 *                 0,
                 *                 2,
                 *                 0
                 *               ],
                 *               "pawns": {
                 *                 "orange1": 0,
                 *                 "orange2": 0,
                 *                 "orange3": 2,
                 *                 "yellow1": 4,
                 *                 "yellow2": 6
                 *               },
                 *               "dice": [
                 *                 3,
                 *                 1,
                 *                 4,
                 *                 2
                 *               ]
                 *             },
                 *             "moves": [
                 *               {
                 *                 "pawn": "orange1",
                 *                 "die": 3,
                 *                 "direction": "clockwise"
                 *               },
                 *               {
                 *                 "pawn": "orange2",
                 *                 "die": 4,
                 *                 "direction": "counterclockwise"
                 *               },
                 *               {
                 *                 "pawn": "orange3",
                 *                 "die": 1,
                 *                 "direction": "clockwise"
                 *               }
                 *             ],
                 *             "concede": true
                 *           }
                 *         ]
                 *       }
                 *     }
                 */
                "application/json": SeptJoursRecordRequest;
            };
        };
        responses: {
            /** @description The rounds and the mistakes of a match of 7 jours. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "text": "Ana scored 0 points. Ana made 1 mistake in moving the pawns, and so missed 22 points of a possible 22. Accuracy: 0.0%.",
                     *       "violation": null,
                     *       "players": [
                     *         {
                     *           "player": "Ana",
                     *           "points_lost": 22,
                     *           "accuracy": 0
                     *         }
                     *       ],
                     *       "mistakes": [
                     *         {
                     *           "pointer": "/match/rounds/0/concede",
                     *           "player": "Ana",
                     *           "played": [
                     *             "concede"
                     *           ],
                     *           "best": [
                     *             "y2+2"
                     *           ],
                     *           "text": "In round 1, after o1+3, o2-4 and o3+1, the position was A · B=4 · C · D=6 (o1 o2 o3) · E (y1) · F=2 · G (y2), with 2 left to play. Ana did not finish the plan, so it made 0. A total of 22 was possible by moving Yellow 2 from G to B with a 2.",
                     *           "picture_code": "0406020-00246-3142-n-o1c3-o2a4-o3c1",
                     *           "points_lost": 22,
                     *           "failed_bid": false
                     *         }
                     *       ],
                     *       "rounds": [
                     *         {
                     *           "best_points": 22,
                     *           "best_plan": [
                     *             {
                     *               "pawn": "orange1",
                     *               "die": 3,
                     *               "direction": "clockwise",
                     *               "jumps": 0
                     *             },
                     *             {
                     *               "pawn": "orange2",
                     *               "die": 4,
                     *               "direction": "counterclockwise",
                     *               "jumps": 0
                     *             },
                     *             {
                     *               "pawn": "orange3",
                     *               "die": 1,
                     *               "direction": "clockwise",
                     *               "jumps": 0
                     *             },
                     *             {
                     *               "pawn": "yellow2",
                     *               "die": 2,
                     *               "direction": "clockwise",
                     *               "jumps": 0
                     *             }
                     *           ],
                     *           "player": "Ana",
                     *           "bid": null,
                     *           "points": 0,
                     *           "awards": [
                     *             0
                     *           ],
                     *           "outcome": "slipped",
                     *           "text": "In round 1, Ana played a deal that allowed 22. The plan was not finished, so it made 0."
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": SeptJoursReview;
                };
            };
            400: components["responses"]["BadRequest"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["SeptJoursImpossibleState"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Overloaded"];
        };
    };
    sept_jours_replay_match: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of text for players: `en` (the default) or `fr`. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "match": {
                 *         "players": [
                 *           "Ana",
                 *           "Zoë"
                 *         ],
                 *         "rounds": [
                 *           {
                 *             "deal": {
                 *               "ring": [
                 *                 0,
                 *                 4,
                 *                 0,
                 *                 6,
                 *                 0,
                 *                 2,
                 *                 0
                 *               ],
                 *               "pawns": {
                 *                 "orange1": 0,
                 *                 "orange2": 0,
                 *                 "orange3": 2,
                 *                 "yellow1": 4,
                 *                 "yellow2": 6
                 *               },
                 *               "dice": [
                 *                 3,
                 *                 1,
                 *                 4,
                 *                 2
                 *               ]
                 *             },
                 *             "bids": [
                 *               {
                 *                 "player": "Ana",
                 *                 "points": 16
                 *               },
                 *               {
                 *                 "player": "Zoë",
                 *                 "points": 20
                 *               }
                 *             ],
                 *             "moves": [
                 *               {
                 *                 "pawn": "orange1",
                 *                 "die": 3,
                 *                 "direction": "clockwise"
                 *               },
                 *               {
                 *                 "pawn": "orange2",
                 *                 "die": 4,
                 *                 "direction": "counterclockwise"
                 *               },
                 *               {
                 *                 "pawn": "orange3",
                 *                 "die": 1,
                 *                 "direction": "clockwise"
                 *               },
                 *               {
                 *                 "pawn": "yellow2",
                 *                 "die": 2,
                 *                 "direction": "clockwise"
                 *               }
                 *             ]
                 *           }
                 *         ],
                 *         "round_limit": 3
                 *       },
                 *       "round": 1
                 *     }
                 */
                "application/json": SeptJoursReplayRequest;
            };
        };
        responses: {
            /** @description The events of one round of 7 jours. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "events": [
                     *         {
                     *           "player": null,
                     *           "players": [],
                     *           "text": "Here is the deal for round 1. Clockwise: A (o1 o2) · B=4 · C (o3) · D=6 · E (y1) · F=2 · G (y2). The dice are 3, 1, 4 and 2.",
                     *           "picture_code": "0406020-00246-3142",
                     *           "kind": "dealt",
                     *           "dice": [
                     *             3,
                     *             1,
                     *             4,
                     *             2
                     *           ],
                     *           "bid": null,
                     *           "step": null,
                     *           "points": null,
                     *           "table": {
                     *             "round": 1,
                     *             "status": "open",
                     *             "deal": {
                     *               "ring": [
                     *                 0,
                     *                 4,
                     *                 0,
                     *                 6,
                     *                 0,
                     *                 2,
                     *                 0
                     *               ],
                     *               "pawns": {
                     *                 "orange1": 0,
                     *                 "orange2": 0,
                     *                 "orange3": 2,
                     *                 "yellow1": 4,
                     *                 "yellow2": 6
                     *               },
                     *               "dice": [
                     *                 3,
                     *                 1,
                     *                 4,
                     *                 2
                     *               ]
                     *             },
                     *             "code": "0406020-00246-3142",
                     *             "player": null,
                     *             "bid": null,
                     *             "passes": [],
                     *             "plan_status": "partial",
                     *             "steps": [],
                     *             "pawns": {
                     *               "orange1": 0,
                     *               "orange2": 0,
                     *               "orange3": 2,
                     *               "yellow1": 4,
                     *               "yellow2": 6
                     *             },
                     *             "dice_left": [
                     *               1,
                     *               2,
                     *               3,
                     *               4
                     *             ],
                     *             "points": 0,
                     *             "bonus": 0,
                     *             "awards": [
                     *               0,
                     *               0
                     *             ],
                     *             "totals": [
                     *               0,
                     *               0
                     *             ]
                     *           }
                     *         },
                     *         {
                     *           "player": "Ana",
                     *           "players": [
                     *             "Ana"
                     *           ],
                     *           "text": "Ana bids 16.",
                     *           "picture_code": "0406020-00246-3142",
                     *           "kind": "bid",
                     *           "dice": [],
                     *           "bid": 16,
                     *           "step": null,
                     *           "points": null,
                     *           "table": {
                     *             "round": 1,
                     *             "status": "open",
                     *             "deal": {
                     *               "ring": [
                     *                 0,
                     *                 4,
                     *                 0,
                     *                 6,
                     *                 0,
                     *                 2,
                     *                 0
                     *               ],
                     *               "pawns": {
                     *                 "orange1": 0,
                     *                 "orange2": 0,
                     *                 "orange3": 2,
                     *                 "yellow1": 4,
                     *                 "yellow2": 6
                     *               },
                     *               "dice": [
                     *                 3,
                     *                 1,
                     *                 4,
                     *                 2
                     *               ]
                     *             },
                     *             "code": "0406020-00246-3142",
                     *             "player": "Ana",
                     *             "bid": 16,
                     *             "passes": [],
                     *             "plan_status": "partial",
                     *             "steps": [],
                     *             "pawns": {
                     *               "orange1": 0,
                     *               "orange2": 0,
                     *               "orange3": 2,
                     *               "yellow1": 4,
                     *               "yellow2": 6
                     *             },
                     *             "dice_left": [
                     *               1,
                     *               2,
                     *               3,
                     *               4
                     *             ],
                     *             "points": 0,
                     *             "bonus": 0,
                     *             "awards": [
                     *               0,
                     *               0
                     *             ],
                     *             "totals": [
                     *               0,
                     *               0
                     *             ]
                     *           }
                     *         },
                     *         {
                     *           "player": "Zoë",
                     *           "players": [
                     *             "Zoë"
                     *           ],
                     *           "text": "Zoë bids 20.",
                     *           "picture_code": "0406020-00246-3142",
                     *           "kind": "bid",
                     *           "dice": [],
                     *           "bid": 20,
                     *           "step": null,
                     *           "points": null,
                     *           "table": {
                     *             "round": 1,
                     *             "status": "open",
                     *             "deal": {
                     *               "ring": [
                     *                 0,
                     *                 4,
                     *                 0,
                     *                 6,
                     *                 0,
                     *                 2,
                     *                 0
                     *               ],
                     *               "pawns": {
                     *                 "orange1": 0,
                     *                 "orange2": 0,
                     *                 "orange3": 2,
                     *                 "yellow1": 4,
                     *                 "yellow2": 6
                     *               },
                     *               "dice": [
                     *                 3,
                     *                 1,
                     *                 4,
                     *                 2
                     *               ]
                     *             },
                     *             "code": "0406020-00246-3142",
                     *             "player": "Zoë",
                     *             "bid": 20,
                     *             "passes": [],
                     *             "plan_status": "partial",
                     *             "steps": [],
                     *             "pawns": {
                     *               "orange1": 0,
                     *               "orange2": 0,
                     *               "orange3": 2,
                     *               "yellow1": 4,
                     *               "yellow2": 6
                     *             },
                     *             "dice_left": [
                     *               1,
                     *               2,
                     *               3,
                     *               4
                     *             ],
                     *             "points": 0,
                     *             "bonus": 0,
                     *             "awards": [
                     *               0,
                     *               0
                     *             ],
                     *             "totals": [
                     *               0,
                     *               0
                     *             ]
                     *           }
                     *         },
                     *         {
                     *           "player": "Zoë",
                     *           "players": [
                     *             "Zoë"
                     *           ],
                     *           "text": "Zoë wins the auction and must make 20 points.",
                     *           "picture_code": "0406020-00246-3142",
                     *           "kind": "auction_won",
                     *           "dice": [],
                     *           "bid": 20,
                     *           "step": null,
                     *           "points": null,
                     *           "table": {
                     *             "round": 1,
                     *             "status": "open",
                     *             "deal": {
                     *               "ring": [
                     *                 0,
                     *                 4,
                     *                 0,
                     *                 6,
                     *                 0,
                     *                 2,
                     *                 0
                     *               ],
                     *               "pawns": {
                     *                 "orange1": 0,
                     *                 "orange2": 0,
                     *                 "orange3": 2,
                     *                 "yellow1": 4,
                     *                 "yellow2": 6
                     *               },
                     *               "dice": [
                     *                 3,
                     *                 1,
                     *                 4,
                     *                 2
                     *               ]
                     *             },
                     *             "code": "0406020-00246-3142",
                     *             "player": "Zoë",
                     *             "bid": 20,
                     *             "passes": [],
                     *             "plan_status": "partial",
                     *             "steps": [],
                     *             "pawns": {
                     *               "orange1": 0,
                     *               "orange2": 0,
                     *               "orange3": 2,
                     *               "yellow1": 4,
                     *               "yellow2": 6
                     *             },
                     *             "dice_left": [
                     *               1,
                     *               2,
                     *               3,
                     *               4
                     *             ],
                     *             "points": 0,
                     *             "bonus": 0,
                     *             "awards": [
                     *               0,
                     *               0
                     *             ],
                     *             "totals": [
                     *               0,
                     *               0
                     *             ]
                     *           }
                     *         },
                     *         {
                     *           "player": "Zoë",
                     *           "players": [
                     *             "Zoë"
                     *           ],
                     *           "text": "Zoë moves Orange 1 clockwise with a 3, from A to D: 6 points.",
                     *           "picture_code": "0406020-00246-3142-n-o1c3",
                     *           "kind": "moved",
                     *           "dice": [],
                     *           "bid": null,
                     *           "step": {
                     *             "move": {
                     *               "pawn": "orange1",
                     *               "die": 3,
                     *               "direction": "clockwise",
                     *               "jumps": 0
                     *             },
                     *             "origin": 0,
                     *             "landing": 3,
                     *             "points": 6
                     *           },
                     *           "points": 6,
                     *           "table": {
                     *             "round": 1,
                     *             "status": "open",
                     *             "deal": {
                     *               "ring": [
                     *                 0,
                     *                 4,
                     *                 0,
                     *                 6,
                     *                 0,
                     *                 2,
                     *                 0
                     *               ],
                     *               "pawns": {
                     *                 "orange1": 0,
                     *                 "orange2": 0,
                     *                 "orange3": 2,
                     *                 "yellow1": 4,
                     *                 "yellow2": 6
                     *               },
                     *               "dice": [
                     *                 3,
                     *                 1,
                     *                 4,
                     *                 2
                     *               ]
                     *             },
                     *             "code": "0406020-00246-3142",
                     *             "player": "Zoë",
                     *             "bid": 20,
                     *             "passes": [],
                     *             "plan_status": "partial",
                     *             "steps": [
                     *               {
                     *                 "move": {
                     *                   "pawn": "orange1",
                     *                   "die": 3,
                     *                   "direction": "clockwise",
                     *                   "jumps": 0
                     *                 },
                     *                 "origin": 0,
                     *                 "landing": 3,
                     *                 "points": 6
                     *               }
                     *             ],
                     *             "pawns": {
                     *               "orange1": 3,
                     *               "orange2": 0,
                     *               "orange3": 2,
                     *               "yellow1": 4,
                     *               "yellow2": 6
                     *             },
                     *             "dice_left": [
                     *               1,
                     *               2,
                     *               4
                     *             ],
                     *             "points": 6,
                     *             "bonus": 0,
                     *             "awards": [
                     *               0,
                     *               0
                     *             ],
                     *             "totals": [
                     *               0,
                     *               0
                     *             ]
                     *           }
                     *         },
                     *         {
                     *           "player": "Zoë",
                     *           "players": [
                     *             "Zoë"
                     *           ],
                     *           "text": "Zoë moves Orange 2 counterclockwise with a 4, from A to D: 6 points.",
                     *           "picture_code": "0406020-00246-3142-n-o1c3-o2a4",
                     *           "kind": "moved",
                     *           "dice": [],
                     *           "bid": null,
                     *           "step": {
                     *             "move": {
                     *               "pawn": "orange2",
                     *               "die": 4,
                     *               "direction": "counterclockwise",
                     *               "jumps": 0
                     *             },
                     *             "origin": 0,
                     *             "landing": 3,
                     *             "points": 6
                     *           },
                     *           "points": 6,
                     *           "table": {
                     *             "round": 1,
                     *             "status": "open",
                     *             "deal": {
                     *               "ring": [
                     *                 0,
                     *                 4,
                     *                 0,
                     *                 6,
                     *                 0,
                     *                 2,
                     *                 0
                     *               ],
                     *               "pawns": {
                     *                 "orange1": 0,
                     *                 "orange2": 0,
                     *                 "orange3": 2,
                     *                 "yellow1": 4,
                     *                 "yellow2": 6
                     *               },
                     *               "dice": [
                     *                 3,
                     *                 1,
                     *                 4,
                     *                 2
                     *               ]
                     *             },
                     *             "code": "0406020-00246-3142",
                     *             "player": "Zoë",
                     *             "bid": 20,
                     *             "passes": [],
                     *             "plan_status": "partial",
                     *             "steps": [
                     *               {
                     *                 "move": {
                     *                   "pawn": "orange1",
                     *                   "die": 3,
                     *                   "direction": "clockwise",
                     *                   "jumps": 0
                     *                 },
                     *                 "origin": 0,
                     *                 "landing": 3,
                     *                 "points": 6
                     *               },
                     *               {
                     *                 "move": {
                     *                   "pawn": "orange2",
                     *                   "die": 4,
                     *                   "direction": "counterclockwise",
                     *                   "jumps": 0
                     *                 },
                     *                 "origin": 0,
                     *                 "landing": 3,
                     *                 "points": 6
                     *               }
                     *             ],
                     *             "pawns": {
                     *               "orange1": 3,
                     *               "orange2": 3,
                     *               "orange3": 2,
                     *               "yellow1": 4,
                     *               "yellow2": 6
                     *             },
                     *             "dice_left": [
                     *               1,
                     *               2
                     *             ],
                     *             "points": 12,
                     *             "bonus": 0,
                     *             "awards": [
                     *               0,
                     *               0
                     *             ],
                     *             "totals": [
                     *               0,
                     *               0
                     *             ]
                     *           }
                     *         },
                     *         {
                     *           "player": "Zoë",
                     *           "players": [
                     *             "Zoë"
                     *           ],
                     *           "text": "Zoë moves Orange 3 clockwise with a 1, from C to D: 6 points.",
                     *           "picture_code": "0406020-00246-3142-n-o1c3-o2a4-o3c1",
                     *           "kind": "moved",
                     *           "dice": [],
                     *           "bid": null,
                     *           "step": {
                     *             "move": {
                     *               "pawn": "orange3",
                     *               "die": 1,
                     *               "direction": "clockwise",
                     *               "jumps": 0
                     *             },
                     *             "origin": 2,
                     *             "landing": 3,
                     *             "points": 6
                     *           },
                     *           "points": 6,
                     *           "table": {
                     *             "round": 1,
                     *             "status": "open",
                     *             "deal": {
                     *               "ring": [
                     *                 0,
                     *                 4,
                     *                 0,
                     *                 6,
                     *                 0,
                     *                 2,
                     *                 0
                     *               ],
                     *               "pawns": {
                     *                 "orange1": 0,
                     *                 "orange2": 0,
                     *                 "orange3": 2,
                     *                 "yellow1": 4,
                     *                 "yellow2": 6
                     *               },
                     *               "dice": [
                     *                 3,
                     *                 1,
                     *                 4,
                     *                 2
                     *               ]
                     *             },
                     *             "code": "0406020-00246-3142",
                     *             "player": "Zoë",
                     *             "bid": 20,
                     *             "passes": [],
                     *             "plan_status": "partial",
                     *             "steps": [
                     *               {
                     *                 "move": {
                     *                   "pawn": "orange1",
                     *                   "die": 3,
                     *                   "direction": "clockwise",
                     *                   "jumps": 0
                     *                 },
                     *                 "origin": 0,
                     *                 "landing": 3,
                     *                 "points": 6
                     *               },
                     *               {
                     *                 "move": {
                     *                   "pawn": "orange2",
                     *                   "die": 4,
                     *                   "direction": "counterclockwise",
                     *                   "jumps": 0
                     *                 },
                     *                 "origin": 0,
                     *                 "landing": 3,
                     *                 "points": 6
                     *               },
                     *               {
                     *                 "move": {
                     *                   "pawn": "orange3",
                     *                   "die": 1,
                     *                   "direction": "clockwise",
                     *                   "jumps": 0
                     *                 },
                     *                 "origin": 2,
                     *                 "landing": 3,
                     *                 "points": 6
                     *               }
                     *             ],
                     *             "pawns": {
                     *               "orange1": 3,
                     *               "orange2": 3,
                     *               "orange3": 3,
                     *               "yellow1": 4,
                     *               "yellow2": 6
                     *             },
                     *             "dice_left": [
                     *               2
                     *             ],
                     *             "points": 18,
                     *             "bonus": 0,
                     *             "awards": [
                     *               0,
                     *               0
                     *             ],
                     *             "totals": [
                     *               0,
                     *               0
                     *             ]
                     *           }
                     *         },
                     *         {
                     *           "player": "Zoë",
                     *           "players": [
                     *             "Zoë"
                     *           ],
                     *           "text": "Zoë moves Yellow 2 clockwise with a 2, from G to B: 4 points.",
                     *           "picture_code": "0406020-00246-3142-n-o1c3-o2a4-o3c1-y2c2",
                     *           "kind": "moved",
                     *           "dice": [],
                     *           "bid": null,
                     *           "step": {
                     *             "move": {
                     *               "pawn": "yellow2",
                     *               "die": 2,
                     *               "direction": "clockwise",
                     *               "jumps": 0
                     *             },
                     *             "origin": 6,
                     *             "landing": 1,
                     *             "points": 4
                     *           },
                     *           "points": 4,
                     *           "table": {
                     *             "round": 1,
                     *             "status": "scored",
                     *             "deal": {
                     *               "ring": [
                     *                 0,
                     *                 4,
                     *                 0,
                     *                 6,
                     *                 0,
                     *                 2,
                     *                 0
                     *               ],
                     *               "pawns": {
                     *                 "orange1": 0,
                     *                 "orange2": 0,
                     *                 "orange3": 2,
                     *                 "yellow1": 4,
                     *                 "yellow2": 6
                     *               },
                     *               "dice": [
                     *                 3,
                     *                 1,
                     *                 4,
                     *                 2
                     *               ]
                     *             },
                     *             "code": "0406020-00246-3142",
                     *             "player": "Zoë",
                     *             "bid": 20,
                     *             "passes": [],
                     *             "plan_status": "complete",
                     *             "steps": [
                     *               {
                     *                 "move": {
                     *                   "pawn": "orange1",
                     *                   "die": 3,
                     *                   "direction": "clockwise",
                     *                   "jumps": 0
                     *                 },
                     *                 "origin": 0,
                     *                 "landing": 3,
                     *                 "points": 6
                     *               },
                     *               {
                     *                 "move": {
                     *                   "pawn": "orange2",
                     *                   "die": 4,
                     *                   "direction": "counterclockwise",
                     *                   "jumps": 0
                     *                 },
                     *                 "origin": 0,
                     *                 "landing": 3,
                     *                 "points": 6
                     *               },
                     *               {
                     *                 "move": {
                     *                   "pawn": "orange3",
                     *                   "die": 1,
                     *                   "direction": "clockwise",
                     *                   "jumps": 0
                     *                 },
                     *                 "origin": 2,
                     *                 "landing": 3,
                     *                 "points": 6
                     *               },
                     *               {
                     *                 "move": {
                     *                   "pawn": "yellow2",
                     *                   "die": 2,
                     *                   "direction": "clockwise",
                     *                   "jumps": 0
                     *                 },
                     *                 "origin": 6,
                     *                 "landing": 1,
                     *                 "points": 4
                     *               }
                     *             ],
                     *             "pawns": {
                     *               "orange1": 3,
                     *               "orange2": 3,
                     *               "orange3": 3,
                     *               "yellow1": 4,
                     *               "yellow2": 1
                     *             },
                     *             "dice_left": [],
                     *             "points": 22,
                     *             "bonus": 0,
                     *             "awards": [
                     *               0,
                     *               22
                     *             ],
                     *             "totals": [
                     *               0,
                     *               22
                     *             ]
                     *           }
                     *         },
                     *         {
                     *           "player": "Zoë",
                     *           "players": [
                     *             "Zoë"
                     *           ],
                     *           "text": "Zoë makes the bid of 20 and scores 22 points.",
                     *           "picture_code": "0406020-00246-3142-n-o1c3-o2a4-o3c1-y2c2",
                     *           "kind": "scored",
                     *           "dice": [],
                     *           "bid": 20,
                     *           "step": null,
                     *           "points": 22,
                     *           "table": {
                     *             "round": 1,
                     *             "status": "scored",
                     *             "deal": {
                     *               "ring": [
                     *                 0,
                     *                 4,
                     *                 0,
                     *                 6,
                     *                 0,
                     *                 2,
                     *                 0
                     *               ],
                     *               "pawns": {
                     *                 "orange1": 0,
                     *                 "orange2": 0,
                     *                 "orange3": 2,
                     *                 "yellow1": 4,
                     *                 "yellow2": 6
                     *               },
                     *               "dice": [
                     *                 3,
                     *                 1,
                     *                 4,
                     *                 2
                     *               ]
                     *             },
                     *             "code": "0406020-00246-3142",
                     *             "player": "Zoë",
                     *             "bid": 20,
                     *             "passes": [],
                     *             "plan_status": "complete",
                     *             "steps": [
                     *               {
                     *                 "move": {
                     *                   "pawn": "orange1",
                     *                   "die": 3,
                     *                   "direction": "clockwise",
                     *                   "jumps": 0
                     *                 },
                     *                 "origin": 0,
                     *                 "landing": 3,
                     *                 "points": 6
                     *               },
                     *               {
                     *                 "move": {
                     *                   "pawn": "orange2",
                     *                   "die": 4,
                     *                   "direction": "counterclockwise",
                     *                   "jumps": 0
                     *                 },
                     *                 "origin": 0,
                     *                 "landing": 3,
                     *                 "points": 6
                     *               },
                     *               {
                     *                 "move": {
                     *                   "pawn": "orange3",
                     *                   "die": 1,
                     *                   "direction": "clockwise",
                     *                   "jumps": 0
                     *                 },
                     *                 "origin": 2,
                     *                 "landing": 3,
                     *                 "points": 6
                     *               },
                     *               {
                     *                 "move": {
                     *                   "pawn": "yellow2",
                     *                   "die": 2,
                     *                   "direction": "clockwise",
                     *                   "jumps": 0
                     *                 },
                     *                 "origin": 6,
                     *                 "landing": 1,
                     *                 "points": 4
                     *               }
                     *             ],
                     *             "pawns": {
                     *               "orange1": 3,
                     *               "orange2": 3,
                     *               "orange3": 3,
                     *               "yellow1": 4,
                     *               "yellow2": 1
                     *             },
                     *             "dice_left": [],
                     *             "points": 22,
                     *             "bonus": 0,
                     *             "awards": [
                     *               0,
                     *               22
                     *             ],
                     *             "totals": [
                     *               0,
                     *               22
                     *             ]
                     *           }
                     *         }
                     *       ],
                     *       "violation": null
                     *     }
                     */
                    "application/json": SeptJoursReplay;
                };
            };
            400: components["responses"]["BadRequest"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["SeptJoursImpossibleState"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Overloaded"];
        };
    };
    sept_jours_score_match: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of text for players: `en` (the default) or `fr`. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "players": [
                 *         "Ana",
                 *         "Zoë"
                 *       ],
                 *       "rounds": [
                 *         {
                 *           "deal": {
                 *             "ring": [
                 *               0,
                 *               4,
                 *               0,
                 *               6,
                 *               0,
                 *               2,
                 *               0
                 *             ],
                 *             "pawns": {
                 *               "orange1": 0,
                 *               "orange2": 0,
                 *               "orange3": 2,
                 *               "yellow1": 4,
                 *               "yellow2": 6
                 *             },
                 *             "dice": [
                 *               3,
                 *               1,
                 *               4,
                 *               2
                 *             ]
                 *           },
                 *           "bids": [
                 *             {
                 *               "player": "Ana",
                 *               "points": 16
                 *             },
                 *             {
                 *               "player": "Zoë",
                 *               "points": 20
                 *             }
                 *           ],
                 *           "moves": [
                 *             {
                 *               "pawn": "orange1",
                 *               "die": 3,
                 *               "direction": "clockwise"
                 *             },
                 *             {
                 *               "pawn": "orange2",
                 *               "die": 4,
                 *               "direction": "counterclockwise"
                 *             },
                 *             {
                 *               "pawn": "orange3",
                 *               "die": 1,
                 *               "direction": "clockwise"
                 *             },
                 *             {
                 *               "pawn": "yellow2",
                 *               "die": 2,
                 *               "direction": "clockwise"
                 *             }
                 *           ]
                 *         }
                 *       ],
                 *       "round_limit": 3
                 *     }
                 */
                "application/json": SeptJoursMatchRequest;
            };
        };
        responses: {
            /** @description The state of a match of 7 jours. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "standings": [
                     *         {
                     *           "player": "Ana",
                     *           "points": 0,
                     *           "rank": 2
                     *         },
                     *         {
                     *           "player": "Zoë",
                     *           "points": 22,
                     *           "rank": 1
                     *         }
                     *       ],
                     *       "rounds_played": 1,
                     *       "finished": false,
                     *       "ended_by": null,
                     *       "winners": [],
                     *       "violation": null,
                     *       "rounds": [
                     *         {
                     *           "status": "scored",
                     *           "player": "Zoë",
                     *           "bid": 20,
                     *           "plan": {
                     *             "status": "complete",
                     *             "points": 22,
                     *             "bonus": 0,
                     *             "bid_met": true,
                     *             "steps": [
                     *               {
                     *                 "move": {
                     *                   "pawn": "orange1",
                     *                   "die": 3,
                     *                   "direction": "clockwise",
                     *                   "jumps": 0
                     *                 },
                     *                 "origin": 0,
                     *                 "landing": 3,
                     *                 "points": 6
                     *               },
                     *               {
                     *                 "move": {
                     *                   "pawn": "orange2",
                     *                   "die": 4,
                     *                   "direction": "counterclockwise",
                     *                   "jumps": 0
                     *                 },
                     *                 "origin": 0,
                     *                 "landing": 3,
                     *                 "points": 6
                     *               },
                     *               {
                     *                 "move": {
                     *                   "pawn": "orange3",
                     *                   "die": 1,
                     *                   "direction": "clockwise",
                     *                   "jumps": 0
                     *                 },
                     *                 "origin": 2,
                     *                 "landing": 3,
                     *                 "points": 6
                     *               },
                     *               {
                     *                 "move": {
                     *                   "pawn": "yellow2",
                     *                   "die": 2,
                     *                   "direction": "clockwise",
                     *                   "jumps": 0
                     *                 },
                     *                 "origin": 6,
                     *                 "landing": 1,
                     *                 "points": 4
                     *               }
                     *             ],
                     *             "pawns": {
                     *               "orange1": 3,
                     *               "orange2": 3,
                     *               "orange3": 3,
                     *               "yellow1": 4,
                     *               "yellow2": 1
                     *             },
                     *             "dice_left": [],
                     *             "legal_moves": [],
                     *             "violation": null
                     *           },
                     *           "awards": [
                     *             0,
                     *             22
                     *           ]
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": SeptJoursMatchVerdict;
                };
            };
            400: components["responses"]["BadRequest"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["SeptJoursImpossibleState"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Overloaded"];
        };
    };
    sept_jours_describe_rules: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of text for players: `en` (the default) or `fr`. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "rules": {
                 *         "jumping": true
                 *       }
                 *     }
                 */
                "application/json": SeptJoursDescribeRequest;
            };
        };
        responses: {
            /** @description The content for the setup screen and help page of 7 jours. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "name": "7 jours",
                     *       "text": "In 7 jours, everyone looks at the same small puzzle and tries to spot the moves that score the most points.\n\nEach round starts with a new deal. There are 7 discs in a ring: three are worth 2, 4 and 6 points, and the others are neutral and worth nothing. On the neutral discs stand 3 orange pawns and 2 yellow ones. Then 4 dice are rolled.\n\nTo play the deal, give each die to a different pawn. One at a time, move each of those pawns exactly as many discs as its die shows, in either direction. A pawn scores the disc that it lands on, even if another pawn has scored it too. You must play all 4 dice: if you get stuck or give up, your total is 0.\n\nPawns pass over each other freely, and pawns of one color can share a disc. But orange and yellow can never share a disc, so the order of your moves matters.\n\nAn orange pawn may jump over a disc that holds a yellow pawn. That disc is not counted, so a 2 with one jump lands three discs away. You never have to jump.\n\nBefore any pawn moves, players bid the total that they think they can make, or pass. Only the highest bidder plays the deal. If you reach your bid, you score your whole total. If you fall short, you score nothing, and each opponent scores your bid. A deal that nobody bids on does not count.\n\nPlay an agreed number of rounds, or for an agreed time. If time runs out, finish the round. The highest score wins, and tied players share the win.\n\nOn your own, there is no bidding. Try to reach 50 points in as few rounds as you can.\n\n7 jours is © PGC.",
                     *       "typing": "• “deal” starts a round.\n• “bid 14” promises a total of 14 or more. You can bid at any time during the auction.\n• “pass” says that you will not bid higher. If someone else bids, you are asked again.\n\nThe discs are lettered A to G, clockwise. On the table, B=4 is a disc worth 4 points. The orange pawns are o1, o2 and o3, and the yellow ones are y1 and y2.\n\n• “o1+3” moves Orange 1 three discs clockwise.\n• “y2-4” moves Yellow 2 four discs counterclockwise.\n• “o1 to D” moves Orange 1 to disc D, if only one die can take it there.\n• “o1+3 y2-4” makes several moves at once.\n• “concede” gives up the round.\n\nTo jump, add ^ and the number of jumps. For example, “o1+3^1” plays a 3 with one jump.\n\nIf you play with a real set, type each deal, as in “deal 0406020-00246-3142”. First come the values of the discs, clockwise. Next comes each pawn’s disc, oranges first, from 0 for A to 6 for G. The dice come last.",
                     *       "most_players": 6,
                     *       "levels": [
                     *         {
                     *           "level": "easy",
                     *           "text": "easy"
                     *         },
                     *         {
                     *           "level": "medium",
                     *           "text": "medium"
                     *         },
                     *         {
                     *           "level": "hard",
                     *           "text": "hard"
                     *         },
                     *         {
                     *           "level": "perfect",
                     *           "text": "perfect"
                     *         }
                     *       ],
                     *       "variants": [
                     *         {
                     *           "code": "classic",
                     *           "text": "Classic: no jumping or doubling",
                     *           "rules": {
                     *             "doubling": "none",
                     *             "jumping": false
                     *           }
                     *         },
                     *         {
                     *           "code": "yellow",
                     *           "text": "Yellows double if they end together",
                     *           "rules": {
                     *             "doubling": "yellow",
                     *             "jumping": false
                     *           }
                     *         },
                     *         {
                     *           "code": "total",
                     *           "text": "Total doubles if yellows end together",
                     *           "rules": {
                     *             "doubling": "total",
                     *             "jumping": false
                     *           }
                     *         },
                     *         {
                     *           "code": "jump",
                     *           "text": "Oranges may jump yellows",
                     *           "rules": {
                     *             "doubling": "none",
                     *             "jumping": true
                     *           }
                     *         },
                     *         {
                     *           "code": "jumpyellow",
                     *           "text": "Jumping, and yellows can double",
                     *           "rules": {
                     *             "doubling": "yellow",
                     *             "jumping": true
                     *           }
                     *         },
                     *         {
                     *           "code": "jumptotal",
                     *           "text": "Jumping, and the total can double",
                     *           "rules": {
                     *             "doubling": "total",
                     *             "jumping": true
                     *           }
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": SeptJoursDescription;
                };
            };
            400: components["responses"]["BadRequest"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["BodyTooLarge"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Overloaded"];
        };
    };
    sept_jours_picture: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A `picture_code` from a response or, in 7 jours, a deal's code. You may add `.png`.
                 * @example 0406020-00246-3142
                 */
                code: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "image/png": string;
                };
            };
            /** @description The caller's cached copy is current. */
            304: {
                headers: {
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            404: components["responses"]["NotFound"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Overloaded"];
        };
    };
    sept_jours_score_plan: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of text for players: `en` (the default) or `fr`. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "deal": {
                 *         "ring": [
                 *           0,
                 *           4,
                 *           0,
                 *           6,
                 *           0,
                 *           2,
                 *           0
                 *         ],
                 *         "pawns": {
                 *           "orange1": 0,
                 *           "orange2": 0,
                 *           "orange3": 2,
                 *           "yellow1": 4,
                 *           "yellow2": 6
                 *         },
                 *         "dice": [
                 *           3,
                 *           1,
                 *           4,
                 *           2
                 *         ]
                 *       },
                 *       "moves": [
                 *         {
                 *           "pawn": "orange1",
                 *           "die": 3,
                 *           "direction": "clockwise"
                 *         },
                 *         {
                 *           "pawn": "orange2",
                 *           "die": 4,
                 *           "direction": "counterclockwise"
                 *         },
                 *         {
                 *           "pawn": "orange3",
                 *           "die": 1,
                 *           "direction": "clockwise"
                 *         },
                 *         {
                 *           "pawn": "yellow2",
                 *           "die": 2,
                 *           "direction": "clockwise"
                 *         }
                 *       ],
                 *       "bid": 20
                 *     }
                 */
                "application/json": PlanRequest;
            };
        };
        responses: {
            /** @description What a plan scores, and what may be played next. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "complete",
                     *       "points": 22,
                     *       "bonus": 0,
                     *       "bid_met": true,
                     *       "steps": [
                     *         {
                     *           "move": {
                     *             "pawn": "orange1",
                     *             "die": 3,
                     *             "direction": "clockwise",
                     *             "jumps": 0
                     *           },
                     *           "origin": 0,
                     *           "landing": 3,
                     *           "points": 6
                     *         },
                     *         {
                     *           "move": {
                     *             "pawn": "orange2",
                     *             "die": 4,
                     *             "direction": "counterclockwise",
                     *             "jumps": 0
                     *           },
                     *           "origin": 0,
                     *           "landing": 3,
                     *           "points": 6
                     *         },
                     *         {
                     *           "move": {
                     *             "pawn": "orange3",
                     *             "die": 1,
                     *             "direction": "clockwise",
                     *             "jumps": 0
                     *           },
                     *           "origin": 2,
                     *           "landing": 3,
                     *           "points": 6
                     *         },
                     *         {
                     *           "move": {
                     *             "pawn": "yellow2",
                     *             "die": 2,
                     *             "direction": "clockwise",
                     *             "jumps": 0
                     *           },
                     *           "origin": 6,
                     *           "landing": 1,
                     *           "points": 4
                     *         }
                     *       ],
                     *       "pawns": {
                     *         "orange1": 3,
                     *         "orange2": 3,
                     *         "orange3": 3,
                     *         "yellow1": 4,
                     *         "yellow2": 1
                     *       },
                     *       "dice_left": [],
                     *       "legal_moves": [],
                     *       "violation": null
                     *     }
                     */
                    "application/json": PlanVerdict;
                };
            };
            400: components["responses"]["BadRequest"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["SeptJoursImpossibleState"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Overloaded"];
        };
    };
    sept_jours_score_plan_batch: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of text for players: `en` (the default) or `fr`. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "requests": [
                 *         {
                 *           "deal": {
                 *             "ring": [
                 *               0,
                 *               4,
                 *               0,
                 *               6,
                 *               0,
                 *               2,
                 *               0
                 *             ],
                 *             "pawns": {
                 *               "orange1": 0,
                 *               "orange2": 0,
                 *               "orange3": 2,
                 *               "yellow1": 4,
                 *               "yellow2": 6
                 *             },
                 *             "dice": [
                 *               3,
                 *               1,
                 *               4,
                 *               2
                 *             ]
                 *           },
                 *           "moves": [
                 *             {
                 *               "pawn": "orange1",
                 *               "die": 3,
                 *               "direction": "clockwise"
                 *             },
                 *             {
                 *               "pawn": "orange2",
                 *               "die": 4,
                 *               "direction": "counterclockwise"
                 *             },
                 *             {
                 *               "pawn": "orange3",
                 *               "die": 1,
                 *               "direction": "clockwise"
                 *             },
                 *             {
                 *               "pawn": "yellow2",
                 *               "die": 2,
                 *               "direction": "clockwise"
                 *             }
                 *           ],
                 *           "bid": 20
                 *         },
                 *         {
                 *           "deal": {
                 *             "ring": [
                 *               0,
                 *               4,
                 *               0,
                 *               6,
                 *               0,
                 *               2,
                 *               0
                 *             ],
                 *             "pawns": {
                 *               "orange1": 0,
                 *               "orange2": 0,
                 *               "orange3": 2,
                 *               "yellow1": 4,
                 *               "yellow2": 6
                 *             },
                 *             "dice": [
                 *               3,
                 *               1,
                 *               4,
                 *               2
                 *             ]
                 *           },
                 *           "moves": [
                 *             {
                 *               "pawn": "orange1",
                 *               "die": 3,
                 *               "direction": "clockwise"
                 *             },
                 *             {
                 *               "pawn": "orange2",
                 *               "die": 4,
                 *               "direction": "counterclockwise"
                 *             },
                 *             {
                 *               "pawn": "orange3",
                 *               "die": 1,
                 *               "direction": "clockwise"
                 *             }
                 *           ]
                 *         }
                 *       ]
                 *     }
                 */
                "application/json": PlanBatchRequest;
            };
        };
        responses: {
            /** @description The verdicts on a batch of plans. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "verdicts": [
                     *         {
                     *           "status": "complete",
                     *           "points": 22,
                     *           "bonus": 0,
                     *           "bid_met": true,
                     *           "steps": [
                     *             {
                     *               "move": {
                     *                 "pawn": "orange1",
                     *                 "die": 3,
                     *                 "direction": "clockwise",
                     *                 "jumps": 0
                     *               },
                     *               "origin": 0,
                     *               "landing": 3,
                     *               "points": 6
                     *             },
                     *             {
                     *               "move": {
                     *                 "pawn": "orange2",
                     *                 "die": 4,
                     *                 "direction": "counterclockwise",
                     *                 "jumps": 0
                     *               },
                     *               "origin": 0,
                     *               "landing": 3,
                     *               "points": 6
                     *             },
                     *             {
                     *               "move": {
                     *                 "pawn": "orange3",
                     *                 "die": 1,
                     *                 "direction": "clockwise",
                     *                 "jumps": 0
                     *               },
                     *               "origin": 2,
                     *               "landing": 3,
                     *               "points": 6
                     *             },
                     *             {
                     *               "move": {
                     *                 "pawn": "yellow2",
                     *                 "die": 2,
                     *                 "direction": "clockwise",
                     *                 "jumps": 0
                     *               },
                     *               "origin": 6,
                     *               "landing": 1,
                     *               "points": 4
                     *             }
                     *           ],
                     *           "pawns": {
                     *             "orange1": 3,
                     *             "orange2": 3,
                     *             "orange3": 3,
                     *             "yellow1": 4,
                     *             "yellow2": 1
                     *           },
                     *           "dice_left": [],
                     *           "legal_moves": [],
                     *           "violation": null
                     *         },
                     *         {
                     *           "status": "partial",
                     *           "points": 0,
                     *           "bonus": 0,
                     *           "bid_met": null,
                     *           "steps": [
                     *             {
                     *               "move": {
                     *                 "pawn": "orange1",
                     *                 "die": 3,
                     *                 "direction": "clockwise",
                     *                 "jumps": 0
                     *               },
                     *               "origin": 0,
                     *               "landing": 3,
                     *               "points": 6
                     *             },
                     *             {
                     *               "move": {
                     *                 "pawn": "orange2",
                     *                 "die": 4,
                     *                 "direction": "counterclockwise",
                     *                 "jumps": 0
                     *               },
                     *               "origin": 0,
                     *               "landing": 3,
                     *               "points": 6
                     *             },
                     *             {
                     *               "move": {
                     *                 "pawn": "orange3",
                     *                 "die": 1,
                     *                 "direction": "clockwise",
                     *                 "jumps": 0
                     *               },
                     *               "origin": 2,
                     *               "landing": 3,
                     *               "points": 6
                     *             }
                     *           ],
                     *           "pawns": {
                     *             "orange1": 3,
                     *             "orange2": 3,
                     *             "orange3": 3,
                     *             "yellow1": 4,
                     *             "yellow2": 6
                     *           },
                     *           "dice_left": [
                     *             2
                     *           ],
                     *           "legal_moves": [
                     *             {
                     *               "move": {
                     *                 "pawn": "yellow1",
                     *                 "die": 2,
                     *                 "direction": "clockwise",
                     *                 "jumps": 0
                     *               },
                     *               "origin": 4,
                     *               "landing": 6,
                     *               "points": 0
                     *             },
                     *             {
                     *               "move": {
                     *                 "pawn": "yellow1",
                     *                 "die": 2,
                     *                 "direction": "counterclockwise",
                     *                 "jumps": 0
                     *               },
                     *               "origin": 4,
                     *               "landing": 2,
                     *               "points": 0
                     *             },
                     *             {
                     *               "move": {
                     *                 "pawn": "yellow2",
                     *                 "die": 2,
                     *                 "direction": "clockwise",
                     *                 "jumps": 0
                     *               },
                     *               "origin": 6,
                     *               "landing": 1,
                     *               "points": 4
                     *             },
                     *             {
                     *               "move": {
                     *                 "pawn": "yellow2",
                     *                 "die": 2,
                     *                 "direction": "counterclockwise",
                     *                 "jumps": 0
                     *               },
                     *               "origin": 6,
                     *               "landing": 4,
                     *               "points": 0
                     *             }
                     *           ],
                     *           "violation": null
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": PlanBatchVerdict;
                };
            };
            400: components["responses"]["BadRequest"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["SeptJoursImpossibleState"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Overloaded"];
        };
    };
    sept_jours_draw_deal: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of text for players: `en` (the default) or `fr`. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "seed": "2026-12-24"
                 *     }
                 */
                "application/json": DrawDealRequest;
            };
        };
        responses: {
            /**
             * @description The table at the start of a round.
             *
             *         Pawns start on neutral discs. An orange pawn and a yellow pawn never share a disc.
             */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "ring": [
                     *         6,
                     *         0,
                     *         4,
                     *         0,
                     *         2,
                     *         0,
                     *         0
                     *       ],
                     *       "pawns": {
                     *         "orange1": 5,
                     *         "orange2": 5,
                     *         "orange3": 5,
                     *         "yellow1": 3,
                     *         "yellow2": 1
                     *       },
                     *       "dice": [
                     *         4,
                     *         2,
                     *         4,
                     *         1
                     *       ]
                     *     }
                     */
                    "application/json": Deal;
                };
            };
            400: components["responses"]["BadRequest"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["BodyTooLarge"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Overloaded"];
        };
    };
    sept_jours_solve_deal: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of text for players: `en` (the default) or `fr`. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "rules": {
                 *         "doubling": "yellow"
                 *       },
                 *       "deal": {
                 *         "ring": [
                 *           0,
                 *           4,
                 *           0,
                 *           6,
                 *           0,
                 *           2,
                 *           0
                 *         ],
                 *         "pawns": {
                 *           "orange1": 0,
                 *           "orange2": 0,
                 *           "orange3": 2,
                 *           "yellow1": 4,
                 *           "yellow2": 6
                 *         },
                 *         "dice": [
                 *           3,
                 *           1,
                 *           4,
                 *           2
                 *         ]
                 *       }
                 *     }
                 */
                "application/json": PositionRequest;
            };
        };
        responses: {
            /** @description A plan with the highest possible total. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "best_points": 28,
                     *       "best_plan": [
                     *         {
                     *           "pawn": "orange2",
                     *           "die": 2,
                     *           "direction": "counterclockwise",
                     *           "jumps": 0
                     *         },
                     *         {
                     *           "pawn": "orange3",
                     *           "die": 3,
                     *           "direction": "clockwise",
                     *           "jumps": 0
                     *         },
                     *         {
                     *           "pawn": "yellow1",
                     *           "die": 1,
                     *           "direction": "counterclockwise",
                     *           "jumps": 0
                     *         },
                     *         {
                     *           "pawn": "yellow2",
                     *           "die": 4,
                     *           "direction": "clockwise",
                     *           "jumps": 0
                     *         }
                     *       ],
                     *       "violation": null
                     *     }
                     */
                    "application/json": Solution;
                };
            };
            400: components["responses"]["BadRequest"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["SeptJoursImpossibleState"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Overloaded"];
        };
    };
    sept_jours_analyze_deal: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of text for players: `en` (the default) or `fr`. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "deal": {
                 *         "ring": [
                 *           0,
                 *           4,
                 *           0,
                 *           6,
                 *           0,
                 *           2,
                 *           0
                 *         ],
                 *         "pawns": {
                 *           "orange1": 0,
                 *           "orange2": 0,
                 *           "orange3": 2,
                 *           "yellow1": 4,
                 *           "yellow2": 6
                 *         },
                 *         "dice": [
                 *           3,
                 *           1,
                 *           4,
                 *           2
                 *         ]
                 *       },
                 *       "moves": [
                 *         {
                 *           "pawn": "orange1",
                 *           "die": 3,
                 *           "direction": "clockwise"
                 *         },
                 *         {
                 *           "pawn": "orange2",
                 *           "die": 4,
                 *           "direction": "counterclockwise"
                 *         },
                 *         {
                 *           "pawn": "orange3",
                 *           "die": 1,
                 *           "direction": "clockwise"
                 *         }
                 *       ]
                 *     }
                 */
                "application/json": PositionRequest;
            };
        };
        responses: {
            /** @description Everything that a position can lead to. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "totals": [
                     *         {
                     *           "points": 18,
                     *           "plans": 3
                     *         },
                     *         {
                     *           "points": 22,
                     *           "plans": 1
                     *         }
                     *       ],
                     *       "next_moves": [
                     *         {
                     *           "move": {
                     *             "pawn": "yellow2",
                     *             "die": 2,
                     *             "direction": "clockwise",
                     *             "jumps": 0
                     *           },
                     *           "best_points": 22
                     *         },
                     *         {
                     *           "move": {
                     *             "pawn": "yellow1",
                     *             "die": 2,
                     *             "direction": "clockwise",
                     *             "jumps": 0
                     *           },
                     *           "best_points": 18
                     *         },
                     *         {
                     *           "move": {
                     *             "pawn": "yellow1",
                     *             "die": 2,
                     *             "direction": "counterclockwise",
                     *             "jumps": 0
                     *           },
                     *           "best_points": 18
                     *         },
                     *         {
                     *           "move": {
                     *             "pawn": "yellow2",
                     *             "die": 2,
                     *             "direction": "counterclockwise",
                     *             "jumps": 0
                     *           },
                     *           "best_points": 18
                     *         }
                     *       ],
                     *       "violation": null
                     *     }
                     */
                    "application/json": Analysis;
                };
            };
            400: components["responses"]["BadRequest"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["SeptJoursImpossibleState"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Overloaded"];
        };
    };
    sept_jours_draw_puzzle: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of text for players: `en` (the default) or `fr`. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "seed": "2026-12-24",
                 *       "difficulty": "hard"
                 *     }
                 */
                "application/json": PuzzleRequest;
            };
        };
        responses: {
            /** @description A deal of a known difficulty. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "deal": {
                     *         "ring": [
                     *           2,
                     *           0,
                     *           0,
                     *           0,
                     *           0,
                     *           4,
                     *           6
                     *         ],
                     *         "pawns": {
                     *           "orange1": 4,
                     *           "orange2": 4,
                     *           "orange3": 3,
                     *           "yellow1": 2,
                     *           "yellow2": 2
                     *         },
                     *         "dice": [
                     *           1,
                     *           1,
                     *           6,
                     *           2
                     *         ]
                     *       },
                     *       "code": "2000046-44322-1162",
                     *       "best_points": 12,
                     *       "greedy_chance": 0
                     *     }
                     */
                    "application/json": Puzzle;
                };
            };
            400: components["responses"]["BadRequest"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["BodyTooLarge"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Overloaded"];
        };
    };
    attrep_play_match: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of text for players: `en` (the default) or `fr`. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "match": {
                 *         "rules": {
                 *           "version": 2
                 *         },
                 *         "players": [
                 *           "Ana",
                 *           "Zoë"
                 *         ],
                 *         "round_limit": 3
                 *       },
                 *       "secret": "a fresh one for each match",
                 *       "player": "Ana",
                 *       "action": "roll"
                 *     }
                 */
                "application/json": AttrepPlayRequest;
            };
        };
        responses: {
            /** @description The state of a match of Attrep after a call. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "standings": [
                     *         {
                     *           "player": "Ana",
                     *           "points": 0,
                     *           "rank": 1
                     *         },
                     *         {
                     *           "player": "Zoë",
                     *           "points": 0,
                     *           "rank": 1
                     *         }
                     *       ],
                     *       "rounds_played": 0,
                     *       "finished": false,
                     *       "ended_by": null,
                     *       "winners": [],
                     *       "violation": null,
                     *       "intent": null,
                     *       "step": "7b0a1ea8967d28a8",
                     *       "table_text": "Round 1 of 3 · Ana: 0, Zoë: 0\nAna · in hand: 2, 4, 4, 5, 6, 6\n“eliminate 2” leaves 8 points\n“eliminate 5” leaves 8 points",
                     *       "picture_code": "2c-f244566",
                     *       "commitment": "eab3d47f7926b29e2769299cafd25aec89e0dd1a1cc805f6c551ec7c148deaf9",
                     *       "match": {
                     *         "rules": {
                     *           "version": 2,
                     *           "clashes": "until_clear"
                     *         },
                     *         "players": [
                     *           "Ana",
                     *           "Zoë"
                     *         ],
                     *         "round_limit": 3,
                     *         "time_up": false,
                     *         "computers": [],
                     *         "salt": "",
                     *         "seats": [],
                     *         "commitment": "eab3d47f7926b29e2769299cafd25aec89e0dd1a1cc805f6c551ec7c148deaf9",
                     *         "real_dice": false,
                     *         "lineup": [
                     *           {
                     *             "player": "Ana",
                     *             "computer": false
                     *           },
                     *           {
                     *             "player": "Zoë",
                     *             "computer": false
                     *           }
                     *         ],
                     *         "turns": [
                     *           {
                     *             "rolls": [
                     *               {
                     *                 "eliminate": [],
                     *                 "keep": [],
                     *                 "then": null,
                     *                 "rolled": [
                     *                   5,
                     *                   6,
                     *                   6,
                     *                   2,
                     *                   4,
                     *                   4
                     *                 ]
                     *               }
                     *             ],
                     *             "history": []
                     *           }
                     *         ]
                     *       },
                     *       "events": [
                     *         {
                     *           "player": "Ana",
                     *           "players": [
                     *             "Ana"
                     *           ],
                     *           "text": "Ana rolls 5, 6, 6, 2, 4, 4.",
                     *           "picture_code": "2c-f244566",
                     *           "kind": "rolled",
                     *           "dice": [
                     *             5,
                     *             6,
                     *             6,
                     *             2,
                     *             4,
                     *             4
                     *           ],
                     *           "points": null,
                     *           "table": {
                     *             "round": 1,
                     *             "player": "Ana",
                     *             "status": "choose",
                     *             "rolled": [
                     *               5,
                     *               6,
                     *               6,
                     *               2,
                     *               4,
                     *               4
                     *             ],
                     *             "clashes": [
                     *               {
                     *                 "face": 2,
                     *                 "other": 5
                     *               }
                     *             ],
                     *             "options": [
                     *               {
                     *                 "eliminate": [
                     *                   2
                     *                 ],
                     *                 "points": 8
                     *               },
                     *               {
                     *                 "eliminate": [
                     *                   5
                     *                 ],
                     *                 "points": 8
                     *               }
                     *             ],
                     *             "eliminated": [],
                     *             "kept": [],
                     *             "free": [
                     *               2,
                     *               4,
                     *               4,
                     *               5,
                     *               6,
                     *               6
                     *             ],
                     *             "must_keep": false,
                     *             "combinations": [],
                     *             "points": null,
                     *             "totals": [
                     *               0,
                     *               0
                     *             ]
                     *           }
                     *         },
                     *         {
                     *           "player": "Ana",
                     *           "players": [
                     *             "Ana"
                     *           ],
                     *           "text": "Dice that add up to 7 clash: 2 with 5.",
                     *           "picture_code": "2c-f244566",
                     *           "kind": "clashed",
                     *           "dice": [
                     *             2,
                     *             5
                     *           ],
                     *           "points": null,
                     *           "table": {
                     *             "round": 1,
                     *             "player": "Ana",
                     *             "status": "choose",
                     *             "rolled": [
                     *               5,
                     *               6,
                     *               6,
                     *               2,
                     *               4,
                     *               4
                     *             ],
                     *             "clashes": [
                     *               {
                     *                 "face": 2,
                     *                 "other": 5
                     *               }
                     *             ],
                     *             "options": [
                     *               {
                     *                 "eliminate": [
                     *                   2
                     *                 ],
                     *                 "points": 8
                     *               },
                     *               {
                     *                 "eliminate": [
                     *                   5
                     *                 ],
                     *                 "points": 8
                     *               }
                     *             ],
                     *             "eliminated": [],
                     *             "kept": [],
                     *             "free": [
                     *               2,
                     *               4,
                     *               4,
                     *               5,
                     *               6,
                     *               6
                     *             ],
                     *             "must_keep": false,
                     *             "combinations": [],
                     *             "points": null,
                     *             "totals": [
                     *               0,
                     *               0
                     *             ]
                     *           }
                     *         }
                     *       ],
                     *       "next": {
                     *         "players": [
                     *           "Ana"
                     *         ],
                     *         "text": "Ana: choose which dice to lose, as in “eliminate 2”.",
                     *         "phase": "choose",
                     *         "dice_to_roll": 0
                     *       },
                     *       "actions": [
                     *         {
                     *           "action": "eliminate 2",
                     *           "text": "Lose a 2, leaving 8 points",
                     *           "kind": "eliminate",
                     *           "faces": [
                     *             2
                     *           ],
                     *           "dice_to_roll": null,
                     *           "points": 8
                     *         },
                     *         {
                     *           "action": "eliminate 5",
                     *           "text": "Lose a 5, leaving 8 points",
                     *           "kind": "eliminate",
                     *           "faces": [
                     *             5
                     *           ],
                     *           "dice_to_roll": null,
                     *           "points": 8
                     *         }
                     *       ],
                     *       "guess": null,
                     *       "table": {
                     *         "round": 1,
                     *         "player": "Ana",
                     *         "status": "choose",
                     *         "rolled": [
                     *           5,
                     *           6,
                     *           6,
                     *           2,
                     *           4,
                     *           4
                     *         ],
                     *         "clashes": [
                     *           {
                     *             "face": 2,
                     *             "other": 5
                     *           }
                     *         ],
                     *         "options": [
                     *           {
                     *             "eliminate": [
                     *               2
                     *             ],
                     *             "points": 8
                     *           },
                     *           {
                     *             "eliminate": [
                     *               5
                     *             ],
                     *             "points": 8
                     *           }
                     *         ],
                     *         "eliminated": [],
                     *         "kept": [],
                     *         "free": [
                     *           2,
                     *           4,
                     *           4,
                     *           5,
                     *           6,
                     *           6
                     *         ],
                     *         "must_keep": false,
                     *         "combinations": [],
                     *         "points": null,
                     *         "totals": [
                     *           0,
                     *           0
                     *         ]
                     *       }
                     *     }
                     */
                    "application/json": AttrepState;
                };
            };
            400: components["responses"]["BadRequest"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["AttrepImpossibleState"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Overloaded"];
        };
    };
    attrep_join_match: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of text for players: `en` (the default) or `fr`. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "match": {
                 *         "rules": {
                 *           "version": 2
                 *         },
                 *         "players": [
                 *           "Ana",
                 *           "Zoë"
                 *         ],
                 *         "turns": [
                 *           {
                 *             "rolls": [
                 *               {
                 *                 "rolled": [
                 *                   5,
                 *                   5,
                 *                   1,
                 *                   3,
                 *                   3,
                 *                   1
                 *                 ],
                 *                 "keep": [
                 *                   5,
                 *                   5
                 *                 ],
                 *                 "then": "roll"
                 *               },
                 *               {
                 *                 "rolled": [
                 *                   5,
                 *                   1,
                 *                   1,
                 *                   3
                 *                 ],
                 *                 "then": "stop"
                 *               }
                 *             ]
                 *           }
                 *         ]
                 *       },
                 *       "player": "80351",
                 *       "label": "Léo"
                 *     }
                 */
                "application/json": AttrepJoinRequest;
            };
        };
        responses: {
            /** @description The state of a match of Attrep after a call. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "standings": [
                     *         {
                     *           "player": "Ana",
                     *           "points": 13,
                     *           "rank": 1
                     *         },
                     *         {
                     *           "player": "Zoë",
                     *           "points": 0,
                     *           "rank": 2
                     *         },
                     *         {
                     *           "player": "80351",
                     *           "points": 0,
                     *           "rank": 2
                     *         }
                     *       ],
                     *       "rounds_played": 0,
                     *       "finished": false,
                     *       "ended_by": null,
                     *       "winners": [],
                     *       "violation": null,
                     *       "intent": null,
                     *       "step": "937cc69c02485751",
                     *       "table_text": "Round 1 · Ana: 13, Zoë: 0, Léo: 0\nAna · kept: 5, 5 · in hand: 1, 1, 3, 5\nScored 13 points for a pair of 1s and three 5s",
                     *       "picture_code": "2f-k55-f1135",
                     *       "commitment": null,
                     *       "match": {
                     *         "rules": {
                     *           "version": 2,
                     *           "clashes": "until_clear"
                     *         },
                     *         "players": [
                     *           "Ana",
                     *           "Zoë",
                     *           "80351"
                     *         ],
                     *         "round_limit": null,
                     *         "time_up": false,
                     *         "computers": [],
                     *         "salt": "",
                     *         "seats": [
                     *           {
                     *             "player": "80351",
                     *             "label": "Léo",
                     *             "first_round": 1,
                     *             "last_round": null
                     *           }
                     *         ],
                     *         "commitment": null,
                     *         "real_dice": false,
                     *         "lineup": [
                     *           {
                     *             "player": "Ana",
                     *             "computer": false
                     *           },
                     *           {
                     *             "player": "Zoë",
                     *             "computer": false
                     *           },
                     *           {
                     *             "player": "80351",
                     *             "computer": false
                     *           }
                     *         ],
                     *         "turns": [
                     *           {
                     *             "rolls": [
                     *               {
                     *                 "eliminate": [],
                     *                 "keep": [
                     *                   5,
                     *                   5
                     *                 ],
                     *                 "then": "roll",
                     *                 "rolled": [
                     *                   5,
                     *                   5,
                     *                   1,
                     *                   3,
                     *                   3,
                     *                   1
                     *                 ]
                     *               },
                     *               {
                     *                 "eliminate": [],
                     *                 "keep": [],
                     *                 "then": "stop",
                     *                 "rolled": [
                     *                   5,
                     *                   1,
                     *                   1,
                     *                   3
                     *                 ]
                     *               }
                     *             ],
                     *             "history": [
                     *               {
                     *                 "kind": "join",
                     *                 "after": 4,
                     *                 "seats": [
                     *                   2
                     *                 ],
                     *                 "action": ""
                     *               }
                     *             ]
                     *           }
                     *         ]
                     *       },
                     *       "events": [
                     *         {
                     *           "player": "80351",
                     *           "players": [
                     *             "80351"
                     *           ],
                     *           "text": "Léo joins the match.",
                     *           "picture_code": "2f-k55-f1135",
                     *           "kind": "joined",
                     *           "dice": [],
                     *           "points": null,
                     *           "table": {
                     *             "round": 1,
                     *             "player": "Ana",
                     *             "status": "finished",
                     *             "rolled": [
                     *               5,
                     *               1,
                     *               1,
                     *               3
                     *             ],
                     *             "clashes": [],
                     *             "options": [],
                     *             "eliminated": [],
                     *             "kept": [
                     *               5,
                     *               5
                     *             ],
                     *             "free": [
                     *               1,
                     *               1,
                     *               3,
                     *               5
                     *             ],
                     *             "must_keep": true,
                     *             "combinations": [
                     *               {
                     *                 "name": "pair",
                     *                 "face": 1,
                     *                 "points": 4
                     *               },
                     *               {
                     *                 "name": "three_of_a_kind",
                     *                 "face": 5,
                     *                 "points": 9
                     *               }
                     *             ],
                     *             "points": 13,
                     *             "totals": [
                     *               13,
                     *               0,
                     *               0
                     *             ]
                     *           }
                     *         }
                     *       ],
                     *       "next": {
                     *         "players": [
                     *           "Zoë"
                     *         ],
                     *         "text": "Zoë: roll 6 dice and type what came up, as in “roll 1 2 3 4 5 6”.",
                     *         "phase": "roll",
                     *         "dice_to_roll": 6
                     *       },
                     *       "actions": [],
                     *       "guess": null,
                     *       "table": {
                     *         "round": 1,
                     *         "player": "Ana",
                     *         "status": "finished",
                     *         "rolled": [
                     *           5,
                     *           1,
                     *           1,
                     *           3
                     *         ],
                     *         "clashes": [],
                     *         "options": [],
                     *         "eliminated": [],
                     *         "kept": [
                     *           5,
                     *           5
                     *         ],
                     *         "free": [
                     *           1,
                     *           1,
                     *           3,
                     *           5
                     *         ],
                     *         "must_keep": true,
                     *         "combinations": [
                     *           {
                     *             "name": "pair",
                     *             "face": 1,
                     *             "points": 4
                     *           },
                     *           {
                     *             "name": "three_of_a_kind",
                     *             "face": 5,
                     *             "points": 9
                     *           }
                     *         ],
                     *         "points": 13,
                     *         "totals": [
                     *           13,
                     *           0,
                     *           0
                     *         ]
                     *       }
                     *     }
                     */
                    "application/json": AttrepState;
                };
            };
            400: components["responses"]["BadRequest"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["AttrepImpossibleState"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Overloaded"];
        };
    };
    attrep_leave_match: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of text for players: `en` (the default) or `fr`. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "match": {
                 *         "rules": {
                 *           "version": 2
                 *         },
                 *         "players": [
                 *           "Ana",
                 *           "Zoë"
                 *         ],
                 *         "turns": [
                 *           {
                 *             "rolls": [
                 *               {
                 *                 "rolled": [
                 *                   5,
                 *                   5,
                 *                   1,
                 *                   3,
                 *                   3,
                 *                   1
                 *                 ],
                 *                 "keep": [
                 *                   5,
                 *                   5
                 *                 ],
                 *                 "then": "roll"
                 *               },
                 *               {
                 *                 "rolled": [
                 *                   5,
                 *                   1,
                 *                   1,
                 *                   3
                 *                 ],
                 *                 "then": "stop"
                 *               }
                 *             ]
                 *           }
                 *         ]
                 *       },
                 *       "player": "Zoë"
                 *     }
                 */
                "application/json": AttrepLeaveRequest;
            };
        };
        responses: {
            /** @description The state of a match of Attrep after a call. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "standings": [
                     *         {
                     *           "player": "Ana",
                     *           "points": 13,
                     *           "rank": 1
                     *         },
                     *         {
                     *           "player": "Zoë",
                     *           "points": 0,
                     *           "rank": 2
                     *         }
                     *       ],
                     *       "rounds_played": 1,
                     *       "finished": true,
                     *       "ended_by": "forfeit",
                     *       "winners": [
                     *         "Ana"
                     *       ],
                     *       "violation": null,
                     *       "intent": null,
                     *       "step": "825740f36f6bd720",
                     *       "table_text": "Round 1 · Ana: 13, Zoë: 0 (left)\nAna · kept: 5, 5 · in hand: 1, 1, 3, 5\nScored 13 points for a pair of 1s and three 5s\nNo opponent is left. Ana wins the match with 13 points!",
                     *       "picture_code": "2f-k55-f1135",
                     *       "commitment": null,
                     *       "match": {
                     *         "rules": {
                     *           "version": 2,
                     *           "clashes": "until_clear"
                     *         },
                     *         "players": [
                     *           "Ana",
                     *           "Zoë"
                     *         ],
                     *         "round_limit": null,
                     *         "time_up": false,
                     *         "computers": [],
                     *         "salt": "",
                     *         "seats": [
                     *           {
                     *             "player": "Zoë",
                     *             "label": null,
                     *             "first_round": 1,
                     *             "last_round": 0
                     *           }
                     *         ],
                     *         "commitment": null,
                     *         "real_dice": false,
                     *         "lineup": [
                     *           {
                     *             "player": "Ana",
                     *             "computer": false
                     *           },
                     *           {
                     *             "player": "Zoë",
                     *             "computer": false
                     *           }
                     *         ],
                     *         "turns": [
                     *           {
                     *             "rolls": [
                     *               {
                     *                 "eliminate": [],
                     *                 "keep": [
                     *                   5,
                     *                   5
                     *                 ],
                     *                 "then": "roll",
                     *                 "rolled": [
                     *                   5,
                     *                   5,
                     *                   1,
                     *                   3,
                     *                   3,
                     *                   1
                     *                 ]
                     *               },
                     *               {
                     *                 "eliminate": [],
                     *                 "keep": [],
                     *                 "then": "stop",
                     *                 "rolled": [
                     *                   5,
                     *                   1,
                     *                   1,
                     *                   3
                     *                 ]
                     *               }
                     *             ],
                     *             "history": [
                     *               {
                     *                 "kind": "leave",
                     *                 "after": 4,
                     *                 "seats": [
                     *                   1
                     *                 ],
                     *                 "action": ""
                     *               }
                     *             ]
                     *           }
                     *         ]
                     *       },
                     *       "events": [
                     *         {
                     *           "player": "Zoë",
                     *           "players": [
                     *             "Zoë"
                     *           ],
                     *           "text": "Zoë leaves the match.",
                     *           "picture_code": "2f-k55-f1135",
                     *           "kind": "left",
                     *           "dice": [],
                     *           "points": null,
                     *           "table": {
                     *             "round": 1,
                     *             "player": "Ana",
                     *             "status": "finished",
                     *             "rolled": [
                     *               5,
                     *               1,
                     *               1,
                     *               3
                     *             ],
                     *             "clashes": [],
                     *             "options": [],
                     *             "eliminated": [],
                     *             "kept": [
                     *               5,
                     *               5
                     *             ],
                     *             "free": [
                     *               1,
                     *               1,
                     *               3,
                     *               5
                     *             ],
                     *             "must_keep": true,
                     *             "combinations": [
                     *               {
                     *                 "name": "pair",
                     *                 "face": 1,
                     *                 "points": 4
                     *               },
                     *               {
                     *                 "name": "three_of_a_kind",
                     *                 "face": 5,
                     *                 "points": 9
                     *               }
                     *             ],
                     *             "points": 13,
                     *             "totals": [
                     *               13,
                     *               0
                     *             ]
                     *           }
                     *         },
                     *         {
                     *           "player": null,
                     *           "players": [
                     *             "Ana"
                     *           ],
                     *           "text": "No opponent is left. Ana wins the match with 13 points!",
                     *           "picture_code": "2f-k55-f1135",
                     *           "kind": "match_ended",
                     *           "dice": [],
                     *           "points": null,
                     *           "table": {
                     *             "round": 1,
                     *             "player": "Ana",
                     *             "status": "finished",
                     *             "rolled": [
                     *               5,
                     *               1,
                     *               1,
                     *               3
                     *             ],
                     *             "clashes": [],
                     *             "options": [],
                     *             "eliminated": [],
                     *             "kept": [
                     *               5,
                     *               5
                     *             ],
                     *             "free": [
                     *               1,
                     *               1,
                     *               3,
                     *               5
                     *             ],
                     *             "must_keep": true,
                     *             "combinations": [
                     *               {
                     *                 "name": "pair",
                     *                 "face": 1,
                     *                 "points": 4
                     *               },
                     *               {
                     *                 "name": "three_of_a_kind",
                     *                 "face": 5,
                     *                 "points": 9
                     *               }
                     *             ],
                     *             "points": 13,
                     *             "totals": [
                     *               13,
                     *               0
                     *             ]
                     *           }
                     *         }
                     *       ],
                     *       "next": null,
                     *       "actions": [],
                     *       "guess": null,
                     *       "table": {
                     *         "round": 1,
                     *         "player": "Ana",
                     *         "status": "finished",
                     *         "rolled": [
                     *           5,
                     *           1,
                     *           1,
                     *           3
                     *         ],
                     *         "clashes": [],
                     *         "options": [],
                     *         "eliminated": [],
                     *         "kept": [
                     *           5,
                     *           5
                     *         ],
                     *         "free": [
                     *           1,
                     *           1,
                     *           3,
                     *           5
                     *         ],
                     *         "must_keep": true,
                     *         "combinations": [
                     *           {
                     *             "name": "pair",
                     *             "face": 1,
                     *             "points": 4
                     *           },
                     *           {
                     *             "name": "three_of_a_kind",
                     *             "face": 5,
                     *             "points": 9
                     *           }
                     *         ],
                     *         "points": 13,
                     *         "totals": [
                     *           13,
                     *           0
                     *         ]
                     *       }
                     *     }
                     */
                    "application/json": AttrepState;
                };
            };
            400: components["responses"]["BadRequest"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["AttrepImpossibleState"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Overloaded"];
        };
    };
    attrep_verify_match: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of text for players: `en` (the default) or `fr`. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "match": {
                 *         "rules": {
                 *           "version": 2
                 *         },
                 *         "players": [
                 *           "Ana",
                 *           "Zoë"
                 *         ],
                 *         "turns": [
                 *           {
                 *             "rolls": [
                 *               {
                 *                 "rolled": [
                 *                   5,
                 *                   5,
                 *                   1,
                 *                   3,
                 *                   3,
                 *                   1
                 *                 ],
                 *                 "keep": [
                 *                   5,
                 *                   5
                 *                 ],
                 *                 "then": "roll"
                 *               },
                 *               {
                 *                 "rolled": [
                 *                   5,
                 *                   1,
                 *                   1,
                 *                   3
                 *                 ],
                 *                 "then": "stop"
                 *               }
                 *             ]
                 *           }
                 *         ]
                 *       },
                 *       "secret": "not the one that the host committed to",
                 *       "commitment": "2a6ffedbfb07db2f755d246ace309330093e0dcc506bde4feb983ff97f062c85",
                 *       "salt": "",
                 *       "players": [
                 *         "Ana",
                 *         "Zoë"
                 *       ]
                 *     }
                 */
                "application/json": AttrepVerifyRequest;
            };
        };
        responses: {
            /** @description Whether a match's dice really came from its secret. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "fair": false,
                     *       "pointer": "/commitment",
                     *       "text": "This is not the secret that the host committed to."
                     *     }
                     */
                    "application/json": Verification;
                };
            };
            400: components["responses"]["BadRequest"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["AttrepImpossibleState"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Overloaded"];
        };
    };
    attrep_advise_match: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of text for players: `en` (the default) or `fr`. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "match": {
                 *         "rules": {
                 *           "version": 2
                 *         },
                 *         "players": [
                 *           "Ana",
                 *           "Zoë"
                 *         ],
                 *         "turns": [
                 *           {
                 *             "rolls": [
                 *               {
                 *                 "rolled": [
                 *                   5,
                 *                   5,
                 *                   1,
                 *                   3,
                 *                   3,
                 *                   1
                 *                 ],
                 *                 "keep": [
                 *                   5,
                 *                   5
                 *                 ],
                 *                 "then": "roll"
                 *               },
                 *               {
                 *                 "rolled": [
                 *                   5,
                 *                   1,
                 *                   1,
                 *                   3
                 *                 ],
                 *                 "then": "stop"
                 *               }
                 *             ]
                 *           },
                 *           {
                 *             "rolls": [
                 *               {
                 *                 "rolled": [
                 *                   2,
                 *                   2,
                 *                   2,
                 *                   2,
                 *                   2,
                 *                   6
                 *                 ]
                 *               }
                 *             ]
                 *           }
                 *         ],
                 *         "round_limit": 1
                 *       }
                 *     }
                 */
                "application/json": AttrepRecordRequest;
            };
        };
        responses: {
            /** @description Advice for the player who must act now. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "actions": [
                     *         {
                     *           "action": "stop",
                     *           "text": "Stop for 25 points",
                     *           "expected_points": 25,
                     *           "win_chance": 1
                     *         },
                     *         {
                     *           "action": "keep 2 2 2 2 2",
                     *           "text": "Keep 2, 2, 2, 2, 2 and roll 1 die",
                     *           "expected_points": 22.666666666666668,
                     *           "win_chance": 0.8333333333333334
                     *         },
                     *         {
                     *           "action": "keep 2 2 2 2 6",
                     *           "text": "Keep 2, 2, 2, 2, 6 and roll 1 die",
                     *           "expected_points": 15.61111111111111,
                     *           "win_chance": 0.8333333333333334
                     *         },
                     *         {
                     *           "action": "keep 2 2 2 2",
                     *           "text": "Keep 2, 2, 2, 2 and roll 2 dice",
                     *           "expected_points": 14.469135802469136,
                     *           "win_chance": 0.6944444444444444
                     *         },
                     *         {
                     *           "action": "keep 2 2 2 6",
                     *           "text": "Keep 2, 2, 2, 6 and roll 2 dice",
                     *           "expected_points": 10.281893004115226,
                     *           "win_chance": 0.44564471879286693
                     *         },
                     *         {
                     *           "action": "keep 2 2 2",
                     *           "text": "Keep 2, 2, 2 and roll 3 dice",
                     *           "expected_points": 10.00314357567444,
                     *           "win_chance": 0.4302126200274348
                     *         },
                     *         {
                     *           "action": "keep 2 2",
                     *           "text": "Keep 2, 2 and roll 4 dice",
                     *           "expected_points": 8.033683889650968,
                     *           "win_chance": 0.24823769242493524
                     *         },
                     *         {
                     *           "action": "keep 2 2 6",
                     *           "text": "Keep 2, 2, 6 and roll 3 dice",
                     *           "expected_points": 7.77060470964792,
                     *           "win_chance": 0.22602547248894986
                     *         },
                     *         {
                     *           "action": "keep 2",
                     *           "text": "Keep 2 and roll 5 dice",
                     *           "expected_points": 7.651131369709902,
                     *           "win_chance": 0.19140247929685517
                     *         },
                     *         {
                     *           "action": "keep 6",
                     *           "text": "Keep 6 and roll 5 dice",
                     *           "expected_points": 7.651131369709902,
                     *           "win_chance": 0.19140247929685517
                     *         },
                     *         {
                     *           "action": "keep 2 6",
                     *           "text": "Keep 2, 6 and roll 4 dice",
                     *           "expected_points": 6.96583981100442,
                     *           "win_chance": 0.15463560983251198
                     *         }
                     *       ],
                     *       "text": "It is best to stop at 25 points. Your chance to win the match is then 100.0%, against 83.3% if you keep five 2s, and roll 1 die."
                     *     }
                     */
                    "application/json": AttrepAdvice;
                };
            };
            400: components["responses"]["BadRequest"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["AttrepImpossibleState"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Overloaded"];
        };
    };
    attrep_review_match: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of text for players: `en` (the default) or `fr`. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "match": {
                 *         "rules": {
                 *           "version": 2
                 *         },
                 *         "players": [
                 *           "Ana",
                 *           "Zoë"
                 *         ],
                 *         "turns": [
                 *           {
                 *             "rolls": [
                 *               {
                 *                 "rolled": [
                 *                   5,
                 *                   5,
                 *                   1,
                 *                   3,
                 *                   3,
                 *                   1
                 *                 ],
                 *                 "keep": [
                 *                   5,
                 *                   5
                 *                 ],
                 *                 "then": "roll"
                 *               },
                 *               {
                 *                 "rolled": [
                 *                   5,
                 *                   1,
                 *                   1,
                 *                   3
                 *                 ],
                 *                 "then": "stop"
                 *               }
                 *             ]
                 *           }
                 *         ],
                 *         "round_limit": 1
                 *       }
                 *     }
                 */
                "application/json": AttrepRecordRequest;
            };
        };
        responses: {
            /** @description The mistakes and the luck of a match of Attrep. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "text": "Ana scored 13 points in 1 turn, where perfect play averages 8.62 points. Good luck added 8.35 points. Ana made 1 mistake, which cost 3.97 points. Accuracy: 54.0%.\nZoë has not finished a turn.",
                     *       "violation": null,
                     *       "players": [
                     *         {
                     *           "player": "Ana",
                     *           "points_lost": 3.966316110349032,
                     *           "luck": 8.347781080119901,
                     *           "accuracy": 0.5397923085028542
                     *         },
                     *         {
                     *           "player": "Zoë",
                     *           "points_lost": 0,
                     *           "luck": 0,
                     *           "accuracy": null
                     *         }
                     *       ],
                     *       "mistakes": [
                     *         {
                     *           "pointer": "/match/turns/0/rolls/0",
                     *           "player": "Ana",
                     *           "played": [
                     *             "keep 5 5"
                     *           ],
                     *           "best": [
                     *             "stop"
                     *           ],
                     *           "text": "In round 1, Ana rolled 5, 5, 1, 3, 3, 1. Ana kept two 5s, and rolled 4 dice. It was better to stop at 12 points: the chance to win would have been 64.5% instead of 41.7%.",
                     *           "picture_code": "2p-f113355",
                     *           "points_lost": 3.966316110349032,
                     *           "chance_lost": 0.2276771178697075
                     *         }
                     *       ],
                     *       "win_chances": [
                     *         0.459621106576298,
                     *         0.7530213255093228
                     *       ]
                     *     }
                     */
                    "application/json": AttrepReview;
                };
            };
            400: components["responses"]["BadRequest"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["AttrepImpossibleState"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Overloaded"];
        };
    };
    attrep_replay_match: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of text for players: `en` (the default) or `fr`. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "match": {
                 *         "rules": {
                 *           "version": 2
                 *         },
                 *         "players": [
                 *           "Ana",
                 *           "Zoë"
                 *         ],
                 *         "turns": [
                 *           {
                 *             "rolls": [
                 *               {
                 *                 "rolled": [
                 *                   5,
                 *                   5,
                 *                   1,
                 *                   3,
                 *                   3,
                 *                   1
                 *                 ],
                 *                 "keep": [
                 *                   5,
                 *                   5
                 *                 ],
                 *                 "then": "roll"
                 *               },
                 *               {
                 *                 "rolled": [
                 *                   5,
                 *                   1,
                 *                   1,
                 *                   3
                 *                 ],
                 *                 "then": "stop"
                 *               }
                 *             ]
                 *           }
                 *         ]
                 *       },
                 *       "round": 1
                 *     }
                 */
                "application/json": AttrepReplayRequest;
            };
        };
        responses: {
            /** @description The events of one round of Attrep. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "events": [
                     *         {
                     *           "player": "Ana",
                     *           "players": [
                     *             "Ana"
                     *           ],
                     *           "text": "Ana rolls 5, 5, 1, 3, 3, 1.",
                     *           "picture_code": "2p-f113355",
                     *           "kind": "rolled",
                     *           "dice": [
                     *             5,
                     *             5,
                     *             1,
                     *             3,
                     *             3,
                     *             1
                     *           ],
                     *           "points": null,
                     *           "table": {
                     *             "round": 1,
                     *             "player": "Ana",
                     *             "status": "decide",
                     *             "rolled": [
                     *               5,
                     *               5,
                     *               1,
                     *               3,
                     *               3,
                     *               1
                     *             ],
                     *             "clashes": [],
                     *             "options": [],
                     *             "eliminated": [],
                     *             "kept": [],
                     *             "free": [
                     *               1,
                     *               1,
                     *               3,
                     *               3,
                     *               5,
                     *               5
                     *             ],
                     *             "must_keep": true,
                     *             "combinations": [
                     *               {
                     *                 "name": "pair",
                     *                 "face": 1,
                     *                 "points": 4
                     *               },
                     *               {
                     *                 "name": "pair",
                     *                 "face": 3,
                     *                 "points": 4
                     *               },
                     *               {
                     *                 "name": "pair",
                     *                 "face": 5,
                     *                 "points": 4
                     *               }
                     *             ],
                     *             "points": 12,
                     *             "totals": [
                     *               0,
                     *               0
                     *             ]
                     *           }
                     *         },
                     *         {
                     *           "player": "Ana",
                     *           "players": [
                     *             "Ana"
                     *           ],
                     *           "text": "Ana keeps two 5s, and goes on with 4 dice.",
                     *           "picture_code": "2p-k55-f1133",
                     *           "kind": "kept",
                     *           "dice": [
                     *             5,
                     *             5
                     *           ],
                     *           "points": null,
                     *           "table": {
                     *             "round": 1,
                     *             "player": "Ana",
                     *             "status": "roll",
                     *             "rolled": [
                     *               5,
                     *               5,
                     *               1,
                     *               3,
                     *               3,
                     *               1
                     *             ],
                     *             "clashes": [],
                     *             "options": [],
                     *             "eliminated": [],
                     *             "kept": [
                     *               5,
                     *               5
                     *             ],
                     *             "free": [
                     *               1,
                     *               1,
                     *               3,
                     *               3
                     *             ],
                     *             "must_keep": true,
                     *             "combinations": [
                     *               {
                     *                 "name": "pair",
                     *                 "face": 1,
                     *                 "points": 4
                     *               },
                     *               {
                     *                 "name": "pair",
                     *                 "face": 3,
                     *                 "points": 4
                     *               },
                     *               {
                     *                 "name": "pair",
                     *                 "face": 5,
                     *                 "points": 4
                     *               }
                     *             ],
                     *             "points": 12,
                     *             "totals": [
                     *               0,
                     *               0
                     *             ]
                     *           }
                     *         },
                     *         {
                     *           "player": "Ana",
                     *           "players": [
                     *             "Ana"
                     *           ],
                     *           "text": "Ana rolls 5, 1, 1, 3. Already kept: 5, 5.",
                     *           "picture_code": "2p-k55-f1135",
                     *           "kind": "rolled",
                     *           "dice": [
                     *             5,
                     *             1,
                     *             1,
                     *             3
                     *           ],
                     *           "points": null,
                     *           "table": {
                     *             "round": 1,
                     *             "player": "Ana",
                     *             "status": "decide",
                     *             "rolled": [
                     *               5,
                     *               1,
                     *               1,
                     *               3
                     *             ],
                     *             "clashes": [],
                     *             "options": [],
                     *             "eliminated": [],
                     *             "kept": [
                     *               5,
                     *               5
                     *             ],
                     *             "free": [
                     *               1,
                     *               1,
                     *               3,
                     *               5
                     *             ],
                     *             "must_keep": true,
                     *             "combinations": [
                     *               {
                     *                 "name": "pair",
                     *                 "face": 1,
                     *                 "points": 4
                     *               },
                     *               {
                     *                 "name": "three_of_a_kind",
                     *                 "face": 5,
                     *                 "points": 9
                     *               }
                     *             ],
                     *             "points": 13,
                     *             "totals": [
                     *               0,
                     *               0
                     *             ]
                     *           }
                     *         },
                     *         {
                     *           "player": "Ana",
                     *           "players": [
                     *             "Ana"
                     *           ],
                     *           "text": "Ana stops and scores 13 points for a pair of 1s and three 5s. Total: 13.",
                     *           "picture_code": "2f-k55-f1135",
                     *           "kind": "scored",
                     *           "dice": [],
                     *           "points": 13,
                     *           "table": {
                     *             "round": 1,
                     *             "player": "Ana",
                     *             "status": "finished",
                     *             "rolled": [
                     *               5,
                     *               1,
                     *               1,
                     *               3
                     *             ],
                     *             "clashes": [],
                     *             "options": [],
                     *             "eliminated": [],
                     *             "kept": [
                     *               5,
                     *               5
                     *             ],
                     *             "free": [
                     *               1,
                     *               1,
                     *               3,
                     *               5
                     *             ],
                     *             "must_keep": true,
                     *             "combinations": [
                     *               {
                     *                 "name": "pair",
                     *                 "face": 1,
                     *                 "points": 4
                     *               },
                     *               {
                     *                 "name": "three_of_a_kind",
                     *                 "face": 5,
                     *                 "points": 9
                     *               }
                     *             ],
                     *             "points": 13,
                     *             "totals": [
                     *               13,
                     *               0
                     *             ]
                     *           }
                     *         }
                     *       ],
                     *       "violation": null
                     *     }
                     */
                    "application/json": AttrepReplay;
                };
            };
            400: components["responses"]["BadRequest"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["AttrepImpossibleState"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Overloaded"];
        };
    };
    attrep_score_match: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of text for players: `en` (the default) or `fr`. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "rules": {
                 *         "version": 2
                 *       },
                 *       "players": [
                 *         "Ana",
                 *         "Zoë"
                 *       ],
                 *       "turns": [
                 *         {
                 *           "rolls": [
                 *             {
                 *               "rolled": [
                 *                 5,
                 *                 5,
                 *                 1,
                 *                 3,
                 *                 3,
                 *                 1
                 *               ],
                 *               "keep": [
                 *                 5,
                 *                 5
                 *               ],
                 *               "then": "roll"
                 *             },
                 *             {
                 *               "rolled": [
                 *                 5,
                 *                 1,
                 *                 1,
                 *                 3
                 *               ],
                 *               "then": "stop"
                 *             }
                 *           ]
                 *         }
                 *       ]
                 *     }
                 */
                "application/json": AttrepMatchRequest;
            };
        };
        responses: {
            /** @description The state of a match of Attrep. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "standings": [
                     *         {
                     *           "player": "Ana",
                     *           "points": 13,
                     *           "rank": 1
                     *         },
                     *         {
                     *           "player": "Zoë",
                     *           "points": 0,
                     *           "rank": 2
                     *         }
                     *       ],
                     *       "rounds_played": 0,
                     *       "finished": false,
                     *       "ended_by": null,
                     *       "winners": [],
                     *       "violation": null,
                     *       "turns": [
                     *         {
                     *           "player": "Ana",
                     *           "turn": {
                     *             "status": "finished",
                     *             "points": 13,
                     *             "dice_to_roll": 0,
                     *             "rolls": [
                     *               {
                     *                 "status": "roll",
                     *                 "options": [
                     *                   {
                     *                     "eliminate": [],
                     *                     "points": 12
                     *                   }
                     *                 ],
                     *                 "eliminated": [],
                     *                 "kept": [
                     *                   5,
                     *                   5
                     *                 ],
                     *                 "free": [
                     *                   1,
                     *                   1,
                     *                   3,
                     *                   3
                     *                 ],
                     *                 "must_keep": true,
                     *                 "dice_to_roll": 4,
                     *                 "combinations": [
                     *                   {
                     *                     "name": "pair",
                     *                     "face": 1,
                     *                     "points": 4
                     *                   },
                     *                   {
                     *                     "name": "pair",
                     *                     "face": 3,
                     *                     "points": 4
                     *                   },
                     *                   {
                     *                     "name": "pair",
                     *                     "face": 5,
                     *                     "points": 4
                     *                   }
                     *                 ],
                     *                 "points": 12,
                     *                 "violation": null
                     *               },
                     *               {
                     *                 "status": "finished",
                     *                 "options": [
                     *                   {
                     *                     "eliminate": [],
                     *                     "points": 13
                     *                   }
                     *                 ],
                     *                 "eliminated": [],
                     *                 "kept": [
                     *                   5,
                     *                   5
                     *                 ],
                     *                 "free": [
                     *                   1,
                     *                   1,
                     *                   3,
                     *                   5
                     *                 ],
                     *                 "must_keep": true,
                     *                 "dice_to_roll": 0,
                     *                 "combinations": [
                     *                   {
                     *                     "name": "pair",
                     *                     "face": 1,
                     *                     "points": 4
                     *                   },
                     *                   {
                     *                     "name": "three_of_a_kind",
                     *                     "face": 5,
                     *                     "points": 9
                     *                   }
                     *                 ],
                     *                 "points": 13,
                     *                 "violation": null
                     *               }
                     *             ],
                     *             "violation": null
                     *           }
                     *         }
                     *       ],
                     *       "next": {
                     *         "player": "Zoë",
                     *         "status": "roll",
                     *         "dice_to_roll": 6
                     *       }
                     *     }
                     */
                    "application/json": AttrepMatchVerdict;
                };
            };
            400: components["responses"]["BadRequest"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["AttrepImpossibleState"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Overloaded"];
        };
    };
    attrep_describe_rules: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of text for players: `en` (the default) or `fr`. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "rules": {
                 *         "version": 2
                 *       }
                 *     }
                 */
                "application/json": AttrepDescribeRequest;
            };
        };
        responses: {
            /** @description The content for Attrep's setup screen and help page. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "name": "Attrep",
                     *       "text": "In Attrep you try to collect matching dice, and risk losing some each time you roll. The game uses ordinary dice.\n\nStart your turn by rolling 6 dice. After every roll, look for clashes among all your dice, including any that you kept earlier. A die lost in a clash is out for the rest of your turn.\n\nTwo dice that add up to 7 clash, and you lose one of them. If one is a die that you kept, that one goes. Otherwise you choose. This goes on until no clash is left. Say you kept three 6s and then roll a 1: you lose all three 6s.\n\nThen either stop and score, or keep some dice and roll the others again. If the roll cost you no die, you must keep at least one more in order to go on. A kept die is never rolled again. Your turn also ends when you have no die left to roll.\n\nWhen your turn ends, you score all the dice that you still have, kept or not. Two matching dice score 4, three score 9, four score 16, five score 25 and six score 36. Separate groups add up, and a lone die scores nothing.\n\nA round is one turn for each player. Play an agreed number of rounds, or for an agreed time. If time runs out, finish the round. The highest total wins, and tied players share the win.\n\nAttrep dates from 2009. Version 1 is its author’s, and version 2 was made with Paul.",
                     *       "typing": "• “roll” rolls your dice. Later in the turn, it rolls again without keeping any more.\n• “keep 5 5” keeps two 5s and rolls the others.\n• “eliminate 1 3” gives up a 1 and a 3, when a clash leaves you the choice. Name all the dice that go.\n• “stop” ends your turn and scores your dice.\n\nIf you play with real dice, type what you rolled, as in “roll 1 2 2 4 5 6”.",
                     *       "most_players": 12,
                     *       "levels": [
                     *         {
                     *           "level": "easy",
                     *           "text": "easy"
                     *         },
                     *         {
                     *           "level": "medium",
                     *           "text": "medium"
                     *         },
                     *         {
                     *           "level": "hard",
                     *           "text": "hard"
                     *         },
                     *         {
                     *           "level": "perfect",
                     *           "text": "perfect"
                     *         }
                     *       ],
                     *       "variants": [
                     *         {
                     *           "code": "sevens",
                     *           "text": "Version 2: clash until clear",
                     *           "rules": {
                     *             "version": 2,
                     *             "clashes": "until_clear"
                     *           }
                     *         },
                     *         {
                     *           "code": "pairs",
                     *           "text": "Version 2: one die lost per pair",
                     *           "rules": {
                     *             "version": 2,
                     *             "clashes": "once_per_pair"
                     *           }
                     *         },
                     *         {
                     *           "code": "colors",
                     *           "text": "Version 1: blue and red",
                     *           "rules": {
                     *             "version": 1,
                     *             "clashes": "until_clear"
                     *           }
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": AttrepDescription;
                };
            };
            400: components["responses"]["BadRequest"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["BodyTooLarge"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Overloaded"];
        };
    };
    attrep_picture: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A `picture_code` from a response or, in 7 jours, a deal's code. You may add `.png`.
                 * @example 2p-k55-f133-x6
                 */
                code: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    "image/png": string;
                };
            };
            /** @description The caller's cached copy is current. */
            304: {
                headers: {
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content?: never;
            };
            404: components["responses"]["NotFound"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Overloaded"];
        };
    };
    attrep_score_roll: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of text for players: `en` (the default) or `fr`. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "rules": {
                 *         "version": 2
                 *       },
                 *       "kept": [
                 *         5,
                 *         5
                 *       ],
                 *       "rolled": [
                 *         5,
                 *         1,
                 *         1,
                 *         3
                 *       ],
                 *       "then": "stop"
                 *     }
                 */
                "application/json": RollRequest;
            };
        };
        responses: {
            /** @description What a roll eliminates and scores, and what must happen next. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "finished",
                     *       "options": [
                     *         {
                     *           "eliminate": [],
                     *           "points": 13
                     *         }
                     *       ],
                     *       "eliminated": [],
                     *       "kept": [
                     *         5,
                     *         5
                     *       ],
                     *       "free": [
                     *         1,
                     *         1,
                     *         3,
                     *         5
                     *       ],
                     *       "must_keep": true,
                     *       "dice_to_roll": 0,
                     *       "combinations": [
                     *         {
                     *           "name": "pair",
                     *           "face": 1,
                     *           "points": 4
                     *         },
                     *         {
                     *           "name": "three_of_a_kind",
                     *           "face": 5,
                     *           "points": 9
                     *         }
                     *       ],
                     *       "points": 13,
                     *       "violation": null
                     *     }
                     */
                    "application/json": RollVerdict;
                };
            };
            400: components["responses"]["BadRequest"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["AttrepImpossibleState"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Overloaded"];
        };
    };
    attrep_score_roll_batch: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of text for players: `en` (the default) or `fr`. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "requests": [
                 *         {
                 *           "rules": {
                 *             "version": 2
                 *           },
                 *           "kept": [
                 *             5,
                 *             5
                 *           ],
                 *           "rolled": [
                 *             5,
                 *             1,
                 *             1,
                 *             3
                 *           ],
                 *           "then": "stop"
                 *         },
                 *         {
                 *           "rules": {
                 *             "version": 1
                 *           },
                 *           "rolled": [
                 *             "blue2",
                 *             "red2",
                 *             "red3"
                 *           ]
                 *         }
                 *       ]
                 *     }
                 */
                "application/json": RollBatchRequest;
            };
        };
        responses: {
            /** @description The verdicts on a batch of rolls. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "verdicts": [
                     *         {
                     *           "status": "finished",
                     *           "options": [
                     *             {
                     *               "eliminate": [],
                     *               "points": 13
                     *             }
                     *           ],
                     *           "eliminated": [],
                     *           "kept": [
                     *             5,
                     *             5
                     *           ],
                     *           "free": [
                     *             1,
                     *             1,
                     *             3,
                     *             5
                     *           ],
                     *           "must_keep": true,
                     *           "dice_to_roll": 0,
                     *           "combinations": [
                     *             {
                     *               "name": "pair",
                     *               "face": 1,
                     *               "points": 4
                     *             },
                     *             {
                     *               "name": "three_of_a_kind",
                     *               "face": 5,
                     *               "points": 9
                     *             }
                     *           ],
                     *           "points": 13,
                     *           "violation": null
                     *         },
                     *         {
                     *           "status": "decide",
                     *           "options": [
                     *             {
                     *               "eliminate": [
                     *                 "blue2",
                     *                 "red2"
                     *               ],
                     *               "points": 0
                     *             }
                     *           ],
                     *           "eliminated": [
                     *             {
                     *               "face": "blue2",
                     *               "was_kept": false,
                     *               "clashed_with": "red2"
                     *             },
                     *             {
                     *               "face": "red2",
                     *               "was_kept": false,
                     *               "clashed_with": "blue2"
                     *             }
                     *           ],
                     *           "kept": [],
                     *           "free": [
                     *             "red3"
                     *           ],
                     *           "must_keep": false,
                     *           "dice_to_roll": 0,
                     *           "combinations": [],
                     *           "points": 0,
                     *           "violation": null
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": RollBatchVerdict;
                };
            };
            400: components["responses"]["BadRequest"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["AttrepImpossibleState"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Overloaded"];
        };
    };
    attrep_score_turn: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of text for players: `en` (the default) or `fr`. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "rules": {
                 *         "version": 2
                 *       },
                 *       "rolls": [
                 *         {
                 *           "rolled": [
                 *             5,
                 *             5,
                 *             1,
                 *             3,
                 *             3,
                 *             1
                 *           ],
                 *           "keep": [
                 *             5,
                 *             5
                 *           ],
                 *           "then": "roll"
                 *         },
                 *         {
                 *           "rolled": [
                 *             5,
                 *             1,
                 *             1,
                 *             3
                 *           ],
                 *           "then": "stop"
                 *         }
                 *       ]
                 *     }
                 */
                "application/json": TurnRequest;
            };
        };
        responses: {
            /** @description The state of a turn. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "finished",
                     *       "points": 13,
                     *       "dice_to_roll": 0,
                     *       "rolls": [
                     *         {
                     *           "status": "roll",
                     *           "options": [
                     *             {
                     *               "eliminate": [],
                     *               "points": 12
                     *             }
                     *           ],
                     *           "eliminated": [],
                     *           "kept": [
                     *             5,
                     *             5
                     *           ],
                     *           "free": [
                     *             1,
                     *             1,
                     *             3,
                     *             3
                     *           ],
                     *           "must_keep": true,
                     *           "dice_to_roll": 4,
                     *           "combinations": [
                     *             {
                     *               "name": "pair",
                     *               "face": 1,
                     *               "points": 4
                     *             },
                     *             {
                     *               "name": "pair",
                     *               "face": 3,
                     *               "points": 4
                     *             },
                     *             {
                     *               "name": "pair",
                     *               "face": 5,
                     *               "points": 4
                     *             }
                     *           ],
                     *           "points": 12,
                     *           "violation": null
                     *         },
                     *         {
                     *           "status": "finished",
                     *           "options": [
                     *             {
                     *               "eliminate": [],
                     *               "points": 13
                     *             }
                     *           ],
                     *           "eliminated": [],
                     *           "kept": [
                     *             5,
                     *             5
                     *           ],
                     *           "free": [
                     *             1,
                     *             1,
                     *             3,
                     *             5
                     *           ],
                     *           "must_keep": true,
                     *           "dice_to_roll": 0,
                     *           "combinations": [
                     *             {
                     *               "name": "pair",
                     *               "face": 1,
                     *               "points": 4
                     *             },
                     *             {
                     *               "name": "three_of_a_kind",
                     *               "face": 5,
                     *               "points": 9
                     *             }
                     *           ],
                     *           "points": 13,
                     *           "violation": null
                     *         }
                     *       ],
                     *       "violation": null
                     *     }
                     */
                    "application/json": TurnVerdict;
                };
            };
            400: components["responses"]["BadRequest"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["AttrepImpossibleState"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Overloaded"];
        };
    };
    attrep_draw_roll: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of text for players: `en` (the default) or `fr`. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "rules": {
                 *         "version": 2
                 *       },
                 *       "seed": "secret:0:0",
                 *       "dice_to_roll": 6
                 *     }
                 */
                "application/json": DrawRollRequest;
            };
        };
        responses: {
            /** @description Dice drawn from a seed. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "rolled": [
                     *         1,
                     *         5,
                     *         6,
                     *         3,
                     *         2,
                     *         2
                     *       ]
                     *     }
                     */
                    "application/json": DrawnRoll;
                };
            };
            400: components["responses"]["BadRequest"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["BodyTooLarge"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Overloaded"];
        };
    };
    attrep_advise_roll: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of text for players: `en` (the default) or `fr`. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "rules": {
                 *         "version": 2
                 *       },
                 *       "kept": [
                 *         5,
                 *         5,
                 *         5
                 *       ],
                 *       "rolled": [
                 *         1,
                 *         6
                 *       ],
                 *       "target": 16
                 *     }
                 */
                "application/json": AdviceRequest;
            };
        };
        responses: {
            /** @description Every distinct legal decision about a roll. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "actions": [
                     *         {
                     *           "decision": {
                     *             "eliminate": [
                     *               1
                     *             ],
                     *             "keep": [],
                     *             "then": "roll"
                     *           },
                     *           "expected_points": 8.666666666666666,
                     *           "target_chance": 0.16666666666666666
                     *         },
                     *         {
                     *           "decision": {
                     *             "eliminate": [
                     *               6
                     *             ],
                     *             "keep": [],
                     *             "then": "roll"
                     *           },
                     *           "expected_points": 8.666666666666666,
                     *           "target_chance": 0.16666666666666666
                     *         },
                     *         {
                     *           "decision": {
                     *             "eliminate": [
                     *               1
                     *             ],
                     *             "keep": [],
                     *             "then": "stop"
                     *           },
                     *           "expected_points": 9,
                     *           "target_chance": 0
                     *         },
                     *         {
                     *           "decision": {
                     *             "eliminate": [
                     *               6
                     *             ],
                     *             "keep": [],
                     *             "then": "stop"
                     *           },
                     *           "expected_points": 9,
                     *           "target_chance": 0
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": Advice;
                };
            };
            400: components["responses"]["BadRequest"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["AttrepImpossibleState"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Overloaded"];
        };
    };
    attrep_roll_odds: {
        parameters: {
            query?: never;
            header?: {
                /** @description The language of text for players: `en` (the default) or `fr`. */
                "Accept-Language"?: components["parameters"]["AcceptLanguage"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "rules": {
                 *         "version": 2
                 *       },
                 *       "kept": [
                 *         6,
                 *         6,
                 *         6,
                 *         6
                 *       ],
                 *       "dice_to_roll": 2,
                 *       "target": 25
                 *     }
                 */
                "application/json": OddsRequest;
            };
        };
        responses: {
            /** @description The possible results of a roll and of the rest of its turn. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "expected_points": 14.469135802469136,
                     *       "target_chance": 0.3333333333333333,
                     *       "outcomes": [
                     *         {
                     *           "points": 0,
                     *           "chance": 0.21604938271604937
                     *         },
                     *         {
                     *           "points": 4,
                     *           "chance": 0.08950617283950617
                     *         },
                     *         {
                     *           "points": 16,
                     *           "chance": 0.3333333333333333
                     *         },
                     *         {
                     *           "points": 20,
                     *           "chance": 0.1111111111111111
                     *         },
                     *         {
                     *           "points": 25,
                     *           "chance": 0.2222222222222222
                     *         },
                     *         {
                     *           "points": 36,
                     *           "chance": 0.027777777777777776
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": Odds;
                };
            };
            400: components["responses"]["BadRequest"];
            408: components["responses"]["RequestTimeout"];
            413: components["responses"]["BodyTooLarge"];
            422: components["responses"]["AttrepImpossibleState"];
            500: components["responses"]["InternalError"];
            503: components["responses"]["Overloaded"];
        };
    };
    health: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The service is up. */
            200: {
                headers: {
                    "X-Request-Id": components["headers"]["RequestId"];
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "ok"
                     *     }
                     */
                    "application/json": Health;
                };
            };
            404: components["responses"]["NotFound"];
            405: components["responses"]["MethodNotAllowed"];
            500: components["responses"]["InternalError"];
        };
    };
}
/**
 * ActRequest
 * @description A room, and what someone did in it.
 */
export type ActRequest = {
    /** @description The `room` of the latest answer. */
    room: string;
    /** @description Who acts, with one of `text`, `button` and `setup`. Leave it out to wake the room. */
    sender?: Sender | null;
    /** @description What the sender typed, unchanged. */
    text?: string | null;
    /** @description The `id` of the button that the sender pressed. */
    button?: string | null;
    /** @description A lobby to open, as with `/new`. */
    setup?: Setup | null;
    /** @description The platform's id for the message. A repeat of one of the last 32 does nothing. */
    message_id?: string | null;
    /** @description The time, in seconds since 1970. The default is the service's clock. Set it in tests. */
    now?: number | null;
};
/**
 * Action
 * @description A legal decision and what it is worth.
 */
export type Action = {
    /** @description The decision. Its `eliminate` is filled in even when there is no choice. A decision to stop keeps no dice. */
    decision: Decision;
    /** @description The turn's average final score, if the player then plays perfectly for points. */
    expected_points: number;
    /** @description The chance of scoring at least `target`, if the player then plays perfectly for that goal. Null without a target. */
    target_chance: number | null;
};
/**
 * Advice
 * @description Every distinct legal decision about a roll.
 */
export type Advice = {
    /** @description The decisions, best first. They are sorted by `target_chance`, then by `expected_points`. In a tie, stopping comes first. */
    actions: Action[];
};
/**
 * AdviceRequest
 * @description A roll on which to get advice.
 */
export type AdviceRequest = {
    /** @description The rules to play by. */
    rules: AttrepRules;
    /** @description The dice that were just rolled, in any order. */
    rolled: Face[];
    /**
     * @description The dice that were set aside before this roll.
     * @default []
     */
    kept?: Face[];
    /** @description A score that the player needs from this turn. It may be out of reach, zero or negative. */
    target?: number | null;
};
/**
 * Analysis
 * @description Everything that a position can lead to.
 */
export type Analysis = {
    /** @description The totals of all the complete legal plans, lowest first. */
    totals: Total[];
    /** @description The legal next moves, best first. Ties keep the order of `legal_moves`, and dead ends come last. */
    next_moves: RatedMove[];
    /** @description Why the moves in the request are illegal. Null if they are legal. */
    violation: Violation | null;
};
/**
 * AttrepAction
 * @description An action that is available now.
 */
export type AttrepAction = {
    /** @description The text to send as `action`. */
    action: string;
    /** @description A label to show to players, as on a button. */
    text: string;
    /** @description The kind of action. New values may appear. Known values: `eliminate`, `keep`, `roll`, `stop`. */
    kind: AttrepActionKind;
    /** @description The dice that the action eliminates or keeps, sorted. Empty for other actions. */
    faces: Face[];
    /** @description How many dice a `roll` or a `keep` rolls. Null for other actions. */
    dice_to_roll: number | null;
    /** @description The points that a `stop` scores, or that the dice are worth after an `eliminate`. Null for other actions. */
    points: number | null;
};
/**
 * @description New values may appear. Known values: `eliminate`, `keep`, `roll`, `stop`.
 * @enum {string}
 */
export type AttrepActionKind = "eliminate" | "keep" | "roll" | "stop";
/**
 * AttrepAdvice
 * @description Advice for the player who must act now.
 */
export type AttrepAdvice = {
    /** @description The available actions, best first: by `win_chance`, then by `expected_points`. Empty once nothing more can be played. */
    actions: AttrepRatedAction[];
    /** @description The best action and the reason for it, worded for a newcomer. */
    text: string;
};
/**
 * AttrepDescribeRequest
 * @description The rules of Attrep to describe.
 */
export type AttrepDescribeRequest = {
    /** @description The rules to describe. The default is the first variant. */
    rules?: AttrepRules | null;
};
/**
 * AttrepDescription
 * @description The content for Attrep's setup screen and help page.
 */
export type AttrepDescription = {
    /** @description The game's name. */
    name: string;
    /** @description How to play under these rules, written for someone who has never seen the game. Blank lines separate the paragraphs. It has at most 2,000 characters. */
    text: string;
    /** @description Help on what a player can type, with examples. It has at most 2,000 characters. */
    typing: string;
    /** @description The most players a match can have, computers included. */
    most_players: number;
    /** @description Every computer level, weakest first. */
    levels: ComputerLevel[];
    /** @description Every variant. Offer the first one by default. */
    variants: AttrepVariant[];
};
/**
 * AttrepEvent
 * @description Something that happened in the match.
 */
export type AttrepEvent = {
    /** @description The player who acted, or whom the event is about, if any. */
    player: string | null;
    /** @description Everyone whom the event is about: who timed out, who won the match, or else `player`. */
    players: string[];
    /** @description A sentence to show to players. It may contain their names, so escape it. */
    text: string;
    /** @description The code to give `/pictures` for a picture of `table`. Null if `table` is null. */
    picture_code: string | null;
    /** @description The kind of event. New values may appear. Known values: `clashed`, `eliminated`, `joined`, `kept`, `left`, `match_ended`, `rolled`, `scored`, `timed_out`. */
    kind: AttrepEventKind;
    /** @description The dice that were rolled, that clashed, that were eliminated or that were kept. */
    dice: Face[];
    /** @description The turn's points, if the kind is `scored`. */
    points: number | null;
    /** @description The table just after the event. Null before the first roll. */
    table: AttrepTable | null;
};
/**
 * @description New values may appear. Known values: `clashed`, `eliminated`, `joined`, `kept`, `left`, `match_ended`, `rolled`, `scored`, `timed_out`.
 * @enum {string}
 */
export type AttrepEventKind = "clashed" | "eliminated" | "joined" | "kept" | "left" | "match_ended" | "rolled" | "scored" | "timed_out";
/**
 * AttrepJoinRequest
 * @description A match of Attrep, and a player who joins it.
 */
export type AttrepJoinRequest = {
    /** @description The new player's name. It must not be in `players` yet. */
    player: string;
    /** @description The match's record so far. */
    match: AttrepMatchRequest;
    /** @description The match's secret, as in `/matches/play`. */
    secret?: string | null;
    /** @description The name to show for this player in sentences, instead of `player`. */
    label?: string | null;
    /** @description Set a level to add a computer instead of a person. */
    level?: ("easy" | "hard" | "medium" | "perfect") | null;
};
/**
 * AttrepLeaveRequest
 * @description A match of Attrep, and a player who leaves it.
 */
export type AttrepLeaveRequest = {
    /** @description The name of the player who leaves. */
    player: string;
    /** @description The match's record so far. */
    match: AttrepMatchRequest;
    /** @description The match's secret, as in `/matches/play`. */
    secret?: string | null;
};
/**
 * AttrepMatchRequest
 * @description The record of a match of Attrep: everything that was played since its start.
 */
export type AttrepMatchRequest = {
    /** @description The rules to play by. */
    rules: AttrepRules;
    /** @description The players' names, in seating order. */
    players: string[];
    /** @description The agreed number of rounds. Null means no limit. */
    round_limit?: number | null;
    /**
     * @description Set this when the agreed time for the match runs out. A round that has begun is played to its end, and then the match is over.
     * @default false
     */
    time_up?: boolean;
    /**
     * @description The players that are computers. `/matches/play` makes their plays.
     * @default []
     */
    computers?: Computer[];
    /**
     * @description Text that the players choose before any dice are drawn. It is mixed with the secret, so the host cannot pick the dice in advance. Scoring ignores it.
     * @default
     */
    salt?: string;
    /**
     * @description The players' labels, and who joined late or left. A player who is not listed has no label and takes part in every round.
     * @default []
     */
    seats?: Seat[];
    /** @description The SHA-256 of the match's secret, in hex. The first call with a secret writes it, and any other secret is then refused. You may also write it yourself, in the lobby. */
    commitment?: string | null;
    /**
     * @description True once a player has typed dice. Any secret is then refused.
     * @default false
     */
    real_dice?: boolean;
    /**
     * @description The players that the referee has seated. It writes this from the first dice on, and then refuses a change that you make to `players`.
     * @default []
     */
    lineup?: Entrant[];
    /**
     * @description The turns so far. The last one may be unfinished.
     * @default []
     */
    turns?: Turn[];
};
/**
 * AttrepMatchVerdict
 * @description The state of a match of Attrep.
 */
export type AttrepMatchVerdict = {
    /** @description Each player's score, in seating order. */
    standings: Standing[];
    /** @description The number of completed rounds. */
    rounds_played: number;
    /** @description True once the match is over. */
    finished: boolean;
    /** @description Why the match ended, or null while it goes on. If several reasons apply, this is the first of `target` (a solo player reached the target score), `round_limit`, `time` and `forfeit`. A match whose record is full ends by `round_limit`. A match can end by `forfeit` only after someone has left. New values may appear. Known values: `forfeit`, `round_limit`, `target`, `time`. */
    ended_by: Ending | null;
    /** @description The players of rank 1, excluding any who left. Empty until the match is over and won. */
    winners: string[];
    /** @description The illegal play at which scoring stopped, if there is one. */
    violation: Violation | null;
    /** @description A verdict for each turn. The list ends with the first illegal turn, or just before a turn that should not have begun. */
    turns: PlayedTurn[];
    /** @description Who must act next. Null once the match is over, or after a violation. */
    next: NextPlay | null;
};
/**
 * AttrepMistake
 * @description A decision about a roll that was worse than the best one.
 */
export type AttrepMistake = {
    /** @description A JSON Pointer to the play in the request. */
    pointer: string;
    /** @description The player who made the mistake. */
    player: string;
    /** @description What the player played, as a list of actions. */
    played: string[];
    /** @description The best play from the same position, as a list of actions. */
    best: string[];
    /** @description The position, the play and the better play, in words. The text contains a player's name, so escape it. */
    text: string;
    /** @description The code to give `/pictures` for a picture of the table just before the mistake. */
    picture_code: string;
    /** @description The `expected_points` of the best decision, minus those of the one that was played. */
    points_lost: number;
    /** @description The `win_chance` of the best decision, minus that of the one that was played. Null if the win chance is not known. */
    chance_lost: number | null;
};
/**
 * AttrepNext
 * @description Who must act next, and what they must do.
 */
export type AttrepNext = {
    /** @description The players who must act now, in seating order. */
    players: string[];
    /** @description A prompt that asks those players to act, and says what to type. */
    text: string;
    /**
     * @description `roll`: roll the dice. `choose`: pick the dice to eliminate. `decide`: stop, or roll again.
     * @enum {string}
     */
    phase: "choose" | "decide" | "roll";
    /** @description How many dice to roll. It is 0 unless the phase is `roll`. */
    dice_to_roll: number;
};
/**
 * AttrepPlayRequest
 * @description A match of Attrep, and a player's next action.
 */
export type AttrepPlayRequest = {
    /** @description The match's record so far. */
    match: AttrepMatchRequest;
    /** @description The random text that the dice are drawn from. It is the same for the whole match, and is never logged, quoted or returned. Leave it out to play with real dice, or only to read a record. */
    secret?: string | null;
    /** @description The player who sent the action. It is optional if only one player is a person. */
    player?: string | null;
    /** @description What the player typed or tapped. Without an action, only the computers play. */
    action?: string | null;
    /** @description Your bot's own name on its platform, such as `DiceBot` or an account id. A text that mentions it is read as usual. A text with any other mention is never played. */
    handle?: string | null;
    /** @description The `step` of the response that the player was looking at. If the record has changed since, the action is refused as `stale`. An open auction is the exception: a bid still counts, and so does a pass if the top bid has not changed. `*` stands for the current step. */
    step?: string | null;
    /**
     * @description Set this, with `step`, when your clock for a player runs out. The referee ignores `action`, and makes the smallest play that moves the match on.
     * @default false
     */
    timed_out?: boolean;
};
/**
 * AttrepPlayerReview
 * @description How well one player played, and how lucky they were.
 *
 *     Their points = finished turns × the average score of a perfect turn + `luck` - `points_lost`.
 */
export type AttrepPlayerReview = {
    /** @description The player's name. */
    player: string;
    /** @description The expected points that the player's decisions gave up. This includes decisions that were not mistakes. */
    points_lost: number;
    /** @description How many expected points the player's rolls gained in total. Bad luck is negative. */
    luck: number;
    /** @description How close the player came to perfect play, from 0 to 1. It is 1 - (the cost of their mistakes) / (their judged turns × the average score of a perfect turn), and at least 0. It is below 1 after any mistake. Null until a turn of theirs can be judged. */
    accuracy: number | null;
};
/**
 * AttrepRatedAction
 * @description An action and what it is worth.
 */
export type AttrepRatedAction = {
    /** @description The text to send as `action`. */
    action: string;
    /** @description A label to show to players, as on a button. */
    text: string;
    /** @description The turn's average final score, if the player then plays perfectly for points. */
    expected_points: number;
    /** @description The player's chance to win the match, if everyone plays to win. A win shared by n players counts as 1/n. The chance is known in a two-player match that has a `round_limit` or whose time is up, and in the last turn of a larger match. Otherwise it is null. It is also null once anyone has joined late or left. */
    win_chance: number | null;
};
/**
 * AttrepRecordRequest
 * @description A match of Attrep to advise on or to review.
 */
export type AttrepRecordRequest = {
    /** @description The match's record. */
    match: AttrepMatchRequest;
};
/**
 * AttrepReplay
 * @description The events of one round of Attrep.
 */
export type AttrepReplay = {
    /** @description The events that were told during the round, in order. */
    events: AttrepEvent[];
    /** @description The illegal play in the record, if there is one. The events stop there. */
    violation: Violation | null;
};
/**
 * AttrepReplayRequest
 * @description A match of Attrep, and the round to replay.
 */
export type AttrepReplayRequest = {
    /** @description The round to replay, counting from 1. A round that the match has not reached has no events. */
    round: number;
    /** @description The match's record. */
    match: AttrepMatchRequest;
};
/**
 * AttrepReview
 * @description The mistakes and the luck of a match of Attrep.
 */
export type AttrepReview = {
    /** @description A short summary to show to players, with one line for each. */
    text: string;
    /** @description The illegal play in the record, if there is one. The review stops there. */
    violation: Violation | null;
    /** @description Each player's results, in seating order. */
    players: AttrepPlayerReview[];
    /** @description The mistakes, in the order they were played. */
    mistakes: AttrepMistake[];
    /** @description The first player's chance to win, at the start and after each finished turn. The list is empty unless the match has two players and a `round_limit`, and nobody joined late or left. */
    win_chances: number[];
};
/**
 * AttrepRules
 * @description The rules of Attrep that a table plays by.
 */
export type AttrepRules = {
    /**
     * @description Version 1 uses dice with a blue and a red 2, 3 and 4, and the two colors of a number clash. Version 2 uses ordinary dice, and faces that add up to 7 clash.
     * @enum {integer}
     */
    version: 1 | 2;
    /**
     * @description How version 2 settles clashes. `until_clear` removes dice until no clash is left. `once_per_pair` removes one die for each separate pair of clashing dice. In version 1, the two values mean the same.
     * @default until_clear
     * @enum {string}
     */
    clashes?: "once_per_pair" | "until_clear";
};
/**
 * AttrepState
 * @description The state of a match of Attrep after a call.
 */
export type AttrepState = {
    /** @description Each player's score, in seating order. */
    standings: Standing[];
    /** @description The number of completed rounds. */
    rounds_played: number;
    /** @description True once the match is over. */
    finished: boolean;
    /** @description Why the match ended, or null while it goes on. If several reasons apply, this is the first of `target` (a solo player reached the target score), `round_limit`, `time` and `forfeit`. A match whose record is full ends by `round_limit`. A match can end by `forfeit` only after someone has left. New values may appear. Known values: `forfeit`, `round_limit`, `target`, `time`. */
    ended_by: Ending | null;
    /** @description The players of rank 1, excluding any who left. Empty until the match is over and won. */
    winners: string[];
    /** @description Why the action was refused, or which rule the record breaks. Null if all is well. */
    violation: Violation | null;
    /** @description What the player seems to want, when the violation is `not_understood`. `play` means that they tried to play, so show the violation's message. The others are requests for your front end to handle. Null means chatter, which needs no reply. The field is also null with any other violation, or with none. New values may appear. Known values: `help`, `hint`, `join`, `leave`, `play`, `rematch`, `review`, `rules`, `scores`, `undo`. */
    intent: Intent | null;
    /** @description An opaque token for this state of the match, of at most 32 characters. Send it back with an action to detect a stale tap. It changes whenever the record does, except when only labels change. */
    step: string;
    /** @description The scores and the table as a few lines of text, for any font. */
    table_text: string;
    /** @description The code to give `/pictures` for a picture of the table. Null before any dice. */
    picture_code: string | null;
    /** @description The SHA-256 of the match's secret, in lowercase hex. Null if it has no secret. */
    commitment: string | null;
    /** @description The updated record. Store it, and send it with the next call. */
    match: AttrepMatchRequest;
    /** @description What happened during this call, in order. */
    events: AttrepEvent[];
    /** @description Who must act next. Null once nothing more can be played. */
    next: AttrepNext | null;
    /** @description The actions available now, to show as buttons. The phase `roll` offers `roll`. The phase `choose` offers one `eliminate` for each option. The phase `decide` offers `stop`, then `roll` if it is allowed, then each `keep`. */
    actions: AttrepAction[];
    /** @description The one legal play that an awaited player's text seems to hold, when the referee is not sure enough to make it. `intent` is then `play`, and the violation's message asks about it. Otherwise null. */
    guess: AttrepAction | null;
    /** @description The latest roll. Null before the first roll. */
    table: AttrepTable | null;
};
/**
 * AttrepTable
 * @description A roll, with all that a front end needs to draw it.
 */
export type AttrepTable = {
    /** @description The round's number, counting from 1. */
    round: number;
    /** @description The player who rolled. */
    player: string;
    /**
     * @description The roll's status, as in `/rolls/score`. Events can also have `clash`, which shows a clash just before it is settled. With `choose` or `clash`, the dice are as they fell, and none is eliminated yet.
     * @enum {string}
     */
    status: "choose" | "clash" | "decide" | "finished" | "roll";
    /** @description The dice of this roll, in the order they were drawn or typed. */
    rolled: Face[];
    /** @description The pairs of faces that clash after this roll. */
    clashes: Clash[];
    /** @description The ways to settle the clashes. Empty unless the player must choose one. */
    options: ClashOption[];
    /** @description The dice that this roll eliminated. */
    eliminated: EliminatedDie[];
    /** @description The dice that are set aside, sorted. */
    kept: Face[];
    /** @description The dice in play that are not set aside, sorted. */
    free: Face[];
    /** @description True if nothing was eliminated, so the player must keep a die to roll again. */
    must_keep: boolean;
    /** @description The groups of equal faces. Empty until the clashes are settled. */
    combinations: Combination[];
    /** @description What the dice are worth. Null until the clashes are settled. */
    points: number | null;
    /** @description Each player's points in the match, in seating order. */
    totals: number[];
};
/**
 * AttrepVariant
 * @description One way to play Attrep.
 */
export type AttrepVariant = {
    /** @description The value to use as a record's `rules`. */
    rules: AttrepRules;
    /** @description A short word that a person can type to pick this variant. It never changes. */
    code: string;
    /** @description A one-line label to show to players. */
    text: string;
};
/**
 * AttrepVerifyRequest
 * @description A match of Attrep, and the secret to check its dice against.
 */
export type AttrepVerifyRequest = {
    /** @description The secret that the host revealed at the end of the match. */
    secret: string;
    /** @description The commitment that the host showed before the match. */
    commitment: string;
    /** @description The salt that the players agreed on. It is empty if they had none. */
    salt: string;
    /** @description The players when the lobby closed, in seating order. The record's `players` must begin with this list. */
    players: string[];
    /** @description The match's record. */
    match: AttrepMatchRequest;
};
/**
 * BestPlan
 * @description The review of one round: the best plan for its deal, and what really happened.
 */
export type BestPlan = {
    /** @description The best total that the deal allowed. */
    best_points: number;
    /** @description A plan that makes `best_points`. */
    best_plan: Move[];
    /** @description The top bidder, or the solo player. Null if there is neither. */
    player: string | null;
    /** @description The top bid. Null if nobody bid. */
    bid: number | null;
    /** @description The total of the plan that was played. It is 0 unless the plan was complete. */
    points: number;
    /** @description The points that each player gained, in seating order. */
    awards: number[];
    /** @description How the round ended. `made`: the plan was complete, and reached the bid if there was one. `slipped`: the plan fell short of a bid that could be made, or was left unfinished without a bid. `overbid`: the bid was above `best_points`. `passed`: nobody bid. */
    outcome: string;
    /** @description An explanation of the round's points. It may contain players' names, so escape it. */
    text: string;
};
/**
 * Bid
 * @description A total that a player promises to make.
 */
export type Bid = {
    /** @description The bidder's name, which must be in `players`. */
    player: string;
    /** @description The promised total. */
    points: number;
};
/**
 * Button
 * @description Something that a person can do now.
 */
export type Button = {
    /** @description What to send back as `button`. It has at most 64 bytes. */
    id: string;
    /** @description What the button does. New values may appear. Known values: `away`, `back`, `bot`, `confirm`, `hint`, `join`, `leave`, `new`, `play`, `rematch`, `review`, `start`. */
    kind: ButtonKind;
    /** @description The button's label. */
    text: string;
    /** @description The action, if the kind is `play`. */
    action: string | null;
    /** @description A heading for related buttons. At most 25 buttons share one. */
    group: string;
    /** @description The ids of those who may press it, or null for all. */
    players: string[] | null;
};
/**
 * @description New values may appear. Known values: `away`, `back`, `bot`, `confirm`, `hint`, `join`, `leave`, `new`, `play`, `rematch`, `review`, `start`.
 * @enum {string}
 */
export type ButtonKind = "away" | "back" | "bot" | "confirm" | "hint" | "join" | "leave" | "new" | "play" | "rematch" | "review" | "start";
/**
 * Clash
 * @description Two faces on the table that clash.
 */
export type Clash = {
    /** @description The lower face, or the blue one in version 1. */
    face: Face;
    /** @description The face that it clashes with. */
    other: Face;
};
/**
 * ClashOption
 * @description One way to settle a roll's clashes.
 */
export type ClashOption = {
    /** @description All the dice that this option eliminates. To choose it, send them as `eliminate`. */
    eliminate: Face[];
    /** @description What the remaining dice are worth. */
    points: number;
};
/**
 * ColoredFace
 * @description A die's face in version 1.
 * @enum {string}
 */
export type ColoredFace = "blue2" | "blue3" | "blue4" | "red2" | "red3" | "red4";
/**
 * Combination
 * @description A group of dice that show the same face.
 */
export type Combination = {
    /**
     * @description The group's name, which gives its size.
     * @enum {string}
     */
    name: "five_of_a_kind" | "four_of_a_kind" | "pair" | "six_of_a_kind" | "three_of_a_kind";
    /** @description The face that the dice show. */
    face: Face;
    /** @description What the group scores. */
    points: number;
};
/**
 * Computer
 * @description A computer player. The referee makes its plays.
 */
export type Computer = {
    /** @description The computer's name, which must be in `players`. */
    player: string;
    /**
     * @description How well the computer plays.
     * @enum {string}
     */
    level: "easy" | "hard" | "medium" | "perfect";
};
/**
 * ComputerLevel
 * @description A skill level for computer players.
 */
export type ComputerLevel = {
    /** @description The value to send as a computer's `level`. New values may appear. Known values: `easy`, `hard`, `medium`, `perfect`. */
    level: Level;
    /** @description The level's one-word name, to show to players. */
    text: string;
};
/**
 * Deal
 * @description The table at the start of a round.
 *
 *     Pawns start on neutral discs. An orange pawn and a yellow pawn never share a disc.
 */
export type Deal = {
    /** @description The values of the seven discs, clockwise. Four are neutral (0), and the others are 2, 4 and 6. */
    ring: (0 | 2 | 4 | 6)[];
    /** @description Where the pawns start. */
    pawns: Pawns;
    /** @description The four dice, in any order. */
    dice: number[];
};
/**
 * Decision
 * @description A player's decision about a roll.
 */
export type Decision = {
    /**
     * @description All the dice to eliminate, copied from one of the verdict's `options`. Leave it empty until the player has chosen.
     * @default []
     */
    eliminate?: Face[];
    /**
     * @description The dice of this roll to set aside.
     * @default []
     */
    keep?: Face[];
    /** @description Whether the player rolls again or stops. Leave it out until they have decided. */
    then?: ("roll" | "stop") | null;
};
/**
 * Direction
 * @description A direction around the ring. Disc indexes increase clockwise.
 * @enum {string}
 */
export type Direction = "clockwise" | "counterclockwise";
/**
 * DrawDealRequest
 * @description A seed to draw a deal from.
 */
export type DrawDealRequest = {
    /** @description Any text. The same seed always draws the same dice. The seed is never logged. */
    seed: string;
};
/**
 * DrawRollRequest
 * @description A seed to draw dice from.
 */
export type DrawRollRequest = {
    /** @description The rules to play by. */
    rules: AttrepRules;
    /** @description Any text. The same seed always draws the same dice. The seed is never logged. */
    seed: string;
    /** @description How many dice to roll. */
    dice_to_roll: number;
};
/**
 * DrawnRoll
 * @description Dice drawn from a seed.
 */
export type DrawnRoll = {
    /** @description The faces, in the order they were drawn. */
    rolled: Face[];
};
/**
 * EliminatedDie
 * @description A die that a clash eliminated.
 */
export type EliminatedDie = {
    /** @description The die's face. */
    face: Face;
    /** @description True if the die had been set aside before this roll. */
    was_kept: boolean;
    /** @description The face that it clashed with. */
    clashed_with: Face;
};
/**
 * @description New values may appear. Known values: `forfeit`, `round_limit`, `target`, `time`.
 * @enum {string}
 */
export type Ending = "forfeit" | "round_limit" | "target" | "time";
/**
 * Entrant
 * @description A player as the referee seated them.
 */
export type Entrant = {
    /** @description The player's name. */
    player: string;
    /**
     * @description True if the player was a computer when seated.
     * @default false
     */
    computer?: boolean;
};
/**
 * @description New values may appear. Known values: `bad_ring`, `bad_room`, `bad_seats`, `body_too_large`, `colors_share_disc`, `duplicate_player`, `internal_error`, `invalid_request`, `kept_dice_clash`, `malformed_json`, `method_not_allowed`, `not_found`, `overloaded`, `pawn_on_numbered_disc`, `request_timeout`, `too_many_dice`, `unknown_player`, `wrong_faces`, `wrong_secret`.
 * @enum {string}
 */
export type ErrorCode = "bad_ring" | "bad_room" | "bad_seats" | "body_too_large" | "colors_share_disc" | "duplicate_player" | "internal_error" | "invalid_request" | "kept_dice_clash" | "malformed_json" | "method_not_allowed" | "not_found" | "overloaded" | "pawn_on_numbered_disc" | "request_timeout" | "too_many_dice" | "unknown_player" | "wrong_faces" | "wrong_secret";
/**
 * Face
 * @description A die's face: a color and a number in version 1, or 1 to 6 in version 2.
 */
export type Face = ColoredFace | NumberedFace;
/**
 * @description New values may appear. Known values: `attrep`, `sept-jours`.
 * @enum {string}
 */
export type GameName = "attrep" | "sept-jours";
/**
 * Health
 * @description The service is up.
 */
export type Health = {
    /**
     * @description Always `ok`.
     * @enum {string}
     */
    status: "ok";
};
/**
 * @description New values may appear. Known values: `help`, `hint`, `join`, `leave`, `play`, `rematch`, `review`, `rules`, `scores`, `undo`.
 * @enum {string}
 */
export type Intent = "help" | "hint" | "join" | "leave" | "play" | "rematch" | "review" | "rules" | "scores" | "undo";
/**
 * @description New values may appear. Known values: `easy`, `hard`, `medium`, `perfect`.
 * @enum {string}
 */
export type Level = "easy" | "hard" | "medium" | "perfect";
/**
 * Move
 * @description A move of one pawn, using one die.
 */
export type Move = {
    /** @description The pawn that moves. */
    pawn: Pawn;
    /** @description The value of the die that the pawn uses. */
    die: number;
    /** @description A direction around the ring. Disc indexes increase clockwise. */
    direction: Direction;
    /**
     * @description How many times the pawn jumps over a disc that holds a yellow pawn. Each jump carries it one disc further.
     * @default 0
     */
    jumps?: number;
};
/**
 * News
 * @description Something that has just happened in a room.
 */
export type News = {
    /** @description The kind of a match's event, or one of the room's own. New values may appear. Known values: `auction_won`, `away`, `back`, `bid`, `bid_failed`, `clashed`, `closed`, `conceded`, `dealt`, `doubled`, `eliminated`, `joined`, `kept`, `left`, `match_ended`, `moved`, `opened`, `passed`, `paused`, `revealed`, `rolled`, `round_passed`, `scored`, `started`, `stuck`, `time_up`, `timed_out`. */
    kind: NewsKind;
    /** @description What to show to everyone. It may contain names, so escape it. */
    text: string;
    /** @description The id of the player whom it is about, if any. */
    player: string | null;
    /** @description The table just after a match's event, as in the view. */
    picture: string | null;
};
/**
 * @description New values may appear. Known values: `auction_won`, `away`, `back`, `bid`, `bid_failed`, `clashed`, `closed`, `conceded`, `dealt`, `doubled`, `eliminated`, `joined`, `kept`, `left`, `match_ended`, `moved`, `opened`, `passed`, `paused`, `revealed`, `rolled`, `round_passed`, `scored`, `started`, `stuck`, `time_up`, `timed_out`.
 * @enum {string}
 */
export type NewsKind = "auction_won" | "away" | "back" | "bid" | "bid_failed" | "clashed" | "closed" | "conceded" | "dealt" | "doubled" | "eliminated" | "joined" | "kept" | "left" | "match_ended" | "moved" | "opened" | "passed" | "paused" | "revealed" | "rolled" | "round_passed" | "scored" | "started" | "stuck" | "time_up" | "timed_out";
/**
 * NextPlay
 * @description Who must act next, and what they must do.
 */
export type NextPlay = {
    /** @description The player whose turn it is. */
    player: string;
    /**
     * @description `roll`: roll the dice. `choose`: pick one of the roll's `options`. `decide`: give `keep` and `then`.
     * @enum {string}
     */
    status: "choose" | "decide" | "roll";
    /** @description How many dice to roll. It is 0 unless the status is `roll`. */
    dice_to_roll: number;
};
/**
 * Note
 * @description Something that happened between two plays.
 */
export type Note = {
    /**
     * @description What happened.
     * @enum {string}
     */
    kind: "action" | "by_computer" | "by_player" | "by_referee" | "join" | "leave" | "time_added" | "time_up" | "time_was_up" | "timeout";
    /**
     * @description How many rolls, decisions or moves came before it.
     * @default 0
     */
    after?: number;
    /**
     * @description Whom it concerns, as indexes into `players`.
     * @default []
     */
    seats?: number[];
    /**
     * @description The action, in a note of that kind.
     * @default
     */
    action?: string;
};
/**
 * NumberedFace
 * @description A die's face in version 2.
 * @enum {integer}
 */
export type NumberedFace = 1 | 2 | 3 | 4 | 5 | 6;
/**
 * Odds
 * @description The possible results of a roll and of the rest of its turn.
 */
export type Odds = {
    /** @description The turn's average final score, if the player then plays perfectly for points. */
    expected_points: number;
    /** @description The chance of scoring at least `target`, if the player then plays perfectly for that goal. Null without a target. */
    target_chance: number | null;
    /** @description Each possible final score, lowest first. The chances assume perfect play for points, even if there is a `target`. */
    outcomes: Outcome[];
};
/**
 * OddsRequest
 * @description The table before a roll.
 */
export type OddsRequest = {
    /** @description The rules to play by. */
    rules: AttrepRules;
    /** @description How many dice to roll. */
    dice_to_roll: number;
    /**
     * @description The dice that were set aside before this roll.
     * @default []
     */
    kept?: Face[];
    /** @description A score that the player needs from this turn. It may be out of reach, zero or negative. */
    target?: number | null;
};
/**
 * OpenRoomRequest
 * @description The settings of a new room.
 */
export type OpenRoomRequest = {
    /** @description Your bot's own name on its platform, such as `DiceBot` or an account id. A text that mentions it is read as usual. A text with any other mention is never played. */
    handle?: string | null;
    /**
     * @description How long the players have for each play. Null turns their clock off.
     * @default 180
     */
    seconds_to_play?: number | null;
    /** @description Makes the secrets repeatable, for tests. It gives away every die. */
    seed?: string | null;
    /** @description The time, in seconds since 1970. The default is the service's clock. Set it in tests. */
    now?: number | null;
};
/**
 * Outcome
 * @description A score that the turn can end on.
 */
export type Outcome = {
    /** @description The score. */
    points: number;
    /** @description The chance of ending on this score, from 0 to 1. */
    chance: number;
};
/**
 * Pawn
 * @description One of the five pawns.
 * @enum {string}
 */
export type Pawn = "orange1" | "orange2" | "orange3" | "yellow1" | "yellow2";
/**
 * Pawns
 * @description Where each pawn stands. A disc is identified by its index in the ring, from 0.
 */
export type Pawns = {
    /** @description The first orange pawn's disc. */
    orange1: number;
    /** @description The second orange pawn's disc. */
    orange2: number;
    /** @description The third orange pawn's disc. */
    orange3: number;
    /** @description The first yellow pawn's disc. */
    yellow1: number;
    /** @description The second yellow pawn's disc. */
    yellow2: number;
};
/**
 * PlanBatchRequest
 * @description Plans to score in one call.
 */
export type PlanBatchRequest = {
    /** @description The plans to score. */
    requests: PlanRequest[];
};
/**
 * PlanBatchVerdict
 * @description The verdicts on a batch of plans.
 */
export type PlanBatchVerdict = {
    /** @description One verdict for each request, in order. A verdict's pointers are relative to its own request. */
    verdicts: PlanVerdict[];
};
/**
 * PlanRequest
 * @description A plan to score. A plan is the list of moves, one for each of the four dice.
 */
export type PlanRequest = {
    /** @description The optional rules to play by. The default is no doubling and no jumping. */
    rules?: SeptJoursRules | null;
    /** @description The table before any move. */
    deal: Deal;
    /**
     * @description The moves so far, in the order they were played.
     * @default []
     */
    moves?: Move[];
    /** @description The total that the player promised, if any. */
    bid?: number | null;
};
/**
 * PlanVerdict
 * @description What a plan scores, and what may be played next.
 */
export type PlanVerdict = {
    /**
     * @description `complete`: all four dice are used. `partial`: another move is possible. `stuck`: dice are left, but no move is legal. `illegal`: `violation` says which rule was broken.
     * @enum {string}
     */
    status: "complete" | "illegal" | "partial" | "stuck";
    /** @description The plan's total: the points of its steps plus `bonus`. It is 0 unless the plan is complete. */
    points: number;
    /** @description The points that doubling added. It is 0 unless the plan is complete. */
    bonus: number;
    /** @description True if the plan is complete and reaches the bid. Null if there is no bid, or if the plan is partial. */
    bid_met: boolean | null;
    /** @description The moves that were made, up to any illegal one. */
    steps: Step[];
    /** @description Where the pawns stand after `steps`. */
    pawns: Pawns;
    /** @description The dice that are still unused after `steps`, lowest first. */
    dice_left: number[];
    /** @description The legal next moves, sorted by pawn, die, direction (clockwise first) and jumps. */
    legal_moves: Step[];
    /** @description Why the plan is illegal. Null if it is legal. */
    violation: Violation | null;
};
/**
 * PlayedTurn
 * @description A turn and its player.
 */
export type PlayedTurn = {
    /** @description The player whose turn it was. */
    player: string;
    /** @description The verdict on the turn. */
    turn: TurnVerdict;
};
/**
 * PositionRequest
 * @description A deal and the moves made so far.
 */
export type PositionRequest = {
    /** @description The optional rules to play by. The default is no doubling and no jumping. */
    rules?: SeptJoursRules | null;
    /** @description The table before any move. */
    deal: Deal;
    /**
     * @description The moves so far, in the order they were played.
     * @default []
     */
    moves?: Move[];
};
/**
 * Problem
 * @description An error in RFC 9457 format: the request is wrong, or the service failed.
 */
export type Problem = {
    /** @description The HTTP status. */
    status: number;
    /** @description The name of the HTTP status. */
    title: string;
    /** @description What is wrong and what to send instead, in English. */
    detail: string;
    /** @description The kind of error. New values may appear. Known values: `bad_ring`, `bad_room`, `bad_seats`, `body_too_large`, `colors_share_disc`, `duplicate_player`, `internal_error`, `invalid_request`, `kept_dice_clash`, `malformed_json`, `method_not_allowed`, `not_found`, `overloaded`, `pawn_on_numbered_disc`, `request_timeout`, `too_many_dice`, `unknown_player`, `wrong_faces`, `wrong_secret`. */
    code: ErrorCode;
    /** @description A JSON Pointer to the field at fault, if there is one. */
    pointer: string | null;
};
/**
 * Puzzle
 * @description A deal of a known difficulty.
 */
export type Puzzle = {
    /** @description The deal. To play it, put it in a round of a record's `rounds`. */
    deal: Deal;
    /** @description The deal's code, which `/pictures` also accepts. */
    code: string;
    /** @description The best total, which the player must find. */
    best_points: number;
    /** @description The chance that greedy play reaches `best_points`. Greedy play always picks, at random, one of the moves that land on the most valuable disc. */
    greedy_chance: number;
};
/**
 * PuzzleRequest
 * @description A seed to draw a puzzle from.
 */
export type PuzzleRequest = {
    /** @description The optional rules to play by. The default is no doubling and no jumping. */
    rules?: SeptJoursRules | null;
    /** @description Any text. The same seed always draws the same dice. The seed is never logged. */
    seed: string;
    /**
     * @description The puzzle's difficulty. Its `greedy_chance` is at least 2/3 for `easy`, below 1/3 for `hard`, and in between for `medium`.
     * @enum {string}
     */
    difficulty: "easy" | "hard" | "medium";
};
/**
 * RatedMove
 * @description A legal move, and the best total that it can lead to.
 */
export type RatedMove = {
    /** @description The move. */
    move: Move;
    /** @description The best total that is still possible after this move. Null if no plan can then be completed. */
    best_points: number | null;
};
/**
 * Roll
 * @description A roll, with as much of the decision about it as the player has made.
 */
export type Roll = {
    /** @description The dice that were just rolled, in any order. */
    rolled: Face[];
    /**
     * @description All the dice to eliminate, copied from one of the verdict's `options`. Leave it empty until the player has chosen.
     * @default []
     */
    eliminate?: Face[];
    /**
     * @description The dice of this roll to set aside.
     * @default []
     */
    keep?: Face[];
    /** @description Whether the player rolls again or stops. Leave it out until they have decided. */
    then?: ("roll" | "stop") | null;
};
/**
 * RollBatchRequest
 * @description Rolls to score in one call.
 */
export type RollBatchRequest = {
    /** @description The rolls to score. */
    requests: RollRequest[];
};
/**
 * RollBatchVerdict
 * @description The verdicts on a batch of rolls.
 */
export type RollBatchVerdict = {
    /** @description One verdict for each request, in order. A verdict's pointers are relative to its own request. */
    verdicts: RollVerdict[];
};
/**
 * RollRequest
 * @description A roll to score.
 */
export type RollRequest = {
    /** @description The rules to play by. */
    rules: AttrepRules;
    /** @description The dice that were just rolled, in any order. */
    rolled: Face[];
    /**
     * @description All the dice to eliminate, copied from one of the verdict's `options`. Leave it empty until the player has chosen.
     * @default []
     */
    eliminate?: Face[];
    /**
     * @description The dice of this roll to set aside.
     * @default []
     */
    keep?: Face[];
    /** @description Whether the player rolls again or stops. Leave it out until they have decided. */
    then?: ("roll" | "stop") | null;
    /**
     * @description The dice that were set aside before this roll.
     * @default []
     */
    kept?: Face[];
};
/**
 * RollVerdict
 * @description What a roll eliminates and scores, and what must happen next.
 */
export type RollVerdict = {
    /**
     * @description What must happen next. `choose`: the player must pick one of `options`, and the other fields describe the first option. `decide`: the player must give `keep` and `then`. `roll`: the player must roll `dice_to_roll` dice. `finished`: the turn is over and scores `points`. `illegal`: `violation` says which rule was broken.
     * @enum {string}
     */
    status: "choose" | "decide" | "finished" | "illegal" | "roll";
    /** @description Every way to settle the clashes. The options are sorted by most points, then by fewest dice eliminated, then by face. */
    options: ClashOption[];
    /** @description The eliminated dice, sorted by face. Within a face, kept dice come first. */
    eliminated: EliminatedDie[];
    /** @description The dice that are set aside, after the clashes and any legal `keep`. */
    kept: Face[];
    /** @description The dice in play that are not set aside. They may be rolled again. */
    free: Face[];
    /** @description True if nothing was eliminated, so the player must keep a die to roll again. */
    must_keep: boolean;
    /** @description How many dice to roll. It is 0 unless the status is `roll`. */
    dice_to_roll: number;
    /** @description The groups of equal faces, sorted by face. Empty if the decision is illegal. */
    combinations: Combination[];
    /** @description What the turn scores if it ends now. It is 0 if the decision is illegal. */
    points: number;
    /** @description Why the decision is illegal. Null if it is legal. */
    violation: Violation | null;
};
/**
 * RoomAnswer
 * @description A room after a call. Everything but `room` may be shown to anyone.
 */
export type RoomAnswer = {
    /** @description The text to store for the next call. It holds secrets: hide it. */
    room: string;
    /** @description Seconds until you must wake the room, or null if no clock runs. */
    wake_in: number | null;
    /** @description A text for the sender, such as a refusal, a question or help. Escape it. */
    reply: string | null;
    /** @description What has just happened. Show it with `view`. */
    news: News[];
    /** @description The room as it is now. */
    view: View;
};
/**
 * RoomPlayer
 * @description A player of a room's match.
 */
export type RoomPlayer = {
    /** @description The sender's id, which is the player's name in the record. */
    id: string;
    /** @description The name to show. Escape it. */
    name: string;
    /** @description The player's points so far. */
    points: number;
    /** @description True for a computer, but not for someone who is away. */
    computer: boolean;
    /** @description True while the player is away. */
    away: boolean;
    /** @description True once the player has left the match. */
    left: boolean;
};
/**
 * Round
 * @description One deal, its auction and the top bidder's plan.
 */
export type Round = {
    /** @description The round's deal. */
    deal: Deal;
    /**
     * @description The bids, in the order they were made.
     * @default []
     */
    bids?: Bid[];
    /**
     * @description The moves so far, in the order they were played.
     * @default []
     */
    moves?: Move[];
    /**
     * @description True if the bidder gave up an unfinished plan. In a round without a bid, true means that everyone passed.
     * @default false
     */
    concede?: boolean;
    /**
     * @description The players who have passed since the last bid. Scoring only checks that their names are in `players`.
     * @default []
     */
    passes?: string[];
    /**
     * @description The referee's notes, for replays and reviews. Store them, but do not write or edit them.
     * @default []
     */
    history?: Note[];
};
/**
 * RoundVerdict
 * @description The result of one round.
 */
export type RoundVerdict = {
    /**
     * @description `open`: the auction or the plan is under way. `scored`: the round is over. `passed`: nobody bid, so the round does not count.
     * @enum {string}
     */
    status: "open" | "passed" | "scored";
    /** @description The top bidder, or the solo player. Null if there is neither. */
    player: string | null;
    /** @description The top bid. Null if nobody has bid. */
    bid: number | null;
    /** @description The verdict on the round's moves. */
    plan: PlanVerdict;
    /** @description The points that each player gains, in seating order. */
    awards: number[];
};
/**
 * Seat
 * @description A player's label, and the rounds in which they take part.
 */
export type Seat = {
    /** @description The player's name, which must be in `players`. */
    player: string;
    /** @description The name to show for this player in sentences, instead of `player`. You may change it at any time. */
    label?: string | null;
    /**
     * @description The first round in which the player takes part, counting from 1.
     * @default 1
     */
    first_round?: number;
    /** @description The last round in which the player took part, if they have left. Null if they stay. */
    last_round?: number | null;
};
/**
 * Sender
 * @description The person who sent a message.
 */
export type Sender = {
    /** @description An id that stays the same for this person. Everyone can see it. */
    id: string;
    /** @description The name to show. Only its first 64 characters are used. */
    name: string;
};
/**
 * SeptJoursAction
 * @description An action that is available now.
 */
export type SeptJoursAction = {
    /** @description The text to send as `action`. */
    action: string;
    /** @description A label to show to players, as on a button. */
    text: string;
    /** @description The kind of action. New values may appear. Known values: `bid`, `concede`, `deal`, `move`, `pass`. */
    kind: SeptJoursActionKind;
    /** @description The total that a bid promises. Null for other actions. */
    bid: number | null;
    /** @description A move's pawn, die and discs. Null for other actions. */
    step: Step | null;
};
/**
 * @description New values may appear. Known values: `bid`, `concede`, `deal`, `move`, `pass`.
 * @enum {string}
 */
export type SeptJoursActionKind = "bid" | "concede" | "deal" | "move" | "pass";
/**
 * SeptJoursAdvice
 * @description Advice for the players who must act now.
 */
export type SeptJoursAdvice = {
    /** @description The actions, best first. Empty once nothing more can be played. */
    actions: SeptJoursRatedAction[];
    /** @description The best action and the reason for it, worded for a newcomer. */
    text: string;
};
/**
 * SeptJoursDescribeRequest
 * @description The rules of 7 jours to describe.
 */
export type SeptJoursDescribeRequest = {
    /** @description The optional rules to play by. The default is no doubling and no jumping. */
    rules?: SeptJoursRules | null;
};
/**
 * SeptJoursDescription
 * @description The content for the setup screen and help page of 7 jours.
 */
export type SeptJoursDescription = {
    /** @description The game's name. */
    name: string;
    /** @description How to play under these rules, written for someone who has never seen the game. Blank lines separate the paragraphs. It has at most 2,000 characters. */
    text: string;
    /** @description Help on what a player can type, with examples. It has at most 2,000 characters. */
    typing: string;
    /** @description The most players a match can have, computers included. */
    most_players: number;
    /** @description Every computer level, weakest first. */
    levels: ComputerLevel[];
    /** @description Every variant. Offer the first one by default. */
    variants: SeptJoursVariant[];
};
/**
 * SeptJoursEvent
 * @description Something that happened in the match.
 */
export type SeptJoursEvent = {
    /** @description The player who acted, or whom the event is about, if any. */
    player: string | null;
    /** @description Everyone whom the event is about: who timed out, who won the match, or else `player`. */
    players: string[];
    /** @description A sentence to show to players. It may contain their names, so escape it. */
    text: string;
    /** @description The code to give `/pictures` for a picture of `table`. Null if `table` is null. */
    picture_code: string | null;
    /** @description The kind of event. New values may appear. Known values: `auction_won`, `bid`, `bid_failed`, `conceded`, `dealt`, `doubled`, `joined`, `left`, `match_ended`, `moved`, `passed`, `round_passed`, `scored`, `stuck`, `timed_out`. */
    kind: SeptJoursEventKind;
    /** @description The four dice, if the kind is `dealt`. */
    dice: number[];
    /** @description The bid that was placed, that won, that was made or that failed. */
    bid: number | null;
    /** @description The move and its discs, if the kind is `moved`. */
    step: Step | null;
    /** @description The points of a move, the bonus of doubling, or what the bidder scored. */
    points: number | null;
    /** @description The table just after the event. Null before the first deal. */
    table: SeptJoursTable | null;
};
/**
 * @description New values may appear. Known values: `auction_won`, `bid`, `bid_failed`, `conceded`, `dealt`, `doubled`, `joined`, `left`, `match_ended`, `moved`, `passed`, `round_passed`, `scored`, `stuck`, `timed_out`.
 * @enum {string}
 */
export type SeptJoursEventKind = "auction_won" | "bid" | "bid_failed" | "conceded" | "dealt" | "doubled" | "joined" | "left" | "match_ended" | "moved" | "passed" | "round_passed" | "scored" | "stuck" | "timed_out";
/**
 * SeptJoursJoinRequest
 * @description A match of 7 jours, and a player who joins it.
 */
export type SeptJoursJoinRequest = {
    /** @description The new player's name. It must not be in `players` yet. */
    player: string;
    /** @description The match's record so far. */
    match: SeptJoursMatchRequest;
    /** @description The match's secret, as in `/matches/play`. */
    secret?: string | null;
    /** @description The name to show for this player in sentences, instead of `player`. */
    label?: string | null;
    /** @description Set a level to add a computer instead of a person. */
    level?: ("easy" | "hard" | "medium" | "perfect") | null;
};
/**
 * SeptJoursLeaveRequest
 * @description A match of 7 jours, and a player who leaves it.
 */
export type SeptJoursLeaveRequest = {
    /** @description The name of the player who leaves. */
    player: string;
    /** @description The match's record so far. */
    match: SeptJoursMatchRequest;
    /** @description The match's secret, as in `/matches/play`. */
    secret?: string | null;
};
/**
 * SeptJoursMatchRequest
 * @description The record of a match of 7 jours: everything that was played since its start.
 */
export type SeptJoursMatchRequest = {
    /** @description The optional rules to play by. The default is no doubling and no jumping. */
    rules?: SeptJoursRules | null;
    /** @description The players' names, in seating order. A match with one player is a solo match. */
    players: string[];
    /** @description The agreed number of rounds. Null means no limit. */
    round_limit?: number | null;
    /**
     * @description Set this when the agreed time for the match runs out. A round that has begun is played to its end, and then the match is over.
     * @default false
     */
    time_up?: boolean;
    /**
     * @description The players that are computers. `/matches/play` makes their plays.
     * @default []
     */
    computers?: Computer[];
    /**
     * @description Text that the players choose before any dice are drawn. It is mixed with the secret, so the host cannot pick the dice in advance. Scoring ignores it.
     * @default
     */
    salt?: string;
    /**
     * @description The players' labels, and who joined late or left. A player who is not listed has no label and takes part in every round.
     * @default []
     */
    seats?: Seat[];
    /** @description The SHA-256 of the match's secret, in hex. The first call with a secret writes it, and any other secret is then refused. You may also write it yourself, in the lobby. */
    commitment?: string | null;
    /**
     * @description True once a player has typed dice. Any secret is then refused.
     * @default false
     */
    real_dice?: boolean;
    /**
     * @description The players that the referee has seated. It writes this from the first dice on, and then refuses a change that you make to `players`.
     * @default []
     */
    lineup?: Entrant[];
    /**
     * @description The rounds so far. The last one may be unfinished.
     * @default []
     */
    rounds?: Round[];
};
/**
 * SeptJoursMatchVerdict
 * @description The state of a match of 7 jours.
 */
export type SeptJoursMatchVerdict = {
    /** @description Each player's score, in seating order. */
    standings: Standing[];
    /** @description The number of completed rounds. */
    rounds_played: number;
    /** @description True once the match is over. */
    finished: boolean;
    /** @description Why the match ended, or null while it goes on. If several reasons apply, this is the first of `target` (a solo player reached the target score), `round_limit`, `time` and `forfeit`. A match whose record is full ends by `round_limit`. A match can end by `forfeit` only after someone has left. New values may appear. Known values: `forfeit`, `round_limit`, `target`, `time`. */
    ended_by: Ending | null;
    /** @description The players of rank 1, excluding any who left. Empty until the match is over and won. */
    winners: string[];
    /** @description The illegal play at which scoring stopped, if there is one. */
    violation: Violation | null;
    /** @description A verdict for each round. The list ends just before a round that should not have been played. */
    rounds: RoundVerdict[];
};
/**
 * SeptJoursMistake
 * @description A top bid above the best total, or a play that lowered the best total within reach.
 */
export type SeptJoursMistake = {
    /** @description A JSON Pointer to the play in the request. */
    pointer: string;
    /** @description The player who made the mistake. */
    player: string;
    /** @description What the player played, as a list of actions. */
    played: string[];
    /** @description The best play from the same position, as a list of actions. */
    best: string[];
    /** @description The position, the play and the better play, in words. The text contains a player's name, so escape it. */
    text: string;
    /** @description The code to give `/pictures` for a picture of the table just before the mistake. */
    picture_code: string;
    /** @description How much the mistake lowered the best total. 0 for a bid. */
    points_lost: number;
    /** @description True for the mistake that put the bid out of reach. */
    failed_bid: boolean;
};
/**
 * SeptJoursNext
 * @description Who must act next, and what they must do.
 */
export type SeptJoursNext = {
    /** @description The players who must act now, in seating order. */
    players: string[];
    /** @description A prompt that asks those players to act, and says what to type. */
    text: string;
    /**
     * @description `deal`: start a round. `bid`: bid or pass. `move`: the top bidder moves pawns.
     * @enum {string}
     */
    phase: "bid" | "deal" | "move";
};
/**
 * SeptJoursPlayRequest
 * @description A match of 7 jours, and a player's next action.
 */
export type SeptJoursPlayRequest = {
    /** @description The match's record so far. */
    match: SeptJoursMatchRequest;
    /** @description The random text that the dice are drawn from. It is the same for the whole match, and is never logged, quoted or returned. Leave it out to play with real dice, or only to read a record. */
    secret?: string | null;
    /** @description The player who sent the action. It is optional if only one player is a person. */
    player?: string | null;
    /** @description What the player typed or tapped. Without an action, only the computers play. */
    action?: string | null;
    /** @description Your bot's own name on its platform, such as `DiceBot` or an account id. A text that mentions it is read as usual. A text with any other mention is never played. */
    handle?: string | null;
    /** @description The `step` of the response that the player was looking at. If the record has changed since, the action is refused as `stale`. An open auction is the exception: a bid still counts, and so does a pass if the top bid has not changed. `*` stands for the current step. */
    step?: string | null;
    /**
     * @description Set this, with `step`, when your clock for a player runs out. The referee ignores `action`, and makes the smallest play that moves the match on.
     * @default false
     */
    timed_out?: boolean;
};
/**
 * SeptJoursPlayerReview
 * @description How well one player played.
 */
export type SeptJoursPlayerReview = {
    /** @description The player's name. */
    player: string;
    /** @description The sum of the `points_lost` of the player's mistakes. */
    points_lost: number;
    /** @description How close the player came to perfect play, from 0 to 1. It is 1 - (their `points_lost`) / (the best totals of the deals that they played). An overbid counts as losing the whole bid. Null until they have played a deal themselves. */
    accuracy: number | null;
};
/**
 * SeptJoursRatedAction
 * @description An action, and the best total that it can lead to.
 */
export type SeptJoursRatedAction = {
    /** @description The text to send as `action`. */
    action: string;
    /** @description A label to show to players, as on a button. */
    text: string;
    /** @description The best total that is still possible after this action. Null for a move after which no plan can be completed, for `concede` and for `deal`. */
    best_points: number | null;
};
/**
 * SeptJoursRecordRequest
 * @description A match of 7 jours to advise on or to review.
 */
export type SeptJoursRecordRequest = {
    /** @description The match's record. */
    match: SeptJoursMatchRequest;
};
/**
 * SeptJoursReplay
 * @description The events of one round of 7 jours.
 */
export type SeptJoursReplay = {
    /** @description The events that were told during the round, in order. */
    events: SeptJoursEvent[];
    /** @description The illegal play in the record, if there is one. The events stop there. */
    violation: Violation | null;
};
/**
 * SeptJoursReplayRequest
 * @description A match of 7 jours, and the round to replay.
 */
export type SeptJoursReplayRequest = {
    /** @description The round to replay, counting from 1. A round that the match has not reached has no events. */
    round: number;
    /** @description The match's record. */
    match: SeptJoursMatchRequest;
};
/**
 * SeptJoursReview
 * @description The rounds and the mistakes of a match of 7 jours.
 */
export type SeptJoursReview = {
    /** @description A short summary to show to players, with one line for each. */
    text: string;
    /** @description The illegal play in the record, if there is one. The review stops there. */
    violation: Violation | null;
    /** @description Each player's results, in seating order. */
    players: SeptJoursPlayerReview[];
    /** @description The mistakes, in the order they were played. */
    mistakes: SeptJoursMistake[];
    /** @description The review of each round. An entry is null while its round is still open. */
    rounds: (BestPlan | null)[];
};
/**
 * SeptJoursRules
 * @description The optional rules of 7 jours that a table plays by.
 */
export type SeptJoursRules = {
    /**
     * @description What is doubled when both yellow pawns end on the same disc. `yellow` doubles their points, `total` doubles the plan's total, and `none` doubles nothing.
     * @default none
     * @enum {string}
     */
    doubling?: "none" | "total" | "yellow";
    /**
     * @description True if orange pawns may jump over yellow pawns.
     * @default false
     */
    jumping?: boolean;
};
/**
 * SeptJoursState
 * @description The state of a match of 7 jours after a call.
 */
export type SeptJoursState = {
    /** @description Each player's score, in seating order. */
    standings: Standing[];
    /** @description The number of completed rounds. */
    rounds_played: number;
    /** @description True once the match is over. */
    finished: boolean;
    /** @description Why the match ended, or null while it goes on. If several reasons apply, this is the first of `target` (a solo player reached the target score), `round_limit`, `time` and `forfeit`. A match whose record is full ends by `round_limit`. A match can end by `forfeit` only after someone has left. New values may appear. Known values: `forfeit`, `round_limit`, `target`, `time`. */
    ended_by: Ending | null;
    /** @description The players of rank 1, excluding any who left. Empty until the match is over and won. */
    winners: string[];
    /** @description Why the action was refused, or which rule the record breaks. Null if all is well. */
    violation: Violation | null;
    /** @description What the player seems to want, when the violation is `not_understood`. `play` means that they tried to play, so show the violation's message. The others are requests for your front end to handle. Null means chatter, which needs no reply. The field is also null with any other violation, or with none. New values may appear. Known values: `help`, `hint`, `join`, `leave`, `play`, `rematch`, `review`, `rules`, `scores`, `undo`. */
    intent: Intent | null;
    /** @description An opaque token for this state of the match, of at most 32 characters. Send it back with an action to detect a stale tap. It changes whenever the record does, except when only labels change. */
    step: string;
    /** @description The scores and the table as a few lines of text, for any font. */
    table_text: string;
    /** @description The code to give `/pictures` for a picture of the table. Null before any dice. */
    picture_code: string | null;
    /** @description The SHA-256 of the match's secret, in lowercase hex. Null if it has no secret. */
    commitment: string | null;
    /** @description The updated record. Store it, and send it with the next call. */
    match: SeptJoursMatchRequest;
    /** @description What happened during this call, in order. */
    events: SeptJoursEvent[];
    /** @description Who must act next. Null once nothing more can be played. */
    next: SeptJoursNext | null;
    /** @description The actions available now, to show as buttons. The phase `deal` offers `deal`. The phase `bid` offers the even bids, then `pass`. The phase `move` offers the legal moves, then `concede`. */
    actions: SeptJoursAction[];
    /** @description The one legal play that an awaited player's text seems to hold, when the referee is not sure enough to make it. `intent` is then `play`, and the violation's message asks about it. Otherwise null. */
    guess: SeptJoursAction | null;
    /** @description The latest round. Null before the first deal. */
    table: SeptJoursTable | null;
};
/**
 * SeptJoursTable
 * @description A round, with all that a front end needs to draw it.
 */
export type SeptJoursTable = {
    /** @description The round's number, counting from 1. After a deal on which nobody bid, the next deal has the same number. */
    round: number;
    /**
     * @description `open`: the auction or the plan is under way. `scored`: the round is over. `passed`: nobody bid, so the round does not count.
     * @enum {string}
     */
    status: "open" | "passed" | "scored";
    /** @description The ring, the pawns and the dice before any move. */
    deal: Deal;
    /** @description The deal's code. Players can share it, or type it after `deal`. */
    code: string;
    /** @description The top bidder, or the solo player. Null if there is neither. */
    player: string | null;
    /** @description The top bid. Null if nobody has bid. */
    bid: number | null;
    /** @description The players who have passed since the last bid. */
    passes: string[];
    /**
     * @description The plan's status, as in `/plans/score`.
     * @enum {string}
     */
    plan_status: "complete" | "illegal" | "partial" | "stuck";
    /** @description The moves made so far. */
    steps: Step[];
    /** @description Where the pawns stand now. */
    pawns: Pawns;
    /** @description The unused dice, lowest first. */
    dice_left: number[];
    /** @description The points of the moves so far. This includes `bonus` once the plan is complete. */
    points: number;
    /** @description The points that doubling added. It is 0 unless the plan is complete. */
    bonus: number;
    /** @description The points that each player gained in this round, in seating order. */
    awards: number[];
    /** @description Each player's points in the match, in seating order. */
    totals: number[];
};
/**
 * SeptJoursVariant
 * @description One way to play 7 jours.
 */
export type SeptJoursVariant = {
    /** @description The value to use as a record's `rules`. */
    rules: SeptJoursRules;
    /** @description A short word that a person can type to pick this variant. It never changes. */
    code: string;
    /** @description A one-line label to show to players. */
    text: string;
};
/**
 * SeptJoursVerifyRequest
 * @description A match of 7 jours, and the secret to check its deals against.
 */
export type SeptJoursVerifyRequest = {
    /** @description The secret that the host revealed at the end of the match. */
    secret: string;
    /** @description The commitment that the host showed before the match. */
    commitment: string;
    /** @description The salt that the players agreed on. It is empty if they had none. */
    salt: string;
    /** @description The players when the lobby closed, in seating order. The record's `players` must begin with this list. */
    players: string[];
    /** @description The match's record. */
    match: SeptJoursMatchRequest;
};
/**
 * Setup
 * @description The match that a lobby is opened for.
 */
export type Setup = {
    /**
     * @description The game to play.
     * @enum {string}
     */
    game: "attrep" | "sept-jours";
    /** @description A variant's code, from `/rules/describe`. The default is the first. */
    variant?: string | null;
    /** @description The round limit. The default is 3, or none with `minutes`. */
    rounds?: number | null;
    /** @description How long the match lasts. A round that has begun is played to its end. */
    minutes?: number | null;
};
/**
 * Solution
 * @description A plan with the highest possible total.
 */
export type Solution = {
    /** @description The plan's total. Null if the moves in the request cannot be completed. */
    best_points: number | null;
    /** @description The plan's four moves, including those in the request. Empty if there is no plan. */
    best_plan: Move[];
    /** @description Why the moves in the request are illegal. Null if they are legal. */
    violation: Violation | null;
};
/**
 * @description New values may appear. Known values: `idle`, `lobby`, `over`, `paused`, `playing`.
 * @enum {string}
 */
export type Stage = "idle" | "lobby" | "over" | "paused" | "playing";
/**
 * Standing
 * @description One player's score.
 */
export type Standing = {
    /** @description The player's name. */
    player: string;
    /** @description The player's points so far. */
    points: number;
    /** @description The player's rank, where 1 is best. Tied players share a rank, as in 1, 1, 3. Players who left rank below everyone who stayed. */
    rank: number;
};
/**
 * Step
 * @description A legal move and what it does.
 */
export type Step = {
    /** @description The move. You can send it back in `moves` as it is. */
    move: Move;
    /** @description The disc that the pawn leaves. */
    origin: number;
    /** @description The disc that the pawn lands on. */
    landing: number;
    /** @description The value of the landing disc, before any doubling. */
    points: number;
};
/**
 * Total
 * @description A total that some plan can make.
 */
export type Total = {
    /** @description The total. */
    points: number;
    /** @description How many plans make this total. The same moves in another order are another plan. */
    plans: number;
};
/**
 * Turn
 * @description One player's turn.
 */
export type Turn = {
    /**
     * @description The rolls so far. If another roll follows, a roll's `then` defaults to `roll`.
     * @default []
     */
    rolls?: Roll[];
    /**
     * @description The referee's notes, for replays and reviews. Store them, but do not write or edit them.
     * @default []
     */
    history?: Note[];
};
/**
 * TurnRequest
 * @description A turn to score.
 */
export type TurnRequest = {
    /** @description The rules to play by. */
    rules: AttrepRules;
    /**
     * @description The rolls so far. If another roll follows, a roll's `then` defaults to `roll`.
     * @default []
     */
    rolls?: Roll[];
    /**
     * @description The referee's notes, for replays and reviews. Store them, but do not write or edit them.
     * @default []
     */
    history?: Note[];
};
/**
 * TurnVerdict
 * @description The state of a turn.
 */
export type TurnVerdict = {
    /**
     * @description The status of the last roll. It is `roll` before the first roll, and `illegal` after a violation.
     * @enum {string}
     */
    status: "choose" | "decide" | "finished" | "illegal" | "roll";
    /** @description What the turn scores if it ends now. It is 0 after a violation. */
    points: number;
    /** @description How many dice to roll. It is 0 unless the status is `roll`. */
    dice_to_roll: number;
    /** @description A verdict for each roll. The list ends with the first roll whose decision is illegal, or just before a roll that should not have happened. */
    rolls: RollVerdict[];
    /** @description Why the turn is illegal. Null if it is legal. */
    violation: Violation | null;
};
/**
 * Verification
 * @description Whether a match's dice really came from its secret.
 */
export type Verification = {
    /** @description True if the `commitment`, `salt` and `players` are right, all the dice came from the secret, and the record breaks no rule. */
    fair: boolean;
    /** @description A JSON Pointer to the first thing that is wrong, or null if `fair` is true. The checks run in this order: commitment, salt, players, dice, rules. */
    pointer: string | null;
    /** @description The result in words, with the events that the dice cannot prove. It may contain players' names, so escape it. */
    text: string;
};
/**
 * View
 * @description A room as anyone may see it. It is all that a spectator, or a page that reconnects, needs.
 */
export type View = {
    /** @description It grows with each answer that has news. Drop an older view. */
    version: number;
    /** @description What the room is doing. New values may appear. Known values: `idle`, `lobby`, `over`, `paused`, `playing`. */
    stage: Stage;
    /** @description The game. Null in an idle room. New values may appear. Known values: `attrep`, `sept-jours`. */
    game: GameName | null;
    /** @description What the room is waiting for. It may contain names, so escape it. */
    text: string;
    /** @description The scores and the table as text. Empty in an idle room. */
    table_text: string;
    /** @description The path of the table's PNG, relative to the service's address. */
    picture: string | null;
    /** @description The players, in seating order. */
    players: RoomPlayer[];
    /** @description The ids of the people who must act. */
    awaited: string[];
    /** @description When their time runs out, in seconds since 1970. */
    deadline: number | null;
    /** @description The ids of the winners, once the match is over. */
    winners: string[];
    /** @description All that people can do now. */
    buttons: Button[];
    /** @description The SHA-256 of the match's secret. */
    commitment: string | null;
    /** @description The match's salt. Null until the match starts. */
    salt: string | null;
    /** @description The match's secret. Null unless the stage is `over`. */
    secret: string | null;
    /** @description The record, if the game is Attrep. */
    attrep: AttrepMatchRequest | null;
    /** @description The record, if the game is 7 jours. */
    sept_jours: SeptJoursMatchRequest | null;
};
/**
 * Violation
 * @description Why a play is illegal.
 */
export type Violation = {
    /** @description The rule that was broken. New values may appear. Known values: `already_a_player`, `ambiguous_move`, `bad_deal`, `bad_elimination`, `bid_too_high`, `bid_too_low`, `choice_missing`, `color_clash`, `dice_are_drawn`, `dice_needed`, `die_not_free`, `die_unavailable`, `jump_not_allowed`, `match_over`, `must_keep`, `no_bid`, `not_a_player`, `not_understood`, `not_your_turn`, `nothing_to_jump`, `out_of_reach`, `pawn_already_moved`, `round_unfinished`, `stale`, `table_full`, `too_late`, `turn_over`, `turn_unfinished`, `wrong_dice_count`, `wrong_phase`. */
    code: ViolationCode;
    /** @description A sentence to show to the player, in English or French. */
    message: string;
    /** @description A JSON Pointer to the illegal play in the request. */
    pointer: string;
};
/**
 * @description New values may appear. Known values: `already_a_player`, `ambiguous_move`, `bad_deal`, `bad_elimination`, `bid_too_high`, `bid_too_low`, `choice_missing`, `color_clash`, `dice_are_drawn`, `dice_needed`, `die_not_free`, `die_unavailable`, `jump_not_allowed`, `match_over`, `must_keep`, `no_bid`, `not_a_player`, `not_understood`, `not_your_turn`, `nothing_to_jump`, `out_of_reach`, `pawn_already_moved`, `round_unfinished`, `stale`, `table_full`, `too_late`, `turn_over`, `turn_unfinished`, `wrong_dice_count`, `wrong_phase`.
 * @enum {string}
 */
export type ViolationCode = "already_a_player" | "ambiguous_move" | "bad_deal" | "bad_elimination" | "bid_too_high" | "bid_too_low" | "choice_missing" | "color_clash" | "dice_are_drawn" | "dice_needed" | "die_not_free" | "die_unavailable" | "jump_not_allowed" | "match_over" | "must_keep" | "no_bid" | "not_a_player" | "not_understood" | "not_your_turn" | "nothing_to_jump" | "out_of_reach" | "pawn_already_moved" | "round_unfinished" | "stale" | "table_full" | "too_late" | "turn_over" | "turn_unfinished" | "wrong_dice_count" | "wrong_phase";

/** The types of requests and answers, by their names in the API reference. */
export type Schemas = components["schemas"];
