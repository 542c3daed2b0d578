"""The grammar of several dice: "5 5", "the pair and a 3", "all but the 1"."""

from typing import cast

from arbitre._core.reading.words import UnclearError, Words
from arbitre.attrep._hosting.reading.commands import (
    Every,
    Groups,
    Part,
    Selection,
    Some,
    one_by_one,
)
from arbitre.attrep._hosting.reading.parts import ARTICLES, PartGrammar
from arbitre.attrep._referee.dice import DICE, FACES, Dice

# More than six, so that typing too many dice gets an explanation instead of being ignored.
_MOST_FACES = 12
LONE_NUMBERS = {(face,) for face in FACES[2]}


class DiceGrammar:
    """A method that finds a match consumes its words. One that finds nothing consumes no word."""

    def __init__(self, words: Words, version: int) -> None:
        self._words = words
        self._faces = FACES[version]
        self._has_colors = version == 1
        self._part_grammar = PartGrammar(words, version)
        self._by_name = {str(face): face for face in self._faces}

    def named(self) -> tuple[Dice, tuple[Selection, ...]]:
        """Read the dice to keep or to eliminate, as either a list or a description."""
        says_only = self._words.take("only")
        if faces := self.listed():
            if says_only and faces in LONE_NUMBERS:
                raise UnclearError("count_or_face")  # "keep just 2"
            return faces, ()
        if selection := self.selection():
            return (), (selection,)
        raise UnclearError("no_dice")

    def all_of_them(self) -> bool:
        words, start = self._words, self._words.at
        if words.take("all"):
            words.take(*ARTICLES)
            words.take("dice")
            if not words.sees("except", "number", "faces", "color", "colors", "group", "groups"):
                return True
        words.at = start
        return False

    def listed(self) -> Dice:
        """Read dice that are named one by one, with no other words: "5 5 and 1", "b2 r4"."""
        words, start = self._words, self._words.at
        faces: Dice = ()
        end = start
        while len(faces) <= _MOST_FACES and (more := self._listed_die()):
            faces, end = faces + more, words.at
            words.take("and")
        words.at = end
        goes_on = faces and ((words.sees("dice") and not words.sees("aside")) or self._goes_on())
        if goes_on or len(faces) > _MOST_FACES:
            words.at = start
            return ()
        return faces

    def spelled_out(self) -> Dice:
        """Read a roll in words: "a 1, three 2s and two 5s", or "one two two four five six"."""
        words, start = self._words, self._words.at
        numbers = []
        has_plurals = False  # In French, « deux cinq trois un » may be counts and faces.
        while not words.sees("digits") and words.sees("number"):
            has_plurals |= not words.sees("invariable")
            numbers.append(words.take_number())
        if has_plurals and len(numbers) == DICE and all(each in self._faces for each in numbers):
            return cast(Dice, tuple(numbers))
        words.at = start
        faces: Dice = ()
        for reading, *others in self._parts() if words.sees("a", "number") else ():
            if others or not isinstance(reading, Some) or len(reading.faces) > 1:
                raise UnclearError("count_or_face")
            faces += reading.faces * min(reading.number, _MOST_FACES)
        return faces

    def selection(self) -> Selection | None:
        words, start = self._words, self._words.at
        if parts := self._parts():
            return Selection(parts)
        if words.take("all"):
            words.take(*ARTICLES)
            words.take("dice")
            if words.take("except"):
                if parts := self._parts():
                    return Selection(parts, is_inverted=True)
                raise UnclearError("no_dice")
        words.at = start
        return None

    def _listed_die(self) -> Dice:
        words, start = self._words, self._words.at
        if self._has_colors:
            color, digits = words.take("color"), words.take("digits")
            color = color or words.take("color_after")
            names = [f"{color}{digits}"]
        else:
            names = list((words.take("digits") or "")[: _MOST_FACES + 1])
        if all(name in self._by_name for name in names):
            return tuple(self._by_name[name] for name in names)
        words.at = start
        return ()

    def _goes_on(self) -> bool:
        """Tell whether the next words turn the list into a description: "3 5s", "5 and the 1s"."""
        words, start = self._words, self._words.at
        goes_on = words.sees("plural", "by", "times", "colors", "rest")
        words.take("and", "of", "of_several")
        goes_on = goes_on or self._part_grammar.part() is not None
        words.at = start
        return goes_on

    def _parts(self) -> tuple[Part, ...]:
        words, start = self._words, self._words.at
        words.take(*ARTICLES)
        if words.at > start and len(faces := self.listed()) > 2:  # "the 5 5 5"
            return one_by_one(faces).parts
        if words.take("full_house"):
            return (Groups(self._faces, 2),), (Groups(self._faces, 3),)
        words.at = end = start

        parts: list[Part] = []
        while len(parts) < DICE and (part := self._part_grammar.part()):
            parts.append(part)
            end = words.at
            if self._numbers_run_together():
                raise UnclearError("count_or_face")
            words.take("and")
        words.at = end
        if len(parts) == 1 and _is_bare(parts[0]):
            raise UnclearError("count_or_face")  # "keep three"
        return _read_together(parts)

    def _numbers_run_together(self) -> bool:
        """Detect ambiguous numbers: "one three five" may be three dice, or one 3 and a 5.

        Alternating words and digits, as in « deux 5 un 3 », are not ambiguous.
        """
        words = self._words
        is_run = words.saw("number") and words.sees("number", "faces") and not words.follow_a_pause
        alternates = words.saw("digits") and not words.sees("digits") and words.sees_next("digits")
        return is_run and not alternates


def _is_bare(part: Part) -> bool:
    return isinstance(part[0], Some) and part[0].is_bare


def _read_together(parts: list[Part]) -> tuple[Part, ...]:
    """Adjust the readings of each item in a list, in light of the other items."""
    if len(parts) < 2:
        return tuple(parts)
    has_plural = any(isinstance(part[0], Every) for part in parts)
    together: list[Part] = []
    for index, part in enumerate(parts):
        first = part[0]
        is_one_die = isinstance(first, Some) and first.number == 1
        others = [other[0] for other in parts[:index] + parts[index + 1 :]]
        is_repeated = len(first.faces) == 1 and any(first.faces == each.faces for each in others)
        if is_repeated and not is_one_die:  # "the pair of 5s, 5 and 5" names two dice twice.
            raise UnclearError("count_or_face")
        if has_plural and _is_bare(part):  # « les 1 et 5 »
            part = (first, Every(first.faces))
        elif isinstance(first, Every):
            part = (first._replace(must_be_several=False), *part[1:])
        together.append(part)
    return tuple(together)
