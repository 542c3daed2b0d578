"""The grammar of one item in a list of dice: "two 5s", "the pair", « les 4 rouges »."""

from typing import NamedTuple

from arbitre._core.reading.words import UnclearError, Words
from arbitre.attrep._hosting.reading.commands import Every, Groups, Part, Some
from arbitre.attrep._referee.dice import FACES, Dice

ARTICLES = ("the", "the_plural")


class _Name(NamedTuple):
    """What a die is called: "5", "fives", "blue 2", « rouges »."""

    number: int | None
    color: str | None
    is_plural: bool


class PartGrammar:
    def __init__(self, words: Words, version: int) -> None:
        self._words = words
        self._faces = FACES[version]
        self._has_colors = version == 1

    def part(self) -> Part | None:
        """Read one item. If there is none, return None and consume no words."""
        words, start = self._words, self._words.at
        if words.sees("imprecise"):
            return None
        words.take("only")
        says_all = bool(words.take("all"))
        if (part := self._both() or self._determined(says_all)) is None:
            words.at = start
        return part

    def _both(self) -> Part | None:
        """Read "both" followed by two dice or two groups. "Both the 3 and the 5" is neither."""
        words, start = self._words, self._words.at
        is_plural = words.sees("the_plural")
        if not words.take("both") or (is_plural and words.sees("colors")):
            words.at = start
            return None
        words.take(*ARTICLES)
        if part := self._groups(2):
            return part
        name = self._name()
        if name is None or not (is_plural or name.is_plural):
            raise UnclearError("count_or_face")
        return (Every(self._showing(name.number, name.color), 2),)

    def _determined(self, says_all: bool) -> Part | None:
        """Read an optional article, an optional count, and a name."""
        words = self._words
        article = words.take(*ARTICLES)
        start = words.at
        if part := self._groups(None):
            return part

        is_spelled = not words.sees("digits")
        count = 1 if words.take("a") else words.take_number()
        if count and not words.follow_a_pause:
            part = self._product(count) or self._groups(count) or self._counted(count, is_spelled)
            if part:
                return part

        words.at = start
        name = self._name()
        is_a_count = words.sees("rest", "free", "points", "dice") and not words.sees("aside")
        if name is None or (is_a_count and not words.follow_a_pause):  # "3 others", "3 dice"
            return None
        return self._uncounted(name, article, says_all, is_spelled)

    def _groups(self, count: int | None) -> Part | None:
        """Read a group, as in "the pair", "both pairs", "the blue pair" or « un brelan de 5 »."""
        words, start = self._words, self._words.at
        color = words.take("color")
        is_plural = words.sees("groups")
        if not (size := words.take("group", "groups")):
            words.at = start
            return None
        end = words.at
        words.take("of")
        name = None if is_plural or words.follow_a_pause else self._name()
        if name is None:
            words.at, name = end, _Name(None, None, is_plural)
        faces = self._showing(name.number, name.color or color)
        groups = Groups(faces, int(size), count or (None if is_plural else 1))
        if name.number is None and count != 1:
            return (groups,)
        if groups.number != 1:
            raise UnclearError("count_or_face")
        # "A pair" and "the pair of 5s" may be two dice out of three.
        return (groups, *(Some((face,), groups.size) for face in faces))

    def _product(self, first: int) -> Part | None:
        """Read "3x5" as both three 5s and five 3s. The table seldom allows both."""
        words = self._words
        if not (sign := words.take("by", "times")):
            return None
        words.take(*ARTICLES)
        name = self._name()
        if name is None or name.number is None:
            raise UnclearError("count_or_face")
        counted = Some(self._showing(name.number, name.color), first)
        if sign == "times" or name.color or name.is_plural or first not in self._faces:
            return (counted,)
        return counted, Some((first,), name.number)

    def _counted(self, count: int, is_spelled: bool) -> Part | None:
        """Read the name after a count. A digit is a count only if it cannot be a face: "3 5s"."""
        words = self._words
        if of := words.take("of_several", "of"):
            words.take(*ARTICLES)
        is_singular_word = words.sees("number") and not words.sees("digits", "invariable")
        may_be_a_face = words.sees("colors_after")  # « 2 bleus », unlike "2 blues".
        if (name := self._name()) is None:
            return None
        may_be_two_faces = is_singular_word and not name.is_plural  # "three five", "one one"
        if may_be_two_faces and (count > 1 or name.number == 1):
            raise UnclearError("count_or_face")
        if name.number is None:  # "2 of the reds", "one red", "2 reds"
            is_a_count = bool(of) or count == 1 or (name.is_plural and not may_be_a_face)
        elif of:  # "2 of the 3s" and « 2 des 3 », but not "2 of the 3"
            is_a_count = name.is_plural or of == "of_several"
        else:  # "two 5" and "2 5s", but not "2 5" or "1 5s"
            is_a_count = is_spelled or (name.is_plural and count > 1)
        return (Some(self._showing(name.number, name.color), count),) if is_a_count else None

    def _name(self) -> _Name | None:
        words = self._words
        if color := words.take("colors"):
            return _Name(None, color, is_plural=True)
        color = words.take("color")
        if number := words.take("faces"):
            return _Name(int(number), color, is_plural=True)
        if not (number := words.take("number")):
            return _Name(None, color, is_plural=False) if color else None
        is_plural = bool(words.take("plural"))
        if not color and not words.follow_a_pause:
            is_plural |= words.sees("colors_after")
            color = words.take("colors_after", "color_after")
        return _Name(int(number), color, is_plural)

    def _uncounted(
        self, name: _Name, article: str | None, says_all: bool, is_spelled: bool
    ) -> Part | None:
        words = self._words
        number, color = name.number, name.color
        color_is_last = number and words.saw("colors_after", "color_after")
        if number and color and color_is_last and (name.is_plural or (is_spelled and not article)):
            # « les 4 rouges » are the red 4s, or the four reds.
            reds = self._showing(None, color)
            counted = Every(reds, number) if article or says_all else Some(reds, number)
            named = tuple(face for face in reds if str(face).endswith(str(number)))
            return counted, Every(named, must_be_several=name.is_plural)

        if says_all and not (article or name.is_plural or color):
            return None  # In "all five", five is a count of dice.
        faces = self._showing(number, color)
        if name.is_plural or article == "the_plural":
            return (Every(faces, must_be_several=not name.is_plural),)
        if article or says_all:
            return (Every(faces),) if says_all else (Some(faces), Every(faces))
        if number is None:
            raise UnclearError("no_dice")
        if self._has_colors and not color:
            raise UnclearError("no_color")
        return (Some(faces, is_bare=True),)

    def _showing(self, number: int | None, color: str | None) -> Dice:
        faces = tuple(
            face
            for face in self._faces
            if str(face).startswith(color or "") and number in (None, int(str(face)[-1]))
        )
        if not faces:
            raise UnclearError("no_such_face", faces=self._faces)
        return faces
