"""The sentence around an action: "ok, I think I'll" before it, and "then, thanks" after it."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from arbitre._core.reading.words import UnclearError, Words

Command = TypeVar("Command")

Grammar = Callable[[Words], Command | None]
"""Takes the words of one action. It returns None if none begins here, and may raise
`UnclearError` if one begins but is not whole."""

_MOST_OPENINGS = 8


class Attempt(NamedTuple, Generic[Command]):
    """The words from `start` to `end` are an action, or the beginning of one."""

    start: int
    end: int
    command: Command | None
    fault: UnclearError | None
    is_deliberate: bool
    """It has a subject, or a verb and more. So it is not an exclamation, as "stop" can be."""


def attempt_at(words: Words, at: int, grammar: Grammar[Command]) -> Attempt[Command] | None:
    """Look for an action behind the opening words of a sentence. The longest reading wins."""
    best: Attempt[Command] | None = None
    words.at, words.has_subject = at, False
    # "nice roll" is a remark about a roll. "nice, I roll" and "nice, keep the 5s" are actions.
    needs_subject = follows_remark = False
    for _ in range(_MOST_OPENINGS):
        start = words.at
        if _is_idiom(words):
            return None
        is_set_off = words.follow_a_pause
        if found := _attempt_here(words, grammar):
            stands_alone = not follows_remark or (is_set_off and found.is_deliberate)
            is_allowed = words.has_subject or (stands_alone and not needs_subject)
            if is_allowed and (best is None or _reach(found) > _reach(best)):
                best = found
        words.at = start
        roles = ["subject", "filler", "bot", "emoji", "remark", "preface"]
        opening = words.take(*(["modal"] if words.has_subject else []), *roles)
        if opening is None or (words.has_subject and opening in ("remark", "preface")):
            break
        words.has_subject |= opening == "subject"
        needs_subject |= opening == "preface"
        follows_remark |= opening == "remark"
    return best


def end_of_sentence(words: Words, attempt: Attempt[Command]) -> int:
    """Where the closing words end. "stop lol" is no action, so a remark needs a deliberate one."""
    words.at = attempt.end
    words.skip("closing", "emoji", "bot", *(["remark"] if attempt.is_deliberate else []))
    return words.at


def _attempt_here(words: Words, grammar: Grammar[Command]) -> Attempt[Command] | None:
    start, has_verb = words.at, words.sees(*words.vocabulary.verbs)
    command = fault = None
    try:
        command = grammar(words)
    except UnclearError as error:
        fault = error
    if command is None and fault is None:
        return None
    is_deliberate = words.has_subject or (has_verb and words.at > start + 1)
    return Attempt(start, words.at, command, fault, is_deliberate)


def _reach(attempt: Attempt[Command]) -> tuple[int, bool]:
    return attempt.end, attempt.fault is None


def _is_idiom(words: Words) -> bool:
    """Such as "hold on" or « bon lancer », but not « bon, lancer »."""
    end, _ = words.roles[words.at].get("idiom", (0, ""))
    return bool(end) and words.pauses.isdisjoint(range(words.at + 1, end))
