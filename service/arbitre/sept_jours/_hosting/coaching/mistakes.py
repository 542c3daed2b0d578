"""The mistakes in one round of 7 jours: an overbid, and plays that lowered its best total."""

from collections.abc import Iterator
from itertools import takewhile

from arbitre._core.coaching.review import Mistake
from arbitre._core.flow.phases import AT_MATCH
from arbitre.sept_jours._expert.plans import advised_moves, best_points
from arbitre.sept_jours._hosting.coaching.explanations import moves_in_words, price_of_failing
from arbitre.sept_jours._hosting.language.notation import LISTED_PLAYS, spell, spell_move
from arbitre.sept_jours._hosting.language.shorthand import move_shorthand
from arbitre.sept_jours._hosting.language.tables import ring_text
from arbitre.sept_jours._hosting.pictures.codes import picture_code
from arbitre.sept_jours._referee.matches import SeptJoursMatch
from arbitre.sept_jours._referee.messages import say
from arbitre.sept_jours._referee.moves import Table
from arbitre.sept_jours._referee.plays import PASS, Play
from arbitre.sept_jours._referee.rounds import RoundInPlay


class SeptJoursMistake(Mistake, frozen=True, kw_only=True):
    """A top bid above the best total, or a play that lowered the best total within reach."""

    points_lost: int
    """How much the mistake lowered the best total. 0 for a bid."""
    failed_bid: bool
    """True for the mistake that put the bid out of reach."""


def mistakes_of(match: SeptJoursMatch, index: int, best: int) -> Iterator[SeptJoursMistake]:
    """Yield the bidder's own mistakes in a scored round. `best` is the deal's best total."""
    round_, at = match.rounds[index], f"{AT_MATCH}/rounds/{index}"
    if (round_.top_bid or 0) > best:
        yield _overbid(match, index, best)
    table, player = Table(match.rules, round_.deal), str(round_.bidder)
    for place, move in enumerate(round_.moves):
        before = table.copy()
        left = None if table.play([move]) else best_points(table)
        if best > (left or 0) and match.is_own_play(player, index, place):
            yield _mistake(match, round_, at, before, best, left)
        if left is None:
            return
        best = left
    if table.dice and best and match.is_own_play(player, index, len(round_.moves)):
        yield _mistake(match, round_, at, table, best, None)


def _overbid(match: SeptJoursMatch, index: int, best: int) -> SeptJoursMistake:
    round_, bids = match.rounds[index], match.given.rounds[index].bids
    player, bid = str(round_.bidder), round_.top_bid
    place = [each.points for each in bids].index(bid or 0)
    to_beat = [*(each.points for each in bids[:place]), *_noted_bids_before(match, index)]
    advised = PASS if max(to_beat, default=-1) >= best else Play("bid", points=best)
    facts = {"round": round_.number, "player": match.name(player), "bid": bid, "best": best}
    sentences = [say("round.deal.overbid", **facts), say(f"mistake.{advised.kind}", **facts)]
    return SeptJoursMistake(
        pointer=f"{AT_MATCH}/rounds/{index}/bids/{place}",
        player=player,
        played=[f"bid {bid}"],
        best=[spell(advised)],
        text=" ".join([*sentences, price_of_failing(match, round_)]),
        points_lost=0,
        failed_bid=True,
        picture_code=picture_code(round_.deal, Table(match.rules, round_.deal)),
    )


def _noted_bids_before(match: SeptJoursMatch, index: int) -> list[int]:
    """List the bids that stood when the top bid was placed. A leave may withdraw one later."""
    round_, standing = match.rounds[index], dict[tuple[int, ...], int]()
    top = ([match.players.index(str(round_.bidder))], f"bid {round_.top_bid}")
    for note in takewhile(lambda note: ([*note.seats], note.action) != top, match.history[index]):
        if note.kind == "leave":
            standing.pop(tuple(note.seats), None)
        elif LISTED_PLAYS.get(note.action, PASS).kind == "bid":
            standing[tuple(note.seats)] = LISTED_PLAYS[note.action].points
    return list(standing.values())


def _mistake(
    match: SeptJoursMatch, round_: RoundInPlay, at: str, table: Table, best: int, left: int | None
) -> SeptJoursMistake:
    """Build the mistake made at `table`. `best` is the best total before it, and `left` after."""
    player, bid, place = str(round_.bidder), round_.top_bid, len(table.steps)
    played = round_.moves[place : place + 1]
    is_legal = place < len(round_.table.steps)
    is_dead = left is None
    case = (
        ("dead_end" if is_legal else "illegal" if played else "unfinished") if is_dead else "move"
    )
    total_left, better = left or 0, advised_moves(table, best)
    failed_bid = bid is not None and best >= bid and (is_dead or total_left < bid)

    facts = {"player": match.name(player), "total": best, "bid": bid}
    sentences = [
        _position(round_.number, table),
        say(f"mistake.{case}", played=moves_in_words(table, played), left=total_left, **facts),
        say("mistake.better", best=moves_in_words(table, better), **facts),
    ]
    if failed_bid:
        sentences += [say("mistake.failed_bid", **facts), price_of_failing(match, round_)]
    return SeptJoursMistake(
        pointer=f"{at}/moves/{place}" if played else f"{at}/concede",
        player=player,
        played=list(map(spell_move, played)) or ["concede"],
        best=list(map(spell_move, better)),
        text=" ".join(sentences),
        points_lost=best - total_left,
        failed_bid=failed_bid,
        picture_code=picture_code(round_.deal, table),
    )


def _position(round_: int, table: Table) -> str:
    moves = [move_shorthand(step.move) for step in table.steps]
    key = "mistake.table.later" if moves else "mistake.table.dealt"
    return say(key, round=round_, moves=moves, ring=ring_text(table), dice=table.dice)
