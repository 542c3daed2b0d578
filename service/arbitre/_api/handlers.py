"""The handlers that turn a request's bytes into a response's bytes, within the limits."""

import asyncio
from hashlib import sha256
from typing import Any

import msgspec
from litestar import Request, Response, asgi, route
from litestar.exceptions import MethodNotAllowedException
from litestar.handlers import ASGIRouteHandler, HTTPRouteHandler
from litestar.types import Receive, Scope, Send

from arbitre._api import problems, scheduler
from arbitre._api.languages import pick_language
from arbitre._api.memory import MemoryBudget
from arbitre._api.middleware import list_header, unless_cached
from arbitre._api.routes import Route
from arbitre._wire.structs import MAX_BODY

_LONG_ANSWER = 16 * 1024  # The OS buffers a shorter answer at once, even if nobody reads it.
_bodies, _answers = MemoryBudget(mebibytes=12), MemoryBudget(mebibytes=10)


def operation_handler(served: Route, body_timeout: float) -> ASGIRouteHandler | HTTPRouteHandler:
    operation = served.operation
    if operation.method == "GET":
        return _get_handler(served)
    charset = "; charset=utf-8" if operation.verdict_type is str else ""
    content_type = (b"content-type", (operation.media_type + charset).encode())

    # With `@post`, Litestar's request and response objects would cost more than the rules do.
    @asgi(served.path, name=served.operation_id, copy_scope=False)
    async def post(scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "POST":
            raise MethodNotAllowedException(headers={"Allow": "POST"})
        language = pick_language(list_header(scope, b"accept-language"))
        try:
            body = await _read_body(scope, receive, body_timeout)
            verdict = await scheduler.answer(operation, body, language)
            if is_long := len(verdict) > _LONG_ANSWER:
                _answers.reserve(id(scope), len(verdict))
            headers = [content_type, (b"content-length", b"%d" % len(verdict))]
            await send({"type": "http.response.start", "status": 200, "headers": headers})
            await send({"type": "http.response.body", "body": verdict, "more_body": is_long})
            if is_long:  # This send returns only after the caller has read the body above.
                await send({"type": "http.response.body", "body": b"", "more_body": False})
        finally:
            _bodies.reserve(id(scope), 0)
            _answers.reserve(id(scope), 0)

    return post


async def _read_body(scope: Scope, receive: Receive, timeout: float) -> bytes:
    # `arbitre serve` flags a body that has fully arrived, so most requests need no timer.
    if "arbitre.body_arrived" in scope and (message := await receive())["type"] == "http.request":
        _admit(scope, len(message["body"]))
        return message["body"]
    body, declared = bytearray(), int(list_header(scope, b"content-length").lstrip(b"0") or 0)
    _admit(scope, declared)  # Refuse a body that cannot fit before reading it.
    try:
        async with asyncio.timeout(timeout):
            while (message := await receive())["type"] == "http.request":
                body += message.get("body", b"")
                _admit(scope, max(len(body), declared))
                if not message.get("more_body"):
                    return bytes(body)
    except TimeoutError:
        raise problems.RefusedError(problems.TIMED_OUT) from None
    raise problems.RefusedError(problems.CALLER_GONE)


def _admit(scope: Scope, body_size: int) -> None:
    if body_size > MAX_BODY:
        raise problems.RefusedError(problems.TOO_LARGE)
    _bodies.reserve(id(scope), body_size)


def _get_handler(served: Route) -> HTTPRouteHandler:
    operation, path = served.operation, served.path.replace("}", ":str}")
    content_type = {"content-type": operation.media_type}

    @route(path, http_method=["GET", "HEAD"], name=path)
    async def get(request: Request[Any, Any, Any]) -> Response[bytes]:
        fields = msgspec.json.encode(request.path_params)
        # A path always shows the same picture, but its bytes may change, so the ETag is weak.
        etag = f'W/"{sha256(fields).hexdigest()[:32]}"'
        headers = {"etag": etag, "cache-control": "public, max-age=31536000, immutable"}
        verdict = await scheduler.answer(operation, fields, "en")
        return unless_cached(request.scope, verdict, headers | content_type)

    return get
