"""What happens around a handler: the request's id, CORS, metrics, the access log and 304s."""

import asyncio
import logging
import re
from collections.abc import Awaitable
from random import getrandbits
from time import perf_counter
from typing import Any

import msgspec
from litestar import Response
from litestar.response.base import ASGIResponse
from litestar.types import ASGIApp, Message, Receive, Scope, Send

from arbitre._api import metrics, problems
from arbitre._api.settings import Settings

_LONGEST_PATH = 1024  # Litestar caches the paths that it routes, so long ones would fill memory.
_SANE_ID = re.compile(rb"[\w.:+/=@-]{1,128}").fullmatch
_PREFLIGHT = {"access-control-allow-methods": "GET, POST", "access-control-max-age": "86400"}
_EXPOSE_ID = (b"access-control-expose-headers", b"X-Request-Id")


class RequestMiddleware:
    """Gives every request an id and CORS headers, then counts it and logs it.

    Litestar's own middleware for CORS and Prometheus would cost a quarter of the throughput.
    """

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app, self._logs_access = app, settings.access_log
        self._origins = {origin.encode() for origin in settings.cors_origins}
        self._vary = [] if b"*" in self._origins else [(b"vary", b"Origin")]

    async def __call__(self, scope: Any, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        started, status, headers = perf_counter(), 0, dict(scope["headers"])
        request_id = headers.get(b"x-request-id")
        if not request_id or not _SANE_ID(request_id):
            request_id = b"%032x" % getrandbits(128)
        scope["state"]["arbitre_request_id"] = request_id
        scope["path_template"] = "other"  # The router replaces this. A raw path could leak a seed.
        origin = b"*" if b"*" in self._origins else headers.get(b"origin", b"")
        added = [(b"x-request-id", request_id), *self._vary]
        if origin in self._origins:
            added += (b"access-control-allow-origin", origin), _EXPOSE_ID

        def send_with_headers(message: Message) -> Awaitable[None]:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                message["headers"] = [*message["headers"], *added]
            return send(message)

        app = self._app
        if len(scope["path"]) > _LONGEST_PATH:
            app = _response_for(problems.NOT_FOUND)
        elif scope["method"] == "OPTIONS" and b"access-control-request-method" in headers:
            wanted = list_header(scope, b"access-control-request-headers").decode("latin-1")
            allowed = _PREFLIGHT | {"access-control-allow-headers": wanted}
            app = ASGIResponse(status_code=204, headers=allowed)
        try:
            await app(scope, receive, send_with_headers)
        except asyncio.CancelledError:  # The server is stopping, and its grace period is over.
            if not status:
                await _response_for(problems.STOPPING)(scope, receive, send_with_headers)
            raise
        finally:
            route, status, seconds = scope["path_template"], status or 500, perf_counter() - started
            metrics.record(route, status, seconds)
            if self._logs_access:
                fields = {"method": scope["method"], "route": route, "status": status}
                fields |= {"ms": round(seconds * 1000, 3), "request_id": request_id.decode()}
                logging.getLogger("arbitre.access").info("request", extra={"fields": fields})


def _response_for(problem: problems.Problem) -> ASGIResponse:
    body, headers = msgspec.json.encode(problem), problems.headers_for(problem)
    return ASGIResponse(body=body, status_code=problem.status, headers=headers)


def unless_cached(scope: Scope, content: bytes, headers: dict[str, str]) -> Response[bytes]:
    """Answer 304 if `If-None-Match` holds the ETag in `headers`, or `*`. Litestar does not."""
    known = list_header(scope, b"if-none-match").decode("latin-1")
    if known != "*" and headers["etag"].removeprefix("W/") not in known:
        return Response(content, headers=headers)
    kept = {name: headers[name] for name in ("etag", "cache-control")}
    return Response(b"", status_code=304, headers=kept)


def list_header(scope: Scope, name: bytes) -> bytes:
    """Read a request header, joining repeated lines with commas (RFC 9110, section 5.3)."""
    return b",".join([value for key, value in scope["headers"] if key == name])
