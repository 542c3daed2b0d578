"""Prometheus metrics, summed over the workers.

Each worker counts in a table of its own, in memory that all of them can read. prometheus-client's
counters would take locks on every request, and share files that a cleaner can delete.
"""

import ctypes
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, takewhile

from prometheus_client import Metric, generate_latest
from prometheus_client.core import CounterMetricFamily, HistogramMetricFamily
from prometheus_client.registry import Collector
from prometheus_client.utils import floatToGoString

MEDIA_TYPE = "text/plain; version=0.0.4"

_SECONDS = (0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1, 10, float("inf"))
_LABELS = ("route", "status")
ROWS = 1024  # More than there are routes, times the statuses that each can have.


class Row(ctypes.Structure):
    """A route and status: its requests in each bucket, then their seconds. Free if status is 0."""

    _fields_ = (
        ("counts", ctypes.c_double * (len(_SECONDS) + 1)),
        ("status", ctypes.c_int),
        ("route", ctypes.c_char * 100),
    )


Table = ctypes.Array[Row]


class Metrics(Collector):
    def __init__(self, tables: Sequence[Table] = (), worker: int = 0) -> None:
        """Count in `tables[worker]`, going on from any worker that had it before."""
        self._tables = tables or [(Row * ROWS)()]
        self._own = self._tables[worker]
        self._counts = {_labels(row): row.counts for row in _in_use(self._own)}

    def record(self, route: str, status: int, seconds: float) -> None:
        counts = self._counts.get((route, status))
        if counts is None:
            row = self._own[len(self._counts)]
            row.route, row.status = route.encode(), status
            counts = self._counts[route, status] = row.counts
        counts[bisect_left(_SECONDS, seconds)] += 1
        counts[-1] += seconds

    def collect(self) -> Iterator[Metric]:
        by_labels = defaultdict(list)
        for table in self._tables:
            for row in _in_use(table):
                by_labels[_labels(row)].append(row.counts)
        requests = CounterMetricFamily("arbitre_requests", "Requests answered.", labels=_LABELS)
        latency = HistogramMetricFamily(
            "arbitre_request_duration_seconds",
            "Time from a request's headers to its answer.",
            labels=_LABELS,
        )
        for (route, status), counts in sorted(by_labels.items()):
            *buckets, seconds = map(sum, zip(*counts, strict=True))
            bounds = zip(map(floatToGoString, _SECONDS), accumulate(buckets), strict=True)
            requests.add_metric((route, str(status)), sum(buckets))
            latency.add_metric((route, str(status)), list(bounds), seconds)
        yield from (requests, latency)

    def render(self) -> bytes:
        return generate_latest(self)


def _in_use(table: Table) -> Iterator[Row]:
    return takewhile(lambda row: row.status, table)


def _labels(row: Row) -> tuple[str, int]:
    return row.route.decode(), row.status
