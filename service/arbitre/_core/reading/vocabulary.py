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
from arbitre._core.reading.spelling import Spelling, spell_out, unaccented

Roles = dict[str, tuple[int, str]]
"""The roles of the terms that start at one word, each with the term's end index and its value."""
_Names = Sequence[str]

_LONGEST_TYPO = 16
# A long word, or a word in a short text, is seldom one typo away from a verb by chance.
_LONG_WORD, _SHORT_TEXT = 7, 4


class _Term:
    """A node in a tree of terms, with a branch for each word that can come next."""

    def __init__(self) -> None:
        self.roles: dict[str, str] = {}
        self.longer: dict[str, _Term] = {}


class Vocabulary:
    def __init__(
        self, *games: str, verbs: _Names = (), others: _Names = (), jargon: _Names = ()
    ) -> None:
        """An action begins with a role in `verbs` or `others`. `jargon` is rare in small talk."""
        self.verbs = verbs
        self.starts = (*verbs, *others)
        self.jargon = ("jargon", *jargon)
        self._root = _Term()
        self._verbs_by_remnant: dict[str, str] = {}
        for role, value, term in terms_in(SHARED, *games):
            words = spell_out(term).words
            for spelling in (words, map(unaccented, words)):
                node = self._root
                for word in spelling:
                    node = node.longer.setdefault(word, _Term())
                node.roles[role] = value
            if role in verbs and len(words) == 1 and len(words[0]) > 2:
                for remnant in _remnants(words[0]):
                    self._verbs_by_remnant.setdefault(remnant, words[0])

    def roles_at(self, spelling: Spelling, start: int) -> Roles:
        """For each role, find its longest term that begins at this word. Punctuation ends one."""
        roles: Roles = {}
        words, node = spelling.words, self._root
        if (word := words[start]).isascii() and word.isdigit():
            roles["digits"] = start + 1, word
            if word == "0" or word[0] != "0":
                # Nine digits are too many for any play, and longer numbers are slow to convert.
                roles["number"] = start + 1, word[:9]
        for index in range(start, len(words)):
            if not (longer := node.longer.get(words[index])):
                break
            node = longer
            for role, value in node.roles.items():
                roles[role] = index + 1, value
            if index + 1 in spelling.pauses:
                break
        if not roles and (verb := self._verb_like(word, words)):
            meanings = self._root.longer[verb].roles | {"typo": verb}
            return {role: (start + 1, value) for role, value in meanings.items()}
        if "closing" in roles:  # The s of « s’il te plaît » is not the plural s of "5s".
            roles.pop("plural", None)
        return roles

    def _verb_like(self, word: str, text: list[str]) -> str | None:
        """Find the verb that `word` misspells. Swapped or repeated letters always count."""
        if not 2 < len(word) < _LONGEST_TYPO or word != unaccented(word):
            return None
        is_telling = len(word) >= _LONG_WORD or 1 < len(text) <= _SHORT_TEXT
        for verb in filter(None, map(self._verbs_by_remnant.get, _remnants(word))):
            # "keeps" is a form of the verb, not a typo.
            if set(word) == set(verb) or (is_telling and not word.startswith(verb)):
                return verb
        return None


def terms_in(*packages: str) -> Iterator[tuple[str, str, str]]:
    paths = ["symbols.toml", *(f"{language}/{VOCABULARY_FILE}" for language in LANGUAGES)]
    for each in packages:
        for path in paths:
            table = tomllib.loads(files(each).joinpath(f"messages/{path}").read_text("utf-8"))
            for key, terms in flatten(table).items():
                role, _, value = key.partition(".")
                for term in filter(None, map(str.strip, terms.split(","))):
                    yield role, value or role, term


def _remnants(word: str) -> list[str]:
    """Drop repeated letters, and then each letter but the first in turn.

    Two words that are one typo apart share one of these remnants.
    """
    word = "".join(letter for letter, _ in groupby(word))
    return [word, *(word[:index] + word[index + 1 :] for index in range(1, len(word)))]
