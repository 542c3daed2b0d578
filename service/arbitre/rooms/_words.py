"""Recognizing a room's own commands, in every language at once."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from arbitre._core.reading.addressees import Addressee, addressee_of
from arbitre._core.reading.spelling import EMOJI, spell_out, unaccented
from arbitre._core.reading.vocabulary import terms_in

# An optional mention, then a word with its prefix, as in "@DiceBot /go" or "/go@DiceBot".
_HEAD = re.compile(r"\s*(?:<?@\S+\s+)?[/!]([\w-]+)(?:@\S+)?[.!]*(?!\S)")


def squashed(text: str) -> str:
    """Drop case, accents, spaces and punctuation. Keep what changes the meaning, such as "?"."""
    return unaccented("".join(spell_out(text).words))


_VERBS = {squashed(term): verb for verb, _, term in terms_in("arbitre.rooms")}


class Message(NamedTuple):
    addressee: Addressee
    text: str
    """The text without the bot's mention."""
    has_prefix: bool
    verb: str | None
    words: str
    """What follows the verb on its line."""


def read(text: str, handle: str | None, names: Sequence[str]) -> Message:
    head = _HEAD.match(text)
    verb = _VERBS.get(squashed(head[1])) if head else None
    if head and verb == "start":  # A salt stays as it was typed, even if it holds a mention.
        addressee, salt = addressee_of(head[0], handle, names)[0], text[head.end() :]
        return Message(addressee, text, True, verb, salt.partition("\n")[0].strip())
    addressee, text = addressee_of(text, handle, names)
    head = _HEAD.match(text)
    words = text[head.end() :].partition("\n")[0] if head else ""
    return Message(addressee, text, bool(head), verb, words)


def says_yes(text: str) -> bool:
    return _VERBS.get(squashed(text).rstrip(EMOJI)) == "confirm"
