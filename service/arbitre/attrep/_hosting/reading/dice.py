"""The grammar of dice: "5 5", "two 5s", "the pair", "all but the 1", « les 4 rouges »."""

from typing import NamedTuple, cast

from arbitre._core.reading.words import UnclearError, Words
from arbitre.attrep._hosting.reading.commands import Every, Groups, Part, Selection, Some
from arbitre.attrep._referee.dice import DICE, FACES, Dice

# A few more than there are, so that a die too many is explained rather than ignored.
_MOST_FACES = 12
ARTICLES = ("the", "the_plural")


class _Name(NamedTuple):
    """What a die is called: "5", "fives", "blue 2", « rouges »."""

    number: int | None
    color: str | None
    is_plural: bool


class DiceGrammar:
    """Each method takes the words of what it returns, and takes none if it returns nothing."""

    def __init__(self, words: Words, version: int) -> None:
        self._words = words
        self._faces = FACES[version]
        self._has_colors = version == 1

    def listed(self) -> Dice:
        """Dice that are named one by one, with nothing else among them: "5 5 and 1", "b2 r4"."""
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
        """A throw in words: "a 1, three 2s and two 5s", or "one two two four five six"."""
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
            color = color or (None if words.sees("colors") else words.take("color_after"))
            names = [f"{color}{digits}"]
        else:
            names = list((words.take("digits") or "")[: _MOST_FACES + 1])
        by_name = {str(face): face for face in self._faces}
        if all(name in by_name for name in names):
            return tuple(by_name[name] for name in names)
        words.at = start
        return ()

    def _goes_on(self) -> bool:
        """What follows makes the list a description after all, as in "3 5s" or "5 and the 1s"."""
        words, start = self._words, self._words.at
        goes_on = words.sees("plural", "by", "times", "colors", "rest")
        words.take("and", "of")
        goes_on = goes_on or self._part() is not None
        words.at = start
        return goes_on

    def _parts(self) -> tuple[Part, ...]:
        words, start = self._words, self._words.at
        words.take(*ARTICLES)
        if words.at > start and len(faces := self.listed()) > 2:  # "the 5 5 5"
            return tuple((Some((face,)),) for face in faces)
        words.at = end = start

        parts: list[Part] = []
        while len(parts) < DICE and (part := self._part()):
            parts.append(part)
            end = words.at
            # Is "one three five" three dice, or one 3 and a 5?
            is_run = words.saw("number") and words.sees("number", "faces")
            if is_run and not words.follow_a_pause:
                raise UnclearError("count_or_face")
            words.take("and")
        words.at = end
        if len(parts) == 1 and _is_bare(parts[0]):
            raise UnclearError("count_or_face")  # "keep three"
        return _read_together(parts)

    def _part(self) -> Part | None:
        words, start = self._words, self._words.at
        words.take("only")
        says_all = bool(words.take("all"))
        part = self._both() or self._determined(says_all)
        if part is None:
            words.at = start
        return part

    def _both(self) -> Part | None:
        words, start = self._words, self._words.at
        if words.take("both") and not (words.sees("colors") and words.sees_next("number")):
            words.take(*ARTICLES)
            if part := self._groups(2) or self._counted(2, is_spelled=True):
                return part
            if color := words.take("colors"):
                return (Every(self._showing(None, color), 2),)
            raise UnclearError("count_or_face")
        words.at = start
        return None

    def _determined(self, says_all: bool) -> Part | None:
        """An article, a count and a name, of which only the name is needed."""
        words = self._words
        article = words.take(*ARTICLES)
        start = words.at
        if part := self._groups(None):
            return part

        is_spelled = not words.sees("digits")
        count = 1 if words.take("a") else words.take_number()
        if count and not words.follow_a_pause:
            if part := self._product(count) or self._groups(count):
                return part
            if part := self._counted(count, is_spelled):
                return part

        words.at = start
        name = self._name()
        if name is None or words.sees("rest", "free", "points"):
            return None
        if words.sees("dice") and not words.sees("aside"):
            return None
        return self._uncounted(name, article, says_all, is_spelled)

    def _groups(self, count: int | None) -> Part | None:
        """ "The pair", "both pairs", "the blue pair", « un brelan de 5 »."""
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
        """ "3x5" is three 5s, or five 3s. The table seldom has both."""
        words = self._words
        sign = words.take("by", "times")
        if not sign:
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
        """What follows a count. A digit counts only where it cannot be a face: "3 5s"."""
        words, start = self._words, self._words.at
        says_of = bool(words.take("of"))
        if says_of:
            words.take(*ARTICLES)
        face_is_spelled = words.sees("number") and not words.sees("digits")
        lacks_plural = face_is_spelled and not words.sees("invariable")
        name = self._name()
        if name and name.number is not None:
            if lacks_plural and not name.is_plural and (count > 1 or name.number == 1):
                raise UnclearError("count_or_face")  # "three five" may be a 3 and a 5.
            if is_spelled or says_of or name.is_plural:
                return (Some(self._showing(name.number, name.color), count),)
        elif name and (says_of or count == 1):
            return (Some(self._showing(None, name.color), count),)
        words.at = start
        return None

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
            is_plural |= words.sees("colors")
            color = words.take("colors", "color_after")
        return _Name(int(number), color, is_plural)

    def _uncounted(
        self, name: _Name, article: str | None, says_all: bool, is_spelled: bool
    ) -> Part | None:
        words = self._words
        number, color = name.number, name.color
        color_is_last = number and words.saw("colors", "color_after")
        if number and color and color_is_last and (name.is_plural or (is_spelled and not article)):
            # « les 4 rouges » are the red 4s, or the four reds.
            reds = self._showing(None, color)
            counted = Every(reds, number) if article or says_all else Some(reds, number)
            named = tuple(face for face in reds if str(face).endswith(str(number)))
            return counted, Every(named, must_be_several=name.is_plural)

        if says_all and not (article or name.is_plural or color):
            return None  # "all five" counts dice.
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


def _is_bare(part: Part) -> bool:
    return isinstance(part[0], Some) and part[0].is_bare


def _read_together(parts: list[Part]) -> tuple[Part, ...]:
    """Adjust each item of a list to the others."""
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
