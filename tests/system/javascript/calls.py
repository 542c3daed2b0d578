"""Calling the JavaScript client from Python, in a Node project that has installed it."""

import json
import re
import shutil
from pathlib import Path

from arbitre._api.routes import ROUTES
from tests.system.tools import run

HERE = Path(__file__).parent

_ROUTES = {route.path: route for route in ROUTES}


def outcomes(project, calls, *url):
    """The status and answer of each (path, request, language). With no URL, they run offline."""
    listed = [
        {
            "game": _camel_case(_ROUTES[path].game),
            "method": _camel_case(_ROUTES[path].operation.__name__),
            "request": request,
            "language": language,
        }
        for path, request, language in calls
    ]
    (project / "calls.json").write_text(json.dumps(listed))
    shutil.copy(HERE / "call.js", project)
    return json.loads(run("node", "call.js", "calls.json", *url, cwd=project))


def run_node_tests(project, file):
    shutil.copy(HERE / file, project)
    assert "# fail 0" in run("node", "--test", "--test-reporter=tap", file, cwd=project)


def _camel_case(name):
    return re.sub(r"[-_](.)", lambda found: found[1].upper(), name)


def without_its_room(outcome):
    """A room's text is opaque. It holds a random key, and zlib may compress it in several ways."""
    if isinstance(answer := outcome["answer"], dict) and "room" in answer:
        return outcome | {"answer": answer | {"room": answer["room"].partition(".")[0]}}
    return outcome
