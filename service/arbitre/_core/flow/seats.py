"""Joining and leaving a match. Neither changes the points of a round or turn that is over."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any

from msgspec.structs import replace

from arbitre._core.flow.phases import Flow
from arbitre._core.referee.matches import GameMatch
from arbitre._core.referee.players import Computer, Entrant, Label, Level, Name, Seat
from arbitre._core.referee.seeds import Secret
from arbitre._core.referee.violations import Violation
from arbitre._wire.structs import Input, doc

GameSecret = Annotated[Secret | None, doc("The match's secret, as in `/matches/play`.")]


class JoinRequest(Input, frozen=True, kw_only=True):
    secret: GameSecret = None
    player: Name
    """The new player's name. It must not be in `players` yet."""
    label: Label | None = None
    """The name to show for this player in sentences, instead of `player`."""
    level: Level | None = None
    """Set a level to add a computer instead of a person."""


class LeaveRequest(Input, frozen=True, kw_only=True):
    secret: GameSecret = None
    player: Name
    """The name of the player who leaves."""


def join(flow: Flow[Any, Any, Any], request: JoinRequest) -> Violation | None:
    match, player = flow.match, request.player
    first_round = _why_not_join(flow, player) or match.round_to_join()
    if isinstance(first_round, Violation):
        return first_round
    seat(flow, Seat(player, request.label, first_round), request.level)
    if match.has_dice:
        flow.let_computers_act()
    return None


def can_join(flow: Flow[Any, Any, Any]) -> bool:
    """Tell whether there is a seat for a newcomer."""
    return not _why_not_join(flow, "") and isinstance(flow.match.round_to_join(), int)


def leave(flow: Flow[Any, Any, Any], player: str, *, is_agreed: bool = False) -> Violation | None:
    """Before any dice, the player is removed, unless the players have agreed on the seating."""
    match = flow.match
    if violation := _why_not_leave(flow, player):
        return violation
    if not (match.has_dice or is_agreed) and len(match.players) > 1:
        flow.tell("left", player)
        flow.reseat(_without_a_gap(_never_seated(match.record(), player)))
        return None
    rounds_before = match.rounds_closed
    unseat(flow, player, None if flow.lacks_dice else flow.finish)
    flow.let_computers_act(rounds_before)
    return None


def seat(flow: Flow[Any, Any, Any], new: Seat, level: Level | None) -> None:
    match, player = flow.match, new.player
    if match.has_dice:
        flow.note("join", seats=[len(match.players)])
    record = match.record()
    flow.reseat(
        replace(
            record,
            players=[*record.players, player],
            computers=[*record.computers, *([Computer(player, level)] if level else [])],
            seats=_with_seat(record.seats, new),
            lineup=record.lineup and [*record.lineup, Entrant(player, bool(level))],
        )
    )
    key = "joined.now" if player in flow.match.playing else "joined.later"
    flow.tell(key, player, round=new.first_round)


def unseat(flow: Flow[Any, Any, Any], player: str, finish: Callable[[], None] | None) -> None:
    """`finish` ends a turn or plan that the player has begun. Without it, they are withdrawn."""
    match = flow.match
    if match.has_dice:
        flow.note("leave", seats=[match.players.index(player)])
    if finish and flow.has_begun(player):
        flow.tell("left", player)
        finish()
        flow.reseat(_having_left(flow, player))
    else:
        flow.reseat(_having_left(flow, player))
        flow.tell("left", player)
        flow.resume(match.phase)


def _why_not_join(flow: Flow[GameMatch, Any, Any], player: str) -> Violation | None:
    match, violate = flow.match, flow.catalog.violate
    if match.is_over:
        return match.violation or violate("match_over", "/player")
    if player in match.players:
        case = "staying" if player in match.seating.staying else "left"
        return violate("already_a_player", "/player", case, player=match.name(player))
    if len(match.players) == match.most_players:
        return violate("table_full", "/player", most=match.most_players)
    return None


def _why_not_leave(flow: Flow[GameMatch, Any, Any], player: str) -> Violation | None:
    match, violate = flow.match, flow.catalog.violate
    if match.is_over:
        return match.violation or violate("match_over", "/player")
    if player not in match.players:
        return flow.not_a_player(player)
    if player not in match.seating.staying:
        return violate("not_a_player", "/player", "left", player=match.name(player))
    return None


def _never_seated(record: Any, player: str) -> Any:
    return replace(
        record,
        players=[each for each in record.players if each != player],
        computers=[each for each in record.computers if each.player != player],
        seats=[each for each in record.seats if each.player != player],
    )


def _having_left(flow: Flow[Any, Any, Any], player: str) -> Any:
    record = flow.record_without(player)
    own = next((each for each in record.seats if each.player == player), Seat(player))
    own = replace(own, last_round=flow.match.latest_last_round(own))
    return _without_a_gap(replace(record, seats=_with_seat(record.seats, own)))


def _without_a_gap(record: Any) -> Any:
    """If every remaining player starts in a later round, move the earliest of them up to now."""
    seats: Sequence[Seat] = record.seats
    if len(seats) < len(record.players):  # An unlisted player takes part in every round.
        return record
    taken = [each.last_round for each in seats if (each.last_round or 0) >= each.first_round]
    free_round = 1 + max(filter(None, taken), default=0)
    soonest = min([each.first_round for each in seats if each.last_round is None], default=1)
    moved = [
        replace(each, first_round=min(soonest, free_round))
        if (each.first_round, each.last_round) == (soonest, None)
        else each
        for each in seats
    ]
    return replace(record, seats=moved)


def _with_seat(seats: Sequence[Seat], new: Seat) -> list[Seat]:
    """Add or replace a seat. A seat that has only default values is left out."""
    by_player = {each.player: each for each in seats}
    if new != Seat(new.player):
        by_player[new.player] = new
    return list(by_player.values())
