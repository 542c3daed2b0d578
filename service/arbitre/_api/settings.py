"""What a host can set. Each setting is a flag of `arbitre serve` and an environment variable."""

import os
import re
from dataclasses import dataclass, field, fields
from typing import Any

import click
from click import IntRange

_ORIGIN = re.compile(r"\*|[a-z][a-z0-9+.-]*://(\[[0-9a-f:]+\]|[a-z0-9._-]+)(:\d{1,5})?")
_USUAL_PORT = re.compile(r"^(https:.*):443$|^(http:.*):80$")  # Browsers omit default ports.
_LEVEL = click.Choice(["debug", "info", "warning", "error"], case_sensitive=False)
_APP_SETTINGS = ("cors_origins", "body_timeout", "access_log", "log_level")


def origins(text: str) -> tuple[str, ...]:
    listed = [origin.strip().lower() for origin in text.split(",") if text.strip()]
    for origin in listed:
        if not _ORIGIN.fullmatch(origin):
            raise ValueError(f"{origin!r} is not * or an origin like https://example.org.")
    return tuple(_USUAL_PORT.sub(r"\1\2", origin) for origin in listed)


def address(text: str) -> str:
    if not re.fullmatch(r"[\w:%-]{1,63}(\.[\w-]{1,63})*", text, re.ASCII):
        raise ValueError(f"{text!r} is not a host name or an IP address.")
    return text


def seconds(text: str) -> float:
    if not 0 < float(text) <= 3600:
        raise ValueError(f"{text} is not a number of seconds above 0 and up to 3600.")
    return float(text)


def _setting(default: object, kind: Any, description: str) -> Any:
    shown = ",".join(default) if isinstance(default, tuple) else default
    return field(default=default, metadata={"default": shown, "type": kind, "help": description})


@dataclass(frozen=True)
class Settings:
    host: str = _setting("127.0.0.1", address, "The address to listen on.")
    port: int = _setting(8000, IntRange(0, 65535), "The port. 0 picks a free one.")
    workers: int = _setting(1, IntRange(1, 256), "Worker processes. A dead one is replaced.")
    cors_origins: tuple[str, ...] = _setting(("*",), origins, "Comma-separated allowed origins.")
    body_timeout: float = _setting(10, seconds, "Seconds a body or unread response may wait.")
    keep_alive: int = _setting(75, IntRange(1, 3600), "Seconds an idle connection stays open.")
    drain_delay: int = _setting(0, IntRange(0, 3600), "Seconds to keep serving after SIGTERM.")
    access_log: bool = _setting(False, bool, "Log a line for every request.")
    log_level: str = _setting("info", _LEVEL, "The lowest level that is logged.")


class _Option(click.Option):
    def __init__(self, name: str, **details: Any) -> None:
        flag, variable = name.replace("_", "-"), f"ARBITRE_{name.upper()}"
        flags = f"--{flag}/--no-{flag}" if details["type"] is bool else f"--{flag}"
        super().__init__([flags], envvar=variable, show_default=True, show_envvar=True, **details)

    def resolve_envvar_value(self, ctx: click.Context) -> str | None:
        # click treats an empty variable as unset, and the default allows every origin.
        if self.name == "cors_origins":
            return os.environ.get(str(self.envvar))
        return super().resolve_envvar_value(ctx)


OPTIONS: list[click.Parameter] = [_Option(each.name, **each.metadata) for each in fields(Settings)]


def settings_from_environment() -> Settings:
    """Read the settings that apply under any ASGI server. A bad value raises `ValueError`."""
    command = click.Command(None, params=[each for each in OPTIONS if each.name in _APP_SETTINGS])
    try:
        return Settings(**command.make_context(None, []).params)
    except click.BadParameter as error:
        raise ValueError(error.format_message()) from None
