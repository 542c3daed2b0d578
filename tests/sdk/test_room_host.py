import asyncio
import json
import sqlite3
import stat
import subprocess
import sys
from contextlib import asynccontextmanager, closing, contextmanager
from pathlib import Path

import httpx
import pytest

from arbitre_sdk import ArbitreError, AsyncClient, RoomHost

ANA, ZOE = {"id": "ana", "name": "Ana"}, {"id": "zoe", "name": "Zoë"}


class Inbox:
    def __init__(self):
        self.calls, self.failures, self.blocked = [], 0, set()

    async def __call__(self, room_id, news, view):
        if room_id in self.blocked:
            await asyncio.Event().wait()
        if self.failures:
            self.failures -= 1
            raise ConnectionError("429")
        self.calls.append((room_id, [each.kind for each in news], view))

    @property
    def kinds(self):
        return [kind for _, kinds, _ in self.calls for kind in kinds]

    async def gets(self, kind):
        await until(lambda: kind in self.kinds)


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.01)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "rooms.db"


@pytest.fixture
def hosting(arbitre_url, file):
    @asynccontextmanager
    async def hosting(inbox, http_client=None, **settings):
        async with (
            AsyncClient(arbitre_url, http_client=http_client, max_retries=0) as client,
            RoomHost(client, file, inbox, seed="test", **settings) as host,
        ):
            yield host

    return hosting


async def start(host, room_id="a"):
    for text in ("/new attrep", "/go"):
        assert await host.act(room_id, sender=ANA, text=text) is None


def test_news_goes_to_everyone_and_a_reply_to_the_sender(hosting, file):
    async def run():
        async with hosting(inbox) as host:
            idle = await host.view("a")
            await host.act("a", sender=ANA, button=idle.buttons[0].id)
            assert "seat" in await host.act("a", sender=ZOE, text="/go")
            await asyncio.gather(*(host.act("a", sender=ANA, text="/bot") for _ in range(5)))
            assert len((await host.view("a")).players) == 6
            assert {stat.S_IMODE(each.stat().st_mode) for each in file.parent.iterdir()} == {0o600}

    inbox = Inbox()
    file.touch(0o644)
    asyncio.run(run())
    assert inbox.kinds == ["opened", *["joined"] * 5]
    assert inbox.calls[-1][2].version == 6


def test_a_question_has_its_button_in_the_view(hosting):
    async def run():
        async with hosting(inbox) as host:
            await start(host)
            assert "really" in await host.act("a", sender=ANA, text="leave")
            await host.act("a", sender=ANA, button=(await host.view("a")).buttons[0].id)

    inbox = Inbox()
    asyncio.run(run())
    assert "left" in inbox.kinds


def test_a_failed_delivery_is_repeated_with_newer_news(hosting, caplog):
    async def run():
        async with hosting(inbox, seconds_to_play=0.05) as host:
            await start(host)
            await inbox.gets("paused")

    inbox = Inbox()
    inbox.failures = 2
    asyncio.run(run())
    assert inbox.calls[0][1][:3] == ["opened", "started", "timed_out"]
    assert inbox.kinds.count("opened") == 1
    assert "The delivery for 'a' failed" in caplog.text


def test_a_delivery_that_works_resets_the_pause(hosting, caplog):
    async def deliver(room_id, news, view):
        calls.append(news)
        if len(calls) % 2:
            raise ConnectionError("429")
        if len(calls) == 2:
            await hosts[0].act("a", sender=ZOE, text="join")

    async def run():
        async with hosting(deliver) as host:
            hosts.append(host)
            with pytest.raises(TypeError, match="room_id"):
                await host.act(42)
            await host.act("a", sender=ANA, text="/new attrep")
            await until(lambda: len(calls) == 4)

    calls, hosts = [], []
    asyncio.run(run())
    assert caplog.text.count("The next try is in 0.5 s") == 2


def test_a_stuck_room_holds_up_no_other_and_loses_no_news(hosting):
    async def run():
        async with hosting(inbox) as host:
            await start(host, "stuck")
            await start(host, "other")
            await inbox.gets("started")
        inbox.blocked.clear()
        async with hosting(inbox):
            await until(lambda: inbox.calls[-1][:2] == ("stuck", ["opened", "started"]))

    inbox = Inbox()
    inbox.blocked.add("stuck")
    asyncio.run(run())
    assert inbox.kinds.count("started") == 2


def test_a_clock_runs_again_after_an_outage(hosting):
    async def fail_a_wake(request):
        if request.url.path.endswith("act") and "sender" not in json.loads(request.content):
            wakes.append(request)
            if len(wakes) < 3:
                raise httpx.ConnectError("down")

    async def run():
        async with (
            httpx.AsyncClient(event_hooks={"request": [fail_a_wake]}, trust_env=False) as http,
            hosting(inbox, http, seconds_to_play=0.05) as host,
        ):
            await start(host)
            await inbox.gets("timed_out")

    inbox, wakes = Inbox(), []
    asyncio.run(run())
    assert len(wakes) >= 3


def test_a_full_disk_refuses_a_play_and_damages_nothing(hosting):
    async def limit_pages(host, pages):
        await host._in_thread(host._file._db.execute, f"PRAGMA max_page_count = {pages}")

    async def run():
        async with hosting(inbox) as host:
            await start(host)
            await limit_pages(host, 1)  # SQLite raises this to the present size.
            with pytest.raises(sqlite3.OperationalError, match="full"):
                await start(host, "b" * 9000)
        async with hosting(inbox) as host:
            assert (await host.view("b" * 9000)).stage == "idle"
            await host.act("a", sender=ANA, text="roll")

    inbox = Inbox()
    asyncio.run(run())
    assert inbox.kinds[:3] == ["opened", "started", "rolled"]


def test_a_locked_file_does_not_block_the_event_loop(hosting, file):
    async def run():
        async with hosting(inbox) as host:
            with closing(sqlite3.connect(file)) as other:
                other.execute("BEGIN IMMEDIATE")
                play = asyncio.create_task(start(host))
                await asyncio.sleep(0.3)
                assert not play.done()
            await play

    inbox = Inbox()
    asyncio.run(run())
    assert inbox.kinds == ["opened", "started"]


def test_a_file_of_format_1_opens(hosting, file):
    async def run():
        async with hosting(inbox) as host:
            await inbox.gets("timed_out")
            assert (await host.view("a")).salt == "Pie"

    with closing(sqlite3.connect(file)) as database:
        database.executescript(Path(__file__).with_name("rooms-format-1.sql").read_text("utf-8"))
    inbox = Inbox()
    asyncio.run(run())
    assert inbox.kinds[:2] == ["started", "timed_out"]


@contextmanager
def process(url, file, *options):
    command = [sys.executable, Path(__file__).with_name("host_process.py"), url, file, *options]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as host:
        try:
            yield host
        finally:
            host.kill()


def send(host, *lines):
    print(*lines, sep="\n", file=host.stdin, flush=True)


def test_after_a_kill_the_news_goes_out_and_the_clock_runs(hosting, arbitre_url, file):
    async def run():
        async with hosting(inbox):
            await inbox.gets("timed_out")

    with process(arbitre_url, file, "mute") as host:
        send(host, "a ana /new attrep", "a ana /go", "a ana roll")
        assert [host.stdout.readline() for _ in range(4)] == ["ready\n", *["done\n"] * 3]
    inbox = Inbox()
    asyncio.run(run())
    assert inbox.kinds[:3] == ["opened", "started", "rolled"]


def test_two_processes_lose_no_play_and_deliver_each_once(arbitre_url, file):
    rooms = "abcd"
    with process(arbitre_url, file) as one, process(arbitre_url, file) as two:
        send(one, *(f"{room} ana /new attrep" for room in rooms))
        lines = []
        while lines.count("done") < len(rooms):
            lines.append(one.stdout.readline().strip() or pytest.fail("The host died."))
        assert two.stdout.readline() == "ready\n"
        for host, name in ((one, "one"), (two, "two")):
            send(host, *(f"{room} {name}{n} join" for room in rooms for n in range(5)))
        for host in (one, two):
            host.stdin.close()
        lines += one.stdout.read().splitlines() + two.stdout.read().splitlines()
    with process(arbitre_url, file) as last:  # News that was stored as its deliverer stopped.
        lines += last.communicate("e max hello\n")[0].splitlines()
    joins = [line for line in lines if " joined " in line]
    assert len(joins) == len(set(joins)) == 10 * len(rooms)


def test_a_rooms_picture_can_be_fetched(call, arbitre_url):
    path = "v1/attrep/pictures/2p-k55-f133-x6.png"
    assert call(lambda client: client.fetch_picture(path), arbitre_url).startswith(b"\x89PNG")
    with pytest.raises(ArbitreError, match="path must be"):
        call(lambda client: client.fetch_picture("../metrics"), arbitre_url)
