import asyncio

import httpx
import pytest

from arbitre_sdk import AsyncClient, Client


@pytest.fixture(params=["sync", "async"])
def call(request):
    """Makes one call with each kind of client. `own` holds the options of an own httpx client."""

    def call_sync(use, *args, own=None, **options):
        with Client(*args, http_client=own and httpx.Client(**own), **options) as client:
            return use(client)

    async def call_async(use, *args, own=None, **options):
        async with AsyncClient(
            *args, http_client=own and httpx.AsyncClient(**own), **options
        ) as client:
            return await use(client)

    if request.param == "sync":
        return call_sync
    return lambda *args, **options: asyncio.run(call_async(*args, **options))
