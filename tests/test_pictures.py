"""Pictures of the table, and the codes that stand for them."""

import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import combinations, combinations_with_replacement, product

import msgspec
import pytest
from PIL import Image

from arbitre import RequestError, attrep, sept_jours
from arbitre.attrep._hosting import picture_codes as attrep_codes
from arbitre.attrep._referee.dice import FACES
from arbitre.sept_jours import Deal, Move, SeptJoursRules
from arbitre.sept_jours._hosting import picture_codes as sept_jours_codes
from arbitre.sept_jours._referee.deal_codes import deal_code, read_deal_code
from arbitre.sept_jours._referee.moves import Table
from arbitre_sdk import Client, RequestRefusedError
from tests.samples import (
    ATTREP_VARIANTS,
    DEAL,
    SEPT_JOURS_VARIANTS,
    random_decided_roll,
    random_position,
    variant_name,
)

GAMES = {"sept-jours": sept_jours, "attrep": attrep}
CODE = "0406020-00246-3142"

# Neighbors differ in one thing that a picture must show.
TABLES = {
    "sept-jours": [
        CODE,
        "0604020-00246-3142",  # The ring.
        "0406020-02046-3142",  # Which orange is where.
        "0406020-00246-3152",  # A die.
        "0406020-00426-3142",  # The colors of two pawns.
        f"{CODE}-n-o1c3",
        f"{CODE}-n-o1a4",  # The same landing by another die.
        f"{CODE}-n-o1c2-o3c3-y1a1-y2c4",
        f"{CODE}-y-o1c2-o3c3-y1a1-y2c4",  # What is doubled.
        f"{CODE}-t-o1c2-o3c3-y1a1-y2c4",
        f"{CODE}-nj-o1a3j1",
        f"{CODE}-nj-o1a3j2",
    ],
    "attrep": [
        "2p-k55-f133-x6",
        "2f-k55-f133-x6",  # The turn is over.
        "2p-k5-f1335-x6",  # A die is not kept.
        "2p-k55-f336-x1",
        "2c-k55-f1336",
        "2c-f112566",
        "2c-k55-f2",  # A clash that leaves no choice.
        "1c-fb2b3b4r2r3r4",
        "2f-k666666",
        "1p-kb2-fb3b3",
        "1p-kr2-fb3b3",
        "1f-xb2b3b4r2r3r4",
    ],
}
NOT_CODES = {
    "sept-jours": [
        "0406020-00246",
        "0406020-00246-3147",
        "0406020-00246-314\N{ARABIC-INDIC DIGIT TWO}",
        "0406040-00246-3142",  # Two discs of 4.
        "0406020-10246-3142",  # A pawn on a numbered disc.
        "0406020-00446-3142",  # Both colors on a disc.
        f"{CODE}-",
        f"{CODE}\n",
        f"{CODE}-y",  # With no move, the code is the deal's.
        f"{CODE}-o1c3",
        f"{CODE}-x-o1c3",
        f"{CODE}-n-O1C3",
        f"{CODE}-n-o1c3j0",
        f"{CODE}-n-o1c3-",
        f"{CODE}-n-o1c6",  # No such die.
        f"{CODE}-n-o1c4",  # Onto a yellow.
        f"{CODE}-n-o1c3-o1c2",
        f"{CODE}-n-o1a3j1",  # Jumping is off.
        f"{CODE}-n-o1c2-o3c3-y1a1-y2c4-o2c1",
        "2p-k55-f133-x6",
    ],
    "attrep": [
        "2p",
        "3p-f55",
        "2p-k-f55",
        "2p-f55\n",
        "2p-f331-x6",  # Not sorted.
        "2p-f133-k55-x6",
        "2p-fb2b2",
        "1p-f22",
        "1p-fb2b",
        "2p-f5555555",
        "2p-f16",  # The clash is not settled.
        "2c-f55",  # Nothing clashes.
        "2c-f16-x2",
        "2c-k16",  # Nothing was rolled.
        "1c-kb2r2-fb3",  # Version 1 never leaves a clash among the kept dice.
        "2p-f55-x3",  # Nothing clashed with the 3.
        "2p-f3",  # A last die ends the turn.
        "1f-xb2b2",
        CODE,
    ],
}


def opened(png):
    return Image.open(BytesIO(png), formats=["PNG"])


def test_a_deal_has_the_code_of_the_playgrounds_links():
    deal = msgspec.convert(DEAL, Deal)
    assert (deal_code(deal), read_deal_code(CODE)) == (CODE, deal)
    assert sept_jours_codes.picture_code(deal, Table(SeptJoursRules("total"), deal)) == CODE


@pytest.mark.parametrize("rules", SEPT_JOURS_VARIANTS, ids=variant_name)
def test_the_rules_in_a_code_never_change(rules):
    plain = {"classic": "n", "yellow": "y", "total": "t"}
    jumping = {"jump": "nj", "jumpyellow": "yj", "jumptotal": "tj"}
    rules_code = (plain | jumping)[variant_name(rules)]
    _, table = sept_jours_codes.read_picture_code(f"{CODE}-{rules_code}-o1c3")
    assert table.rules == SeptJoursRules(**rules)


def test_the_moves_in_a_code_never_change():
    deal, table = sept_jours_codes.read_picture_code(f"{CODE}-nj-o1a3j2-o3c1-y1c4-y2a2")
    assert deal == msgspec.convert(DEAL, Deal)
    assert [step.move for step in table.steps] == [
        Move("orange1", 3, "counterclockwise", jumps=2),
        Move("orange3", 1, "clockwise"),
        Move("yellow1", 4, "clockwise"),
        Move("yellow2", 2, "counterclockwise"),
    ]


@pytest.mark.parametrize(
    ("code", "trays"),
    [
        ("2p-k55-f133-x6", (2, (5, 5), (1, 3, 3), (6,), "playing")),
        ("2c-k5-f1246", (2, (5,), (1, 2, 4, 6), (), "choosing")),
        ("2f-f3", (2, (), (3,), (), "finished")),
        ("1p-kr4-fb2r3-xb4r4", (1, ("red4",), ("blue2", "red3"), ("blue4", "red4"), "playing")),
    ],
)
def test_the_dice_in_a_code_never_change(code, trays):
    assert attrep_codes.read_picture_code(code) == trays
    assert attrep_codes.picture_code(*trays) == code


@pytest.mark.parametrize("rules", SEPT_JOURS_VARIANTS, ids=variant_name)
def test_any_position_is_read_back(rules):
    rng = random.Random(1)
    for count in [1, 2, 3, 4] * 10:
        position = random_position(rng, rules, count)
        table = Table(SeptJoursRules(**rules), position["deal"])
        table.play(position["moves"])
        code = sept_jours_codes.picture_code(position["deal"], table)
        deal, read = sept_jours_codes.read_picture_code(code)
        assert (deal, read.rules, read.steps) == (position["deal"], table.rules, table.steps)


def trays_of(request):
    verdict, version = attrep.score_roll(**request), request["rules"]["version"]
    if verdict.status == "choose":
        return version, tuple(request["kept"]), tuple(sorted(request["rolled"])), (), "choosing"
    lost = tuple(die.face for die in verdict.eliminated)
    state = "finished" if verdict.status == "finished" else "playing"
    return version, tuple(verdict.kept), tuple(verdict.free), lost, state


@pytest.mark.parametrize("rules", ATTREP_VARIANTS, ids=variant_name)
def test_any_roll_is_read_back_before_and_after_each_choice(rules):
    rng = random.Random(1)
    for _ in range(100):
        decided = random_decided_roll(rng, rules)
        chosen = decided | {"keep": [], "then": None}
        for trays in map(trays_of, [chosen | {"eliminate": []}, chosen, decided]):
            assert attrep_codes.read_picture_code(attrep_codes.picture_code(*trays)) == trays


def test_of_all_trays_of_two_dice_only_those_that_a_roll_leaves_are_read():
    possible, faces = set(), FACES[2]
    for rules, (a, b) in product(ATTREP_VARIANTS[:2], product(faces, repeat=2)):
        for table in {"kept": [], "rolled": [a, b]}, {"kept": [a], "rolled": [b]}:
            if a + b == 7:
                possible.add(attrep_codes.picture_code(2, *table.values(), [], "choosing"))
            ways = [[], [a], [b], [a, b]]
            for gone, keep, then in product(ways, ways, [None, "roll", "stop"]):
                request = {"rules": rules, **table, "eliminate": gone, "keep": keep, "then": then}
                if not attrep.score_roll(**request).violation:
                    possible.add(attrep_codes.picture_code(*trays_of(request)))

    codes = set()
    for dice in combinations_with_replacement(faces, 2):
        for homes, state in product(product("kfx", repeat=2), ["choosing", "playing", "finished"]):
            placed = list(zip(dice, homes, strict=True))
            trays = [[face for face, home in placed if home == tray] for tray in "kfx"]
            codes.add(attrep_codes.picture_code(2, *trays, state))
    assert set(filter(attrep_codes.read_picture_code, codes)) == possible


@pytest.mark.parametrize(
    ("game", "read", "rules"),
    [(attrep, attrep_codes.read_picture_code, rules) for rules in ATTREP_VARIANTS]
    + [(sept_jours, sept_jours_codes.read_picture_code, SEPT_JOURS_VARIANTS[-1])],
)
def test_every_code_that_play_gives_has_a_picture(game, read, rules):
    rng = random.Random(1)
    state = game.play_match(match={"rules": rules, "players": ["Ana"]}, secret="s")
    for _ in range(40):
        action = rng.choice(state.actions).action
        state = game.play_match(match=state.match, secret="s", action=action)
        assert read(state.picture_code), state.picture_code
        if not state.next:
            break


@pytest.mark.parametrize("game", GAMES)
def test_any_other_text_is_not_found(game):
    for text in [*NOT_CODES[game], "", "é", TABLES[game][0] * 100_000]:
        with pytest.raises(RequestError) as caught:
            GAMES[game].picture(code=text)
        assert (caught.value.code, caught.value.pointer) == ("not_found", None), text
        assert len(str(caught.value)) < 120


@pytest.mark.parametrize("game", GAMES)
def test_tables_look_different_in_gray_at_400_pixels(game):
    seen = {}
    for code in TABLES[game]:
        gray = opened(GAMES[game].picture(code=code)).convert("L")
        # Two tones only, so that a mere change of shade does not count.
        seen[code] = gray.resize((400, 400)).point(lambda tone: 255 * (tone > 128)).tobytes()
    assert [pair for pair in combinations(seen, 2) if seen[pair[0]] == seen[pair[1]]] == []


def pip_pixels(code, color):
    """How much of a color the trays hold, above the summary."""
    trays = opened(attrep.picture(code=code)).crop((0, 0, 600, 310))
    return {rgb: count for count, rgb in trays.getcolors(100_000)}[color]


@pytest.mark.parametrize(
    ("lost", "free", "color"),
    [
        ("1f-xb2b3b4r2r3r4", ["1p-fb2b3b4"], (0x17, 0x53, 0xC4)),
        ("1f-xb2b3b4r2r3r4", ["1p-fr2r3r4"], (0xC4, 0x26, 0x1B)),
        ("2p-f11-x66", ["2p-f11", "2p-f66"], (0x23, 0x2A, 0x28)),
    ],
)
def test_the_mark_on_a_lost_die_hides_no_pip(lost, free, color):
    assert pip_pixels(lost, color) == sum(pip_pixels(code, color) for code in free)


@pytest.mark.parametrize(
    ("before", "last_move"),
    [("2000460-33166-6643-n-y1a6", "o3a6"), ("0040062-00311-4561-n-o3a1-o1a4", "y1c5")],
)
def test_a_stuck_plan_has_a_red_plate_in_place_of_its_dice(before, last_move):
    def red_pixels(code):
        middle = opened(sept_jours.picture(code=code)).crop((220, 240, 380, 390))
        return {rgb: count for count, rgb in middle.getcolors(100_000)}[0x9C, 0x2A, 0x1B]

    assert red_pixels(f"{before}-{last_move}") > 10_000 > 10 * red_pixels(before)


@pytest.mark.parametrize("game", GAMES)
def test_an_address_may_end_in_png(http, game):
    address = f"/v1/{game}/pictures/{TABLES[game][0]}"
    assert http.get(f"{address}.png").content == GAMES[game].picture(code=TABLES[game][0])
    assert [http.get(address + end).status_code for end in (".png.png", ".jpg")] == [404, 404]


def test_threads_draw_the_same_pictures():
    def draw(job):
        return GAMES[job[0]].picture(code=job[1])

    jobs = [(game, code) for game in GAMES for code in TABLES[game][-4:]]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(draw, jobs)) == list(map(draw, jobs))


def test_pillow_is_not_loaded_until_a_picture_is_drawn():
    script = "import sys, arbitre.attrep, arbitre.sept_jours; sys.exit('PIL' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


@pytest.mark.parametrize("game", GAMES)
def test_a_picture_is_served_to_be_cached(http, game):
    first, second = (f"/v1/{game}/pictures/{code}" for code in TABLES[game][:2])
    response = http.get(first)
    assert response.content == GAMES[game].picture(code=TABLES[game][0])
    assert response.headers["Content-Type"] == "image/png"
    assert "max-age=31536000" in response.headers["Cache-Control"]

    cached = {"If-None-Match": response.headers["ETag"]}
    again = http.get(first, headers=cached)
    assert (again.status_code, again.content) == (304, b"")
    assert http.get(second, headers=cached).status_code == 200


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "text", ["", "nothing", "a/b", "%ff", "%00", "x" * 5000], ids=lambda text: text[:9]
)
def test_any_other_address_is_a_404(http, game, text):
    response = http.get(f"/v1/{game}/pictures/{text}")
    assert (response.status_code, response.json()["code"]) == (404, "not_found")
    assert len(response.content) < 400


def test_the_sdk_returns_bytes(arbitre_url):
    with Client(arbitre_url) as client:
        assert client.sept_jours.picture(code=CODE) == sept_jours.picture(code=CODE)
        assert client.attrep.picture(code="2f-f3") == attrep.picture(code="2f-f3")
        with pytest.raises(RequestRefusedError, match="No table has the code"):
            client.attrep.picture(code="2f-f3?")
