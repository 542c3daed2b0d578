"""What the Telegram and Discord bots share: what to say, and which buttons to put under it."""

import logging
from collections.abc import Iterator
from typing import NamedTuple

from arbitre_sdk import ArbitreError, Button, News, RoomHost, SenderDict, View

COMMANDS = {
    "new": "Open a match",
    "bot": "Seat a computer",
    "go": "Start the match",
    "away": "Let a computer play for you",
    "back": "Take your seat again",
    "rules": "Learn the game",
    "help": "See what you can type",
}
MOST_BUTTONS = 25
GROUP = "group:"  # Starts the id of a button that stands for a whole group.


class Post(NamedTuple):
    text: str
    buttons: dict[str, str]
    """Each button's label, by its id."""


def announce(news: list[News], view: View) -> Post:
    parts = ["\n".join(each.text for each in news), view.table_text, view.text]
    return Post("\n\n".join(filter(None, parts)), _menu(view.buttons))


async def answer(
    host: RoomHost,
    room_id: str,
    sender: SenderDict,
    message_id: str,
    *,
    text: str | None = None,
    button: str | None = None,
) -> Post | None:
    """Pass on a message or a press, and return what to tell its sender."""
    try:
        if button and button.startswith(GROUP):
            view = await host.view(room_id)
            group = [each for each in view.buttons if GROUP + each.group == button]
            return Post(group[0].group, _menu(group)) if group else announce([], view)
        reply = await host.act(
            room_id, sender=sender, text=text, button=button, message_id=message_id
        )
        if not reply:
            return None
        buttons = (await host.view(room_id)).buttons
    except ArbitreError:
        logging.exception("A message to room %s was not played.", room_id)
        is_for_us = text is None or text.startswith("/")  # Anything else may be chatter.
        return Post("The referee is not answering. Try again.", {}) if is_for_us else None
    # A question, or the list of games, has no news to carry its buttons.
    yes = [each for each in buttons if each.kind == "confirm" and each.players == [sender["id"]]]
    games = [each for each in buttons if each.kind == "new" and text]
    return Post(reply, _menu(yes or games))


def _menu(buttons: list[Button]) -> dict[str, str]:
    """If there are too many buttons, replace each group with one button that opens it."""
    groups, menu = [each.group for each in buttons], {}
    for each in buttons:
        if len(buttons) > MOST_BUTTONS and groups.count(each.group) > 1:
            menu[GROUP + each.group] = f"{each.group}…"
        else:
            menu[each.id] = each.text
    return menu


def split(text: str, limit: int) -> Iterator[str]:
    """Cut a text into messages, between lines if possible. An emoji counts as two characters."""
    while len(encoded := text.encode("utf-16-le")) > 2 * limit:
        most = encoded[: 2 * limit].decode("utf-16-le", "ignore")
        piece = most.rpartition("\n")[0] or most.rpartition(" ")[0] or most
        yield piece
        text = text[len(piece) :].lstrip()
    if text:
        yield text
