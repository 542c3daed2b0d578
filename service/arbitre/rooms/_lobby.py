"""Getting a match started: the menu of games, the lobby and the rematch."""

from typing import Annotated, Any

from msgspec import Meta

from arbitre._core.flow import seats
from arbitre._core.language.catalogs import LANGUAGES
from arbitre._core.referee.labels import inert
from arbitre._core.referee.players import Computer, Seat
from arbitre._core.referee.records import LONGEST_SALT, RoundLimit
from arbitre._core.referee.seeds import commitment
from arbitre._wire.errors import RequestError, shorten
from arbitre._wire.structs import Input
from arbitre.rooms._call import Call, RefusalError, Sender, refuse, say
from arbitre.rooms._games import GAMES, GameName, descriptions
from arbitre.rooms._stored import Match
from arbitre.rooms._table import Table
from arbitre.rooms._words import squashed

_ROUNDS = 3
_SECONDS_TO_ABANDON = 30 * 60


class Setup(Input, frozen=True):
    """The match that a lobby is opened for."""

    game: GameName
    """The game to play."""
    variant: str | None = None
    """A variant's code, from `/rules/describe`. The default is the first."""
    rounds: RoundLimit | None = None
    """The round limit. The default is 3, or none with `minutes`."""
    minutes: Annotated[float, Meta(ge=0.001, le=100_000)] | None = None
    """How long the match lasts. A round that has begun is played to its end."""


def variant_of(setup: Setup) -> Any:
    variants = descriptions()[setup.game].variants
    for each in variants:
        if setup.variant in (None, each.code):
            return each
    codes = ", ".join(each.code for each in variants)
    cause = f"is {shorten(str(setup.variant))!r}, but this game's variants are {codes}."
    raise RequestError("invalid_request", "/setup/variant", cause)


def new(call: Call, sender: Sender, words: str) -> str | None:
    """Open the lobby that the words name, or else list the games."""
    wanted, menu = squashed(words.partition("·")[0]), []
    for name, game in descriptions().items():
        titles = squashed(game.name), squashed(name)
        for variant in game.variants:
            if any(wanted in (title, title + variant.code) for title in titles):
                set_up(call, sender, Setup(name, variant.code))
                return None
            menu.append(say("menu.line", game=titles[0], code=variant.code, text=variant.text))
    return "\n".join([say("menu.unknown" if wanted else "menu.ask"), *menu])


def set_up(call: Call, sender: Sender, setup: Setup) -> None:
    if (table := call.table) and call.now < table.match.acted_at + _SECONDS_TO_ABANDON:
        stage = table.match.stage
        if stage == "playing" or (stage == "lobby" and sender.id not in table.people):
            raise RefusalError(say(f"busy.{stage}"))
    if table and table.is_under_way:
        call.tell("revealed", say("news.replaced", secret=table.match.secret))
    _open(call, sender, setup, [Seat(sender.id, sender.label or sender.id)], [])


def rematch(call: Call, sender: Sender, _: str) -> None:
    table = call.require_seat(sender, "over")
    match, record, seating = table.match, table.record, table.flow.match.seating
    code = next(
        (each.code for each in descriptions()[match.game].variants if each.rules == record.rules),
        None,
    )
    setup = Setup(match.game, code, record.round_limit, match.minutes)
    stayers = [Seat(each, seating.labels.get(each, each)) for each in seating.staying]
    _open(call, sender, setup, stayers, record.computers)


def _open(
    call: Call, sender: Sender, setup: Setup, seated: list[Seat], computers: list[Computer]
) -> None:
    room, variant = call.room, variant_of(setup)
    room.lobbies += 1
    secret = room.derive("secret", room.lobbies)[:32]
    record = GAMES[setup.game].record_type(
        rules=variant.rules,
        players=[seat.player for seat in seated],
        round_limit=setup.rounds or (None if setup.minutes else _ROUNDS),
        computers=computers,
        seats=seated,
        commitment=commitment(secret),
        lineup=[],
    )
    # A stored record has lists where a new one has tuples, and the two must give equal views.
    record = record.with_entries([])
    room.match = Match(game=setup.game, secret=secret, minutes=setup.minutes, acted_at=call.now)
    call.table = Table(room.match, record)
    limits = [say("limit.rounds", rounds=record.round_limit)] if record.round_limit else []
    if minutes := setup.minutes:
        limits.append(say("limit.minutes", minutes=int(minutes) if minutes % 1 == 0 else minutes))
    text = say(
        "news.opened",
        player=call.table.name(sender.id),
        game=descriptions()[setup.game].name,
        variant=variant.text,
        limits=limits,
        commitment=record.commitment,
    )
    call.tell("opened", text, sender.id)


def seat_computer(call: Call, sender: Sender, words: str) -> None:
    table = call.require_seat(sender, "lobby")
    game, wanted = table.match.game, squashed(words) or "medium"
    levels = {each.level: each.text for each in descriptions()[game].levels}
    spoken = [each for tongue in LANGUAGES for each in descriptions(tongue)[game].levels]
    level = next((each.level for each in spoken if squashed(each.text) == wanted), None)
    if level is None:
        raise RefusalError(say("levels_are", levels=[*levels.values()]))
    player = "computer-" + call.room.derive("computer", call.room.version)[:8]
    label = say("computer", number=len(table.computers) + 1, level=levels[level])
    refuse(seats.join(table.flow, seats.JoinRequest(player=player, label=label, level=level)))


def start(call: Call, sender: Sender, salt: str) -> None:
    table = call.require_seat(sender, "lobby")
    if len(salt) > LONGEST_SALT:
        raise RefusalError(say("salt_too_long", most=LONGEST_SALT))
    match, record = table.match, table.record
    match.stage, match.starters = "playing", [*record.players]
    match.ends_at = match.minutes and call.now + 60 * match.minutes
    table.amend(salt=salt)
    text = say(
        "news.started",
        player=table.name(sender.id),
        commitment=record.commitment,
        salt=inert(say("quoted", text=salt)) if salt else say("no_salt"),
        ids=[inert(say("quoted", text=each)) for each in record.players],
    )
    call.tell("started", text, sender.id)
