"""What the service does for one request, without HTTP. The offline client runs this in Pyodide."""

import traceback

import msgspec

from arbitre import RequestError
from arbitre._api import problems
from arbitre._api.languages import pick_language
from arbitre._api.routes import ROUTES
from arbitre._core.language.catalogs import current_language
from arbitre._wire.structs import MAX_BODY

_OPERATIONS = {route.path: route.operation for route in ROUTES}


def answer(path: str, language: str, body: str) -> str | None:
    """Return the status, a space and the response's JSON. Return None if numpy must load first.

    The result is one string because any other type is slower to hand to JavaScript.
    """
    operation, request = _OPERATIONS[path], body.encode()
    if len(request) > MAX_BODY:
        return _refusal(problems.TOO_LARGE)
    current_language.set(pick_language(language.encode()))
    try:
        return f"200 {operation.encode(operation.run(operation.parse(request))).decode()}"
    except RequestError as error:
        return _refusal(problems.problem_for(error))
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and error.name == "numpy":
            return None
        traceback.print_exc()
        return _refusal(problems.FAILED)


def _refusal(problem: problems.Problem) -> str:
    return f"{problem.status} {msgspec.json.encode(problem).decode()}"
