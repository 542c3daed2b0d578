"""`arbitre conformance`."""

from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from arbitre._cli import main
from arbitre._conformance.cases import differences
from tests.case_runner import CASES
from tests.servers import free_port, hang_up, scripted_server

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


def test_an_unreachable_server_fails():
    result = conformance(f"http://127.0.0.1:{free_port()}")
    assert (result.exit_code, "cannot reach" in result.stderr) == (1, True)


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
