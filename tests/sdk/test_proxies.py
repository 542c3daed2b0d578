"""The proxy variables. Every proxy here is a scripted server on loopback."""

import json
import os

import httpx
import pytest

from arbitre_sdk import ArbitreError, _proxies
from tests.samples import DEAL
from tests.servers import free_port, hang_up, scripted_server, stall

REMOTE = "http://arbitre.invalid:8000"  # Only ever named to the scripted proxy.
DEALT = (200, {}, json.dumps(DEAL).encode())


def draw(client):
    return client.sept_jours.draw_deal(seed="a")


@pytest.fixture(autouse=True)
def no_inherited_proxy(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@pytest.mark.parametrize(("variable", "scheme"), [("HTTP_PROXY", "http"), ("all_proxy", "socks5")])
def test_loopback_is_reached_directly(call, monkeypatch, arbitre_url, variable, scheme):
    monkeypatch.setenv(variable, f"{scheme}://127.0.0.1:{free_port()}")
    assert len(call(draw, arbitre_url, max_retries=0).dice) == 4


def test_another_host_goes_through_the_proxy_for_its_scheme(call, monkeypatch):
    with scripted_server(DEALT) as (proxy, requests):
        monkeypatch.setenv("HTTP_PROXY", proxy.removeprefix("http://"))
        monkeypatch.setenv("ALL_PROXY", f"socks5://127.0.0.1:{free_port()}")
        assert call(draw, REMOTE).dice == DEAL["dice"]
    assert requests[0].path == f"{REMOTE}/v1/sept-jours/deals/draw"


@pytest.mark.parametrize(
    ("host", "no_proxy", "direct"),
    [
        *((host, "", True) for host in ("LocalHost.", "a.localhost", "127.8.0.1", "0.0.0.0")),
        *((host, "", True) for host in ("[::1]", "[::ffff:127.0.0.1]")),
        *((host, "", False) for host in ("localhost.invalid", "127.0.0.1.invalid", "192.0.2.1")),
        *(("a.b.invalid", each, True) for each in ("x, *", "B.invalid", ".invalid", "*.invalid")),
        *(("a.b.invalid:81", each, True) for each in ("b.invalid:81", "http://a.b.invalid")),
        *(("ab.invalid:81", each, False) for each in ("b.invalid", "ab.invalid:82", " ,.")),
        ("[2001:db8::1]", "2001:db8::1", True),
    ],
)
def test_what_is_reached_directly(monkeypatch, host, no_proxy, direct):
    monkeypatch.setenv("HTTP_PROXY", "http://127.0.0.1:1")
    monkeypatch.setenv("NO_PROXY", no_proxy)
    assert (_proxies.proxy_for(httpx.URL(f"http://{host}")) is None) is direct


@pytest.mark.parametrize(
    "proxy",
    ["socks5://a:hush@127.0.0.1", "ftp://a:hush@127.0.0.1", "a:hush@127.0.0.1:99999", "a:hush"],
)
def test_a_proxy_that_cannot_be_used_is_named_without_its_password(call, monkeypatch, proxy):
    monkeypatch.setattr(_proxies, "find_spec", lambda _: None)
    monkeypatch.setenv("ALL_PROXY", proxy)
    with pytest.raises(ArbitreError, match="proxy in ALL_PROXY") as caught:
        call(draw, REMOTE)
    assert "hush" not in str(caught.value)


@pytest.mark.parametrize("reply", [hang_up, stall, (407, {}, b"Who are you?")])
def test_a_proxy_that_fails_is_named_without_its_password(call, monkeypatch, reply):
    with scripted_server(reply) as (proxy, _):
        monkeypatch.setenv("HTTP_PROXY", proxy.replace("//", "//ana:hush@"))
        with pytest.raises(ArbitreError, match=r"through the proxy 127\.0\.0\.1:\d"):
            call(draw, REMOTE, timeout=0.1, max_retries=0)
