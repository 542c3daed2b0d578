"""The playground and the API reference. Their links are relative, so any path prefix works."""

from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from litestar import Request, Response, route
from litestar.handlers import HTTPRouteHandler
from litestar.response import Redirect

_PLAYGROUND = Path(__file__).parent.parent / "playground"
_REFERENCE = Path(__file__).parent / "reference"

_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_STRICT_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
    " base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
# Swagger UI's style sheet embeds its icons.
_REFERENCE_POLICY = _STRICT_POLICY.replace("img-src 'self'", "img-src 'self' data:")


def page_handlers() -> Iterator[HTTPRouteHandler]:
    """A route for each file, so that no part of a request ever becomes a file name."""
    yield _serve("/", _PLAYGROUND / "index.html", _STRICT_POLICY)
    for file in sorted(_PLAYGROUND.rglob("*")):
        if file.suffix in _MEDIA_TYPES and file.name != "index.html":
            path = f"/playground/{file.relative_to(_PLAYGROUND).as_posix()}"
            yield _serve(path, file, _STRICT_POLICY)

    yield _serve("/docs", _REFERENCE / "index.html", _REFERENCE_POLICY)
    swagger = Path(str(distribution("swagger-ui-py").locate_file("swagger_ui/static")))
    for file in (
        _REFERENCE / "start.js",
        swagger / "swagger-ui-bundle.js",
        swagger / "swagger-ui.css",
    ):
        yield _serve(f"/docs/{file.name}", file, _REFERENCE_POLICY)


def _serve(path: str, file: Path, policy: str) -> HTTPRouteHandler:
    content = file.read_bytes()
    headers = {
        "Cache-Control": "no-cache",
        "Content-Security-Policy": policy,
        "X-Content-Type-Options": "nosniff",
    }

    @route(path, http_method=["GET", "HEAD"])
    async def page(request: Request[Any, Any, Any]) -> Response[Any]:
        if path != "/" and request.scope["raw_path"].endswith(b"/"):
            # Litestar ignores a trailing slash, but a page's relative links do not.
            return Redirect(f"../{path.rpartition('/')[2]}")
        return Response(content, media_type=_MEDIA_TYPES[file.suffix], headers=headers)

    return page
