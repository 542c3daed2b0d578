"""The grammar of rolling: the dice that came up, the dice to roll again, or how many."""

from arbitre._core.reading.words import UnclearError, Words
from arbitre.attrep._hosting.reading.commands import Command, Every, Selection
from arbitre.attrep._hosting.reading.dice import DiceGrammar, one_by_one
from arbitre.attrep._hosting.reading.parts import ARTICLES
from arbitre.attrep._referee.dice import FACES
from arbitre.attrep._referee.matches import AttrepMatch

# Without a verb, a shorter list of numbers is more often a count or a time than a roll.
_FEWEST_SURE_FACES = 3


class RollGrammar(DiceGrammar):
    def __init__(self, words: Words, match: AttrepMatch, real_dice: bool) -> None:
        super().__init__(words, match.rules.version)
        self._match = match
        self._phase = None if match.is_over else match.phase
        self._real_dice = real_dice

    def roll(self, *, is_again: bool) -> Command:
        words, start = self._words, self._words.at
        if (faces := self.listed()) and not is_again:
            return Command("roll", faces)
        if faces:
            # « relance 2 5 » may mean two 5s. With real dice, any list may be what came up.
            has_and = any("and" in roles for roles in words.roles[start : words.at])
            is_clear = has_and or len(faces) >= _FEWEST_SURE_FACES or self._has_colors
            if self._real_dice or not is_clear:
                raise UnclearError("reroll")
            return Command("keep", selection=Selection(one_by_one(faces), is_inverted=True))
        words.take("again")
        is_counted = words.sees("a", "number")
        if selection := self.selection():
            if is_counted and not is_again:
                raise UnclearError("reroll")  # "roll a 6" is a wish, or a result.
            words.take("again")
            return Command("keep", selection=_all_but(selection), rolls_on=True)
        says_rest, count = self.how_many()
        if says_rest and self._phase == "decide":
            raise UnclearError("no_dice")
        return Command("roll", rolls_on=True, dice_to_roll=count)

    def thrown(self) -> Command | None:
        """Read real dice, typed without a verb or with one in the past tense."""
        faces = self.listed() if self._phase == "roll" else ()
        is_awaited = faces and self._real_dice and len(faces) == self._match.dice_to_roll
        return Command("roll", faces) if is_awaited or len(faces) >= _FEWEST_SURE_FACES else None

    def how_many(self) -> tuple[bool, int | None]:
        """Return whether the text says "the rest", and any count: "6 dice", "the other three"."""
        words, start = self._words, self._words.at
        words.skip("all", "them", "only", *ARTICLES)
        says_rest = bool(words.take("rest"))
        count = 1 if words.take("a") else words.take_number()
        while words.sees("dice", "rest", "free"):
            # "Reroll the last die" must not roll several.
            if count is None and words.sees("one_die") and self._phase == "decide":
                count = 1
            says_rest |= words.take("dice", "rest", "free") == "rest"
        if words.at > start and words.saw("the", "a", "only"):
            words.at = start
            return False, None
        words.take("again")
        return says_rest, count


def _all_but(rolled: Selection) -> Selection:
    match rolled:
        # « relance les 5 » may be the 5s, or all five free dice.
        case Selection([[Every([int(face)], must_be_several=True) as reading]], False):
            return Selection(((reading, Every(FACES[2], face)),), is_inverted=True)
    return Selection(rolled.parts, not rolled.is_inverted)
