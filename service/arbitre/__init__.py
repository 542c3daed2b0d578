"""The referee for 7 jours and Attrep. The games are `arbitre.sept_jours` and `arbitre.attrep`."""

from arbitre._core.flow.verification import Verification
from arbitre._core.language.catalogs import language
from arbitre._core.referee.history import Note
from arbitre._core.referee.matches import Standing
from arbitre._core.referee.players import Computer, Entrant, Seat
from arbitre._core.referee.violations import IllegalAction, Violation
from arbitre._wire.errors import RequestError

__all__ = [
    "Computer",
    "Entrant",
    "IllegalAction",
    "Note",
    "RequestError",
    "Seat",
    "Standing",
    "Verification",
    "Violation",
    "language",
]
