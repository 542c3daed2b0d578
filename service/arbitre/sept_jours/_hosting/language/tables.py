"""The latest round as players see it: as data, and as lines of text."""

from arbitre._wire.structs import Output
from arbitre.sept_jours._hosting.language.notation import LETTERS
from arbitre.sept_jours._hosting.language.shorthand import move_shorthand, pawn_shorthand
from arbitre.sept_jours._referee.deal_codes import deal_code
from arbitre.sept_jours._referee.deals import Deal, Die, Pawns
from arbitre.sept_jours._referee.matches import SeptJoursMatch
from arbitre.sept_jours._referee.messages import say
from arbitre.sept_jours._referee.moves import Step, Table
from arbitre.sept_jours._referee.plans import PlanStatus
from arbitre.sept_jours._referee.rounds import RoundStatus


class SeptJoursTable(Output, frozen=True, kw_only=True):
    """A round, with all that a front end needs to draw it."""

    round: int
    """The round's number, counting from 1. After a deal on which nobody bid, the next deal has the
    same number.
    """
    status: RoundStatus
    """`open`: the auction or the plan is under way. `scored`: the round is over. `passed`: nobody
    bid, so the round does not count.
    """
    deal: Deal
    """The ring, the pawns and the dice before any move."""
    code: str
    """The deal's code. Players can share it, or type it after `deal`."""
    player: str | None
    """The top bidder, or the solo player. Null if there is neither."""
    bid: int | None
    """The top bid. Null if nobody has bid."""
    passes: list[str]
    """The players who have passed since the last bid."""
    plan_status: PlanStatus
    """The plan's status, as in `/plans/score`."""
    steps: list[Step]
    """The moves made so far."""
    pawns: Pawns
    """Where the pawns stand now."""
    dice_left: list[Die]
    """The unused dice, lowest first."""
    points: int
    """The points of the moves so far. This includes `bonus` once the plan is complete."""
    bonus: int
    """The points that doubling added. It is 0 unless the plan is complete."""
    awards: list[int]
    """The points that each player gained in this round, in seating order."""
    totals: list[int]
    """Each player's points in the match, in seating order."""


def table_of(match: SeptJoursMatch) -> SeptJoursTable | None:
    if not match.rounds:
        return None
    round_ = match.rounds[-1]
    table, bonus = round_.table, round_.plan.bonus
    return SeptJoursTable(
        round=round_.number,
        status=round_.status,
        deal=round_.deal,
        code=deal_code(round_.deal),
        player=round_.bidder,
        bid=round_.top_bid,
        passes=round_.passes.copy(),
        plan_status=round_.plan.status,
        steps=table.steps.copy(),
        pawns=Pawns(*table.discs.values()),
        dice_left=table.dice.copy(),
        points=table.landed + bonus,
        bonus=bonus,
        awards=round_.awards(),
        totals=match.totals.copy(),
    )


def round_lines(match: SeptJoursMatch) -> list[str]:
    round_ = match.rounds[-1]
    table = round_.table
    lines = [say("table.ring", ring=ring_text(table))]
    if table.dice:
        lines.append(say("table.dice", dice=table.dice))
    if table.steps:
        moves = ", ".join([move_shorthand(step.move) for step in table.steps])
        lines.append(say("table.moves", moves=moves, points=table.landed + round_.plan.bonus))
    if round_.bidder and round_.top_bid is not None:
        lines.append(say("table.bid", player=match.name(round_.bidder), bid=round_.top_bid))
    if round_.passes and round_.yet_to_speak:
        lines.append(say("table.passes", players=match.names(round_.passes)))
    if table.rules.doubling != "none":
        lines.append(say(f"table.doubling.{table.rules.doubling}"))
    if table.rules.jumping:
        lines.append(say("table.jumping"))
    return lines


def ring_text(table: Table) -> str:
    """Write the ring on one line, as in `A (o1 o2) · B=4 · C (y1)`."""
    pawns = [""] * len(LETTERS)
    for pawn, disc in table.discs.items():
        pawns[disc] += f" {pawn_shorthand(pawn)}"
    return " · ".join(
        [
            letter + (f"={value}" if value else "") + (f" ({held[1:]})" if held else "")
            for letter, value, held in zip(LETTERS, table.ring, pawns, strict=True)
        ]
    )
