"""How sentences write names, so that no name can forge, reorder or confuse the text around it."""

import re
from functools import lru_cache
from itertools import accumulate, count
from unicodedata import bidirectional

from arbitre._core.referee.lookalikes import looks

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]+")
_OPEN, _CLOSE = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"
_NESTING = {"LRI": 1, "RLI": 1, "FSI": 1, "PDI": -1}
_DIRECTED = {"R", "AL", "AN", "LRE", "RLE", "LRO", "RLO", "PDF", *_NESTING}


@lru_cache(maxsize=512)
def told_apart(*names: str) -> tuple[str, ...]:
    """Write each name for sentences. One that reads like an earlier one gets a number."""
    written: dict[str, str] = {}
    for name in map(inert, names):
        unique, numbers = name, count(2)
        while (reading := looks(unique)) in written:
            unique = f"{name} ({next(numbers)})"
        written[reading] = unique
    return tuple(written.values())


def inert(text: str) -> str:
    """Keep a text on one line, and from reordering the words around it (Unicode's UAX #9)."""
    text = _CONTROLS.sub(" ", text).strip() or "?"
    if text.isascii() or not any(map(_has_a_direction, text)):
        return text
    # The text's own isolates may be unbalanced. Extra marks keep them from pairing with ours.
    depths = [0, *accumulate(_NESTING.get(bidirectional(character), 0) for character in text)]
    opened = 1 - min(depths)
    return _OPEN * opened + text + _CLOSE * (opened + depths[-1])


def _has_a_direction(character: str) -> bool:
    return bidirectional(character) in _DIRECTED or character == "\N{LEFT-TO-RIGHT MARK}"
