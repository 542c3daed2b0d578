"""The Litestar application, put together."""

import gc
import logging
import traceback
from collections.abc import Collection
from typing import Any

import msgspec
from litestar import Litestar, Request, Response, route
from litestar.exceptions import HTTPException

from arbitre import RequestError
from arbitre._api import metrics, problems
from arbitre._api.edge import Edge, request_id_of
from arbitre._api.handlers import operation_handlers
from arbitre._api.openapi import Health, render_document
from arbitre._api.pages import page_handlers
from arbitre._api.routes import ROUTES
from arbitre.attrep._expert.advice import prepare_advice

_log = logging.getLogger("arbitre")


def create_app(
    *, origins: Collection[str] | None, access_log: bool, recorded: metrics.Metrics
) -> Edge:
    """The application. `origins` are those that browsers may call from; None is any."""
    prepare_advice()

    @route("/health", http_method=["GET", "HEAD"])
    async def health() -> Health:
        return Health("ok")

    @route("/metrics", http_method=["GET", "HEAD"], media_type=metrics.MEDIA_TYPE)
    async def prometheus() -> bytes:
        return recorded.render()

    app = Litestar(
        [*operation_handlers(ROUTES), health, prometheus, *page_handlers(render_document())],
        exception_handlers={Exception: answer_with_problem},
        # Litestar's document loses bounds and docstrings, and its logging is not JSON.
        openapi_config=None,
        logging_config=None,
    )
    # What is loaded by now lives for good; a full collection need not stall a request to scan it.
    gc.freeze()
    return Edge(app, recorded, origins, access_log)


def answer_with_problem(request: Request[Any, Any, Any], error: Exception) -> Response[bytes]:
    problem = problems.FAILED
    if isinstance(error, RequestError):
        problem = problems.problem_for(error)
    elif isinstance(error, problems.RefusedError):
        problem = error.problem
    elif isinstance(error, HTTPException):
        problem = problems.BY_STATUS.get(error.status_code, problems.FAILED)
    if problem is problems.FAILED:
        fields = {"request_id": request_id_of(request.scope)}
        _log.error("request failed", exc_info=error, extra={"fields": fields})
    # Its frames hold the body, in cycles that only the collector would free.
    traceback.clear_frames(error.__traceback__)
    return Response(
        msgspec.json.encode(problem),
        status_code=problem.status,
        media_type=problems.MEDIA_TYPE,
        headers=problems.headers_for(problem) | (getattr(error, "headers", None) or {}),
    )
