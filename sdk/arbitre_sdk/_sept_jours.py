# Generated from openapi/openapi.json by `make generate`. Do not edit.
from collections.abc import Sequence

from arbitre_sdk._dicts import (
    DealDict,
    MoveDict,
    PlanRequestDict,
    RoundDict,
    SeptJoursRulesDict,
)
from arbitre_sdk._models import (
    Analysis,
    Deal,
    Move,
    PlanBatchVerdict,
    PlanRequest,
    PlanVerdict,
    Round,
    SeptJoursMatchVerdict,
    SeptJoursRules,
    Solution,
)
from arbitre_sdk._transport import AsyncTransport, Transport


class SeptJours:
    """7 jours: move pawns around a ring of seven discs, and make your bid."""

    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    def score_plan(
        self,
        *,
        rules: SeptJoursRules | SeptJoursRulesDict | None = None,
        deal: Deal | DealDict,
        moves: Sequence[Move | MoveDict] = (),
        bid: int | None = None,
    ) -> PlanVerdict:
        """Score a plan and list the legal next moves.

        Send no moves to see what a deal allows, some to check a plan as it is built, or all
        four for its total. An illegal move is a verdict with a `violation`, not an error.

        Args:
            rules: The variants in play; none if absent.
            deal: The table before any move.
            moves: The moves so far, in the order played.
            bid: The total that the player promised, if any.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        body = {"rules": rules, "deal": deal, "moves": moves, "bid": bid}
        return self._transport.post("/v1/sept-jours/plans/score", body, PlanVerdict)

    def score_plan_batch(
        self, *, requests: Sequence[PlanRequest | PlanRequestDict]
    ) -> PlanBatchVerdict:
        """Score many plans in one call.

        A caller's mistake in any request fails the whole call.

        Args:
            requests: The plans.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        body = {"requests": requests}
        return self._transport.post("/v1/sept-jours/plans/score-batch", body, PlanBatchVerdict)

    def score_match(
        self,
        *,
        rules: SeptJoursRules | SeptJoursRulesDict | None = None,
        players: Sequence[str],
        rounds: Sequence[Round | RoundDict] = (),
        round_limit: int | None = None,
        time_up: bool = False,
    ) -> SeptJoursMatchVerdict:
        """Score a match of 7 jours from its record.

        Gives each round's bidder and awards, the standings and, at the end, the winners. A
        stuck, illegal or conceded plan fails its bid and the match goes on. Solo play ends at
        50 points.

        Args:
            rules: The variants in play; none if absent.
            players: The players, in seating order. One player means solo.
            rounds: The rounds so far; the last may be under way.
            round_limit: The agreed number of rounds, if there is one.
            time_up: The agreed time has run out. The match ends once no round is in progress.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        body = {
            "rules": rules,
            "players": players,
            "rounds": rounds,
            "round_limit": round_limit,
            "time_up": time_up,
        }
        return self._transport.post("/v1/sept-jours/matches/score", body, SeptJoursMatchVerdict)

    def draw_deal(self, *, seed: str) -> Deal:
        """Draw a deal from a seed.

        Every deal is equally likely, and a seed draws the same deal in every release.

        Args:
            seed: Any text. The same seed always draws the same dice. It is never logged.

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

        It begins with the moves given, and no legal plan that does so scores more.

        Args:
            rules: The variants in play; none if absent.
            deal: The table before any move.
            moves: The moves so far, in the order played.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        body = {"rules": rules, "deal": deal, "moves": moves}
        return self._transport.post("/v1/sept-jours/deals/solve", body, Solution)

    def analyze_deal(
        self,
        *,
        rules: SeptJoursRules | SeptJoursRulesDict | None = None,
        deal: Deal | DealDict,
        moves: Sequence[Move | MoveDict] = (),
    ) -> Analysis:
        """Count the plans by total, and rate every next move.

        Only plans that begin with the moves given count. After a violation both lists are
        empty.

        Args:
            rules: The variants in play; none if absent.
            deal: The table before any move.
            moves: The moves so far, in the order played.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        body = {"rules": rules, "deal": deal, "moves": moves}
        return self._transport.post("/v1/sept-jours/deals/analyze", body, Analysis)


class AsyncSeptJours:
    """7 jours: move pawns around a ring of seven discs, and make your bid."""

    def __init__(self, transport: AsyncTransport) -> None:
        self._transport = transport

    async def score_plan(
        self,
        *,
        rules: SeptJoursRules | SeptJoursRulesDict | None = None,
        deal: Deal | DealDict,
        moves: Sequence[Move | MoveDict] = (),
        bid: int | None = None,
    ) -> PlanVerdict:
        """Score a plan and list the legal next moves.

        Send no moves to see what a deal allows, some to check a plan as it is built, or all
        four for its total. An illegal move is a verdict with a `violation`, not an error.

        Args:
            rules: The variants in play; none if absent.
            deal: The table before any move.
            moves: The moves so far, in the order played.
            bid: The total that the player promised, if any.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        body = {"rules": rules, "deal": deal, "moves": moves, "bid": bid}
        return await self._transport.post("/v1/sept-jours/plans/score", body, PlanVerdict)

    async def score_plan_batch(
        self, *, requests: Sequence[PlanRequest | PlanRequestDict]
    ) -> PlanBatchVerdict:
        """Score many plans in one call.

        A caller's mistake in any request fails the whole call.

        Args:
            requests: The plans.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        body = {"requests": requests}
        return await self._transport.post(
            "/v1/sept-jours/plans/score-batch", body, PlanBatchVerdict
        )

    async def score_match(
        self,
        *,
        rules: SeptJoursRules | SeptJoursRulesDict | None = None,
        players: Sequence[str],
        rounds: Sequence[Round | RoundDict] = (),
        round_limit: int | None = None,
        time_up: bool = False,
    ) -> SeptJoursMatchVerdict:
        """Score a match of 7 jours from its record.

        Gives each round's bidder and awards, the standings and, at the end, the winners. A
        stuck, illegal or conceded plan fails its bid and the match goes on. Solo play ends at
        50 points.

        Args:
            rules: The variants in play; none if absent.
            players: The players, in seating order. One player means solo.
            rounds: The rounds so far; the last may be under way.
            round_limit: The agreed number of rounds, if there is one.
            time_up: The agreed time has run out. The match ends once no round is in progress.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        body = {
            "rules": rules,
            "players": players,
            "rounds": rounds,
            "round_limit": round_limit,
            "time_up": time_up,
        }
        return await self._transport.post(
            "/v1/sept-jours/matches/score", body, SeptJoursMatchVerdict
        )

    async def draw_deal(self, *, seed: str) -> Deal:
        """Draw a deal from a seed.

        Every deal is equally likely, and a seed draws the same deal in every release.

        Args:
            seed: Any text. The same seed always draws the same dice. It is never logged.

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

        It begins with the moves given, and no legal plan that does so scores more.

        Args:
            rules: The variants in play; none if absent.
            deal: The table before any move.
            moves: The moves so far, in the order played.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        body = {"rules": rules, "deal": deal, "moves": moves}
        return await self._transport.post("/v1/sept-jours/deals/solve", body, Solution)

    async def analyze_deal(
        self,
        *,
        rules: SeptJoursRules | SeptJoursRulesDict | None = None,
        deal: Deal | DealDict,
        moves: Sequence[Move | MoveDict] = (),
    ) -> Analysis:
        """Count the plans by total, and rate every next move.

        Only plans that begin with the moves given count. After a violation both lists are
        empty.

        Args:
            rules: The variants in play; none if absent.
            deal: The table before any move.
            moves: The moves so far, in the order played.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        body = {"rules": rules, "deal": deal, "moves": moves}
        return await self._transport.post("/v1/sept-jours/deals/analyze", body, Analysis)
