"""Reading one text: the action that it is, or else what the host should make of it."""

from collections.abc import Sequence

from arbitre._core.reading.addressees import holds_a_name, mentions_a_person
from arbitre._core.reading.intents import near_miss_in, request_in
from arbitre._core.reading.sentences import Command, Grammar, attempt_at, end_of_sentence
from arbitre._core.reading.spelling import spell_out
from arbitre._core.reading.vocabulary import Vocabulary
from arbitre._core.reading.words import NotUnderstoodError, Words


def read(
    text: str, vocabulary: Vocabulary, grammar: Grammar[Command], names: Sequence[str]
) -> Command:
    """What the whole text asks for. `names` are the players' names and labels.

    Raises `NotUnderstoodError` unless every word has its place in one action.
    """
    spelling = spell_out(text, vocabulary.attached)
    words = Words(spelling, vocabulary)
    if words.sees("quotation") or mentions_a_person(words, spelling.mentions, names):
        raise NotUnderstoodError
    attempt = attempt_at(words, 0, grammar)
    if attempt and attempt.command and end_of_sentence(words, attempt) == len(words.spelled):
        # A name can be a filler too: Will, or « Ben ».
        if holds_a_name([*words.spelled[: attempt.start], *words.spelled[attempt.end :]], names):
            raise NotUnderstoodError
        return attempt.command

    request = request_in(words)
    error = NotUnderstoodError(request) if request else near_miss_in(words, grammar)
    if error is None or holds_a_name(words.spelled, names):
        raise NotUnderstoodError
    raise error
