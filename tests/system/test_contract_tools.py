"""The schema with the tools that front ends use: Redocly, TypeScript, pyright and Prism."""

import json
import shutil
import sys
from contextlib import contextmanager

import httpx
import pytest

from arbitre import RequestError
from arbitre._api.routes import ROUTES
from arbitre._conformance.cases import differences
from arbitre.sept_jours import draw_deal, solve_deal
from tests.case_runner import CASES
from tests.contract import OPERATIONS
from tests.manual import write_sdk_examples
from tests.samples import ROOT
from tests.servers import free_port, running
from tests.system.tools import ENVIRONMENT, git, run

OPENAPI = ROOT / "openapi"


def test_redocly_finds_nothing():
    assert "is valid" in run("redocly", "lint", "openapi.json", cwd=OPENAPI)


@pytest.mark.parametrize("script", ["openapi/types.js", "sdk/js/generate.js"])
def test_the_generated_javascript_and_types_are_fresh(repository, script):
    (repository / script).with_name("node_modules").symlink_to(
        (ROOT / script).with_name("node_modules")
    )
    run("node", script, cwd=repository)
    assert git(repository, "diff", "--name-only") == "", "run `make generate`"


def test_the_playground_and_the_example_type_check():
    assert "playground/attrep/view.js" in run("tsc", "--project", OPENAPI, "--listFiles")


def test_the_typescript_example_runs(arbitre_url):
    options = ["--strict", "--module", "nodenext", "--skipLibCheck", "--outDir", "build"]
    run("tsc", *options, "examples/best-plan.ts", cwd=OPENAPI)
    code = "import { bestPlan } from './build/best-plan.js';"
    code += f"console.log(await bestPlan('{arbitre_url}', '007'))"
    best = solve_deal(deal=draw_deal(seed="007")).best_points
    assert (
        run("node", "--input-type=module", "--eval", code, cwd=OPENAPI)
        == f"complete: {best} points\n"
    )


def test_strict_pyright_passes_the_manual_and_finds_each_mistake(tmp_path):
    write_sdk_examples("python", tmp_path)
    for name in ("user_code.py", "mistakes.py"):
        shutil.copy(ROOT / "tests/sdk" / name, tmp_path)
    settings = {"typeCheckingMode": "strict", "reportUnnecessaryTypeIgnoreComment": True}
    (tmp_path / "pyrightconfig.json").write_text(json.dumps(settings))
    run("pyright", "--pythonpath", sys.executable, cwd=tmp_path)


@contextmanager
def prism(log, *arguments):
    port = free_port()
    command = ["prism", *arguments, "--host", "127.0.0.1", "--port", str(port)]
    with (
        log.open("w") as output,
        running(command, port, cwd=OPENAPI, env=ENVIRONMENT, stdout=output),
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=30) as client,
    ):
        yield client


def test_prism_mocks_every_operation_and_a_chosen_error(tmp_path):
    with prism(tmp_path / "log", "mock", "openapi.json") as mock:
        for path, operation in OPERATIONS.items():
            request = operation["requestBody"]["content"]["application/json"]["example"]
            answer = operation["responses"]["200"]["content"]["application/json"]["example"]
            assert mock.post(path, json=request).json() == answer
        chosen = mock.post(
            path, json=request, headers={"Prefer": "code=422, example=too_many_dice"}
        )
        assert (chosen.status_code, chosen.json()["code"]) == (422, "too_many_dice")
        assert mock.post(path, json={}).is_client_error


def breaks_the_schema(case):
    """Some other requests get a 400 too, for a rule across fields that is stated only in words."""
    (operation,) = (route.operation for route in ROUTES if route.path == case.path)
    try:
        operation.parse(json.dumps(case.request).encode())
    except RequestError:
        return True
    # The decoder leaves the pattern of a record's commitment to the rules.
    return case.status == 400 and case.expect.get("pointer", "").endswith("/commitment")


def test_every_case_passes_through_prism_with_no_complaint_about_an_answer(tmp_path, arbitre_url):
    with prism(tmp_path / "log", "proxy", "openapi.json", arbitre_url) as proxy:
        for name, case in CASES.items():
            response = proxy.post(case.path, json=case.request)
            assert not list(differences(case.expect, response.json())), name
            complaints = json.loads(response.headers.get("sl-violations", "[]"))
            # Prism agrees with the service on which requests break the schema.
            expected = {"request"} if breaks_the_schema(case) else set()
            assert {each["location"][0] for each in complaints} == expected, name
