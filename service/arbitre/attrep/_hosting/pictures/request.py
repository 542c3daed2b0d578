"""The latest roll as a PNG, for a chat or a page."""

from arbitre._core.pictures.request import PICTURE_COST, PictureRequest, code_in, no_picture
from arbitre._wire.operations import operation
from arbitre.attrep._hosting.pictures.codes import read_picture_code

_EXAMPLE = "2p-k55-f133-x6"


@operation(
    "/pictures/{code}",
    PictureRequest,
    example={"code": _EXAMPLE},
    media_type="image/png",
    takes_state=False,
    cost=lambda _: PICTURE_COST,
)
def picture(request: PictureRequest) -> bytes:
    """Draw a roll as a PNG.

    The picture shows the kept, free and lost dice, with their score or the clashes to settle. A
    code shows the same table in every release. Text that is not a valid code gives `not_found`.
    """
    if not (trays := read_picture_code(code_in(request))):
        raise no_picture(request.code, _EXAMPLE)
    from arbitre.attrep._hosting.pictures.canvas import draw

    return draw(trays)
