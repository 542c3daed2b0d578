"""Telling whether a text is meant for the referee, or is addressed to or about a player."""

import re
from collections.abc import Sequence
from typing import Literal

from arbitre._core.reading.spelling import spell_out, unaccented

Addressee = Literal["referee", "other", "unknown"]

# An @ inside a word is a mention only after a command, as in Telegram's `/roll@SomeBot`.
_MENTION = re.compile(r"(\A[/!]\w+|(?<![^\W_]))(?:<@[!&]?([^\s<>]{1,100})>|@(\w[\w.-]*))")
_MOST_MENTIONS = 3  # Comparing more with the names would only take time.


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
    if not (mentions := _MENTION.findall(text)[:_MOST_MENTIONS]):
        return "referee", text
    mentioned = {"".join(_parts(account or name)) for _, account, name in mentions}
    if handle or any(mentioned & {"".join(parts), *parts} for parts in map(_parts, names)):
        return "other", text
    return "unknown", _MENTION.sub(r"\1", text).strip()


def holds_a_name(words: Sequence[str], names: Sequence[str]) -> bool:
    text = unaccented(f" {' '.join(words)} ")
    return bool(words) and any(f" {' '.join(_parts(name))} " in text for name in names)


def _parts(name: str) -> list[str]:
    return [unaccented(word) for word in spell_out(name).words if word.isalnum()]
