"""Replaying the events of one round of a stored match of 7 jours."""

from arbitre._core.flow.replay import MisfitError, RecordViolation, Replay, ReplayRequest
from arbitre._core.referee.records import count_notes
from arbitre._wire.operations import operation
from arbitre._wire.structs import Output
from arbitre.sept_jours._hosting.flow.phases import SeptJoursFlow
from arbitre.sept_jours._hosting.language.narrator import SeptJoursEvent
from arbitre.sept_jours._referee import examples
from arbitre.sept_jours._referee.operations import replay_cost
from arbitre.sept_jours._referee.records import SeptJoursMatchRequest
from arbitre.sept_jours._referee.rounds import RoundInPlay


class SeptJoursReplayRequest(ReplayRequest, frozen=True, kw_only=True):
    """A match of 7 jours, and the round to replay."""

    match: SeptJoursMatchRequest
    """The match's record."""


class SeptJoursReplay(Output, frozen=True, kw_only=True):
    """The events of one round of 7 jours."""

    events: list[SeptJoursEvent]
    """The events that were told during the round, in order."""
    violation: RecordViolation


@operation(
    "/matches/replay",
    SeptJoursReplayRequest,
    example={"match": examples.MATCH, "round": 1},
    cost=lambda request: 1 + 2 * replay_cost(request.match) + 0.05 * count_notes(request.match),
)
def replay_match(request: SeptJoursReplayRequest) -> SeptJoursReplay:
    """Replay one round of a match of 7 jours.

    The events are the ones that were told at the time, but with the players' current labels. A
    round includes the deals that were passed just before it.
    """
    replay = _Replay(request.match)
    return SeptJoursReplay(events=replay.events(request.round), violation=replay.whole.violation)


class _Replay(Replay[SeptJoursFlow]):
    flow_type = SeptJoursFlow

    def round_numbers(self) -> list[int]:
        return [round_.number for round_ in self.whole.rounds]

    def outline(self, entry: RoundInPlay) -> object:
        return entry.bidder, entry.top_bid, entry.moves

    def play(self, index: int, player: str | None, action: str) -> None:
        """Unlike `act`, this takes all that a record may hold, such as a bid that is too low."""
        flow, given = self.flow, self.whole.rounds[index]
        verb, _, points = action.partition(" ")
        if len(flow.match.rounds) != index + (verb != "deal"):
            raise MisfitError
        if verb == "deal":
            flow.deal(player, given.deal)
        elif not (round_ := flow.match.open_round):
            return  # The last pass has closed the deal, or the plan has ended.
        elif verb == "bid" and player and points.isdecimal():
            flow.bid(player, int(points))
            if self._was_passed_by_all_who_left(index):
                self._tell_the_auction(round_)
        elif verb == "pass" and player:
            flow.pass_(player)
        else:
            self._play_the_plan(round_, given)

    def _was_passed_by_all_who_left(self, index: int) -> bool:
        """With no notes, only the leavers' passes show that a lone bidder had won the auction."""
        round_, given = self.flow.match.rounds[index], self.whole.given.rounds[index]
        last_rounds = zip(self.whole.players, self.whole.seating.last_rounds, strict=True)
        leavers = {player for player, last in last_rounds if last == round_.number - 1}
        is_last_bid = len(round_.bids) == len(self.whole.rounds[index].bids)
        return is_last_bid and not round_.yet_to_speak and leavers <= set(given.passes)

    def _tell_the_auction(self, round_: RoundInPlay) -> None:
        is_told = any(event.kind == "auction_won" for event in self.narrator.events)
        if round_.bids and not is_told and not self.whole.target:
            self.narrator.auction_won()

    def _play_the_plan(self, round_: RoundInPlay, given: RoundInPlay) -> None:
        self._tell_the_auction(round_)  # A record may lack the passes that ended it.
        place = len(round_.moves)
        if place == len(given.moves):
            self.flow.concede()
        elif not round_.bidder:
            raise MisfitError
        elif place < len(given.table.steps):
            self.flow.move([given.moves[place]])
        else:  # An illegal move ends the plan.
            self.flow.match.move(given.moves[place])
            self.narrator.awarded()
