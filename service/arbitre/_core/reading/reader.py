"""Reading one text: find its action, or else the intent to report to the host."""

from collections.abc import Sequence

from arbitre._core.reading.addressees import addressee_of, holds_a_name
from arbitre._core.reading.near_misses import near_miss_in
from arbitre._core.reading.requests import request_in
from arbitre._core.reading.sentences import Command, Grammar, Sentence
from arbitre._core.reading.spelling import spell_out
from arbitre._core.reading.vocabulary import Vocabulary
from arbitre._core.reading.words import NotUnderstoodError, UnclearError, Words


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
    words = Words(spell_out(text, vocabulary.attached), vocabulary)
    if addressee == "other" or words.sees("quotation"):
        raise NotUnderstoodError
    sentence = Sentence(words, grammar)
    attempt = sentence.whole_action()
    if attempt and attempt.command:
        # A word that was skipped as filler may be a player's name: Will, or « Ben ».
        if holds_a_name([*words.spelled[: attempt.start], *words.spelled[attempt.end :]], names):
            raise NotUnderstoodError
        if addressee == "unknown":
            raise UnclearError("mention")
        return attempt.command

    # In an auction, "I'm out" may be a pass rather than a request to leave.
    if not sentence.is_a_vague_action() and (request := request_in(words, names)):
        raise NotUnderstoodError(request)
    error = near_miss_in(sentence)
    if error is None or holds_a_name(words.spelled, names):
        raise NotUnderstoodError
    raise error
