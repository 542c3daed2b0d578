"""The grammar of Attrep's actions: a verb, and what may follow it."""

from collections.abc import Sequence
from functools import cache

from arbitre._core.reading import reader
from arbitre._core.reading.vocabulary import Vocabulary
from arbitre._core.reading.words import UnclearError, Words
from arbitre.attrep._hosting.reading.commands import Command, Selection
from arbitre.attrep._hosting.reading.dice import DiceGrammar
from arbitre.attrep._hosting.reading.parts import ARTICLES
from arbitre.attrep._hosting.reading.rolls import KEEPING, RollGrammar, next_verb
from arbitre.attrep._referee.dice import DICE
from arbitre.attrep._referee.matches import AttrepMatch
from arbitre.attrep._referee.plays import Kind

_VERBS = ("roll", "reroll", "stop", *KEEPING, "eliminate", "maybe_roll", "maybe_stop")


@cache
def _vocabulary() -> Vocabulary:
    return Vocabulary(
        "arbitre.attrep", verbs=_VERBS, jargon=("plural", "faces", "color", "colors", "dice")
    )


def read_action(
    text: str, match: AttrepMatch, names: Sequence[str], handle: str | None, *, real_dice: bool
) -> Command:
    """Parse an action. Raises `NotUnderstoodError` if the text is not one."""
    return reader.read(
        text, _vocabulary(), lambda words: _Grammar(words, match, real_dice).action(), names, handle
    )


class _Grammar:
    """The phase is used only to interpret an ambiguous verb, or dice without a verb."""

    def __init__(self, words: Words, match: AttrepMatch, real_dice: bool) -> None:
        self._words = words
        self._match = match
        self._phase = None if match.is_over else match.phase
        self._real_dice = real_dice
        self._dice = DiceGrammar(words, match.rules.version)
        self._rolls = RollGrammar(words, self._dice, match, real_dice)

    def action(self) -> Command | None:
        words = self._words
        # « jette le 3 » means eliminate in the phase `choose`, and roll again otherwise.
        first = ["eliminate"] if self._phase == "choose" else []
        match words.take(*first, "score", *_VERBS, "put", "rolled", "vague"):
            case "roll" | "reroll" as verb:
                return self._rolls.after_verb(is_again=verb == "reroll")
            case "keep" | "hold" | "take" | "put" as verb:
                return self._keep(verb)
            case "eliminate":
                return self._eliminate()
            case "stop":
                return self._stop()
            case "score":
                command = self._stop()
                return command if command.points is not None or words.subject == "I" else None
            case "rolled":
                return self._rolls.thrown() if self._real_dice and self._phase else None
            case "maybe_roll" if words.subject == "I":
                return Command("roll")
            case "maybe_stop" if words.subject == "I" and self._phase == "decide":
                return self._stop()
            case None:
                return None if words.subject else self._without_verb()
        raise UnclearError("vague")

    def _without_verb(self) -> Command | None:
        words = self._words
        if self._phase == "roll":
            return self._rolls.thrown()
        if not words.sees("digits", "color", *ARTICLES) or self._phase is None:
            return None
        has_article = words.sees(*ARTICLES)
        try:
            faces, selections = self._dice.named()
        except UnclearError:
            return None
        if not (faces or has_article):
            return None
        if words.sees("or"):
            raise UnclearError("two")
        if has_article and (kind := self._verb_after_dice()):
            return Command(kind, faces, selections)
        if self._phase == "choose":
            return Command("eliminate", faces, selections)
        if len(faces) == 1:
            return None
        raise UnclearError("no_verb")

    def _verb_after_dice(self) -> Kind | None:
        """Read a verb that follows its dice, as in "the 3 goes" or « les 5, je les garde »."""
        words, start = self._words, self._words.at
        if words.take("I") and words.take("them"):
            if words.take(*KEEPING):
                return "keep"
            if words.take("eliminate"):
                return "eliminate"
        words.at = start
        return "eliminate" if words.take("goes") else None

    def _stop(self) -> Command:
        words = self._words
        words.take("here")
        points = self._points("at")
        # In "stop and take my 13 points", both verbs mean stop.
        taking = ["take"] if words.sees_ahead("points") else []
        if next_verb(words, "stop", "score", *taking) and points is None:
            points = self._points("at")
        return Command("stop", points=points)

    def _points(self, *leads: str) -> int | None:
        """Read points, as in "with my 13 points". Only the number is required."""
        words, start = self._words, self._words.at
        words.take(*leads)
        words.take(*ARTICLES, "only")
        points = words.take_number()
        if not words.take("points") and points is None:
            words.at = start
        return points

    def _eliminate(self) -> Command | None:
        words, start = self._words, self._words.at
        try:
            faces, selections = self._dice.named()
        except UnclearError:
            if words.at == start and self._phase != "choose":
                return None  # "I lose" is chatter.
            raise
        points = self._points("leaving") if words.sees("leaving") else None
        return Command("eliminate", faces, selections, points=points)

    def _keep(self, verb: str) -> Command | None:
        words = self._words
        if verb != "put" and (stop := self._points_kept(verb)):
            next_verb(words, "stop")
            return stop
        if verb != "take" and words.take("nothing"):
            command = Command("keep", selections=(Selection(),))
        elif self._dice.all_of_them():
            command = Command("keep", selections=(Selection(is_inverted=True),))
        elif verb == "put" and not words.sees_ahead("aside"):
            return None
        else:
            command = Command("keep", *self._dice.named())
        words.take("aside", "only")
        if not next_verb(words, "roll", "reroll", "maybe_roll"):
            return command
        rolled = self._rolls.rolled_dice(after_keep=True)
        selections = command.selections + rolled.selections
        return rolled._replace(kind="keep", faces=command.faces, selections=selections)

    def _points_kept(self, verb: str) -> Command | None:
        """Read "keep my 13 points" or "keep the 13" as a stop.

        "I'll keep 13" may be a 1 and a 3.
        """
        words, start = self._words, self._words.at
        has_article = words.sees(*ARTICLES)
        points = self._points()
        if points is not None and words.saw("points"):
            return Command("stop", points=points)
        if points and not words.sees("number", "faces", "and", "plural", "color", "colors", "by"):
            is_the_score = self._phase == "decide" and points == self._match.turns[-1].points
            if is_the_score and points > DICE:
                if has_article:
                    return Command("stop", points=points)
                if verb != "keep" or words.subject:
                    raise UnclearError("vague")
            elif verb == "take" and (is_the_score or not has_article):
                raise UnclearError("vague")  # "take 5" may mean a short break.
        words.at = start
        return None
