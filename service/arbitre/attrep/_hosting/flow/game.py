"""A match of Attrep that a program holds in memory."""

from collections.abc import Mapping
from typing import cast

from arbitre._core.flow.game import BaseGame
from arbitre._wire.arguments import checked
from arbitre.attrep._hosting.flow.phases import AttrepFlow
from arbitre.attrep._hosting.flow.play import AttrepPlayRequest
from arbitre.attrep._hosting.language.tables import AttrepTable, table_of
from arbitre.attrep._referee.matches import Phase
from arbitre.attrep._referee.records import AttrepMatchRequest


class Game(BaseGame[AttrepFlow, AttrepMatchRequest]):
    """A match of Attrep that takes one play after another, for bots, simulations and tests.

    It follows the same rules as `play_match`, but it does not replay the record for each play, and
    it writes no sentences. `match` is any record. Without a `secret`, each roll must list its dice.
    """

    def __init__(
        self, match: AttrepMatchRequest | Mapping[str, object], secret: str | None = None
    ) -> None:
        request = checked(AttrepPlayRequest(match=cast(AttrepMatchRequest, match), secret=secret))
        super().__init__(AttrepFlow, request.match, request.secret)

    @property
    def phase(self) -> Phase | None:
        """The kind of play that comes next, or None once the match is over."""
        return None if self.is_over else self._flow.match.phase

    @property
    def table(self) -> AttrepTable | None:
        """The latest roll, or None before the first roll."""
        return table_of(self._flow.match)
