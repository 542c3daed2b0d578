"""A pytest plugin that gives a front end's tests a running service.

Installing `arbitre` registers it. A test only has to name the fixture:

    def test_health(arbitre_url):
        assert httpx.get(f"{arbitre_url}/health").is_success
"""

from collections.abc import Iterator

import pytest

from arbitre._process import running_service

__all__ = ["arbitre_url"]


@pytest.fixture(scope="session")
def arbitre_url() -> Iterator[str]:
    """The base URL of a real Arbitre service on a free local port, for the whole session."""
    with running_service() as service:
        yield service.url
