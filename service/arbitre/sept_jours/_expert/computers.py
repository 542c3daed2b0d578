"""Computers: they plan as people do, and overlook some of the moves."""

from typing import NamedTuple

from arbitre._core.players import Level
from arbitre._core.seeds import Stream
from arbitre.sept_jours._expert.plans import Plan, best_after, best_plan
from arbitre.sept_jours._referee.deal_codes import deal_code
from arbitre.sept_jours._referee.matches import SeptJoursMatch
from arbitre.sept_jours._referee.moves import Step, Table
from arbitre.sept_jours._referee.plans import plan_points


class _Attention(NamedTuple):
    """How many moves a level weighs at each step: a number from this range."""

    least: int
    most: int


_ATTENTION: dict[Level, _Attention] = {
    "easy": _Attention(1, 4),
    "medium": _Attention(3, 5),
    "hard": _Attention(6, 10),
}


def find_plan(match: SeptJoursMatch, player: str) -> Plan | None:
    """The moves that a computer has left to make, and its total; None at a dead end.

    It finds the same plan at each call, so it makes what it bid. Where it took over someone
    else's bid or moves, it makes the best of them.
    """
    round_ = match.rounds[-1]
    if not round_.moves:
        seed = f"{deal_code(round_.deal)}:{match.players.index(player)}"
        plan = plan_at_level(round_.table, match.levels[player], seed)
        if player != round_.bidder or (plan and plan.points >= (round_.top_bid or 0)):
            return plan
    return best_plan(round_.table)


def plan_at_level(start: Table, level: Level, seed: str) -> Plan | None:
    if level == "perfect":
        return best_plan(start)
    table, chance = start.copy(), Stream("computer", seed)
    while table.dice:
        table.make(_pick(table, _ATTENTION[level], chance))
    return Plan(plan_points(table, "complete"), [step.move for step in table.steps])


def _pick(table: Table, attention: _Attention, chance: Stream) -> Step:
    """The best of a few moves. A dead end does not count as one, and every deal has a way out."""
    unseen = list(table.legal_steps())
    wanted = attention.least + chance.below(attention.most - attention.least + 1)
    weighed: dict[Step, int] = {}
    while unseen and len(weighed) < wanted:
        step = unseen.pop(chance.below(len(unseen)))
        if (points := best_after(table, step)) is not None:
            weighed[step] = points
    return max(weighed, key=weighed.__getitem__)
