import json

import jsonschema
import pytest

from arbitre import attrep
from arbitre._api.schemas import component_schemas
from tests.contract import COMMITTED, COMPONENTS, OPERATIONS


def test_the_served_document_is_the_committed_one(http):
    assert http.get("/openapi.json").content == COMMITTED, "run `make generate`"


def test_every_component_and_field_is_described():
    for name, schema in COMPONENTS["schemas"].items():
        assert name.isalpha()
        assert schema["description"]
        for field, details in schema.get("properties", {}).items():
            assert details.get("description"), f"{name}.{field}"


def test_face_is_one_component_of_two_named_enums():
    schemas = COMPONENTS["schemas"]
    names = [member["$ref"].rpartition("/")[2] for member in schemas["Face"]["oneOf"]]
    assert names == ["ColoredFace", "NumberedFace"]
    assert [schemas[name]["type"] for name in names] == ["string", "integer"]
    assert json.dumps(schemas).count('"blue2"') == 1


def test_no_enum_is_written_inside_a_one_of():
    """openapi-generator's Java client would ignore it, and find that a 4 matches every member."""
    objects = []
    json.loads(COMMITTED, object_hook=lambda each: objects.append(each) or each)
    members = [member for each in objects for member in each.get("oneOf", [])]
    assert members
    assert not [member for member in members if "enum" in member or "const" in member]


@pytest.mark.parametrize("path", OPERATIONS)
def test_an_example_request_gets_its_example_answer(http, path):
    request = OPERATIONS[path]["requestBody"]["content"]["application/json"]
    answer = OPERATIONS[path]["responses"]["200"]["content"]["application/json"]
    assert http.post(path, json=request["example"]).json() == answer["example"]
    assert answer["example"].get("violation") is None
    for media in (request, answer):
        jsonschema.validate(media["example"], media["schema"] | {"components": COMPONENTS})


def test_every_error_code_has_an_example():
    media = [
        each["content"]["application/problem+json"] for each in COMPONENTS["responses"].values()
    ]
    assert {
        example["value"]["code"] for each in media for example in each["examples"].values()
    } == {
        *("malformed_json", "invalid_request", "not_found", "method_not_allowed"),
        *("request_timeout", "body_too_large", "internal_error", "overloaded"),
        "bad_room",
        *("bad_ring", "pawn_on_numbered_disc", "colors_share_disc", "wrong_faces"),
        *("too_many_dice", "kept_dice_clash", "duplicate_player", "unknown_player"),
        *("bad_seats", "wrong_secret"),
    }


def test_a_field_is_described_by_its_docstring_even_when_inherited():
    fields = component_schemas([attrep.AttrepMatchRequest])["AttrepMatchRequest"]["properties"]
    assert fields["players"]["description"] == "The players' names, in seating order."
    assert "played to its end, and then" in fields["time_up"]["description"]
