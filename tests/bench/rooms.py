"""What a room adds to a play, and how many plays a `RoomHost` carries."""

import asyncio
import random
import time
from functools import cache
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from arbitre import rooms
from arbitre.rooms._stored import unpack
from arbitre_sdk import AsyncClient, RoomHost
from tests.bench import workloads
from tests.bench.load import requests_per_second, service_on_its_core
from tests.bench.report import report
from tests.rooms.channel import GAMES, Channel

CHATTER = ["good morning", "anyone up for lunch at 12?", "haha", "je suis en retard, désolé"]
OPEN_ROOMS, CALLERS = 1000, 16


def presses_halfway(game, variant, seed):
    """Every press of the sixth of ten rounds, as a call to the room and as one to its match."""
    rng, channel = random.Random(seed), Channel(seed=seed)
    channel.act("ana", setup={"game": game, "variant": variant, "rounds": 10})
    channel.say("zoe: join")
    channel.say("ana: /go")
    while not channel.view.table_text.startswith("Round 7"):
        view, room = channel.view, channel.last.room
        plays = [each for each in view.buttons if each.kind == "play"]
        if plays[-1].action == "pass":  # With the highest bids, there would be no auction.
            plays[3:-1] = []
        button, who = rng.choice(plays), rng.choice(view.awaited)
        if view.table_text.startswith("Round 6"):
            sender, secret = {"id": who, "name": who.title()}, unpack(room).match.secret
            yield (
                {"room": room, "sender": sender, "button": button.id, "now": channel.now},
                {"match": channel.record, "secret": secret, "player": who, "action": button.action},
            )
        channel.act(who, button=button.id)


@cache
def pairs():
    """Each workload of rooms, with the one that it is compared with."""
    found = {}
    for name, game in GAMES.items():
        codes = islice(cycle(each.code for each in game.describe_rules().variants), 30)
        calls = [c for n, code in enumerate(codes) for c in presses_halfway(name, code, str(n))]
        acts, plays = zip(*calls, strict=True)
        found[f"a play in a room / a play: {name}"] = (
            workloads.workload(rooms.act, acts),
            workloads.workload(game.play_match, plays),
        )
    sender = {"id": "ana", "name": "Ana"}
    chatter = [
        {"room": rooms.open_room(seed=str(n)).room, "sender": sender, "text": text}
        for n, text in enumerate(islice(cycle(CHATTER), 500))
    ]
    idle = workloads.workload(rooms.act, chatter)
    return found | {"chatter in an idle room / a roll": (idle, workloads.scoring()["roll"])}


def awkward_rooms():
    """The costliest messages known, for the check of estimates."""

    def room(game, *script):
        channel = Channel()
        channel.act("ana", setup={"game": game, "rounds": 100})
        for line in script:
            channel.say(line)
        return channel.last.room

    loads = {"an idle room": (Channel().last.room, "/" + "help, " * 40)}
    for game in GAMES:
        loads |= {
            f"{game}, a duel": (room(game, "ana: /bot perfect", "ana: /go"), "hint"),
            f"{game}, a crowd": (room(game, *["ana: /bot perfect"] * 11, "ana: /go"), "roll"),
            f"{game}, away": (room(game, "zoe: join", "ana: /go"), "/away"),
            f"{game}, the rules": (room(game), "rules"),
        }
    sender = {"id": "ana", "name": "Ana"}
    return {
        name: workloads.workload(rooms.act, [{"room": stored, "sender": sender, "text": text}] * 3)
        for name, (stored, text) in loads.items()
    }


def measure(options):
    with service_on_its_core() as service:
        for name, loads in pairs().items():
            rates = [
                [requests_per_second(service.url, load, options.seconds) for load in loads]
                for _ in range(options.rounds)
            ]
            ratio = median(baseline / ours for ours, baseline in rates)
            note = f"{median(ours for ours, _ in rates):,.0f} a second"
            report(name, ratio, most=2, aim=1 if "chatter" in name else None, note=note)
        with TemporaryDirectory() as directory:
            rate = asyncio.run(plays_a_second(service.url, Path(directory, "rooms.db")))
        report(f"RoomHost, plays a second with {OPEN_ROOMS:,} rooms", rate)


async def plays_a_second(url, file):
    """Every room has a match of Attrep and a clock. A play counts once its news is delivered."""
    sender, views = {"id": "ana", "name": "Ana"}, {}

    async def deliver(room_id, _news, view):
        views[room_id] = view

    async def in_every_room(message, version):
        async def caller():
            for room_id in room_ids:
                await host.act(room_id, sender=sender, **message(room_id))

        room_ids = map(str, range(OPEN_ROOMS))
        await asyncio.gather(*(caller() for _ in range(CALLERS)))
        while sum(view.version == version for view in views.values()) < OPEN_ROOMS:
            await asyncio.sleep(0.01)

    async with (
        asyncio.timeout(170),
        AsyncClient(url) as client,
        RoomHost(client, file, deliver) as host,
    ):
        await in_every_room(lambda _: {"text": "/new attrep"}, 1)
        await in_every_room(lambda _: {"text": "/go"}, 2)
        started = time.perf_counter()
        for version in (3, 4, 5):
            await in_every_room(lambda room_id: {"button": views[room_id].buttons[0].id}, version)
        return 3 * OPEN_ROOMS / (time.perf_counter() - started)
