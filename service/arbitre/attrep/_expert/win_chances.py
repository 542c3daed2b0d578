"""The chance to win a two-player match, when both play to win.

Between turns, only the lead and the number of turns left matter. A turn is solved as it is for
points, but each final score is valued by the win chance of the lead that it gives. The table has a
row for each number of turns left. It grows backward from the end of the match, on demand.
"""

from functools import cache
from typing import TYPE_CHECKING

from arbitre.attrep._referee.variants import AttrepRules

if TYPE_CHECKING:
    from arbitre.attrep._expert.leads import Row

_ROW_COST = 10
_LOADING_COST = 100


def win_chance(rules: AttrepRules, turns_left: int, lead: int) -> float:
    """Return the win chance of the player whose turn is next. A tie counts as half a win."""
    rows = _rows(rules)
    if turns_left not in rows:
        _grow(rules, turns_left)
    lowest_lead, chances = rows[turns_left]
    index = lead - lowest_lead
    return float(chances[index] if 0 <= index < len(chances) else index > 0)


def growth_cost(rules: AttrepRules, turns_left: int) -> float:
    """Estimate the milliseconds that `win_chance` would spend on growing its table."""
    rows = _rows(rules)
    return _ROW_COST * max(turns_left + 1 - len(rows), 0) + (0 if rows else _LOADING_COST)


@cache
def _rows(rules: AttrepRules) -> dict[int, "Row"]:
    return {}


def _grow(rules: AttrepRules, turns_left: int) -> None:
    # numpy is large and slow to load, and most programs never ask for a win chance.
    from arbitre.attrep._expert.leads import LAST_ROW, row_before

    rows = _rows(rules)
    rows.setdefault(0, LAST_ROW)
    # There is no lock, so a short match never waits for a long one. At worst, two threads compute
    # the same row.
    while turns_left not in rows:
        count = len(rows)
        rows[count] = row_before(rules, rows[count - 1])
