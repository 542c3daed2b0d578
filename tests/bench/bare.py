"""The baseline: Litestar routes that decode a body and encode a fixed verdict, and nothing else.

Usage: python -m tests.bench.bare PORT SAMPLES, where SAMPLES is JSON: a request for each path.
"""

import json
import sys

import msgspec
import uvicorn
from litestar import Litestar, Request, post

from arbitre._api.routes import ROUTES


def bare_route(route, sample):
    decoder = msgspec.json.Decoder(route.operation.request_type)
    verdict = route.operation.run(decoder.decode(sample))

    # Faster than Litestar's own `data:` parameter, and so the harder baseline.
    @post(route.path, status_code=200)
    async def handle(request: Request) -> route.operation.verdict_type:
        decoder.decode(await request.body())
        return verdict

    return handle


if __name__ == "__main__":
    samples = json.loads(sys.argv[2])
    routes = [bare_route(route, samples[route.path]) for route in ROUTES if route.path in samples]
    uvicorn.run(
        Litestar(routes, openapi_config=None, logging_config=None),
        port=int(sys.argv[1]),
        log_level="error",
        access_log=False,
        proxy_headers=False,
        server_header=False,
    )
