"""The cases have teeth: each of these plausible breaks of a rule is caught by the cases alone."""

import json
import os
import subprocess
import sys

import pytest

from tests.samples import ROOT

MUTANTS = {
    "sept_jours/_referee/moves.py": {
        "clockwise runs downward": ("origin + sign * distance", "origin - sign * distance"),
        "a jump is not counted": ("move.die + move.jumps)", "move.die)"),
        "a pawn may move twice": ("if move.pawn in self.moved:", "if False:"),
        "a die may be used twice": ("self.dice.remove(move.die)", "self.dice.pop()"),
        "yellows may jump": ("move.pawn in YELLOW_PAWNS or not", "not"),
        "jumping is always on": (" or not self.rules.jumping", ""),
        "a yellow may land on an orange": (
            "ORANGES if pawn in YELLOW_PAWNS else YELLOWS",
            "YELLOWS",
        ),
        "the ring is passed once at most": ("while counted < die:", "while counted < min(die, 5):"),
        "a blocked landing hides further jumps": ('elif code != "color_clash":', "else:"),
        "no doubling on a neutral disc": ("first != second", "first != second or not ring[first]"),
        "equal values count as one disc": ("first != second", "ring[first] != ring[second]"),
        "the two doublings are swapped": ('doubling == "yellow"', 'doubling == "total"'),
    },
    "sept_jours/_referee/plans.py": {
        "a bid met exactly is missed": ("points >= bid", "points > bid"),
        "a stuck plan meets a bid of 0": ('status == "complete" and points', "points"),
    },
    "sept_jours/_referee/rounds.py": {
        "the last of equal bids wins": ("points > self.top_bid", "points >= self.top_bid"),
        "a made bid scores only the bid": ("[self.points if", "[(self.top_bid or self.points) if"),
        "a failed bid keeps its total": ("[0 if player", "[self.points if player"),
        "a bid leaves the passes": ("bid)\n        self.passes = []", "bid)"),
        "the first 30 bids are kept": ("self.bids[-MOST_BIDS:]", "self.bids[:MOST_BIDS]"),
        "a stuck plan leaves the round open": ('!= "partial":', 'in ("complete", "illegal"):'),
    },
    "sept_jours/_referee/matches.py": {
        "a passed round counts": ('.status == "scored"', '.status != "open"'),
        "a bid does not start a round": ("round_.bids or round_.moves)", "round_.moves)"),
        "the next deal ends a bidder's plan": (" and self.open_round.bidder is None", ""),
        "a solo player must bid": (" and len(self.players) > 1", ""),
    },
    "sept_jours/_referee/deals.py": {
        "the colors may start together": ("if shared := _shared_discs(discs):", "if False:"),
    },
    "sept_jours/_expert/solver.py": {
        "the yellows move in one order": (", (starts, (starts[0], ends[1]), ends)]", "]"),
        "three oranges have four orders": ("a2 * b2 * c2) * 2", "a2 * b2 * c2) * 0"),
    },
    "attrep/_referee/clashes.py": {
        "a rolled die goes before a kept one": ("= face in still_kept", "= face not in free"),
        "version 1 loses only one die": ("[(pairs, pairs)]", "[(pairs, 0)]"),
        "version 1 loses every clashing die": ("[(pairs, pairs)]", "[(a, b)]"),
        "one 1 removes only one kept 6": (
            "[(kept_a, kept_b)]",
            "[(min(kept_a, 1), min(kept_b, 1))]",
        ),
        "once per pair may spare kept dice": ("lost == max(kept_lost.values())", "True"),
        "the worst option comes first": ("(-option.points,", "(option.points,"),
        "only kept dice score": ("_shared(still_kept + free)", "_shared(still_kept)"),
        "the duty to keep is never lifted": ("return not self.eliminated", "return True"),
    },
    "attrep/_referee/dice.py": {
        "only the best group scores": (
            "sum(group.points for group in groups)",
            "max([0, *(group.points for group in groups)])",
        ),
        "five equal faces score 6 in version 1": ("{1: 8, 2: 25}", "{1: 6, 2: 25}"),
    },
    "attrep/_referee/rolls.py": {
        "stopping takes keeping a die": ('then == "roll" and not', "then and not"),
        "the best option is chosen silently": ("len(options) == 1", "True"),
        "rolling on needs no keep": ("not roll.keep and after.must_keep", "False"),
    },
    "attrep/_referee/turns.py": {
        "kept dice are forgotten": ("self.rulings[index - 1].kept if index else ()", "()"),
        "fewer dice may be rolled": ("len(rolled) != expected", "len(rolled) > expected"),
    },
    "attrep/_referee/matches.py": {
        "time cuts a round short": ("self.seat > 0 or bool(", "bool("),
        "a turn counts before it is finished": ('turn.status == "finished"', "turn.rolls"),
        "a turn replaces the total": ("+= turn.points", "= turn.points"),
        "a turn may follow an unfinished one": ("if self.open_turn:", "if False:"),
    },
    "attrep/_expert/strategy.py": {
        "a target must be exceeded": ("points >= target", "points > target"),
    },
    "_core/matches.py": {
        "solo must exceed 50": (">= self.target", "> self.target"),
        "ranks have no gaps": ("other in self.totals", "other in set(self.totals)"),
        "the clock wins over the round limit": (
            "self.limit_reached() or (",
            "(None if out_of_time else self.limit_reached()) or (",
        ),
    },
    "_core/seeds.py": {
        "unfair bytes are used": ("if byte < fair", "if True"),
    },
    "_core/hosting.py": {
        "computers act after a refusal": ("if not violation:", "if not self.match.violation:"),
        "a step is not checked": ("if stale := self._stale(request):", "if stale := None:"),
        "the first person is taken for granted": ("len(people) == 1", "people"),
        "a computer's name may be used": ("player not in people or not", "not"),
        "computers play a round too many": ("> rounds_before:", "> rounds_before + 1:"),
    },
    "_core/reading.py": {
        "a question is an action": ("[.!]", "[.!?]"),
    },
    "_core/verifying.py": {
        "any commitment will do": ("request.commitment is not None and", "False and"),
    },
    "sept_jours/_hosting/host.py": {
        "the maximum cannot be bid": ("> round_.highest_bid:", ">= round_.highest_bid:"),
        "a passed deal is drawn again": (
            "seed(len(self.match.rounds))",
            "seed(self.match.rounds_played)",
        ),
        "the first seat always speaks first": ("(len(match.rounds) - 1) % len(match.players)", "0"),
    },
    "sept_jours/_hosting/destinations.py": {
        "a destination is guessed at": ("if len(moves) > 1:", "if False:"),
    },
    "sept_jours/_hosting/verify.py": {
        "pawns may stand anywhere": (" and deal.pawns == other.pawns", ""),
    },
    "sept_jours/_hosting/review.py": {
        "losses are counted from the deal's best": ("best = after", "pass"),
    },
    "sept_jours/_expert/puzzles.py": {
        "a chance of 2/3 is medium": (">= Fraction(2, 3)", "> Fraction(2, 3)"),
        "a chance of 1/3 is hard": ("< Fraction(1, 3)", "<= Fraction(1, 3)"),
    },
    "attrep/_hosting/host.py": {
        "the seed counts rounds": ("seed(match.turns_played,", "seed(match.rounds_played,"),
        "a keep replaces the recorded one": ("[*roll.keep, *play.faces]", "play.faces"),
    },
    "attrep/_hosting/notation.py": {
        "dice to throw again are read as thrown": ("<roll>roll|", "<roll>roll|relance|"),
    },
    "attrep/_hosting/verify.py": {
        "only the set of faces is checked": ("sorted(", "set("),
    },
    "attrep/_expert/winning.py": {
        "a tie is a loss": ("np.array([0.5])", "np.array([0.0])"),
    },
    "attrep/_expert/outlook.py": {
        "any shared win counts half": ("CERTAIN // sharers", "CERTAIN // 2"),
        "advice ignores the clock": ("1 if match.time_up else ", ""),
    },
    "attrep/_expert/hindsight.py": {
        "luck makes up for a mistake": ("before = own", "before = top"),
        "giving up points to win is a mistake": (
            "=_is_mistake(",
            "=own.mean < top.mean or _is_mistake(",
        ),
    },
}


@pytest.fixture(scope="module")
def try_edit():
    with subprocess.Popen(
        [sys.executable, "-m", "tests.mutation"],
        cwd=ROOT,
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},  # Threads do not survive a fork.
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:

        def ask(*edit):
            print(json.dumps(edit), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        yield ask


@pytest.mark.parametrize(
    "edit",
    [
        pytest.param((file, *edit), id=name)
        for file in MUTANTS
        for name, edit in MUTANTS[file].items()
    ],
)
def test_a_case_catches_the_break(try_edit, edit):
    outcome = try_edit(*edit)
    assert outcome.get("case"), outcome


@pytest.mark.parametrize(
    "edit",
    [
        ("sept_jours/_referee/plans.py", "points >= bid", "bid <= points"),
        ("_core/seeds.py", "byte < fair", "fair > byte"),
    ],
)
def test_a_harmless_edit_fails_no_case(try_edit, edit):
    assert try_edit(*edit) == {"case": None}


def test_a_crash_is_not_a_catch(try_edit):
    file = "sept_jours/_referee/plans.py"
    assert try_edit(file, "points >= bid", "points / 0") == {"case": None}
    assert "SyntaxError" in try_edit(file, "points >= bid", "points >=")["error"]
