"""A match of Attrep that a program holds in memory."""

from arbitre._core.flow.game import BaseGame
from arbitre.attrep._hosting.flow.phases import AttrepFlow
from arbitre.attrep._hosting.flow.play import AttrepPlayRequest
from arbitre.attrep._hosting.language.tables import AttrepTable, table_of
from arbitre.attrep._referee.matches import Phase
from arbitre.attrep._referee.records import AttrepMatchRequest


class Game(BaseGame[AttrepFlow, AttrepMatchRequest, Phase]):
    """A match of Attrep that takes one play after another, for bots, simulations and tests.

    It follows the same rules as `play_match`, but it does not replay the record for each play, and
    it writes no sentences. `match` is any record. Without a `secret`, each roll must list its dice.
    """

    _flow_type = AttrepFlow
    _request_type = AttrepPlayRequest

    @property
    def table(self) -> AttrepTable | None:
        """The latest roll, or None before the first roll."""
        return table_of(self._flow.match)
