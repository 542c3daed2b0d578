"""One mistake in a match of Attrep: its figures, its picture, and the sentences that explain it."""

from arbitre._core.coaching.review import Mistake
from arbitre._core.flow.phases import AT_MATCH
from arbitre.attrep._expert.hindsight import Blunder, Choice
from arbitre.attrep._expert.strategy import CERTAIN
from arbitre.attrep._hosting.coaching.explanations import Candidate, compare, going_on_in_words
from arbitre.attrep._hosting.language.notation import spell
from arbitre.attrep._hosting.language.tables import dice_in_words
from arbitre.attrep._hosting.pictures.codes import picture_code
from arbitre.attrep._referee.matches import AttrepMatch
from arbitre.attrep._referee.messages import say
from arbitre.attrep._referee.plays import STOP, Play, rolling_on
from arbitre.attrep._referee.turns import TurnInPlay


class AttrepMistake(Mistake, frozen=True, kw_only=True):
    """A decision about a roll that was worse than the best one."""

    points_lost: float
    """The `expected_points` of the best decision, minus those of the one that was played."""
    chance_lost: float | None
    """The `win_chance` of the best decision, minus that of the one that was played. Null if the win
    chance is not known.
    """


def mistake_at(match: AttrepMatch, index: int, place: int, blunder: Blunder) -> AttrepMistake:
    """Build the mistake made on roll number `place` of turn number `index`, both from 0."""
    turn = match.turns[index]
    player, roll = match.players[turn.seat], turn.rolls[place]
    # Keeping every die also ends a turn, so say what was really played.
    kept = tuple(sorted(roll.keep)) if roll.then == "roll" else blunder.played.keep
    played, best = (
        [Play("eliminate", choice.after.gone), STOP if keep is None else rolling_on(keep)]
        for choice, keep in ((blunder.played, kept), (blunder.best, blunder.best.keep))
    )
    has_one_option = len(turn.rulings[place].options) == 1
    shown = slice(1 if has_one_option else 0, 1 if blunder.is_only_the_elimination else 2)
    return AttrepMistake(
        pointer=f"{AT_MATCH}/turns/{index}/rolls/{place}",
        player=player,
        played=list(map(spell, played[shown])),
        best=list(map(spell, best[shown])),
        text=_text(match.name(player), turn, place, blunder),
        points_lost=blunder.points_lost / CERTAIN,
        chance_lost=blunder.outlook.chance(blunder.goal_lost),
        picture_code=_picture_before(turn, place),
    )


def _picture_before(turn: TurnInPlay, place: int) -> str:
    version, (only, *others) = turn.rules.version, turn.rulings[place].options
    if others:
        kept, rolled = turn.kept_before(place), turn.rolls[place].rolled
        return picture_code(version, kept, rolled, (), "choosing")
    return picture_code(version, only.kept, only.free, only.gone, "playing")


def _text(name: str, turn: TurnInPlay, place: int, blunder: Blunder) -> str:
    kept, rolled, after = turn.kept_before(place), turn.rolls[place].rolled, blunder.played.after
    position = say(
        "mistake.rolled.beside" if kept else "mistake.rolled.alone",
        round=turn.round,
        player=name,
        kept=kept,
        rolled=rolled,
    )
    sentences = [position]
    # If both plays eliminate the same dice, describe that as part of the position.
    if after.gone and after.gone == blunder.best.after.gone:
        gone, left = dice_in_words(after.gone), sorted(after.kept + after.free)
        sentences.append(say("mistake.lost", gone=gone, left=left))
    played, best = (
        _candidate("played", blunder.played, blunder),
        _candidate("choices", blunder.best, blunder),
    )
    sentences.append(say("mistake.played", player=name, played=played.words))
    return " ".join([*sentences, compare("mistake", best, played, blunder.outlook)])


def _candidate(tense: str, choice: Choice, blunder: Blunder) -> Candidate:
    after, gone = choice.after, dice_in_words(choice.after.gone)
    if blunder.is_only_the_elimination:
        return Candidate(say(f"{tense}.eliminate", faces=gone), choice.worth, "roll")
    words = going_on_in_words(tense, after.free, choice.keep, after.points)
    if blunder.played.after.gone != blunder.best.after.gone:
        words = say(f"{tense}.eliminate_then", faces=gone, rest=words)
    return Candidate(words, choice.worth, "stop" if choice.keep is None else "roll")
