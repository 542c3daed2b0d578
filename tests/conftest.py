import httpx
import pytest


@pytest.fixture(scope="session")
def http(arbitre_url):
    with httpx.Client(base_url=arbitre_url, timeout=30) as client:
        yield client
