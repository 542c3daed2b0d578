"""One pass from a request's bytes to a verdict's bytes.

These are Litestar's ASGI handlers rather than its HTTP ones: those would build a request and a
response object that nothing here needs, at more than the cost of the rules themselves.
"""

import re
from typing import Any
from urllib.parse import unquote

import msgspec
from litestar import asgi
from litestar.exceptions import HTTPException
from litestar.handlers import ASGIRouteHandler
from litestar.types import Receive, Scope, Send

from arbitre._api import problems
from arbitre._api.exchange import (
    PIECE,
    Headers,
    caller_has,
    etag_of,
    read_body,
    require_get,
    send_answer,
)
from arbitre._api.languages import pick_language
from arbitre._api.room import Room
from arbitre._api.routes import Route
from arbitre._api.scheduling import Scheduler
from arbitre._core.catalogs import current_language
from arbitre._wire.errors import RequestError
from arbitre._wire.operations import Operation

_MEBIBYTES_OF_ANSWERS = 10
_FOR_GOOD = (b"cache-control", b"public, max-age=31536000, immutable")


def operation_handlers(routes: list[Route]) -> list[ASGIRouteHandler]:
    scheduler, answers = Scheduler(), Room(_MEBIBYTES_OF_ANSWERS)
    handlers = {"POST": _post, "GET": _get}
    return [handlers[route.operation.method](route, scheduler, answers) for route in routes]


def _post(route: Route, scheduler: Scheduler, answers: Room) -> ASGIRouteHandler:
    operation, media = route.operation, _content_type(route.operation)

    @asgi(route.path, copy_scope=False)
    async def post(scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "POST":
            raise HTTPException(status_code=405, headers={"Allow": "POST"})
        headers = scope["state"]["headers"]
        # Each request is a task of its own, so this lasts no longer.
        current_language.set(pick_language(headers.get(b"accept-language", b"")))
        body = await read_body(receive, headers.get(b"content-length", b""))
        verdict = await scheduler.answer(operation, body)
        if len(verdict) > PIECE:
            await _send_if_it_fits(send, [media], verdict, answers)
            return
        length = (b"content-length", b"%d" % len(verdict))
        await send({"type": "http.response.start", "status": 200, "headers": [media, length]})
        await send({"type": "http.response.body", "body": verdict, "more_body": False})

    return post


def _get(route: Route, scheduler: Scheduler, answers: Room) -> ASGIRouteHandler:
    operation = route.operation
    fields_in = re.compile(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", route.path)).fullmatch

    # Litestar cannot route a path with parameters to an ASGI handler, but can mount one above it.
    @asgi(route.path.partition("/{")[0], is_mount=True, copy_scope=False)
    async def get(scope: Scope, receive: Receive, send: Send) -> None:
        scope["path_template"] = route.path
        require_get(scope)
        path = unquote(scope["raw_path"].decode("latin-1"))
        if not (fields := fields_in(path)):
            raise problems.RefusedError(problems.NOT_FOUND)
        # A path keeps its meaning for good, though not its every byte: hence a weak tag.
        etag = etag_of(path.encode())
        headers = [(b"etag", b"W/" + etag), _FOR_GOOD]
        if caller_has(etag, scope):
            await send_answer(send, 304, headers)
            return
        current_language.set("en")
        try:
            verdict = await scheduler.answer(operation, msgspec.json.encode(fields.groupdict()))
        except RequestError as error:
            if error.code == "not_found":
                raise
            raise problems.RefusedError(problems.NOT_FOUND) from None
        await _send_if_it_fits(send, [_content_type(operation), *headers], verdict, answers)

    return get


def _content_type(operation: Operation[..., Any]) -> tuple[bytes, bytes]:
    charset = "; charset=utf-8" if operation.verdict_type is str else ""
    return b"content-type", (operation.media_type + charset).encode()


async def _send_if_it_fits(send: Send, headers: Headers, verdict: bytes, answers: Room) -> None:
    """An answer stays in memory for as long as its caller takes to read it."""
    if not answers.resize(0, len(verdict)):
        raise problems.RefusedError(problems.OVERLOADED)
    try:
        await send_answer(send, 200, headers, verdict)
    finally:
        answers.resize(len(verdict), 0)
