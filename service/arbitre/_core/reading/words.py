"""A text as a grammar sees it: words with roles, taken from left to right."""

from collections.abc import Iterator

from arbitre._core.reading.spelling import Spelling
from arbitre._core.reading.vocabulary import Vocabulary


class NotUnderstoodError(Exception):
    """The text is no action. `intent` says what it is instead, and is None for chatter."""

    def __init__(self, intent: str | None = None) -> None:
        self.intent = intent


class UnclearError(NotUnderstoodError):
    """The text may be an attempt to play. `cause` names a sentence under `[unclear]`."""

    def __init__(self, cause: str, **facts: object) -> None:
        super().__init__("play")
        self.cause = cause
        self.facts = facts


class Words:
    """To go back, a grammar sets `at` to an earlier value."""

    def __init__(self, spelling: Spelling, vocabulary: Vocabulary) -> None:
        self.spelled = words = spelling.words
        self.pauses = spelling.pauses
        self.vocabulary = vocabulary
        self.roles = [*(vocabulary.roles_at(words, at) for at in range(len(words))), {}]
        self.at = 0
        self.has_subject = False
        """The action follows "I" or « je »."""

    @property
    def are_over(self) -> bool:
        return self.at == len(self.spelled)

    @property
    def follow_a_pause(self) -> bool:
        return self.at in self.pauses

    def sees(self, *roles: str) -> bool:
        """The next term can have one of these roles."""
        return not self.roles[self.at].keys().isdisjoint(roles)

    def sees_next(self, role: str) -> bool:
        """The word after the next one can begin a term that has this role."""
        return not self.are_over and role in self.roles[self.at + 1]

    def saw(self, *roles: str) -> bool:
        """The word that was taken last can have one of these roles."""
        return not self.roles[self.at - 1].keys().isdisjoint(roles)

    def sees_ahead(self, *roles: str) -> bool:
        return any(not each.keys().isdisjoint(roles) for each in self.roles[self.at :])

    def take(self, *roles: str) -> str | None:
        """Take the longest term that has one of these roles. Return its value, or else its role.

        Between terms of one length, the role that is named first wins.
        """
        here, value = self.roles[self.at], None
        for role in roles:
            if role in here and here[role][0] > self.at:
                self.at, value = here[role]
        return value

    def take_number(self) -> int | None:
        number = self.take("number")
        return None if number is None else int(number)

    def skip(self, *roles: str) -> None:
        while self.take(*roles):
            pass

    def terms(self, start: int, end: int) -> Iterator[tuple[int, dict[str, str]]]:
        """Cut the words into their longest terms. Yield where each begins, and its roles."""
        while start < end:
            here = self.roles[start]
            stop = max([start + 1, *(stop for stop, _ in here.values())])
            yield start, {role: value for role, (last, value) in here.items() if last == stop}
            start = stop
