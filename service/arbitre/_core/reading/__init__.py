"""The first step in reading what someone typed: one plain spelling of it."""

import re
import unicodedata

# Unicode's compatibility forms would do more, and too much: they read 1² as 12.
_SUBSTITUTES = {
    "": "\u0300\u0301\u0302\u0308\u0327"  # French accents, once apart from their letters
    "\u200b\u200e\u200f\u2060\ufeff"  # invisible marks
    "\ufe0f\u20e3",  # what makes a digit an emoji
    " ": ",\u3001\uff0c",
    "-": "\u2010\u2011\u2012\u2013\u2014\u2212\u2796",
    "+": "\u2795",
    ">": "\u203a\u2192\u27a1",
    "^": "\u02c6",
    ".": "\u3002",
}
_FULL_WIDTH = {code + 0xFEE0: chr(code) for code in range(ord("!"), ord("~") + 1)}
_PLAIN = _FULL_WIDTH | {
    ord(character): plain for plain, others in _SUBSTITUTES.items() for character in others
}
_DECORATION = re.compile(r"\A[/!] ?| ?[.!]\Z")


def plain_spelling(text: str) -> str:
    """In lower case and single spaces, without accents, commas, or a command's / and final dot."""
    words = unicodedata.normalize("NFD", text).translate(_PLAIN).lower().split()
    return _DECORATION.sub("", " ".join(words))
