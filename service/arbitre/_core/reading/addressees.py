"""Telling whether a text is meant for the referee, or is addressed to or about a player."""

import re
from collections.abc import Sequence
from typing import Literal

from arbitre._core.reading.spelling import plain, spell_out

Addressee = Literal["referee", "other", "unknown"]

# An @ inside a word is a mention only after a command, as in Telegram's `/roll@SomeBot`.
_MENTION = re.compile(r"(\A[/!]\w+|(?<![^\W_]))(?:<@[!&]?([^\s<>]{1,100})>|@(\w[\w.-]*))")
_PARTS = re.compile(r"[^\W_]+").findall


def addressee_of(text: str, handle: str | None, names: Sequence[str]) -> tuple[Addressee, str]:
    """Tell whom the text is for, and return it without the bot's mention, but otherwise as typed.

    With no `handle`, a mention that names no player is `unknown`. It may be the bot's, so it goes.
    """
    if "@" not in text:
        return "referee", text
    if handle:
        name = re.escape(handle.strip("<@!> "))
        own = rf"(?:<@!?{name}(?:\|[^<>]*)?>|@{name}(?![.-]?\w))"
        text = re.sub(rf"\A\s*{own}[,:]?\s*| ?{own}", "", text, flags=re.IGNORECASE)
    mentioned = {"".join(_PARTS(plain(each[2] or each[3]))) for each in _MENTION.finditer(text)}
    if not mentioned:
        return "referee", text
    spellings = [_PARTS(plain(name)) for name in names]
    if handle or any(mentioned & {"".join(parts), *parts} for parts in spellings):
        return "other", text
    return "unknown", _MENTION.sub(r"\1", text).strip()


def holds_a_name(words: Sequence[str], names: Sequence[str]) -> bool:
    if not words:
        return False
    text = f" {' '.join(words)} "
    spellings = (" ".join(filter(str.isalnum, spell_out(name).words)) for name in names)
    return any(f" {spelling} " in text for spelling in spellings)
