"""The conformance cases are the tests of each rule, ruling and code."""

import json
import re

import jsonschema
import pytest

from arbitre._conformance.cases import load_cases, topics
from tests.case_runner import CASES, OPERATIONS, failures
from tests.samples import ROOT

SCHEMAS = json.loads((ROOT / "openapi/openapi.json").read_bytes())["components"]["schemas"]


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


def test_every_code_and_status_is_expected_by_a_case():
    expected = set(re.findall(r'"(\w+)"', json.dumps([case.expect for case in CASES.values()])))
    fields = [
        field for schema in SCHEMAS.values() for field in schema.get("properties", {}).items()
    ]
    codes = {
        code
        for name, field in fields
        if name == "code"
        for code in re.findall(r"`(\w+)`", field["description"])
    }
    statuses = {
        value for name, field in fields if name == "status" for value in field.get("enum", [])
    }
    about_http = {"malformed_json", "not_found", "method_not_allowed", "request_timeout"}
    assert (codes | statuses) - expected == about_http | {"body_too_large", "internal_error", "ok"}
