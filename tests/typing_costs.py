"""Texts that are hard to read, and plain text to compare them with."""

import random

from tests.typing_trial import WORDS

LENGTHS = [8, 40, 200, 1000, 4096]
_PLAIN = "see you all at the station tomorrow, and bring something to eat. "
_PIECES = [
    *WORDS,
    *["\u0344", "\u0f73", "\u0301\u0323", "\ufdfa", "İ", "é", "李", "\u202e", "\u200b", "\ud7a3"],
    *["🎲", "😂", "⚄", ":x:", ":smile:", "<@", "@", "@bot", "&gt;", "*", '"', "\n", "(", "~", "?"],
    *["ok", "I", "je", "the", "les", "and", "all but", "5s", "pair", "five", "x", "with", "help"],
    *["o1+5", "keep 5", "garde les 5", "lol", "kepe", "Bo", "de", "a", "1.", "sens", "jump"],
]


def plain_text(length):
    return (_PLAIN * (length // len(_PLAIN) + 1))[:length]


def hard_texts(length, count, seed=1):
    """Each repeats a few pieces of the games' language, or of awkward Unicode, up to the length."""
    rng = random.Random(seed)
    yield ("\u0344" * (length * 2 // 5)).ljust(length, "\u0f73")  # Normalizing this is quadratic.
    for opening in ("", "kepe "):  # The hardest that longer searches have found.
        yield (opening + "1, " * 78)[:length].ljust(length)
    yield ("@a " * length)[:length]
    yield ("help me, " * 39 + "no")[:length].ljust(length)
    for _ in range(count):
        gap = rng.choice(["", " ", " ", ", "])
        opening, *pieces = rng.choices(_PIECES, k=rng.randint(2, 5))
        # The reader gives up on a text of many words, so the hardest have just under that many.
        repeats = rng.choice([length, rng.randint(1, 70 // len(pieces))])
        text = opening + (gap + gap.join(pieces))[:length] * repeats
        yield text[:length].ljust(length, rng.choice(" \u200b\u0301."))
