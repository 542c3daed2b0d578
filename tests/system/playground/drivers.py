"""Debian's Firefox and WebKit, with just the `goto`, `click` and `evaluate` that a player needs.

Playwright only drives its own builds of them. Debian has no geckodriver for Selenium, and
Mozilla's marionette_driver imports telnetlib, which Python 3.13 lacks. So these speak the two
W3C protocols themselves.
"""

import json
import os
import subprocess
from contextlib import contextmanager, suppress
from itertools import count

import httpx
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.servers import free_port, running, wait_until

_PATIENCE = 90
_QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "browser.safebrowsing.update.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "toolkit.telemetry.enabled": False,
}
_AS_JSON = "Promise.resolve({}).then((value) => JSON.stringify(value ?? null))"
_CENTER = """((element) => {{
    element.scrollIntoView({{ block: "nearest" }});
    const {{ x, y, width, height }} = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2].map(Math.round);
}})(document.querySelector({}))"""


class Page:
    def __init__(self, goto, run_script, perform_actions):
        self.goto, self._run_script, self._perform_actions = goto, run_script, perform_actions

    def evaluate(self, expression):
        return json.loads(self._run_script(_AS_JSON.format(expression)))

    def click(self, selector):
        x, y = self.evaluate(_CENTER.format(json.dumps(selector)))
        steps = [
            {"type": "pointerMove", "x": x, "y": y},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self._perform_actions([{"type": "pointer", "id": "mouse", "actions": steps}])


@contextmanager
def firefox(directory):
    """Over WebDriver BiDi, which Firefox itself serves."""
    lines = [f"user_pref({json.dumps(k)}, {json.dumps(v)});" for k, v in _QUIET_FIREFOX.items()]
    (directory / "user.js").write_text("\n".join(lines))
    port, numbers = free_port(), count()
    command = [
        "firefox-esr",
        "--headless",
        "--profile",
        directory,
        f"--remote-debugging-port={port}",
    ]
    with (
        running(command, port, env=_environment(directory)),
        _connected(f"ws://127.0.0.1:{port}/session") as socket,
    ):

        def call(method, **params):
            socket.send(json.dumps({"id": next(numbers), "method": method, "params": params}))
            answer = json.loads(socket.recv(_PATIENCE))
            assert answer["type"] == "success", answer
            return answer["result"]

        def run_script(expression):
            where = {"target": tab, "awaitPromise": True}
            return call("script.evaluate", expression=expression, **where)["result"]["value"]

        call("session.new", capabilities={})
        tab = {"context": call("browsingContext.create", type="tab")["context"]}
        yield Page(
            lambda url: call("browsingContext.navigate", url=url, wait="complete", **tab),
            run_script,
            lambda actions: call("input.performActions", actions=actions, **tab),
        )


@contextmanager
def webkit(directory):
    """WebKitGTK on a virtual screen, over WebDriver."""
    port = free_port()
    driver = ["WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"]
    with (
        _virtual_screen() as display,
        running(driver, port, env=_environment(directory) | {"DISPLAY": display}),
        httpx.Client(
            base_url=f"http://127.0.0.1:{port}", timeout=_PATIENCE, trust_env=False
        ) as http,
    ):

        def call(path, **body):
            answer = http.post(path, json=body)
            assert answer.is_success, answer.text
            return answer.json()["value"]

        patient = {"timeouts": {"script": 1000 * _PATIENCE}}
        session = "/session/" + call("/session", capabilities={"alwaysMatch": patient})["sessionId"]
        try:
            yield Page(
                lambda url: call(f"{session}/url", url=url),
                lambda script: call(f"{session}/execute/sync", script=f"return {script}", args=[]),
                lambda actions: call(f"{session}/actions", actions=actions),
            )
        finally:
            http.delete(session)


def _environment(directory):
    return os.environ | {"HOME": str(directory), "LANG": "C.UTF-8"}


def _connected(url):
    """Firefox listens a moment before it has this route."""

    def attempt():
        with suppress(InvalidStatus):
            return connect(url, proxy=None, open_timeout=_PATIENCE, ping_interval=None)

    return wait_until(attempt)


@contextmanager
def _virtual_screen():
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
