"""A chat host for both games. It knows no rule, and keeps each room's match in SQLite.

To play in a terminal: python chat_host.py [en|fr], then type lines such as `Ana: roll`.
"""

import json
import secrets
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import msgspec

from arbitre_sdk import ArbitreError, Client

HELP = "new attrep Ana Robo=hard · new 7jours Ana Zoë · Ana: roll · hint · review · help"
RULES = {"attrep": {"version": 2}, "7jours": None}

Reply = tuple[list[str], bytes | None]


def reply(
    client: Client, db: sqlite3.Connection, room: str, sender: str | None, text: str
) -> Reply:
    """The lines to post in answer to a message, and a picture of the table if it changed."""
    saved = db.execute("SELECT game, record, secret FROM matches WHERE room = ?", [room]).fetchone()
    words = text.split()
    is_new = len(words) > 2 and words[0] == "new" and words[1] in RULES
    if is_new:
        seats = [word.partition("=")[::2] for word in words[2:]]
        computers = [{"player": name, "level": level} for name, level in seats if level]
        record = {"players": [name for name, _ in seats], "computers": computers, "round_limit": 3}
        saved = words[1], json.dumps({"rules": RULES[words[1]], **record}), secrets.token_hex(16)
    if not saved or words == ["help"]:
        return [HELP], None
    name, match, secret = saved[0], json.loads(saved[1]), saved[2]
    game = client.attrep if name == "attrep" else client.sept_jours

    if words == ["hint"]:
        return [f"{a.text}: {a.action}" for a in game.advise_match(match=match).actions[:1]], None
    if words == ["review"]:
        review = game.review_match(match=match)
        return [*(mistake.text for mistake in review.mistakes), review.text], None
    action = None if is_new or not words else text  # With none, only computers play.
    state = game.play_match(match=match, secret=secret, player=sender, action=action)
    if state.violation:  # Chatter is not understood, and needs no answer.
        return [] if state.violation.code == "not_understood" else [state.violation.message], None
    with db:
        row = room, name, msgspec.json.encode(state.match), secret
        db.execute("REPLACE INTO matches VALUES (?, ?, ?, ?)", row)

    lines = [f"SHA-256: {state.commitment}"] if is_new else []
    lines += [event.text for event in state.events]
    lines += ["", state.table_text, state.next.text] if state.next else [f"Secret: {secret}"]
    return lines, game.picture(code=state.picture_code) if state.picture_code else None


def main(language: str = "en") -> None:
    with Client(language=language) as client, closing(sqlite3.connect("matches.db")) as db:
        db.execute("CREATE TABLE IF NOT EXISTS matches (room PRIMARY KEY, game, record, secret)")
        print(HELP)
        for line in sys.stdin:
            sender, text = line.split(":", 1) if ":" in line else ("", line)
            try:
                lines, picture = reply(client, db, "terminal", sender.strip() or None, text)
            except ArbitreError as error:
                lines, picture = [str(error)], None
            print(*lines, sep="\n", flush=True)
            if picture:
                Path("table.png").write_bytes(picture)


if __name__ == "__main__":
    main(*sys.argv[1:2])
