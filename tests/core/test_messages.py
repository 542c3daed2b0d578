import re
from typing import get_args

import pytest

import arbitre
from arbitre._core.referee.violations import ViolationCode
from arbitre.attrep._referee.messages import CATALOG as ATTREP
from arbitre.rooms._call import CATALOG as ROOMS
from arbitre.sept_jours._referee.messages import CATALOG as SEPT_JOURS
from tests.case_runner import CASES, answer

NAMED = {
    "A pawn moves only once": ("Orange 1 has already", "Le pion orange 1 a déjà"),
    "A die must have been thrown": ("no die showing 5", "aucun dé de valeur 5"),
    "An orange cannot land on a yellow": ("Yellow 1 is on that disc", "le pion jaune 1 s’y trouve"),
    "A yellow cannot land on an orange": (
        "Orange 3 is on that disc",
        "le pion orange 3 s’y trouve",
    ),
    "Jumping is off by default": ("without jumping", "sans saut"),
    "A yellow never jumps": ("Yellow 1 cannot jump: only orange", "jaune 1 ne peut pas sauter"),
    "An orange does not jump oranges": ("With a 2, Orange 1 has no yellow", "aucun pion jaune"),
    "Two yellows on one disc are one jump": ("jump 2 times", "sauter 2 fois"),
    "Moves need a bid": ("round 1", "manche 1"),
    "A round cannot follow an open one": ("Round 1", "manche 1"),
    "No solo round follows the target": ("match is over", "partie est terminée"),
    "An eliminated die cannot be kept": ("keep a blue 2", "garder un 2 bleu"),
    "A die that was not rolled cannot be kept": ("keep a 5:", "garder un 5 :"),
    "More of a face than was rolled cannot be kept": ("3s: you have only 1", "autant de 3"),
    "Rolling again takes keeping a die": ("blue 2, blue 2, blue 3", "2 bleu, 2 bleu, 3 bleu"),
    "A kept die cannot be spared": ("Eliminating 4", "Éliminer 4"),
    "Nothing can be eliminated without a clash": ("No dice clash", "Aucun dé"),
    "A choice must be made before the next roll": ("(1, 6)", "(1, 6)"),
    "No roll follows a stop": ("this roll (5)", "ce lancer (5)"),
    "A later roll has exactly the free dice": ("5 instead of 4", "5 au lieu de 4"),
    "A turn cannot follow an unfinished one": ("Ana must", "Ana doit"),
}


@pytest.mark.parametrize("description", NAMED)
def test_a_message_names_what_is_at_fault(description):
    (case,) = (case for case in CASES.values() if case.description == description)
    for language, words in zip(["en", "fr"], NAMED[description], strict=True):
        with arbitre.language(language):
            assert words in answer(case)["violation"]["message"].replace("\N{NO-BREAK SPACE}", " ")


@pytest.mark.parametrize("catalog", [SEPT_JOURS, ATTREP, ROOMS])
def test_the_languages_have_the_same_keys_and_facts(catalog):
    def facts(language):
        sentences = catalog.sentences[language]
        return {key: {fact for _, fact, _ in each if fact} for key, each in sentences.items()}

    assert facts("fr") == facts("en")


@pytest.mark.parametrize("catalog", [SEPT_JOURS, ATTREP, ROOMS])
def test_french_punctuation_never_starts_a_line(catalog):
    for key, sentence in catalog.sentences["fr"].items():
        words = "_".join(literal for literal, _, _ in sentence)
        assert not re.search(r"[^\N{NO-BREAK SPACE}][:;!?»]|«[^\N{NO-BREAK SPACE}]", words), key


def test_every_code_has_a_sentence():
    keys = [key.split(".") for each in (SEPT_JOURS, ATTREP) for key in each.sentences["en"]]
    assert {key[1] for key in keys if key[0] == "violations"} == set(get_args(ViolationCode))


def test_a_name_is_never_translated_or_formatted():
    verdict = arbitre.attrep.score_match(rules={"version": 2}, players=["red2 {0}"], turns=[{}, {}])
    assert verdict.violation.message.startswith("red2 {0} must")
