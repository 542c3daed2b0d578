"""`arbitre conformance`."""

from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from arbitre._cli import main
from arbitre._conformance.cases import differences
from tests.case_runner import CASES
from tests.servers import drip, free_port, hang_up, scripted_server, stall

JSON = {"Content-Type": "application/json"}


def conformance(*arguments):
    return CliRunner().invoke(main, ["conformance", *map(str, arguments)])


def test_the_service_passes_every_case(arbitre_url, tmp_path):
    result = conformance(arbitre_url, "--junit", tmp_path / "report.xml")
    assert result.exit_code == 0, result.output
    assert f"{len(CASES)} passed, 0 failed" in result.output
    assert len(ElementTree.parse(tmp_path / "report.xml").findall("*/testcase")) == len(CASES)


def test_a_wrong_port_is_told_where_it_differs(tmp_path):
    replies = [
        (200, JSON, b'{"points": 22, "bid_met": true}'),
        (200, JSON, b'{"points": 21, "bid_met": true}'),
        (500, {}, b"\x1b[2J\x00oops"),
        (200, {"Content-Type": "text/html"}, b"<html>"),
        hang_up,
    ]
    with scripted_server(*replies) as (url, requests):
        result = conformance(
            f"{url}/prefix/", "--topic", "bids", "--junit", tmp_path / "report.xml"
        )
    assert requests[0].path == "/prefix/v1/sept-jours/plans/score"
    assert result.exit_code == 1
    for words in (
        "bids .FFFFFFF",
        "/points: expected 22, got 21",
        "got 500",
        "not JSON",
        "no answer",
    ):
        assert words in result.output
    assert "\x1b" not in result.output
    assert len(ElementTree.parse(tmp_path / "report.xml").findall("*/*/failure")) == 7


@pytest.mark.parametrize("silence", [stall, drip])
def test_a_hang_costs_one_case_and_the_report_stands_alone(silence):
    right = (200, JSON, b'{"points": 22, "bid_met": true}')
    with scripted_server(right, silence, right) as (url, _):
        result = conformance(url, "--topic", "bids", "--timeout", 0.5, "--junit", "-")
    assert (result.exit_code, "bids .E" in result.stderr) == (1, True)
    report = ElementTree.fromstring(result.stdout_bytes)
    assert [each.get("errors") for each in (report, *report)] == ["1", "1"]
    assert "0.5 seconds" in report.find("*/*/error").get("message")
    assert report.find("*/*/skipped") is None


def test_an_unreachable_server_fails_after_three_cases(tmp_path):
    result = conformance(f"http://127.0.0.1:{free_port()}", "--junit", tmp_path / "report.xml")
    assert (result.exit_code, "cannot reach" in result.stderr) == (1, True)
    assert f"0 passed, 3 failed, {len(CASES) - 3} skipped" in result.stdout
    assert len(ElementTree.parse(tmp_path / "report.xml").findall("*/*/skipped")) == len(CASES) - 3


@pytest.mark.parametrize("scheme", ["http", "socks5"])
def test_loopback_is_reached_directly(arbitre_url, monkeypatch, scheme):
    for variable in ("http_proxy", "all_proxy"):
        monkeypatch.setenv(variable, f"{scheme}://127.0.0.1:{free_port()}")
    monkeypatch.setenv("no_proxy", "")
    assert conformance(arbitre_url, "--topic", "bids").exit_code == 0


def test_a_proxy_that_cannot_be_used_is_named(monkeypatch):
    monkeypatch.setenv("http_proxy", f"ftp://127.0.0.1:{free_port()}")
    monkeypatch.setenv("no_proxy", "")
    result = conformance("http://arbitre.invalid")
    assert (result.exit_code, "proxy variables" in result.stderr) == (1, True)


def test_a_mistake_in_the_command_fails(arbitre_url):
    result = conformance(arbitre_url, "--topic", "chess")
    assert (result.exit_code, "attrep-clashes" in result.stderr) == (2, True)
    assert conformance(arbitre_url.removeprefix("http://")).exit_code == 2


@pytest.mark.parametrize(
    ("expected", "actual", "agree"),
    [
        ({"a": 1}, {"a": 1.0, "new": 2}, True),
        (1 / 3, 0.3333333333, True),
        (1 / 3, 0.3333, False),
        (1, True, False),
        (0, None, False),
        ({"a": None}, {}, False),
        ([1], [1, 2], False),
        ([1, 2], [2, 1], False),
        ([], {}, False),
    ],
)
def test_what_agreeing_means(expected, actual, agree):
    assert (not list(differences(expected, actual))) is agree
