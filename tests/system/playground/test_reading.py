"""The table, the advice and the reference can be read: on a phone, in the dark, by keyboard."""

from itertools import combinations_with_replacement, pairwise

import pytest
from playwright.sync_api import expect

from tests.system.playground.player import (
    PHONE,
    attrep,
    fill_in,
    new_game,
    out_of_view,
    press,
    record,
    reload,
    sept_jours,
    settle,
    storage_with,
    told,
)


def labels(page, selector):
    return [each.get_attribute("aria-label") for each in page.locator(selector).all()]


def test_discs_have_letters_and_pawns_are_a_finger_wide(visit):
    page = visit("#deal=0406020-00044-3142", **PHONE)
    expect(page.locator(".letter")).to_have_text(list("ABCDEFG"))
    assert min(pawn.bounding_box()["width"] for pawn in page.locator(".pawn").all()) >= 44
    expect(page.locator("#goal")).to_contain_text(
        "An unfinished plan scores 0", use_inner_text=True
    )


def test_no_letter_covers_a_badge(visit):
    page, seen = visit("#deal=6040200-11355-1234"), set()
    press(page, "orange1")
    for die in range(4):
        press(page, f"die-{die}")
        for landing in page.locator(".landing").all():
            disc = int(landing.get_attribute("id")[-1])
            badge = landing.locator("rect").bounding_box()
            letter = page.locator(".letter").nth(disc).bounding_box()
            assert any(
                abs(badge[at] - letter[at]) > badge[size]
                for at, size in [("x", "width"), ("y", "height")]
            )
            seen.add(disc)
    assert 0 in seen


def test_a_move_takes_few_keys(visit):
    page = visit(stored=sept_jours())
    page.focus("#status")
    page.keyboard.press("Tab")
    expect(page.locator("#orange1 .reach")).to_have_css("stroke", "rgb(17, 17, 17)")
    for key in ("ArrowRight", "Enter", "Enter", "Tab", "Enter"):
        page.keyboard.press(key)
        settle(page)
    (move,) = record(page, "sept-jours")["rounds"][0]["moves"]
    assert (move["pawn"], move["die"]) == ("orange2", 3)


def test_the_goal_and_the_clash_rule_in_force_are_in_the_open(visit):
    page = visit(stored=attrep(), **PHONE)
    assert out_of_view(page, "#rule", "#goal") == []
    expect(page.locator("#rule")).to_contain_text("until no clash is left")
    expect(page.locator("#goal")).to_contain_text("groups add up")
    press(page, "new")
    page.select_option("[name=variant]", "pairs")
    expect(page.locator("#meaning")).to_contain_text("each pair loses one die")
    press(page, "start")
    expect(page.locator("#rule")).to_contain_text("each pair loses one die")


@pytest.mark.parametrize("game", ["sept-jours", "attrep"])
def test_how_to_play_and_set_up_come_from_the_referee(visit, http, game):
    def describe(language, **request):
        headers = {"Accept-Language": language}
        return http.post(f"/v1/{game}/rules/describe", json=request, headers=headers).json()

    page, last = visit(**PHONE), describe("en")["variants"][-1]
    press(page, f"tab-{game}")
    new_game(page, ["Ana", ("Robo", "hard")], variant=last["code"])
    assert record(page, game)["rules"] == last["rules"]
    press(page, "language")
    guide = describe("fr", rules=last["rules"])
    expect(page.locator("#how p")).to_have_text(guide["text"].split("\n\n"))

    press(page, "new")
    expect(page.locator("[name=variant]")).to_have_value(last["code"])
    for name, choices in {"variant": guide["variants"], "level": guide["levels"]}.items():
        options = page.locator(f"[name={name}]").last.locator("option:not([value=''])")
        expect(options).to_contain_text([each["text"] for each in choices])
    while page.is_enabled("#add-player"):
        page.click("#add-player")
    expect(page.locator(".seat")).to_have_count(guide["most_players"])


def test_clashing_dice_lie_side_by_side(visit):
    page = visit(stored=attrep({"rolled": [1, 2, 3, 3, 5, 6]}), **PHONE)
    assert labels(page, "#free .die-image") == ["1", "6", "2", "5", "3", "3"]
    assert labels(page, ".clash") == ["1 clashes with 6", "2 clashes with 5"]


@pytest.mark.parametrize(("locale", "verb"), [("en-US", "Lose"), ("fr-FR", "Perdre")])
def test_the_most_choices_that_a_roll_can_have_fit_a_phone(visit, http, locale, verb):
    def options(rolled):
        request = {"rules": {"version": 2}, "rolled": rolled}
        return http.post("/v1/attrep/rolls/score", json=request).json()["options"]

    most = max(combinations_with_replacement(range(1, 7), 6), key=lambda roll: len(options(roll)))
    three_clashes, five_to_lose = (1, 6, 2, 5, 3, 4), (1, 1, 1, 1, 1, 6)
    for rolled in (most, three_clashes, five_to_lose):
        page = visit(stored=attrep({"rolled": rolled}), locale=locale, **PHONE)
        expect(page.locator(".option")).to_contain_text([verb] * len(options(rolled)))
        assert out_of_view(page, "#score", "#status", "#free", "#controls") == []
        for option in page.locator(".option").all():
            assert option.evaluate("(each) => each.scrollWidth <= each.clientWidth")


@pytest.mark.parametrize("locale", ["en-US", "fr-FR"])
def test_a_phone_shows_the_goal_the_pitfalls_and_the_running_total(visit, locale):
    page = visit(stored=sept_jours(), locale=locale, **PHONE)
    assert out_of_view(page, "#goal p", "#reminder") == []
    press(page, "orange1", "die-0", "clockwise-0", "yellow2", "die-3", "clockwise-0")
    expect(page.locator("#status")).to_contain_text(": 10.")


@pytest.mark.parametrize("stored", [sept_jours(concede=True), attrep({"rolled": [1] * 6})])
def test_a_phone_shows_all_of_set_up_and_whole_names_for_six_players(visit, stored):
    page = visit(stored=stored, locale="fr-FR", **PHONE)
    fill_in(page, ["Marie-Christine", "Marie-Claire", *"ABCD"])
    page.evaluate("setup.scrollTo(0, 0)")
    assert page.evaluate("setup.scrollHeight <= setup.clientHeight")
    assert out_of_view(page, "[name=variant]", "[name=length]", "#start") == []
    seats, third = (page.locator(each).bounding_box() for each in (".seats", ".seat >> nth=2"))
    hidden = page.evaluate("document.querySelector('.seats').scrollTop")
    assert 0.3 < (seats["y"] + seats["height"] - third["y"] - hidden) / third["height"] < 0.7
    press(page, "start")
    for name in page.locator("#standings bdi").all():
        assert name.evaluate("(each) => each.scrollWidth <= each.clientWidth")


def test_a_phone_marks_the_computers_seat(visit):
    page = visit(stored=attrep(computers=[{"player": "Zoë", "level": "easy"}]), **PHONE)
    marked = page.locator("#standings li", has=page.get_by_role("img", name="computer"))
    expect(marked).to_contain_text("Zoë")


def test_the_review_tells_mistakes_from_points_traded_to_win(visit, http):
    def reviewed(*first_rolls):
        turns = [{"rolls": [roll | {"then": "stop"}]} for roll in first_rolls]
        match = {"rules": {"version": 2}, "players": ["Ana", "Zoë"], "round_limit": 1}
        page = visit(stored=storage_with("attrep", match | {"turns": turns}))
        press(page, "open-review")
        review = http.post("/v1/attrep/matches/review", json={"match": record(page, "attrep")})
        lost = [f"\u2212{each['points_lost']:.1f}" for each in review.json()["players"]]
        return page.locator("#luck td:not(:nth-child(2))").all_inner_texts(), lost

    # Both stop short of the best average, but Zoë is right to, because that wins.
    nothing = {"rolled": [1, 6, 2, 5, 3, 4], "eliminate": [4, 5, 6]}
    a_pair = {"rolled": [1, 1, 6, 2, 5, 3], "eliminate": [5, 6]}
    shown, (by_ana, by_zoe) = reviewed(nothing, a_pair)
    assert shown == [by_ana, "0.0", "0.0", by_zoe]
    shown, (by_ana, _) = reviewed(nothing, {"rolled": [6] * 6})
    assert shown == [by_ana, "0.0"]


def test_the_captions_of_six_lost_dice_stay_apart(visit):
    first = {"rolled": ["blue2", "blue3", "blue4"] * 2, "keep": ["blue2", "blue3", "blue4"]}
    stored = attrep(first, {"rolled": ["red2", "red3", "red4"]}, version=1)
    page = visit(stored=stored, locale="fr-FR", **PHONE)
    boxes = [caption.bounding_box() for caption in page.locator("#eliminated small").all()]
    assert len(boxes) == 6
    assert all(left["x"] + left["width"] + 4 <= right["x"] for left, right in pairwise(boxes))
    assert out_of_view(page, "#eliminated .slot:last-child", "#roll") == []


def test_advice_merges_mirrored_plays_shows_stopping_and_labels_its_chart(visit, http):
    page = visit(stored=attrep({"rolled": [1, 1, 2, 2, 3, 3]}))
    press(page, "advise")
    request = {"match": record(page, "attrep")}
    advice = http.post("/v1/attrep/matches/advise", json=request).json()
    best = advice["actions"][0]
    expect(page.locator("#reason")).to_have_text(advice["text"])
    expect(page.locator("#follow-0")).to_contain_text(f"{best['win_chance']:.1%} to win")
    figures = page.locator("#advice .figures").all_inner_texts()
    assert len(set(figures)) == len(figures) >= 3
    expect(page.locator("#follow-1-0")).to_have_text("or")
    for words in ("Stop with 12 points", "Chance (%)", "Points at the end"):
        expect(page.locator("#advice")).to_contain_text(words)


def test_a_hint_gives_the_referees_reason_and_fits_a_phone(visit, http):
    page = visit(stored=sept_jours(), locale="fr-FR", **PHONE)
    press(page, "hint")
    request, french = {"match": record(page, "sept-jours")}, {"Accept-Language": "fr"}
    reason = http.post("/v1/sept-jours/matches/advise", json=request, headers=french).json()["text"]
    expect(page.locator("#status")).to_contain_text(reason)
    assert out_of_view(page, "#score", "#status", "#table", "#controls") == []
    press(page, "language")
    reason = http.post("/v1/sept-jours/matches/advise", json=request).json()["text"]
    expect(page.locator("#status")).to_contain_text(reason)


def test_advice_shows_stopping_even_when_it_is_the_worst_play(visit):
    page = visit(stored=attrep({"rolled": [1, 6, 2, 5, 3, 4], "eliminate": [4, 5, 6]}))
    press(page, "advise")
    expect(page.locator("#advice li").last).to_contain_text("Stop with 0 points")


def test_the_theme_follows_the_system(visit):
    page, reds = visit(), {}
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        color = page.evaluate("getComputedStyle(document.documentElement).backgroundColor")
        reds[scheme] = int(color.removeprefix("rgb(").split(",")[0])
    assert reds["dark"] < 50 < 200 < reds["light"]


def test_french_on_a_small_phone_by_keyboard_without_motion(visit):
    page = visit(stored=sept_jours(), locale="fr-FR", viewport={"width": 320, "height": 640})
    for control in ("orange1", "die-2", "counterclockwise-0"):
        for _ in range(40):
            if page.evaluate("document.activeElement.id") == control:
                break
            page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        settle(page)
    assert page.evaluate("document.getAnimations().length") == 0
    expect(page.get_by_role("status").filter(has_text=told(page, "sept-jours")[0])).to_be_focused()
    press(page, "tab-attrep", "roll", "developer-toggle")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    press(page, "language")
    reload(page)
    expect(page.locator("#score h2")).to_have_text("Round 1 of 3")


def test_the_reference_runs_an_example_fits_a_phone_and_links_back(visit):
    page = visit("docs", viewport=PHONE["viewport"])
    page.click(".opblock-summary:has([data-path$='/deals/solve'])")
    page.click(".execute")
    expect(page.locator(".live-responses-table")).to_contain_text('"best_points": 28')
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    page.click("body > nav a")
    expect(page.locator("#board")).to_be_visible()


@pytest.mark.parametrize("game", ["sept-jours", "attrep"])
def test_the_reference_shows_its_pictures(visit, game):
    page = visit("docs")
    page.click(f".opblock-summary:has([data-path*='{game}/pictures'])")
    page.click(".execute")
    expect(page.locator(".live-responses-table img")).not_to_have_js_property("naturalWidth", 0)
