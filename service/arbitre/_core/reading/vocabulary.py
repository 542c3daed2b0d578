"""The words that a game understands, in every language at once.

Each language has a `vocabulary.toml` in the shared catalog and one in the game's. An entry names
a role in the grammar, and lists the terms that can fill it, with commas between them:

    keep = "keep, hold, set aside"      # A role.
    number.14 = "fourteen"              # A role whose terms have a value.

A term may have several roles: French « des » is both an article and « dés ». The grammar picks.
"""

import tomllib
from collections.abc import Iterator, Sequence
from importlib.resources import files
from itertools import groupby

from arbitre._core.language.catalogs import LANGUAGES, SHARED, VOCABULARY_FILE, flatten
from arbitre._core.reading.spelling import plain, spell_out

Roles = dict[str, tuple[int, str]]
"""The roles of the terms that start at one word, each with the term's end index and its value."""

_LONGEST_TYPO = 16


class _Term:
    """A node in a tree of terms, with a branch for each word that can come next."""

    def __init__(self) -> None:
        self.roles: dict[str, str] = {}
        self.longer: dict[str, _Term] = {}


class Vocabulary:
    def __init__(self, *games: str, verbs: Sequence[str] = (), jargon: Sequence[str] = ()) -> None:
        """`verbs` are the roles that begin an action. `jargon` roles are rare in small talk."""
        self.verbs = verbs
        self.jargon = jargon
        self.attached: list[str] = []
        self._root = _Term()
        self._verbs_by_fumble: dict[str, str] = {}
        self._verbs_by_remnant: dict[str, str] = {}
        for role, value, term in _entries(SHARED, *games):
            words = spell_out(term).words
            node = self._root
            for word in words:
                node = node.longer.setdefault(word, _Term())
            node.roles[role] = value
            if role == "attached":
                self.attached += words
            elif role in verbs and len(words) == 1 and len(words[0]) > 2:
                for fumble in _fumbles(words[0]):
                    self._verbs_by_fumble.setdefault(fumble, term)
                for remnant in _remnants(words[0]):
                    self._verbs_by_remnant.setdefault(remnant, term)

    def roles_at(self, words: Sequence[str], start: int) -> Roles:
        """For each role, find its longest term that begins at this word."""
        roles: Roles = {}
        if words[start].isascii() and words[start].isdigit():
            # Nine digits are already too large for any play, and longer numbers are slow to
            # convert.
            roles["number"] = start + 1, words[start].lstrip("0")[:9] or "0"
            roles["digits"] = start + 1, words[start]
        node = self._root
        for index in range(start, len(words)):
            if not (longer := node.longer.get(words[index])):
                break
            node = longer
            for role, value in node.roles.items():
                roles[role] = index + 1, value
        if "closing" in roles:  # The s of « s’il te plaît » is not the plural s of "5s".
            roles.pop("plural", None)
        return roles

    def verb_like(self, word: str, *, loosely: bool) -> str | None:
        """Find the verb that `word` misspells. With `loosely`, any single typo counts."""
        if not 2 < len(word) < _LONGEST_TYPO:
            return None
        verbs = [*map(self._verbs_by_fumble.get, _fumbles(word))]
        if loosely:
            near = filter(None, map(self._verbs_by_remnant.get, _remnants(word)))
            # "keeps" is a form of the verb, not a typo.
            verbs += [verb for verb in near if not word.startswith(plain(verb))]
        return next(filter(None, verbs), None)


def _entries(*packages: str) -> Iterator[tuple[str, str, str]]:
    paths = ["symbols.toml", *(f"{language}/{VOCABULARY_FILE}" for language in LANGUAGES)]
    for each in packages:
        for path in paths:
            table = tomllib.loads(files(each).joinpath(f"messages/{path}").read_text("utf-8"))
            for key, terms in flatten(table).items():
                role, _, value = key.partition(".")
                for term in filter(None, map(str.strip, terms.split(","))):
                    yield role, value or role, term


def _fumbles(word: str) -> list[str]:
    """Return keys that survive swapped or repeated letters: "stop", "stpo" and "stooop"."""
    return [word[0] + "".join(sorted(word)), "".join(letter for letter, _ in groupby(word))]


def _remnants(word: str) -> list[str]:
    """Return the word, and the word with each letter but the first removed in turn.

    Two words that are one typo apart share one of these remnants.
    """
    return [word, *(word[:index] + word[index + 1 :] for index in range(1, len(word)))]
