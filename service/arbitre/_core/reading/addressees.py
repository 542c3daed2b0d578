"""Telling whether a text is meant for the referee, or is to or about a player."""

import re
from collections.abc import Sequence

from arbitre._core.reading.spelling import Mention, plain, spell_out
from arbitre._core.reading.words import Words

_PARTS = re.compile(r"[^\W_]+").findall


def mentions_a_person(words: Words, mentions: Sequence[Mention], names: Sequence[str]) -> bool:
    """The referee does not know its own handle. It assumes a mention that leads the text."""
    if len(mentions) != 1:
        return bool(mentions)
    (mention,) = mentions
    parts = _PARTS(mention.handle)
    bot_parts = [part for part in parts if _names_a_bot(words, part)]
    for name in names:
        own = _PARTS(plain(name))
        if "".join(own) == "".join(parts) or (not bot_parts and set(own) & set(parts)):
            return True
    if any("everyone" in words.vocabulary.roles_at([part], 0) for part in parts):
        return True
    return not (bot_parts or mention.ends_a_command or mention.words_before == 0)


def holds_a_name(words: Sequence[str], names: Sequence[str]) -> bool:
    if not words:
        return False
    text = f" {' '.join(words)} "
    spellings = (" ".join(filter(str.isalnum, spell_out(name).words)) for name in names)
    return any(f" {spelling} " in text for spelling in spellings)


def _names_a_bot(words: Words, part: str) -> bool:
    """Telegram's bots end in "bot"."""
    return part.endswith("bot") or "bot" in words.vocabulary.roles_at([part], 0)
