"""The grammar of Attrep's actions: a verb, and what may follow it."""

from collections.abc import Sequence
from functools import cache

from arbitre._core.reading import reader
from arbitre._core.reading.vocabulary import Vocabulary
from arbitre._core.reading.words import UnclearError, Words
from arbitre.attrep._hosting.reading.commands import Command, Every, Selection, Some
from arbitre.attrep._hosting.reading.dice import ARTICLES, DiceGrammar
from arbitre.attrep._referee.dice import DICE, FACES, Dice
from arbitre.attrep._referee.matches import AttrepMatch

_VERBS = ("roll", "reroll", "stop", "keep", "take", "eliminate", "maybe_roll", "maybe_stop")
# Fewer numbers than this, with no verb, are more often a count or a time than a throw.
_FEWEST_SURE_FACES = 3


@cache
def _vocabulary() -> Vocabulary:
    return Vocabulary(
        "arbitre.attrep", _VERBS, jargon=("plural", "faces", "color", "colors", "dice")
    )


def read_action(text: str, match: AttrepMatch, names: Sequence[str], *, real_dice: bool) -> Command:
    """Raises `NotUnderstoodError` unless the text is an action."""
    return reader.read(
        text, _vocabulary(), lambda words: _Grammar(words, match, real_dice).action(), names
    )


class _Grammar:
    """The phase only says what a verb with two senses means, or dice with no verb."""

    def __init__(self, words: Words, match: AttrepMatch, real_dice: bool) -> None:
        self._words = words
        self._match = match
        self._phase = None if match.is_over else match.phase
        self._real_dice = real_dice
        self._dice = DiceGrammar(words, match.rules.version)

    def action(self) -> Command | None:
        words = self._words
        # « jette le 3 » discards it if dice must go, and otherwise rolls it again.
        first = ["eliminate"] if self._phase == "choose" else []
        match words.take(*first, "score", *_VERBS, "put", "rolled", "vague"):
            case "roll" | "reroll" as verb:
                return self._roll(is_again=verb == "reroll")
            case "keep" | "take" | "put" as verb:
                return self._keep(verb)
            case "eliminate":
                return self._eliminate()
            case "stop":
                return self._stop()
            case "score":
                command = self._stop()
                return command if command.points is not None or words.has_subject else None
            case "rolled":
                return self._thrown() if self._real_dice else None
            case "maybe_roll" if words.has_subject:
                return Command("roll")
            case "maybe_stop" if words.has_subject and self._phase == "decide":
                return self._stop()
            case None:
                return None if words.has_subject else self._without_verb()
        raise UnclearError("vague")

    def _without_verb(self) -> Command | None:
        words = self._words
        if self._phase == "roll":
            return self._thrown()
        if not words.sees("digits", "color", *ARTICLES) or self._phase is None:
            return None
        has_article = words.sees(*ARTICLES)
        try:
            faces, selections = self._named()
        except UnclearError:
            return None
        if not (faces or has_article):
            return None
        if words.sees("or"):
            raise UnclearError("two")
        if self._phase == "choose":
            return Command("eliminate", faces, selections)
        if len(faces) == 1:
            return None
        raise UnclearError("no_verb")

    def _thrown(self) -> Command | None:
        """Real dice, with no verb or in the past tense."""
        if self._phase != "roll":
            return None
        try:
            faces = self._dice.listed() or self._dice.spelled_out()
        except UnclearError:
            faces = ()
        is_awaited = self._real_dice and len(faces) == self._match.dice_to_roll
        return Command("roll", faces) if is_awaited or len(faces) >= _FEWEST_SURE_FACES else None

    def _named(self) -> tuple[Dice, tuple[Selection, ...]]:
        """The dice of a keep or an elimination: either a list or a description."""
        self._words.take("only")
        if faces := self._dice.listed():
            return faces, ()
        if selection := self._dice.selection():
            return (), (selection,)
        raise UnclearError("no_dice")

    def _stop(self) -> Command:
        words = self._words
        words.take("here")
        points = self._points("at")
        end = words.at
        words.take("and")
        words.take("subject")
        if words.take("stop", "score") or (words.take("take") and words.sees_ahead("points")):
            # "stop and take my 13 points" says one thing twice.
            points = self._points("at") if points is None else points
        else:
            words.at = end
        return Command("stop", points=points)

    def _points(self, *leads: str) -> int | None:
        """ "with my 13 points", of which only the number is needed."""
        words, start = self._words, self._words.at
        words.take(*leads)
        words.take(*ARTICLES)
        points = words.take_number()
        if not words.take("points") and points is None:
            words.at = start
        return points

    def _eliminate(self) -> Command | None:
        words, start = self._words, self._words.at
        try:
            faces, selections = self._named()
        except UnclearError:
            if words.at == start and self._phase != "choose":
                return None  # "I lose"
            raise
        points = self._points("leaving") if words.sees("leaving") else None
        return Command("eliminate", faces, selections, points=points)

    def _keep(self, verb: str) -> Command | None:
        words = self._words
        if verb != "put" and (stop := self._points_kept(verb)):
            return stop
        if words.take("nothing"):
            command = Command("keep", selections=(Selection(),))
        elif self._all_dice():
            command = Command("keep", selections=(Selection(is_inverted=True),))
        elif verb == "put" and not words.sees_ahead("aside"):
            return None
        else:
            command = Command("keep", *self._named())
        words.take("aside", "only")

        end = words.at
        words.take("and")
        words.take("subject")
        if not words.take("roll", "reroll", "maybe_roll"):
            words.at = end
            return command
        rolled = self._rolled_dice(after_keep=True)
        selections = command.selections + rolled.selections
        return rolled._replace(kind="keep", faces=command.faces, selections=selections)

    def _points_kept(self, verb: str) -> Command | None:
        """ "I'll take the 13 points" stops. "I'll take 13" could also keep a 1 and a 3."""
        words, start = self._words, self._words.at
        points = self._points()
        if points is not None and words.saw("points"):
            return Command("stop", points=points)
        is_alone = not words.sees("number", "and", "plural", "color", "colors")
        is_the_score = self._phase == "decide" and points == self._match.turns[-1].points
        may_mean_points = verb == "take" or (words.has_subject and (points or 0) > DICE)
        if is_alone and is_the_score and may_mean_points:
            raise UnclearError("vague")
        words.at = start
        return None

    def _all_dice(self) -> bool:
        words, start = self._words, self._words.at
        if words.take("all"):
            words.take(*ARTICLES)
            words.take("dice")
            if not words.sees("except", "number", "faces", "color", "colors", "group", "groups"):
                return True
        words.at = start
        return False

    def _roll(self, *, is_again: bool) -> Command:
        words, start = self._words, self._words.at
        if faces := self._dice.listed():
            return self._roll_listed(faces, start, is_again)
        if not is_again and self._real_dice and (thrown := self._thrown()):
            return thrown
        words.at = start
        command = self._rolled_dice(after_keep=False)
        if not is_again and words.roles[start].keys() & {"a", "number"} and command.selections:
            raise UnclearError("reroll")  # "roll a 6" is a wish, or a result.

        end = words.at
        words.take("and")
        words.take("subject")
        if not words.take("keep", "take"):
            words.at = end
            return command
        # "Reroll the 3 and keep the rest". But "roll and keep the 5s" may be about the next roll.
        if not command.selections:
            raise UnclearError("two")
        if self._how_many()[0]:
            return command
        faces, selections = self._named()
        return command._replace(faces=faces, selections=command.selections + selections)

    def _roll_listed(self, faces: Dice, start: int, is_again: bool) -> Command:
        if not is_again:
            return Command("roll", faces)
        # « relance 2 5 » may mean two 5s. With real dice, any list may be what came up.
        has_and = any("and" in roles for roles in self._words.roles[start : self._words.at])
        is_sure = has_and or len(faces) >= _FEWEST_SURE_FACES or isinstance(faces[0], str)
        if self._real_dice or not is_sure:
            raise UnclearError("reroll")
        parts = tuple((Some((face,)),) for face in faces)
        return Command("keep", selections=(Selection(parts, is_inverted=True),))

    def _rolled_dice(self, *, after_keep: bool) -> Command:
        """What follows "roll": the dice to roll again, how many there are, or nothing."""
        words = self._words
        words.take("again")
        start = words.at
        command = Command("roll", rolls_on=True)
        faces = self._dice.listed() if after_keep else ()
        if len(faces) == 1 and isinstance(faces[0], int):
            command = command._replace(dice_to_roll=faces[0])  # "keep 5 5 and roll 4"
        elif faces:
            parts = tuple((Some((face,)),) for face in faces)
            command = command._replace(selections=(Selection(parts, is_inverted=True),))
        elif selection := self._dice.selection():
            rolled = self._or_all_of_them(selection)
            command = command._replace(kind="keep", selections=(rolled.inverted(),))
        else:
            says_rest, count = self._how_many()
            if says_rest and not after_keep and self._phase == "decide":
                raise UnclearError("no_dice")
            if after_keep and "all" in words.roles[start] and not says_rest:
                raise UnclearError("disagree")
            command = command._replace(dice_to_roll=count)
        words.take("again")
        return command

    def _or_all_of_them(self, selection: Selection) -> Selection:
        """« relance les 5 » may be about the 5s, or about five free dice."""
        match selection:
            case Selection([[Every([int(face)], must_be_several=True) as reading]], False):
                return Selection(((reading, Every(FACES[2], face)),))
        return selection

    def _how_many(self) -> tuple[bool, int | None]:
        """ "all", "6 dice", "the other three". Says whether it is "the rest", and the count."""
        words, start = self._words, self._words.at
        words.skip("all", "them", *ARTICLES)
        says_rest = bool(words.take("rest"))
        count = 1 if words.take("a") else words.take_number()
        while role := words.take("dice", "rest", "free"):
            says_rest |= role == "rest"
        last = words.roles[words.at - 1]
        if words.at > start and last.keys() & {"the", "a"} and "dice" not in last:
            words.at = start
            return False, None
        return says_rest, count
