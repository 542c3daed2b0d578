"""Everyone bids at once, so steps that are a moment old meet in an auction."""

import pytest
from msgspec.structs import replace

from arbitre import sept_jours
from tests.matches import SECRET


class Auction:
    """Three people who have all seen the deal. `seen` is its step."""

    def __init__(self, secret=SECRET):
        self.secret = secret
        self.state = sept_jours.play_match(match={"players": ["Ana", "Zoë", "Léo"]})
        self.before_the_deal = self.state.step
        self.send("Ana", "deal")
        self.seen = self.state.step

    def send(self, player, action, step=None, **more):
        sent = {"player": player, "action": action, "step": step, **more}
        self.state = sept_jours.play_match(match=self.state.match, secret=self.secret, **sent)
        assert len(self.state.step) <= 32
        return self.state.violation and self.state.violation.code


@pytest.mark.parametrize(
    ("player", "action", "code"),
    [
        ("Zoë", "bid 14", None),
        ("Zoë", "bid 12", "bid_too_low"),
        ("Ana", "bid 14", None),
        ("Ana", "bid 12", "stale"),  # A double tap.
        ("Zoë", "pass", "stale"),  # She has not seen the bid.
        ("Ana", "concede", "stale"),
    ],
)
def test_an_action_that_crossed_a_bid(player, action, code):
    auction = Auction()
    auction.send("Ana", "bid 12", auction.seen)
    assert auction.send(player, action, auction.seen) == code


def test_passes_on_the_same_top_bid_all_count():
    auction = Auction()
    auction.send("Ana", "bid 12")
    seen = auction.state.step
    assert [auction.send(player, "pass", seen) for player in ("Zoë", "Léo")] == [None, None]
    assert auction.state.next.phase == "move"
    assert auction.send("Zoë", "bid 14", seen) == "stale"


def test_a_timeout_needs_the_current_step():
    auction = Auction()
    auction.send("Ana", "pass")
    assert auction.send(None, None, auction.seen, timed_out=True) == "stale"
    assert auction.send(None, None, auction.state.step, timed_out=True) is None


def test_a_step_from_outside_the_auction_is_stale():
    auction = Auction()
    for step in (auction.before_the_deal, Auction("another match").seen, "", "nonsense."):
        assert auction.send("Ana", "bid 12", step) == "stale"
    auction.send(None, None, "*", timed_out=True)
    auction.send("Ana", "deal")
    assert auction.send("Ana", "bid 12", auction.seen) == "stale"


def test_a_bid_survives_a_newcomer_a_leaver_and_the_clock():
    auction = Auction()
    auction.send("Léo", "bid 8")
    auction.send("Zoë", "bid 10")
    state = sept_jours.join_match(match=auction.state.match, secret=SECRET, player="Max")
    state = sept_jours.leave_match(match=state.match, secret=SECRET, player="Zoë")
    auction.state = replace(state, match=replace(state.match, time_up=True))
    assert auction.send("Ana", "bid 12", auction.seen) is None
