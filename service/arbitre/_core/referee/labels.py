"""Keeping a name from reordering the words and numbers around it (Unicode's UAX #9)."""

import re
from itertools import accumulate
from unicodedata import bidirectional

_OPEN, _CLOSE = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"
_NESTING = {"LRI": 1, "RLI": 1, "FSI": 1, "PDI": -1}
_DIRECTED = {"R", "AL", "AN", "LRE", "RLE", "LRO", "RLO", "PDF", *_NESTING}
# The end of a paragraph also ends an isolate, so each paragraph needs its own.
_PARAGRAPH = re.compile("[^\n\r\x1c-\x1e\x85\u2029]+")


def isolated(name: str) -> str:
    """Wrap a name in isolation marks if it needs them. Most names are returned unchanged."""
    if name.isascii() or not any(map(_has_a_direction, name)):
        return name
    return _PARAGRAPH.sub(_isolate, name)


def _has_a_direction(character: str) -> bool:
    return bidirectional(character) in _DIRECTED or character == "\N{LEFT-TO-RIGHT MARK}"


def _isolate(paragraph: re.Match[str]) -> str:
    # The name's own isolates may be unbalanced. Extra marks keep them from pairing with ours.
    text = paragraph[0]
    depths = [0, *accumulate(_NESTING.get(bidirectional(character), 0) for character in text)]
    opened = 1 - min(depths)
    return _OPEN * opened + text + _CLOSE * (opened + depths[-1])
