"""What a text is, when it is no action: a request, a near miss, or chatter."""

from itertools import pairwise

from arbitre._core.reading.sentences import Attempt, Command, Grammar, attempt_at, end_of_sentence
from arbitre._core.reading.spelling import Spelling, plain
from arbitre._core.reading.words import UnclearError, Words

_MOST_CLAUSES = 4
_LONG_WORD = 7  # A word this long is seldom one slip away from a verb by chance.
# A term that has no other role than these says nothing of a play.
_SMALL_TALK = {"request", "asking", "remark", "preface", "idiom", "negation", "everyone", "modal"}
_NOT_IN_A_REQUEST = {"remark", "preface", "idiom", "negation", "everyone", "closing"}
_ENDINGS = {"closing", "remark"}


def request_in(words: Words) -> str | None:
    """What the text asks the host for, as in "I'm lost, how do we play?"."""
    clauses = [(0, len(words.spelled)), *_clauses(words)]
    return next(filter(None, (_request(words, *clause) for clause in clauses)), None)


def near_miss_in(words: Words, grammar: Grammar[Command]) -> UnclearError | None:
    """What keeps the text from being an action, if it looks like an attempt to play."""
    words.at = 0
    words.skip("filler")
    is_question = bool(words.take("may_i")) or words.sees_ahead("question")
    attempt = attempt_at(words, words.at if is_question else 0, grammar)
    if attempt and _is_about_the_game(words, attempt):
        return UnclearError("question") if is_question else _fault(words, attempt)
    if _a_clause_is_an_action(words, grammar):
        return UnclearError("extra")
    return _misspelling(words, grammar)


def _clauses(words: Words) -> list[tuple[int, int]]:
    cuts = {0, len(words.spelled), *words.pauses}
    for start, roles in enumerate(words.roles):
        if link := roles.get("link") or roles.get("question"):
            cuts |= {start, link[0]}
    clauses = list(pairwise(sorted(cuts)))
    # An action or a request comes at one end of a long text, if at all.
    return clauses if len(clauses) <= _MOST_CLAUSES else [*clauses[:2], *clauses[-2:]]


def _request(words: Words, start: int, end: int) -> str | None:
    """Every word must belong: "any hint?" is a request, and "thanks for the hint" is not."""
    words.at = start
    if not words.sees("negation"):
        words.skip("preface")
    asked: list[str] = []
    for _, roles in words.terms(words.at, end):
        if "request" in roles:
            asked.append(roles["request"])
            continue
        is_stray = roles.keys() <= _NOT_IN_A_REQUEST and not (asked and roles.keys() & _ENDINGS)
        # "My score is 14" asks for nothing, but "should I bid 14?" does.
        if is_stray or ("digits" in roles and "hint" not in asked):
            return None
    # "Help with the rules" asks for the rules.
    specific = set(asked) - {"help"} or set(asked)
    return specific.pop() if len(specific) == 1 else None


def _is_about_the_game(words: Words, attempt: Attempt[Command]) -> bool:
    """The rest is in the game's words. One stray word may come before a number: "keep green 2"."""
    words.at = attempt.start
    has_verb = words.sees(*words.vocabulary.verbs)
    if not (has_verb or attempt.fault):
        return False
    rest = list(words.terms(end_of_sentence(words, attempt), len(words.spelled)))
    if any("negation" in roles for _, roles in rest[:1]):  # « je passe pas »
        return False
    if has_verb and _is_jargon(words, attempt):
        return True
    strays = [at for at, roles in rest if roles.keys() <= _SMALL_TALK]
    if len(strays) != 1 or not has_verb:
        return not strays
    return "digits" in words.roles[strays[0] + 1] and strays[0] <= attempt.end + 1


def _is_jargon(words: Words, attempt: Attempt[Command]) -> bool:
    """Small talk seldom holds "keep 5 5" or "the 5s", whatever follows them."""
    taken = words.roles[attempt.start : attempt.end]
    numbers = sum("number" in roles for roles in taken)
    has_jargon = any(roles.keys() & words.vocabulary.jargon for roles in taken)
    return numbers + has_jargon > 1


def _fault(words: Words, attempt: Attempt[Command]) -> UnclearError:
    words.at = attempt.end
    if words.sees_ahead("or") or (not attempt.fault and words.sees_ahead(*words.vocabulary.verbs)):
        return UnclearError("two")
    return attempt.fault or UnclearError("extra")


def _a_clause_is_an_action(words: Words, grammar: Grammar[Command]) -> bool:
    """As in "that is too rich for me, I pass"."""
    clauses = _clauses(words)
    ends = {end for _, end in clauses}
    for start, _ in clauses:
        attempt = attempt_at(words, start, grammar)
        if attempt and attempt.command and attempt.is_deliberate:
            last = end_of_sentence(words, attempt)
            if not ends.isdisjoint(range(attempt.end, last + 1)):
                return True
    return False


def _misspelling(words: Words, grammar: Grammar[Command]) -> UnclearError | None:
    """The text would be an action, if its first unknown word were a verb that it resembles."""
    unknown = (at for at, roles in words.terms(0, len(words.spelled)) if not roles)
    if (at := next(unknown, None)) is None:
        return None
    words.at = 0
    word = words.spelled[at]
    loosely = words.sees_ahead("digits") or len(word) >= _LONG_WORD
    verb = words.vocabulary.verb_like(word, loosely=loosely)
    if verb is None:
        return None
    spelled = [*words.spelled[:at], plain(verb), *words.spelled[at + 1 :]]
    mended = Words(Spelling(spelled, words.pauses, []), words.vocabulary)
    attempt = attempt_at(mended, 0, grammar)
    if attempt and attempt.command and end_of_sentence(mended, attempt) == len(spelled):
        return UnclearError("misspelled", word=verb)
    return None
