"""A chat bot for both games. It knows no rule, and its own sentences are in chat_host.toml."""

import json
import re
import secrets
import sys
import tomllib
from hashlib import sha256
from pathlib import Path
from threading import Lock, Timer
from typing import Any

import msgspec

from arbitre_sdk import ArbitreError, Client

ROUNDS, SECONDS_TO_PLAY, LONGEST_MESSAGE = 3, 180, 2000
WORDS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))


class Host:
    """Hosts one channel. A chat platform calls `hear`, and replaces `post` and `attach`."""

    def __init__(self, client: Client, language: str, file: Path) -> None:
        self.games: dict[str, Any] = {"attrep": client.attrep, "7jours": client.sept_jours}
        self.words, self.file, self.lock, self.timeouts = WORDS[language], file, Lock(), 0
        saved: Any = json.loads(file.read_bytes()) if file.exists() else ["empty", "", {}, ""]
        self.stage, self.game, self.match, self.secret = saved
        self.shown: object = None  # The last table posted, so that a bid does not post it again.

    def post(self, message: str) -> None:
        print(message, end="\n\n", flush=True)

    def attach(self, name: str, content: bytes) -> None:
        Path(name).write_bytes(content)

    def hear(self, account: str, name: str, text: str) -> None:
        sender = {"player": account, "label": " ".join(name.split())[:32] or account}
        command, *words = re.sub(r"^[/!](\w+)(@\w+)?", r"/\1", text).lower().split() or [""]
        with self.lock:
            match command, self.stage:
                case "/new", "playing":
                    self.say(self.words["busy"])
                case "/new", _:
                    self.choose_game(sender, "".join(words))
                case "/start" | "/help" | "/aide" | "help" | "aide", "empty":
                    self.choose_game(sender, "")
                case "/bot", "lobby" | "playing" | "paused":
                    self.add_computer("".join(words))
                case "/go", "lobby" if words and account in self.match["players"]:
                    self.stage, self.match["salt"] = "playing", " ".join(words)[:64]
                    self.show(self.call("play_match"), self.words["go"].format(**self.match))
                case "/bot" | "/go", _:
                    self.say(self.words["lobby" if self.stage == "lobby" else "help"])
                case _ if self.match:
                    self.answer(sender, text[:LONGEST_MESSAGE])

    def answer(self, sender: dict[str, str], text: str) -> None:
        game, record = self.games[self.game], self.match
        state = self.call("play_match", player=sender["player"], action=text)
        is_action = not state.violation or state.violation.code != "not_understood"
        has_rivals = len(record["players"]) - len(record["computers"]) > 1
        match "play" if is_action else state.intent:
            case "play" if self.stage == "lobby":
                self.say(self.words["lobby"])
            case "play":
                self.show(state)
            case "join":
                self.show(self.call("join_match", **sender))
            case "leave":
                self.show(self.call("leave_match", player=sender["player"]))
            case "help":
                self.say(game.describe_rules(rules=record["rules"]).typing, self.words["help"])
            case "rules":
                self.say(game.describe_rules(rules=record["rules"]).text)
            case "scores":
                self.say(state.table_text)
            case "hint" | "review" if has_rivals and state.next:
                self.say(self.words["no_advice"])
            case "hint":
                self.say(game.advise_match(match=record).text)
            case "review":
                review = game.review_match(match=record)
                self.say(*(mistake.text for mistake in review.mistakes), *review.text.splitlines())
            case "undo":
                self.say(self.words["no_undo"])
            case "rematch" if self.stage == "over":
                self.open_lobby(sender, self.game, record["rules"])
            case "rematch":
                self.say(self.words["busy"])

    def choose_game(self, sender: dict[str, str], wanted: str) -> None:
        menu = [self.words["menu"]]
        for name, game in self.games.items():
            for variant in game.describe_rules().variants:
                if wanted.partition("·")[0] in (name, name + variant.code):
                    return self.open_lobby(sender, name, variant.rules)
                menu.append(f"/new {name} {variant.code} · {variant.text}")
        return self.say(*menu)

    def open_lobby(self, sender: dict[str, str], game: str, rules: object) -> None:
        self.stage, self.game, self.secret = "lobby", game, secrets.token_hex(16)
        self.match = {"rules": rules, "round_limit": ROUNDS}
        self.match |= {"players": [sender["player"]], "seats": [sender]}
        commitment = sha256(self.secret.encode()).hexdigest()
        name = self.games[game].describe_rules().name
        opening = self.words["opened"].format(game=name, commitment=commitment, **sender)
        self.show(self.call("play_match"), opening, self.words["lobby"])

    def add_computer(self, wanted: str) -> None:
        levels = self.games[self.game].describe_rules().levels
        for each in levels:
            if wanted in (each.level, each.text):
                robot = {"player": f"robot:{secrets.token_hex(4)}", "level": each.level}
                label = f"Robo {len(self.match['computers']) + 1} ({each.text})"
                return self.show(self.call("join_match", label=label, **robot))
        return self.say(self.words["levels"], *(f"/bot {each.text}" for each in levels))

    def time_out(self, secret: str, step: str) -> None:
        """Clocks are never canceled. If play has moved on, Arbitre refuses the old `step`."""
        with self.lock:
            state = self.call("play_match", timed_out=True, step=step)
            if secret == self.secret and not state.violation:
                self.show(state, timeouts=self.timeouts + 1)

    def call(self, method: str, **fields: object) -> Any:
        secret = None if self.stage == "lobby" else self.secret  # No dice before the salt is set.
        return getattr(self.games[self.game], method)(match=self.match, secret=secret, **fields)

    def show(self, state: Any, *opening: str, timeouts: int = 0) -> None:
        """Store the new record, post what happened, and start the next player's clock."""
        if state.violation:
            return self.say(state.violation.message)
        self.match, self.timeouts = msgspec.to_builtins(state.match), timeouts
        lines = [*opening, *(event.text for event in state.events)]
        table = state.picture_code, state.standings
        if self.stage != "lobby" and table != self.shown:
            self.shown = table
            lines += ["", state.table_text] if state.next else []
            if state.picture_code:
                self.attach("table.png", self.games[self.game].picture(code=state.picture_code))
        if not state.next:
            self.stage = "over"
            lines += [self.words["over"].format(secret=self.secret)]
            self.attach("match.json", msgspec.json.encode(state.match))
        elif timeouts > len(state.standings):
            self.stage = "paused"
            lines += [self.words["paused"], state.next.text]
        elif self.stage != "lobby":
            self.stage = "playing"
            lines += [state.next.text]
            clock = Timer(SECONDS_TO_PLAY, self.time_out, [self.secret, state.step])
            clock.daemon = True
            clock.start()
        self.file.write_text(json.dumps([self.stage, self.game, self.match, self.secret]))
        return self.say(*lines)

    def say(self, *lines: str) -> None:
        """Post whole lines in as few messages as fit, with markup and mentions escaped."""
        messages = [""]
        for line in lines:
            escaped = re.sub(r"[\\*_~`|<\[]|^[>#-]", r"\\\g<0>", line, flags=re.MULTILINE)
            escaped = escaped.replace("@", "@\N{ZERO WIDTH SPACE}")
            if len(messages[-1] + escaped) > LONGEST_MESSAGE:
                messages.append("")
            messages[-1] += f"{escaped}\n"
        for message in filter(None, map(str.strip, messages)):
            self.post(message)


def main(language: str = "en") -> None:
    with Client(language=language) as client:
        host, name = Host(client, language, Path("channel.json")), "Ana"
        host.post(host.words["terminal"])
        for line in sys.stdin:
            speaker, _, text = line.strip().rpartition(": ")
            name = speaker or name
            try:
                host.hear(f"terminal:{name[:32]}", name, text)
            except ArbitreError as error:
                print(error, file=sys.stderr)


if __name__ == "__main__":
    main(*sys.argv[1:2])
