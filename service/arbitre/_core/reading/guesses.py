"""Telling a play among other words from chatter that happens to contain the game's words.

Nothing here makes a play. A wrong guess only causes a needless question, or a missing one.
"""

from collections.abc import Sequence

from arbitre._core.reading.addressees import holds_a_name
from arbitre._core.reading.runs import Command, Run
from arbitre._core.reading.words import NotUnderstoodError, UnclearError, Words

_ENOUGH_CLUES = 3
_ASIDES = ("banter", "filler", "flourish", "remark", "listeners", "emoji", "bot")
_LEADS = {"preface", "adverb", "may_i", "can_you", *_ASIDES}
_NOUN_CUES = {"the", "a", "adjective", "when"}  # "a roll", "nice deal", "back in 10"
_NEAR = 3  # A number this few words after a run may belong to it.


def is_meant(words: Words, run: Run[Command], names: Sequence[str]) -> bool:
    """Tell whether the sender seems to mean the run as a play of their own."""
    start, end = words.clause_around(run.start, run.end)
    before = words.terms(start, run.start)
    if _clues(words, run, before) < _ENOUGH_CLUES:
        return False
    # "no" negates "no stop", but only opens "no I'll stop" and "no ok stop".
    starts_anew = run.subject or any("filler" in each for each in before[-1:])
    said = set().union(*(each for each in before if not (starts_anew and "preface" in each)))
    if said & {"negation", "hearsay", "reported"} or "reported" in words.roles[start - 1]:
        return False
    words.at = run.end
    is_negated = words.sees("negation") and not words.saw("number")  # « je relance pas »
    if (is_negated or words.sees("another_time")) and not words.follow_a_pause:
        return False
    others = words.spelled[start : run.start]
    # "Bo, stop" is an order to Bo. "sorry Bo, I stop" and "I waited for Bo but nah, stop" are not.
    if run.subject != "I" and not words.roles[run.start].keys() & {"I", "ongoing"}:
        turn = max((at for at in range(run.start) if "preface" in words.roles[at]), default=0)
        earlier = words.spelled[turn : start if run.has_verb else 0]
        called = words.spelled[: min(start, 1)] if words.cuts & {1, 2} else []
        others = [*called, *earlier, *others, *words.spelled[run.end : end + 1]]
    return not holds_a_name(others, names)


def _clues(words: Words, run: Run[Command], before: list[dict[str, str]]) -> int:
    """Count the game's words, and the ends of the run that are also the ends of a clause."""
    previous = before[-1].keys() if before else _LEADS
    is_mine = any("I" in each for each in before) and (previous or not run.has_verb)
    leads = _LEADS | {"digits", "plural", "faces"} if run.has_verb else _LEADS  # "keep 5 5 stop"
    opens = bool(run.subject or ((is_mine or previous & leads) and not previous & _NOUN_CUES))
    words.at = run.end
    while words.at not in words.cuts and words.take("closing", *_ASIDES):
        pass
    closes = words.at in words.cuts or words.sees("I", "new_clause", "or")
    closes |= words.spelled[run.end : run.end + 1] == [words.spelled[run.start]]  # "roll roll"
    has_jargon = not words.roles_in(run.start, run.end).isdisjoint(words.vocabulary.jargon)
    numbers = sum(_is_a_bare_number(words, at) for at in range(run.start, run.end))
    if not (opens or run.has_verb or numbers > 1):  # "so many 5s"
        return 0
    return opens + closes + run.has_verb + has_jargon + numbers + _has_leftovers(words, run)


def _has_leftovers(words: Words, run: Run[Command]) -> bool:
    """Tell whether the grammar stopped short of a die or a bid: "keep green 2", "keep the best"."""
    near = range(run.end, words.clause_around(run.start, run.end)[1])[:_NEAR]
    words.at = run.end
    goes_on = words.sees_ahead("direction") or any("imprecise" in words.roles[at] for at in near)
    if isinstance(run.meaning, UnclearError) and goes_on:
        return True
    return any("digits" in words.roles[at] and _is_a_bare_number(words, at) for at in near)


def _is_a_bare_number(words: Words, at: int) -> bool:
    """Tell a die or a bid from a number that counts something else, as in "2 beers"."""
    has_no_noun = words.roles[at + 1] or at + 1 in words.cuts or "the" in words.roles[at - 1]
    return "number" in words.roles[at] and bool(has_no_noun)


def doubt_about(words: Words, runs: list[Run[Command]]) -> tuple[NotUnderstoodError, list[Command]]:
    """Say why these runs were not played, and list the commands that may be put as a guess."""
    words.at = runs[-1].end if runs else len(words.spelled)
    is_amended = words.sees_ahead("direction", "sign")  # "o1+4, oops, backward"
    if not (runs := [run for run in runs if not _is_taken_back(words, run, runs)]):
        return UnclearError("extra") if is_amended else NotUnderstoodError(), []
    # A loose word or a lone number gets no answer, unless it turns out to be a legal play.
    is_long = any(run.end - run.start + run.has_verb > _NEAR for run in runs)
    is_firm = is_long or any(run.is_sure and run.has_verb for run in runs)
    before, after = words.roles_in(0, runs[0].start), words.roles_in(runs[0].end)
    if "question" in after or "may_i" in before or ("can_you" in before and "please" not in after):
        return UnclearError("question") if is_firm else NotUnderstoodError(), []
    if any("or" in words.roles[run.end] or "or" in words.roles[run.start - 1] for run in runs):
        return UnclearError("two"), []
    commands = [(run, run.meaning) for run in runs if not isinstance(run.meaning, UnclearError)]
    surest = [(run, command) for run, command in commands if run.is_sure] or commands
    guesses = [command for run, command in surest if not _has_leftovers(words, run)]
    fault = runs[0].meaning
    error = fault if isinstance(fault, UnclearError) else UnclearError("extra")
    return error if is_firm else NotUnderstoodError(), guesses


def _is_taken_back(words: Words, run: Run[Command], runs: Sequence[Run[Command]]) -> bool:
    """Detect a change of mind: "stop, no wait", or the first bid of "14? no, 16"."""
    later = next((each.start for each in runs if each.start > run.start), None)
    terms = words.terms(run.end, later)
    cues = {"retraction", "correction", "question"} if later else {"retraction"}
    return any(each.keys() & cues for each in terms) or any("denial" in each for each in terms[-1:])
