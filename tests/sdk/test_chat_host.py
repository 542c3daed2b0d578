"""The example, played from a terminal by someone who only reads what it prints."""

import hashlib
import io
import re
import runpy

import pytest

from tests.samples import ROOT

EXAMPLE = ROOT / "sdk/examples/chat_host.py"


@pytest.fixture
def chat(monkeypatch, capsys, tmp_path, arbitre_url):
    """Starts the host anew for each message, so only SQLite can remember the match."""
    monkeypatch.setenv("ARBITRE_BASE_URL", arbitre_url)
    monkeypatch.chdir(tmp_path)
    main = runpy.run_path(str(EXAMPLE))["main"]

    def send(message, language="en"):
        monkeypatch.setattr("sys.stdin", io.StringIO(f"{message}\n"))
        main(language)
        return capsys.readouterr().out.partition("\n")[2].strip()

    return send


@pytest.mark.parametrize("game", ["attrep", "7jours"])
@pytest.mark.parametrize(
    ("language", "won", "review"),
    [
        ("en", "wins the match|share the win", "Robo "),
        ("fr", "gagne la|la victoire", " erreur|total"),
    ],
)
def test_a_whole_match_against_a_computer(chat, tmp_path, game, language, won, review):
    screen = chat(f"new {game} Ana Robo=hard", language)
    commitment = re.search(r"SHA-256: (\w+)", screen)[1]
    assert chat("hint", language)
    while "Secret: " not in screen:
        suggestions = re.findall(r"[“«]\s?(.+?)\s?[”»]", screen.splitlines()[-1])
        screen = chat(f"Ana: {suggestions[-1 if game == '7jours' else 0]}", language)

    assert re.search(won, screen)
    assert hashlib.sha256(screen.rpartition("Secret: ")[2].encode()).hexdigest() == commitment
    assert re.search(review, chat("review", language))
    assert (tmp_path / "table.png").read_bytes().startswith(b"\x89PNG")


def test_chatter_is_ignored_and_slips_are_explained(chat):
    assert chat("roll").startswith("new attrep")
    assert "different names" in chat("new attrep Ana Ana")
    chat("new attrep Ana Zoë")
    assert chat("Zoë: good luck!") == ""
    assert chat("Zoë: roll").startswith("It is not your turn, Zoë.")
    assert chat("Ana: roll").startswith("Ana rolls")


def test_the_example_stays_short():
    assert len(EXAMPLE.read_text("utf-8").splitlines()) < 80
