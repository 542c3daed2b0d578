"""Servers that decode a body and encode a fixed verdict, and do nothing else.

Usage: python -m tests.bench.bare KIND PORT SAMPLES, where SAMPLES is JSON: a request for each path.
"""

import gc
import json
import sys
from functools import partial

import msgspec
import uvicorn
from litestar import Litestar, Request, asgi, post
from litestar.types import Receive, Scope, Send

from arbitre._api.room import Room
from arbitre._api.routes import ROUTES
from arbitre._server.protocol import Protocol


def asgi_handler(decoder, verdict):
    encode = msgspec.json.Encoder().encode

    async def handle(scope: Scope, receive: Receive, send: Send) -> None:
        event = await receive()
        body = event.get("body", b"")
        while event.get("more_body"):
            event = await receive()
            body += event.get("body", b"")
        decoder.decode(body)
        answer = encode(verdict)
        headers = [(b"content-type", b"application/json"), (b"content-length", b"%d" % len(answer))]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        await send({"type": "http.response.body", "body": answer})

    return handle


def post_handler(decoder, verdict):
    # Faster than Litestar's own `data:` parameter.
    async def handle(request: Request) -> type(verdict):
        decoder.decode(await request.body())
        return verdict

    return handle


def litestar(routes):
    return Litestar(routes, openapi_config=None, logging_config=None)


def asgi_routes(work):
    """The baseline: routes of the kind that the service has."""
    return litestar([asgi(path, copy_scope=False)(asgi_handler(*work[path])) for path in work])


def post_routes(work):
    return litestar([post(path, status_code=200)(post_handler(*work[path])) for path in work])


def raw_asgi(work):
    handlers = {path: asgi_handler(*work[path]) for path in work}

    async def app(scope, receive, send):
        await handlers[scope["path"]](scope, receive, send)

    return app


# An application, and uvicorn's HTTP protocol for it.
KINDS = {
    "@asgi": (asgi_routes, "auto"),
    "@asgi, our protocol": (asgi_routes, partial(Protocol, body_timeout=10, room=Room(12))),
    "@post": (post_routes, "auto"),
    "raw ASGI": (raw_asgi, "auto"),
}

if __name__ == "__main__":
    kind, port, samples = sys.argv[1:]
    operations = {route.path: route.operation for route in ROUTES}
    work = {}
    for path, sample in json.loads(samples).items():
        decoder = msgspec.json.Decoder(operations[path].request_type)
        work[path] = decoder, operations[path].run(decoder.decode(sample))
    make_app, protocol = KINDS[kind]
    app = make_app(work)
    gc.freeze()  # As the service does.
    uvicorn.run(
        app,
        port=int(port),
        http=protocol,
        lifespan="off",
        ws="none",
        log_level="error",
        access_log=False,
        proxy_headers=False,
        server_header=False,
    )
