"""Finding the runs of words that a game's grammar takes as an action, in one pass over a text."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from arbitre._core.reading.words import UnclearError, Words

Command = TypeVar("Command")

Grammar = Callable[[Words], Command | None]
"""A function that consumes the words of one action.

It returns None if no action begins here. It may raise `UnclearError` for an incomplete action.
"""

# "nice roll" is a remark about a roll, so an action needs a subject after one of these.
_REMARKS = ("preface", "remark", "flourish")
_OPENINGS = ("I", "we", "filler", "adverb", "bot", "emoji", *_REMARKS)
# A play seldom comes with more verbs and numbers than this. The limits bound the work.
_MOST_TRIES, _MOST_RUNS = 12, 4


class Run(NamedTuple, Generic[Command]):
    """The words from `start` to `end` are an action, or the beginning of one."""

    start: int
    end: int
    meaning: Command | UnclearError
    is_sure: bool
    has_verb: bool
    subject: str | None
    is_whole: bool
    """The other words only open or close the sentence: "ok, I'll" and "then, thanks"."""


def runs_in(words: Words, grammar: Grammar[Command]) -> list[Run[Command]]:
    runs: list[Run[Command]] = []
    at = term_end = tries = 0
    before: set[str | None] = set()  # The kinds of words so far. None is for any but an opening.
    while at < len(words.spelled) and tries < _MOST_TRIES and len(runs) < _MOST_RUNS:
        stop, roles = words.term_at(at)
        words.at = at
        tries += (may_start := words.sees(*words.vocabulary.starts))
        run = _run(words, grammar, before) if may_start else None
        # A run that is only part of a longer term is no action: "hold on", "gotta go".
        if run and run.end >= stop and run.end > term_end:
            runs.append(run)
            if run.end > stop or roles.keys().isdisjoint(_OPENINGS):  # "🎲 roll" goes on.
                before.add(None)
                at, words.subject = run.end, None
                continue
        words.at = at
        openings = ("modal", *_OPENINGS) if words.subject else _OPENINGS
        opening = None if "idiom" in roles else words.take(*openings)
        if opening in ("I", "we"):
            words.subject = opening
        elif opening in (None, *_REMARKS):
            words.subject = None
        before.add(opening)
        at, term_end = words.at if opening else stop, max(term_end, stop)
    return runs


def _run(words: Words, grammar: Grammar[Command], before: set[str | None]) -> Run[Command] | None:
    start, words.is_sure = words.at, True
    try:
        meaning: Command | UnclearError | None = grammar(words)
    except UnclearError as fault:
        meaning = fault
    end = words.at
    if meaning is None or (start in words.smudged and end == start + 1):
        return None
    said = words.roles_in(start, end)
    is_sure = words.is_sure and "typo" not in said
    has_verb = not said.isdisjoint(words.vocabulary.verbs)
    closings = ["closing", "emoji", "bot"]
    if words.subject:
        closings += ["flourish", "listeners"]
    elif has_verb and (end > start + 1 or "exclamation" not in words.roles[start]):
        closings.append("flourish")  # Accept "pass lol", but not "stop lol".
    words.skip(*closings)
    # "just 2" is not a bid.
    needs_subject = not before.isdisjoint(_REMARKS) or ("adverb" in before and not has_verb)
    is_whole = words.are_over and None not in before and bool(words.subject or not needs_subject)
    return Run(start, end, meaning, is_sure, has_verb, words.subject, is_whole)
