"""Reading a request and sending its answer, in ASGI's terms."""

from hashlib import sha256

from litestar.exceptions import HTTPException
from litestar.types import Receive, Scope, Send

from arbitre._api import problems
from arbitre._wire.structs import MAX_BODY

Headers = list[tuple[bytes, bytes]]

PIECE = 16 * 1024


def require_get(scope: Scope) -> None:
    if scope.get("method") not in ("GET", "HEAD"):
        raise HTTPException(status_code=405, headers={"Allow": "GET, HEAD"})


def etag_of(content: bytes) -> bytes:
    return b'"%b"' % sha256(content).hexdigest()[:32].encode()


def caller_has(etag: bytes, scope: Scope) -> bool:
    return any(name == b"if-none-match" and etag in value for name, value in scope["headers"])


async def read_body(receive: Receive, content_length: bytes) -> bytes:
    """The whole body. The server sees to it that this does not wait for ever."""
    # The first test only spares most requests the second.
    if len(content_length) > 6 and int(content_length.lstrip(b"0") or 0) > MAX_BODY:
        raise problems.RefusedError(problems.TOO_LARGE)
    body = bytearray()
    while (event := await receive())["type"] == "http.request":
        if len(body) + len(event["body"]) > MAX_BODY:
            raise problems.RefusedError(problems.TOO_LARGE)
        if not event["more_body"]:
            return bytes(body + event["body"]) if body else event["body"]
        body += event["body"]
    raise problems.RefusedError(problems.TIMED_OUT)


async def send_answer(send: Send, status: int, headers: Headers, content: bytes = b"") -> None:
    """Send it in pieces, each once the caller has taken the last, so that none pile up unseen."""
    if status not in (204, 304):
        headers = [*headers, (b"content-length", b"%d" % len(content))]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    sent = 0
    while len(content) - sent > PIECE:
        piece = content[sent : sent + PIECE]
        await send({"type": "http.response.body", "body": piece, "more_body": True})
        sent += PIECE
    await send({"type": "http.response.body", "body": content[sent:], "more_body": False})
