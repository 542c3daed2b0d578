"""An answer waits one round of the event loop, and nothing that happens meanwhile loses it."""

import asyncio
import re
from unittest.mock import Mock

import pytest
import uvicorn
from uvicorn.server import ServerState

from arbitre._api.exchange import PIECE, send_answer
from arbitre._api.room import Room
from arbitre._server.protocol import Protocol
from tests.raw_http import HEALTH


def transcript(meanwhile, content=b"{}"):
    """What the transport is told, if `meanwhile` happens in the round that answers a request."""
    told = []
    transport = Mock(write=told.append, close=lambda: told.append(b"closed"))
    transport.is_closing = lambda: b"closed" in told
    transport.get_extra_info.return_value = None

    async def app(_scope, _receive, send):
        await send_answer(send, 200, [], content)

    async def converse():
        config = uvicorn.Config(app, ws="none", log_config=None, access_log=False)
        protocol = Protocol(
            body_timeout=9, room=Room(1), config=config, server_state=ServerState(), app_state={}
        )
        protocol.connection_made(transport)
        protocol.data_received(HEALTH)
        await asyncio.sleep(0)
        meanwhile(protocol)
        await asyncio.sleep(0)

    asyncio.run(converse())
    return [re.sub(rb"(?s)HTTP/1.1 (\d+).*?\r\n\r\n", rb"\1 ", each) for each in told]


def mark(protocol):
    protocol.transport.write(b"mark")


def end_of_input(protocol):
    if not protocol.eof_received():  # As the event loop does.
        protocol.transport.close()


def test_a_small_answer_leaves_in_the_next_round_in_one_write():
    assert transcript(mark) == [b"mark", b"200 {}"]


def test_a_large_answer_is_not_held():
    piece = b"x" * PIECE
    assert transcript(mark, 2 * piece) == [b"200 " + piece, piece, b"mark"]


@pytest.mark.parametrize("closing", [end_of_input, Protocol.shutdown])
def test_an_answer_leaves_before_its_connection_closes(closing):
    assert transcript(closing) == [b"200 {}", b"closed"]


def test_a_refusal_does_not_overtake_the_answer_before_it():
    written = transcript(lambda protocol: protocol.data_received(b"hello\r\n\r\n"))
    assert b"".join(written).startswith(b"200 {}400 ")
