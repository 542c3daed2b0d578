"""What people do in a room. Each command returns the sender's reply, if there is one."""

from collections.abc import Callable

from arbitre._core.flow import seats
from arbitre._core.flow.phases import ANY_STEP
from arbitre._core.referee.violations import Violation
from arbitre.rooms import _lobby
from arbitre.rooms._call import Call, RefusalError, Sender, refuse, say
from arbitre.rooms._stored import Question
from arbitre.rooms._table import Table


def play(call: Call, sender: Sender, action: str, step: str | None = None) -> Violation | None:
    """Give the game a text, or with a `step`, a button's action."""
    table = call.require_table()
    flow, is_typed = table.flow, step is None
    step = ANY_STEP if step == table.match.step else step
    violation = flow.play(sender.id, action, step, call.room.handle)
    has_tried = is_typed and not (violation and violation.code == "not_understood")
    # Someone who is away is never awaited for long, so even a play out of turn brings them back.
    if sender.id in table.match.away and table.is_under_way and (has_tried or table.has_events):
        _come_back(call, sender, "")
        return None
    return violation


def ask(call: Call, sender: Sender, action: str | None = None) -> None:
    """Remember a play, or else a leave, that the sender is being asked to confirm."""
    table = call.require_table()
    match, seat = table.match, table.flow.match.players.index(sender.id)
    token = call.room.derive(f"question:{seat}:{action}", call.room.moment)[:8]
    match.questions[sender.id] = Question(token, action, action and match.step)


def confirm(call: Call, sender: Sender, question: Question) -> None:
    table = call.require_seat(sender, "playing", "paused")
    if question.action:
        refuse(play(call, sender, question.action, question.step))
        return
    # The leaver stays in the record even before any dice, unless they only visited a solo match.
    starters = table.match.starters
    is_agreed = len(starters) > 1 or sender.id in starters
    refuse(seats.leave(table.flow, sender.id, is_agreed=is_agreed))
    table.match.away = [each for each in table.match.away if each != sender.id]


def _join(call: Call, sender: Sender, _: str) -> None:
    request = seats.JoinRequest(player=sender.id, label=sender.label or sender.id)
    refuse(seats.join(call.require_table().flow, request))


def _leave(call: Call, sender: Sender, _: str) -> str | None:
    table = call.require_seat(sender, "lobby", "playing", "paused")
    if table.is_under_way:
        ask(call, sender)
        return say("really_leave")
    if table.people == [sender.id]:
        call.tell("closed", say("news.closed", player=table.name(sender.id)), sender.id)
        call.room.match = call.table = None
    else:
        refuse(seats.leave(table.flow, sender.id))
    return None


def _step_away(call: Call, sender: Sender, _: str) -> None:
    table = call.require_seat(sender, "playing", "paused")
    if sender.id in table.match.away:
        raise RefusalError(say("already_away"))
    table.match.away.append(sender.id)
    key = "news.away" if table.present else "news.last_away"
    call.tell("away", say(key, player=table.name(sender.id)), sender.id)


def _come_back(call: Call, sender: Sender, _: str) -> None:
    table = call.require_seat(sender, "playing", "paused")
    if sender.id not in table.match.away:
        raise RefusalError(say("not_away"))
    table.match.away.remove(sender.id)
    table.match.timeouts, table.match.is_stalled = 0, False
    call.tell("back", say("news.back", player=table.name(sender.id)), sender.id)


def _help(call: Call, _sender: Sender, _: str) -> str:
    table = call.table
    typing = [table.game.typing_help(table.record.rules)] if table else []
    return "\n\n".join([*typing, say("help")])


def _rules(call: Call, _sender: Sender, _: str) -> str:
    table = call.require_table()
    return str(table.game.operations.describe_rules(rules=table.record.rules).text)


def _scores(call: Call, _sender: Sender, _: str) -> str:
    table = call.require_table()
    return table.game.state_of(table.flow, None).table_text


def _hint(call: Call, _sender: Sender, _: str) -> str:
    table = _table_to_coach(call)
    return str(table.game.operations.advise_match(match=table.record).text)


def _review(call: Call, _sender: Sender, _: str) -> str:
    table = _table_to_coach(call)
    review = table.game.operations.review_match(match=table.record)
    mistakes = [each.text for each in review.mistakes if each.player not in table.computers]
    return "\n".join([review.text, *mistakes])


def _table_to_coach(call: Call) -> Table:
    table = call.require_table()
    if table.match.stage == "lobby":
        raise RefusalError(say("not_now.lobby"))
    if table.has_rivals:
        raise RefusalError(say("no_advice"))
    return table


_Command = Callable[[Call, Sender, str], str | None]
# A command's name is also the kind of its button, and the `intent` that asks for it.
READINGS: dict[str, _Command] = {
    "help": _help,
    "rules": _rules,
    "scores": _scores,
    "hint": _hint,
    "review": _review,
    "undo": lambda *_: say("no_undo"),
}
COMMANDS: dict[str, _Command] = READINGS | {
    "new": _lobby.new,
    "bot": _lobby.seat_computer,
    "start": _lobby.start,
    "rematch": _lobby.rematch,
    "join": _join,
    "leave": _leave,
    "away": _step_away,
    "back": _come_back,
}
