"""The conformance cases are the tests of each rule, ruling and code."""

import json
import re
from importlib import import_module

import jsonschema
import pytest

from arbitre._api.routes import ROUTES
from arbitre._api.schemas import component_schemas
from arbitre._conformance.cases import load_cases, topics
from tests.case_runner import CASES, OPERATIONS, failures
from tests.contract import COMPONENTS
from tests.samples import ROOT


@pytest.mark.parametrize("name", CASES)
def test_rule(name):
    assert failures(CASES[name]) == []


@pytest.mark.parametrize("topic", topics())
def test_file_has_the_format_and_unique_descriptions(topic):
    schema = json.loads((ROOT / "openapi/cases.schema.json").read_bytes())
    jsonschema.validate(json.loads((ROOT / f"openapi/cases/{topic}.json").read_bytes()), schema)
    descriptions = [case.description for case in load_cases(topic)]
    assert len(set(descriptions)) == len(descriptions)


def test_every_operation_has_cases():
    assert {case.path for case in CASES.values()} == set(OPERATIONS)


def words_of(game):
    """The codes and statuses that the game's catalog, examples and types can give."""
    catalog = import_module(f"arbitre.{game.replace('-', '_')}._referee.messages").CATALOG
    keys = [key.split(".") for key in catalog.sentences["en"]]
    errors = COMPONENTS["responses"][f"{game.title().replace('-', '')}ImpossibleState"]
    routes = [route for route in ROUTES if route.game == game]
    schemas = component_schemas([route.operation.verdict_type for route in routes])
    # A table can have a status that only an event shows, and a port may choose its events.
    verdicts = [schema for name, schema in schemas.items() if not name.endswith("Table")]
    statuses = [schema.get("properties", {}).get("status", {}) for schema in verdicts]
    return {
        "invalid_request",
        "unknown_player",
        *(key[1] for key in keys if key[0] == "violations"),
        *errors["content"]["application/problem+json"]["examples"],
        *(value for status in statuses for value in status.get("enum", [])),
    }


@pytest.mark.parametrize("game", ["sept-jours", "attrep"])
def test_every_code_and_status_is_expected_by_a_case_of_its_own_game(game):
    answers = [case.expect for case in CASES.values() if case.path.startswith(f"/v1/{game}/")]
    expected = re.findall(r'"(?:code|status)": "(\w+)"', json.dumps(answers))
    assert words_of(game) == set(expected)
