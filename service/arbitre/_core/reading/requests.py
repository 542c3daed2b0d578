"""Texts that ask the host for something: help, the rules, a hint, and so on."""

from arbitre._core.reading.words import Words

_ENDINGS = {"closing", "remark", "flourish"}
_STRAYS = {*_ENDINGS, "preface", "idiom", "negation", "everyone", "hearsay"}


def request_in(words: Words) -> str | None:
    """Return the request in the text or in one of its clauses: "I'm lost, how do we play?"."""
    clauses = [(0, len(words.spelled)), *words.clauses]
    return next(filter(None, (_request(words, *clause) for clause in clauses)), None)


def _request(words: Words, start: int, end: int) -> str | None:
    """Every word must fit the request: "any hint?" is one, but "thanks for the hint" is not."""
    words.at = start
    if not words.sees("negation"):
        words.skip("preface")
    asked: set[str] = set()
    terms = [roles for _, roles in words.terms(words.at, end)]
    for roles in terms:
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
    if "leave" in asked and any("this_round" in roles for roles in terms):  # "I quit this round"
        return None
    return asked.pop() if len(asked) == 1 else None
