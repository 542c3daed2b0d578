"""Sentences for players. Rules report facts, and a language's catalog puts them into words.

A catalog is a folder of TOML files, `messages/LANGUAGE`. A new folder adds a language.

In a sentence, `{fact}` inserts the value unchanged, and `{fact:how}` formats it. `how` is the name
of a `[words.how]` table, the name of an entry in `[plurals]`, `list`, `and` or `percent`.
"""

import tomllib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from importlib.resources import files
from string import Formatter
from typing import Any

from arbitre._core.referee.violations import Violation, ViolationCode

SHARED = "arbitre._core"
VOCABULARY_FILE = "vocabulary.toml"  # The words that players may type. Other files hold sentences.

LANGUAGES = tuple(
    sorted(each.name for each in files(SHARED).joinpath("messages").iterdir() if each.is_dir())
)

current_language: ContextVar[str] = ContextVar("language", default="en")

_Wording = Callable[[Any], str]
_Sentence = list[tuple[str, str | None, _Wording]]


@contextmanager
def language(name: str) -> Iterator[None]:
    """Write sentences for players in this language, inside a `with` block."""
    if name not in LANGUAGES:
        raise ValueError(f"language must be one of {', '.join(LANGUAGES)}, not {name!r}")
    token = current_language.set(name)
    try:
        yield
    finally:
        current_language.reset(token)


class Catalog:
    """A game's own sentences, together with those that both games share."""

    def __init__(self, package: str) -> None:
        self.sentences = {name: _load(name, [SHARED, package]) for name in LANGUAGES}

    def say(self, key: str, /, **facts: object) -> str:
        text = ""
        for literal, name, wording in self.sentences[current_language.get()][key]:
            text += literal + wording(facts[name]) if name else literal
        return text

    def violate(
        self, code: ViolationCode, pointer: str, case: str | None = None, /, **facts: object
    ) -> Violation:
        """Build a violation. If the code has several sentences, `case` picks one."""
        key = f"violations.{code}.{case}" if case else f"violations.{code}"
        return Violation(code=code, message=self.say(key, **facts), pointer=pointer)


def _load(name: str, packages: list[str]) -> dict[str, _Sentence]:
    catalog = [
        tomllib.loads(file.read_text("utf-8"))
        for package in packages
        for file in files(package).joinpath(f"messages/{name}").iterdir()
        if file.name.endswith(".toml") and file.name != VOCABULARY_FILE
    ]
    (grammar,) = (_Grammar(file.pop("grammar")) for file in catalog if "grammar" in file)
    wordings: dict[str | None, _Wording] = {
        "": str,
        None: str,
        "list": partial(grammar.look_up, {}),
        "and": grammar.all,
        "percent": grammar.percent,
    }
    templates: dict[str, str] = {}
    for file in catalog:
        for how, words in file.pop("words", {}).items():
            wordings[how] = partial(grammar.look_up, words)
        for how, forms in file.pop("plurals", {}).items():
            wordings[how] = partial(grammar.count, forms)
        templates |= flatten(file)
    return {
        key: [(text, fact, wordings[how]) for text, fact, how, _ in Formatter().parse(template)]
        for key, template in templates.items()
    }


def flatten(table: dict[str, Any], prefix: str = "") -> dict[str, str]:
    flat: dict[str, str] = {}
    for key, value in table.items():
        is_table = isinstance(value, dict)
        flat |= flatten(value, f"{prefix}{key}.") if is_table else {prefix + key: value}
    return flat


class _Grammar:
    """How a language writes lists and numbers."""

    def __init__(self, rules: dict[str, Any]) -> None:
        self._and: str = rules["and"]
        self._singular_below_two: bool = rules["singular_below_two"]
        self._decimal_mark: str = rules["decimal_mark"]
        self._percent_sign: str = rules["percent_sign"]

    def all(self, items: Sequence[object]) -> str:
        *others, last = map(str, items)
        return f"{', '.join(others)} {self._and} {last}" if others else last

    def percent(self, share: float) -> str:
        return f"{100 * share:z.1f}".replace(".", self._decimal_mark) + self._percent_sign

    def count(self, forms: list[str], number: float) -> str:
        written = str(number) if isinstance(number, int) else f"{number:.2f}"
        is_singular = float(written) < 2 if self._singular_below_two else written == "1"
        return forms[not is_singular].format(written.replace(".", self._decimal_mark))

    def look_up(self, words: dict[str, str], fact: object) -> str:
        items = fact if isinstance(fact, list | tuple) else [fact]
        return ", ".join([words.get(item, item) for item in map(str, items)])
