"""One client across forks, event loops, cancellations and crowds."""

import asyncio
import gc
import random
import subprocess
import sys

import pytest

from arbitre import sept_jours
from arbitre_sdk import ArbitreError, AsyncClient, TimedOutError, _connections
from tests.servers import scripted_server, stall

FORKING = """
import asyncio, multiprocessing, sys, httpx
from arbitre_sdk import AsyncClient, Client

url, kind = sys.argv[1:]
own = httpx.Client() if kind == "own" else None
client = (AsyncClient if kind == "async" else Client)(url, http_client=own, max_retries=0)
loop = asyncio.new_event_loop()

def dice(seed, run=asyncio.run):
    deal = client.sept_jours.draw_deal(seed=str(seed))
    return (run(deal) if kind == "async" else deal).dice

first = dice(0, loop.run_until_complete)
with multiprocessing.get_context("fork").Pool(4) as pool:
    print([first, *pool.map(dice, range(1, 59), 1), dice(59, loop.run_until_complete)])
"""


def expected_dice(count):
    return [list(sept_jours.draw_deal(seed=str(seed)).dice) for seed in range(count)]


async def gather_dice(client, count):
    calls = [client.sept_jours.draw_deal(seed=str(seed)) for seed in range(count)]
    return [deal.dice for deal in await asyncio.gather(*calls)]


@pytest.fixture
def few_lanes(monkeypatch):
    monkeypatch.setattr(_connections, "MOST_AT_ONCE", 4)


@pytest.mark.parametrize("kind", ["sync", "async", "own"])
def test_forked_processes_get_their_own_answers(arbitre_url, kind):
    command = [sys.executable, "-c", FORKING, arbitre_url, kind]
    assert subprocess.check_output(command, text=True, timeout=60) == f"{expected_dice(60)}\n"


def test_each_event_loop_works_and_leaves_no_socket_open(arbitre_url):
    client = AsyncClient(arbitre_url, max_retries=0)
    for _ in range(3):
        assert asyncio.run(gather_dice(client, 3)) == expected_dice(3)
    del client
    gc.collect()  # An open socket would warn.


# anyio leaves to the collector a socket whose caller was canceled just as it connected.
@pytest.mark.filterwarnings("ignore::ResourceWarning")
@pytest.mark.usefixtures("few_lanes")
def test_canceled_calls_leave_the_client_whole(arbitre_url):
    rng = random.Random(0)

    async def cancel_one(client):
        call = asyncio.create_task(client.sept_jours.draw_deal(seed="canceled"))
        for _ in range(2):
            for _ in range(rng.randrange(25)):
                await asyncio.sleep(0)
            call.cancel()
        await asyncio.gather(call, return_exceptions=True)

    async def scenario():
        async with AsyncClient(arbitre_url, max_retries=0) as client:
            for _ in range(60):
                await asyncio.gather(*[cancel_one(client) for _ in range(6)])
            return await gather_dice(client, 10)

    assert asyncio.run(scenario()) == expected_dice(10)
    gc.collect()


def test_a_crowd_shares_a_bounded_number_of_connections(arbitre_url):
    async def scenario():
        async with AsyncClient(arbitre_url, max_retries=0) as client:
            dice = await gather_dice(client, 300)
            (lanes,) = client._transport._http._transport._lanes.values()
            return dice, len(lanes._idle)

    assert asyncio.run(scenario()) == (expected_dice(300), 100)


@pytest.mark.usefixtures("few_lanes")
@pytest.mark.parametrize(("close", "error"), [(False, TimedOutError), (True, ArbitreError)])
def test_a_queue_gives_up_with_the_calls_ahead_of_it(close, error):
    async def scenario(url):
        async with AsyncClient(url, timeout=0.2, max_retries=int(close)) as client:
            calls = [client.sept_jours.draw_deal(seed="a") for _ in range(40)]
            outcomes = asyncio.gather(*calls, return_exceptions=True)
            await asyncio.sleep(0)
            if close:
                await client.close()
            return await outcomes

    with scripted_server(stall) as (url, requests):
        assert {type(outcome) for outcome in asyncio.run(scenario(url))} == {error}
    assert len(requests) <= 4
