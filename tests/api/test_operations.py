"""Declaring an operation is enough for its route, its reference, its errors and its SDK method."""

import asyncio
import json
import runpy
import shutil
from functools import cache
from typing import Annotated, Literal

import httpx
import pytest
from msgspec import Meta

from arbitre import RequestError
from arbitre._api.app import create_app
from arbitre._api.openapi import render_document
from arbitre._api.routes import ROUTES, Route
from arbitre._api.schemas import component_schemas
from arbitre._api.settings import Settings
from arbitre._wire.operations import JSON, operation
from arbitre._wire.structs import Input, Output, doc, open_set
from tests.contract import COMPONENTS, OPERATIONS
from tests.samples import ROOT


class Weighing(Input, frozen=True):
    """Fields of kinds that no game has."""

    share: Annotated[float, Meta(ge=0), doc("A share.")]
    label: Annotated[str, doc("A label.")] = ""
    counts: Annotated[list[int], doc("Counts.")] = []  # noqa: RUF012


class Naming(Input, frozen=True):
    """A field of a path."""

    name: Annotated[str, Meta(max_length=9), doc("A name.")]


@operation("/weigh", Weighing, example={"share": 0.5}, media_type="text/plain")
def weigh(request) -> str:
    """Weigh."""
    return f"{request.share} été"


@operation("/spell/{name}", Naming, example={"name": "a"}, media_type="application/octet-stream")
def spell(request) -> bytes:
    """Spell."""
    return request.name.encode()


def document_with(*operations):
    return render_document([*ROUTES, *(Route("attrep", each) for each in operations)])


def generated_methods(directory, document):
    (directory / "openapi").mkdir()
    (directory / "openapi/openapi.json").write_bytes(document)
    (directory / "sdk").mkdir()
    generator = runpy.run_path(shutil.copy(ROOT / "sdk/generate.py", directory / "sdk"))
    return generator["methods"](generator["GAMES"][-1])


def served(method, path, **options):
    async def call():
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app())) as client:
            return await client.request(method, f"http://test/v1/attrep{path}", **options)

    return asyncio.run(call())


@cache
def app():
    return create_app(Settings(), [Route("attrep", weigh), Route("attrep", spell)])


@pytest.mark.parametrize("rest", ["", "/", "/a/b", "/a%2Fb", "ing/a", "/" + "a" * 9999])
def test_a_path_that_does_not_fit_is_not_found(rest):
    assert served("GET", f"/spell{rest}").json()["code"] == "not_found"


def test_an_answer_that_the_caller_has_is_not_sent_again():
    first = served("GET", "/spell/%C3%A9")
    assert (first.text, "immutable" in first.headers["Cache-Control"]) == ("é", True)
    has = {"If-None-Match": first.headers["ETag"]}
    assert served("GET", "/spell/e", headers=has).status_code == 200
    assert served("GET", "/spell/%C3%A9", headers=has).status_code == 304


def test_text_and_bytes_are_served():
    text, binary = served("POST", "/weigh", json={"share": 2}), served("GET", "/spell/abc")
    assert (text.text, text.headers["Content-Type"]) == ("2.0 été", "text/plain; charset=utf-8")
    assert binary.content == b"abc"


def test_text_and_bytes_have_no_dangling_reference():
    paths = json.loads(document_with(weigh, spell))["paths"]
    text = paths["/v1/attrep/weigh"]["post"]["responses"]["200"]["content"]
    binary = paths["/v1/attrep/spell/{name}"]["get"]["responses"]["200"]["content"]
    assert text == {"text/plain": {"schema": {"type": "string"}, "example": "0.5 été"}}
    assert binary["application/octet-stream"]["schema"]["format"] == "binary"


def test_the_sdk_takes_floats_and_paths_and_returns_text_and_bytes(tmp_path):
    source = generated_methods(tmp_path, document_with(weigh, spell))
    assert "def weigh(self, *, share: float, label: str = ''" in source
    assert "def spell(self, *, name: str) -> bytes:" in source


def test_a_type_that_the_sdk_cannot_take_is_named(tmp_path):
    document = document_with(weigh).replace(b'"number"', b'"object"')
    with pytest.raises(TypeError, match=r"weigh\.share"):
        generated_methods(tmp_path, document)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"share": -1}, "/share must be a number of 0 or more."),
        ({"share": 1, "label": 1}, "/label must be a string, not an integer."),
        ({"share": 1, "counts": 1}, "/counts must be an array, not an integer."),
        ({"share": 1, "counts": ["1"]}, "/counts/0 must be an integer, not a string."),
    ],
)
def test_a_field_without_bounds_is_explained(fields, words):
    with pytest.raises(RequestError) as caught:
        weigh(**fields)
    assert str(caught.value) == words


def wrong_values(schema):
    """Yield each pointer in a schema, with a body that has a value of the wrong type there."""
    kind = schema.get("anyOf", [schema])[0]  # The other member is null.
    kind = COMPONENTS["schemas"][kind["$ref"].rpartition("/")[2]] if "$ref" in kind else kind
    yield "", 0 if kind.get("type") == "boolean" else True
    for name, field in kind.get("properties", {}).items():
        yield from ((f"/{name}{pointer}", {name: body}) for pointer, body in wrong_values(field))
    if "items" in kind:
        for pointer, body in wrong_values(kind["items"]):
            yield f"/0{pointer}", [body] * (kind.get("minItems") or 1)


@pytest.mark.parametrize("path", OPERATIONS)
def test_a_wrong_type_is_explained_in_every_field(path):
    (parse,) = (route.operation.parse for route in ROUTES if route.path == path)
    for pointer, body in wrong_values(OPERATIONS[path]["requestBody"]["content"][JSON]["schema"]):
        with pytest.raises(
            RequestError, match=f"^{pointer or 'The request'} must be (an?|one of) "
        ):
            parse(json.dumps(body).encode())


def test_text_needs_a_media_type():
    with pytest.raises(TypeError, match=r"weigh: .* media_type"):
        operation("/weigh", Weighing, example={})(weigh.run)


@pytest.mark.parametrize("name", ["Action", "Face"])
def test_a_name_used_twice_is_refused(name):
    twin = type(name, (Output,), {"__doc__": "A twin."})

    @operation("/twin", Naming, example={"name": "a"})
    def make_twin(request) -> twin:
        return twin()

    with pytest.raises(TypeError, match=f"Two types are named {name}"):
        document_with(make_twin)


@pytest.mark.parametrize("name", ["Intent", "Verification"])
def test_an_open_set_needs_a_name_of_its_own(name):
    class Colored(Output, frozen=True):
        """An answer."""

        color: Annotated[Literal["red"], open_set(name), doc("A color.")]

    with pytest.raises(TypeError, match=f"Two types are named {name}"):
        component_schemas([Colored, *(route.operation.verdict_type for route in ROUTES)])


def test_no_path_is_used_twice():
    assert len({route.path for route in ROUTES}) == len(ROUTES)
