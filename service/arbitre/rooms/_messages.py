"""Turning a text or a pressed button into a command."""

from arbitre._core.flow.play import LONGEST_ACTION
from arbitre._core.reading.requests import request_of
from arbitre._core.referee.violations import Violation
from arbitre.rooms import _words
from arbitre.rooms._buttons import read_id, token_of
from arbitre.rooms._call import Call, RefusalError, Sender, refuse, say
from arbitre.rooms._commands import COMMANDS, READINGS, ask, confirm, play
from arbitre.rooms._stored import Question
from arbitre.rooms._table import Table


def hear(call: Call, sender: Sender, text: str, question: Question | None) -> str | None:
    table = call.table
    text = text if len(text) <= LONGEST_ACTION else ""
    message = _words.read(text, call.room.handle, table.flow.names if table else [])
    if table and message.addressee == "referee" and _words.says_yes(message.text):
        if question:
            confirm(call, sender, question)
        return None
    if message.addressee == "other":
        verb = None
    elif message.verb in COMMANDS:
        verb = message.verb
    elif not table:
        verb = request_of(message.text) if message.has_prefix else None
    else:
        violation, verb = play(call, sender, text), table.flow.intent
        if not violation or violation.code != "not_understood" or verb == "play":
            return _explain(call, table, sender, violation) if violation else None

    if verb is None:
        call.is_chatter = not question  # Canceling a question is an act.
        return None
    if message.addressee == "unknown" and verb not in READINGS:
        raise RefusalError(say("mention"))
    return COMMANDS[verb](call, sender, message.words)


def _explain(call: Call, table: Table, sender: Sender, violation: Violation) -> str:
    """Say why a text was not played, or ask whether it meant the play that it seems to hold."""
    if not table.is_under_way:
        return say(f"not_now.{table.match.stage}")
    if guess := table.flow.guess:
        ask(call, sender, guess.action)
        return say("really_play", play=guess.text)
    return violation.message


def press(call: Call, sender: Sender, button: str, question: Question | None) -> str | None:
    kind, token, words = read_id(button)
    if kind == "play" and call.table and call.table.is_under_way:
        refuse(play(call, sender, words, token))
    elif kind == "confirm" and question and token == question.token:
        confirm(call, sender, question)
    elif kind in COMMANDS and token == token_of(kind, call.room, call.table):
        return COMMANDS[kind](call, sender, words)
    else:
        raise RefusalError(say("violations.stale"))
    return None
