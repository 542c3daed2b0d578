"""A Telegram bot that hosts a room in each chat or topic. Put its token in TELEGRAM_TOKEN."""

import argparse
import asyncio
import logging
import os
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from functools import partial

import msgspec
from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup, Message, Update
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter
from telegram.ext import Application, TypeHandler

import chat
from arbitre_sdk import AsyncClient, News, RoomHost, SenderDict, View

LONGEST_MESSAGE, LONGEST_CAPTION, LONGEST_ALERT = 4096, 1024, 200


def keyboard(buttons: dict[str, str]) -> InlineKeyboardMarkup:
    keys = [InlineKeyboardButton(text, callback_data=id_) for id_, text in buttons.items()]
    longest = max(map(len, buttons.values()), default=1)
    width = 32 // longest or 1  # A phone's row has room for about 32 characters.
    return InlineKeyboardMarkup([keys[at : at + width] for at in range(0, len(keys), width)])


async def send(bot: Bot, room_id: str, post: chat.Post, png: bytes = b"", end: bytes = b"") -> None:
    chat_id, _, topic = room_id.partition("/")

    async def call(method: Callable[..., Awaitable[Message]], **fields: object) -> Message:
        while True:
            try:
                return await method(chat_id, message_thread_id=topic or None, **fields)
            except RetryAfter as error:
                await asyncio.sleep(error.retry_after)

    say = partial(call, bot.send_message, disable_web_page_preview=True)
    text = post.text.replace("@", "@\N{WORD JOINER}")  # Even in plain text, @name is a mention.
    *overflow, last = chat.split(text, LONGEST_CAPTION if png else LONGEST_MESSAGE)
    try:
        for piece in chat.split("\n".join(overflow), LONGEST_MESSAGE):
            await say(text=piece)
        if png:
            await call(bot.send_photo, photo=png, caption=last, reply_markup=keyboard(post.buttons))
        else:
            await say(text=last, reply_markup=keyboard(post.buttons))
        if end:
            await call(bot.send_document, document=end, filename="match.json")
    except (BadRequest, ChatMigrated, Forbidden) as error:  # Trying again would not help.
        logging.warning("Telegram refused a message to %s: %s", room_id, error)


async def hear(host: RoomHost, update: Update, _: object) -> None:
    message, user, press = update.effective_message, update.effective_user, update.callback_query
    if not message or not user or user.is_bot or not (press or message.text):
        return
    room_id = f"{message.chat_id}/{message.message_thread_id if message.is_topic_message else ''}"
    sender = SenderDict(id=str(user.id), name=user.full_name)
    if press:
        post = await chat.answer(host, room_id, sender, press.id, button=press.data)
        # A short reply pops up for its reader alone.
        alert = post.text if post and not post.buttons and len(post.text) <= LONGEST_ALERT else None
        with suppress(BadRequest):  # The press is too old to answer.
            await press.answer(alert, show_alert=bool(alert))
        post = None if alert else post
    else:
        post = await chat.answer(host, room_id, sender, str(message.id), text=message.text)
    if post:
        await send(update.get_bot(), room_id, post)


async def main(token: str, language: str) -> None:
    async def deliver(room_id: str, news: list[News], view: View) -> None:
        png = await client.fetch_picture(view.picture) if view.picture else b""
        end = msgspec.json.encode(view) if view.stage == "over" else b""
        await send(app.bot, room_id, chat.announce(news, view), png, end)

    async with (
        Application.builder().token(token).concurrent_updates(True).build() as app,
        AsyncClient(language=language) as client,
        RoomHost(client, "telegram.db", deliver, handle=app.bot.username) as host,
        AsyncExitStack() as running,
    ):
        assert app.updater
        app.add_handler(TypeHandler(Update, partial(hear, host)))
        await app.bot.set_my_commands([*chat.COMMANDS.items()])
        await app.start()
        running.push_async_callback(app.stop)
        await app.updater.start_polling(allowed_updates=[Update.MESSAGE, Update.CALLBACK_QUERY])
        running.push_async_callback(app.updater.stop)
        print(f"Send /new to @{app.bot.username}.", flush=True)
        await asyncio.Future()  # Until Ctrl+C.


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", choices=["en", "fr"], default="en")
    language = parser.parse_args().language
    token = os.environ.get("TELEGRAM_TOKEN") or parser.error("TELEGRAM_TOKEN is not set")
    with suppress(KeyboardInterrupt):
        asyncio.run(main(token, language))
