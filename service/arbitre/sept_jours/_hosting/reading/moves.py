"""The grammar of moves: a pawn, and then its die, direction, disc and jumps in any order."""

from typing import Any

from arbitre._core.reading.words import UnclearError, Words
from arbitre.sept_jours._referee.deals import DICE, DISC_VALUES, PAWNS
from arbitre.sept_jours._referee.moves import MAX_JUMPS, Move
from arbitre.sept_jours._referee.plays import Destination

_Details = dict[str, Any]
"""What the text says about one move, keyed by the names of `Destination`'s fields."""

_ARTICLES = ("the", "a")
_FACES = range(1, 7)
_STRIDE = {"die", "direction"}


def read_moves(words: Words) -> tuple[Move | Destination, ...]:
    """Read the moves that begin here, if there are any. They may be a numbered list."""
    moves: list[Move | Destination] = []
    is_numbered = _sees_item_number(words, 1)
    end = words.at
    while move := _move(words, len(moves) + 1, is_numbered=is_numbered):
        if len(moves) == DICE:
            raise UnclearError("too_many_moves")
        moves.append(move)
        end = words.at
    words.at = end
    return tuple(moves)


def _sees_item_number(words: Words, number: int | None) -> bool:
    is_number = not words.are_over and words.spelled[words.at] == str(number)
    return is_number and words.at + 1 in words.pauses


def _move(words: Words, rank: int, *, is_numbered: bool) -> Move | Destination | None:
    words.skip("and", "dash")
    if is_numbered and _sees_item_number(words, rank):
        words.take("digits")
    details = _before_pawn(words)
    # In "o1 to F, with the 5, o2 to D", the 5 could be either pawn's.
    if details and words.follow_a_pause and rank > 1:
        return None
    if (pawn := _pawn(words)) is None:
        return None
    if pawn not in PAWNS and words.take("standing") and (disc := words.take("letter")):
        details["origin"] = int(disc)
    try:
        _add_details(words, details, rank + 1 if is_numbered else None)
        return _finished(words, pawn, details)
    except UnclearError as fault:
        raise UnclearError(fault.cause if pawn in PAWNS else "no_pawn", pawn=pawn) from None


def _add_details(words: Words, details: _Details, next_item: int | None) -> None:
    while not _sees_item_number(words, next_item):
        start, follows_a_pause = words.at, words.follow_a_pause
        detail = _detail(words, details)
        disagrees = any(details.get(name, value) != value for name, value in detail.items())
        # After a complete move, a die or a direction may belong to the next pawn instead.
        if _is_whole(details) and detail.keys() & _STRIDE and words.sees_ahead("color"):
            is_torn = words.sees("color", "the") and detail.keys() == {"direction"}
            if follows_a_pause or is_torn or disagrees:
                detail = {}
        if not detail:
            words.at = start
            break
        if disagrees:
            raise UnclearError("conflict")
        details |= detail


def _before_pawn(words: Words) -> _Details:
    """Read what precedes the pawn: "move", « recule », "use the 5 on", « avec le 5, avance »."""
    details: _Details = {}
    words.take("move")
    start = words.at
    has_lead = words.take("with")
    if words.take(*_ARTICLES) or has_lead:
        words.take("die")
        if (die := words.take_number()) in _FACES and (has_lead or words.take("to", "with", "for")):
            details["die"] = die
            words.take("to", "for")
            start = words.at
    words.at = start
    if not (words.sees("color") and words.sees_next("number")):  # The j of « j2 » is not « je ».
        words.skip("I", "we", "modal")
    words.take("move")
    if direction := words.take("direction"):
        details["direction"] = direction
    return details


def _pawn(words: Words) -> str | None:
    """Read a pawn, as in "o1" or « le pion 2 jaune ». "The yellow" gives only a color."""
    words.take("the")
    if described := words.take("described"):
        words.is_sure = False
        return described
    number = words.take("number") if words.take("pawn") else None
    is_initial = not words.are_over and len(words.spelled[words.at]) == 1
    if (color := words.take("color")) is None:
        return None
    words.skip("pawn")
    if is_initial or number is None:
        number = words.take("number")
    if number is None:
        return None if is_initial else color  # This may be the « j » of « j’annonce ».
    if f"{color}{number}" not in PAWNS:
        raise UnclearError("no_pawn")
    return f"{color}{number}"


def _detail(words: Words, known: _Details) -> _Details:
    """Read the next detail of a move. The result is empty if there is none."""
    words.take("move")
    start = words.at
    if direction := words.take("direction"):
        return {"direction": direction}
    for read in (_place, _jumps, _points, _die):
        if detail := read(words, known):
            return detail
        words.at = start
    return {}


def _place(words: Words, known: _Details) -> _Details:
    """Read a disc, as in "to D", "from A", « sur le 6 », or just "D"."""
    # These letters may not be discs: "a" may be an article or « à », and « d’ » may precede a
    # number.
    is_word = words.sees("a") or (words.sees("with") and words.sees_next("number"))
    lead = words.take("arrow", "to", "from")
    has_article = words.take("the")
    words.take("disc")
    if (lead or not (is_word or _is_whole(known))) and (disc := words.take("letter")):
        return {"origin" if lead == "from" else "disc": int(disc)}
    if lead in (None, "from"):
        return {}
    points = words.take_number()
    if points is None and _is_whole(known):
        return {}
    if not (has_article and points and points in DISC_VALUES):
        raise UnclearError("no_disc")
    words.take("disc", "points")
    return {"points": points}


def _jumps(words: Words, known: _Details) -> _Details:
    """Read the jumps, as in "^2", "jumps 2" or "with 2 jumps"."""
    if words.take("no_jump"):
        return {"jumps": 0}
    jumps = None
    if words.take("with") or "die" in known:  # In "o1 cw 3 jumps 1", the 3 is the die.
        jumps = 1 if words.take("a") else words.take_number()
    if not words.take("jump"):
        return {}
    if jumps is None:
        jumps = words.take_number()
    elif words.sees("number") and not words.follow_a_pause:
        return {}
    if jumps is None or jumps > MAX_JUMPS:
        raise UnclearError("no_jumps")
    return {"jumps": jumps}


def _points(words: Words, known: _Details) -> _Details:
    """Read the points, as in "for 6 points", or the "(+6)" that ends a button's label."""
    is_label = "die" in known and _is_whole(known) and words.follow_a_pause
    has_sign = words.take("for", "sign") == "clockwise"
    points = words.take_number()
    if points is not None and (words.take("points") or (is_label and has_sign)):
        return {"points": points}
    return {}


def _die(words: Words, known: _Details) -> _Details:
    """Read the die, as in "+5", "5", "with the 5" or « de 2 cases »."""
    words.take("with")
    if not (direction := words.take("sign")):
        start = words.at
        words.take(*_ARTICLES)
        words.take("die")
        if not words.sees("number"):
            words.at = start  # In « d’une case », the article is the number.
    if (die := words.take_number()) is None:
        return {}
    if die not in _FACES or "die" in known:
        if _is_whole(known):
            return {}
        raise UnclearError("no_die")
    words.take("steps", "die")
    return {"die": die, "direction": direction} if direction else {"die": die}


def _is_whole(details: _Details) -> bool:
    return "disc" in details or bool(details.get("points")) or details.keys() >= _STRIDE


def _finished(words: Words, pawn: str, details: _Details) -> Move | Destination:
    """A move that only the table can complete is a guess: "the yellow on E goes back 1"."""
    if not _is_whole(details):
        cause = "no_direction" if "die" in details else "no_die"
        raise UnclearError(cause if details else "no_move")
    if pawn in PAWNS and details.keys() <= {*_STRIDE, "jumps"}:
        return Move(pawn, **details)
    has_goal = "disc" in details or details.get("points") in DISC_VALUES[-3:]
    words.is_sure &= pawn in PAWNS and has_goal
    return Destination(pawn, **details)
