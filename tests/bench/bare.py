"""The baseline: Litestar `@asgi` routes that only decode a body and encode a fixed verdict.

Usage: python -m tests.bench.bare PORT SAMPLES, where SAMPLES is JSON: a request for each path.
"""

import gc
import json
import sys

import msgspec
import uvicorn
from litestar import Litestar, asgi
from litestar.types import Receive, Scope, Send

from arbitre._api.routes import ROUTES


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


if __name__ == "__main__":
    port, samples = sys.argv[1:]
    operations = {route.path: route.operation for route in ROUTES}
    handlers = []
    for path, sample in json.loads(samples).items():
        decoder = msgspec.json.Decoder(operations[path].request_type)
        verdict = operations[path].run(decoder.decode(sample))
        handlers.append(asgi(path, copy_scope=False)(asgi_handler(decoder, verdict)))
    app = Litestar(handlers, openapi_config=None, logging_config=None)
    gc.freeze()  # As the service does.
    uvicorn.run(
        app,
        port=int(port),
        http="httptools",
        lifespan="off",
        ws="none",
        log_level="error",
        access_log=False,
        proxy_headers=False,
        server_header=False,
    )
