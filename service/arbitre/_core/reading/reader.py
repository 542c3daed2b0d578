"""Reading one text: find its action, or else the intent to report to the host."""

from collections.abc import Sequence

from arbitre._core.reading.addressees import holds_a_name, mentions_a_person
from arbitre._core.reading.near_misses import near_miss_in
from arbitre._core.reading.requests import request_in
from arbitre._core.reading.sentences import Command, Grammar, Sentence
from arbitre._core.reading.spelling import spell_out
from arbitre._core.reading.vocabulary import Vocabulary
from arbitre._core.reading.words import NotUnderstoodError, Words


def read(
    text: str, vocabulary: Vocabulary, grammar: Grammar[Command], names: Sequence[str]
) -> Command:
    """Return the command that the whole text asks for. `names` are the players' names and labels.

    Raises `NotUnderstoodError` unless every word belongs to a single action.
    """
    spelling = spell_out(text, vocabulary.attached)
    words = Words(spelling, vocabulary)
    if words.sees("quotation") or mentions_a_person(words, spelling.mentions, names):
        raise NotUnderstoodError
    sentence = Sentence(words, grammar)
    attempt = sentence.whole_action()
    if attempt and attempt.command:
        # A word that was skipped as filler may be a player's name: Will, or « Ben ».
        if holds_a_name([*words.spelled[: attempt.start], *words.spelled[attempt.end :]], names):
            raise NotUnderstoodError
        return attempt.command

    # In an auction, "I'm out" may be a pass rather than a request to leave.
    request = None if sentence.is_a_vague_action() else request_in(words)
    error = NotUnderstoodError(request) if request else near_miss_in(sentence)
    if error is None or holds_a_name(words.spelled, names):
        raise NotUnderstoodError
    raise error
