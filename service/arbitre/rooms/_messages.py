"""Turning a text or a pressed button into a command."""

from arbitre._core.flow.play import LONGEST_ACTION
from arbitre._core.reading.requests import request_of
from arbitre.rooms import _words
from arbitre.rooms._buttons import read_id, token_of
from arbitre.rooms._call import Call, RefusalError, Sender, refuse, say
from arbitre.rooms._commands import COMMANDS, READINGS, ask, confirm, play
from arbitre.rooms._stored import Question


def hear(call: Call, sender: Sender, text: str, question: Question | None) -> str | None:
    table = call.table
    text = text if len(text) <= LONGEST_ACTION else ""
    message = _words.read(text, call.room.handle, table.flow.names if table else [])
    if question and message.addressee == "referee" and _words.says_yes(message.text):
        confirm(call, sender, question)
        return None
    if message.addressee == "other":
        verb = None
    elif message.verb in COMMANDS:
        verb = message.verb
    elif not table:
        verb = request_of(message.text) if message.has_prefix else None
    elif not (violation := play(call, sender, text)):
        return None
    elif violation.code != "not_understood" or table.flow.intent == "play":
        if table.flow.guess and table.is_under_way:
            ask(call, sender, table.flow.guess.action)
            return say("really_play", play=table.flow.guess.text)
        return violation.message if table.is_under_way else say(f"not_now.{table.match.stage}")
    else:
        verb = table.flow.intent

    if verb is None:
        call.is_chatter = question is None
        return None
    if message.addressee == "unknown" and verb not in READINGS:
        raise RefusalError(say("mention"))
    return COMMANDS[verb](call, sender, message.words)


def press(call: Call, sender: Sender, button: str, question: Question | None) -> str | None:
    kind, token, words = read_id(button)
    if kind == "play" and call.table and call.table.is_under_way:
        refuse(play(call, sender, words, token))
    elif kind == "confirm" and question and token == question.token:
        confirm(call, sender, question)
    elif kind in COMMANDS and token == token_of(call.room):
        return COMMANDS[kind](call, sender, words)
    else:
        raise RefusalError(say("violations.stale"))
    return None
