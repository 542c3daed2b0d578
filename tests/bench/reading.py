"""What the hardest text costs to answer, over plain text of the same length."""

import time

from tests.bench.report import report, timed
from tests.typing_costs import LENGTHS, hard_texts, plain_text
from tests.typing_tables import typed_at

TABLES = ["1 1 3 5 5 5", "real dice", "bid", "move"]


def reading(options):
    def cost(table, text, rounds):
        return min(timed(typed_at, table, text, clock=time.thread_time) for _ in range(rounds))

    def worst_ratio(table, length):
        hardest = max(hard_texts(length, 300), key=lambda text: cost(table, text, 2))
        plain = plain_text(length)
        return cost(table, hardest, options.rounds) / cost(table, plain, options.rounds)

    for length in LENGTHS:
        ratio = max(worst_ratio(table, length) for table in TABLES)
        report(f"Hardest text of {length} characters / plain text", ratio, most=10)
