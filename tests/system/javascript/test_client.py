"""The packed JavaScript client, installed outside the checkout and without Pyodide."""

import gzip
import json
import shutil

import pytest

from arbitre._api.routes import ROUTES
from tests.manual import write_sdk_examples
from tests.samples import ROOT
from tests.system.javascript.calls import HERE, outcomes, run_node_tests, without_its_room
from tests.system.tools import npm_project, run

TSC = ["tsc", "--strict", "--noEmit", "--module", "nodenext"]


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
        assert without_its_room(outcome) == without_its_room({"status": 200, "answer": expected})


@pytest.mark.parametrize("file", ["client.test.js", "pauses.test.js"])
def test_it_copes_with_servers_that_misbehave(project, file):
    run_node_tests(project, file)


def test_it_needs_only_what_react_native_has(js_package, tmp_path):
    project = npm_project(tmp_path, js_package, "abort-controller@3.0.0")
    run_node_tests(project, "react-native.test.js")


def test_the_manual_and_right_code_compile_and_each_mistake_does_not(project):
    shutil.copy(HERE / "user_code.ts", project)
    node_types = ["--types", "node", "--typeRoots", ROOT / "sdk/js/node_modules/@types"]
    files = ["user_code.ts", *write_sdk_examples("js", project)]
    run(*TSC, "--checkJs", "--skipLibCheck", *node_types, *files, cwd=project)


def test_a_compilers_error_calls_a_type_by_its_name(project):
    code = "import { Client } from 'arbitre-sdk'; new Client().attrep.playMatch({ match: 1 });"
    (project / "wrong.ts").write_text(code)
    (error,) = run(*TSC, "wrong.ts", cwd=project, status=2).splitlines()
    assert error.endswith("is not assignable to type 'AttrepMatchRequest'.")


def test_offline_says_which_package_it_lacks(project):
    code = "import { offline } from 'arbitre-sdk/offline'; await offline();"
    output = run("node", "--input-type=module", "--eval", code, cwd=project, status=1)
    assert "ArbitreError: The offline rules cannot run" in output
    assert "npm install pyodide" in output
