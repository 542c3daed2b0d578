"""A match of Attrep that a program holds in memory."""

from collections.abc import Mapping
from typing import cast

from arbitre._core.games import BaseGame
from arbitre._core.hosting import AT_MATCH
from arbitre._wire.arguments import checked
from arbitre.attrep._hosting.flow import AttrepFlow
from arbitre.attrep._hosting.play import AttrepPlayRequest
from arbitre.attrep._hosting.tables import AttrepTable, table_of
from arbitre.attrep._referee.matches import AttrepMatch, Phase
from arbitre.attrep._referee.records import AttrepMatchRequest


class Game(BaseGame[AttrepFlow, AttrepMatchRequest]):
    """A match of Attrep that takes one play after another, for bots, simulations and tests.

    It follows the same rules as `play_match`, but replays no record and writes no sentences.
    `match` is any record. Without a `secret`, actions give the real dice.
    """

    def __init__(
        self, match: AttrepMatchRequest | Mapping[str, object], secret: str | None = None
    ) -> None:
        request = checked(AttrepPlayRequest(match=cast(AttrepMatchRequest, match), secret=secret))
        super().__init__(AttrepFlow(AttrepMatch(request.match, AT_MATCH), request.secret))

    @property
    def phase(self) -> Phase | None:
        """The kind of play that is awaited; None at the end."""
        return None if self.is_over else self._flow.match.phase

    @property
    def table(self) -> AttrepTable | None:
        """The latest roll; None before the first."""
        return table_of(self._flow.match)
