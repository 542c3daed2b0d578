"""A `RoomHost` in a process of its own. It prints its news, and "done" after each message.

Usage: host_process.py URL FILE [mute]. Each line of its input is `ROOM SENDER TEXT`.
"""

import asyncio
import sys

from arbitre_sdk import AsyncClient, RoomHost


async def main(url, file, mute=None):
    async def deliver(room_id, news, view):
        if mute:
            await asyncio.Event().wait()
        for each in news:
            print("news", room_id, each.kind, each.player, flush=True)

    async with (
        AsyncClient(url) as client,
        RoomHost(client, file, deliver, seconds_to_play=1) as host,
    ):
        print("ready", flush=True)
        while line := await asyncio.to_thread(sys.stdin.readline):
            room_id, who, text = line.strip().split(" ", 2)
            await host.act(room_id, sender={"id": who, "name": who}, text=text)
            print("done", flush=True)


asyncio.run(main(*sys.argv[1:]))
