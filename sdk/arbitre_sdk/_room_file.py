"""The SQLite file of a `RoomHost`. Every method blocks, and must run in the same thread."""

import os
import secrets
import sqlite3
import time
from contextlib import suppress
from pathlib import Path
from typing import cast

import msgspec

from arbitre_sdk._models import News, RoomAnswer, View

# Format 1. Every later release must open it.
_SCHEMA = """
    BEGIN IMMEDIATE;
    CREATE TABLE IF NOT EXISTS rooms (id TEXT PRIMARY KEY, room TEXT, view BLOB, wake_at REAL);
    CREATE TABLE IF NOT EXISTS news (number INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT, item BLOB);
    CREATE TABLE IF NOT EXISTS claims (id TEXT PRIMARY KEY, owner TEXT, until REAL);
    CREATE INDEX IF NOT EXISTS rooms_by_wake ON rooms (wake_at);
    CREATE INDEX IF NOT EXISTS news_by_room ON news (id);
    COMMIT;
"""
# A host claims a room while it delivers its news. The claim of a host that died runs out.
_CLAIM_SECONDS = 3


class RoomFile:
    def __init__(self, path: str | os.PathLike[str]) -> None:
        Path(path).touch(0o600)
        Path(path).chmod(0o600)  # SQLite gives its journal the same mode.
        self._owner = secrets.token_hex(8)
        self._db = sqlite3.connect(path, timeout=30, isolation_level="IMMEDIATE")
        with suppress(sqlite3.OperationalError):  # Another process is making the same switch.
            self._db.execute("PRAGMA journal_mode = WAL")
        self._db.executescript(_SCHEMA)

    def room(self, id_: str) -> str | None:
        row = self._db.execute("SELECT room FROM rooms WHERE id = ?", [id_]).fetchone()
        return row[0] if row else None

    def view(self, id_: str) -> View | None:
        row = self._db.execute("SELECT view FROM rooms WHERE id = ?", [id_]).fetchone()
        return msgspec.json.decode(row[0], type=View) if row else None

    def replace(self, id_: str, old: str | None, answer: RoomAnswer) -> bool:
        """Store a room with its news, unless another process has changed it since it was `old`."""
        wake_at = None if answer.wake_in is None else time.time() + answer.wake_in
        with self._db:
            changed = self._db.execute(
                "INSERT INTO rooms VALUES (?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET"
                " room = excluded.room, view = excluded.view, wake_at = excluded.wake_at"
                " WHERE room = ?",
                [id_, answer.room, msgspec.json.encode(answer.view), wake_at, old],
            ).rowcount
            news = [(id_, msgspec.json.encode(each)) for each in answer.news if changed]
            self._db.executemany("INSERT INTO news (id, item) VALUES (?, ?)", news)
        return bool(changed)

    def claim_news(self, id_: str, delivered: int) -> tuple[int, list[News], View] | None:
        """Forget the news up to the number `delivered`. Return the rest, after its last number."""
        now = time.time()
        with self._db:
            self._db.execute("DELETE FROM news WHERE id = ? AND number <= ?", [id_, delivered])
            stale = "DELETE FROM claims WHERE id = ? AND (owner = ? OR until < ?)"
            self._db.execute(stale, [id_, self._owner, now])
            waiting = "SELECT number, item FROM news WHERE id = ? ORDER BY number"
            rows = self._db.execute(waiting, [id_]).fetchall()
            claim = "INSERT OR IGNORE INTO claims VALUES (?, ?, ?)"
            until = now + _CLAIM_SECONDS
            if not rows or not self._db.execute(claim, [id_, self._owner, until]).rowcount:
                return None
            view = cast(View, self.view(id_))
        return rows[-1][0], [msgspec.json.decode(item, type=News) for _, item in rows], view

    def renew_claims(self) -> None:
        with self._db:
            renewal = "UPDATE claims SET until = ? WHERE owner = ?"
            self._db.execute(renewal, [time.time() + _CLAIM_SECONDS, self._owner])

    def rooms_to_wake(self) -> list[str]:
        due = "SELECT id FROM rooms WHERE wake_at <= ?"
        return [id_ for (id_,) in self._db.execute(due, [time.time()])]

    def rooms_to_deliver(self) -> list[str]:
        free = "SELECT id FROM news EXCEPT SELECT id FROM claims WHERE until >= ? AND owner != ?"
        return [id_ for (id_,) in self._db.execute(free, [time.time(), self._owner])]

    def close(self) -> None:
        with suppress(sqlite3.OperationalError), self._db:  # On a full disk, the claims run out.
            self._db.execute("DELETE FROM claims WHERE owner = ?", [self._owner])
        self._db.close()
