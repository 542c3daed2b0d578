"""The phases of 7 jours, for the hosting loop: the deal, the auction and the moves."""

from collections.abc import Sequence
from typing import Annotated

from msgspec.structs import replace

from arbitre._core.hosting import AT_ACTION, AT_MATCH, Event, Host
from arbitre._core.violations import Violation
from arbitre._wire.structs import doc
from arbitre.sept_jours._expert.computers import find_plan
from arbitre.sept_jours._hosting import notation
from arbitre.sept_jours._hosting.actions import step_facts
from arbitre.sept_jours._hosting.destinations import move_to
from arbitre.sept_jours._hosting.notation import (
    Command,
    Destination,
)
from arbitre.sept_jours._hosting.picture_codes import picture_code
from arbitre.sept_jours._hosting.prompts import prompt
from arbitre.sept_jours._hosting.tables import SeptJoursTable, ring_text, round_lines, table_of
from arbitre.sept_jours._referee.deal_codes import read_deal_code
from arbitre.sept_jours._referee.deals import Deal, deal_from
from arbitre.sept_jours._referee.matches import SeptJoursMatch
from arbitre.sept_jours._referee.messages import CATALOG, violate
from arbitre.sept_jours._referee.moves import Move
from arbitre.sept_jours._referee.records import Bid, SeptJoursMatchRequest

_PHASE_OF = {"deal": "deal", "bid": "bid", "pass": "bid", "move": "move", "concede": "move"}


class SeptJoursEvent(Event, frozen=True):
    """Something that happened. A move is the last of its table's `steps`."""

    kind: Annotated[
        str,
        doc(
            "New kinds may appear. Known kinds: `dealt`, `bid`, `passed`, `round_passed`,"
            " `auction_won`, `moved`, `doubled`, `stuck`, `conceded`, `scored`, `bid_failed`,"
            " `timed_out`, `match_ended`."
        ),
    ]
    table: Annotated[SeptJoursTable | None, doc("The table just after; null before any deal.")]


class SeptJoursHost(Host[SeptJoursMatchRequest, SeptJoursMatch, Command]):
    catalog = CATALOG

    def __init__(self, record: SeptJoursMatchRequest, secret: str | None) -> None:
        super().__init__(record, SeptJoursMatch(record, AT_MATCH), secret)
        self.events: list[SeptJoursEvent] = []
        self._untouched = self.rounds_closed()

    def read(self, text: str) -> Command | None:
        return notation.read(text)

    def may_act(self, person: str) -> bool:
        return self.match.phase != "move" or person in self.match.awaited

    def act(self, player: str, command: Command) -> Violation | None:
        if _PHASE_OF[command.kind] != self.match.phase:
            return violate("wrong_phase", AT_ACTION, prompt=self.prompt())
        if command.kind == "deal":
            return self._try_deal(player, command.code)
        if command.kind == "bid":
            return self._try_bid(player, command.points)
        if command.kind == "move":
            return self._try_moves(command.moves)
        if command.kind == "pass":
            self._pass(player)
        else:
            self._concede()
        return None

    def time_out(self) -> None:
        match = self.match
        if late := [player for player in match.awaited if player not in match.levels]:
            self.tell("timed_out", players=late)
        if match.phase == "deal":
            self._deal(None, self._drawn())
        elif match.phase == "bid":
            self._let_computers_speak()
            for player in match.rounds[-1].yet_to_speak:
                self._pass(player)
        elif late:
            self._concede()

    def awaits_dice(self) -> bool:
        return self.match.phase == "deal"

    def let_computers_act(self) -> None:
        match = self.match
        if match.phase == "deal":
            self._deal(None, self._drawn())
        elif match.phase == "bid":
            self._let_computers_speak()
        elif plan := find_plan(match, match.awaited[0]):
            self._move(plan.moves)
        else:
            self._concede()

    def rounds_closed(self) -> int:
        return len(self.match.rounds) - (self.match.phase != "deal")

    def add_event(self, kind: str, player: str | None, text: str) -> None:
        self.events.append(SeptJoursEvent(player, text, kind, self.table()))

    def ask_people(self) -> str:
        return prompt(self.match, can_draw=bool(self.secret))

    def updated_record(self) -> SeptJoursMatchRequest:
        played = [round_.record() for round_ in self.match.rounds[self._untouched :]]
        return replace(self.record, rounds=[*self.record.rounds[: self._untouched], *played])

    def table(self) -> SeptJoursTable | None:
        return table_of(self.match) if self.match.rounds else None

    def table_lines(self) -> list[str]:
        rounds = self.match.rounds
        return (
            [self.scores(rounds[-1].number), *round_lines(rounds[-1])]
            if rounds
            else [self.scores(1)]
        )

    def picture_code(self) -> str | None:
        rounds = self.match.rounds
        return picture_code(rounds[-1].deal, rounds[-1].table) if rounds else None

    def _try_deal(self, player: str, code: str | None) -> Violation | None:
        if code is None:
            if not self.secret:
                return violate("dice_needed", AT_ACTION)
            self._deal(player, self._drawn())
        elif self.secret:
            return violate("dice_are_drawn", AT_ACTION)
        elif deal := read_deal_code(code):
            self._deal(player, deal)
        else:
            return violate("bad_deal", AT_ACTION)
        return None

    def _try_bid(self, player: str, points: int) -> Violation | None:
        round_ = self.match.rounds[-1]
        case = "raise" if round_.beats_top_bid(round_.highest_bid) else "pass"
        if not round_.beats_top_bid(points):
            return violate("bid_too_low", AT_ACTION, case, bid=round_.top_bid)
        if points > round_.highest_bid:
            return violate("bid_too_high", AT_ACTION, case, most=round_.highest_bid)
        self._bid(player, points)
        return None

    def _try_moves(self, wanted: Sequence[Move | Destination]) -> Violation | None:
        table = self.match.rounds[-1].table.copy()
        for each in wanted:
            move = move_to(table, each) if isinstance(each, Destination) else each
            if violation := move if isinstance(move, Violation) else table.play([move]):
                return replace(violation, pointer=AT_ACTION)
        self._move([step.move for step in table.steps[-len(wanted) :]])
        return None

    def _drawn(self) -> Deal:
        return deal_from(self.seed(len(self.match.rounds)))

    def _deal(self, player: str | None, deal: Deal) -> None:
        self.match.deal(deal)
        round_ = self.match.rounds[-1]
        self.tell(
            "dealt", player, round=round_.number, ring=ring_text(round_.table), dice=deal.dice
        )

    def _bid(self, player: str, points: int) -> None:
        self.match.bid(Bid(player, points))
        self.tell("bid", player, bid=points)

    def _pass(self, player: str) -> None:
        round_ = self.match.rounds[-1]
        if player not in round_.yet_to_speak:
            return
        self.match.pass_(player)
        self.tell("passed", player)
        if self.match.phase == "move":
            self.tell("auction_won", round_.bidder, bid=round_.top_bid)
        elif self.match.phase == "deal":
            self.match.concede()
            self.tell("round_passed")

    def _let_computers_speak(self) -> None:
        """Each speaks once, and a different seat goes first in each round."""
        match, round_ = self.match, self.match.rounds[-1]
        first = (len(match.rounds) - 1) % len(match.players)
        for player in [*match.players[first:], *match.players[:first]]:
            if player in match.levels and player in round_.yet_to_speak:
                plan = find_plan(match, player)
                if plan and round_.beats_top_bid(plan.points):
                    self._bid(player, plan.points)
                else:
                    self._pass(player)

    def _move(self, moves: Sequence[Move]) -> None:
        round_ = self.match.rounds[-1]
        for move in moves:
            self.match.move([move])
            facts = step_facts(round_.table.steps[-1])
            self.tell("moved.jump" if move.jumps else "moved.plain", round_.bidder, **facts)
        if round_.bonus:
            self.tell(f"doubled.{round_.table.rules.doubling}", round_.bidder, bonus=round_.bonus)
        if round_.plan == "stuck":
            self.tell("stuck", round_.bidder)
        if round_.status == "scored":
            self._tell_awards()

    def _concede(self) -> None:
        self.match.concede()
        self.tell("conceded", self.match.rounds[-1].bidder)
        self._tell_awards()

    def _tell_awards(self) -> None:
        round_ = self.match.rounds[-1]
        others = [player for player in self.match.players if player != round_.bidder]
        if round_.failed_bid is None:
            key = "scored.free" if round_.top_bid is None else "scored.bid_made"
        else:
            key = f"bid_failed.{['alone', 'one_other', 'others'][min(len(others), 2)]}"
        self.tell(key, round_.bidder, points=round_.points, bid=round_.top_bid, others=others)
