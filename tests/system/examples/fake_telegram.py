"""The part of Telegram's Bot API that the bot uses, with its limits."""

import asyncio
import json
from contextlib import suppress

from aiohttp import web

from tests.system.examples.fake_platform import Platform, Post, length

BOT = {"id": 1, "is_bot": True, "first_name": "Dice", "username": "DiceBot"}


class Telegram(Platform):
    script, handle = "telegram_bot.py", "DiceBot"

    def __init__(self):
        super().__init__()
        self.updates, self.presses, self.topics = asyncio.Queue(), {}, {}

    def routes(self):
        return [web.post("/bot1:token/{method}", self.serve)]

    def settings(self):
        preamble = (
            "from telegram.ext import Application\n"
            f"builder = Application.builder().base_url('{self.url}/bot')\n"
            "Application.builder = lambda: builder"
        )
        return {"preamble": preamble, "TELEGRAM_TOKEN": "1:token"}

    def command(self, chat, user, text, **fields):
        name, *words = text.split(" ", 1)
        self.type(chat, user, " ".join([f"{name}@DiceBot", *words]), **fields)

    def type(self, chat, user, text, **fields):
        self.emit({"message": self.message(chat) | {"from": person(user), "text": text} | fields})

    def press(self, chat, user, button):
        id_ = str(next(self.ids))
        self.presses[id_] = chat
        query = {"id": id_, "from": person(user), "chat_instance": "1", "data": button}
        self.emit({"callback_query": query | {"message": self.message(chat)}})

    def message(self, chat):
        group = {"id": -chat, "type": "supergroup"}
        return {"message_id": next(self.ids), "date": 1_800_000_000, "chat": group}

    async def push(self, event):
        await self.updates.put(event | {"update_id": next(self.ids)})

    async def serve(self, request):
        fields, files = await self.read_form(request)
        result = True
        match request.match_info["method"]:
            case "getMe":
                result = BOT
            case "setMyCommands":
                self.commands = [each["command"] for each in json.loads(fields["commands"])]
            case "getUpdates":
                self.ready.set()
                result = []
                with suppress(TimeoutError):
                    result = [await asyncio.wait_for(self.updates.get(), int(fields["timeout"]))]
            case "answerCallbackQuery" if text := fields.get("text"):
                chat = self.presses[fields["callback_query_id"]]
                if status := self.accept(chat, Post(text, is_private=True), length(text) <= 200):
                    return refusal(status)
            case "sendMessage" | "sendPhoto" | "sendDocument" as method:
                chat = -int(fields["chat_id"])
                self.topics[chat] = fields.get("message_thread_id")
                if status := self.receive(chat, method, fields, files):
                    return refusal(status)
                result = self.message(chat)
        return web.json_response({"ok": True, "result": result})

    def receive(self, chat, method, fields, files):
        if method == "sendDocument":  # The tests take it as part of the message above it.
            return self.posts[chat][-1].files.update(files)
        rows = json.loads(fields.get("reply_markup", "{}")).get("inline_keyboard", [])
        buttons = {key["callback_data"]: key["text"] for row in rows for key in row}
        text = fields.get("text") or fields.get("caption", "")
        is_allowed = (
            length(text) <= (1024 if files else 4096)
            and len(buttons) <= 100
            and all(len(row) <= 8 for row in rows)
            and all(len(id_.encode()) <= 64 for id_ in buttons)
            and "parse_mode" not in fields
        )
        pictures = dict(zip(["table.png"], files.values(), strict=False))
        return self.accept(chat, Post(text, buttons, pictures), is_allowed)

    @staticmethod
    def shown(text):
        return text.replace("\N{WORD JOINER}", "")


def person(user):
    return {"id": int(user.id), "is_bot": False, "first_name": user.name}


def refusal(status):
    body = {"ok": False, "error_code": status, "description": "Refused"}
    wait = {"parameters": {"retry_after": 1}} if status == 429 else {}
    return web.json_response(body | wait, status=status)
