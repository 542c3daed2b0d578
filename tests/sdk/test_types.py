"""What mypy accepts and refuses in a user's code, and what a later service may still send."""

import json
import os
import subprocess
import sys
from pathlib import Path

import jsonschema

from tests.contract import COMPONENTS, OPERATIONS
from tests.manual import write_sdk_examples
from tests.samples import ROOT
from tests.servers import scripted_server

HERE = Path(__file__).parent


def test_strict_mypy_passes_the_manual_and_finds_each_mistake(tmp_path):
    command = [sys.executable, "-m", "mypy", "--strict", f"--cache-dir={ROOT}/.mypy_cache/users"]
    files = [HERE / "user_code.py", HERE / "mistakes.py", *write_sdk_examples("python", tmp_path)]
    done = subprocess.run([*command, *files], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_the_right_code_runs(arbitre_url):
    environment = os.environ | {"ARBITRE_BASE_URL": arbitre_url}
    subprocess.run([sys.executable, HERE / "user_code.py"], env=environment, check=True)


def test_values_from_a_later_service_fit_the_schema_and_are_decoded(call):
    operation = OPERATIONS["/v1/attrep/matches/play"]
    request = operation["requestBody"]["content"]["application/json"]["example"]
    media = operation["responses"]["200"]["content"]["application/json"]
    later = media["example"] | {"intent": "new", "ended_by": "new"}
    later |= {key: [later[key][0] | {"kind": "new"}] for key in ("events", "actions")}
    jsonschema.validate(later, media["schema"] | {"components": COMPONENTS})
    with scripted_server((200, {}, json.dumps(later).encode())) as (url, _):
        state = call(lambda client: client.attrep.play_match(**request), url)
    assert {state.intent, state.ended_by, state.events[0].kind, state.actions[0].kind} == {"new"}
