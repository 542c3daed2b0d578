"""How many milliseconds an `act` can take, from the costs of the game's own operations."""

from msgspec.structs import replace

from arbitre._core.referee.players import Computer
from arbitre._wire.errors import RequestError
from arbitre.rooms._games import GAMES
from arbitre.rooms._stored import unpack
from arbitre.rooms._table import record_of

_OWN_MS = 0.1
_READING_MS = 0.002  # For each character.


def cost_of(room: str, text: str | None, button: str | None) -> float:
    cost = _OWN_MS + min(_READING_MS * len(text or ""), 2)
    try:
        if not (match := unpack(room).match):
            return cost
        record = record_of(match)
    except RequestError:
        return _OWN_MS
    game = GAMES[match.game].operations
    people = len(record.players) - len(record.computers)
    left = sum(seat.last_round is not None for seat in record.seats)
    may_coach = match.stage == "over" or (match.stage != "lobby" and people - left <= 1)
    # Any text may turn out to ask for advice, and any message may bring in a stand-in.
    asks = text is not None or (button or "").startswith(("hint", "review"))
    coaching = [game.advise_match, game.review_match] if may_coach and asks else []
    stand_ins = [Computer(each, "medium") for each in match.away]
    record = replace(record, computers=[*record.computers, *stand_ins])
    costs = [each.cost(each.request_type(match=record)) for each in [game.play_match, *coaching]]
    return cost + float(max(costs))
