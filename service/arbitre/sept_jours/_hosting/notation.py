"""Actions as text: the one spelling that Arbitre writes, and the many that it reads."""

import re
from functools import lru_cache
from typing import cast

from arbitre._core.reading import plain_spelling
from arbitre.sept_jours._referee.deals import DICE, PawnName
from arbitre.sept_jours._referee.moves import Move
from arbitre.sept_jours._referee.plays import CONCEDE, DEAL, MOVE_PLAYS, PASS, Destination, Play

LETTERS = "ABCDEFG"


_DEAL = re.compile(r"(?:deal|donner?)(?: ?([0-9]+ ?- ?[0-9]+ ?- ?[0-9]+))?")
_BID = re.compile(r"(?:(?:bid|enchere|annoncer?) ?)?([0-9]+)")
_PASS = re.compile(r"pass|passer?")
_CONCEDE = re.compile(r"concede|give up|abandonner?")

_FORWARD = r"clockwise|cw|(?:(?:dans le |en )?sens )?horaire"
_BACKWARD = r"(?:counter|anti)[- ]?clockwise|ccw|(?:(?:dans le |en )?sens )?anti[- ]?horaire"
_MOVE = re.compile(
    rf"""
    (?: (?:o|orange)[ ]?(?P<orange>[123]) | (?:y|j|yellow|jaune)[ ]?(?P<yellow>[12]) )
    (?:
        (?: [ ]?-?>[ ]? | [ ](?:to|vers|sur|en|a)[ ] ) (?:(?:disc|disque)[ ])? (?P<disc>[a-g])
    |
        (?: [ ]?(?P<sign>(?-x:[+-]|plus|minus|moins|{_FORWARD}|{_BACKWARD}))[ ]?(?P<die>[1-6])
        |   [ ](?P<die_first>[1-6])[ ]?(?P<way>(?-x:{_FORWARD}|{_BACKWARD}))
        )
        (?: [ ]?(?:\^|jumps?|sauts?)[ ]?(?P<jumps>[0-4]) )?
    )
    (?: [ ] | (?<=[0-9]) | \Z )
    """,
    re.VERBOSE,
)
_IS_FORWARD = re.compile(rf"\+|plus|{_FORWARD}").fullmatch


def spell_pawn(pawn: str) -> str:
    return pawn[0] + pawn[-1]


def spell_move(move: Move) -> str:
    sign = "+" if move.direction == "clockwise" else "-"
    return f"{spell_pawn(move.pawn)}{sign}{move.die}" + (f"^{move.jumps}" if move.jumps else "")


@lru_cache(maxsize=1024)
def spell(play: Play) -> str:
    """A play that `actions` lists."""
    if play.kind == "move":
        return spell_move(cast(Move, play.moves[0]))
    return f"bid {play.points}" if play.kind == "bid" else play.kind


_BIDS = [Play("bid", points=points) for points in range(41)]
LISTED_PLAYS = {spell(play): play for play in [DEAL, PASS, CONCEDE, *_BIDS, *MOVE_PLAYS.values()]}


def read(typed: str) -> Play | None:
    """The action that the whole text stands for, in either language, if there is one."""
    text = plain_spelling(typed)
    if deal := _DEAL.fullmatch(text):
        return Play("deal", code=deal[1] and deal[1].replace(" ", ""))
    if bid := _BID.fullmatch(text):
        return Play("bid", points=int(bid[1]))
    if _PASS.fullmatch(text):
        return Play("pass")
    if _CONCEDE.fullmatch(text):
        return Play("concede")

    moves: list[Move | Destination] = []
    while len(moves) < DICE and (found := _MOVE.match(text)):
        moves.append(_move(found))
        text = text[found.end() :]
    return Play("move", moves=tuple(moves)) if moves and not text else None


def _move(found: re.Match[str]) -> Move | Destination:
    color = "orange" if found["orange"] else "yellow"
    pawn = cast(PawnName, color + found[color])
    if found["disc"]:
        return Destination(pawn, LETTERS.index(found["disc"].upper()))
    return Move(
        pawn,
        int(found["die"] or found["die_first"]),
        "clockwise" if _IS_FORWARD(found["sign"] or found["way"]) else "counterclockwise",
        int(found["jumps"] or 0),
    )
