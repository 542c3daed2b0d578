import re

import pytest


@pytest.mark.parametrize("path", ["/", "/docs"])
def test_a_page_loads_only_from_the_service_by_relative_links(http, path):
    page = http.get(path)
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    assert "unsafe" not in page.headers["Content-Security-Policy"]
    links = re.findall(r'(?:src|href)="(.*?)"', page.text)
    assert links
    for link in links:
        assert re.fullmatch(r"\w[\w./-]+", link)
        assert http.get(link).status_code == 200


def test_a_trailing_slash_leads_back_to_the_page(http):
    assert http.get("/docs/", follow_redirects=True).url.path == "/docs"


def test_only_the_pages_own_files_are_served(http):
    assert http.get("/playground/%2e%2e/_cli.py").status_code == 404
