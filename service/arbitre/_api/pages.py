"""The playground and the API reference. Their links are relative, so any path prefix works."""

from hashlib import sha256
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from litestar import Request, Response, route
from litestar.exceptions import NotFoundException
from litestar.handlers import HTTPRouteHandler

from arbitre._api.middleware import unless_cached

_PLAYGROUND = Path(__file__).parent.parent / "playground"
_FILES = frozenset(filter(Path.is_file, _PLAYGROUND.rglob("*")))
_REFERENCE = Path(__file__).parent / "reference"
# The system's own list is no use: some Windows machines call JavaScript plain text.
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


def page_handlers(document: bytes) -> list[HTTPRouteHandler]:
    # The reference's large files stay in memory, where callers who read slowly share one copy.
    swagger = Path(str(distribution("swagger-ui-py").locate_file("swagger_ui/static")))
    reference = [swagger / "swagger-ui-bundle.js", swagger / "swagger-ui.css"]
    reference += [_REFERENCE / "reference.css", _REFERENCE / "start.js"]
    return [
        _page("/", (_PLAYGROUND / "index.html").read_bytes(), ".html"),
        _page("/docs", (_REFERENCE / "index.html").read_bytes(), ".html"),
        _page("/openapi.json", document, ".json"),
        *(_page(f"/docs/{file.name}", file.read_bytes(), file.suffix) for file in reference),
        _playground_file,
    ]


def _page(path: str, content: bytes, suffix: str) -> HTTPRouteHandler:
    headers = _headers(content, suffix)

    @route(path, http_method=["GET", "HEAD"], name=path)
    async def page(request: Request[Any, Any, Any]) -> Response[bytes]:
        # Litestar ignores a trailing slash, but a page's relative links depend on it.
        if raw_path := request.scope.get("raw_path"):  # Not every server gives it.
            last_segment = raw_path.rpartition(b"/")[2].decode("latin-1")
            if path == "/" and last_segment:  # The app is mounted, and this is its prefix.
                return Response(b"", status_code=302, headers={"location": f"./{last_segment}/"})
            if path == "/docs" and not last_segment:
                return Response(b"", status_code=302, headers={"location": "../docs"})
        return unless_cached(request.scope, content, headers)

    return page


@route("/playground/{file_path:path}", http_method=["GET", "HEAD"])
async def _playground_file(request: Request[Any, Any, Any]) -> Response[bytes]:
    file = _PLAYGROUND / request.path_params["file_path"].lstrip("/")
    if file not in _FILES:
        raise NotFoundException
    content = file.read_bytes()
    return unless_cached(request.scope, content, _headers(content, file.suffix))


def _headers(content: bytes, suffix: str) -> dict[str, str]:
    etag = f'"{sha256(content).hexdigest()[:32]}"'
    media_type = _MEDIA_TYPES.get(suffix, "application/octet-stream")
    return _HEADERS | {"etag": etag, "content-type": media_type}
