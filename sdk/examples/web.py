"""A web server that hosts a room behind each link. Its page is web.html."""

import argparse
import asyncio
import logging
import secrets
import sqlite3
import time
from collections.abc import AsyncIterator
from contextlib import closing, suppress
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Literal
from weakref import WeakValueDictionary

import msgspec
import uvicorn
from litestar import Litestar, Response, get, post
from litestar.params import FromCookie, HeaderParameter, PathParameter
from litestar.response import Redirect, ServerSentEvent

from arbitre_sdk import ArbitreError, AsyncClient, News, RequestRefusedError, RoomHost, Sender, View

PAGE = Path(__file__).with_suffix(".html").read_text("utf-8")
RoomId = Annotated[str, PathParameter(pattern=r"^[\w-]{1,32}$")]
# A browser does not let another site's page send JSON, even from a sibling domain.
OnlyJson = Annotated[Literal["application/json"], HeaderParameter(name="content-type")]
changes: WeakValueDictionary[str, asyncio.Event] = WeakValueDictionary()


class Message(msgspec.Struct):
    name: str
    text: str | None = None
    button: str | None = None


def public_id(key: str, room: str) -> str:
    """Everyone sees this id, and nobody can work out the player's cookie from it."""
    return sha256(f"{room}/{key}".encode()).hexdigest()[:16]


def query_log(sql: str, *values: object) -> list[tuple[int, str]]:
    with closing(sqlite3.connect("web-log.db")) as log, log:
        return log.execute(sql, values).fetchall()


async def deliver(room: str, news: list[News], view: View) -> None:
    row = room, view.version, "\n".join(each.text for each in news)
    await asyncio.to_thread(query_log, "INSERT OR IGNORE INTO log VALUES (?, ?, ?)", *row)
    changes.pop(room, asyncio.Event()).set()


def explain(_: object, error: ArbitreError) -> Response[str]:
    status = error.status if isinstance(error, RequestRefusedError) else 503
    return Response(str(error), status_code=status, media_type="text/plain")


def build_app(client: AsyncClient, host: RoomHost, language: str) -> Litestar:
    @get("/")
    async def open_room() -> Redirect:
        return Redirect(f"rooms/{secrets.token_urlsafe(9)}")  # This stores nothing.

    @get("/rooms/{room:str}", media_type="text/html")
    async def page(room: RoomId, key: FromCookie[str] = "") -> Response[str]:
        response = Response(PAGE.replace('lang="en"', f'lang="{language}"'))
        response.set_header("Cache-Control", "private")  # No proxy may share the cookie.
        response.set_cookie("key", key or secrets.token_hex(16), max_age=10**7, httponly=True)
        return response

    @post("/rooms/{room:str}/act")
    async def act(room: RoomId, key: FromCookie[str], data: Message, _: OnlyJson) -> str:
        sender = Sender(id=public_id(key, room), name=data.name)
        reply = await host.act(room, sender=sender, text=data.text, button=data.button)
        changes.pop(room, asyncio.Event()).set()  # A question has a button, but no news.
        return reply or ""

    @get("/rooms/{room:str}/picture", media_type="image/png")
    async def picture(room: RoomId) -> bytes:
        view = await host.view(room)
        return await client.fetch_picture(view.picture) if view.picture else b""

    @get("/rooms/{room:str}/events")
    async def events(room: RoomId, key: FromCookie[str] = "") -> ServerSentEvent:
        async def updates(seen: int = 0) -> AsyncIterator[bytes]:
            newer = "SELECT version, text FROM log WHERE room = ? AND version > ? ORDER BY version"
            while True:
                change = changes.setdefault(room, asyncio.Event())
                log = await asyncio.to_thread(query_log, newer, room, seen)
                seen = log[-1][0] if log else seen
                view, me = await host.view(room), public_id(key, room)
                yield msgspec.json.encode({"me": me, "now": time.time(), "view": view, "log": log})
                with suppress(TimeoutError):  # After a longer silence, the page reconnects.
                    await asyncio.wait_for(change.wait(), 15)

        return ServerSentEvent(updates())

    routes = [open_room, page, act, picture, events]
    return Litestar(routes, exception_handlers={ArbitreError: explain}, logging_config=None)


async def main(address: str, port: int, language: str) -> None:
    query_log("CREATE TABLE IF NOT EXISTS log (room, version, text, PRIMARY KEY (room, version))")
    client = AsyncClient(language=language)
    async with client, RoomHost(client, "web.db", deliver) as host:
        await host.view("")  # Stop here if the service is not running.
        app = build_app(client, host, language)
        # Event streams never end, so Ctrl+C cancels them. That deserves no traceback.
        log = logging.getLogger("uvicorn.error")
        log.addFilter(lambda line: asyncio.CancelledError not in (line.exc_info or ()))
        config = uvicorn.Config(app, address, port, timeout_graceful_shutdown=1, access_log=False)
        await uvicorn.Server(config).serve()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other devices in")
    parser.add_argument("--port", type=int, default=8080)
    parser.add_argument("--language", choices=["en", "fr"], default="en")
    options = parser.parse_args()
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(main(options.host, options.port, options.language))
    except ArbitreError as error:
        parser.exit(1, f"{error} Is `make serve` running?\n")
