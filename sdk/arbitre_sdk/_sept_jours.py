# Generated from openapi/openapi.json by `make generate`. Do not edit.
from collections.abc import Sequence
from typing import Literal, overload

from arbitre_sdk._arguments import Arguments, record_or_fields
from arbitre_sdk._dicts import (
    ComputerDict,
    DealDict,
    EntrantDict,
    MoveDict,
    PlanRequestDict,
    RoundDict,
    SeatDict,
    SeptJoursMatchRequestDict,
    SeptJoursRulesDict,
)
from arbitre_sdk._models import (
    Analysis,
    Computer,
    Deal,
    Entrant,
    Move,
    PlanBatchVerdict,
    PlanRequest,
    PlanVerdict,
    Puzzle,
    Round,
    Seat,
    SeptJoursAdvice,
    SeptJoursDescription,
    SeptJoursMatchRequest,
    SeptJoursMatchVerdict,
    SeptJoursReplay,
    SeptJoursReview,
    SeptJoursRules,
    SeptJoursState,
    Solution,
    Verification,
)
from arbitre_sdk._transport import AsyncTransport, Transport


class SeptJours:
    """7 jours: bid points, then make them by moving pawns around seven discs."""

    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    def play_match(
        self,
        *,
        match: SeptJoursMatchRequest | SeptJoursMatchRequestDict,
        secret: str | None = None,
        player: str | None = None,
        action: str | None = None,
        handle: str | None = None,
        step: str | None = None,
        timed_out: bool = False,
    ) -> SeptJoursState:
        """Play one action in a match of 7 jours.

        Send the record and what a player typed or tapped. The response has the updated record,
        what happened, who must act next and which actions they have. A refused action changes
        nothing.

        Args:
            match: The match's record so far.
            secret: The random text that the dice are drawn from. It is the same for the whole
                match, and is never logged, quoted or returned. Leave it out to play with real
                dice, or only to read a record.
            player: The player who sent the action. It is optional if only one player is a
                person.
            action: What the player typed or tapped. Without an action, only the computers play.
            handle: Your bot's own name on its platform, such as `DiceBot` or an account id. A
                text that mentions it is read as usual. A text with any other mention is never
                played.
            step: The `step` of the response that the player was looking at. If the record has
                changed since, the action is refused as `stale`. An open auction is the
                exception: a bid still counts, and so does a pass if the top bid has not
                changed. `*` stands for the current step.
            timed_out: Set this, with `step`, when your clock for a player runs out. The referee
                ignores `action`, and makes the smallest play that moves the match on.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        defaults: Arguments = {
            "secret": None,
            "player": None,
            "action": None,
            "handle": None,
            "step": None,
            "timed_out": False,
        }
        body = {
            "match": match,
            "secret": secret,
            "player": player,
            "action": action,
            "handle": handle,
            "step": step,
            "timed_out": timed_out,
        }
        return self._transport.post("/v1/sept-jours/matches/play", body, SeptJoursState, defaults)

    def join_match(
        self,
        *,
        player: str,
        match: SeptJoursMatchRequest | SeptJoursMatchRequestDict,
        secret: str | None = None,
        label: str | None = None,
        level: Literal["easy", "hard", "medium", "perfect"] | None = None,
    ) -> SeptJoursState:
        """Add a player to a match of 7 jours.

        The new player takes part in the current round. If that round is already in the phase
        `move`, they start in the next one. Computers then make their plays, unless the record
        has no dice yet. The response is the same as for `/matches/play`.

        Args:
            player: The new player's name. It must not be in `players` yet.
            match: The match's record so far.
            secret: The match's secret, as in `/matches/play`.
            label: The name to show for this player in sentences, instead of `player`.
            level: Set a level to add a computer instead of a person.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        defaults: Arguments = {"secret": None, "label": None, "level": None}
        body = {"player": player, "match": match, "secret": secret, "label": label, "level": level}
        return self._transport.post("/v1/sept-jours/matches/join", body, SeptJoursState, defaults)

    def leave_match(
        self,
        *,
        player: str,
        match: SeptJoursMatchRequest | SeptJoursMatchRequestDict,
        secret: str | None = None,
    ) -> SeptJoursState:
        """Let a player leave a match of 7 jours.

        The player keeps their points, but cannot win. If the record has no dice yet, the player
        is simply removed. If it is their turn to move, they concede the round. Otherwise their
        bids in the current round are withdrawn. The response is the same as for
        `/matches/play`.

        Args:
            player: The name of the player who leaves.
            match: The match's record so far.
            secret: The match's secret, as in `/matches/play`.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        defaults: Arguments = {"secret": None}
        body = {"player": player, "match": match, "secret": secret}
        return self._transport.post("/v1/sept-jours/matches/leave", body, SeptJoursState, defaults)

    def verify_match(
        self,
        *,
        secret: str,
        commitment: str,
        salt: str,
        players: list[str] | tuple[str, ...],
        match: SeptJoursMatchRequest | SeptJoursMatchRequestDict,
    ) -> Verification:
        """Check that a match's deals came from its secret.

        Take the `commitment`, `salt` and `players` from your own notes of what was agreed
        before the match. The check ignores the players' decisions, and the order of the dice
        within a deal.

        Args:
            secret: The secret that the host revealed at the end of the match.
            commitment: The commitment that the host showed before the match.
            salt: The salt that the players agreed on. It is empty if they had none.
            players: The players when the lobby closed, in seating order. The record's `players`
                must begin with this list.
            match: The match's record.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        body = {
            "secret": secret,
            "commitment": commitment,
            "salt": salt,
            "players": players,
            "match": match,
        }
        return self._transport.post("/v1/sept-jours/matches/verify", body, Verification)

    def advise_match(
        self, *, match: SeptJoursMatchRequest | SeptJoursMatchRequestDict
    ) -> SeptJoursAdvice:
        """Rate the actions available now in a match of 7 jours.

        Each move is rated by the best total that it can lead to. In an auction, the advice is a
        single action: bid the deal's best total, or pass if that total does not beat the top
        bid.

        Args:
            match: The match's record.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        body = {"match": match}
        return self._transport.post("/v1/sept-jours/matches/advise", body, SeptJoursAdvice)

    def review_match(
        self, *, match: SeptJoursMatchRequest | SeptJoursMatchRequestDict
    ) -> SeptJoursReview:
        """Review a match of 7 jours.

        The response explains the score: it has each round's bid, best total and awards. It also
        lists each mistake, with the better play. A play that a timeout or a stand-in computer
        made is not the player's mistake.

        Args:
            match: The match's record.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        body = {"match": match}
        return self._transport.post("/v1/sept-jours/matches/review", body, SeptJoursReview)

    def replay_match(
        self, *, round: int, match: SeptJoursMatchRequest | SeptJoursMatchRequestDict
    ) -> SeptJoursReplay:
        """Replay one round of a match of 7 jours.

        The events are the ones that were told at the time, but with the players' current
        labels. A round includes the deals that were passed just before it.

        Args:
            round: The round to replay, counting from 1. A round that the match has not reached
                has no events.
            match: The match's record.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        body = {"round": round, "match": match}
        return self._transport.post("/v1/sept-jours/matches/replay", body, SeptJoursReplay)

    @overload
    def score_match(
        self,
        *,
        rules: SeptJoursRules | SeptJoursRulesDict | None = None,
        players: list[str] | tuple[str, ...],
        round_limit: int | None = None,
        time_up: bool = False,
        computers: Sequence[Computer | ComputerDict] = (),
        salt: str = "",
        seats: Sequence[Seat | SeatDict] = (),
        commitment: str | None = None,
        real_dice: bool = False,
        lineup: Sequence[Entrant | EntrantDict] = (),
        rounds: Sequence[Round | RoundDict] = (),
    ) -> SeptJoursMatchVerdict: ...
    @overload
    def score_match(
        self, *, match: SeptJoursMatchRequest | SeptJoursMatchRequestDict
    ) -> SeptJoursMatchVerdict: ...
    def score_match(
        self,
        *,
        rules: SeptJoursRules | SeptJoursRulesDict | None = None,
        players: list[str] | tuple[str, ...] | None = None,
        round_limit: int | None = None,
        time_up: bool = False,
        computers: Sequence[Computer | ComputerDict] = (),
        salt: str = "",
        seats: Sequence[Seat | SeatDict] = (),
        commitment: str | None = None,
        real_dice: bool = False,
        lineup: Sequence[Entrant | EntrantDict] = (),
        rounds: Sequence[Round | RoundDict] = (),
        match: SeptJoursMatchRequest | SeptJoursMatchRequestDict | None = None,
    ) -> SeptJoursMatchVerdict:
        """Score a match of 7 jours from its record.

        The response has each round's bidder and awards, the standings and, at the end, the
        winners. A plan that is stuck, illegal or conceded fails its bid, and the match goes on.
        A solo match ends at 50 points.

        Args:
            rules: The optional rules to play by. The default is no doubling and no jumping.
            players: The players' names, in seating order. A match with one player is a solo
                match.
            round_limit: The agreed number of rounds. Null means no limit.
            time_up: Set this when the agreed time for the match runs out. A round that has
                begun is played to its end, and then the match is over.
            computers: The players that are computers. `/matches/play` makes their plays.
            salt: Text that the players choose before any dice are drawn. It is mixed with the
                secret, so the host cannot pick the dice in advance. Scoring ignores it.
            seats: The players' labels, and who joined late or left. A player who is not listed
                has no label and takes part in every round.
            commitment: The SHA-256 of the match's secret, in hex. The first call with a secret
                writes it, and any other secret is then refused. You may also write it yourself,
                in the lobby.
            real_dice: True once a player has typed dice. Any secret is then refused.
            lineup: The players that the referee has seated. It writes this from the first dice
                on, and then refuses a change that you make to `players`.
            rounds: The rounds so far. The last one may be unfinished.
            match: The whole record. Pass it instead of all the other arguments.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        defaults: Arguments = {
            "rules": None,
            "round_limit": None,
            "time_up": False,
            "computers": (),
            "salt": "",
            "seats": (),
            "commitment": None,
            "real_dice": False,
            "lineup": (),
            "rounds": (),
        }
        body = record_or_fields(
            match,
            {
                "rules": rules,
                "players": players,
                "round_limit": round_limit,
                "time_up": time_up,
                "computers": computers,
                "salt": salt,
                "seats": seats,
                "commitment": commitment,
                "real_dice": real_dice,
                "lineup": lineup,
                "rounds": rounds,
            },
            defaults,
        )
        return self._transport.post(
            "/v1/sept-jours/matches/score", body, SeptJoursMatchVerdict, defaults
        )

    def describe_rules(
        self, *, rules: SeptJoursRules | SeptJoursRulesDict | None = None
    ) -> SeptJoursDescription:
        """Describe the rules and the options of 7 jours.

        Use this for a setup screen or a help page. It explains the game to a newcomer, and
        lists the variants and the computer levels.

        Args:
            rules: The optional rules to play by. The default is no doubling and no jumping.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        defaults: Arguments = {"rules": None}
        body = {"rules": rules}
        return self._transport.post(
            "/v1/sept-jours/rules/describe", body, SeptJoursDescription, defaults
        )

    def picture(self, *, code: str) -> bytes:
        """Draw a table as a PNG.

        The picture shows the discs, the pawns, the dice and the moves so far. It also shows the
        total once the plan is complete or stuck. A code shows the same table in every release.
        Text that is not a valid code gives `not_found`.

        Args:
            code: A `picture_code` from a response or, in 7 jours, a deal's code. You may add
                `.png`.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        body = {"code": code}
        return self._transport.get(
            "/v1/sept-jours/pictures/{code}", body, bytes, media_type="image/png"
        )

    def score_plan(
        self,
        *,
        rules: SeptJoursRules | SeptJoursRulesDict | None = None,
        deal: Deal | DealDict,
        moves: Sequence[Move | MoveDict] = (),
        bid: int | None = None,
    ) -> PlanVerdict:
        """Score a plan and list the legal next moves.

        Send no moves to see what a deal allows. Send some moves to check a plan while a player
        builds it, or all four to get its total. An illegal move is not an error: the response
        has a `violation`.

        Args:
            rules: The optional rules to play by. The default is no doubling and no jumping.
            deal: The table before any move.
            moves: The moves so far, in the order they were played.
            bid: The total that the player promised, if any.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        defaults: Arguments = {"rules": None, "moves": (), "bid": None}
        body = {"rules": rules, "deal": deal, "moves": moves, "bid": bid}
        return self._transport.post("/v1/sept-jours/plans/score", body, PlanVerdict, defaults)

    def score_plan_batch(
        self, *, requests: Sequence[PlanRequest | PlanRequestDict]
    ) -> PlanBatchVerdict:
        """Score many plans in one call.

        If any request is invalid, the whole call fails.

        Args:
            requests: The plans to score.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        body = {"requests": requests}
        return self._transport.post("/v1/sept-jours/plans/score-batch", body, PlanBatchVerdict)

    def draw_deal(self, *, seed: str) -> Deal:
        """Draw a deal from a seed.

        Every deal is equally likely, and a seed draws the same deal in every release.

        Args:
            seed: Any text. The same seed always draws the same dice. The seed is never logged.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        body = {"seed": seed}
        return self._transport.post("/v1/sept-jours/deals/draw", body, Deal)

    def solve_deal(
        self,
        *,
        rules: SeptJoursRules | SeptJoursRulesDict | None = None,
        deal: Deal | DealDict,
        moves: Sequence[Move | MoveDict] = (),
    ) -> Solution:
        """Find a best plan.

        The plan begins with the moves in the request. No other legal plan that begins with them
        scores more.

        Args:
            rules: The optional rules to play by. The default is no doubling and no jumping.
            deal: The table before any move.
            moves: The moves so far, in the order they were played.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        defaults: Arguments = {"rules": None, "moves": ()}
        body = {"rules": rules, "deal": deal, "moves": moves}
        return self._transport.post("/v1/sept-jours/deals/solve", body, Solution, defaults)

    def analyze_deal(
        self,
        *,
        rules: SeptJoursRules | SeptJoursRulesDict | None = None,
        deal: Deal | DealDict,
        moves: Sequence[Move | MoveDict] = (),
    ) -> Analysis:
        """Count the plans by total, and rate every next move.

        Only plans that begin with the moves in the request are counted. If those moves are
        illegal, both lists are empty.

        Args:
            rules: The optional rules to play by. The default is no doubling and no jumping.
            deal: The table before any move.
            moves: The moves so far, in the order they were played.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        defaults: Arguments = {"rules": None, "moves": ()}
        body = {"rules": rules, "deal": deal, "moves": moves}
        return self._transport.post("/v1/sept-jours/deals/analyze", body, Analysis, defaults)

    def draw_puzzle(
        self,
        *,
        rules: SeptJoursRules | SeptJoursRulesDict | None = None,
        seed: str,
        difficulty: Literal["easy", "hard", "medium"],
    ) -> Puzzle:
        """Draw a puzzle from a seed.

        The referee draws deals from the seeds `seed:0`, `seed:1` and so on, and returns the
        first one of the requested difficulty. A seed gives the same puzzle in every release.

        Args:
            rules: The optional rules to play by. The default is no doubling and no jumping.
            seed: Any text. The same seed always draws the same dice. The seed is never logged.
            difficulty: The puzzle's difficulty. Its `greedy_chance` is at least 2/3 for `easy`,
                below 1/3 for `hard`, and in between for `medium`.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        defaults: Arguments = {"rules": None}
        body = {"rules": rules, "seed": seed, "difficulty": difficulty}
        return self._transport.post("/v1/sept-jours/puzzles/draw", body, Puzzle, defaults)


class AsyncSeptJours:
    """7 jours: bid points, then make them by moving pawns around seven discs."""

    def __init__(self, transport: AsyncTransport) -> None:
        self._transport = transport

    async def play_match(
        self,
        *,
        match: SeptJoursMatchRequest | SeptJoursMatchRequestDict,
        secret: str | None = None,
        player: str | None = None,
        action: str | None = None,
        handle: str | None = None,
        step: str | None = None,
        timed_out: bool = False,
    ) -> SeptJoursState:
        """Play one action in a match of 7 jours.

        Send the record and what a player typed or tapped. The response has the updated record,
        what happened, who must act next and which actions they have. A refused action changes
        nothing.

        Args:
            match: The match's record so far.
            secret: The random text that the dice are drawn from. It is the same for the whole
                match, and is never logged, quoted or returned. Leave it out to play with real
                dice, or only to read a record.
            player: The player who sent the action. It is optional if only one player is a
                person.
            action: What the player typed or tapped. Without an action, only the computers play.
            handle: Your bot's own name on its platform, such as `DiceBot` or an account id. A
                text that mentions it is read as usual. A text with any other mention is never
                played.
            step: The `step` of the response that the player was looking at. If the record has
                changed since, the action is refused as `stale`. An open auction is the
                exception: a bid still counts, and so does a pass if the top bid has not
                changed. `*` stands for the current step.
            timed_out: Set this, with `step`, when your clock for a player runs out. The referee
                ignores `action`, and makes the smallest play that moves the match on.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        defaults: Arguments = {
            "secret": None,
            "player": None,
            "action": None,
            "handle": None,
            "step": None,
            "timed_out": False,
        }
        body = {
            "match": match,
            "secret": secret,
            "player": player,
            "action": action,
            "handle": handle,
            "step": step,
            "timed_out": timed_out,
        }
        return await self._transport.post(
            "/v1/sept-jours/matches/play", body, SeptJoursState, defaults
        )

    async def join_match(
        self,
        *,
        player: str,
        match: SeptJoursMatchRequest | SeptJoursMatchRequestDict,
        secret: str | None = None,
        label: str | None = None,
        level: Literal["easy", "hard", "medium", "perfect"] | None = None,
    ) -> SeptJoursState:
        """Add a player to a match of 7 jours.

        The new player takes part in the current round. If that round is already in the phase
        `move`, they start in the next one. Computers then make their plays, unless the record
        has no dice yet. The response is the same as for `/matches/play`.

        Args:
            player: The new player's name. It must not be in `players` yet.
            match: The match's record so far.
            secret: The match's secret, as in `/matches/play`.
            label: The name to show for this player in sentences, instead of `player`.
            level: Set a level to add a computer instead of a person.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        defaults: Arguments = {"secret": None, "label": None, "level": None}
        body = {"player": player, "match": match, "secret": secret, "label": label, "level": level}
        return await self._transport.post(
            "/v1/sept-jours/matches/join", body, SeptJoursState, defaults
        )

    async def leave_match(
        self,
        *,
        player: str,
        match: SeptJoursMatchRequest | SeptJoursMatchRequestDict,
        secret: str | None = None,
    ) -> SeptJoursState:
        """Let a player leave a match of 7 jours.

        The player keeps their points, but cannot win. If the record has no dice yet, the player
        is simply removed. If it is their turn to move, they concede the round. Otherwise their
        bids in the current round are withdrawn. The response is the same as for
        `/matches/play`.

        Args:
            player: The name of the player who leaves.
            match: The match's record so far.
            secret: The match's secret, as in `/matches/play`.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        defaults: Arguments = {"secret": None}
        body = {"player": player, "match": match, "secret": secret}
        return await self._transport.post(
            "/v1/sept-jours/matches/leave", body, SeptJoursState, defaults
        )

    async def verify_match(
        self,
        *,
        secret: str,
        commitment: str,
        salt: str,
        players: list[str] | tuple[str, ...],
        match: SeptJoursMatchRequest | SeptJoursMatchRequestDict,
    ) -> Verification:
        """Check that a match's deals came from its secret.

        Take the `commitment`, `salt` and `players` from your own notes of what was agreed
        before the match. The check ignores the players' decisions, and the order of the dice
        within a deal.

        Args:
            secret: The secret that the host revealed at the end of the match.
            commitment: The commitment that the host showed before the match.
            salt: The salt that the players agreed on. It is empty if they had none.
            players: The players when the lobby closed, in seating order. The record's `players`
                must begin with this list.
            match: The match's record.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        body = {
            "secret": secret,
            "commitment": commitment,
            "salt": salt,
            "players": players,
            "match": match,
        }
        return await self._transport.post("/v1/sept-jours/matches/verify", body, Verification)

    async def advise_match(
        self, *, match: SeptJoursMatchRequest | SeptJoursMatchRequestDict
    ) -> SeptJoursAdvice:
        """Rate the actions available now in a match of 7 jours.

        Each move is rated by the best total that it can lead to. In an auction, the advice is a
        single action: bid the deal's best total, or pass if that total does not beat the top
        bid.

        Args:
            match: The match's record.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        body = {"match": match}
        return await self._transport.post("/v1/sept-jours/matches/advise", body, SeptJoursAdvice)

    async def review_match(
        self, *, match: SeptJoursMatchRequest | SeptJoursMatchRequestDict
    ) -> SeptJoursReview:
        """Review a match of 7 jours.

        The response explains the score: it has each round's bid, best total and awards. It also
        lists each mistake, with the better play. A play that a timeout or a stand-in computer
        made is not the player's mistake.

        Args:
            match: The match's record.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        body = {"match": match}
        return await self._transport.post("/v1/sept-jours/matches/review", body, SeptJoursReview)

    async def replay_match(
        self, *, round: int, match: SeptJoursMatchRequest | SeptJoursMatchRequestDict
    ) -> SeptJoursReplay:
        """Replay one round of a match of 7 jours.

        The events are the ones that were told at the time, but with the players' current
        labels. A round includes the deals that were passed just before it.

        Args:
            round: The round to replay, counting from 1. A round that the match has not reached
                has no events.
            match: The match's record.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        body = {"round": round, "match": match}
        return await self._transport.post("/v1/sept-jours/matches/replay", body, SeptJoursReplay)

    @overload
    async def score_match(
        self,
        *,
        rules: SeptJoursRules | SeptJoursRulesDict | None = None,
        players: list[str] | tuple[str, ...],
        round_limit: int | None = None,
        time_up: bool = False,
        computers: Sequence[Computer | ComputerDict] = (),
        salt: str = "",
        seats: Sequence[Seat | SeatDict] = (),
        commitment: str | None = None,
        real_dice: bool = False,
        lineup: Sequence[Entrant | EntrantDict] = (),
        rounds: Sequence[Round | RoundDict] = (),
    ) -> SeptJoursMatchVerdict: ...
    @overload
    async def score_match(
        self, *, match: SeptJoursMatchRequest | SeptJoursMatchRequestDict
    ) -> SeptJoursMatchVerdict: ...
    async def score_match(
        self,
        *,
        rules: SeptJoursRules | SeptJoursRulesDict | None = None,
        players: list[str] | tuple[str, ...] | None = None,
        round_limit: int | None = None,
        time_up: bool = False,
        computers: Sequence[Computer | ComputerDict] = (),
        salt: str = "",
        seats: Sequence[Seat | SeatDict] = (),
        commitment: str | None = None,
        real_dice: bool = False,
        lineup: Sequence[Entrant | EntrantDict] = (),
        rounds: Sequence[Round | RoundDict] = (),
        match: SeptJoursMatchRequest | SeptJoursMatchRequestDict | None = None,
    ) -> SeptJoursMatchVerdict:
        """Score a match of 7 jours from its record.

        The response has each round's bidder and awards, the standings and, at the end, the
        winners. A plan that is stuck, illegal or conceded fails its bid, and the match goes on.
        A solo match ends at 50 points.

        Args:
            rules: The optional rules to play by. The default is no doubling and no jumping.
            players: The players' names, in seating order. A match with one player is a solo
                match.
            round_limit: The agreed number of rounds. Null means no limit.
            time_up: Set this when the agreed time for the match runs out. A round that has
                begun is played to its end, and then the match is over.
            computers: The players that are computers. `/matches/play` makes their plays.
            salt: Text that the players choose before any dice are drawn. It is mixed with the
                secret, so the host cannot pick the dice in advance. Scoring ignores it.
            seats: The players' labels, and who joined late or left. A player who is not listed
                has no label and takes part in every round.
            commitment: The SHA-256 of the match's secret, in hex. The first call with a secret
                writes it, and any other secret is then refused. You may also write it yourself,
                in the lobby.
            real_dice: True once a player has typed dice. Any secret is then refused.
            lineup: The players that the referee has seated. It writes this from the first dice
                on, and then refuses a change that you make to `players`.
            rounds: The rounds so far. The last one may be unfinished.
            match: The whole record. Pass it instead of all the other arguments.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        defaults: Arguments = {
            "rules": None,
            "round_limit": None,
            "time_up": False,
            "computers": (),
            "salt": "",
            "seats": (),
            "commitment": None,
            "real_dice": False,
            "lineup": (),
            "rounds": (),
        }
        body = record_or_fields(
            match,
            {
                "rules": rules,
                "players": players,
                "round_limit": round_limit,
                "time_up": time_up,
                "computers": computers,
                "salt": salt,
                "seats": seats,
                "commitment": commitment,
                "real_dice": real_dice,
                "lineup": lineup,
                "rounds": rounds,
            },
            defaults,
        )
        return await self._transport.post(
            "/v1/sept-jours/matches/score", body, SeptJoursMatchVerdict, defaults
        )

    async def describe_rules(
        self, *, rules: SeptJoursRules | SeptJoursRulesDict | None = None
    ) -> SeptJoursDescription:
        """Describe the rules and the options of 7 jours.

        Use this for a setup screen or a help page. It explains the game to a newcomer, and
        lists the variants and the computer levels.

        Args:
            rules: The optional rules to play by. The default is no doubling and no jumping.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        defaults: Arguments = {"rules": None}
        body = {"rules": rules}
        return await self._transport.post(
            "/v1/sept-jours/rules/describe", body, SeptJoursDescription, defaults
        )

    async def picture(self, *, code: str) -> bytes:
        """Draw a table as a PNG.

        The picture shows the discs, the pawns, the dice and the moves so far. It also shows the
        total once the plan is complete or stuck. A code shows the same table in every release.
        Text that is not a valid code gives `not_found`.

        Args:
            code: A `picture_code` from a response or, in 7 jours, a deal's code. You may add
                `.png`.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        body = {"code": code}
        return await self._transport.get(
            "/v1/sept-jours/pictures/{code}", body, bytes, media_type="image/png"
        )

    async def score_plan(
        self,
        *,
        rules: SeptJoursRules | SeptJoursRulesDict | None = None,
        deal: Deal | DealDict,
        moves: Sequence[Move | MoveDict] = (),
        bid: int | None = None,
    ) -> PlanVerdict:
        """Score a plan and list the legal next moves.

        Send no moves to see what a deal allows. Send some moves to check a plan while a player
        builds it, or all four to get its total. An illegal move is not an error: the response
        has a `violation`.

        Args:
            rules: The optional rules to play by. The default is no doubling and no jumping.
            deal: The table before any move.
            moves: The moves so far, in the order they were played.
            bid: The total that the player promised, if any.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        defaults: Arguments = {"rules": None, "moves": (), "bid": None}
        body = {"rules": rules, "deal": deal, "moves": moves, "bid": bid}
        return await self._transport.post("/v1/sept-jours/plans/score", body, PlanVerdict, defaults)

    async def score_plan_batch(
        self, *, requests: Sequence[PlanRequest | PlanRequestDict]
    ) -> PlanBatchVerdict:
        """Score many plans in one call.

        If any request is invalid, the whole call fails.

        Args:
            requests: The plans to score.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        body = {"requests": requests}
        return await self._transport.post(
            "/v1/sept-jours/plans/score-batch", body, PlanBatchVerdict
        )

    async def draw_deal(self, *, seed: str) -> Deal:
        """Draw a deal from a seed.

        Every deal is equally likely, and a seed draws the same deal in every release.

        Args:
            seed: Any text. The same seed always draws the same dice. The seed is never logged.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        body = {"seed": seed}
        return await self._transport.post("/v1/sept-jours/deals/draw", body, Deal)

    async def solve_deal(
        self,
        *,
        rules: SeptJoursRules | SeptJoursRulesDict | None = None,
        deal: Deal | DealDict,
        moves: Sequence[Move | MoveDict] = (),
    ) -> Solution:
        """Find a best plan.

        The plan begins with the moves in the request. No other legal plan that begins with them
        scores more.

        Args:
            rules: The optional rules to play by. The default is no doubling and no jumping.
            deal: The table before any move.
            moves: The moves so far, in the order they were played.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        defaults: Arguments = {"rules": None, "moves": ()}
        body = {"rules": rules, "deal": deal, "moves": moves}
        return await self._transport.post("/v1/sept-jours/deals/solve", body, Solution, defaults)

    async def analyze_deal(
        self,
        *,
        rules: SeptJoursRules | SeptJoursRulesDict | None = None,
        deal: Deal | DealDict,
        moves: Sequence[Move | MoveDict] = (),
    ) -> Analysis:
        """Count the plans by total, and rate every next move.

        Only plans that begin with the moves in the request are counted. If those moves are
        illegal, both lists are empty.

        Args:
            rules: The optional rules to play by. The default is no doubling and no jumping.
            deal: The table before any move.
            moves: The moves so far, in the order they were played.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        defaults: Arguments = {"rules": None, "moves": ()}
        body = {"rules": rules, "deal": deal, "moves": moves}
        return await self._transport.post("/v1/sept-jours/deals/analyze", body, Analysis, defaults)

    async def draw_puzzle(
        self,
        *,
        rules: SeptJoursRules | SeptJoursRulesDict | None = None,
        seed: str,
        difficulty: Literal["easy", "hard", "medium"],
    ) -> Puzzle:
        """Draw a puzzle from a seed.

        The referee draws deals from the seeds `seed:0`, `seed:1` and so on, and returns the
        first one of the requested difficulty. A seed gives the same puzzle in every release.

        Args:
            rules: The optional rules to play by. The default is no doubling and no jumping.
            seed: Any text. The same seed always draws the same dice. The seed is never logged.
            difficulty: The puzzle's difficulty. Its `greedy_chance` is at least 2/3 for `easy`,
                below 1/3 for `hard`, and in between for `medium`.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        defaults: Arguments = {"rules": None}
        body = {"rules": rules, "seed": seed, "difficulty": difficulty}
        return await self._transport.post("/v1/sept-jours/puzzles/draw", body, Puzzle, defaults)
