"""What each play is worth to one player, given the standings and the end of the match."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from arbitre.attrep._expert.strategy import (
    CERTAIN,
    Position,
    payoff,
    position_of,
    solve_turn,
    values,
    ways_to_roll_on,
)
from arbitre.attrep._expert.win_chances import growth_cost, win_chance
from arbitre.attrep._referee.clashes import Aftermath
from arbitre.attrep._referee.dice import MOST_POINTS, Dice
from arbitre.attrep._referee.matches import AttrepMatch
from arbitre.attrep._referee.plays import Play, legal_plays
from arbitre.attrep._referee.records import MOST_PLAYERS, AttrepMatchRequest
from arbitre.attrep._referee.variants import AttrepRules

T = TypeVar("T")

EQUAL_WITHIN = CERTAIN // 10**12


class Worth(NamedTuple):
    """A play's value, in units of 1/`CERTAIN`. Each figure assumes best play for that figure."""

    goal: int
    """The chance to win. In a last round without one: whether the leader can still be caught."""
    mean: int


class Outlook:
    """One turn, as its player sees it. `rounds_left` includes this round, or is None if unknown."""

    def __init__(
        self,
        rules: AttrepRules,
        totals: Sequence[int],
        seat: int,
        rounds_left: int | None,
        *,
        far_sighted: bool = True,
    ) -> None:
        self._rules = rules
        self._means = values(rules, None)
        others = [*totals[:seat], *totals[seat + 1 :]]
        lead = totals[seat] - max(others, default=0)
        all_points = range(MOST_POINTS + 1)

        is_last_round = rounds_left == 1 and bool(others)
        self.has_win_chance = True
        if is_last_round and seat == len(others):
            sharers = 1 + others.count(max(others))
            stops = [
                CERTAIN // sharers if lead + n == 0 else payoff(lead + n, 1) for n in all_points
            ]
        elif far_sighted and rounds_left and len(others) == 1:
            left = 2 * rounds_left - seat - 1
            stops = [round(CERTAIN * (1 - win_chance(rules, left, -lead - n))) for n in all_points]
        else:
            self.has_win_chance = False
            stops = [payoff(n, -lead) if is_last_round else 0 for n in all_points]
        self._stops = stops
        self._goals = _solved(rules, tuple(stops))

    def of_stopping(self, points: int) -> Worth:
        return Worth(self._stops[points], payoff(points, None))

    def of_rolling(self, position: Position) -> Worth:
        goal = self._goals[position]
        return Worth(goal if self.has_win_chance else CERTAIN * bool(goal), self._means[position])

    def of_option(self, option: Aftermath) -> list[tuple[Dice | None, Worth]]:
        """List each way to continue after an elimination: the dice to keep, or None to stop."""
        ways = ways_to_roll_on(self._rules.version, option)
        rolling = [(keep, self.of_rolling(position)) for keep, position in ways]
        return [(None, self.of_stopping(option.points)), *rolling]

    def chance(self, goal: int) -> float | None:
        return goal / CERTAIN if self.has_win_chance else None


def for_points(rules: AttrepRules) -> Outlook:
    """Return the outlook of a player who ignores the standings and the end of the match."""
    return Outlook(rules, [0], 0, None)


def outlook_of(match: AttrepMatch, *, far_sighted: bool = True) -> Outlook:
    """Return the outlook of the player to move.

    Without `far_sighted`, the win chance is computed only in the very last turn of the match.
    """
    if match.seating.has_changed:
        return for_points(match.rules)
    limit = match.round_limit
    rounds_left = 1 if match.time_up else limit and limit - match.rounds_played
    return Outlook(match.rules, match.totals, match.seat, rounds_left, far_sighted=far_sighted)


def outlook_cost(record: AttrepMatchRequest, turns_played: int) -> float:
    """Estimate the milliseconds that `outlook_of` takes."""
    has_changed = any(seat.first_round > 1 or seat.last_round is not None for seat in record.seats)
    return 1 if has_changed else duel_cost(record, turns_played)


def duel_cost(record: AttrepMatchRequest, turns_played: int) -> float:
    """Estimate the milliseconds to grow the win table, if the match may have been a duel."""
    joins = sum(
        note.kind == "join" for turn in record.turns[:MOST_PLAYERS] for note in turn.history
    )
    founders = len(record.players) - sum(seat.first_round > 1 for seat in record.seats)
    if not founders - joins <= 2 <= founders or not (record.round_limit or record.time_up):
        return 1
    return 1 + growth_cost(record.rules, 2 * (record.round_limit or 1) - turns_played)


def rated_plays(match: AttrepMatch, outlook: Outlook) -> list[tuple[Play, Worth]]:
    """Rate the legal plays, best first."""
    return ranked([(play, _worth(match, outlook, play)) for play in legal_plays(match)])


def ranked(rated: list[tuple[T, Worth]]) -> list[tuple[T, Worth]]:
    """Sort by goal, then by mean, best first. Ties keep their order."""
    tiers: dict[int, int] = {}
    top = None
    for goal in sorted({worth.goal for _, worth in rated}, reverse=True):
        if top is None or top - goal > EQUAL_WITHIN:
            top = goal
        tiers[goal] = top
    return sorted(rated, key=lambda each: (tiers[each[1].goal], each[1].mean), reverse=True)


def best_of(worths: Iterable[Worth]) -> Worth:
    """Take the maximum of each figure. The maximums may come from different plays."""
    return Worth(*map(max, zip(*worths, strict=True)))


def _worth(match: AttrepMatch, outlook: Outlook, play: Play) -> Worth:
    turn = match.open_turn
    if not turn or not turn.rolls:
        return outlook.of_rolling(position_of(match.rules.version, (), match.dice_to_roll))
    ruling = turn.rulings[-1]
    if play.kind == "stop":
        return outlook.of_stopping(ruling.points)
    if play.kind == "eliminate":
        (option,) = (each for each in ruling.options if each.gone == play.faces)
        return best_of(worth for _, worth in outlook.of_option(option))
    count = len(ruling.free) - len(play.faces)
    return outlook.of_rolling(position_of(match.rules.version, [*ruling.kept, *play.faces], count))


@lru_cache(maxsize=128)  # Every decision of a turn asks for the same values.
def _solved(rules: AttrepRules, stops: tuple[int, ...]) -> dict[Position, int]:
    return solve_turn(rules, stops.__getitem__)
