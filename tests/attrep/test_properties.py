import random
from collections import namedtuple
from itertools import chain, combinations, combinations_with_replacement, product

import pytest

from arbitre.attrep import AttrepRules, Roll, score_roll, score_turn
from arbitre.attrep._referee.clashes import settle
from arbitre.attrep._referee.matches import AttrepMatch
from arbitre.attrep._referee.records import AttrepMatchRequest
from tests.samples import (
    ATTREP_VARIANTS,
    longest_attrep_match,
    random_decided_roll,
    random_decision,
    throw,
    variant_name,
)

Die = namedtuple("Die", "place face kept")

every_variant = pytest.mark.parametrize("rules", ATTREP_VARIANTS, ids=variant_name)


@every_variant
def test_dice_are_conserved_and_their_order_never_matters(rules):
    rng = random.Random(1)
    for _ in range(200):
        roll = random_decided_roll(rng, rules)
        verdict = score_roll(**roll)
        after = verdict.kept + verdict.free + [die.face for die in verdict.eliminated]
        assert sorted(after) == sorted(roll["kept"] + roll["rolled"])
        lists = {name: dice for name, dice in roll.items() if isinstance(dice, list)}
        shuffled = {name: rng.sample(dice, len(dice)) for name, dice in lists.items()}
        assert score_roll(**roll | shuffled) == verdict


@every_variant
def test_an_elimination_is_an_option_if_and_only_if_it_is_accepted(rules):
    rng = random.Random(2)
    for _ in range(15):
        rolled = sorted(throw(rng, rules, 6))
        tried = {dice for size in range(1, 7) for dice in combinations(rolled, size)}
        accepted = {
            dice
            for dice in tried
            if not score_roll(rules=rules, rolled=rolled, eliminate=dice).violation
        }
        options = score_roll(rules=rules, rolled=rolled).options
        assert accepted == {tuple(option.eliminate) for option in options} - {()}


@every_variant
def test_every_turn_ends_even_if_the_player_never_stops(rules):
    rng = random.Random(3)
    for _ in range(60):
        rolls, turn = [], score_turn(rules=rules)
        while turn.status == "roll":
            assert len(rolls) < (6 if rules["version"] == 1 else 11)
            rolled, kept = (
                throw(rng, rules, turn.dice_to_roll),
                turn.rolls[-1].kept if rolls else [],
            )
            decision = random_decision(rng, {"rules": rules, "kept": kept, "rolled": rolled})
            rolls.append(
                decision | {"rolled": rolled, "keep": decision["keep"][:1], "then": "roll"}
            )
            turn = score_turn(rules=rules, rolls=rolls)
        assert turn.status == "finished"


def test_a_turn_of_version_2_can_take_eleven_rolls():
    turn = score_turn(rules={"version": 2}, **longest_attrep_match(1)["turns"][0])
    assert (turn.status, len(turn.rolls)) == ("finished", 11)


def clashes_among(dice):
    return [(a, b) for a, b in combinations(dice, 2) if a.face + b.face == 7]


def until_clear(dice):
    """The sets of dice that can be left, settling one clash at a time as the ruling says."""
    clashes = clashes_among(dice)
    kept = {die for clash in clashes for die in clash if die.kept}
    victims = kept or {die for clash in clashes for die in clash}
    return {left for die in victims for left in until_clear(dice - {die})} or {dice}


def once_per_pair(dice):
    """The same, making as many separate pairs as possible and losing the most kept dice."""
    for count in (3, 2, 1, 0):
        pairings = [
            pairs
            for pairs in combinations(clashes_among(dice), count)
            if len(set(chain(*pairs))) == 2 * count
        ]
        if losses := [set(lost) for pairs in pairings for lost in product(*pairs)]:
            break
    most = max(sum(die.kept for die in lost) for lost in losses)
    return {dice - lost for lost in losses if sum(die.kept for die in lost) == most}


@pytest.mark.parametrize("by_the_book", [until_clear, once_per_pair])
def test_version_2_options_equal_the_ruling_played_out_die_by_die(by_the_book):
    rules = AttrepRules(2, by_the_book.__name__)
    for kept_count in range(6):
        for kept, rolled in product(
            combinations_with_replacement([1, 2, 5, 6], kept_count),
            combinations_with_replacement([1, 2, 5, 6], 6 - kept_count),
        ):
            dice = frozenset(
                Die(place, face, place < kept_count) for place, face in enumerate(kept + rolled)
            )
            if by_the_book is until_clear and clashes_among(die for die in dice if die.kept):
                continue
            expected = {
                tuple(sorted(die.face for die in dice - left)) for left in by_the_book(dice)
            }
            options = [option.gone for option in settle(rules, kept, rolled)]
            assert sorted(options) == sorted(expected)


@every_variant
def test_throwing_then_deciding_is_the_same_as_replaying_the_record(rules):
    rng = random.Random(5)
    record = AttrepMatchRequest(rules=AttrepRules(**rules), players=["Ana", "Zoë"], round_limit=5)
    match = AttrepMatch(record)
    while not match.ended_by():
        kept = match.open_turn.rulings[-1].kept if match.open_turn else ()
        rolled = throw(rng, rules, match.dice_to_roll)
        match.throw(rolled)
        if match.phase != "roll":
            decision = random_decision(rng, {"rules": rules, "kept": kept, "rolled": rolled})
            roll = Roll(rolled=rolled, **decision)
            match.decide(roll, match.turns[-1].judge(roll))
        assert AttrepMatch(match.record()).result() == match.result()
