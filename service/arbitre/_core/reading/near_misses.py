"""Telling an attempt to play from chatter that happens to contain the game's words.

Nothing here makes a play. A wrong guess only causes a needless reply, or a missing one.
"""

from itertools import islice

from arbitre._core.reading.sentences import Attempt, Command, Sentence
from arbitre._core.reading.spelling import Spelling, plain
from arbitre._core.reading.words import UnclearError, Words

_LONGEST_LEAD = 5
_MANY_DIGITS = 5  # More digits than a time or a year has.
_LONG_WORD = 7  # A word this long is seldom one typo away from a verb by chance.
# A term whose roles are all in this set is not evidence of a play.
_SMALL_TALK = {
    *("request", "asking", "remark", "flourish", "preface", "modal"),
    *("idiom", "negation", "denial", "me", "hearsay", "listeners", "when"),
}


def near_miss_in(sentence: Sentence[Command]) -> UnclearError | None:
    """If the text looks like an attempt to play, return the reason why it is not an action."""
    words = sentence.words
    words.at = 0
    words.skip("filler")
    is_question = bool(words.take("may_i")) or words.sees_ahead("question")
    attempt = sentence.attempt_at(words.at if is_question else 0)
    if attempt and _is_about_the_game(words, attempt):
        return UnclearError("question") if is_question else _fault(words, attempt)
    if misspelling := _misspelling(sentence):
        return misspelling
    if _a_clause_is_an_action(sentence) or _ends_with_an_action(sentence):
        return UnclearError("extra")
    return None


def _is_about_the_game(words: Words, attempt: Attempt[Command]) -> bool:
    """Tell whether the attempt is clearly a play, or is followed only by the game's words."""
    rest = list(words.terms(attempt.closed_at, len(words.spelled)))
    strays = [at for at, roles in rest if roles.keys() <= _SMALL_TALK]
    if not attempt.has_verb:
        return attempt.fault is not None and not strays
    if _is_jargon(words, attempt) and (attempt.command or len(strays) < 2):
        return True
    if any("negation" in roles for _, roles in rest):  # « je passe pas »
        return False
    # An unknown word before a number is often a wrong name for a die or pawn: "keep green 2".
    return not strays or (len(strays) == 1 and _precedes_number(words, strays[0], attempt))


def _precedes_number(words: Words, at: int, attempt: Attempt[Command]) -> bool:
    return "digits" in words.roles[at + 1] and at <= attempt.end + 1


def _is_jargon(words: Words, attempt: Attempt[Command]) -> bool:
    """Tell whether the words are too specific to be small talk, like "keep 5 5" or "the 5s"."""
    taken = words.roles[attempt.start : attempt.end]
    numbers = sum("number" in roles for roles in taken)
    has_jargon = any(roles.keys() & words.vocabulary.jargon for roles in taken)
    return numbers + has_jargon > 1


def _fault(words: Words, attempt: Attempt[Command]) -> UnclearError:
    words.at = attempt.end
    if words.sees_ahead("or") or (not attempt.fault and words.sees_ahead(*words.vocabulary.verbs)):
        return UnclearError("two")
    return attempt.fault or UnclearError("extra")


def _a_clause_is_an_action(sentence: Sentence[Command]) -> bool:
    """Find an action in one clause, as in "that is too rich for me, I pass".

    A verb on its own counts only if it is the last clause.
    """
    words = sentence.words
    ends = {end for _, end in words.clauses}
    for start, _ in words.clauses:
        attempt = sentence.attempt_at(start)
        if attempt is None or ends.isdisjoint(range(attempt.start + 1, attempt.closed_at + 1)):
            continue
        is_last = attempt.closed_at == len(words.spelled) and start in words.pauses
        if attempt.command and (attempt.is_deliberate or (attempt.has_verb and is_last)):
            return True
        if attempt.has_verb and _is_jargon(words, attempt):
            return True
    return False


def _ends_with_an_action(sentence: Sentence[Command]) -> bool:
    """Find an action after a few unknown words: "dude roll the dice", or "I'll venture 12"."""
    words = sentence.words
    has_subject = has_verb = False
    previous: dict[str, str] = {}
    for start, roles in islice(words.terms(0, len(words.spelled)), _LONGEST_LEAD + 1):
        attempt = sentence.attempt_at(start) if start else None
        if attempt and attempt.command and attempt.closed_at == len(words.spelled):
            ends_a_claim = has_verb and not attempt.has_verb and "when" not in previous
            digits = sum(map(len, filter(str.isdigit, words.spelled[start:])))
            if attempt.is_deliberate or ends_a_claim or digits >= _MANY_DIGITS:
                return True
        if roles.keys() & {"negation", "hearsay", "idiom", "remark", "flourish", "digits"}:
            break
        has_subject |= "I" in words.roles[start]
        has_verb |= has_subject and "I" not in roles
        previous = roles
    return False


def _misspelling(sentence: Sentence[Command]) -> UnclearError | None:
    """Detect a misspelled verb: correcting the first unknown word would make the text an action."""
    words = sentence.words
    unknown = (at for at, roles in words.terms(0, len(words.spelled)) if not roles)
    if (at := next(unknown, None)) is None:
        return None
    words.at = 0
    word = words.spelled[at]
    loosely = words.sees_ahead("digits", "I") or len(word) >= _LONG_WORD
    if not (verb := words.vocabulary.verb_like(word, loosely=loosely)):
        return None
    spelled = [*words.spelled[:at], plain(verb), *words.spelled[at + 1 :]]
    mended = Words(Spelling(spelled, words.pauses), words.vocabulary)
    is_action = Sentence(mended, sentence.grammar).whole_action()
    return UnclearError("misspelled", word=verb) if is_action else None
