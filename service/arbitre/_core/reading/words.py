"""A text as a grammar sees it: words with roles, consumed from left to right."""

from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

from arbitre._core.reading.spelling import Spelling
from arbitre._core.reading.vocabulary import Vocabulary


class NotUnderstoodError(Exception):
    """The text is not an action. `intent` says what it is instead, and is None for chatter."""

    def __init__(self, intent: str | None = None) -> None:
        self.intent = intent


class UnclearError(NotUnderstoodError):
    """The text may be an attempt to play. `cause` names a sentence under `[unclear]`."""

    def __init__(self, cause: str, **facts: object) -> None:
        super().__init__("play")
        self.cause = cause
        self.facts = facts


class Words:
    """A cursor over the words of a text. To backtrack, a grammar sets `at` to an earlier value."""

    def __init__(self, spelling: Spelling, vocabulary: Vocabulary) -> None:
        self.spelled = words = spelling.words
        self.pauses = spelling.pauses
        self.vocabulary = vocabulary
        self.roles = [*(vocabulary.roles_at(words, at) for at in range(len(words))), {}]
        self._last_places = {role: at for at, roles in enumerate(self.roles) for role in roles}
        self.at = 0
        self.subject: str | None = None
        """The subject of the sentence, if it has one: "I" or "we"."""

    @property
    def are_over(self) -> bool:
        return self.at == len(self.spelled)

    @property
    def follow_a_pause(self) -> bool:
        return self.at in self.pauses

    @cached_property
    def clauses(self) -> list[tuple[int, int]]:
        """The start and end of each clause. Only the first two and the last two are kept."""
        cuts = {0, len(self.spelled), *self.pauses}
        for start, roles in enumerate(self.roles):
            if link := roles.get("link") or roles.get("question"):
                cuts |= {start, link[0]}
        clauses = list(pairwise(sorted(cuts)))
        return [*clauses[:2], *clauses[2:][-2:]]

    def sees(self, *roles: str) -> bool:
        """Tell whether the next term can have one of these roles."""
        return not self.roles[self.at].keys().isdisjoint(roles)

    def sees_next(self, role: str) -> bool:
        """Tell whether the word after the next one can begin a term with this role."""
        return not self.are_over and role in self.roles[self.at + 1]

    def saw(self, *roles: str) -> bool:
        """Tell whether the word that was taken last can have one of these roles."""
        return not self.roles[self.at - 1].keys().isdisjoint(roles)

    def sees_ahead(self, *roles: str) -> bool:
        """Tell whether any remaining term can have one of these roles."""
        return any(self._last_places.get(role, -1) >= self.at for role in roles)

    def take(self, *roles: str) -> str | None:
        """Take the longest term that has one of these roles. Return its value, or else its role.

        If two terms have the same length, the role that is listed first wins.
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
        """Split the words into their longest terms. Yield each term's start and its roles."""
        while start < end:
            here = self.roles[start]
            stop = max([start + 1, *(stop for stop, _ in here.values())])
            yield start, {role: value for role, (last, value) in here.items() if last == stop}
            start = stop
