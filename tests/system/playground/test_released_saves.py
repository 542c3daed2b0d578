"""What earlier releases stored opens whole.

The two JSON files were made by playing each release's page. In released_saves.json, each entry has
the first release's storage and the scores that it showed.
"""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.samples import DEAL
from tests.system.playground.player import (
    PREFIX,
    SAMPLE_DEAL,
    ZOE,
    another_tab,
    linked_record,
    play_to_the_end,
    press,
    record,
    reload,
    scores,
    stored_text,
)

SAVES = json.loads(Path(__file__).with_name("released_saves.json").read_text("utf-8"))
SECOND = json.loads(Path(__file__).with_name("second_release_saves.json").read_text("utf-8"))
# For each: a control that is offered, and words of the status.
OPENS_ON = {
    "solo, the deal of the day": ("#hint", "Pick a pawn"),
    "solo, between rounds": ("#next", "The best plan makes 30."),
    "solo, two moves made": ("#undo", "Pick a pawn"),
    "solo, conceded": ("#undo", "The best plan makes 20."),
    "solo, won": ("#again", "“You” wins, with 58 points in 3 rounds"),
    "auction, no bid yet": ("#announce", "Ana: bid the total"),
    "auction, nobody bid": ("#next", "The best plan makes 16."),
    "auction, open": ("#take-back", f"Top bid: 7, by {ZOE}."),
    "auction, closed": ("#concede", f"{ZOE} plays for 7."),
    "auction, closed, one move made": ("#concede", f"{ZOE} plays for 7."),
    "auction, thirty impossible bids": ("#pass", "Top bid: 99, by Léo."),
    "auction, match over": ("#again", "Ana wins the match"),
    "attrep, not begun": ("#roll", "your roll"),
    "attrep, the advisor's turn, in French": ("#onward", "Conseiller lance"),
    "attrep, a choice awaited": ("#option-1", "Advisor: choose"),
    "attrep, a choice made": ("#stop", "Advisor: stop"),
    "attrep, kept but not thrown": ("#roll", "Advisor: your roll"),
    "attrep, match over": ("#again", "Ana and Advisor share the win"),
}


def as_text(storage):
    return {key: json.dumps(value) for key, value in storage.items()}


def copy_of(name):
    storage = json.loads(json.dumps(SAVES[name]["storage"]))
    game = storage[PREFIX + "game"]
    return storage, game, storage[PREFIX + game]


def holds(new, old):
    """Everything in `old` is in `new`, at the same place."""
    if isinstance(old, dict):
        return all(holds(new.get(key), value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) >= len(old) and all(map(holds, new, old))
    return new == old


@pytest.mark.parametrize("name", SAVES)
def test_a_save_opens_where_it_was_left(visit, name):
    storage, game, old = copy_of(name)
    page = visit(stored=as_text(storage))
    control, words = OPENS_ON[name]
    for _ in ("converted", "reloaded"):
        expect(page.locator("#status")).to_contain_text(words)
        expect(page.locator(control)).to_be_enabled()
        expect(page.locator("#notice")).to_be_empty()
        assert scores(page) == SAVES[name]["scores"]
        gains = page.locator("#log strong").all_inner_texts()
        assert sum(map(int, gains)) == sum(SAVES[name]["scores"])
        saved = json.loads(stored_text(page, game))
        assert holds(saved["match"], old["match"])
        assert saved["secret"] != old["seed"]
        reload(page)


@pytest.mark.parametrize(
    "name", ["auction, thirty impossible bids", "attrep, the advisor's turn, in French"]
)
def test_a_save_plays_on_to_its_end(visit, http, name):
    storage, game, old = copy_of(name)
    page = visit(stored=as_text(storage))
    play_to_the_end(page)
    assert holds(record(page, game), old["match"])
    assert http.post(f"/v1/{game}/matches/score", json=record(page, game)).json()["finished"]


def test_a_solo_round_can_still_be_undone(visit):
    page = visit(stored=as_text(SAVES["solo, conceded"]["storage"]))
    for moves in (2, 1, 0):
        press(page, "undo")
        expect(page.locator("#steps li")).to_have_count(moves)
    expect(page.locator("#undo")).to_be_disabled()


def test_the_log_and_the_name_follow_the_language_after_an_undo(visit):
    page = visit(stored=as_text(SAVES["solo, between rounds"]["storage"]))
    press(page, "undo", "concede", "language")
    expect(page.locator("#standings")).to_contain_text("Vous")
    expect(page.locator("#log [lang=fr]").first).to_contain_text("Vous")
    expect(page.locator("#log [lang=en]")).to_have_count(0)
    assert sum(map(int, page.locator("#log strong").all_inner_texts())) == scores(page)[0]


def test_an_auction_that_closed_without_a_bid_leads_to_the_next_deal(visit):
    storage, game, old = copy_of("auction, no bid yet")
    old["bidding"] = False
    page = visit(stored=as_text(storage))
    press(page, "next")
    assert len(record(page, game)["rounds"]) == 2


@pytest.mark.parametrize("name", ["attrep, match over", "attrep, the advisor's turn, in French"])
def test_a_trailing_empty_turn_changes_nothing(visit, name):
    storage, _, old = copy_of(name)
    old["match"]["turns"].append({"rolls": []})
    page = visit(stored=as_text(storage))
    expect(page.locator("#status")).to_contain_text(OPENS_ON[name][1])
    expect(page.locator("#notice")).to_be_empty()


def test_an_old_save_stays_until_the_new_one_is_stored(visit):
    storage, game, old = copy_of("auction, closed")
    full = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') };"
    page = visit(stored=as_text(storage), script=full)
    expect(page.locator("#unsaved")).to_contain_text("not saved")
    expect(page.locator("#status")).to_contain_text("plays for 7")
    assert json.loads(stored_text(page, game)) == old


def test_an_old_link_opens_beside_an_old_save(visit):
    storage, _, _ = copy_of("auction, closed")
    page = visit(f"{SAMPLE_DEAL}&doubling=none&jumping=1", stored=as_text(storage))
    assert linked_record(page)["rounds"][0]["deal"] == DEAL
    assert linked_record(page)["rules"] == {"doubling": "none", "jumping": True}
    press(page, "back")
    expect(page.locator("#status")).to_contain_text("plays for 7")


def test_all_that_the_second_release_stored_opens_where_it_was_left(visit, home):
    page = visit(stored=as_text(SECOND))
    for _ in ("opened", "reloaded"):
        expect(page.locator("#score h2")).to_have_text("Shared deal")
        expect(page.locator("#status")).to_contain_text("Total so far: 6.")
        reload(page)
    press(page, "undo", "back")
    expect(page.locator("#status")).to_contain_text("Ana wins the auction")
    press(page, "tab-attrep")
    expect(page.locator("#status")).to_contain_text("Robo rolls 1, 6, 6, 4, 6, 2.")
    assert scores(page) == [13, 0]
    for game in ("sept-jours", "attrep"):
        assert holds(record(page, game), SECOND[PREFIX + game]["match"])
        assert json.loads(stored_text(page, game))["secret"] == SECOND[PREFIX + game]["secret"]

    puzzle = another_tab(page, f"{home}#{SECOND[PREFIX + 'puzzle']['link']}")
    expect(puzzle.locator("#puzzle-result")).to_contain_text("0 out of 18")


def test_a_log_of_the_second_release_follows_the_language(visit):
    page = visit(stored=as_text(SECOND))
    press(page, "back", "language")
    expect(page.locator("#status")).to_contain_text("Ana remporte")
    expect(page.locator("#log [lang=en]")).to_have_count(0)
