"""What every request passes through: its id, CORS, metrics and the access log.

One thin ASGI wrapper does all four. Litestar's stock middleware for CORS and Prometheus costs
about a quarter of the throughput.
"""

import logging
import re
from collections.abc import Collection
from secrets import token_hex
from time import perf_counter

from litestar.enums import ScopeType
from litestar.types import ASGIApp, Message, Receive, Scope, Send

from arbitre._api.metrics import Metrics

Headers = list[tuple[bytes, bytes]]

_SANE_ID = re.compile(rb"[\w.:+/=@-]{1,128}").fullmatch
_EXPOSE_ID = (b"access-control-expose-headers", b"X-Request-Id")
_OPEN_CORS = [(b"access-control-allow-origin", b"*"), _EXPOSE_ID]

_access_log = logging.getLogger("arbitre.access")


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
        if scope["type"] != ScopeType.HTTP:
            await self._app(scope, receive, send)
            return

        started = perf_counter()
        headers = dict(scope["headers"])
        request_id = headers.get(b"x-request-id")
        if not request_id or not _SANE_ID(request_id):
            request_id = token_hex(16).encode()
        scope.setdefault("state", {})["request_id"] = request_id
        cors = _OPEN_CORS if self._is_open else self._narrow_cors(headers.get(b"origin"))
        status = 500

        async def send_with_headers(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                message["headers"] = [*message["headers"], (b"x-request-id", request_id), *cors]
            await send(message)

        try:
            if scope["method"] == "OPTIONS" and b"access-control-request-method" in headers:
                await _answer_preflight(headers, send_with_headers)
            else:
                await self._app(scope, receive, send_with_headers)
        finally:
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
    await send({"type": "http.response.start", "status": 204, "headers": headers})
    await send({"type": "http.response.body", "body": b"", "more_body": False})
