"""A host for tests. It stores the room, and has a clock that the test moves."""

import arbitre
from arbitre import attrep, rooms, sept_jours

START = 1_800_000_000.0
GAMES = {"attrep": attrep, "sept-jours": sept_jours}


class Channel:
    def __init__(self, *script, language="en", **settings):
        """Each line of the script is `id: text`, and must give news."""
        with arbitre.language(language):
            self.last = rooms.open_room(**{"seed": "test"} | settings)
        self.now = START
        for line in script:
            assert self.say(line).news, (line, self.last.reply)

    @property
    def view(self):
        return self.last.view

    @property
    def record(self):
        return self.view.attrep or self.view.sept_jours

    def act(self, who=None, name=None, **fields):
        sender = who and {"id": who, "name": who.title() if name is None else name}
        self.last = rooms.act(room=self.last.room, sender=sender, now=self.now, **fields)
        return self.last

    def say(self, line, **fields):
        who, _, text = line.partition(": ")
        return self.act(who, text=text, **fields)

    def button(self, kind, action=None):
        """The id of the first such button, or None."""
        buttons = [each for each in self.view.buttons if each.kind == kind]
        return next((each.id for each in buttons if action in (None, each.action)), None)

    def press(self, who, kind, action=None):
        return self.act(who, button=self.button(kind, action))

    def wake(self):
        self.now += self.last.wake_in
        return self.act()

    def finish(self):
        while self.view.stage != "over":
            button = next(each for each in self.view.buttons if each.kind == "play")
            assert self.act(self.view.awaited[0], button=button.id).news
        return self.last

    def verify(self, start):
        terms = {"commitment": start.commitment, "salt": start.salt, "secret": self.view.secret}
        players = [each.id for each in start.players]
        return GAMES[start.game].verify_match(match=self.record, players=players, **terms)


def duel(game="attrep", *script, **settings):
    return Channel(f"ana: /new {game}", "zoe: join", "ana: /go", *script, **settings)


def kinds(answer):
    return [each.kind for each in answer.news]


def is_refused(answer):
    return bool(answer.reply) and not answer.news


def is_silent(answer):
    return answer.reply is None and not answer.news
