"""The part of Discord's API and gateway that the bot uses, with their limits."""

import json
import re

from aiohttp import web

from tests.system.examples.fake_platform import Platform, Post, length

BOT = {"id": "900000000000000001", "username": "Dice", "discriminator": "0", "avatar": None}
APPLICATION = {
    **{"id": "2", "name": "Dice", "description": "", "icon": None, "flags": 0, "owner": BOT},
    **{"bot_public": False, "bot_require_code_grant": False, "verify_key": ""},
}
EPHEMERAL = 64


class Discord(Platform):
    script, handle = "discord_bot.py", BOT["id"]

    def __init__(self):
        super().__init__()
        self.deferred = set()

    def routes(self):
        return [
            web.get("/", self.gateway),
            web.get("/users/@me", always(BOT)),
            web.get("/oauth2/applications/@me", always(APPLICATION)),
            web.put("/applications/2/commands", self.register),
            web.post("/interactions/{id}/{token}/callback", self.defer),
            web.post("/webhooks/2/{chat}-{interaction}", self.receive),
            web.post("/channels/{chat}/messages", self.receive),
        ]

    def settings(self):
        preamble = (
            "import discord, yarl\n"
            f"discord.http.Route.BASE = '{self.url}'\n"
            f"discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL('{self.url}')"
        )
        return {"preamble": preamble, "DISCORD_TOKEN": "token"}

    def command(self, chat, user, text):
        name, _, words = text[1:].partition(" ")
        if name not in self.commands:
            name, words = "play", text[1:]
        options = [{"name": "words", "type": 3, "value": words}] if words else []
        self.interact(chat, user, 2, {"id": "3", "name": name, "type": 1, "options": options})

    def type(self, chat, user, text):
        self.emit(("MESSAGE_CREATE", self.message(chat, person(user), f"<@{self.handle}> {text}")))

    def press(self, chat, user, button):
        self.interact(chat, user, 3, {"custom_id": button, "component_type": 2})

    def interact(self, chat, user, kind, data):
        id_ = next(self.ids)
        event = {"id": id_, "application_id": "2", "type": kind, "data": data, "version": 1}
        event |= {"token": f"{chat}-{id_}", "attachment_size_limit": 10**7, "guild_id": "5"}
        event["channel"] = {"id": chat, "type": 0, "name": "dice", "position": 0}
        event["member"] = {"user": person(user), "roles": [], "flags": 0}
        self.emit(("INTERACTION_CREATE", event))

    def message(self, chat, author, content):
        return {
            **{"id": next(self.ids), "channel_id": chat, "author": author, "content": content},
            **{"type": 0, "attachments": [], "embeds": [], "mentions": [], "mention_roles": []},
        }

    async def push(self, event):
        await self.socket.send_json({"op": 0, "s": next(self.ids), "t": event[0], "d": event[1]})

    async def gateway(self, request):
        self.socket = web.WebSocketResponse()
        await self.socket.prepare(request)
        await self.socket.send_json({"op": 10, "d": {"heartbeat_interval": 40_000}})
        async for frame in self.socket:
            if (payload := frame.json())["op"] == 1:
                await self.socket.send_json({"op": 11})
            elif payload["op"] == 2:
                self.intents = payload["d"]["intents"]
                session = {"session_id": "1", "resume_gateway_url": self.url}
                await self.push(("READY", session | {"user": BOT, "guilds": []}))
                self.ready.set()
        return self.socket

    async def register(self, request):
        self.commands = [each["name"] for each in await request.json()]
        return answer([])

    async def defer(self, request):
        id_ = request.match_info["id"]
        self.deferred.add(id_)
        return answer({"interaction": {"id": id_, "type": 3}})

    async def receive(self, request):
        if request.content_type == "application/json":
            body, files = await request.json(), {}
        else:
            fields, files = await self.read_form(request)
            body = json.loads(fields["payload_json"])
        chat, rows = int(request.match_info["chat"]), body.get("components") or []
        buttons = {key["custom_id"]: key["label"] for row in rows for key in row["components"]}
        is_allowed = (
            length(body["content"]) <= 2000
            and len(rows) <= 5
            and all(len(row["components"]) <= 5 for row in rows)
            and all(len(label) <= 80 for label in buttons.values())
            and body["allowed_mentions"] == {"parse": []}
            and request.match_info.get("interaction") in {None, *self.deferred}
        )
        post = Post(body["content"], buttons, files, bool(body.get("flags", 0) & EPHEMERAL))
        if status := self.accept(chat, post, is_allowed):
            return answer({"message": "Refused", "code": 0, "retry_after": 1}, status)
        return answer(self.message(chat, BOT, body["content"]))

    @staticmethod
    def shown(text):
        """Markup that is not escaped disappears."""
        return re.sub(r"\\(\W|_)|[*_~`|\[\N{ZERO WIDTH SPACE}]", r"\1", text)


def person(user):
    return BOT | {"id": user.id, "username": "someone", "global_name": user.name}


def answer(body, status=200):
    headers = {"Content-Type": "application/json", "Via": "1.1 google"}  # discord.py checks both.
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


def always(body):
    async def handler(request):
        return answer(body)

    return handler
