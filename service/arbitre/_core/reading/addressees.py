"""Telling whether a text is meant for the referee, or is addressed to or about a player."""

import re
from collections.abc import Sequence

from arbitre._core.reading.spelling import Mention, plain, spell_out
from arbitre._core.reading.words import Words

_PARTS = re.compile(r"[^\W_]+").findall


def mentions_a_person(words: Words, mentions: Sequence[Mention], names: Sequence[str]) -> bool:
    """Tell whether the text mentions a person rather than the referee.

    The referee does not know its own handle, so a mention that starts the text counts as its own.
    """
    if len(mentions) != 1:
        return bool(mentions)
    (mention,) = mentions
    parts = _PARTS(mention.handle)
    roles = {part: words.vocabulary.roles_at([part], 0) for part in parts}
    personal = {part for part in parts if "bot" not in roles[part]}
    for name in names:
        own = _PARTS(plain(name))
        if "".join(own) == "".join(parts) or personal.intersection(own):
            return True
    if any("everyone" in each for each in roles.values()):
        return True
    is_a_bot = len(personal) < len(roles) or mention.handle.endswith("bot")  # As on Telegram.
    return not (is_a_bot or mention.ends_a_command or mention.words_before == 0)


def holds_a_name(words: Sequence[str], names: Sequence[str]) -> bool:
    if not words:
        return False
    text = f" {' '.join(words)} "
    spellings = (" ".join(filter(str.isalnum, spell_out(name).words)) for name in names)
    return any(f" {spelling} " in text for spelling in spellings)
