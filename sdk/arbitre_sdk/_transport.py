"""Building a request and sending it. The sync and async transports differ only in how they wait."""

import asyncio
import os
import time
from collections.abc import Callable, Mapping
from contextlib import aclosing, closing
from functools import lru_cache
from typing import Any, Generic, TypeVar

import httpx

from arbitre_sdk._arguments import Arguments, as_body, as_path
from arbitre_sdk._attempts import Answer, attempts
from arbitre_sdk._connections import PerLoop, PerProcess, keep_from_forks
from arbitre_sdk._errors import ArbitreError
from arbitre_sdk._proxies import has_address, proxy_for

Http = TypeVar("Http", httpx.Client, httpx.AsyncClient)

DEFAULT_URL = "http://127.0.0.1:8000"
DEFAULT_TIMEOUT = 10.0


class BaseTransport(Generic[Http]):
    _connections: Callable[[httpx.Proxy | None], Any]

    def __init__(
        self,
        http_type: type[Http],
        http_client: Http | None,
        base_url: str | None,
        language: str | None,
        headers: Mapping[str, str] | None,
        timeout: float | None,
        max_retries: int,
    ) -> None:
        if max_retries < 0:
            raise ValueError(f"max_retries must be 0 or more, not {max_retries}")
        if http_client is not None and not isinstance(http_client, http_type):
            raise TypeError(f"http_client must be an httpx.{http_type.__name__}")
        own_url = str(http_client.base_url) if http_client else None
        root = _parse_url(base_url or own_url or os.environ.get("ARBITRE_BASE_URL") or DEFAULT_URL)
        prefix = root.raw_path.decode().partition("?")[0].rstrip("/")
        self._url = lru_cache(64)(lambda path: root.copy_with(path=prefix + path))
        self._headers = httpx.Headers({"Content-Type": "application/json"})
        if language:
            self._headers["Accept-Language"] = language
        self._headers.update(headers)
        self._timeout = httpx.USE_CLIENT_DEFAULT if timeout is None else timeout
        self._max_retries = max_retries
        self._owns_http = http_client is None
        proxy = proxy_for(root) if self._owns_http else None
        self._via = f" through the proxy {proxy.url.netloc.decode()}" if proxy else ""
        self._http: Http = http_client or http_type(
            timeout=DEFAULT_TIMEOUT, transport=self._connections(proxy)
        )

    def _request(self, method: str, path: str, content: bytes | None) -> httpx.Request:
        try:
            url = self._url(path)
        except httpx.InvalidURL as error:
            raise ArbitreError(f"The arguments do not fit in a URL: {error}.") from None
        return self._http.build_request(
            method, url, content=content, headers=self._headers, timeout=self._timeout
        )

    def _check_open(self) -> None:
        if self._http.is_closed:
            raise ArbitreError("The client is closed.")


class Transport(BaseTransport[httpx.Client]):
    _connections = PerProcess

    def post(
        self,
        path: str,
        body: Arguments,
        answer_type: type[Answer],
        defaults: Arguments | None = None,
        media_type: str | None = None,
    ) -> Answer:
        request = self._request("POST", path, as_body(body, defaults or {}))
        return self._send(request, answer_type, media_type)

    def get(
        self, path: str, fields: Arguments, answer_type: type[Answer], media_type: str | None = None
    ) -> Answer:
        request = self._request("GET", as_path(path, fields), None)
        return self._send(request, answer_type, media_type)

    def _send(
        self, request: httpx.Request, answer_type: type[Answer], media_type: str | None
    ) -> Answer:
        for attempt in attempts(self._max_retries):
            if attempt.pause:
                time.sleep(attempt.pause)
            self._check_open()
            with attempt:
                attempt.response = self._http.send(request, stream=True, follow_redirects=False)
                with closing(attempt.response):
                    if not self._owns_http:
                        keep_from_forks(attempt.response)
                    attempt.response.read()
        return attempt.read(request, answer_type, media_type, self._via)

    def close(self) -> None:
        if self._owns_http:
            self._http.close()


class AsyncTransport(BaseTransport[httpx.AsyncClient]):
    _connections = PerLoop

    async def post(
        self,
        path: str,
        body: Arguments,
        answer_type: type[Answer],
        defaults: Arguments | None = None,
        media_type: str | None = None,
    ) -> Answer:
        request = self._request("POST", path, as_body(body, defaults or {}))
        return await self._send(request, answer_type, media_type)

    async def get(
        self, path: str, fields: Arguments, answer_type: type[Answer], media_type: str | None = None
    ) -> Answer:
        request = self._request("GET", as_path(path, fields), None)
        return await self._send(request, answer_type, media_type)

    async def _send(
        self, request: httpx.Request, answer_type: type[Answer], media_type: str | None
    ) -> Answer:
        for attempt in attempts(self._max_retries):
            if attempt.pause:
                await asyncio.sleep(attempt.pause)
            self._check_open()
            with attempt:
                attempt.response = await self._http.send(
                    request, stream=True, follow_redirects=False
                )
                async with aclosing(attempt.response):
                    await attempt.response.aread()
        return attempt.read(request, answer_type, media_type, self._via)

    async def close(self) -> None:
        if self._owns_http:
            await self._http.aclose()


def _parse_url(text: str) -> httpx.URL:
    try:
        url = httpx.URL(text)
    except httpx.InvalidURL as error:
        raise ValueError(f"base_url is not a URL: {error}") from None
    if url.scheme not in ("http", "https") or not has_address(url):
        raise ValueError(f"base_url must look like {DEFAULT_URL}, not {text!r}")
    return url
