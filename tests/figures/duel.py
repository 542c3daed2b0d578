"""What playing Attrep to win is worth against best play for points, and where the two part."""

from collections import Counter
from functools import cache

from arbitre.attrep import AttrepRules, roll_odds
from arbitre.attrep._expert.outlook import Outlook, ranked
from arbitre.attrep._expert.strategy import START, all_throws, position_of
from arbitre.attrep._expert.win_chances import win_chance
from tests.samples import ATTREP_VARIANTS, variant_name


def outlook(rules, seat, rounds_left, lead):
    return Outlook(rules, [0, lead] if seat else [lead, 0], seat, rounds_left)


def scores_playing_to_win(rules, view):
    """The chance of each score in a turn that always takes the first advice."""
    reached, scores = Counter({START: 1.0}), Counter()
    for position, throws in reversed(all_throws(rules).items()):
        for ways, points, next_positions in throws if reached[position] else ():
            rolling = [(each, view.of_rolling(each)) for each in sorted(next_positions)]
            best, _ = ranked([(None, view.of_stopping(points)), *rolling])[0]
            tally, key = (reached, best) if best else (scores, points)
            tally[key] += reached[position] * ways / 6 ** position[1]
    return scores


def share_of_wins(rules, rounds):
    """Of the player who plays to win, over both seats, a tie counting half."""
    odds = roll_odds(rules=rules, dice_to_roll=6).outcomes

    @cache
    def chance(seat, turns_left, lead):
        if not turns_left:
            return (lead > 0) + (lead == 0) / 2
        if turns_left % 2 != seat:
            gains = {-outcome.points: outcome.chance for outcome in odds}
        else:
            gains = scores_playing_to_win(rules, outlook(rules, seat, (turns_left + 1) // 2, lead))
        return sum(p * chance(seat, turns_left - 1, lead + gain) for gain, p in gains.items())

    return (chance(0, 2 * rounds, 0) + chance(1, 2 * rounds, 0)) / 2


def leads_that_roll(rules, rounds_left, alike):
    """For the second seat, holding that many equal dice and no other group."""
    position, leads = position_of(2, [5] * alike, 6 - alike), []
    for lead in range(-60, 61):
        view = outlook(rules, 1, rounds_left, lead)
        if view.of_rolling(position).goal > view.of_stopping(alike**2).goal + 10**16:
            leads.append(lead)
    return leads


def report():
    for fields in ATTREP_VARIANTS:
        rules = AttrepRules(**fields)
        first = [f"{win_chance(rules, 2 * rounds, 0):.2%}" for rounds in (1, 5, 100)]
        print(f"{variant_name(fields)}: first seat over 1, 5 and 100 rounds:", *first)
        print(f"  playing to win against points, over 5 rounds: {share_of_wins(rules, 5):.1%}")
    for rounds_left in (1, 2, 5, 10):
        highest = [max(leads_that_roll(AttrepRules(2), rounds_left, n)) for n in (3, 4, 5)]
        print(f"{rounds_left} rounds left: roll on from 3, 4, 5 alike up to a lead of", *highest)
