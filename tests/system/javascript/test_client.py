"""The packed JavaScript client, installed outside the checkout and without Pyodide."""

import gzip
import json
import shutil

import pytest

from arbitre._api.routes import ROUTES
from tests.system.javascript.calls import HERE, outcomes, run_node_tests
from tests.system.tools import npm_project, run


@pytest.fixture(scope="module")
def project(js_package, tmp_path_factory):
    return npm_project(tmp_path_factory.mktemp("project"), js_package)


def test_it_brings_no_other_package_and_is_under_10_kb(project):
    assert [each.name for each in project.glob("node_modules/[!.]*")] == ["arbitre-sdk"]
    files = project.glob("node_modules/arbitre-sdk/dist/*.js")
    assert 1000 < len(gzip.compress(b"".join(file.read_bytes() for file in files))) < 10_000


def test_every_operation_gives_the_librarys_answer(project, arbitre_url):
    calls = [(route.path, route.operation.example, "en") for route in ROUTES]
    for route, outcome in zip(ROUTES, outcomes(project, calls, arbitre_url), strict=True):
        answer = route.operation.encode(route.operation(**route.operation.example))
        expected = list(answer) if route.operation.method == "GET" else json.loads(answer)
        assert outcome == {"status": 200, "answer": expected}, route.path


@pytest.mark.parametrize("file", ["client.test.js", "pauses.test.js"])
def test_it_copes_with_servers_that_misbehave(project, file):
    run_node_tests(project, file)


def test_it_needs_only_what_react_native_has(js_package, tmp_path):
    project = npm_project(tmp_path, js_package, "abort-controller@3.0.0")
    run_node_tests(project, "react-native.test.js")


def test_right_code_compiles_and_a_wrong_field_does_not(project):
    shutil.copy(HERE / "user_code.ts", project)
    run("tsc", "--strict", "--noEmit", "--module", "nodenext", "user_code.ts", cwd=project)


def test_offline_says_which_package_it_lacks(project):
    code = "import { offline } from 'arbitre-sdk/offline'; await offline();"
    output = run("node", "--input-type=module", "--eval", code, cwd=project, status=1)
    assert "ArbitreError: The offline rules cannot run" in output
    assert "npm install pyodide" in output
