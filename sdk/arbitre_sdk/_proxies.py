"""Choosing the proxy, if any, that the environment sets for the service's URL.

httpx alone would send loopback requests to the proxy too. It would also fail on a bad proxy setting
that does not apply to this URL.
"""

import ipaddress
from importlib.util import find_spec
from urllib.request import getproxies

import httpx

from arbitre_sdk._errors import ArbitreError


def proxy_for(url: httpx.URL) -> httpx.Proxy | None:
    settings = getproxies()
    key = url.scheme if settings.get(url.scheme) else "all"
    address = settings.get(key)
    if not address or _is_this_machine(url.host) or _is_exempt(url, settings.get("no", "")):
        return None

    trouble = f"The proxy in {key.upper()}_PROXY cannot be used"  # Its URL could hold a password.
    try:
        proxy = httpx.Proxy(address if "://" in address else f"http://{address}")
    except (ValueError, httpx.InvalidURL):
        proxy = None
    if proxy is None or not has_address(proxy.url):
        raise ArbitreError(f"{trouble}: it is not an http, https or socks5 URL.")
    if proxy.url.scheme.startswith("socks") and not find_spec("socksio"):
        raise ArbitreError(f"{trouble}: SOCKS needs `pip install httpx[socks]`.")
    return proxy


def has_address(url: httpx.URL) -> bool:
    return bool(url.host) and 0 <= (url.port or 0) <= 65535


def _is_this_machine(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    address = getattr(address, "ipv4_mapped", None) or address
    return address.is_loopback or address.is_unspecified


def _is_exempt(url: httpx.URL, no_proxy: str) -> bool:
    """Tell whether `NO_PROXY` lists `*`, the host with or without its port, or a parent domain."""
    entries = [entry.strip().rpartition("://")[2] for entry in no_proxy.lower().split(",")]
    endings = tuple(f".{name}" for entry in entries if (name := entry.strip("*./")))
    names = (url.host, url.netloc.decode())
    return "*" in entries or any(f".{name}".endswith(endings) for name in names)
