"""Texts that ask the host for something: help, the rules, a hint, and so on."""

from collections.abc import Sequence
from functools import cache
from itertools import dropwhile, pairwise

from arbitre._core.reading.addressees import holds_a_name
from arbitre._core.reading.spelling import spell_out
from arbitre._core.reading.vocabulary import Vocabulary
from arbitre._core.reading.words import Words

_ENDINGS = {"closing", "remark", "flourish", "banter"}
# A term whose roles are all in this set has no place in a request.
_STRAYS = {
    *("preface", "idiom", "negation", "denial", "hearsay", "reported", "quotation", "void"),
    *("adjective", "new_clause", "correction", "retraction", "too_much", *_ENDINGS),
}
_PERSONAL = ("join", "leave", "undo")
_shared_vocabulary = cache(Vocabulary)


def request_of(text: str, names: Sequence[str] = ()) -> str | None:
    """Return the request in a text with no mention, such as `join`. No game is needed."""
    return request_in(Words(spell_out(text), _shared_vocabulary()), names)


def request_in(words: Words, names: Sequence[str]) -> str | None:
    """Return the request in the text or in one of its clauses: "I'm lost, how do we play?"."""
    words.at = 0
    if words.sees("quotation") or not words.sees_ahead("request"):
        return None
    clauses = [(0, len(words.spelled)), *pairwise(sorted(words.cuts))]
    request = next(filter(None, (_request(words, *clause) for clause in clauses)), None)
    others = [word for at, word in enumerate(words.spelled) if "request" not in words.roles[at]]
    return None if request is None or holds_a_name(others, names) else request


def _request(words: Words, start: int, end: int) -> str | None:
    """Every word must fit the request: "any hint?" is one, but "thanks for the hint" is not."""
    asked: set[str] = set()
    for roles in dropwhile(_is_a_preface, words.terms(start, end)):
        if "request" in roles:
            asked.add(roles["request"])
            continue
        is_stray = roles.keys() <= _STRAYS and not (asked and roles.keys() & _ENDINGS)
        # "My score is 14" asks for nothing, but "should I bid 14?" does.
        if is_stray or ("digits" in roles and "hint" not in asked):
            return None
    # The more specific request wins: "help with the rules" and "the rules for points" mean `rules`.
    for vaguest in ("help", "scores"):
        asked = asked - {vaguest} or asked
    if len(asked) != 1:
        return None
    request, said = asked.pop(), set().union(*words.roles[start:end])
    words.at = end
    is_asked = request == "leave" and ("question" in said or words.sees("question"))  # "leaving?"
    is_about_others = (is_asked or "hearsay" in said) and not said & {"I", "me"}
    # "I quit this round", or "I'm out, too high"
    is_a_pass = request == "leave" and (said & {"this_round", "too_much"} or words.sees("too_much"))
    words.skip("question", "flourish", "emoji")
    is_void = is_a_pass or words.sees("denial") or (is_about_others and request in _PERSONAL)
    return None if is_void else request


def _is_a_preface(roles: dict[str, str]) -> bool:
    return bool(roles.keys() & {"preface", "banter"}) and not roles.keys() & {"request", "negation"}
