"""Runs the cases on edited code. For each line of JSON `[file, old, new]`, prints a failing case.

Starting Python and its libraries costs more than the cases do, so this process does that once and
forks for each edit. The edit is made in memory, as the module is imported again.
"""

import json
import os
import signal
import sys
import traceback
from contextlib import suppress
from importlib import import_module
from importlib.machinery import SourceFileLoader

import arbitre
from tests.case_runner import CASES

_PACKAGE = arbitre.__path__[0]
_SECONDS_FOR_AN_EDIT = 60
# These solve Attrep's turns or search for deals, so they go last.
_SLOW_TOPICS = ("computers", "puzzles", "attrep-perfect", "attrep-playing", "attrep-review", "wide")


def _import_with_edit(file, old, new):
    """A fresh case runner, with the edited game imported again, or both for a shared file."""
    path, get_code = f"{_PACKAGE}/{file}", SourceFileLoader.get_code

    def get_edited_code(loader, name):
        if loader.path != path:
            return get_code(loader, name)
        source = loader.get_source(name)
        assert old in source, f"{file} no longer has {old!r}"
        return compile(source.replace(old, new), path, "exec")

    SourceFileLoader.get_code = get_edited_code
    folder = file.partition("/")[0]
    edited = "arbitre" if folder.startswith("_") else f"arbitre.{folder}"
    for name in list(sys.modules):
        if name.startswith((edited, "arbitre._api.routes", "tests.case_runner")):
            del sys.modules[name]
    import_module(edited)
    return import_module("tests.case_runner")


def _first_failing_case(file, old, new):
    runner = _import_with_edit(file, old, new)
    game = "" if file.startswith("_") else file.partition("/")[0].replace("_", "-")
    for name in sorted(CASES, key=lambda name: name.startswith(_SLOW_TOPICS)):
        # Only a wrong answer counts: a crash says nothing of what a case expects.
        with suppress(Exception):
            if CASES[name].path.startswith(f"/v1/{game}") and runner.failures(CASES[name]):
                return name
    return None


def _try_in_a_fork(edit):
    if child := os.fork():
        if os.waitpid(child, 0)[1]:
            print(json.dumps({"error": "It hung or was killed."}), flush=True)
        return
    signal.alarm(_SECONDS_FOR_AN_EDIT)
    try:
        print(json.dumps({"case": _first_failing_case(*edit)}), flush=True)
    except Exception:
        print(json.dumps({"error": traceback.format_exc()}), flush=True)
    os._exit(0)


if __name__ == "__main__":
    for line in sys.stdin:
        _try_in_a_fork(json.loads(line))
