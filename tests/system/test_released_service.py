"""Today's SDK against the released service, which refuses the fields that came after it."""

import json
import sys
from typing import get_type_hints

import httpx
import msgspec
import pytest

import arbitre_sdk
from arbitre._conformance.cases import differences
from arbitre._process import running_service
from tests.system.tools import run

RELEASE = "4ee7c22"


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    """The released service's URL, and its own document's operations."""
    tree = tmp_path_factory.mktemp("released")
    run("git", "archive", "--output", tree / "tree.tar", RELEASE, "service", "openapi")
    run("tar", "--extract", "--file", "tree.tar", cwd=tree)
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
    assert len(operations) == 13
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
