"""The grammar of Attrep's actions: a verb, and what may follow it."""

from collections.abc import Sequence
from functools import cache

from arbitre._core.reading import reader
from arbitre._core.reading.vocabulary import Vocabulary
from arbitre._core.reading.words import UnclearError
from arbitre._core.referee.violations import Violation
from arbitre.attrep._hosting.reading.commands import Command, Selection, play_for
from arbitre.attrep._hosting.reading.dice import one_by_one
from arbitre.attrep._hosting.reading.parts import ARTICLES
from arbitre.attrep._hosting.reading.rolls import RollGrammar
from arbitre.attrep._referee.dice import DICE
from arbitre.attrep._referee.matches import AttrepMatch

_KEEPING = ("keep", "hold", "take", "put", "likely_keep")
_ROLLING = ("roll", "reroll", "maybe_roll", "likely_roll")
_LIKELY = ("likely_roll", "likely_keep", "likely_stop")
_VERBS = (*_ROLLING, *_KEEPING, "eliminate", "stop", "maybe_stop", "likely_stop")


@cache
def _vocabulary() -> Vocabulary:
    return Vocabulary(
        "arbitre.attrep",
        verbs=_VERBS,
        others=("rolled", "number", "faces", "color", *ARTICLES),
        jargon=("reroll", "plural", "faces", "color", "colors", "group", "dice", "points"),
    )


def read_action(
    text: str, match: AttrepMatch, names: Sequence[str], handle: str | None, *, real_dice: bool
) -> Command:
    """Parse an action. Raises `NotUnderstoodError` if the text is not one."""
    return reader.read(
        text, _vocabulary(), lambda words: _Grammar(words, match, real_dice).action(), names, handle
    )


class _Grammar(RollGrammar):
    """The phase is used only to interpret an ambiguous verb, or dice without a verb."""

    def action(self) -> Command | None:
        words = self._words
        # « jette le 3 » means eliminate in the phase `choose`, and roll again otherwise.
        first = ["eliminate"] if self._phase == "choose" else []
        verb = words.take(*first, *_VERBS, "rolled")
        is_a_maybe = verb in ("maybe_roll", "maybe_stop")
        words.is_sure = verb not in _LIKELY and (words.subject == "I" or not is_a_maybe)
        match verb:
            case "roll" | "reroll" | "likely_roll":
                return self.roll(is_again=verb != "roll")
            case "maybe_roll":
                return Command("roll")
            case "keep" | "hold" | "take" | "put" | "likely_keep":
                return self._keep(verb)
            case "eliminate":
                return self._eliminate()
            case "stop" | "maybe_stop" | "likely_stop":
                words.is_sure &= verb == "stop" or self._phase == "decide"
                words.take("here")
                return Command("stop", points=self._points("at"))
            case "rolled" if self._real_dice:
                return self.thrown()
        return self._without_verb() if self._phase and not (verb or words.subject) else None

    def _without_verb(self) -> Command | None:
        words = self._words
        if self._phase == "roll":
            return self.thrown()
        if self._phase == "decide" and (stop := self._points_kept("hold")):
            words.is_sure = False
            return stop
        has_article = words.sees(*ARTICLES)
        try:
            faces, selection = self.named()
        except UnclearError:
            return None
        words.is_sure = self._phase == "choose" and bool(faces or has_article)
        if self._phase == "choose":
            return Command("eliminate", faces, selection)
        return None if len(faces) == 1 else Command("keep", faces, selection)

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
        words = self._words
        if self._phase != "choose" and not words.sees("number", "faces", "color", "a", *ARTICLES):
            return None  # "I lose" is chatter.
        faces, selection = self.named()
        points = self._points("leaving") if words.sees("leaving") else None
        return Command("eliminate", faces, selection, points=points)

    def _keep(self, verb: str) -> Command | None:
        words = self._words
        if verb != "put" and (stop := self._points_kept(verb)):
            return stop
        if verb != "take" and words.take("nothing"):
            command = Command("keep", selection=Selection())
        elif self.all_of_them():
            command = Command("keep", selection=Selection(is_inverted=True))
        elif verb == "put" and not words.sees_ahead("aside"):
            return None
        else:
            command = Command("keep", *self.named())
        words.take("aside", "only")
        may_spare = self._phase == "choose" and verb != "take"  # "take the 5 away"
        return (may_spare and self._sparing(command)) or self._and_roll(command)

    def _sparing(self, keep: Command) -> Command | None:
        """Guess that "save the 5" gives up the die that the 5 clashes with."""
        kept = keep.selection or Selection(one_by_one(keep.faces))
        lose = Command("eliminate", selection=kept._replace(is_inverted=not kept.is_inverted))
        if not kept.parts or isinstance(play_for(lose, self._match), Violation):
            return None
        self._words.is_sure = False
        return lose

    def _and_roll(self, keep: Command) -> Command:
        """Read "and roll the rest" or "and roll 3". Naming the dice would be another action."""
        words, start = self._words, self._words.at
        words.skip("and", "I", "we")
        if words.take(*_ROLLING):
            words.take("again")
            may_name_dice = words.sees("all", "a", *ARTICLES)
            says_rest, count = self.how_many()
            if says_rest or words.saw("dice") or not may_name_dice:
                return keep._replace(rolls_on=True, dice_to_roll=count)
        words.at = start
        return keep

    def _points_kept(self, verb: str) -> Command | None:
        """Read "keep my 13 points" as a stop. "I'll keep 13" may also be a 1 and a 3."""
        words, start = self._words, self._words.at
        has_article = words.sees(*ARTICLES)
        points = self._points()
        if points is not None and words.saw("points"):
            return Command("stop", points=points)
        if points and not words.sees("number", "faces", "plural", "color", "colors", "by"):
            is_the_score = self._phase == "decide" and points == self._match.turns[-1].points
            is_terse = verb == "keep" and not (has_article or words.subject)
            if is_the_score and (verb == "take" or (points > DICE and not is_terse)):
                words.is_sure = False
                return Command("stop", points=points)
            words.is_sure &= verb != "take" or has_article  # "take 5" may mean a short break.
        words.at = start
        return None
