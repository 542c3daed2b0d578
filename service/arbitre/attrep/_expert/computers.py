"""Computer players. The weaker the level, the more often it overlooks a better play."""

from arbitre._core.referee.players import Level
from arbitre._core.referee.seeds import Stream
from arbitre.attrep._expert.outlook import outlook_of, rated_plays
from arbitre.attrep._referee.matches import AttrepMatch
from arbitre.attrep._referee.plays import Play

# The chance, in percent, that a level overlooks any one play.
_OVERLOOKS: dict[Level, int] = {"easy": 39, "medium": 20, "hard": 4, "perfect": 0}


def choose_play(match: AttrepMatch) -> Play:
    """Pick the best play that the computer notices. The choice depends only on the record."""
    level = match.levels[match.players[match.seat]]
    rated = rated_plays(match, outlook_of(match, far_sighted=level == "perfect"))
    # Even a weak computer never picks a play that throws away its last chance to win.
    plays = [play for play, worth in rated if worth.goal or not rated[0][1].goal]

    thrown = [sorted(roll.rolled) for roll in match.turns[-1].rolls]
    chance = Stream("computer", f"{len(match.turns)}:{match.phase}:{thrown}")
    return next((play for play in plays if chance.below(100) >= _OVERLOOKS[level]), plays[-1])
