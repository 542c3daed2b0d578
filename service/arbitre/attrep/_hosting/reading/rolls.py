"""The grammar of rolling: the dice that came up, the dice to roll again, or how many."""

from arbitre._core.reading.words import UnclearError, Words
from arbitre.attrep._hosting.reading.commands import Command, Every, Selection, one_by_one
from arbitre.attrep._hosting.reading.dice import LONE_NUMBERS, DiceGrammar
from arbitre.attrep._hosting.reading.parts import ARTICLES
from arbitre.attrep._referee.dice import FACES, Dice
from arbitre.attrep._referee.matches import AttrepMatch

KEEPING = ("keep", "hold", "take")
# Without a verb, a shorter list of numbers is more often a count or a time than a roll.
_FEWEST_SURE_FACES = 3


def next_verb(words: Words, *roles: str) -> str | None:
    """Consume the start of an action's second half, as in "and I roll". Return its verb."""
    start = words.at
    words.take("and")
    words.take("I", "we")
    if not (verb := words.take(*roles)):
        words.at = start
    return verb


class RollGrammar:
    def __init__(
        self, words: Words, dice: DiceGrammar, match: AttrepMatch, real_dice: bool
    ) -> None:
        self._words = words
        self._dice = dice
        self._match = match
        self._phase = match.phase
        self._real_dice = real_dice

    def after_verb(self, *, is_again: bool) -> Command:
        words, start = self._words, self._words.at
        if faces := self._dice.listed():
            return self._roll_listed(faces, start, is_again)
        if not is_again and self._real_dice and (thrown := self.thrown()):
            return thrown
        words.at = start
        command = self.rolled_dice(after_keep=False)
        if not is_again and words.roles[start].keys() & {"a", "number"} and command.selections:
            raise UnclearError("reroll")  # "roll a 6" is a wish, or a result.

        if not next_verb(words, *KEEPING):
            return command
        # "Reroll the 3 and keep the rest" is clear. "Roll and keep the 5s" may mean the next roll.
        if not command.selections:
            raise UnclearError("two")
        start = words.at
        says_rest, _ = self._how_many()
        if says_rest:
            return command
        words.at = start
        faces, selections = self._dice.named()
        return command._replace(faces=faces, selections=command.selections + selections)

    def thrown(self) -> Command | None:
        """Read real dice, typed without a verb or with one in the past tense."""
        if self._phase != "roll":
            return None
        try:
            faces = self._dice.listed() or self._dice.spelled_out()
        except UnclearError:
            faces = ()
        is_awaited = self._real_dice and len(faces) == self._match.dice_to_roll
        return Command("roll", faces) if is_awaited or len(faces) >= _FEWEST_SURE_FACES else None

    def _roll_listed(self, faces: Dice, start: int, is_again: bool) -> Command:
        if not is_again:
            return Command("roll", faces)
        # « relance 2 5 » may mean two 5s. With real dice, any list may be what came up.
        has_and = any("and" in roles for roles in self._words.roles[start : self._words.at])
        is_sure = has_and or len(faces) >= _FEWEST_SURE_FACES or isinstance(faces[0], str)
        if self._real_dice or not is_sure:
            raise UnclearError("reroll")
        return Command("keep", selections=(one_by_one(faces).inverted(),))

    def rolled_dice(self, *, after_keep: bool) -> Command:
        """Read what follows "roll": the dice to roll again, their number, or nothing."""
        words = self._words
        words.take("again")
        start = words.at
        command = Command("roll", rolls_on=True)
        faces = self._dice.listed() if after_keep else ()
        if faces in LONE_NUMBERS:
            command = command._replace(dice_to_roll=int(faces[0]))  # "keep 5 5 and roll 4"
        elif faces:
            command = command._replace(selections=(one_by_one(faces).inverted(),))
        elif selection := self._dice.selection():
            rolled = self._or_all_of_them(selection)
            command = command._replace(kind="keep", selections=(rolled.inverted(),))
        else:
            says_rest, count = self._how_many()
            if says_rest and not after_keep and self._phase == "decide":
                raise UnclearError("no_dice")
            if after_keep and "all" in words.roles[start] and not says_rest:
                command = command._replace(selections=(Selection(),))
            command = command._replace(dice_to_roll=count)
        words.take("again")
        return command

    def _or_all_of_them(self, selection: Selection) -> Selection:
        """Add a second reading to « relance les 5 »: the 5s, or all five free dice."""
        match selection:
            case Selection([[Every([int(face)], must_be_several=True) as reading]], False):
                return Selection(((reading, Every(FACES[2], face)),))
        return selection

    def _how_many(self) -> tuple[bool, int | None]:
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
        return says_rest, count
