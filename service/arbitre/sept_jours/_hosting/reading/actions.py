"""The grammar of the actions of 7 jours. The grammar of moves is in `moves.py`."""

from collections.abc import Sequence
from functools import cache

from arbitre._core.reading import reader
from arbitre._core.reading.vocabulary import Vocabulary
from arbitre._core.reading.words import UnclearError, Words
from arbitre.sept_jours._hosting.language.notation import LETTERS
from arbitre.sept_jours._hosting.reading.moves import read_moves
from arbitre.sept_jours._referee.deal_codes import CODE_DIGITS, split_deal_code
from arbitre.sept_jours._referee.matches import SeptJoursMatch
from arbitre.sept_jours._referee.plays import CONCEDE, DEAL, PASS, Play

_VERBS = ("deal", "bid", "pass", "concede")
_LETTERS_AS_DIGITS = str.maketrans(LETTERS.lower(), "0123456")


@cache
def _vocabulary() -> Vocabulary:
    return Vocabulary("arbitre.sept_jours", verbs=(*_VERBS, "move", "color"), jargon=("color",))


def read_action(text: str, match: SeptJoursMatch, names: Sequence[str], handle: str | None) -> Play:
    """Parse an action. Raises `NotUnderstoodError` if the text is not one."""
    phase = None if match.is_over else match.phase
    return reader.read(text, _vocabulary(), lambda words: _action(words, phase), names, handle)


def _action(words: Words, phase: str | None) -> Play | None:
    """Read one action. The phase decides whether loose wording, such as "I say 14", is a bid."""
    start = words.at
    if moves := read_moves(words):
        return Play("move", moves=moves)
    words.at = start
    in_auction = ["offer", "maybe_offer", "vague_in_auction"] if phase == "bid" else []
    match words.take(*_VERBS, *in_auction, "code", "vague"):
        case "deal":
            return _deal(words)
        case "code":
            return _deal(words) if words.sees("digits") else None
        case "bid":
            if bid := _bid(words):
                return bid
            raise UnclearError("no_bid")
        case "offer":
            return _bid(words)
        case "maybe_offer":
            return _bid(words) if words.subject == "I" else None
        case "pass":
            words.skip("this_round")
            return PASS
        case "concede":
            words.take("this_round")
            return CONCEDE
        case "vague_in_auction" if words.subject != "I" or words.sees(*_VERBS):
            return None
        case None:
            return None if words.subject else _without_verb(words, phase)
    raise UnclearError("vague")


def _without_verb(words: Words, phase: str | None) -> Play | None:
    start = words.at
    if phase == "deal" and (code := split_deal_code("".join(_code_parts(words)))):
        return Play("deal", code=code)
    words.at = start
    # Outside an auction, a number is read as a late bid only if it is the whole text.
    is_alone = len(words.spelled) == 1 and words.sees("digits")
    if not (is_alone or phase == "bid"):
        return None
    is_spelled = not words.sees("digits")
    bid = _bid(words)
    return None if bid and is_spelled and bid.points < 2 else bid  # "one" is seldom a bid.


def _bid(words: Words) -> Play | None:
    points = words.take_number()
    if points is None:
        return None
    words.take("points")
    words.take("this_round")
    if words.sees("or") and words.spelled[words.at].isalpha():
        raise UnclearError("two")
    return Play("bid", points=points)


def _deal(words: Words) -> Play:
    start = words.at
    words.take("code_part")
    if not words.sees("digits"):
        words.at = start
        words.take("dealt", "this_round")
        return DEAL
    parts = _code_parts(words)
    code = "-".join(parts) if len(parts) == 3 else split_deal_code("".join(parts))
    if code is None:
        raise UnclearError("no_code")
    return Play("deal", code=code)


def _code_parts(words: Words) -> list[str]:
    """Read runs of digits, or of the letters that name discs: "0406020 AACEG 3142"."""
    parts: list[str] = []
    while not words.are_over and len(parts) < CODE_DIGITS:
        part = words.spelled[words.at].translate(_LETTERS_AS_DIGITS)
        if not (part.isascii() and part.isdigit()):
            break
        parts.append(part)
        words.at += 1
        if words.sees_ahead("digits"):
            words.take("dash", "or", "code_part")
    return parts
