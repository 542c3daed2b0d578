"""Attrep in the terminal. It knows no rule: the service says whose turn it is and what is legal.

Usage: python attrep_terminal.py Ana Zoë [--version 1] [--rounds 3]
"""

import argparse
import secrets
from collections.abc import Sequence

from arbitre_sdk import ArbitreError, AttrepRules, Client, Face, Roll, RollVerdict, Turn


def play(client: Client, rules: AttrepRules, players: list[str], rounds: int, secret: str) -> None:
    turns = [Turn()]
    while True:
        match = client.attrep.score_match(
            rules=rules, players=players, turns=turns, round_limit=rounds
        )
        rolls, last = turns[-1].rolls, match.turns[-1]
        if match.violation:
            print(match.violation.message)
            rolls[-1].keep, rolls[-1].then = [], None
        elif last.turn.status == "finished":
            print(f"{last.player} scores {last.turn.points}.\n")
            if match.finished:
                break
            turns.append(Turn())
        elif last.turn.status == "roll":
            seed = f"{secret}:{len(turns)}:{len(rolls)}"
            draw = client.attrep.draw_roll(
                rules=rules, seed=seed, dice_to_roll=last.turn.dice_to_roll
            )
            print(f"{last.player} rolls {show(draw.rolled)}")
            rolls.append(Roll(rolled=draw.rolled))
        elif last.turn.status == "choose":
            choose(rolls[-1], last.turn.rolls[-1])
        else:
            decide(rolls[-1], last.turn.rolls[-1])

    print(", ".join(f"{standing.player} {standing.points}" for standing in match.standings))
    print(f"Winner: {' and '.join(match.winners)}")


def choose(roll: Roll, verdict: RollVerdict) -> None:
    options = {str(number): option for number, option in enumerate(verdict.options, 1)}
    for number, option in options.items():
        print(f"  {number}) lose {show(option.eliminate)}, leaving {option.points} points")
    if chosen := options.get(input("Which? ").strip()):
        roll.eliminate = chosen.eliminate
    else:
        print("Type an option's number.")


def decide(roll: Roll, verdict: RollVerdict) -> None:
    lost = show([die.face for die in verdict.eliminated])
    print(f"  lost: {lost} | kept: {show(verdict.kept)} | free: {show(verdict.free)}")
    words = input(f"'stop' for {verdict.points}, or any dice to keep before rolling: ").split()
    faces = {str(face): face for face in roll.rolled}
    if words == ["stop"]:
        roll.then = "stop"
    elif len(words) <= len(roll.rolled) and all(word in faces for word in words):
        roll.keep, roll.then = [faces[word] for word in words], "roll"
    else:
        print(f"Type dice of this roll, with spaces: {show(roll.rolled)}")


def show(dice: Sequence[Face]) -> str:
    return " ".join(map(str, dice)) or "none"


def main() -> None:
    parser = argparse.ArgumentParser(
        description="Play Attrep. Set ARBITRE_BASE_URL for a remote service."
    )
    parser.add_argument("players", nargs="+")
    parser.add_argument("--version", type=int, default=2)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seed", default=secrets.token_hex(16), help="replays the same dice")
    args = parser.parse_args()
    try:
        with Client() as client:
            play(client, AttrepRules(version=args.version), args.players, args.rounds, args.seed)
    except ArbitreError as error:
        raise SystemExit(str(error)) from None
    except (EOFError, KeyboardInterrupt):
        raise SystemExit("\nGame abandoned.") from None


if __name__ == "__main__":
    main()
