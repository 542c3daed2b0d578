"""One mistake in a match of Attrep: its figures, its picture, and the sentences that explain it."""

from typing import Annotated

from arbitre._core.coaching.review import Mistake, PictureBefore
from arbitre._core.flow.phases import AT_MATCH
from arbitre._wire.structs import doc
from arbitre.attrep._expert.hindsight import Appraisal, Choice, plays_of
from arbitre.attrep._expert.outlook import Outlook
from arbitre.attrep._expert.strategy import CERTAIN
from arbitre.attrep._hosting.coaching.explanations import Candidate, compare, going_on_in_words
from arbitre.attrep._hosting.language.notation import spell
from arbitre.attrep._hosting.language.tables import dice_in_words
from arbitre.attrep._hosting.pictures.codes import picture_code
from arbitre.attrep._referee.matches import AttrepMatch
from arbitre.attrep._referee.messages import say
from arbitre.attrep._referee.turns import TurnInPlay


class AttrepMistake(Mistake, frozen=True, kw_only=True):
    """A decision about a roll that was worse than the best one."""

    points_lost: Annotated[
        float,
        doc("The `expected_points` of the best decision, minus those of the one that was played."),
    ]
    chance_lost: Annotated[
        float | None,
        doc(
            "The `win_chance` of the best decision, minus that of the one that was played. Null if "
            "the win chance is not known."
        ),
    ]
    picture_code: PictureBefore


def mistake_at(
    match: AttrepMatch, index: int, place: int, appraisal: Appraisal, outlook: Outlook
) -> AttrepMistake:
    """Build the mistake made on roll number `place` of turn number `index`, both from 0."""
    turn = match.turns[index]
    player, ruling = match.players[turn.seat], turn.rulings[place]
    return AttrepMistake(
        pointer=f"{AT_MATCH}/turns/{index}/rolls/{place}",
        player=player,
        played=list(map(spell, plays_of(appraisal.played, ruling, turn.rolls[place]))),
        best=list(map(spell, plays_of(appraisal.best, ruling))),
        text=_text(match.name(player), turn, place, appraisal, outlook),
        points_lost=appraisal.points_lost / CERTAIN,
        chance_lost=outlook.chance(appraisal.goal_lost),
        picture_code=_picture_before(turn, place),
    )


def _picture_before(turn: TurnInPlay, place: int) -> str:
    version, (only, *others) = turn.rules.version, turn.rulings[place].options
    if others:
        kept, rolled = turn.kept_before(place), turn.rolls[place].rolled
        return picture_code(version, kept, rolled, (), "choosing")
    return picture_code(version, only.kept, only.free, only.gone, "playing")


def _text(name: str, turn: TurnInPlay, place: int, appraisal: Appraisal, outlook: Outlook) -> str:
    kept, rolled, after = turn.kept_before(place), turn.rolls[place].rolled, appraisal.played.after
    position = say(
        "mistake.rolled.beside" if kept else "mistake.rolled.alone",
        round=turn.round,
        player=name,
        kept=kept,
        rolled=rolled,
    )
    sentences = [position]
    # If both plays eliminate the same dice, describe that as part of the position.
    same_dice_go = after.gone == appraisal.best.after.gone
    if same_dice_go and after.gone:
        gone, left = dice_in_words(after.gone), sorted(after.kept + after.free)
        sentences.append(say("mistake.lost", gone=gone, left=left))
    played = _candidate("played", appraisal.played, with_losses=not same_dice_go)
    best = _candidate("choices", appraisal.best, with_losses=not same_dice_go)
    sentences.append(say("mistake.played", player=name, played=played.words))
    return " ".join([*sentences, compare("mistake", best, played, outlook)])


def _candidate(tense: str, choice: Choice, *, with_losses: bool) -> Candidate:
    after = choice.after
    words = going_on_in_words(tense, after.free, choice.keep, after.points)
    if with_losses:
        words = say(f"{tense}.eliminate_then", faces=dice_in_words(after.gone), rest=words)
    return Candidate(words, choice.worth, "stop" if choice.keep is None else "roll")
