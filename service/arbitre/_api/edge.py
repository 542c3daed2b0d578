"""What every request passes through: its id, CORS, metrics and the access log.

One thin ASGI wrapper does all four. Litestar's stock middleware for CORS and Prometheus costs
about a quarter of the throughput.
"""

import asyncio
import logging
import re
from binascii import hexlify
from collections.abc import Awaitable, Collection
from random import getrandbits
from time import perf_counter
from typing import Final

import msgspec
from litestar.enums import ScopeType
from litestar.types import ASGIApp, Message, Receive, Scope, Send

from arbitre._api import problems
from arbitre._api.exchange import Headers, send_answer
from arbitre._api.metrics import Metrics

# The server calls a request off by canceling its task, after saying why in the scope's state.
REFUSAL = "refusal"  # The problem to answer with.
CALLER_GONE = "caller_gone"

_HTTP: Final = ScopeType.HTTP
_STATUS_IF_GONE = 499  # As nginx logs it.
_SANE_ID = re.compile(rb"[\w.:+/=@-]{1,128}").fullmatch
_EXPOSE_ID = (b"access-control-expose-headers", b"X-Request-Id")
_OPEN_CORS = [(b"access-control-allow-origin", b"*"), _EXPOSE_ID]

_access_log = logging.getLogger("arbitre.access")


def new_request_id() -> bytes:
    return hexlify(getrandbits(128).to_bytes(16))


def request_id_of(scope: Scope) -> str:
    request_id: bytes = scope["state"]["request_id"]
    return request_id.decode()


class Edge:
    def __init__(
        self, app: ASGIApp, metrics: Metrics, origins: Collection[str] | None, access_log: bool
    ) -> None:
        self._app = app
        self._metrics = metrics
        self._logs_access = access_log
        self._is_open = origins is None
        self._origins = {origin.encode() for origin in origins or ()}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != _HTTP:
            await self._app(scope, receive, send)
            return

        started = perf_counter()
        state = scope.setdefault("state", {})
        state["headers"] = headers = dict(scope["headers"])
        request_id = headers.get(b"x-request-id")
        if not request_id or not _SANE_ID(request_id):
            request_id = new_request_id()
        state["request_id"] = request_id
        cors = _OPEN_CORS if self._is_open else self._narrow_cors(headers.get(b"origin"))
        status = 0

        def send_with_headers(message: Message) -> Awaitable[None]:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                message["headers"] = [*message["headers"], (b"x-request-id", request_id), *cors]
            return send(message)

        try:
            if REFUSAL in state:
                await _answer_with(state[REFUSAL], send_with_headers)
            elif scope["method"] == "OPTIONS" and b"access-control-request-method" in headers:
                await _answer_preflight(headers, send_with_headers)
            else:
                await self._app(scope, receive, send_with_headers)
        except asyncio.CancelledError:
            if not status:
                await _answer_with(state.get(REFUSAL, problems.STOPPING), send_with_headers)
        finally:
            status = _STATUS_IF_GONE if CALLER_GONE in state else status or 500
            # Only the route's template is recorded: a raw path is unbounded and may hold a seed.
            route, seconds = scope.get("path_template", "other"), perf_counter() - started
            self._metrics.record(route, status, seconds)
            if self._logs_access:
                fields = {"method": scope["method"], "route": route, "status": status}
                fields |= {"ms": round(seconds * 1000, 3), "request_id": request_id.decode()}
                _access_log.info("request", extra={"fields": fields})

    def _narrow_cors(self, origin: bytes | None) -> Headers:
        if origin not in self._origins:
            return [(b"vary", b"Origin")]
        return [(b"vary", b"Origin"), (b"access-control-allow-origin", origin), _EXPOSE_ID]


async def _answer_preflight(request_headers: dict[bytes, bytes], send: Send) -> None:
    headers = [
        (b"access-control-allow-methods", b"GET, POST"),
        (b"access-control-max-age", b"86400"),
    ]
    if wanted := request_headers.get(b"access-control-request-headers"):
        headers.append((b"access-control-allow-headers", wanted))
    await send_answer(send, 204, headers)


async def _answer_with(problem: problems.Problem, send: Send) -> None:
    headers = [
        (name.encode(), text.encode()) for name, text in problems.headers_for(problem).items()
    ]
    await send_answer(send, problem.status, headers, msgspec.json.encode(problem))
