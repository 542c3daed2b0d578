"""The grammar of several dice: "5 5", "the pair and a 3", "all but the 1"."""

from arbitre._core.reading.words import UnclearError
from arbitre.attrep._hosting.reading.commands import Every, Groups, Part, Selection, Some
from arbitre.attrep._hosting.reading.parts import ARTICLES, PartGrammar
from arbitre.attrep._referee.dice import DICE, FACES, Dice

# More than six, so that typing too many dice gets an explanation instead of being ignored.
_MOST_FACES = 12
_FACES_BY_NAME = {str(face): face for faces in FACES.values() for face in faces}


class DiceGrammar(PartGrammar):
    """A method that finds a match consumes its words. One that finds nothing consumes no word."""

    def named(self) -> tuple[Dice, Selection | None]:
        """Read the dice to keep or to eliminate, as either a list or a description."""
        says_only = self._words.take("only")
        if faces := self.listed():
            if says_only and len(faces) == 1 and not self._has_colors:
                raise UnclearError("count_or_face")  # "keep just 2"
            return faces, None
        if selection := self.selection():
            return (), selection
        raise UnclearError("no_dice")

    def all_of_them(self) -> bool:
        words, start = self._words, self._words.at
        if words.take("all"):
            words.skip(*ARTICLES, "dice")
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

    def selection(self) -> Selection | None:
        words, start = self._words, self._words.at
        if parts := self._parts():
            return Selection(parts)
        if words.take("all"):
            words.skip(*ARTICLES, "dice")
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
        if all(name in _FACES_BY_NAME for name in names):
            return tuple(_FACES_BY_NAME[name] for name in names)
        words.at = start
        return ()

    def _goes_on(self) -> bool:
        """Tell whether the next words turn the list into a description: "3 5s", "5 and the 1s"."""
        words, start = self._words, self._words.at
        goes_on = words.sees("plural", "by", "times", "colors", "rest")
        words.take("and", "of", "of_several")
        goes_on = goes_on or self.part() is not None
        words.at = start
        return goes_on

    def _parts(self) -> tuple[Part, ...]:
        words, start = self._words, self._words.at
        words.take(*ARTICLES)
        if words.at > start and len(faces := self.listed()) > 2:  # "the 5 5 5"
            return one_by_one(faces)
        if words.take("full_house"):
            return (Groups(self._faces, 2),), (Groups(self._faces, 3),)
        words.at = end = start

        parts: list[Part] = []
        while len(parts) < DICE and (part := self.part()):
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


def one_by_one(faces: Dice) -> tuple[Part, ...]:
    return tuple((Some((face,)),) for face in faces)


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
