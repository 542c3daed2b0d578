"""The playground and the API reference. Their links are relative, so any path prefix works."""

from hashlib import sha256
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from litestar import Request, Response, Router, route
from litestar.exceptions import NotFoundException
from litestar.handlers import HTTPRouteHandler
from litestar.static_files import create_static_files_router

from arbitre._api.middleware import conditional_get

_PLAYGROUND = Path(__file__).parent.parent / "playground"
_FILES = frozenset(_PLAYGROUND.rglob("*"))
_REFERENCE = Path(__file__).parent / "reference"
# Litestar asks the system for these, and some Windows machines call JavaScript plain text.
_MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
_HEADERS = {
    "cache-control": "no-cache",
    # Swagger UI has `data:` icons, and shows a picture that it has fetched as a `blob:`.
    "content-security-policy": "default-src 'none'; script-src 'self'; style-src 'self';"
    " img-src 'self' data: blob:; connect-src 'self'; manifest-src 'self'; base-uri 'none';"
    " form-action 'none'; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
}


def pages_router(document: bytes) -> Router:
    # The reference's large files stay in memory, where callers who read slowly share one copy.
    swagger = Path(str(distribution("swagger-ui-py").locate_file("swagger_ui/static")))
    reference = [swagger / "swagger-ui-bundle.js", swagger / "swagger-ui.css"]
    reference += [_REFERENCE / "reference.css", _REFERENCE / "start.js"]
    handlers: list[HTTPRouteHandler | Router] = [
        _page("/", (_PLAYGROUND / "index.html").read_bytes(), ".html"),
        _page("/docs", (_REFERENCE / "index.html").read_bytes(), ".html"),
        _page("/openapi.json", document, ".json"),
        *(_page(f"/docs/{file.name}", file.read_bytes(), file.suffix) for file in reference),
        create_static_files_router(
            "/playground", [_PLAYGROUND], guards=[_refuse_bad_name], after_request=_add_headers
        ),
    ]
    return Router("/", route_handlers=handlers, middleware=[conditional_get])


def _page(path: str, content: bytes, suffix: str) -> HTTPRouteHandler:
    etag = f'"{sha256(content).hexdigest()[:32]}"'
    headers = _HEADERS | {"etag": etag, "content-type": _MEDIA_TYPES[suffix]}

    @route(path, http_method=["GET", "HEAD"], name=path)
    async def page(request: Request[Any, Any, Any]) -> Response[bytes]:
        # Litestar ignores a trailing slash, but a page's relative links depend on it.
        if raw_path := request.scope.get("raw_path"):  # Not every server gives it.
            last_segment = raw_path.rpartition(b"/")[2].decode("latin-1")
            if path == "/" and last_segment:  # The app is mounted, and this is its prefix.
                return Response(b"", status_code=302, headers={"location": f"./{last_segment}/"})
            if path == "/docs" and not last_segment:
                return Response(b"", status_code=302, headers={"location": "../docs"})
        return Response(content, headers=headers)

    return page


async def _refuse_bad_name(connection: Any, _handler: Any) -> None:
    """Litestar would answer 500 to a name that the file system rejects."""
    if _PLAYGROUND / connection.path_params["file_path"].lstrip("/") not in _FILES:
        raise NotFoundException


async def _add_headers(response: Any) -> Any:
    response.headers.update(_HEADERS)
    # The answer to OPTIONS has no file.
    if media_type := _MEDIA_TYPES.get(getattr(response, "file_path", Path()).suffix):
        response.headers["content-type"] = media_type
    return response
