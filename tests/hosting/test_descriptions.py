"""The rules as they are told to a newcomer, for every variant and in every language."""

import re

import pytest

import arbitre
from arbitre import attrep, sept_jours
from arbitre._core.language.catalogs import LANGUAGES
from arbitre.attrep._hosting.language.actions import group_of as attrep_group_of
from arbitre.sept_jours._hosting.language.actions import group_of as sept_jours_group_of
from tests.matches import SECRET, TABLES
from tests.samples import DEAL, VARIANTS

LONGEST_CHAT_MESSAGE = 2000


@pytest.fixture(params=LANGUAGES)
def each_language(request):
    with arbitre.language(request.param):
        yield


@pytest.mark.usefixtures("each_language")
@pytest.mark.parametrize("game", VARIANTS)
def test_each_variant_has_a_label_and_a_text_of_its_own(game):
    variants = game.describe_rules().variants
    assert {each.code: each.rules for each in variants} == VARIANTS[game]
    texts = [game.describe_rules(rules=each.rules).text for each in variants]
    assert len(set(texts)) == len({each.text for each in variants}) == len(variants)
    assert game.describe_rules().text == texts[0]


@pytest.mark.usefixtures("each_language")
@pytest.mark.parametrize("name", TABLES)
def test_the_rules_and_the_help_each_fit_in_one_chat_message(name):
    game, rules = TABLES[name]
    described = game.describe_rules(rules=rules)
    assert len(described.text) <= LONGEST_CHAT_MESSAGE
    assert len(described.typing) <= LONGEST_CHAT_MESSAGE


@pytest.mark.usefixtures("each_language")
@pytest.mark.parametrize("name", TABLES)
def test_every_example_of_typing_is_understood_at_that_table(name):
    game, rules = TABLES[name]
    examples = re.findall(r"[“«]\s?(.+?)\s?[”»]", game.describe_rules(rules=rules).typing)
    assert len(examples) >= 5
    for example in examples:
        match = {"rules": rules, "players": ["Ana"]}
        violation = game.play_match(match=match, secret=SECRET, action=example).violation
        assert violation is None or violation.code != "not_understood", example


def test_version_1_of_attrep_is_one_game_however_clashes_are_settled():
    described = attrep.describe_rules(rules={"version": 1, "clashes": "once_per_pair"})
    assert described == attrep.describe_rules(rules={"version": 1})


@pytest.mark.parametrize(
    ("version", "points"), [(1, ["1", "2", "4", "8", "16"]), (2, ["4", "9", "16", "25", "36"])]
)
def test_attrep_gives_the_points_of_its_version(version, points):
    text = attrep.describe_rules(rules={"version": version}).text
    assert re.findall(r"score (\d+)", text) == points


@pytest.mark.parametrize("rules", VARIANTS[sept_jours].values())
def test_7_jours_tells_only_the_options_in_play(rules):
    described = sept_jours.describe_rules(rules=rules)
    assert ("jump" in described.text) == ("jump" in described.typing) == rules.jumping
    assert ("double" in described.text) == (rules.doubling != "none")


@pytest.mark.parametrize("game", VARIANTS)
def test_a_table_holds_most_players_and_no_more(game):
    described = game.describe_rules()
    rules, most = described.variants[0].rules, described.most_players
    players = [f"Player {seat}" for seat in range(most + 1)]
    assert len(game.score_match(rules=rules, players=players[:most]).standings) == most
    with pytest.raises(arbitre.RequestError):
        game.score_match(rules=rules, players=players)


def test_a_long_list_of_actions_has_headings():
    deal = {"players": ["Ana"], "rules": {"jumping": True}, "rounds": [{"deal": DEAL}]}
    moves = sept_jours.play_match(match=deal).actions
    assert set(map(sept_jours_group_of, moves)) >= {"Orange 1", "Yellow 2", "Play"}
    turn = {"rolls": [{"rolled": [1, 1, 2, 2, 3, 3]}]}
    roll = {"players": ["Ana"], "rules": {"version": 2}, "turns": [turn]}
    keeps = attrep.play_match(match=roll).actions
    assert set(map(attrep_group_of, keeps)) >= {"Keep 1 die", "Keep 5 dice", "Play"}
