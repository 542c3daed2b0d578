"""The first step in reading: normalize a text's spelling, and split it into words."""

import re
import unicodedata
from itertools import chain, islice
from typing import NamedTuple

# Every emoji is replaced with this one, unless it is listed below.
EMOJI = "🙂"
DIE = "🎲"
# Four moves written in full take about 60 words. A longer text is not read, which bounds the work.
MOST_WORDS = 80


def _between(first: str, last: str) -> str:
    return "".join(map(chr, range(ord(first), ord(last) + 1)))


_SUBSTITUTES = {
    "": _between("\u0300", "\u0333")  # Accents. Strikethrough marks are kept.
    + _between("\u0339", "\u036f")
    + "\xad\u061c\u180e\ufeff\u20e3"  # Invisible marks, and the keycap mark of digit emoji.
    + _between("\u200b", "\u200f")
    + _between("\u202a", "\u202d")  # U+202E is kept, because it displays 41 as 14.
    + _between("\u2060", "\u206f")
    + _between("\ufe00", "\ufe0f")
    + _between("\U000e0000", "\U000e007f"),
    " ": "\u115f\u1160\u2800\u3164\uffa0’\u2018\u02bc\xb4“”„«»",
    ",": "\u3001",
    ".": "\u3002…",
    "!": "¡‼❗❕",
    "?": "¿⁉❓❔🤔🤨",
    "~": "❌❎🚫⛔👎🙅🙄",
    " 😂 ": "😂🤣😆😹😭💀🤷",
    "-": "\u2010\u2011\u2012\u2013\u2014\u2212\u2796•",
    "+": "\u2795",
    ">": "\u203a\u2192\u21d2\u2794\u279c\u27a1\u27f6",
    "^": "\u02c6",
    "é": "è",
    " x ": "×✖",
    " 10 ": "🔟",
    **{f" {face} ": picture for face, picture in enumerate("⚀⚁⚂⚃⚄⚅", 1)},
}
# Normalizing a whole text would sort its accents in quadratic time, so each letter is looked up.
# Unicode's compatibility forms would also change too much: they turn 1² into 12.
_PLAIN = {
    **{
        ord(letter): unicodedata.normalize("NFD", letter)[0]
        for letter in chain(_between("À", "ɏ"), _between("Ḁ", "ỹ"))
        if letter not in "éÉàÀ"
    },
    **{code + 0xFEE0: chr(code) for code in range(ord("!"), ord("~") + 1)},
    **{ord(other): plain for plain, others in _SUBSTITUTES.items() for other in others},
}
_ESCAPES = {"&gt;": ">", "&lt;": "<", "&amp;": "&", "e\u0301": "é", "a\u0300": "à"}

_PIECE = re.compile(
    r"""
      (?P<shortcode> (?<!\S) (?:<a?)? :[a-z_+-][\w+-]{0,40}: (?:[0-9]{1,20}>)? (?![0-9]) )
    | (?P<emoji> (?!😂) [\u2600-\u27bf\u2b50\U0001f000-\U0001faff]+
               | (?<!\S) (?: [:;=]-?[()dp/3]+ | 8-[()dpo] | \^\^+ | <3 ) (?!\S) )
    | (?P<slip> (?<=.!) [0-9]+ | (?<!\w) [:;]-?[0-9] (?!\w) )  # As in "wow!!1" and ":9".
    | (?P<smudge> (?: (?<=[a-zéà:;]) | (?<=[^a-z.][.,]) | (?<=\A[.,]) ) [0-9]+
                | (?<=[(\['"]) [0-9] (?!\S) | (?<![(\['"*]) [0-9] (?=[][()'"*;]|:(?![0-9])) )
    | (?P<word> j (?=[cdfglmprstv])  # As in « jgarde ».
              | [^\W\d_]+ | [0-9]+ | (?<=[0-9]) [.:] (?=[0-9]) )
    | (?P<product> (?<=[0-9]) \* (?=[0-9]) )
    | (?P<gap> [\s,.!'"*_`]+ | [:;()\[\]] | (?<=[a-zéà]) - (?=[a-zéà])
             | \A/ (?=.) | (?<!\S) / (?=[a-zé]{3}) )  # Not "/s", which marks sarcasm.
    | (?P<symbol> 😂 (?:\ +😂)* | . )
    """,
    re.VERBOSE,
)
_PAUSE = re.compile(r"[\n,.!:;()]")
# Slack sends emoji by name. These ones change the meaning of the text, so they are kept.
_MEANINGFUL_SHORTCODE = re.compile(
    r":(?:x|-1|no_.*|thumbsdown|.*question|think.*|keycap.*|zero|one|two|three|four|five|six):"
)


class Spelling(NamedTuple):
    words: list[str]
    """Runs of letters, runs of digits, and single symbols."""
    pauses: set[int]
    """The indexes of the words that follow punctuation or a line break."""
    smudged: set[int]
    """The indexes of the numbers that may be part of a face or a word: ":9", "8)", "yo000"."""


def plain(text: str) -> str:
    """Lowercase the text, drop invisible characters and most accents, and make symbols ASCII."""
    text = text.lower()
    for escape, character in _ESCAPES.items():
        text = text.replace(escape, character)
    return text.translate(_PLAIN).lower().rstrip("\u202e").strip()


def unaccented(word: str) -> str:
    return word.replace("é", "e").replace("à", "a")


def spell_out(typed: str) -> Spelling:
    """Split a text into words. A text that is too long gives no words."""
    words, pauses, smudged = spelling = Spelling([], set(), set())
    pieces = _PIECE.finditer(plain(typed))
    for piece in islice(pieces, 2 * MOST_WORDS):
        kind, found = piece.lastgroup, piece[0]
        if kind == "gap":
            if _PAUSE.search(found):
                pauses.add(len(words))
        elif kind == "product":
            words.append("x")
        elif kind == "word":
            # The last letter keeps its accent, since « lancé » is not the order « lance ».
            words.append(unaccented(found[:-1]) + found[-1])
        elif kind == "smudge":
            smudged.add(len(words))
            words.append(found)
        elif kind == "symbol":
            words.append(found[0])
        elif kind == "slip" or _MEANINGFUL_SHORTCODE.match(found):
            words.append(f"<{found}>")  # One word, which cannot be read as a number.
        else:
            words.append(DIE if DIE in found or found == ":game_die:" else EMOJI)
    is_too_long = len(words) > MOST_WORDS or next(pieces, None)
    return Spelling([], set(), set()) if is_too_long else spelling
