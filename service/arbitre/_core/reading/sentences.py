"""The sentence around an action: "ok, I think I'll" before it, and "then, thanks" after it."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from arbitre._core.reading.words import UnclearError, Words

Command = TypeVar("Command")

Grammar = Callable[[Words], Command | None]
"""A function that consumes the words of one action.

It returns None if no action begins here. It may raise `UnclearError` for an incomplete action.
"""

_REMARKS = ("remark", "flourish")
_OPENINGS = ("I", "we", "filler", "adverb", "bot", "emoji", "preface", *_REMARKS)
_MOST_OPENINGS = 8


class Attempt(NamedTuple, Generic[Command]):
    """The words from `start` to `end` are an action, or the beginning of one."""

    start: int
    end: int
    command: Command | None
    fault: UnclearError | None
    has_verb: bool
    is_deliberate: bool
    """The attempt has a subject, or has a verb followed by more words."""
    closed_at: int
    """The index just past any closing words, such as "thanks"."""


class Sentence(Generic[Command]):
    """A text, with the grammar of a game's actions."""

    def __init__(self, words: Words, grammar: Grammar[Command]) -> None:
        self.words = words
        self.grammar = grammar
        self._attempts: dict[tuple[int, str | None], Attempt[Command] | None] = {}

    def whole_action(self) -> Attempt[Command] | None:
        """Return the action that accounts for every word, if there is one."""
        attempt = self.attempt_at(0)
        is_whole = attempt and attempt.command and attempt.closed_at == len(self.words.spelled)
        return attempt if is_whole else None

    def is_a_vague_action(self) -> bool:
        attempt = self.attempt_at(0)
        is_vague = attempt and attempt.fault and attempt.fault.cause == "vague"
        return bool(attempt and is_vague and attempt.closed_at == len(self.words.spelled))

    def attempt_at(self, at: int) -> Attempt[Command] | None:
        """Look for an action after any opening words. The longest reading wins."""
        words = self.words
        best: Attempt[Command] | None = None
        words.subject = None
        # "nice roll" is a remark about a roll. "nice, I roll" and "nice, keep the 5s" are actions.
        needs_subject = needs_verb = follows_remark = False
        for _ in range(_MOST_OPENINGS):
            if _is_idiom(words, at):
                return None
            if found := self._attempt(at):
                stands_alone = not follows_remark or (at in words.pauses and found.is_deliberate)
                lacks_a_word = needs_subject or (needs_verb and not found.has_verb)
                is_allowed = words.subject or (stands_alone and not lacks_a_word)
                if is_allowed and (best is None or _reach(found) > _reach(best)):
                    best = found
            words.at = at
            opening = words.take(*(["modal"] if words.subject else []), *_OPENINGS)
            if opening is None or (words.subject and opening in (*_REMARKS, "preface")):
                break
            if opening in ("I", "we"):
                words.subject = opening
            needs_subject |= opening == "preface"
            needs_verb |= opening == "adverb"  # "just 2" is not a bid.
            follows_remark |= opening in _REMARKS
            at = words.at
        return best

    def _attempt(self, start: int) -> Attempt[Command] | None:
        key = start, self.words.subject
        if key not in self._attempts:
            self._attempts[key] = self._parse(start)
        return self._attempts[key]

    def _parse(self, start: int) -> Attempt[Command] | None:
        words = self.words
        words.at = start
        has_verb, is_exclamation = words.sees(*words.vocabulary.verbs), words.sees("exclamation")
        command = fault = None
        try:
            command = self.grammar(words)
        except UnclearError as error:
            fault = error
        if command is None and fault is None:
            return None
        end = words.at
        is_deliberate = bool(words.subject) or (has_verb and end > start + 1)
        closings = ["closing", "emoji", "bot"]
        if is_deliberate or (has_verb and not is_exclamation):  # Accept "pass lol", not "stop lol".
            closings.append("flourish")
        if words.subject:
            closings.append("listeners")
        words.skip(*closings)
        # "I stop, too risky" is an action. « je lance bien » and "roll, too risky" are not.
        if words.subject and words.follow_a_pause:
            words.skip(*closings, "remark")
        return Attempt(start, end, command, fault, has_verb, is_deliberate, words.at)


def _reach(attempt: Attempt[Command]) -> tuple[int, bool]:
    return attempt.end, attempt.fault is None


def _is_idiom(words: Words, at: int) -> bool:
    """Tell whether an idiom starts here, such as "hold on" or « bon lancer ». A comma breaks it."""
    ends = {role: end for role, (end, _) in words.roles[at].items()}
    if ends.get("idiom", 0) < max(ends.values(), default=1):  # "hold on to" is a verb.
        return False
    return words.pauses.isdisjoint(range(at + 1, ends["idiom"]))
