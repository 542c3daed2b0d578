"""A round's awards in words. These sentences report what the referee gave, whatever its rule."""

from arbitre.sept_jours._referee.matches import SeptJoursMatch
from arbitre.sept_jours._referee.messages import say
from arbitre.sept_jours._referee.rounds import RoundInPlay


def bidders_award(match: SeptJoursMatch, round_: RoundInPlay) -> int:
    return round_.awards()[match.players.index(str(round_.bidder))]


def others_awards(match: SeptJoursMatch, round_: RoundInPlay, tense: str) -> list[str]:
    """Write a sentence for each amount that other players got. `tense` is `gets` or `got`."""
    by_award: dict[int, list[str]] = {}
    for player, award in zip(match.players, round_.awards(), strict=True):
        if award and player != round_.bidder:
            by_award.setdefault(award, []).append(match.name(player))
    return [
        say(f"{tense}.{'several' if len(names) > 1 else 'one'}", players=names, award=award)
        for award, names in by_award.items()
    ]
