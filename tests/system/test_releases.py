"""Today's SDK against each released service, and a released SDK against today's service."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import get_type_hints

import httpx
import msgspec
import pytest

import arbitre_sdk
from arbitre._conformance.cases import differences
from arbitre._process import running_service
from tests.system.tools import run

FIRST_RELEASE, FIRST_HOSTING_RELEASE = "4ee7c22", "8f88ce8"


def extract(release, folder):
    run("git", "archive", "--output", folder / "tree.tar", release, "service", "sdk", "openapi")
    run("tar", "--extract", "--file", "tree.tar", cwd=folder)
    return folder


@pytest.fixture(params=[FIRST_RELEASE, FIRST_HOSTING_RELEASE])
def released(request, tmp_path):
    """A released service's URL, and its own document's operations."""
    tree = extract(request.param, tmp_path)
    document = json.loads((tree / "openapi/openapi.json").read_bytes())
    start = f"import sys; sys.path.insert(0, {str(tree / 'service')!r}); import arbitre._cli as c"
    with running_service(command=[sys.executable, "-c", f"{start}; c.main()"]) as service:
        assert httpx.get(f"{service.url}/openapi.json").json()["paths"] == document["paths"]
        yield service.url, [item["post"] for item in document["paths"].values() if "post" in item]


def as_model(value, annotation):
    """An argument with a model in place of every dict, so that each has all of today's fields."""
    if not isinstance(value, dict | list):
        return value
    kinds = [annotation]
    for kind in kinds:
        if isinstance(kind, type) and issubclass(kind, msgspec.Struct):
            return msgspec.convert(value, list[kind] if isinstance(value, list) else kind)
        kinds += getattr(kind, "__args__", ())
    return value


def test_every_released_call_works_with_models(released):
    url, operations = released
    assert len(operations) >= 13
    with arbitre_sdk.Client(url) as client:
        for operation in operations:
            game = operation["tags"][0].replace("-", "_")
            method = getattr(getattr(client, game), operation["operationId"][len(game) + 1 :])
            example = operation["requestBody"]["content"]["application/json"]["example"]
            hints = get_type_hints(method)
            arguments = {name: as_model(value, hints[name]) for name, value in example.items()}
            assert "{" not in repr([*arguments.values()])
            expected = operation["responses"]["200"]["content"]["application/json"]["example"]
            answer = msgspec.to_builtins(method(**arguments))
            assert not list(differences(expected, answer)), operation["operationId"]


def test_the_released_sdk_hosts_whole_matches(arbitre_url, tmp_path):
    sdk = extract(FIRST_HOSTING_RELEASE, tmp_path) / "sdk"
    script = Path(__file__).with_name("released_host.py")
    command = [sys.executable, "-P", script, arbitre_url]
    assert subprocess.run(command, env=os.environ | {"PYTHONPATH": str(sdk)}).returncode == 0
