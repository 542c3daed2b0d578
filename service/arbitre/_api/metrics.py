"""Prometheus metrics, summed over the workers."""

import os
from functools import cache

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

# prometheus-client reads this when it is imported, and then keeps its values in files there.
SHARED_DIRECTORY = "PROMETHEUS_MULTIPROC_DIR"
MEDIA_TYPE = "text/plain; version=0.0.4"

_SECONDS = (0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1, 10)


class Metrics:
    def __init__(self) -> None:
        self._registry = CollectorRegistry()
        labels = ("route", "status")
        requests = Counter(
            "arbitre_requests", "Requests answered.", labels, registry=self._registry
        )
        latency = Histogram(
            "arbitre_request_duration_seconds",
            "Time from a request's headers to its answer.",
            labels,
            buckets=_SECONDS,
            registry=self._registry,
        )
        # Looking labels up costs more than recording, and there are few of them.
        self._series = cache(lambda *values: (requests.labels(*values), latency.labels(*values)))

    def record(self, route: str, status: int, seconds: float) -> None:
        requests, latency = self._series(route, status)
        requests.inc()
        latency.observe(seconds)

    def render(self) -> bytes:
        registry = self._registry
        if SHARED_DIRECTORY in os.environ:
            registry = CollectorRegistry()
            MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
        return generate_latest(registry)
