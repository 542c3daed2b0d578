"""Prometheus metrics. Workers that share a `PROMETHEUS_MULTIPROC_DIR` report their sum."""

import os
from functools import cache

from prometheus_client import CollectorRegistry, Counter, Histogram, Metric, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

_REGISTRY = CollectorRegistry()  # The default registry may belong to a host that mounts the app.
_LABELS = ("route", "status")
_REQUESTS = Counter("arbitre_requests", "Requests answered.", _LABELS, registry=_REGISTRY)
_DURATION = Histogram(
    "arbitre_request_duration_seconds",
    "Time from a request's headers to its answer.",
    _LABELS,
    buckets=(0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1, 10),
    registry=_REGISTRY,
)
_requests_with, _duration_with = cache(_REQUESTS.labels), cache(_DURATION.labels)


def record(route: str, status: int, seconds: float) -> None:
    _requests_with(route, status).inc()
    _duration_with(route, status).observe(seconds)


class _AllWorkers:
    def collect(self) -> list[Metric]:
        # The directory also holds the metrics of a host that mounts the app.
        shared = MultiProcessCollector(None).collect()  # type: ignore[no-untyped-call]
        ours = {metric.name for metric in _REGISTRY.collect()}
        return [metric for metric in shared if metric.name in ours]


def render() -> bytes:
    return generate_latest(_AllWorkers() if "PROMETHEUS_MULTIPROC_DIR" in os.environ else _REGISTRY)
