"""Loading the conformance cases, and comparing an answer with one."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

_TOLERANCE = 1e-9
_LONGEST_VALUE = 200

# A wheel carries a copy of the cases; a checkout has the originals.
_PACKAGED = Path(__file__).with_name("cases")
_DIRECTORY = _PACKAGED if _PACKAGED.is_dir() else Path(__file__).parents[3] / "openapi" / "cases"


class Case(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A request, and what a correct answer must contain. See `openapi/cases.schema.json`."""

    description: str
    path: str
    request: Any
    expect: dict[str, Any]
    status: int = 200


class _Topic(msgspec.Struct):
    cases: list[Case]


def topics(directory: Path = _DIRECTORY) -> list[str]:
    return sorted(file.stem for file in directory.glob("*.json"))


def load_cases(topic: str, directory: Path = _DIRECTORY) -> list[Case]:
    return msgspec.json.decode((directory / f"{topic}.json").read_bytes(), type=_Topic).cases


def differences(expected: Any, actual: Any, at: str = "") -> Iterator[str]:
    """Yield each difference between a case and an answer. Extra fields in the answer are fine."""
    if isinstance(expected, dict) and isinstance(actual, dict):
        for key, value in expected.items():
            if key in actual:
                yield from differences(value, actual[key], f"{at}/{key}")
            else:
                yield f"{at}/{key}: expected {_show(value)}, but the field is missing"
    elif isinstance(expected, list) and isinstance(actual, list):
        if len(expected) != len(actual):
            yield f"{at}: expected {len(expected)} items, got {len(actual)}: {_show(actual)}"
        else:
            for index, (value, found) in enumerate(zip(expected, actual, strict=True)):
                yield from differences(value, found, f"{at}/{index}")
    elif not _same(expected, actual):
        yield f"{at or 'the answer'}: expected {_show(expected)}, got {_show(actual)}"


def _same(expected: Any, actual: Any) -> bool:
    # Compare exact types: with isinstance, True would equal 1.
    if type(expected) in (int, float) and type(actual) in (int, float):
        return bool(expected - _TOLERANCE <= actual <= expected + _TOLERANCE)
    return type(expected) is type(actual) and bool(expected == actual)


def _show(value: Any) -> str:
    text = json.dumps(value)  # In ASCII, so that an answer cannot garble a terminal or a report.
    return text if len(text) <= _LONGEST_VALUE else text[:_LONGEST_VALUE] + "..."
