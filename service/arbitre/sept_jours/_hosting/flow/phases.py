"""The phases of 7 jours: the deal, the auction and the moves."""

from collections.abc import Sequence

from msgspec.structs import replace

from arbitre._core.flow.phases import AT_ACTION, Flow, digest
from arbitre._core.referee.history import Note
from arbitre._core.referee.violations import Violation
from arbitre.sept_jours._expert.computers import find_plan
from arbitre.sept_jours._hosting.flow.destinations import move_to, moves_to
from arbitre.sept_jours._hosting.language import notation
from arbitre.sept_jours._hosting.language.actions import SeptJoursAction, action_for
from arbitre.sept_jours._hosting.language.narrator import SeptJoursNarrator
from arbitre.sept_jours._hosting.language.prompts import prompt
from arbitre.sept_jours._hosting.reading.actions import read_action
from arbitre.sept_jours._referee.deal_codes import read_deal_code
from arbitre.sept_jours._referee.deals import Deal, deal_from
from arbitre.sept_jours._referee.matches import SeptJoursMatch
from arbitre.sept_jours._referee.messages import CATALOG, violate
from arbitre.sept_jours._referee.moves import Move
from arbitre.sept_jours._referee.plays import Destination, Play, legal_plays
from arbitre.sept_jours._referee.records import Bid, SeptJoursMatchRequest

_PHASE_OF = {"deal": "deal", "bid": "bid", "pass": "bid", "move": "move", "concede": "move"}


class SeptJoursFlow(Flow[SeptJoursMatch, Play, SeptJoursNarrator]):
    catalog = CATALOG
    match_type = SeptJoursMatch
    narrator_type = SeptJoursNarrator

    def read(self, action: str, handle: str | None = None) -> Play:
        return notation.LISTED_PLAYS.get(action) or read_action(
            action, self.match, self.names, handle
        )

    def offered_plays(self) -> Sequence[Play]:
        return [] if self.lacks_dice else legal_plays(self.match)

    def offer_for(self, play: Play) -> SeptJoursAction | None:
        match play.moves:
            case [Destination() as goal] if self.match.phase == "move":
                moves = moves_to(self.match.rounds[-1].table, goal)
                play = Play("move", moves=tuple(moves))
        is_legal = play in self.offered_plays()
        if play.kind == self.match.phase == "bid":  # An odd bid is legal, but is not listed.
            round_ = self.match.rounds[-1]
            is_legal = round_.beats_top_bid(play.points) and play.points <= round_.highest_bid
        return action_for(self.match, play) if is_legal else None

    def actions(self) -> list[str]:
        return list(map(notation.spell, self.offered_plays()))

    def step(self) -> str:
        """In an auction, append digests that identify the auction and its top bid."""
        step = super().step()
        return f"{step}.{self._auction()}{self._top_bid()}" if self.match.phase == "bid" else step

    def is_in_time(self, step: str, player: str, play: Play) -> bool:
        """Accept a slightly old step in an auction, because everyone bids at once."""
        if self.match.phase == "bid":
            seen, round_ = step.partition(".")[2], self.match.rounds[-1]
            is_double_tap = (player, play.points) == (round_.bidder, round_.top_bid)
            if play.kind == "bid" and seen.startswith(self._auction()) and not is_double_tap:
                return True
            if play.kind == "pass" and seen == self._auction() + self._top_bid():
                return True
        return self.is_current(step)

    def may_act(self, person: str) -> bool:
        return self.match.phase != "move" or person == self.match.rounds[-1].bidder

    def act(self, player: str, play: Play) -> Violation | None:
        if _PHASE_OF[play.kind] != self.match.phase:
            return violate("wrong_phase", AT_ACTION, prompt=self.prompt())
        if play.kind == "move":
            return self._try_moves(play.moves)
        if play.kind == "bid":
            return self._try_bid(player, play.points)
        if play.kind == "deal":
            return self._try_deal(player, play.code)
        if play.kind == "concede":
            self.concede()
        elif player == self.match.rounds[-1].bidder:
            return violate("not_your_turn", "/player", "top_bidder", prompt=self.prompt())
        else:
            self.pass_(player)
        return None

    def act_for_late_players(self) -> None:
        match = self.match
        late = [player for player in match.awaited if player not in match.levels]
        if late:
            self.tell_timeout(late)
        if match.phase == "deal":
            self.deal(None, self._drawn())
        elif match.phase == "bid":
            self._let_computers_speak()
            for player in match.rounds[-1].yet_to_speak.copy():
                self.pass_(player)
        elif late:
            self.finish()

    def act_for_computers(self) -> None:
        match = self.match
        if match.phase == "deal":
            self.deal(None, self._drawn())
        elif match.phase == "bid":
            self._let_computers_speak()
        else:
            self.sign("by_computer")
            if plan := find_plan(match, match.awaited[0]):
                self.move(plan.moves)
            else:
                self.concede()

    def has_begun(self, player: str) -> bool:
        return self.match.phase == "move" and player == self.match.rounds[-1].bidder

    def record_without(self, leaver: str) -> SeptJoursMatchRequest:
        record, round_ = self.match.record(), self.match.open_round
        if not round_:
            return record
        *earlier, last = record.rounds
        bids = [bid for bid in last.bids if bid.player != leaver]
        passes = [] if leaver == round_.bidder else last.passes
        return replace(record, rounds=[*earlier, replace(last, bids=bids, passes=passes)])

    def actions_in(self, index: int) -> list[str]:
        round_ = self.match.rounds[index]
        return [*map(notation.spell_move, round_.moves), *["concede"] * round_.conceded]

    def implied_notes(self, index: int) -> list[Note]:
        round_, seat_of = self.match.rounds[index], self.match.players.index
        return [
            Note("action", 0, [], "deal"),
            *(Note("action", 0, [seat_of(bid.player)], f"bid {bid.points}") for bid in round_.bids),
            *(Note("action", 0, [seat_of(player)], "pass") for player in round_.passes),
        ]

    def finish(self) -> None:
        self.sign("by_referee")
        self.concede()

    def resume(self, phase_before: str) -> None:
        if phase_before == "bid" and not self.match.is_over:
            self._close_auction_if_all_have_spoken()

    def awaits_dice(self) -> bool:
        return self.match.phase == "deal"

    def ask_people(self) -> str:
        return prompt(self.match)

    def _auction(self) -> str:
        match = self.match
        deal = [len(match.rounds), match.rounds[-1].deal]
        return digest([deal, match.commitment, match.salt, sum(match.totals)], 9)

    def _top_bid(self) -> str:
        round_ = self.match.rounds[-1]
        return digest([round_.bidder, round_.top_bid], 6)

    def _try_deal(self, player: str, code: str | None) -> Violation | None:
        if fault := self.dice_fault(AT_ACTION, are_typed=code is not None):
            return fault
        if code is None:
            self.deal(player, self._drawn())
        elif deal := read_deal_code(code):
            self.match.commit(None, real_dice=True)
            self.deal(player, deal)
        else:
            return violate("bad_deal", AT_ACTION)
        return None

    def _try_bid(self, player: str, points: int) -> Violation | None:
        round_ = self.match.rounds[-1]
        most = round_.highest_bid
        case = "raise" if round_.beats_top_bid(most) else "pass"
        if not round_.beats_top_bid(points):
            return violate("bid_too_low", AT_ACTION, case, bid=round_.top_bid)
        if points > most:
            return violate("bid_too_high", AT_ACTION, case, most=most)
        self._bid(player, points)
        return None

    def _try_moves(self, wanted: Sequence[Move | Destination]) -> Violation | None:
        table = self.match.rounds[-1].table.copy()
        for each in wanted:
            move = move_to(table, each) if isinstance(each, Destination) else each
            if violation := move if isinstance(move, Violation) else table.play([move]):
                return replace(violation, pointer=AT_ACTION)
        self.move([step.move for step in table.steps[-len(wanted) :]])
        return None

    def _drawn(self) -> Deal:
        return deal_from(self.seed(len(self.match.rounds)))

    def deal(self, player: str | None, deal: Deal) -> None:
        self.note_ahead("action", *filter(None, [player]), action="deal")
        self.match.deal(deal)
        if self.narrator:
            self.narrator.dealt(player)

    def bid(self, player: str, points: int) -> None:
        self.note_ahead("action", player, action=f"bid {points}")
        self.match.bid(Bid(player, points))
        self.tell("bid", player, data={"bid": points})

    def pass_(self, player: str) -> None:
        if player in self.match.rounds[-1].yet_to_speak:
            self.note_ahead("action", player, action="pass")
            self.match.pass_(player)
            self.tell("passed", player)
            self._close_auction_if_all_have_spoken()

    def concede(self) -> None:
        self.match.concede()
        if self.narrator:
            self.narrator.conceded()

    def _bid(self, player: str, points: int) -> None:
        self.bid(player, points)
        self._close_auction_if_all_have_spoken()  # The bidder may be alone in this round.

    def _close_auction_if_all_have_spoken(self) -> None:
        phase = self.match.phase
        if phase == "deal":
            self.concede()
        elif phase == "move" and self.narrator:
            self.narrator.auction_won()

    def _let_computers_speak(self) -> None:
        """Have each computer bid or pass once. A different seat goes first in each round."""
        match, round_ = self.match, self.match.rounds[-1]
        first = (len(match.rounds) - 1) % len(match.players)
        for player in [*match.players[first:], *match.players[:first]]:
            if player in match.levels and player in round_.yet_to_speak:
                plan = find_plan(match, player)
                if plan and round_.beats_top_bid(plan.points):
                    self._bid(player, plan.points)
                else:
                    self.pass_(player)

    def move(self, moves: Sequence[Move]) -> None:
        for move in moves:
            self.match.move(move)
            if self.narrator:
                self.narrator.moved()
