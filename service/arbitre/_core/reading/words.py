"""A text as a grammar sees it: words with roles, consumed from left to right."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from arbitre._core.reading.spelling import Spelling
from arbitre._core.reading.vocabulary import Vocabulary


class NotUnderstoodError(Exception):
    """The text is not an action. `intent` says what it is instead, and is None for chatter."""

    def __init__(self, intent: str | None = None) -> None:
        self.intent = intent
        self.guesses: Sequence[Any] = ()
        """The commands that the text may hold. The table has yet to say which are legal."""


class UnclearError(NotUnderstoodError):
    """The text may be an attempt to play. `cause` names a sentence under `[unclear]`."""

    def __init__(self, cause: str, **facts: object) -> None:
        super().__init__("play")
        self.cause = cause
        self.facts = facts


class Words:
    """A cursor over the words of a text. To backtrack, a grammar sets `at` to an earlier value."""

    def __init__(self, spelling: Spelling, vocabulary: Vocabulary) -> None:
        self.spelled, self.pauses, self.smudged = spelling
        self.vocabulary = vocabulary
        self.roles = [*(vocabulary.roles_at(spelling, at) for at in range(len(self.spelled))), {}]
        self._last_places = {role: at for at, roles in enumerate(self.roles) for role in roles}
        self.at = 0
        self.subject: str | None = None
        """The subject of the sentence, if it has one: "I" or "we"."""
        self.is_sure = True
        """A grammar clears this when its words may also be small talk. They are then a guess."""

    @property
    def are_over(self) -> bool:
        return self.at == len(self.spelled)

    @property
    def follow_a_pause(self) -> bool:
        return self.at in self.pauses

    @cached_property
    def cuts(self) -> set[int]:
        """The places where a clause starts or ends."""
        cuts = {0, len(self.spelled), *self.pauses}
        for start, roles in enumerate(self.roles):
            for role in roles.keys() & {"link", "question", "retraction", "correction"}:
                cuts |= {start, roles[role][0]}
        return cuts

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

    def term_at(self, at: int) -> tuple[int, dict[str, str]]:
        """Return the end and the roles of the longest term that starts here."""
        here = self.roles[at]
        stop = max(here.values())[0] if here else at + 1
        return stop, {role: value for role, (end, value) in here.items() if end == stop}

    def terms(self, start: int, end: int | None = None) -> list[dict[str, str]]:
        """Split the words into their longest terms, and return the roles of each."""
        terms = []
        while start < (len(self.spelled) if end is None else end):
            start, roles = self.term_at(start)
            terms.append(roles)
        return terms

    def roles_in(self, start: int, end: int | None = None) -> set[str]:
        return set().union(*self.terms(start, end))

    def clause_around(self, start: int, end: int) -> tuple[int, int]:
        return max(at for at in self.cuts if at <= start), min(at for at in self.cuts if at >= end)
