"""How many milliseconds an `act` can take, from the costs of the game's own operations."""

from msgspec.structs import replace

from arbitre._core.flow.play import reading_cost
from arbitre._core.referee.players import Computer
from arbitre._wire.errors import RequestError
from arbitre.rooms._games import GAMES
from arbitre.rooms._stored import unpack
from arbitre.rooms._table import record_of

_IDLE_MS, _BUTTONS_MS = 0.1, 0.3


def cost_of(room: str, text: str | None, button: str | None) -> float:
    try:
        if not (match := unpack(room).match):
            # An idle room reads only what has a prefix or a mention.
            return _IDLE_MS + reading_cost(text) * any(mark in (text or "") for mark in "/!@")
        record = record_of(match)
    except RequestError:
        return _IDLE_MS
    game = GAMES[match.game].operations
    leavers = [seat for seat in record.seats if seat.last_round is not None]
    people = len(record.players) - len(record.computers) - len(leavers)
    gives_advice = match.stage == "over" or (match.stage != "lobby" and people <= 1)
    may_ask = text is not None or (button or "").startswith(("hint", "review"))
    coaching = [game.advise_match, game.review_match] if gives_advice and may_ask else []
    stand_ins = [Computer(each, "medium") for each in match.away]
    record = replace(record, computers=[*record.computers, *stand_ins])
    costs = [each.cost(each.request_type(match=record)) for each in [game.play_match, *coaching]]
    return _BUTTONS_MS + reading_cost(text) + float(sum(costs))
