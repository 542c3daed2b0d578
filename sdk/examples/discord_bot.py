"""A Discord bot that hosts a room in each channel. Put its token in DISCORD_TOKEN."""

import argparse
import asyncio
import logging
import os
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from io import BytesIO

import discord
import msgspec
from discord import Interaction, app_commands
from discord.utils import escape_markdown, escape_mentions

import chat
from arbitre_sdk import AsyncClient, News, RoomHost, SenderDict, View

LONGEST_MESSAGE, LONGEST_LABEL = 2000, 80


async def send(say: Callable[..., Awaitable[object]], post: chat.Post, **last: object) -> None:
    buttons = discord.ui.View()
    for id_, label in post.buttons.items():
        buttons.add_item(discord.ui.Button(label=label[:LONGEST_LABEL], custom_id=id_))
    buttons.stop()  # `on_interaction` gets every press, even after a restart.
    # Given a whole line, `escape_markdown` would skip everything between two [links](…).
    parts = [escape_markdown(part, ignore_links=False) for part in post.text.split("[")]
    pieces = [*chat.split(escape_mentions("\\[".join(parts)), LONGEST_MESSAGE)]
    say = partial(say, suppress_embeds=True, allowed_mentions=discord.AllowedMentions.none())
    try:
        for piece in pieces[:-1]:
            await say(piece)  # discord.py waits out a 429.
        await say(pieces[-1], view=buttons, **last)
    except discord.HTTPException as error:
        if error.status not in (400, 403, 404):  # Only these would come back at every try.
            raise
        logging.warning("Discord refused a message: %s", error)


def sender_of(user: discord.User | discord.Member) -> SenderDict:
    return {"id": str(user.id), "name": user.display_name}


def listen(bot: discord.Client, host: RoomHost) -> app_commands.CommandTree:
    async def respond(call: Interaction, text: str | None, button: str | None) -> None:
        await call.response.defer(ephemeral=True)  # Discord waits for only three seconds.
        room_id, sender = str(call.channel_id), sender_of(call.user)
        post = await chat.answer(host, room_id, sender, str(call.id), text=text, button=button)
        if text and not post:  # A slash command must get an answer.
            post = chat.Post((await host.view(room_id)).text, {})
        if post:
            await send(partial(call.followup.send, ephemeral=True), post)

    @bot.event
    async def on_interaction(call: Interaction) -> None:
        if call.data and (button := call.data.get("custom_id")):
            await respond(call, None, str(button))

    @bot.event
    async def on_message(message: discord.Message) -> None:
        if message.content and not message.author.bot:
            room_id, sender = str(message.channel.id), sender_of(message.author)
            post = await chat.answer(host, room_id, sender, str(message.id), text=message.content)
            if post:
                await send(message.channel.send, post)

    async def command(call: Interaction, words: str = "") -> None:
        assert call.command
        await respond(call, f"/{call.command.name} {words}", None)

    async def play(call: Interaction, words: str) -> None:
        await respond(call, words, None)

    tree = app_commands.CommandTree(bot)
    tree.command(description="Type a play")(play)
    for name, description in chat.COMMANDS.items():
        tree.command(name=name, description=description)(command)
    return tree


async def main(token: str, language: str, free_typing: bool) -> None:
    async def deliver(room_id: str, news: list[News], view: View) -> None:
        files = []
        if view.picture:
            png = await client.fetch_picture(view.picture)
            files.append(discord.File(BytesIO(png), "table.png"))
        if view.stage == "over":
            files.append(discord.File(BytesIO(msgspec.json.encode(view)), "match.json"))
        channel = bot.get_partial_messageable(int(room_id))
        await send(channel.send, chat.announce(news, view), files=files)

    intents = discord.Intents(guilds=True, messages=True, message_content=free_typing)
    async with AsyncClient(language=language) as client, discord.Client(intents=intents) as bot:
        await bot.login(token)
        assert bot.user
        async with RoomHost(client, "discord.db", deliver, handle=str(bot.user.id)) as host:
            await listen(bot, host).sync()
            print(f"Invite {bot.user} to a server, and type /new.", flush=True)
            await bot.connect()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", choices=["en", "fr"], default="en")
    parser.add_argument("--free-typing", action="store_true", help="needs Message Content Intent")
    options = parser.parse_args()
    token = os.environ.get("DISCORD_TOKEN") or parser.error("DISCORD_TOKEN is not set")
    logging.basicConfig()
    with suppress(KeyboardInterrupt):
        asyncio.run(main(token, options.language, options.free_typing))
