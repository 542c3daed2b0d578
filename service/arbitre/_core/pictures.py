"""What both games' `picture` operations ask for and refuse. This module needs no Pillow."""

from typing import Annotated

from arbitre._wire.errors import RequestError, shorten
from arbitre._wire.structs import Input, doc

PICTURE_COST = 20


class PictureRequest(Input, frozen=True, kw_only=True):
    """The table to show."""

    # It has no bounds, because any text that is not a code is `not_found`, not a bad request.
    code: Annotated[
        str,
        doc("A `picture_code` from a response or, in 7 jours, a deal's code. You may add `.png`."),
    ]


def code_in(request: PictureRequest) -> str:
    """Some chats show a link as a picture only if it ends in `.png`."""
    return request.code.removesuffix(".png")


def no_picture(code: str, example: str) -> RequestError:
    cause = f"No table has the code {shorten(code)!r}. A code looks like {example}."
    return RequestError("not_found", None, cause)
