"""The grammar of the actions of 7 jours. The grammar of moves is in `moves.py`."""

from collections.abc import Sequence
from functools import cache
from typing import cast

from arbitre._core.reading import reader
from arbitre._core.reading.vocabulary import Vocabulary
from arbitre._core.reading.words import UnclearError, Words
from arbitre.sept_jours._hosting.language.notation import LETTERS
from arbitre.sept_jours._hosting.reading.moves import read_moves
from arbitre.sept_jours._referee.deal_codes import CODE_DIGITS, split_deal_code
from arbitre.sept_jours._referee.matches import SeptJoursMatch
from arbitre.sept_jours._referee.plays import DEAL, Kind, Play

_VERBS = ("deal", "bid", "pass", "concede")
_OFFERS = ("offer", "maybe_offer", "likely_offer")
_LIKELY = {"deal": "likely_deal", "bid": "likely_pass", "move": "likely_concede"}
_LEAST_SURE_BID = 6  # A smaller number is often just a word: "I'll make one", "take 5".
_LETTERS_AS_DIGITS = str.maketrans(LETTERS.lower(), "0123456")


@cache
def _vocabulary() -> Vocabulary:
    return Vocabulary(
        "arbitre.sept_jours",
        verbs=(*_VERBS, "move", "color", "described", "direction", *_LIKELY.values()),
        others=(*_OFFERS, "code", "digits", "number", "pawn", "with", "the"),
        jargon=("bid", "concede", "points", "direction", "pawn"),
    )


def read_action(text: str, match: SeptJoursMatch, names: Sequence[str], handle: str | None) -> Play:
    """Parse an action. Raises `NotUnderstoodError` if the text is not one."""
    phase = None if match.is_over else match.phase
    return reader.read(text, _vocabulary(), lambda words: _action(words, phase), names, handle)


def _action(words: Words, phase: str | None) -> Play | None:
    """Read one action. The phase decides what loose wording means, such as "I say 14"."""
    start = words.at
    if moves := read_moves(words):
        return Play("move", moves=moves)
    words.at = start
    offers = _OFFERS if phase == "bid" else ()
    likely = [_LIKELY[phase]] if phase else []
    match verb := words.take(*_VERBS, *offers, *likely, "code"):
        case "deal":
            return _deal(words)
        case "code":
            return _deal(words) if words.sees("digits") else None
        case "bid":
            if bid := _bid(words, least=0):
                return bid
            raise UnclearError("no_bid")
        case "offer" | "maybe_offer" | "likely_offer":
            words.is_sure = verb == "offer" or (verb == "maybe_offer" and words.subject == "I")
            return _bid(words, _LEAST_SURE_BID)
        case None:
            return _without_verb(words, phase)
    words.skip("this_round")
    words.is_sure = verb in _VERBS
    return Play(cast(Kind, verb.removeprefix("likely_")))


def _without_verb(words: Words, phase: str | None) -> Play | None:
    start = words.at
    words.is_sure = not words.subject
    if phase == "deal" and (code := split_deal_code("".join(_code_parts(words)))):
        return Play("deal", code=code)
    words.at = start
    # Outside an auction, a number is read as a late bid only if it is the whole text.
    if len(words.spelled) == 1 and words.sees("digits"):
        return _bid(words, least=0)
    return _bid(words, 2 if words.sees("digits") else _LEAST_SURE_BID) if phase == "bid" else None


def _bid(words: Words, least: int) -> Play | None:
    """Read a bid's number. One below `least` is only a guess."""
    points = words.take_number()
    if points is None or (least and points < 2):
        return None
    words.is_sure &= points >= least
    words.skip("points", "this_round")
    return Play("bid", points=points)


def _deal(words: Words) -> Play:
    start = words.at
    words.take("code_part")
    if not words.sees("digits"):
        words.at = start
        words.take("dealt", "this_round")
        return DEAL
    parts = _code_parts(words)
    if code := "-".join(parts) if len(parts) == 3 else split_deal_code("".join(parts)):
        return Play("deal", code=code)
    raise UnclearError("no_code")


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
