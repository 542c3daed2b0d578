import gc
import logging
import sys
import traceback
from collections.abc import Sequence
from typing import Any

import msgspec
from litestar import Litestar, Request, Response, route
from litestar.exceptions import HTTPException

from arbitre import RequestError
from arbitre._api import metrics, problems
from arbitre._api.handlers import operation_handler
from arbitre._api.middleware import RequestMiddleware
from arbitre._api.openapi import Health, render_document
from arbitre._api.pages import page_handlers
from arbitre._api.routes import ROUTES, Route
from arbitre._api.settings import Settings
from arbitre.attrep._expert.advice import prepare_advice


def create_app(settings: Settings, routes: Sequence[Route] = ROUTES) -> Litestar:
    """Build the app. A host that mounts it does not have to run its lifespan."""
    prepare_advice()
    operations = [operation_handler(each, settings.body_timeout) for each in routes]
    app = Litestar(
        [*operations, health, prometheus, *page_handlers(render_document(routes))],
        exception_handlers={Exception: _answer_with_problem},
        on_startup=[_tune_interpreter],
        # Litestar's own OpenAPI document loses bounds and docstrings, and its logs are not JSON.
        openapi_config=None,
        logging_config=None,
    )
    # Litestar runs its `middleware` after routing, so it would miss a 404 or a CORS preflight.
    app.asgi_handler = RequestMiddleware(app.asgi_handler, settings)
    return app


@route("/health", http_method=["GET", "HEAD"])
async def health() -> Health:
    return Health(status="ok")


@route("/metrics", http_method=["GET", "HEAD"], media_type="text/plain; version=0.0.4")
async def prometheus() -> bytes:
    return metrics.render()


def _tune_interpreter() -> None:
    sys.setswitchinterval(0.0001)  # The longest that a busy thread holds up the event loop.
    gc.freeze()  # Objects loaded so far live forever, so the garbage collector can skip them.


def _answer_with_problem(request: Request[Any, Any, Any], error: Exception) -> Response[bytes]:
    problem = problems.FAILED
    if isinstance(error, RequestError):
        problem = problems.problem_for(error)
    elif isinstance(error, problems.RefusedError):
        problem = error.problem
    elif isinstance(error, HTTPException):
        problem = problems.BY_STATUS.get(error.status_code, problems.FAILED)
    if problem is problems.FAILED:
        extra = {"fields": {"request_id": request.state.arbitre_request_id.decode()}}
        logging.getLogger("arbitre").error("request failed", exc_info=error, extra=extra)
    # The traceback's frames hold the body, which would stay in memory until the next collection.
    traceback.clear_frames(error.__traceback__)
    headers = problems.headers_for(problem) | (getattr(error, "headers", None) or {})
    return Response(msgspec.json.encode(problem), status_code=problem.status, headers=headers)
