"""The static site's first visit, and a play in Pyodide beside the same play in CPython."""

import json
import subprocess
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.bench import workloads
from tests.bench.report import report, timed
from tests.samples import ROOT
from tests.system.browsers import bytes_sent, chromium, static_host
from tests.system.tools import run

GAMES = {"play: 7 jours": "septJours", "play: Attrep": "attrep"}
VISITS = 3


def offline(options):
    run("make", "site")
    with TemporaryDirectory() as directory:
        visits(Path(directory))
        plays(Path(directory), options.rounds)


def visits(directory):
    firsts, seconds = [], []
    with chromium() as browser, static_host(directory, ROOT / "dist/site") as url:
        for _ in range(VISITS):
            with browser.new_context() as context:
                page = context.new_page()
                firsts.append(timed(wait_for_a_deal, page, url))
                page.wait_for_selector("#stored")
                seconds.append(timed(wait_for_a_deal, page, url))
    sent = bytes_sent(directory)
    numpy = sum(size for name, size in sent if "numpy" in name) / VISITS / 2**20
    rest = sum(size for _, size in sent) / VISITS / 2**20 - numpy
    report("MiB of a first visit, compressed, without numpy", rest, most=8)
    report("MiB of numpy, which follows the first deal", numpy)
    report("seconds until the first deal, on a first visit", median(firsts))
    report("seconds until the deal, on a later visit", median(seconds))


def wait_for_a_deal(page, url):
    page.goto(url)
    page.wait_for_selector("#board")


def plays(directory, rounds):
    """Both sides go from a request to an answer's JSON. The client also writes and reads that."""
    loads = workloads.hosting()
    listed = {
        name: {"game": game, "requests": [json.loads(body) for body in loads[name].bodies]}
        for name, game in GAMES.items()
    }
    (directory / "workloads.json").write_text(json.dumps(listed))
    command = ["node", Path(__file__).with_name("offline_plays.mjs"), directory / "workloads.json"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as node:
        for name in GAMES:
            pairs = []
            for _ in range(rounds):
                print(name, file=node.stdin, flush=True)
                in_pyodide = float(node.stdout.readline())
                pairs.append((in_pyodide, timed(play_all, loads[name], clock=time.process_time)))
            each = 1000 * median(ours for ours, _ in pairs) / len(loads[name].bodies)
            ratio = median(ours / theirs for ours, theirs in pairs)
            report(f"{name}, offline over CPython", ratio, most=8, aim=5, note=f"{each:.2f} ms")


def play_all(load):
    operation = load.operation
    for body in load.bodies:
        operation.encode(operation.run(operation.parse(body)))
