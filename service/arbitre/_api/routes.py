"""The route table: the operations that each game exports, in the order of its `__all__`."""

from types import ModuleType
from typing import Any, NamedTuple

from arbitre import attrep, rooms, sept_jours
from arbitre._wire.operations import Operation

GAMES = {
    "rooms": "Rooms: host either game for a chat or a page, with its lobby, secret and clocks.",
    "sept-jours": "7 jours: bid points, then make them by moving pawns around seven discs.",
    "attrep": "Attrep: roll six dice, lose those that clash, and score equal faces.",
}


class Route(NamedTuple):
    game: str
    operation: Operation[..., Any]

    @property
    def path(self) -> str:
        return f"/v1/{self.game}{self.operation.path}"

    @property
    def operation_id(self) -> str:
        return f"{self.game.replace('-', '_')}_{self.operation.__name__}"


def _routes(package: ModuleType) -> list[Route]:
    game = package.__name__.rpartition(".")[2].replace("_", "-")
    exported = [getattr(package, name) for name in package.__all__]
    return [Route(game, each) for each in exported if isinstance(each, Operation)]


ROUTES = [*_routes(rooms), *_routes(sept_jours), *_routes(attrep)]
