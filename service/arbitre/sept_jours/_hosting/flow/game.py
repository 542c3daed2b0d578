"""A match of 7 jours that a program holds in memory."""

from copy import deepcopy

from arbitre._core.flow.game import BaseGame
from arbitre.sept_jours._hosting.flow.phases import SeptJoursFlow
from arbitre.sept_jours._hosting.flow.play import SeptJoursPlayRequest
from arbitre.sept_jours._hosting.language.tables import SeptJoursTable, table_of
from arbitre.sept_jours._referee.records import SeptJoursMatchRequest
from arbitre.sept_jours._referee.rounds import Phase


class Game(BaseGame[SeptJoursFlow, SeptJoursMatchRequest, Phase]):
    """A match of 7 jours that takes one play after another, for bots, simulations and tests.

    It follows the same rules as `play_match`, but it does not replay the record for each play, and
    it writes no sentences. `match` is any record. Without a `secret`, each deal must give its code.
    """

    _flow_type = SeptJoursFlow
    _request_type = SeptJoursPlayRequest

    @property
    def table(self) -> SeptJoursTable | None:
        """The latest round, or None before the first deal."""
        return deepcopy(table_of(self._flow.match))  # Callers must not share the deal's lists.
