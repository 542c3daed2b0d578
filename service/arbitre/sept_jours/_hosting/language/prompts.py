"""Prompts for the next play. Every example that a prompt gives is a legal action."""

from arbitre.sept_jours._hosting.flow.destinations import moves_to
from arbitre.sept_jours._hosting.language.notation import LETTERS
from arbitre.sept_jours._hosting.language.shorthand import move_shorthand, pawn_shorthand
from arbitre.sept_jours._referee.matches import SeptJoursMatch
from arbitre.sept_jours._referee.messages import say
from arbitre.sept_jours._referee.plays import Destination
from arbitre.sept_jours._referee.rounds import RoundInPlay


def prompt(match: SeptJoursMatch) -> str:
    if match.phase == "deal":
        case = "drawn" if match.commitment else "typed"
        return say(f"next.deal.{case}", round=match.rounds_played + 1)
    round_, awaited = match.rounds[-1], match.names(match.awaited)
    return (
        _ask_for_bids(round_, awaited) if match.phase == "bid" else _ask_to_move(round_, *awaited)
    )


def _ask_for_bids(round_: RoundInPlay, players: list[str]) -> str:
    bid, most = round_.top_bid, round_.highest_bid
    least = (bid or 0) // 2 * 2 + 2  # Totals are even.
    case = "pass" if least > most else "open" if bid is None else "raise"
    return say(f"next.bid.{case}", players=players, bid=bid, least=least, most=most)


def _ask_to_move(round_: RoundInPlay, player: str) -> str:
    # A stuck plan is scored at once, so an open plan always has a legal move to show.
    step = next(round_.table.legal_steps())
    pawn = step.move.pawn
    disc_says_it_all = len(moves_to(round_.table, Destination(pawn, step.landing))) == 1
    return say(
        "next.move.free" if round_.top_bid is None else "next.move.bound",
        player=player,
        bid=round_.top_bid,
        example=say(
            "next.move.by_die_or_disc" if disc_says_it_all else "next.move.by_die",
            move=move_shorthand(step.move),
            destination=f"{pawn_shorthand(pawn)}>{LETTERS[step.landing]}",
        ),
    )
