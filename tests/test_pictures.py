"""Drawing and serving pictures of the table."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image

from arbitre import RequestError, attrep, sept_jours
from arbitre_sdk import Client, RequestRefusedError
from tests.samples import DEAL_CODE

GAMES = {"sept-jours": sept_jours, "attrep": attrep}

# Neighbors differ in one thing that a picture must show.
TABLES = {
    "sept-jours": [
        DEAL_CODE,
        "0604020-00246-3142",  # The ring.
        "0406020-02046-3142",  # Which orange is where.
        "0406020-00246-3152",  # A die.
        "0406020-00426-3142",  # The colors of two pawns.
        f"{DEAL_CODE}-n-o1c3",
        f"{DEAL_CODE}-n-o1a4",  # The same landing by another die.
        f"{DEAL_CODE}-n-o1c2-o3c3-y1a1-y2c4",
        f"{DEAL_CODE}-y-o1c2-o3c3-y1a1-y2c4",  # What is doubled.
        f"{DEAL_CODE}-t-o1c2-o3c3-y1a1-y2c4",
        f"{DEAL_CODE}-nj-o1a3j1",
        f"{DEAL_CODE}-nj-o1a3j2",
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
        f"{DEAL_CODE}-",
        f"{DEAL_CODE}\n",
        f"{DEAL_CODE}-y",  # With no move, the code is the deal's.
        f"{DEAL_CODE}-o1c3",
        f"{DEAL_CODE}-x-o1c3",
        f"{DEAL_CODE}-n-O1C3",
        f"{DEAL_CODE}-n-o1c3j0",
        f"{DEAL_CODE}-n-o1c3-",
        f"{DEAL_CODE}-n-o1c6",  # No such die.
        f"{DEAL_CODE}-n-o1c4",  # Onto a yellow.
        f"{DEAL_CODE}-n-o1c3-o1c2",
        f"{DEAL_CODE}-n-o1a3j1",  # Jumping is off.
        f"{DEAL_CODE}-n-o1c2-o3c3-y1a1-y2c4-o2c1",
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
        DEAL_CODE,
    ],
}


def opened(png):
    return Image.open(BytesIO(png), formats=["PNG"])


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
        assert client.sept_jours.picture(code=DEAL_CODE) == sept_jours.picture(code=DEAL_CODE)
        assert client.attrep.picture(code="2f-f3") == attrep.picture(code="2f-f3")
        with pytest.raises(RequestRefusedError, match="No table has the code"):
            client.attrep.picture(code="2f-f3?")
