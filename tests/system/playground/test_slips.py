"""A slip of the finger can be taken back, or does no harm."""

import re

import pytest
from playwright.sync_api import expect

from tests.system.playground.player import (
    PHONE,
    SAMPLE_DEAL,
    attrep,
    bid,
    cut_off,
    fill_in,
    give_up,
    new_game,
    out_of_view,
    press,
    reconnect,
    record,
    reload,
    sept_jours,
    settle,
    top_of,
)

THREE_PAIRS = {"rolled": [1, 1, 2, 2, 3, 3]}
WON_BY_ANA = {"bids": [{"player": "Ana", "points": 12}], "passes": ["Zoë"]}


def last_round(page):
    return record(page, "sept-jours")["rounds"][-1]


def test_a_tap_on_a_pawn_picks_it_even_on_a_lit_disc(visit):
    page = visit(stored=sept_jours(["Ana", "Zoë"], **WON_BY_ANA), **PHONE)

    def tap_the_disc_of_orange_3(share_of_its_width):
        box = page.locator("#disc-2.lit").bounding_box()
        x, y = box["x"] + box["width"] * share_of_its_width, box["y"] + box["height"] / 2
        page.touchscreen.tap(x, y)
        settle(page)

    press(page, "orange1", "die-3")
    tap_the_disc_of_orange_3(0.5)
    expect(page.locator(".pawn[aria-pressed=true]")).to_have_id("orange3")
    press(page, "orange1")
    tap_the_disc_of_orange_3(0.9)
    assert [move["pawn"] for move in last_round(page)["moves"]] == ["orange1"]


def test_each_of_two_equal_plays_in_the_advice_has_its_own_button(visit):
    kept = set()
    for control in ("follow-1", "follow-1-0"):
        page = visit(stored=attrep(THREE_PAIRS))
        press(page, "advise")
        shown = page.locator(f"#{control} .die-image").evaluate_all(
            "(dice) => dice.map((die) => +die.ariaLabel)"
        )
        press(page, control)
        assert record(page, "attrep")["turns"][0]["rolls"][0]["keep"] == shown
        kept.add(tuple(shown))
    assert len(kept) == 2


@pytest.mark.parametrize("locale", ["en-US", "fr-FR"])
def test_no_hint_jump_or_refusal_moves_the_board_or_the_buttons(visit, locale):
    page = visit("#deal=0406020-00026-3142&jumping=1", locale=locale, **PHONE)
    places = [top_of(page, "#board"), top_of(page, "#hint")]
    for controls in [["orange2", "die-3"], ["clockwise-0"], ["hint"]]:
        press(page, *controls)
        assert [top_of(page, "#board"), top_of(page, "#hint")] == places
        assert out_of_view(page, ".ways > :last-child") == []
        assert page.is_visible("#dismiss") == (controls == ["clockwise-0"])
        assert page.locator(".ways button").count() > 2


def test_a_refused_move_costs_nothing_and_undo_outlasts_a_reload(visit, http):
    page = visit(stored=sept_jours())
    press(page, "orange1", "die-2", "clockwise-0")
    request = {"match": record(page, "sept-jours"), "action": "o1+4"}
    refusal = http.post("/v1/sept-jours/matches/play", json=request).json()["violation"]
    expect(page.locator("#notice")).to_contain_text(refusal["message"])
    press(page, "disc-3", "orange3", "die-1", "disc-1")
    reload(page)
    press(page, "undo")
    expect(page.locator("#steps li")).to_have_text(["Orange 1: 4 discs ↺ counterclockwise+6"])
    expect(page.locator("#log li")).to_have_count(1)


def test_after_the_best_plan_ones_own_is_seen_again_and_cannot_be_undone(visit):
    page = visit(stored=sept_jours())
    press(page, "orange1", "die-0", "clockwise-0", "concede")
    expect(page.locator("#undo")).to_be_enabled()
    press(page, "best-plan", *["onward"] * 4)
    expect(page.locator("#status")).to_contain_text(re.compile("The best plan .*22 points"))
    expect(page.locator("#steps li")).to_have_count(4)
    press(page, "close")
    for _ in ("back", "reloaded"):
        expect(page.locator("#steps li")).to_have_count(1)
        expect(page.locator("#undo")).to_have_count(0)
        reload(page)


@pytest.mark.parametrize(
    ("link", "stored", "warning"),
    [
        ("#puzzle=2026-12-24", None, "cannot be undone"),
        (SAMPLE_DEAL, None, "cannot be undone"),
        ("", sept_jours(["Ana", "Zoë"], **WON_BY_ANA), "fail the bid"),
    ],
    ids=["puzzle", "shared deal", "auction"],
)
def test_giving_up_asks_first_when_it_cannot_be_undone(visit, link, stored, warning):
    page = visit(link, stored=stored)
    assert warning in give_up(page, "dismiss")
    give_up(page)
    expect(page.locator("#best-plan")).to_be_visible()
    expect(page.locator("#undo")).to_have_count(0)


def test_a_bid_or_a_pass_can_be_taken_back_until_the_first_move(visit):
    page = visit(stored=sept_jours(["Ana", "Zoë"]))
    bid(page, 12)
    expect(page.locator("#status")).to_contain_text("bid more")
    bid(page, 22)
    expect(page.locator("#status")).to_contain_text("no total can beat this bid")
    press(page, "pass", "take-back", "take-back")
    assert last_round(page)["bids"] == [{"player": "Ana", "points": 12}]
    press(page, "pass", "orange1", "die-0", "clockwise-0")
    expect(page.locator("#take-back, #undo")).to_have_count(0)


def test_a_typed_bid_outlasts_refusals_and_outages_but_not_its_game(visit):
    page = visit(stored=sept_jours(["Ana", "Zoë"]), failed_calls=True)
    for typed, control, objection in [
        ("1.5", "announce", "whole number"),
        ("99", "announce", "22"),
        ("14", "pass", "You have typed a bid"),
    ]:
        page.fill("#bid", typed)
        press(page, control)
        expect(page.locator("#notice")).to_contain_text(objection)
        expect(page.locator("#bid")).to_have_value(typed)
    cut_off(page)
    press(page, "announce")
    expect(page.locator("#bid")).to_have_value("14")
    reconnect(page)
    press(page, "retry")
    assert last_round(page)["bids"] == [{"player": "Ana", "points": 14}]
    page.fill("#bid", "16")
    new_game(page, ["Ana", "Zoë"])
    expect(page.locator("#bid")).to_have_value("")


def test_roll_again_counts_its_dice_and_never_ends_the_turn(visit):
    page = visit(stored=attrep(THREE_PAIRS))
    expect(page.locator("#reroll")).to_be_disabled()
    press(page, "free-0", "free-1")
    expect(page.locator("#reroll")).to_have_text("Roll 4 dice again")
    press(page, "free-2", "free-3", "free-4", "free-5")
    expect(page.locator("#reroll")).to_be_disabled()
    expect(page.locator("#status")).to_contain_text("leaves none to roll")


def test_attrep_undoes_a_choice_or_a_stop_but_never_a_throw(visit):
    page = visit(stored=attrep({"rolled": [1, 6, 2, 2, 3, 3]}))
    press(page, "option-0", "stop", "undo", "undo", "option-1", "reroll")
    assert len(record(page, "attrep")["turns"][0]["rolls"]) == 2
    expect(page.locator("#undo")).to_have_count(0)


def test_a_stop_is_final_once_a_computer_has_thrown(visit):
    page = visit(stored=attrep(THREE_PAIRS, computers=[{"player": "Zoë", "level": "easy"}]))
    press(page, "stop", "skip")
    expect(page.locator("#controls button")).to_have_text(["Roll 6 dice"])


def test_a_second_or_held_enter_and_a_double_click_make_one_play(visit):
    page = visit(stored=attrep(THREE_PAIRS))
    page.focus("#stop")
    page.keyboard.press("Enter")
    settle(page)
    page.keyboard.down("Enter")
    page.focus("#roll")
    page.keyboard.down("Enter")  # Held, so it repeats.
    page.keyboard.up("Enter")
    page.dispatch_event("#roll", "click", {"detail": 2})
    settle(page)
    assert [len(turn["rolls"]) for turn in record(page, "attrep")["turns"]] == [1]
    expect(page.locator("#roll")).to_be_visible()


BAD_SETUPS = [
    (["Ana", " \u200b"], 3, "player", "Donnez un nom"),
    (["Léa B", " Le\u0301a  B"], 3, "player", "porte déjà ce nom"),
    (["Ana", ("Ana", "easy")], 3, "player", "porte déjà ce nom"),
    (["A" * 65, "Zoë"], 3, "player", "trop long"),
    ([*"ABCDE", ("R" * 65, "easy")], 3, "player", "trop long"),
    ([("Ana", "easy"), ("Zoë", "easy")], 3, "level", "au moins une personne"),
    (list("ABCDEF"), 101, "length", "de 1 à 100"),
    (["Ana", "Zoë"], "2,5", "length", "de 1 à 100"),
]


def test_set_up_refuses_at_the_field_in_the_pages_language(visit):
    page = visit(locale="fr-FR", failed_calls=True, **PHONE)
    for players, length, field, fault in BAD_SETUPS:
        fill_in(page, players, length)
        expect(page.locator(".problem:not(:empty)")).to_have_count(0)
        press(page, "start")
        expect(page.locator("#fault")).to_contain_text(fault)
        expect(page.locator(f"[name={field}][aria-describedby=fault]")).to_be_focused()
        assert out_of_view(page, "#fault", "[aria-invalid]") == []
        page.click("#fault")  # Fails if the dialog's buttons cover it.
        press(page, "cancel")
        expect(page.locator("#new")).to_be_focused()


def test_set_up_takes_every_name_that_the_referee_takes(visit):
    page, names = visit(), ["राम", "रीमा", "Lea", "Léa", "🎲" * 64]
    new_game(page, names)
    assert record(page, "sept-jours")["players"] == names


def test_a_second_enter_on_new_game_does_not_erase_the_match(visit):
    page = visit(stored=attrep(THREE_PAIRS))
    page.focus("#new")
    for _ in range(2):
        page.keyboard.press("Enter")
        settle(page)
    expect(page.locator("#warning")).to_be_visible()
