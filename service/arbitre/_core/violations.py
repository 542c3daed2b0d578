"""A player's illegal play. Rules report facts; the sentence comes from a language's catalog."""

import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from importlib.resources import files
from typing import Annotated, Literal, get_args

from arbitre._wire.structs import Output, doc

Language = Literal["en", "fr"]

CATALOGS = {
    name: tomllib.loads(files("arbitre._core").joinpath(f"catalogs/{name}.toml").read_text("utf-8"))
    for name in get_args(Language)
}

current_language: ContextVar[str] = ContextVar("language", default="en")


class Violation(Output, frozen=True):
    """Why a play is illegal."""

    code: Annotated[
        str,
        doc(
            "The rule that was broken. New codes may appear. Known codes: "
            + ", ".join(f"`{code}`" for code in CATALOGS["en"]["violations"])
            + "."
        ),
    ]
    message: Annotated[str, doc("A sentence to show the player, in English or French.")]
    pointer: Annotated[str, doc("A JSON Pointer to the play at fault in the request.")]


@contextmanager
def language(name: Language) -> Iterator[None]:
    """Write violations' messages in this language for the length of a `with` block."""
    if name not in CATALOGS:
        raise ValueError(f"language must be one of {', '.join(CATALOGS)}, not {name!r}")
    token = current_language.set(name)
    try:
        yield
    finally:
        current_language.reset(token)


def violate(code: str, pointer: str, case: str | None = None, **facts: object) -> Violation:
    """Report a broken rule. `case` picks the sentence where a code has several."""
    catalog = CATALOGS[current_language.get()]
    sentences = catalog["violations"][code]
    words = {name: _in_words(fact, catalog.get(name, {})) for name, fact in facts.items()}
    message = (sentences[case] if case else sentences).format_map(words)
    return Violation(code, message, pointer)


def _in_words(fact: object, names: dict[object, str]) -> str:
    items = fact if isinstance(fact, list | tuple) else [fact]
    return ", ".join(names.get(item, str(item)) for item in items)
