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
        assert re.fullmatch(r"\./|\w[\w./-]+", link)
        assert http.get(link).status_code == 200


def test_a_trailing_slash_leads_back_to_the_page(http):
    assert http.get("/docs/", follow_redirects=True).url.path == "/docs"


def test_only_the_pages_own_files_are_served(http):
    assert http.get("/playground/%2e%2e/_cli.py").status_code == 404


@pytest.mark.parametrize("path", ["/", "/docs/swagger-ui-bundle.js", "/openapi.json"])
def test_a_file_that_the_browser_has_is_not_sent_again(http, path):
    first = http.get(path)
    again = http.get(path, headers={"If-None-Match": f'"other", W/{first.headers["ETag"]}'})
    assert (again.status_code, again.headers["ETag"]) == (304, first.headers["ETag"])
    stale = http.get(path, headers={"If-None-Match": http.get("/docs").headers["ETag"]})
    assert (stale.status_code, stale.content) == (200, first.content)


def test_a_page_takes_only_get_and_head(http):
    assert http.head("/").headers["Content-Length"] == str(len(http.get("/").content))
    assert (http.post("/").status_code, http.get("/elsewhere").status_code) == (405, 404)
