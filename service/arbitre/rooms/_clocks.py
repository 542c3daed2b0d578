"""The players' clock, the match's clock, and the pause that stops both from waking the room."""

from arbitre.rooms._call import Call, say
from arbitre.rooms._stored import Match
from arbitre.rooms._table import Table


def wake_in(match: Match | None, now: float) -> float | None:
    times = [match.deadline, match.ends_at] if match and match.stage == "playing" else []
    return min((max(each - now, 0.0) for each in times if each is not None), default=None)


def wake(call: Call, table: Table) -> None:
    match, now = table.match, call.now + 1e-6  # `now + wake_in` may be rounded down.
    if match.ends_at is not None and now >= match.ends_at:
        match.ends_at = None
        table.amend(time_up=True)
        if table.flow.match.is_over:
            return
        call.tell("time_up", say("news.time_up"))
    if match.deadline is not None and now >= match.deadline:
        table.seat_stand_ins()
        table.flow.time_out(table.flow.step())


def wind(call: Call, table: Table) -> None:
    """Set the stage and the clocks of a match under way, from what has just happened."""
    match, state = table.match, table.state
    if not state.next:
        match.stage, match.deadline, match.ends_at = "over", None, None
        match.awaited, match.questions = [], {}
        call.tell("revealed", say("news.revealed", secret=match.secret))
        return

    plays = {event.kind for event in state.events} - {"joined", "left"}
    if plays:
        match.timeouts = match.timeouts + 1 if "timed_out" in plays else 0
        match.is_stalled = match.timeouts > len(table.people)
    was_playing, waited_for = match.stage == "playing", set(match.awaited)
    match.awaited = [each for each in state.next.players if each not in table.flow.match.levels]

    if match.is_stalled or not table.present:
        match.stage, match.deadline = "paused", None
        if was_playing:
            call.tell("paused", say("news.paused"))
    elif not was_playing or plays - {"passed"} or waited_for.isdisjoint(match.awaited):
        seconds = call.room.seconds_to_play
        match.stage, match.deadline = "playing", seconds and call.now + seconds
