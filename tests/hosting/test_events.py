"""An event has its own data, so that nobody parses its sentence."""

from arbitre import attrep, sept_jours
from tests.samples import DEAL_CODE


def events_of(game, match, *plays):
    events = []
    for player, action in plays:
        state = game.play_match(
            match=match, player=player, action=action, step="*", timed_out=not action
        )
        match, events = state.match, events + state.events
    return events


def test_the_events_of_7_jours():
    match = {"rules": {"doubling": "yellow"}, "players": ["Ana", "Zoë", "Léo"], "round_limit": 1}
    plays = [("Ana", f"deal {DEAL_CODE}"), ("Zoë", "bid 30"), (None, None)]
    events = events_of(sept_jours, match, *plays, ("Zoë", "o1+3 o3+1 y1+4 y2+2"))
    assert [(each.kind, each.players, each.bid, each.points) for each in events] == [
        ("dealt", ["Ana"], None, None),
        ("bid", ["Zoë"], 30, None),
        ("timed_out", ["Ana", "Léo"], None, None),
        ("passed", ["Ana"], None, None),
        ("passed", ["Léo"], None, None),
        ("auction_won", ["Zoë"], 30, None),
        *[("moved", ["Zoë"], None, points) for points in (6, 6, 4, 4)],
        ("doubled", ["Zoë"], None, 8),
        ("bid_failed", ["Zoë"], 30, 0),
        ("match_ended", ["Ana", "Léo"], None, None),
    ]
    assert [each.dice for each in events if each.dice] == [[3, 1, 4, 2]]
    assert [each.step for each in events if each.step] == events[-1].table.steps


def test_the_events_of_attrep():
    match = {"rules": {"version": 2}, "players": ["Ana"], "round_limit": 1}
    actions = ["roll 5 5 1 3 3 4", "eliminate 4", "keep 5 5", "roll 5 1 1", None]
    events = events_of(attrep, match, *(("Ana", action) for action in actions))
    assert [(each.kind, each.dice, each.points) for each in events] == [
        ("rolled", [5, 5, 1, 3, 3, 4], None),
        ("clashed", [3, 3, 4], None),
        ("eliminated", [4], None),
        ("kept", [5, 5], None),
        ("rolled", [5, 1, 1], None),
        ("timed_out", [], None),
        ("scored", [], 13),
        ("match_ended", [], None),
    ]
