"""The mistakes in one round of 7 jours: the plays that lowered its best possible total."""

from collections.abc import Iterator
from typing import Annotated

from arbitre._core.coaching.review import Mistake, PictureBefore
from arbitre._wire.structs import doc
from arbitre.sept_jours._expert.plans import Plan, best_plan
from arbitre.sept_jours._hosting.coaching.explanations import moves_in_words, price_of_failing
from arbitre.sept_jours._hosting.language.notation import spell_move
from arbitre.sept_jours._hosting.language.shorthand import move_shorthand
from arbitre.sept_jours._hosting.language.tables import ring_text
from arbitre.sept_jours._hosting.pictures.codes import picture_code
from arbitre.sept_jours._referee.matches import SeptJoursMatch
from arbitre.sept_jours._referee.messages import say
from arbitre.sept_jours._referee.moves import Table
from arbitre.sept_jours._referee.rounds import RoundInPlay


class SeptJoursMistake(Mistake, frozen=True, kw_only=True):
    """A move or an unfinished plan that lowered the best total within reach."""

    points_lost: Annotated[int, doc("How much the mistake lowered the best total.")]
    failed_bid: Annotated[bool, doc("True for the mistake that put the bid out of reach.")]
    picture_code: PictureBefore


def mistakes_of(
    match: SeptJoursMatch, round_: RoundInPlay, best: Plan, at: str
) -> Iterator[SeptJoursMistake]:
    """Yield a scored round's mistakes. `best` is the deal's best plan, and `at` the pointer."""
    table = Table(match.rules, round_.deal)
    for move in round_.moves:
        before = table.copy()
        left = None if table.play([move]) else best_plan(table)
        if best.points > (left.points if left else 0):
            yield _mistake(match, round_, at, before, best, left)
        if not left:
            return
        best = left
    if table.dice and best.points:
        yield _mistake(match, round_, at, table, best, None)


def _mistake(
    match: SeptJoursMatch, round_: RoundInPlay, at: str, table: Table, best: Plan, left: Plan | None
) -> SeptJoursMistake:
    """Build the mistake made at `table`. `best` is the best plan before it, and `left` after."""
    player, bid, place = str(round_.bidder), round_.top_bid, len(table.steps)
    played = round_.moves[place : place + 1]
    is_legal = place < len(round_.table.steps)
    case = "move" if left else "dead_end" if is_legal else "illegal" if played else "unfinished"
    total_left = left.points if left else 0
    failed_bid = bid is not None and best.points >= bid and (not left or total_left < bid)

    facts = {"player": match.name(player), "total": best.points, "bid": bid}
    sentences = [
        _position(round_.number, table),
        say(f"mistake.{case}", played=moves_in_words(table, played), left=total_left, **facts),
        say("mistake.better", best=moves_in_words(table, best.moves), **facts),
    ]
    if failed_bid:
        sentences += [say("mistake.failed_bid", **facts), price_of_failing(match, round_)]
    return SeptJoursMistake(
        pointer=f"{at}/moves/{place}" if played else f"{at}/concede",
        player=player,
        played=list(map(spell_move, played)) or ["concede"],
        best=list(map(spell_move, best.moves)),
        text=" ".join(sentences),
        points_lost=best.points - total_left,
        failed_bid=failed_bid,
        picture_code=picture_code(round_.deal, table),
    )


def _position(round_: int, table: Table) -> str:
    moves = [move_shorthand(step.move) for step in table.steps]
    key = "mistake.table.later" if moves else "mistake.table.dealt"
    return say(key, round=round_, moves=moves, ring=ring_text(table), dice=table.dice)
