"""The OpenAPI 3.1 document, made from the route table and the games' types."""

import json
import sys
from importlib.metadata import version
from inspect import cleandoc
from typing import Annotated, Any, Literal

import msgspec

from arbitre._api import examples, problems
from arbitre._api.problems import Problem
from arbitre._api.routes import GAMES, ROUTES, Route
from arbitre._api.schemas import Schema, component_schemas, reference
from arbitre._wire.errors import RequestError
from arbitre._wire.operations import Operation
from arbitre._wire.structs import Output, doc

_INTRODUCTION = """\
The referee for two French dice games, 7 jours (© PGC) and Attrep. Send the state of the table and
learn whether the play is legal, what it scores and what may come next. Nothing is kept between
calls, so every call is safe to repeat.

- A player's illegal play is a verdict: status 200, with a `violation`.
- A caller's mistake is an error: `application/problem+json`, with a `code` and a `pointer`.
- A body is UTF-8 JSON of at most 1 MiB, whatever its `Content-Type`. Unknown fields are refused.
- Responses always carry every field. Within v1 they may gain fields, and new codes may appear.
"""

_REQUEST_ID = {"X-Request-Id": {"$ref": "#/components/headers/RequestId"}}


class Health(Output, frozen=True):
    """The service is up."""

    status: Annotated[Literal["ok"], doc("Always `ok`.")]


def render_document() -> bytes:
    """The document, byte for byte as it is served and as `openapi/openapi.json` holds it."""
    return (json.dumps(_document(), indent=2, ensure_ascii=False) + "\n").encode()


def _document() -> Schema:
    operations = [route.operation for route in ROUTES]
    types = [kind for each in operations for kind in (each.request_type, each.verdict_type)]
    schemas = component_schemas([*types, Health, Problem])
    errors = _errors()
    codes = dict.fromkeys(problem.code for _, each in errors.values() for problem in each)
    known = f" Known codes: {', '.join(f'`{code}`' for code in codes)}."
    schemas["Problem"]["properties"]["code"]["description"] += known
    return {
        "openapi": "3.1.0",
        "info": {"title": "Arbitre", "version": version("arbitre"), "description": _INTRODUCTION},
        "servers": [{"url": ".", "description": "Wherever this document is served."}],
        "security": [],
        "tags": [
            *({"name": game, "description": text} for game, text in GAMES.items()),
            {"name": "service", "description": "The service itself."},
        ],
        "paths": {route.path: {"post": _operation(route)} for route in ROUTES}
        | {"/health": {"get": _health()}},
        "components": {
            "schemas": schemas,
            "responses": {name: _error_response(*error) for name, error in errors.items()},
            "parameters": {
                "AcceptLanguage": {
                    "name": "Accept-Language",
                    "in": "header",
                    "description": "The language of violations' messages: English, or `fr`.",
                    "schema": {"type": "string"},
                }
            },
            "headers": {
                "RequestId": {
                    "description": "The caller's own `X-Request-Id` if it is sane, else a new one.",
                    "required": True,
                    "schema": {"type": "string"},
                }
            },
        },
    }


def _operation(route: Route) -> Schema:
    operation = route.operation
    summary, _, description = cleandoc(operation.__doc__ or "").partition("\n\n")
    verdict = operation.answer(msgspec.json.encode(route.example))
    errors = {400: "BadRequest", 408: "RequestTimeout", 413: "BodyTooLarge"}
    if route.takes_state:
        errors[422] = _impossible_state(route.game)
    return {
        "operationId": route.operation_id,
        "tags": [route.game],
        "summary": summary.removesuffix("."),
        "description": description,
        "parameters": [{"$ref": "#/components/parameters/AcceptLanguage"}],
        "requestBody": {
            "required": True,
            "content": _json(operation.request_type.__name__, route.example),
        },
        "responses": {"200": _success(verdict), **_error_references(errors)},
    }


def _health() -> Schema:
    return {
        "operationId": "health",
        "tags": ["service"],
        "summary": "Check that the service is up",
        "description": "For probes and load balancers. It depends on nothing but the process.",
        "responses": {
            "200": _success(Health("ok")),
            **_error_references({404: "NotFound", 405: "MethodNotAllowed"}),
        },
    }


def _success(example: Any) -> Schema:
    content = _json(type(example).__name__, example)
    return {"description": example.__doc__, "headers": _REQUEST_ID, "content": content}


def _json(component: str, example: object) -> Schema:
    media = {"schema": reference(component), "example": msgspec.to_builtins(example)}
    return {"application/json": media}


def _error_references(names: dict[int, str]) -> Schema:
    names = names | {500: "InternalError"}
    return {str(key): {"$ref": f"#/components/responses/{name}"} for key, name in names.items()}


def _impossible_state(game: str) -> str:
    return f"{game.title().replace('-', '')}ImpossibleState"


def _errors() -> dict[str, tuple[str, list[Problem]]]:
    """Each error response by name: what it means, and an example of each of its codes."""
    bad_requests = [_refusal(*mistake) for mistake in examples.BAD_REQUESTS]
    impossible = "The request fits the schema, but no game reaches this state."
    return {
        "BadRequest": ("The body is not JSON, or breaks the schema.", bad_requests),
        "NotFound": ("The path is wrong. Any path can answer this.", [problems.NOT_FOUND]),
        "MethodNotAllowed": ("The method is wrong, on any path.", [problems.WRONG_METHOD]),
        "RequestTimeout": ("The body stalled.", [problems.TIMED_OUT]),
        "BodyTooLarge": ("The body is over the limit.", [problems.TOO_LARGE]),
        **{
            _impossible_state(game): (impossible, [_refusal(*mistake) for mistake in mistakes])
            for game, mistakes in examples.IMPOSSIBLE_STATES.items()
        },
        "InternalError": ("The service has a fault.", [problems.FAILED]),
    }


def _refusal(operation: Operation[..., Any], request: examples.Example | bytes) -> Problem:
    try:
        operation.answer(request if isinstance(request, bytes) else msgspec.json.encode(request))
    except RequestError as error:
        return problems.problem_for(error)
    raise ValueError(f"This example of an error is accepted: {request!r}")


def _error_response(description: str, samples: list[Problem]) -> Schema:
    named = {problem.code: {"value": msgspec.to_builtins(problem)} for problem in samples}
    content = {problems.MEDIA_TYPE: {"schema": reference("Problem"), "examples": named}}
    return {"description": description, "headers": _REQUEST_ID, "content": content}


if __name__ == "__main__":
    sys.stdout.buffer.write(render_document())
