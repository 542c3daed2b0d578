"""One pass from a request's bytes to a verdict's bytes.

These are Litestar's ASGI handlers rather than its HTTP ones: those would build a request and a
response object that nothing here needs, at more than the cost of the rules themselves.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from hashlib import sha256
from typing import Any

import msgspec
from litestar import Request, Response, asgi
from litestar.exceptions import HTTPException
from litestar.handlers import BaseRouteHandler, HTTPRouteHandler
from litestar.types import Receive, Scope, Send

from arbitre._api.routes import Route
from arbitre._core.catalogs import LANGUAGES, current_language
from arbitre._wire.structs import MAX_BODY

# A larger body can take long enough to hold up other callers, so it is judged off the event loop.
# One thread bounds the memory in use, and more would only compete for the interpreter.
_LARGEST_QUICK_BODY = 8 * 1024
_slow_lane = ThreadPoolExecutor(max_workers=1)

_FOR_GOOD = "public, max-age=31536000, immutable"


def handler_for(route: Route, body_timeout: float) -> BaseRouteHandler:
    operation = route.operation
    charset = "; charset=utf-8" if operation.verdict_type is str else ""
    content_type = (b"content-type", (operation.media_type + charset).encode())

    def answer(body: bytes, language: str) -> bytes:
        token = current_language.set(language)
        try:
            return operation.encode(operation.run(operation.parse(body)))
        finally:
            current_language.reset(token)

    async def post(scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "POST":
            raise HTTPException(status_code=405, headers={"Allow": "POST"})
        headers = dict(scope["headers"])
        if int(headers.get(b"content-length", b"").lstrip(b"0") or 0) > MAX_BODY:
            raise HTTPException(status_code=413)

        body = await _read_body(receive, body_timeout)
        language = _pick_language(headers.get(b"accept-language", b"")[:200])
        if len(body) <= _LARGEST_QUICK_BODY:
            verdict = answer(body, language)
        else:
            verdict = await asyncio.wrap_future(_slow_lane.submit(answer, body, language))
        length = (b"content-length", b"%d" % len(verdict))
        await send(
            {"type": "http.response.start", "status": 200, "headers": [content_type, length]}
        )
        await send({"type": "http.response.body", "body": verdict, "more_body": False})

    async def get(request: Request[Any, Any, Any]) -> Response[bytes]:
        verdict = answer(msgspec.json.encode(request.path_params), "en")
        headers = {"ETag": f'"{sha256(verdict).hexdigest()[:32]}"', "Cache-Control": _FOR_GOOD}
        if headers["ETag"] in request.headers.get("If-None-Match", ""):
            return Response(b"", status_code=304, headers=headers)
        return Response(verdict, media_type=operation.media_type, headers=headers)

    if operation.method == "POST":
        return asgi(route.path, copy_scope=False)(post)
    # Litestar cannot route a path with parameters to an ASGI handler.
    return HTTPRouteHandler(route.path.replace("}", ":str}"), http_method=["GET", "HEAD"])(get)


async def _read_body(receive: Receive, timeout: float) -> bytes:
    body = bytearray()
    try:
        async with asyncio.timeout(timeout):
            while (event := await receive())["type"] == "http.request":
                body += event["body"]
                if len(body) > MAX_BODY:
                    raise HTTPException(status_code=413)
                if not event["more_body"]:
                    return bytes(body)
    except TimeoutError:
        pass
    # The caller stalled or hung up; either way the rest of the body is not coming.
    raise HTTPException(status_code=408, headers={"Connection": "close"})


@lru_cache(maxsize=256)
def _pick_language(accept_language: bytes) -> str:
    """The caller's favorite of the catalogs, by RFC 9110's weights; else English."""
    weights: dict[str, float] = {}
    for entry in "".join(accept_language.decode("latin-1").lower().split()).split(","):
        tag, _, weight = entry.partition(";q=")
        language = tag.replace("_", "-").partition("-")[0]
        try:
            weights[language] = max(float(weight or 1), weights.get(language, 0))
        except ValueError:
            continue
    for language in LANGUAGES:
        weights.setdefault(language, weights.get("*", 0))
    acceptable = [language for language in weights if language in LANGUAGES and weights[language]]
    return max(acceptable, key=weights.__getitem__, default="en")
