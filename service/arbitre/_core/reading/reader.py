"""Reading one text: find its action, or else the intent to report to the host."""

from collections.abc import Sequence

from arbitre._core.reading.addressees import addressee_of, holds_a_name
from arbitre._core.reading.guesses import doubt_about, is_meant
from arbitre._core.reading.requests import request_in
from arbitre._core.reading.runs import Command, Grammar, runs_in
from arbitre._core.reading.spelling import spell_out
from arbitre._core.reading.vocabulary import Vocabulary
from arbitre._core.reading.words import NotUnderstoodError, UnclearError, Words

# These share their words with plays: "I'm out" in an auction, or « je rejoue » after a roll.
_WEAK_REQUESTS = ("join", "leave", "rematch", "scores")


def read(
    text: str,
    vocabulary: Vocabulary,
    grammar: Grammar[Command],
    names: Sequence[str],
    handle: str | None,
) -> Command:
    """Return the command that the whole text asks for. `names` are the players' names and labels.

    Raises `NotUnderstoodError` unless every word belongs to a single action.
    """
    addressee, text = addressee_of(text, handle, names)
    words = Words(spell_out(text), vocabulary)
    if addressee == "other" or words.sees("quotation") or words.sees_ahead("void"):
        raise NotUnderstoodError
    runs = runs_in(words, grammar)
    for run in runs:
        if not (run.is_whole and run.is_sure) or isinstance(run.meaning, UnclearError):
            continue
        # A word that was skipped as filler may be a player's name: Will, or « Ben ».
        if holds_a_name([*words.spelled[: run.start], *words.spelled[run.end :]], names):
            raise NotUnderstoodError
        if addressee == "unknown":
            raise UnclearError("mention")
        return run.meaning

    runs = [run for run in runs if is_meant(words, run, names)]
    error, guesses = doubt_about(words, runs)
    request = request_in(words, names)
    play_comes_first = request in (None, *_WEAK_REQUESTS) or any(run.subject for run in runs)
    error = NotUnderstoodError(request) if request else error
    error.guesses = guesses if addressee == "referee" and play_comes_first else []
    raise error
