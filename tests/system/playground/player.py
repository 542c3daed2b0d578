"""What a player does and sees in the playground."""

import json

from tests.samples import DEAL, DEAL_CODE

PREFIX = "arbitre.v1."
PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
SAMPLE_DEAL = f"#deal={DEAL_CODE}"
ZOE = "<b>Zoë</b>"
FIRST_MOVE = ("orange1", "die-0", "clockwise-0")
# As when a phone has put the tab to sleep.
ASLEEP = """addEventListener("storage", (event) => event.stopImmediatePropagation());
    window.setInterval = () => 0;"""

_IDLE = """new Promise((resolve) => {
    const check = () => document.body?.getAttribute("aria-busy") === "false" && resolve(true);
    const watched = { subtree: true, attributeFilter: ["aria-busy"] };
    new MutationObserver(check).observe(document, watched);
    check() || setTimeout(resolve, 80_000, false);
})"""
_FIRST_PRESENT = "{}.find((selector) => document.querySelector(selector))"
_PAWNS = ["#orange1", "#orange2", "#orange3", "#yellow1", "#yellow2"]


def settle(page):
    assert page.evaluate(_IDLE), "the page stays busy"


def press(page, *ids):
    for name in ids:
        page.click(f"#{name}")
        settle(page)


def give_up(page, answer="accept"):
    """Press "Give up" and answer its question, which must come. Returns the question."""
    questions = []

    def reply(dialog):
        questions.append(dialog.message)
        getattr(dialog, answer)()

    page.once("dialog", reply)
    press(page, "concede")
    [question] = questions
    return question


def reload(page):
    page.reload()
    settle(page)


def another_tab(page, url):
    tab = page.context.new_page()
    tab.goto(url)
    settle(tab)
    return tab


def fill_in(page, players, length=None, **selects):
    """Open set-up and fill it in. A player is a name, or a name and a computer's level."""
    press(page, "new")
    while page.locator(".seat").count() > 1:
        page.locator(".remove").last.click()
    for seat, player in enumerate(players):
        name, level = (player, "") if isinstance(player, str) else player
        if seat:
            page.click("#add-player")
        page.locator("[name=player]").nth(seat).fill(name)
        page.locator("[name=level]").nth(seat).select_option(level)
    if length is not None:
        page.fill("[name=length]", str(length))
    for name, value in selects.items():
        page.select_option(f"[name={name}]", value)


def new_game(page, players, length=None, **selects):
    fill_in(page, players, length, **selects)
    press(page, "start")


def bid(page, points):
    page.fill("#bid", str(points))
    press(page, "announce")


def scores(page):
    script = "[...document.querySelectorAll('#standings strong')].map((each) => +each.textContent)"
    return page.evaluate(script)


def stored_text(page, key):
    return page.evaluate(f"localStorage.getItem('{PREFIX}{key}')")


def record(page, key):
    return json.loads(stored_text(page, key))["match"]


def linked_record(page):
    """The record of the link in the page's address."""
    return record(page, "link." + page.url.partition("#")[2])


def storage_with(game, match):
    """Storage that holds a match, and opens on it."""
    saved = {"format": 2, "match": match, "secret": "s", "log": [], "events": [], "past": []}
    return {PREFIX + "game": json.dumps(game), PREFIX + game: json.dumps(saved | {"seen": 0})}


def sept_jours(players=("Ana",), **round_):
    match = {"players": players, "rounds": [{"deal": DEAL, **round_}]}
    return storage_with("sept-jours", match)


def attrep(*rolls, computers=(), version=2):
    """Ana's first turn of a two-round match against Zoë."""
    match = {"rules": {"version": version}, "players": ["Ana", "Zoë"], "round_limit": 2}
    return storage_with("attrep", match | {"computers": computers, "turns": [{"rolls": rolls}]})


def with_deadline(storage, seconds):
    """The same storage, with a match that the clock ends."""
    key = PREFIX + json.loads(storage[PREFIX + "game"])
    saved = json.loads(storage[key]) | {"deadline": 1000 * seconds}
    saved["match"]["round_limit"] = None
    return storage | {key: json.dumps(saved)}


def told(page, game):
    """The referee's sentences about the last play, which tests need not spell out."""
    return [event["text"] for event in json.loads(stored_text(page, game))["events"]]


def first_present(page, *selectors):
    return page.evaluate(_FIRST_PRESENT.format(json.dumps(selectors)))


def play_to_the_end(page, after_each=lambda: None):
    """Finish the match on the screen. `page` needs only `click` and `evaluate`."""
    controls = ["#again", "#onward", "#next", "#roll", "#follow-0", "#advise", "#pass", ".ways"]
    for _ in range(500):
        control = first_present(page, *controls)
        if control == "#again":
            return
        if control == ".ways":
            _pick_a_move(page)
            after_each()
            control = ".ways .primary"
        page.click(control)
        settle(page)
        if control != "#advise":
            after_each()
    raise AssertionError("the match does not end")


def _pick_a_move(page):
    dice = page.evaluate("[...document.querySelectorAll('[id^=die-]')].map(({id}) => '#' + id)")
    for pawn in _PAWNS:
        for die in [] if first_present(page, f"{pawn} .moved") else dice:
            for piece in (pawn, die):
                if first_present(page, f"{piece}[aria-pressed=false]"):
                    page.click(piece)
                    settle(page)
            if first_present(page, ".landing"):
                return


def out_of_view(page, *selectors):
    """Those of the elements that are not wholly in the window."""
    return page.evaluate(
        """(selectors) => selectors.filter((selector) => {
            const box = document.querySelector(selector).getBoundingClientRect();
            const isInside = box.bottom <= innerHeight + 1 && box.right <= innerWidth + 1;
            return !(box.height > 0 && box.top >= -1 && box.left >= -1 && isInside);
        })""",
        selectors,
    )


def top_of(page, selector):
    return page.locator(selector).evaluate("(each) => each.getBoundingClientRect().top + scrollY")


def cut_off(page):
    page.route("**/v1/**", lambda route: route.abort())


def reconnect(page):
    page.unroute("**/v1/**")
