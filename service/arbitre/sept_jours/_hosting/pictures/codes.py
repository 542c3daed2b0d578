"""A table's picture code, such as `0406020-00246-3142-yj-o1c3`: the deal, then rules and moves.

Codes are stored in chats and pages, so each must mean the same table in every release.
"""

from arbitre.sept_jours._referee.deal_codes import deal_code, read_deal_code
from arbitre.sept_jours._referee.deals import Deal
from arbitre.sept_jours._referee.moves import ALL_MOVES, Table
from arbitre.sept_jours._referee.variants import VARIANTS, SeptJoursRules

# A code holds only the rules that change what a picture shows.
_DOUBLING_CODES = {"none": "n", "yellow": "y", "total": "t"}
_WAYS = {"clockwise": "c", "counterclockwise": "a"}
_MOVE_CODES = {
    move: f"{move.pawn[0]}{move.pawn[-1]}{_WAYS[move.direction]}{move.die}"
    + (f"j{move.jumps}" if move.jumps else "")
    for move in ALL_MOVES
}
_MOVES = {code: move for move, code in _MOVE_CODES.items()}

_LONGEST_CODE = len("0406020-00246-3142-yj" + 4 * "-o1c3j1")


def _rules_code(rules: SeptJoursRules) -> str:
    return _DOUBLING_CODES[rules.doubling] + ("j" if rules.jumping else "")


_RULES = {_rules_code(rules): rules for rules in VARIANTS.values()}


def picture_code(deal: Deal, table: Table) -> str:
    """Write a table's code. Before any move it is the deal's code, as rules only affect moves."""
    if not table.steps:
        return deal_code(deal)
    moves = [_MOVE_CODES[step.move] for step in table.steps]
    return "-".join([deal_code(deal), _rules_code(table.rules), *moves])


def read_picture_code(code: str) -> tuple[Deal, Table] | None:
    """Parse a code. Return None unless it is in standard form and its moves are legal."""
    if len(code) > _LONGEST_CODE:
        return None
    parts = code.split("-")
    deal = read_deal_code("-".join(parts[:3]))
    if deal is None:
        return None
    rules, *moves = parts[3:] or [""]
    table = Table(_RULES.get(rules), deal)
    table.play([_MOVES[move] for move in moves if move in _MOVES])
    # An unknown or illegal part never reached the table, so the two codes would differ.
    return (deal, table) if picture_code(deal, table) == code else None
