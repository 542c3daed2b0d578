"""The table as a PNG, for a chat or a page."""

from arbitre._core.pictures.request import PICTURE_COST, PictureRequest, code_in, no_picture
from arbitre._wire.operations import operation
from arbitre.sept_jours._hosting.pictures.codes import read_picture_code

_EXAMPLE = "0406020-00246-3142"


@operation(
    "/pictures/{code}",
    PictureRequest,
    example={"code": _EXAMPLE},
    media_type="image/png",
    takes_state=False,
    cost=lambda _: PICTURE_COST,
)
def picture(request: PictureRequest) -> bytes:
    """Draw a table as a PNG.

    The picture shows the discs, the pawns, the dice and the moves so far. It also shows the total
    once the plan is complete or stuck. A code shows the same table in every release. Text that is
    not a valid code gives `not_found`.
    """
    if not (found := read_picture_code(code_in(request))):
        raise no_picture(request.code, _EXAMPLE)
    from arbitre.sept_jours._hosting.pictures.canvas import draw

    return draw(*found)
