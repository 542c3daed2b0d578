"""The OpenAPI 3.1 document, built from the route table and the games' types."""

import json
import sys
from collections.abc import Sequence
from importlib.metadata import version
from inspect import cleandoc
from typing import Any, Literal

import msgspec

from arbitre._api import problems
from arbitre._api.problems import Problem
from arbitre._api.routes import GAMES, ROUTES, Route
from arbitre._api.schemas import Schema, component_schemas, reference
from arbitre._wire.errors import RequestError
from arbitre._wire.operations import JSON, Example, Operation
from arbitre._wire.structs import Output

_INTRODUCTION = """\
Arbitre is the referee for two French dice games, 7 jours (© PGC) and Attrep. It stores nothing:
you keep the state and send it with every call, so any call is safe to repeat.

Start with `/rooms/open` and `/rooms/act`, which host either game from the lobby to the rematch. To
run your own table, send a match's record and what a player typed to `/matches/play`. Other routes
give advice, review a match, draw dice or pictures, and score a single play.

- A player's illegal play is not an error. The response has status 200 and a `violation`, or a
  room's `reply`.
- A wrong request is an error. It is `application/problem+json`, with a `code` and a `pointer`.
- Request bodies are UTF-8 JSON of at most 1 MiB, whatever their `Content-Type`.
- Unknown fields in a request are refused.
- Responses always have every field. Within v1, new fields may appear, and so may new values
  where a field says so.
"""

_REQUEST_ID: Schema = {"X-Request-Id": {"$ref": "#/components/headers/RequestId"}}


class Health(Output, frozen=True, kw_only=True):
    """The service is up."""

    status: Literal["ok"]
    """Always `ok`."""


def render_document(routes: Sequence[Route] = ROUTES) -> bytes:
    """Render the exact bytes that are served, and that `openapi/openapi.json` holds."""
    operations = [route.operation for route in routes]
    bodies = [each.request_type for each in operations if each.method == "POST"]
    verdicts = [each.verdict_type for each in operations if each.media_type == JSON]
    schemas = component_schemas([*bodies, *verdicts, Health, Problem])
    paths = {route.path: {route.operation.method.lower(): _operation(route)} for route in routes}
    request_id = "The request's ID in the log. It echoes a well-formed `X-Request-Id`, or is new."
    document = {
        "openapi": "3.1.0",
        "info": {"title": "Arbitre", "version": version("arbitre"), "description": _INTRODUCTION},
        "servers": [{"url": ".", "description": "The server that serves this document."}],
        "security": [],
        "tags": [
            *({"name": game, "description": text} for game, text in GAMES.items()),
            {"name": "service", "description": "The health of the service."},
        ],
        "paths": paths | {"/health": {"get": _health()}},
        "components": {
            "schemas": schemas,
            "responses": {name: _error_response(*error) for name, error in _errors(routes).items()},
            "parameters": {
                "AcceptLanguage": {
                    "name": "Accept-Language",
                    "in": "header",
                    "description": "The language of text for players: `en` (the default) or `fr`.",
                    "schema": {"type": "string"},
                }
            },
            "headers": {"RequestId": _header(request_id, "string")},
        },
    }
    return (json.dumps(document, indent=2, ensure_ascii=False) + "\n").encode()


def _header(description: str, kind: str) -> Schema:
    return {"description": description, "required": True, "schema": {"type": kind}}


def _operation(route: Route) -> Schema:
    operation = route.operation
    summary, _, description = cleandoc(operation.__doc__ or "").partition("\n\n")
    return {
        "operationId": route.operation_id,
        "tags": [route.game],
        "summary": summary.removesuffix("."),
        "description": description,
        **(_post(route) if operation.method == "POST" else _get(operation)),
    }


def _post(route: Route) -> Schema:
    operation = route.operation
    errors = {400: "BadRequest", 408: "RequestTimeout", 413: "BodyTooLarge", 503: "Overloaded"}
    if operation.takes_state:
        errors[422] = _impossible_state(route.game)
    body = _media(operation.request_type, operation.example)
    return {
        "parameters": [{"$ref": "#/components/parameters/AcceptLanguage"}],
        "requestBody": {"required": True, "content": {JSON: body}},
        "responses": {"200": _verdict(operation), **_error_references(errors)},
    }


def _get(operation: Operation[..., Any]) -> Schema:
    name = operation.request_type.__name__
    fields = component_schemas([operation.request_type])[name]["properties"]
    return {
        "parameters": [
            {
                "name": field,
                "in": "path",
                "required": True,
                "description": schema.pop("description"),
                "schema": schema,
                "example": operation.example[field],
            }
            for field, schema in fields.items()
        ],
        "responses": {
            "200": _verdict(operation),
            "304": {"description": "The caller's cached copy is current.", "headers": _REQUEST_ID},
            **_error_references({404: "NotFound", 503: "Overloaded"}),
        },
    }


def _verdict(operation: Operation[..., Any]) -> Schema:
    if operation.media_type == JSON:
        return _success(_answer(operation, operation.example))
    if operation.verdict_type is bytes:
        media: Schema = {"schema": {"type": "string", "format": "binary"}}
    else:
        media = {"schema": {"type": "string"}, "example": _answer(operation, operation.example)}
    content = {operation.media_type: media}
    return {"description": "The answer.", "headers": _REQUEST_ID, "content": content}


def _health() -> Schema:
    return {
        "operationId": "health",
        "tags": ["service"],
        "summary": "Check that the service is up",
        "description": "Use this for probes and load balancers. It checks only the process.",
        "responses": {
            "200": _success(Health(status="ok")),
            **_error_references({404: "NotFound", 405: "MethodNotAllowed"}),
        },
    }


def _success(example: Any) -> Schema:
    content = {JSON: _media(type(example), example)}
    return {"description": example.__doc__, "headers": _REQUEST_ID, "content": content}


def _media(kind: Any, example: object) -> Schema:
    return {"schema": reference(kind.__name__), "example": msgspec.to_builtins(example)}


def _error_references(names: dict[int, str]) -> Schema:
    in_order = sorted((names | {500: "InternalError"}).items())
    return {str(key): {"$ref": f"#/components/responses/{name}"} for key, name in in_order}


def _impossible_state(game: str) -> str:
    return f"{game.title().replace('-', '')}ImpossibleState"


def _errors(routes: Sequence[Route]) -> dict[str, tuple[str, list[Problem]]]:
    """Map each error response's name to its description, and to an example of each code."""
    refused = [
        (route.game, _refusal(route.operation, mistake))
        for route in routes
        for mistake in route.operation.mistakes
    ]

    def refusals(status: int, game: str | None = None) -> list[Problem]:
        return [each for owner, each in refused if each.status == status and game in (None, owner)]

    impossible = "The request matches the schema, but describes a state that no game can reach."
    return {
        "BadRequest": ("The body is not JSON, or does not match the schema.", refusals(400)),
        "NotFound": ("There is nothing at this path.", [problems.NOT_FOUND]),
        "MethodNotAllowed": ("This path does not accept this method.", [problems.WRONG_METHOD]),
        "RequestTimeout": ("The request's body did not arrive in time.", [problems.TIMED_OUT]),
        "BodyTooLarge": ("The body is larger than 1 MiB.", [problems.TOO_LARGE]),
        **{_impossible_state(game): (impossible, refusals(422, game)) for game in GAMES},
        "InternalError": ("The service failed unexpectedly.", [problems.FAILED]),
        "Overloaded": ("The service is too busy, or is stopping.", [problems.OVERLOADED]),
    }


def _answer(operation: Operation[..., Any], request: Example | bytes) -> Any:
    body = request if isinstance(request, bytes) else msgspec.json.encode(request)
    return operation.run(operation.parse(body))


def _refusal(operation: Operation[..., Any], request: Example | bytes) -> Problem:
    try:
        _answer(operation, request)
    except RequestError as error:
        return problems.problem_for(error)
    raise ValueError(f"This example of an error is accepted: {request!r}")


def _error_response(description: str, samples: list[Problem]) -> Schema:
    named = {problem.code: {"value": msgspec.to_builtins(problem)} for problem in samples}
    content = {problems.MEDIA_TYPE: {"schema": reference("Problem"), "examples": named}}
    retry = {"Retry-After": _header("Seconds to wait before sending the request again.", "integer")}
    headers = _REQUEST_ID | (retry if problems.OVERLOADED in samples else {})
    return {"description": description, "headers": headers, "content": content}


if __name__ == "__main__":
    sys.stdout.buffer.write(render_document())
