"""Computer players. A weaker level settles for the first plan that looks good enough."""

from arbitre._core.referee.players import Level
from arbitre._core.referee.seeds import Stream
from arbitre.sept_jours._expert.plans import Plan, best_after, best_plan, best_points
from arbitre.sept_jours._referee.deal_codes import deal_code
from arbitre.sept_jours._referee.matches import SeptJoursMatch
from arbitre.sept_jours._referee.moves import Step, Table
from arbitre.sept_jours._referee.plans import score_of

# The percentage of the deal's best total that satisfies each level. It is drawn for each deal.
_AMBITION: dict[Level, range] = {
    "easy": range(32, 72),
    "medium": range(52, 86),
    "hard": range(72, 97),
}
# Jumping adds many mediocre plans, so the first acceptable plan tends to be a weak one.
_MORE_WITH_JUMPING = 4


def find_plan(match: SeptJoursMatch, player: str) -> Plan | None:
    """Return a computer's remaining moves and their total, or None at a dead end.

    The computer finds the same plan at each call, so it makes its own bid. If it has taken over
    someone else's bid or moves, it plays the best plan that is left.
    """
    round_ = match.rounds[-1]
    if not round_.moves:
        seed = f"{deal_code(round_.deal)}:{match.players.index(player)}"
        plan = plan_at_level(round_.table, match.levels[player], seed)
        if player != round_.bidder or (plan and plan.points >= (round_.top_bid or 0)):
            return plan
    return best_plan(round_.table)


def plan_at_level(start: Table, level: Level, seed: str) -> Plan | None:
    if level == "perfect":
        return best_plan(start)
    table, chance = start.copy(), Stream("computer", seed)
    ambition = _AMBITION[level][chance.below(len(_AMBITION[level]))]
    ambition += _MORE_WITH_JUMPING * table.rules.jumping
    enough = ambition * (best_points(table) or 0) / 100
    while table.dice:
        table.make(_first_good_step(table, enough, chance))
    return Plan(score_of(table).points, [step.move for step in table.steps])


def _first_good_step(table: Table, enough: float, chance: Stream) -> Step:
    """Pick a step that keeps `enough` within reach. The previous step ensured that one exists."""
    unseen = list(table.legal_steps())
    while True:
        step = unseen.pop(chance.below(len(unseen)))
        points = best_after(table, step)
        if points is not None and points >= enough:
            return step
