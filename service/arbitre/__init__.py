"""The referee for 7 jours and Attrep. The games are `arbitre.sept_jours` and `arbitre.attrep`."""

from arbitre._core.errors import RequestError
from arbitre._core.matches import Standing
from arbitre._core.violations import Violation, language

__all__ = ["RequestError", "Standing", "Violation", "language"]
