"""The request and the error that both games' `picture` operations share. Pillow is not needed."""

from arbitre._wire.errors import RequestError, shorten
from arbitre._wire.structs import Input

PICTURE_COST = 20


class PictureRequest(Input, frozen=True, kw_only=True):
    """The table to draw."""

    # The length is not limited: any text that is not a code must give `not_found`, not a 400.
    code: str
    """A `picture_code` from a response or, in 7 jours, a deal's code. You may add `.png`."""


def code_in(request: PictureRequest) -> str:
    """Drop a final `.png`. Some chats show a link as a picture only if it has that ending."""
    return request.code.removesuffix(".png")


def no_picture(code: str, example: str) -> RequestError:
    cause = f"No table has the code {shorten(code)!r}. A code looks like {example}."
    return RequestError("not_found", None, cause)
