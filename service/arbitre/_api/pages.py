"""The playground and the API reference. Their links are relative, so any path prefix works."""

from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

from litestar import asgi
from litestar.handlers import ASGIRouteHandler
from litestar.types import Receive, Scope, Send

from arbitre._api.exchange import caller_has, etag_of, require_get, send_answer

_PLAYGROUND = Path(__file__).parent.parent / "playground"
_REFERENCE = Path(__file__).parent / "reference"

_MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}
_STRICT_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
    " base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
# Swagger UI's style sheet embeds its icons.
_REFERENCE_POLICY = _STRICT_POLICY.replace("img-src 'self'", "img-src 'self' data:")


def page_handlers(document: bytes) -> Iterator[ASGIRouteHandler]:
    """A route for each file, so that no part of a request ever becomes a file name."""
    yield _serve("/openapi.json", document, "application/json", _STRICT_POLICY)
    yield from _serve_folder("/", "/playground", _PLAYGROUND, _STRICT_POLICY)
    yield from _serve_folder("/docs", "/docs", _REFERENCE, _REFERENCE_POLICY)
    swagger = Path(str(distribution("swagger-ui-py").locate_file("swagger_ui/static")))
    for name in ("swagger-ui-bundle.js", "swagger-ui.css"):
        yield _serve_file(f"/docs/{name}", swagger / name, _REFERENCE_POLICY)


def _serve_folder(index: str, prefix: str, folder: Path, policy: str) -> Iterator[ASGIRouteHandler]:
    for file in sorted(folder.rglob("*")):
        name = file.relative_to(folder).as_posix()
        if file.suffix in _MEDIA_TYPES:
            yield _serve_file(index if name == "index.html" else f"{prefix}/{name}", file, policy)


def _serve_file(path: str, file: Path, policy: str) -> ASGIRouteHandler:
    return _serve(path, file.read_bytes(), _MEDIA_TYPES[file.suffix], policy)


def _serve(path: str, content: bytes, media_type: str, policy: str) -> ASGIRouteHandler:
    etag = etag_of(content)
    headers = [
        (b"etag", etag),
        (b"cache-control", b"no-cache"),
        (b"content-security-policy", policy.encode()),
        (b"x-content-type-options", b"nosniff"),
    ]

    @asgi(path, copy_scope=False)
    async def page(scope: Scope, receive: Receive, send: Send) -> None:
        require_get(scope)
        if media_type.startswith("text/html") and path != "/" and scope["raw_path"].endswith(b"/"):
            # Litestar ignores a trailing slash, but a page's relative links do not.
            await send_answer(send, 302, [(b"location", f"..{path}".encode())])
        elif caller_has(etag, scope):
            await send_answer(send, 304, headers)
        else:
            media = (b"content-type", media_type.encode())
            await send_answer(send, 200, [media, *headers], content)

    return page
