import asyncio
import re

import httpx
import pytest
from litestar import Litestar
from litestar.testing import TestClient

from arbitre._api import pages
from arbitre._api.app import create_app
from arbitre._api.settings import Settings

PICTURE = "/v1/attrep/pictures/2p-k55-f133-x6"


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


@pytest.mark.parametrize("raw_path", [{"raw_path": None}, {}], ids=["None", "missing"])
def test_a_server_need_not_give_the_raw_path(http, raw_path):
    app = create_app(Settings())

    async def as_under_mangum(scope, receive, send):
        del scope["raw_path"]
        await app(scope | raw_path, receive, send)

    async def get(path):
        async with httpx.AsyncClient(transport=httpx.ASGITransport(as_under_mangum)) as client:
            return await client.get(f"http://test{path}")

    for path in ("/", "/docs", "/openapi.json", "/docs/start.js", "/playground/main.js", PICTURE):
        assert asyncio.run(get(path)).content == http.get(path).content, path


@pytest.mark.parametrize(
    "path",
    [
        "/playground",
        "/playground/language",
        "/playground/%2e%2e/_cli.py",
        "/playground/main.js/x",
        "/playground/%00",
        "/playground/" + "x" * 300,
        "/docs/oauth2-redirect.html",
    ],
)
def test_only_the_pages_own_files_are_served(http, path):
    assert http.get(path).json()["code"] == "not_found"


def test_a_file_has_its_media_type_whatever_the_system_says(tmp_path, monkeypatch):
    expected = {
        "index.html": "text/html",
        "sdk/a.js": "text/javascript",
        "sdk/a.mjs": "text/javascript",
        "a.json": "application/json",
        "a.webmanifest": "application/manifest+json",
    }
    (tmp_path / "sdk").mkdir()
    for name in expected:
        (tmp_path / name).write_text("{}")
    monkeypatch.setattr(pages, "_PLAYGROUND", tmp_path)
    monkeypatch.setattr(pages, "_FILES", set(tmp_path.rglob("*")))
    with TestClient(Litestar(pages.page_handlers(b""), logging_config=None)) as client:
        served = {name: client.get(f"/playground/{name}").headers for name in expected}
    assert {name: served[name]["Content-Type"].partition(";")[0] for name in served} == expected


@pytest.mark.parametrize("path", ["/", "/playground/main.js", "/openapi.json", PICTURE])
def test_a_file_that_the_browser_has_is_not_sent_again(http, path):
    first = http.get(path)
    etag = first.headers["ETag"]
    for lines in ([f'"other", W/{etag.removeprefix("W/")}'], ['"other"', etag], ["*"]):
        again = http.get(path, headers=[("If-None-Match", line) for line in lines])
        assert (again.status_code, again.headers["ETag"]) == (304, etag)
    stale = http.get(path, headers={"If-None-Match": http.get("/docs").headers["ETag"]})
    assert (stale.status_code, stale.content) == (200, first.content)


@pytest.mark.parametrize("path", ["/playground/nothing.js", "/v1/attrep/pictures/nothing"])
def test_what_does_not_exist_matches_no_etag(http, path):
    assert http.get(path, headers={"If-None-Match": "*"}).status_code == 404


def test_a_page_takes_only_get_and_head(http):
    assert http.head("/").headers["Content-Length"] == str(len(http.get("/").content))
    assert (http.post("/").status_code, http.get("/elsewhere").status_code) == (405, 404)


@pytest.mark.parametrize("path", ["/", "/playground/main.js", PICTURE])
def test_options_lists_the_methods(http, path):
    assert "GET" in http.options(path).headers["Allow"]
