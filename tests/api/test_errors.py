"""What real callers send by mistake, and what only looks like one."""

import codecs
import gzip
import json
import zlib
from urllib.parse import quote, urlencode

import pytest

from tests.samples import DEAL, PLAN

PLANS, ROLLS = "/v1/sept-jours/plans/score", "/v1/attrep/rolls/score"
MATCHES, DRAW = "/v1/sept-jours/matches/score", "/v1/sept-jours/deals/draw"
REQUEST = {"deal": DEAL, "moves": PLAN, "bid": 22}
BODY = json.dumps(REQUEST).encode()


def problem_of(response, status, code, pointer=None):
    problem = response.json()
    assert response.headers["Content-Type"] == "application/problem+json"
    assert set(problem) == {"status", "title", "detail", "code", "pointer"}
    assert (response.status_code, problem["status"]) == (status, status)
    assert (problem["code"], problem["pointer"]) == (code, pointer)
    assert len(response.content) < 600
    return problem["detail"]


@pytest.mark.parametrize(
    "body",
    [
        codecs.BOM_UTF8 + json.dumps(REQUEST, indent="\t").replace("\n", "\r\n").encode(),
        json.dumps(json.loads(BODY, parse_int=float)).encode(),
        codecs.BOM_UTF8 + BODY.replace(b"22", b"2.2e1"),
        BODY + b" " * 20_000,
    ],
    ids=["saved on Windows", "whole floats", "exponent", "large"],
)
def test_other_ways_to_write_a_body_get_the_same_answer(http, body):
    assert http.post(PLANS, content=body).content == http.post(PLANS, json=REQUEST).content


@pytest.mark.parametrize(
    "headers",
    [
        {"Content-Type": "application/x-www-form-urlencoded"},
        {"Content-Type": "multipart/form-data"},
        {"Content-Type": "text/plain; charset=latin-1"},
        {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": "AAEA"},
        {"connection": "upgrade", "upgrade": "TLS/1.2"},
    ],
)
def test_headers_do_not_change_how_a_body_is_read(http, headers):
    assert http.post(PLANS, content=BODY, headers=headers).json()["points"] == 22


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (b"", "empty"),
        (codecs.BOM_UTF8 + b"\r\n", "empty"),
        ('{"players": ["Zoë"]}'.encode("latin-1"), "UTF-8"),
        ('{"playerz": ["Zoë"]}'.encode("latin-1"), "UTF-8"),
        ('{"players": ["Ana"]}'.encode("utf-16"), "UTF-8"),
        ('{"players": ["Ana"]}'.encode("utf-16-le"), "UTF-8"),
        (rb'{"players": ["\ud83d"]}', "surrogate"),
        (rb'{"players": ["\ude00"]}', "surrogate"),
        (rb'{"players": ["\\\ud83d"]}', "surrogate"),
        (b'{"playerz": ["Ana"', "truncated"),
        (b'{"players": ["Ana"],}', "trailing comma"),
        (b'{"players": ["Ana"], "round_limit": NaN}', "byte 36"),
        (b'{"players": ["# NaN // `\'"] "rounds": []}', "expected ','"),
        (b'{"players": ["Ana', "truncated"),
    ],
)
def test_malformed_json(http, body, words):
    assert words in problem_of(http.post(MATCHES, content=body), 400, "malformed_json")


SEEDED = '{"seed": "hush"}'


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (f"```json\n{SEEDED}\n```", "Markdown"),
        (f"Here it is:\n\n```\n{SEEDED}\n```", "Markdown"),
        (f"{SEEDED}\n```", "Markdown"),
        (f"// hush ```\n{SEEDED}", "comment"),
        (f"{SEEDED} # hush", "comment"),
        ('{"seed": "http://hush" /* mine */}', "comment (byte 23)"),
        ('{"seed": "hush", "a": [1, NaN]}', "NaN"),
        ('{"seed": "hush", "a": -Infinity}', "Infinity"),
        ("{'seed': 'hush'}", "single quotes (byte 1), as in a Python literal"),
        ('{"seed": None}', "Python"),
        (str(SEEDED.encode()), "Python"),
        ('{seed: "hush"}', "key has no quotes"),
        ("{“seed”: “hush”}", "curly"),
        ('{"seed":\u00a0"hush"}', "U+00A0"),
        ('{"seed": "hush\nhush"}', "line break"),
        (SEEDED.replace('"', '\\"'), "backslashes"),
        (f"'{SEEDED}'", "single quotes"),
        (f"{SEEDED}\n{SEEDED}", "one JSON object"),
        (urlencode({"rules[version]": 2, "seed": "hush"}), "form-encoded"),
        (quote(SEEDED), "form-encoded"),
        ('--x\r\nContent-Disposition: form-data; name="seed"\r\n\r\nhush', "multipart"),
        ("[object Object]", "JSON.stringify"),
        ("@hush.json", "file"),
        (gzip.compress(SEEDED.encode(), mtime=0), "gzip"),
        (zlib.compress(SEEDED.encode()), "uncompressed"),
    ],
)
def test_what_is_nearly_json_is_named_and_not_quoted(http, body, words):
    detail = problem_of(http.post(DRAW, content=body), 400, "malformed_json")
    assert words in detail
    assert "hush" not in detail


@pytest.mark.parametrize(
    ("path", "change", "pointer", "optional"),
    [
        (ROLLS, {"kept": None}, "/kept", True),
        (ROLLS, {"then": ""}, "/then", True),
        (ROLLS, {"rules": {"version": 2, "clashes": 0}}, "/rules/clashes", True),
        (MATCHES, {"round_limit": 0.0}, "/round_limit", True),
        (MATCHES, {"rules": ""}, "/rules", True),
        (PLANS, {"moves": [PLAN[0] | {"jumps": None}]}, "/moves/0/jumps", True),
        (ROLLS, {"then": "wait"}, "/then", False),
        (ROLLS, {"rolled": None}, "/rolled", False),
        (ROLLS, {"kept": [0]}, "/kept/0", False),
        (PLANS, {"rules": {"": None}}, "/rules/", False),
        (PLANS, {"moves": [{}]}, "/moves/0/pawn", False),
    ],
)
def test_an_empty_optional_field_can_be_left_out(http, path, change, pointer, optional):
    valid = {ROLLS: {"rules": {"version": 2}, "rolled": [1]}, MATCHES: {"players": ["Ana"]}}
    response = http.post(path, json=valid.get(path, REQUEST) | change)
    assert ("leave it out" in problem_of(response, 400, "invalid_request", pointer)) is optional


@pytest.mark.parametrize(
    ("player", "bidder", "difference"),
    [
        ("Zoë", "Zoe\u0308", "U+0065 U+0308 where that name has U+00EB"),
        ("Zoe\u0308", "Zo\u0451", "U+0451 where that name has U+0065 U+0308"),
        ("Ana", "\u0410na", "U+0410 where that name has U+0041"),
        ("Ana", "Ana ", "U+0020 where that name has nothing"),
        ("A\u200bna", "Ana", "nothing where that name has U+200B"),
        ("Ana B", "Ana\u00a0B", "U+00A0 where that name has U+0020"),
        ("N'Golo", "N’Golo", "U+2019 where that name has U+0027"),
        ("\u2764", "\u2764\ufe0f", "U+FE0F where that name has nothing"),
        ("Ana", "Ana" + "\u200b" * 9, "U+200B… where"),
        ("Zoë", "Chloé", None),
    ],
)
def test_an_unknown_player_is_told_apart_from_the_players(http, player, bidder, difference):
    played = {"deal": DEAL, "bids": [{"player": bidder, "points": 8}]}
    response = http.post(MATCHES, json={"players": ["Bruno", player], "rounds": [played]})
    detail = problem_of(response, 422, "unknown_player", "/rounds/0/bids/0/player")
    assert f"'Bruno', {player!r}." in detail
    assert difference in detail if difference else "U+" not in detail


@pytest.mark.parametrize(
    ("path", "request_", "pointer", "words"),
    [
        (PLANS, [], "", "must be an object"),
        (PLANS, BODY.decode(), "", "encoded as JSON twice"),
        (PLANS, {}, "/deal", "is missing"),
        (PLANS, REQUEST | {"rules": {"doubeling": "total"}}, "/rules/doubeling", 'mean "doubling"'),
        (PLANS, REQUEST | {"rules": {"doubling": "Total"}}, "/rules/doubling", 'mean "total"'),
        (PLANS, REQUEST | {"rules": {"jumping": 1}}, "/rules/jumping", "true or false"),
        (
            PLANS,
            REQUEST | {"moves": [PLAN[0] | {"direction": "CW"}]},
            "/moves/0/direction",
            '"counterclockwise"',
        ),
        (PLANS, REQUEST | {"moves": [PLAN[0] | {"pawn": "x" * 9999}]}, "/moves/0/pawn", "x…"),
        (PLANS, REQUEST | {"moves": {}}, "/moves", "an array of 0 to 4 items, not an object"),
        (PLANS, REQUEST | {"deal": DEAL | {"dice": [1]}}, "/deal/dice", "an array of 4 items"),
        (PLANS, REQUEST | {"deal": DEAL | {"dice": [1.0, 2, 3, 7]}}, "/deal/dice/3", "from 1 to 6"),
        (PLANS, REQUEST | {"bid": 5.5}, "/bid", "an integer from 0 to 999"),
        (PLANS, REQUEST | {"a/b~c": 1}, "/a~1b~0c", "Known: rules, deal, moves, bid"),
        (PLANS, REQUEST | {"x` - at `$.nowhere": 1}, "/x` - at `$.nowhere", "not a known field"),
        (PLANS, REQUEST | {"x" * 9999: 1}, "", "has an unknown field"),
        (PLANS, REQUEST | {"x` - at `$.bid": 1}, "/x` - at `$.bid", "not a known field"),
        (
            PLANS,
            REQUEST | {"moves": [PLAN[0] | {"direction": "anti-clockwise"}]},
            "/moves/0/direction",
            'mean "counterclockwise"',
        ),
        (ROLLS, {"rules": {"version": 2}, "rolled": ["5"]}, "/rolled/0", 'not "5"'),
        (ROLLS, {"rules": {"version": 3}, "rolled": [5]}, "/rules/version", "1, 2, not 3."),
        (ROLLS, {"rules": {"version": 1}, "rolled": ["Blue 2"]}, "/rolled/0", 'mean "blue2"'),
        (ROLLS, {"rolled": ["\uff52\uff45\uff44\uff12"]}, "/rolled/0", 'mean "red2"'),
        (ROLLS, {"x` - at `$.rules": 1}, "/rules/x", "not a known field"),
        (DRAW, {"seed": 7}, "/seed", "a string of 1 to 256 characters, not an integer"),
    ],
)
def test_invalid_request(http, path, request_, pointer, words):
    assert words in problem_of(http.post(path, json=request_), 400, "invalid_request", pointer)


def test_an_error_never_quotes_a_seed(http):
    assert "secret" not in problem_of(
        http.post(DRAW, json={"seed": "secret" * 50}), 400, "invalid_request", "/seed"
    )


def test_routing_errors_have_the_same_form(http):
    problem_of(http.get("/v1/7-jours"), 404, "not_found")
    for response, allowed in [(http.get(PLANS), "POST"), (http.post("/health"), "GET")]:
        problem_of(response, 405, "method_not_allowed")
        assert allowed in response.headers["Allow"]


@pytest.mark.parametrize(
    ("header", "french"),
    [
        ("fr", True),
        ("FR-ca", True),
        ("de, fr;q=0.8, en;q=0.5", True),
        ("en;q=0.2, fr ; q=0.9", True),
        ("en;q=0, *", True),
        ("fr, en", True),
        ("en;q=0.5,\tfr", True),
        ("en-GB, fr", False),
        ("fr;q=0", False),
        ("frr, de", False),
        ("*", False),
        ("fr;q=high", False),
        ("", False),
    ],
)
@pytest.mark.parametrize("padding", [0, 20_000])
def test_accept_language(http, header, french, padding):
    body = json.dumps({"deal": DEAL, "moves": PLAN[:1] * 2}) + " " * padding
    verdict = http.post(PLANS, content=body, headers={"Accept-Language": header}).json()
    assert ("a déjà bougé" if french else "has already moved") in verdict["violation"]["message"]


@pytest.mark.parametrize("lines", [["fr", "de"], ["de", "fr"], ["en;q=0.5", "fr", "de"]])
def test_several_accept_language_lines_are_one_list(http, lines):
    headers = [("Accept-Language", line) for line in lines]
    verdict = http.post(PLANS, json={"deal": DEAL, "moves": PLAN[:1] * 2}, headers=headers).json()
    assert "a déjà bougé" in verdict["violation"]["message"]
