"""A room in a terminal, for people who share a keyboard."""

import argparse
import asyncio
import re
import signal
import sys
from pathlib import Path

import msgspec

from arbitre_sdk import ArbitreError, AsyncClient, News, RoomHost, View

ROOM = "terminal"
WELCOME = {
    "en": "You are Ana. To speak as someone else, type a line such as “Zoë: join”.",
    "fr": "Vous êtes Ana. Pour changer de joueur, tapez par exemple « Zoë: je rejoins ».",
}


def show(*lines: str) -> None:
    print(*filter(None, lines), sep="\n", end="\n\n", flush=True)


async def main(language: str) -> None:
    async def deliver(room_id: str, news: list[News], view: View) -> None:
        if view.picture:
            Path("table.png").write_bytes(await client.fetch_picture(view.picture))
        if view.stage == "over":
            Path("match.json").write_bytes(msgspec.json.encode(view))
        show(*(each.text for each in news), view.table_text, view.text)

    async with (
        AsyncClient(language=language) as client,
        RoomHost(client, "terminal.db", deliver) as host,
    ):
        view, name = await host.view(ROOM), "Ana"
        show(WELCOME[language], view.table_text, view.text)
        while line := await asyncio.to_thread(sys.stdin.readline):
            if named := re.match(r"\s*(\w[^:]{0,63}?)\s*:(.*)", line):
                name, line = named.groups()
            try:
                if reply := await host.act(ROOM, sender={"id": name, "name": name}, text=line):
                    show(reply)
            except ArbitreError as error:
                print(error, file=sys.stderr)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", choices=WELCOME, default="en")
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python would wait for the thread that reads.
    try:
        asyncio.run(main(parser.parse_args().language))
    except ArbitreError as error:
        sys.exit(f"{error} Is `make serve` running?")
