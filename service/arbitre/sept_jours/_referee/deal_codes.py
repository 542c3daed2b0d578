"""A deal's code, such as `0406020-00246-3142`: its ring, its pawns' discs and its dice."""

import re

from msgspec import convert
from msgspec.structs import astuple

from arbitre._wire.errors import RequestError
from arbitre.sept_jours._referee.deals import Deal, DiscValue, Pawns, check_deal

_CODE = re.compile(r"([0246]{7})-([0-6]{5})-([1-6]{4})")
_LAYOUT = "{}{}{}{}{}{}{}-{}{}{}{}{}-{}{}{}{}"
CODE_DIGITS = _LAYOUT.count("{}")


def deal_code(deal: Deal) -> str:
    return _LAYOUT.format(*deal.ring, *astuple(deal.pawns), *deal.dice)


def split_deal_code(digits: str) -> str | None:
    """Insert the dashes into a code. Return None if the number of digits is wrong."""
    return _LAYOUT.format(*digits) if len(digits) == CODE_DIGITS else None


def read_deal_code(code: str) -> Deal | None:
    """Parse a code. Return None unless it is in standard form and is a legal deal."""
    if not (found := _CODE.fullmatch(code)):
        return None
    ring, discs, dice = ([int(digit) for digit in part] for part in found.groups())
    deal = Deal(convert(ring, list[DiscValue]), Pawns(*discs), dice)
    try:
        check_deal(deal)
    except RequestError:
        return None
    return deal
