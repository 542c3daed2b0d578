"""A match of 7 jours that a program holds in memory."""

from collections.abc import Mapping
from copy import deepcopy
from typing import cast

from arbitre._core.flow.game import BaseGame
from arbitre._wire.arguments import checked
from arbitre.sept_jours._hosting.flow.phases import SeptJoursFlow
from arbitre.sept_jours._hosting.flow.play import SeptJoursPlayRequest
from arbitre.sept_jours._hosting.language.tables import SeptJoursTable, table_of
from arbitre.sept_jours._referee.records import SeptJoursMatchRequest
from arbitre.sept_jours._referee.rounds import Phase


class Game(BaseGame[SeptJoursFlow, SeptJoursMatchRequest]):
    """A match of 7 jours that takes one play after another, for bots, simulations and tests.

    It follows the same rules as `play_match`, but it does not replay the record for each play, and
    it writes no sentences. `match` is any record. Without a `secret`, each deal must give its code.
    """

    def __init__(
        self, match: SeptJoursMatchRequest | Mapping[str, object], secret: str | None = None
    ) -> None:
        request = checked(
            SeptJoursPlayRequest(match=cast(SeptJoursMatchRequest, match), secret=secret)
        )
        super().__init__(SeptJoursFlow, request.match, request.secret)

    @property
    def phase(self) -> Phase | None:
        """The kind of play that comes next, or None once the match is over."""
        return None if self.is_over else self._flow.match.phase

    @property
    def table(self) -> SeptJoursTable | None:
        """The latest round, or None before the first deal."""
        return deepcopy(table_of(self._flow.match))  # Callers must not share the deal's lists.
