# Generated from openapi/openapi.json by `make generate`. Do not edit.
from collections.abc import Sequence
from typing import Literal, overload

from arbitre_sdk._arguments import Arguments, record_or_fields
from arbitre_sdk._dicts import (
    AttrepMatchRequestDict,
    AttrepRulesDict,
    ComputerDict,
    EntrantDict,
    NoteDict,
    RollDict,
    RollRequestDict,
    SeatDict,
    TurnDict,
)
from arbitre_sdk._models import (
    Advice,
    AttrepAdvice,
    AttrepDescription,
    AttrepMatchRequest,
    AttrepMatchVerdict,
    AttrepReplay,
    AttrepReview,
    AttrepRules,
    AttrepState,
    Computer,
    DrawnRoll,
    Entrant,
    Face,
    Note,
    Odds,
    Roll,
    RollBatchVerdict,
    RollRequest,
    RollVerdict,
    Seat,
    Turn,
    TurnVerdict,
    Verification,
)
from arbitre_sdk._transport import AsyncTransport, Transport


class Attrep:
    """Attrep: roll six dice, lose those that clash, and score equal faces."""

    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    def play_match(
        self,
        *,
        match: AttrepMatchRequest | AttrepMatchRequestDict,
        secret: str | None = None,
        player: str | None = None,
        action: str | None = None,
        handle: str | None = None,
        step: str | None = None,
        timed_out: bool = False,
    ) -> AttrepState:
        """Play one action in a match of Attrep.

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
        return self._transport.post("/v1/attrep/matches/play", body, AttrepState, defaults)

    def join_match(
        self,
        *,
        player: str,
        match: AttrepMatchRequest | AttrepMatchRequestDict,
        secret: str | None = None,
        label: str | None = None,
        level: Literal["easy", "hard", "medium", "perfect"] | None = None,
    ) -> AttrepState:
        """Add a player to a match of Attrep.

        The new player sits last, so they play in the current round. Computers then make their
        plays, unless the record has no dice yet. The response is the same as for
        `/matches/play`.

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
        return self._transport.post("/v1/attrep/matches/join", body, AttrepState, defaults)

    def leave_match(
        self,
        *,
        player: str,
        match: AttrepMatchRequest | AttrepMatchRequestDict,
        secret: str | None = None,
    ) -> AttrepState:
        """Let a player leave a match of Attrep.

        The player keeps their points, but cannot win. If the record has no dice yet, the player
        is simply removed. If the player has already rolled in their turn, the turn is ended as
        with `timed_out`. If ending it would need real dice, the turn is removed from the record
        instead. The response is the same as for `/matches/play`.

        Args:
            player: The name of the player who leaves.
            match: The match's record so far.
            secret: The match's secret, as in `/matches/play`.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        defaults: Arguments = {"secret": None}
        body = {"player": player, "match": match, "secret": secret}
        return self._transport.post("/v1/attrep/matches/leave", body, AttrepState, defaults)

    def verify_match(
        self,
        *,
        secret: str,
        commitment: str,
        salt: str,
        players: list[str] | tuple[str, ...],
        match: AttrepMatchRequest | AttrepMatchRequestDict,
    ) -> Verification:
        """Check that a match's rolls came from its secret.

        Take the `commitment`, `salt` and `players` from your own notes of what was agreed
        before the match. The check ignores the players' decisions, and the order of the dice
        within a roll.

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
        return self._transport.post("/v1/attrep/matches/verify", body, Verification)

    def advise_match(self, *, match: AttrepMatchRequest | AttrepMatchRequestDict) -> AttrepAdvice:
        """Rate the actions available now in a match of Attrep.

        The advice plays to win, and its figures are computed rather than sampled. In a last
        round where `win_chance` is null, actions that can still catch the leader come first.
        Once anyone has joined late or left, the advice plays only for points.

        Args:
            match: The match's record.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        body = {"match": match}
        return self._transport.post("/v1/attrep/matches/advise", body, AttrepAdvice)

    def review_match(self, *, match: AttrepMatchRequest | AttrepMatchRequestDict) -> AttrepReview:
        """Review a match of Attrep.

        The response lists the mistakes in the finished turns, each player's luck and accuracy,
        and the chance to win after each turn. Giving up points for a better chance to win is
        not a mistake.  Each decision is judged by what was known at that moment. A play that a
        timeout or a stand-in computer made is not the player's mistake.

        Args:
            match: The match's record.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        body = {"match": match}
        return self._transport.post("/v1/attrep/matches/review", body, AttrepReview)

    def replay_match(
        self, *, round: int, match: AttrepMatchRequest | AttrepMatchRequestDict
    ) -> AttrepReplay:
        """Replay one round of a match of Attrep.

        The events are the ones that were told at the time, but with the players' current
        labels.

        Args:
            round: The round to replay, counting from 1. A round that the match has not reached
                has no events.
            match: The match's record.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        body = {"round": round, "match": match}
        return self._transport.post("/v1/attrep/matches/replay", body, AttrepReplay)

    @overload
    def score_match(
        self,
        *,
        rules: AttrepRules | AttrepRulesDict,
        players: list[str] | tuple[str, ...],
        round_limit: int | None = None,
        time_up: bool = False,
        computers: Sequence[Computer | ComputerDict] = (),
        salt: str = "",
        seats: Sequence[Seat | SeatDict] = (),
        commitment: str | None = None,
        real_dice: bool = False,
        lineup: Sequence[Entrant | EntrantDict] = (),
        turns: Sequence[Turn | TurnDict] = (),
    ) -> AttrepMatchVerdict: ...
    @overload
    def score_match(
        self, *, match: AttrepMatchRequest | AttrepMatchRequestDict
    ) -> AttrepMatchVerdict: ...
    def score_match(
        self,
        *,
        rules: AttrepRules | AttrepRulesDict | None = None,
        players: list[str] | tuple[str, ...] | None = None,
        round_limit: int | None = None,
        time_up: bool = False,
        computers: Sequence[Computer | ComputerDict] = (),
        salt: str = "",
        seats: Sequence[Seat | SeatDict] = (),
        commitment: str | None = None,
        real_dice: bool = False,
        lineup: Sequence[Entrant | EntrantDict] = (),
        turns: Sequence[Turn | TurnDict] = (),
        match: AttrepMatchRequest | AttrepMatchRequestDict | None = None,
    ) -> AttrepMatchVerdict:
        """Score a match of Attrep from its record.

        The response has each turn's verdict, the standings, who must do what next and, at the
        end, the winners. A turn's points count only once the turn is finished.

        Args:
            rules: The rules to play by.
            players: The players' names, in seating order.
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
            turns: The turns so far. The last one may be unfinished.
            match: The whole record. Pass it instead of all the other arguments.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        defaults: Arguments = {
            "round_limit": None,
            "time_up": False,
            "computers": (),
            "salt": "",
            "seats": (),
            "commitment": None,
            "real_dice": False,
            "lineup": (),
            "turns": (),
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
                "turns": turns,
            },
            defaults,
        )
        return self._transport.post("/v1/attrep/matches/score", body, AttrepMatchVerdict, defaults)

    def describe_rules(
        self, *, rules: AttrepRules | AttrepRulesDict | None = None
    ) -> AttrepDescription:
        """Describe the rules and the options of Attrep.

        Use this for a setup screen or a help page. It explains the game to a newcomer, and
        lists the variants and the computer levels.

        Args:
            rules: The rules to describe. The default is the first variant.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        defaults: Arguments = {"rules": None}
        body = {"rules": rules}
        return self._transport.post("/v1/attrep/rules/describe", body, AttrepDescription, defaults)

    def picture(self, *, code: str) -> bytes:
        """Draw a roll as a PNG.

        The picture shows the kept, free and lost dice, with their score or the clashes to
        settle. A code shows the same table in every release. Text that is not a valid code
        gives `not_found`.

        Args:
            code: A `picture_code` from a response or, in 7 jours, a deal's code. You may add
                `.png`.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        body = {"code": code}
        return self._transport.get(
            "/v1/attrep/pictures/{code}", body, bytes, media_type="image/png"
        )

    def score_roll(
        self,
        *,
        rules: AttrepRules | AttrepRulesDict,
        rolled: Sequence[Face],
        eliminate: Sequence[Face] = (),
        keep: Sequence[Face] = (),
        then: Literal["roll", "stop"] | None = None,
        kept: Sequence[Face] = (),
    ) -> RollVerdict:
        """Score a roll and judge the decision about it.

        First send only the dice, to learn what clashes and what the player may do. Then send
        them again with the player's decision. An illegal decision is not an error: the response
        has a `violation`.

        Args:
            rules: The rules to play by.
            rolled: The dice that were just rolled, in any order.
            eliminate: All the dice to eliminate, copied from one of the verdict's `options`.
                Leave it empty until the player has chosen.
            keep: The dice of this roll to set aside.
            then: Whether the player rolls again or stops. Leave it out until they have decided.
            kept: The dice that were set aside before this roll.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        defaults: Arguments = {"eliminate": (), "keep": (), "then": None, "kept": ()}
        body = {
            "rules": rules,
            "rolled": rolled,
            "eliminate": eliminate,
            "keep": keep,
            "then": then,
            "kept": kept,
        }
        return self._transport.post("/v1/attrep/rolls/score", body, RollVerdict, defaults)

    def score_roll_batch(
        self, *, requests: Sequence[RollRequest | RollRequestDict]
    ) -> RollBatchVerdict:
        """Score many rolls in one call.

        If any request is invalid, the whole call fails.

        Args:
            requests: The rolls to score.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        body = {"requests": requests}
        return self._transport.post("/v1/attrep/rolls/score-batch", body, RollBatchVerdict)

    def score_turn(
        self,
        *,
        rules: AttrepRules | AttrepRulesDict,
        rolls: Sequence[Roll | RollDict] = (),
        history: Sequence[Note | NoteDict] = (),
    ) -> TurnVerdict:
        """Score a turn from its rolls.

        The referee carries the kept dice over from roll to roll, and checks the number of dice
        in each roll.

        Args:
            rules: The rules to play by.
            rolls: The rolls so far. If another roll follows, a roll's `then` defaults to
                `roll`.
            history: The referee's notes, for replays and reviews. Store them, but do not write
                or edit them.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        defaults: Arguments = {"rolls": (), "history": ()}
        body = {"rules": rules, "rolls": rolls, "history": history}
        return self._transport.post("/v1/attrep/turns/score", body, TurnVerdict, defaults)

    def draw_roll(
        self, *, rules: AttrepRules | AttrepRulesDict, seed: str, dice_to_roll: int
    ) -> DrawnRoll:
        """Draw dice from a seed.

        A seed always draws the same dice, in every release. So use a new seed for each roll,
        such as `secret:turn:roll`.

        Args:
            rules: The rules to play by.
            seed: Any text. The same seed always draws the same dice. The seed is never logged.
            dice_to_roll: How many dice to roll.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        body = {"rules": rules, "seed": seed, "dice_to_roll": dice_to_roll}
        return self._transport.post("/v1/attrep/rolls/draw", body, DrawnRoll)

    def advise_roll(
        self,
        *,
        rules: AttrepRules | AttrepRulesDict,
        rolled: Sequence[Face],
        kept: Sequence[Face] = (),
        target: int | None = None,
    ) -> Advice:
        """Rate every decision about a roll.

        The figures are exact. A player who always takes the first action plays perfectly.
        Without a `target`, that gives the most points on average. With one, it gives the best
        chance of reaching the target.

        Args:
            rules: The rules to play by.
            rolled: The dice that were just rolled, in any order.
            kept: The dice that were set aside before this roll.
            target: A score that the player needs from this turn. It may be out of reach, zero
                or negative.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        defaults: Arguments = {"kept": (), "target": None}
        body = {"rules": rules, "rolled": rolled, "kept": kept, "target": target}
        return self._transport.post("/v1/attrep/rolls/advise", body, Advice, defaults)

    def roll_odds(
        self,
        *,
        rules: AttrepRules | AttrepRulesDict,
        dice_to_roll: int,
        kept: Sequence[Face] = (),
        target: int | None = None,
    ) -> Odds:
        """Give the odds before a roll.

        The figures are exact. They cover the rest of the turn, and assume perfect play.

        Args:
            rules: The rules to play by.
            dice_to_roll: How many dice to roll.
            kept: The dice that were set aside before this roll.
            target: A score that the player needs from this turn. It may be out of reach, zero
                or negative.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        defaults: Arguments = {"kept": (), "target": None}
        body = {"rules": rules, "dice_to_roll": dice_to_roll, "kept": kept, "target": target}
        return self._transport.post("/v1/attrep/rolls/odds", body, Odds, defaults)


class AsyncAttrep:
    """Attrep: roll six dice, lose those that clash, and score equal faces."""

    def __init__(self, transport: AsyncTransport) -> None:
        self._transport = transport

    async def play_match(
        self,
        *,
        match: AttrepMatchRequest | AttrepMatchRequestDict,
        secret: str | None = None,
        player: str | None = None,
        action: str | None = None,
        handle: str | None = None,
        step: str | None = None,
        timed_out: bool = False,
    ) -> AttrepState:
        """Play one action in a match of Attrep.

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
        return await self._transport.post("/v1/attrep/matches/play", body, AttrepState, defaults)

    async def join_match(
        self,
        *,
        player: str,
        match: AttrepMatchRequest | AttrepMatchRequestDict,
        secret: str | None = None,
        label: str | None = None,
        level: Literal["easy", "hard", "medium", "perfect"] | None = None,
    ) -> AttrepState:
        """Add a player to a match of Attrep.

        The new player sits last, so they play in the current round. Computers then make their
        plays, unless the record has no dice yet. The response is the same as for
        `/matches/play`.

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
        return await self._transport.post("/v1/attrep/matches/join", body, AttrepState, defaults)

    async def leave_match(
        self,
        *,
        player: str,
        match: AttrepMatchRequest | AttrepMatchRequestDict,
        secret: str | None = None,
    ) -> AttrepState:
        """Let a player leave a match of Attrep.

        The player keeps their points, but cannot win. If the record has no dice yet, the player
        is simply removed. If the player has already rolled in their turn, the turn is ended as
        with `timed_out`. If ending it would need real dice, the turn is removed from the record
        instead. The response is the same as for `/matches/play`.

        Args:
            player: The name of the player who leaves.
            match: The match's record so far.
            secret: The match's secret, as in `/matches/play`.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        defaults: Arguments = {"secret": None}
        body = {"player": player, "match": match, "secret": secret}
        return await self._transport.post("/v1/attrep/matches/leave", body, AttrepState, defaults)

    async def verify_match(
        self,
        *,
        secret: str,
        commitment: str,
        salt: str,
        players: list[str] | tuple[str, ...],
        match: AttrepMatchRequest | AttrepMatchRequestDict,
    ) -> Verification:
        """Check that a match's rolls came from its secret.

        Take the `commitment`, `salt` and `players` from your own notes of what was agreed
        before the match. The check ignores the players' decisions, and the order of the dice
        within a roll.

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
        return await self._transport.post("/v1/attrep/matches/verify", body, Verification)

    async def advise_match(
        self, *, match: AttrepMatchRequest | AttrepMatchRequestDict
    ) -> AttrepAdvice:
        """Rate the actions available now in a match of Attrep.

        The advice plays to win, and its figures are computed rather than sampled. In a last
        round where `win_chance` is null, actions that can still catch the leader come first.
        Once anyone has joined late or left, the advice plays only for points.

        Args:
            match: The match's record.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        body = {"match": match}
        return await self._transport.post("/v1/attrep/matches/advise", body, AttrepAdvice)

    async def review_match(
        self, *, match: AttrepMatchRequest | AttrepMatchRequestDict
    ) -> AttrepReview:
        """Review a match of Attrep.

        The response lists the mistakes in the finished turns, each player's luck and accuracy,
        and the chance to win after each turn. Giving up points for a better chance to win is
        not a mistake.  Each decision is judged by what was known at that moment. A play that a
        timeout or a stand-in computer made is not the player's mistake.

        Args:
            match: The match's record.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        body = {"match": match}
        return await self._transport.post("/v1/attrep/matches/review", body, AttrepReview)

    async def replay_match(
        self, *, round: int, match: AttrepMatchRequest | AttrepMatchRequestDict
    ) -> AttrepReplay:
        """Replay one round of a match of Attrep.

        The events are the ones that were told at the time, but with the players' current
        labels.

        Args:
            round: The round to replay, counting from 1. A round that the match has not reached
                has no events.
            match: The match's record.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        body = {"round": round, "match": match}
        return await self._transport.post("/v1/attrep/matches/replay", body, AttrepReplay)

    @overload
    async def score_match(
        self,
        *,
        rules: AttrepRules | AttrepRulesDict,
        players: list[str] | tuple[str, ...],
        round_limit: int | None = None,
        time_up: bool = False,
        computers: Sequence[Computer | ComputerDict] = (),
        salt: str = "",
        seats: Sequence[Seat | SeatDict] = (),
        commitment: str | None = None,
        real_dice: bool = False,
        lineup: Sequence[Entrant | EntrantDict] = (),
        turns: Sequence[Turn | TurnDict] = (),
    ) -> AttrepMatchVerdict: ...
    @overload
    async def score_match(
        self, *, match: AttrepMatchRequest | AttrepMatchRequestDict
    ) -> AttrepMatchVerdict: ...
    async def score_match(
        self,
        *,
        rules: AttrepRules | AttrepRulesDict | None = None,
        players: list[str] | tuple[str, ...] | None = None,
        round_limit: int | None = None,
        time_up: bool = False,
        computers: Sequence[Computer | ComputerDict] = (),
        salt: str = "",
        seats: Sequence[Seat | SeatDict] = (),
        commitment: str | None = None,
        real_dice: bool = False,
        lineup: Sequence[Entrant | EntrantDict] = (),
        turns: Sequence[Turn | TurnDict] = (),
        match: AttrepMatchRequest | AttrepMatchRequestDict | None = None,
    ) -> AttrepMatchVerdict:
        """Score a match of Attrep from its record.

        The response has each turn's verdict, the standings, who must do what next and, at the
        end, the winners. A turn's points count only once the turn is finished.

        Args:
            rules: The rules to play by.
            players: The players' names, in seating order.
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
            turns: The turns so far. The last one may be unfinished.
            match: The whole record. Pass it instead of all the other arguments.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        defaults: Arguments = {
            "round_limit": None,
            "time_up": False,
            "computers": (),
            "salt": "",
            "seats": (),
            "commitment": None,
            "real_dice": False,
            "lineup": (),
            "turns": (),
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
                "turns": turns,
            },
            defaults,
        )
        return await self._transport.post(
            "/v1/attrep/matches/score", body, AttrepMatchVerdict, defaults
        )

    async def describe_rules(
        self, *, rules: AttrepRules | AttrepRulesDict | None = None
    ) -> AttrepDescription:
        """Describe the rules and the options of Attrep.

        Use this for a setup screen or a help page. It explains the game to a newcomer, and
        lists the variants and the computer levels.

        Args:
            rules: The rules to describe. The default is the first variant.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        defaults: Arguments = {"rules": None}
        body = {"rules": rules}
        return await self._transport.post(
            "/v1/attrep/rules/describe", body, AttrepDescription, defaults
        )

    async def picture(self, *, code: str) -> bytes:
        """Draw a roll as a PNG.

        The picture shows the kept, free and lost dice, with their score or the clashes to
        settle. A code shows the same table in every release. Text that is not a valid code
        gives `not_found`.

        Args:
            code: A `picture_code` from a response or, in 7 jours, a deal's code. You may add
                `.png`.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        body = {"code": code}
        return await self._transport.get(
            "/v1/attrep/pictures/{code}", body, bytes, media_type="image/png"
        )

    async def score_roll(
        self,
        *,
        rules: AttrepRules | AttrepRulesDict,
        rolled: Sequence[Face],
        eliminate: Sequence[Face] = (),
        keep: Sequence[Face] = (),
        then: Literal["roll", "stop"] | None = None,
        kept: Sequence[Face] = (),
    ) -> RollVerdict:
        """Score a roll and judge the decision about it.

        First send only the dice, to learn what clashes and what the player may do. Then send
        them again with the player's decision. An illegal decision is not an error: the response
        has a `violation`.

        Args:
            rules: The rules to play by.
            rolled: The dice that were just rolled, in any order.
            eliminate: All the dice to eliminate, copied from one of the verdict's `options`.
                Leave it empty until the player has chosen.
            keep: The dice of this roll to set aside.
            then: Whether the player rolls again or stops. Leave it out until they have decided.
            kept: The dice that were set aside before this roll.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        defaults: Arguments = {"eliminate": (), "keep": (), "then": None, "kept": ()}
        body = {
            "rules": rules,
            "rolled": rolled,
            "eliminate": eliminate,
            "keep": keep,
            "then": then,
            "kept": kept,
        }
        return await self._transport.post("/v1/attrep/rolls/score", body, RollVerdict, defaults)

    async def score_roll_batch(
        self, *, requests: Sequence[RollRequest | RollRequestDict]
    ) -> RollBatchVerdict:
        """Score many rolls in one call.

        If any request is invalid, the whole call fails.

        Args:
            requests: The rolls to score.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        body = {"requests": requests}
        return await self._transport.post("/v1/attrep/rolls/score-batch", body, RollBatchVerdict)

    async def score_turn(
        self,
        *,
        rules: AttrepRules | AttrepRulesDict,
        rolls: Sequence[Roll | RollDict] = (),
        history: Sequence[Note | NoteDict] = (),
    ) -> TurnVerdict:
        """Score a turn from its rolls.

        The referee carries the kept dice over from roll to roll, and checks the number of dice
        in each roll.

        Args:
            rules: The rules to play by.
            rolls: The rolls so far. If another roll follows, a roll's `then` defaults to
                `roll`.
            history: The referee's notes, for replays and reviews. Store them, but do not write
                or edit them.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        defaults: Arguments = {"rolls": (), "history": ()}
        body = {"rules": rules, "rolls": rolls, "history": history}
        return await self._transport.post("/v1/attrep/turns/score", body, TurnVerdict, defaults)

    async def draw_roll(
        self, *, rules: AttrepRules | AttrepRulesDict, seed: str, dice_to_roll: int
    ) -> DrawnRoll:
        """Draw dice from a seed.

        A seed always draws the same dice, in every release. So use a new seed for each roll,
        such as `secret:turn:roll`.

        Args:
            rules: The rules to play by.
            seed: Any text. The same seed always draws the same dice. The seed is never logged.
            dice_to_roll: How many dice to roll.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        body = {"rules": rules, "seed": seed, "dice_to_roll": dice_to_roll}
        return await self._transport.post("/v1/attrep/rolls/draw", body, DrawnRoll)

    async def advise_roll(
        self,
        *,
        rules: AttrepRules | AttrepRulesDict,
        rolled: Sequence[Face],
        kept: Sequence[Face] = (),
        target: int | None = None,
    ) -> Advice:
        """Rate every decision about a roll.

        The figures are exact. A player who always takes the first action plays perfectly.
        Without a `target`, that gives the most points on average. With one, it gives the best
        chance of reaching the target.

        Args:
            rules: The rules to play by.
            rolled: The dice that were just rolled, in any order.
            kept: The dice that were set aside before this roll.
            target: A score that the player needs from this turn. It may be out of reach, zero
                or negative.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        defaults: Arguments = {"kept": (), "target": None}
        body = {"rules": rules, "rolled": rolled, "kept": kept, "target": target}
        return await self._transport.post("/v1/attrep/rolls/advise", body, Advice, defaults)

    async def roll_odds(
        self,
        *,
        rules: AttrepRules | AttrepRulesDict,
        dice_to_roll: int,
        kept: Sequence[Face] = (),
        target: int | None = None,
    ) -> Odds:
        """Give the odds before a roll.

        The figures are exact. They cover the rest of the turn, and assume perfect play.

        Args:
            rules: The rules to play by.
            dice_to_roll: How many dice to roll.
            kept: The dice that were set aside before this roll.
            target: A score that the player needs from this turn. It may be out of reach, zero
                or negative.

        Raises:
            ArbitreError: The service refused the request, or did not answer it.
        """
        defaults: Arguments = {"kept": (), "target": None}
        body = {"rules": rules, "dice_to_roll": dice_to_roll, "kept": kept, "target": target}
        return await self._transport.post("/v1/attrep/rolls/odds", body, Odds, defaults)
