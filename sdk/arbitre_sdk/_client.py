"""The synchronous client and the asyncio client."""

from collections.abc import Mapping
from typing import Self

import httpx

from arbitre_sdk._arguments import picture_request
from arbitre_sdk._attrep import AsyncAttrep, Attrep
from arbitre_sdk._rooms import AsyncRooms, Rooms
from arbitre_sdk._sept_jours import AsyncSeptJours, SeptJours
from arbitre_sdk._transport import AsyncTransport, Transport


class Client:
    """A connection to an Arbitre service. Use it in a `with` block, or call `close`.

    Args:
        base_url: The service's address, with any path prefix. Defaults to `http_client`'s, then
            to the `ARBITRE_BASE_URL` variable, then to `http://127.0.0.1:8000`.
        language: The language of violations' messages: `"en"` or `"fr"`.
        headers: Extra headers for every request.
        timeout: Seconds to wait at each step of an attempt. Defaults to `http_client`'s, or 10.
        max_retries: Further attempts after a failed connection, a timeout, or a status of 408,
            429, 502, 503 or 504. `Retry-After` is honored up to 10 seconds.
        http_client: Your own httpx client, for proxies or authentication. It is left open.
    """

    def __init__(
        self,
        base_url: str | None = None,
        *,
        language: str | None = None,
        headers: Mapping[str, str] | None = None,
        timeout: float | None = None,
        max_retries: int = 2,
        http_client: httpx.Client | None = None,
    ) -> None:
        self._transport = Transport(
            httpx.Client, http_client, base_url, language, headers, timeout, max_retries
        )
        self.rooms = Rooms(self._transport)
        self.sept_jours = SeptJours(self._transport)
        self.attrep = Attrep(self._transport)

    def fetch_picture(self, path: str) -> bytes:
        """Download the PNG at a path that a room's view or news gives as `picture`."""
        return self._transport.get(*picture_request(path), bytes, "image/png")

    def close(self) -> None:
        """Close the connections that this client opened."""
        self._transport.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


class AsyncClient:
    """`Client` for asyncio, with the same arguments and methods. Use it with `async with`."""

    def __init__(
        self,
        base_url: str | None = None,
        *,
        language: str | None = None,
        headers: Mapping[str, str] | None = None,
        timeout: float | None = None,
        max_retries: int = 2,
        http_client: httpx.AsyncClient | None = None,
    ) -> None:
        self._transport = AsyncTransport(
            httpx.AsyncClient, http_client, base_url, language, headers, timeout, max_retries
        )
        self.rooms = AsyncRooms(self._transport)
        self.sept_jours = AsyncSeptJours(self._transport)
        self.attrep = AsyncAttrep(self._transport)

    async def fetch_picture(self, path: str) -> bytes:
        """Download the PNG at a path that a room's view or news gives as `picture`."""
        return await self._transport.get(*picture_request(path), bytes, "image/png")

    async def close(self) -> None:
        """Close the connections that this client opened."""
        await self._transport.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.close()
