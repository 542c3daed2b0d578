import re
import runpy
from itertools import cycle

import pytest

from tests.samples import ROOT


def play(monkeypatch, url, arguments, answer):
    monkeypatch.setenv("ARBITRE_BASE_URL", url)
    monkeypatch.setattr("sys.argv", ["attrep_terminal.py", *arguments])
    monkeypatch.setattr("builtins.input", answer)
    runpy.run_path(str(ROOT / "sdk/examples/attrep_terminal.py"), run_name="__main__")


@pytest.mark.parametrize("version", ["1", "2"])
def test_a_whole_game_with_mistakes(monkeypatch, capsys, arbitre_url, version):
    screen, choices, tactics = [], cycle(["9", "1"]), cycle(["nonsense", "", "first", "", "stop"])

    def answer(prompt):
        screen.append(capsys.readouterr().out)
        if prompt == "Which? ":
            return next(choices)
        tactic = next(tactics)
        return re.findall(r"free: (\w+)", "".join(screen))[-1] if tactic == "first" else tactic

    play(
        monkeypatch,
        arbitre_url,
        ["Ana", "Zoë", "--version", version, "--rounds", "6", "--seed", "a"],
        answer,
    )
    text = "".join(screen) + capsys.readouterr().out
    scores = {
        name: [int(points) for points in re.findall(rf"{name} scores (\d+)", text)]
        for name in ("Ana", "Zoë")
    }
    assert [len(turns) for turns in scores.values()] == [6, 6]
    assert f"Ana {sum(scores['Ana'])}, Zoë {sum(scores['Zoë'])}\nWinner: " in text
    assert "you must keep at least one of these dice" in text
    assert "Type dice of this roll" in text


def test_a_refused_game_ends_with_the_reason(monkeypatch, arbitre_url):
    with pytest.raises(SystemExit, match="different names"):
        play(monkeypatch, arbitre_url, ["Ana", "Ana"], input)
