"""`arbitre serve`: a flag and a variable for each setting."""

import errno
import math
import os
import re
from collections.abc import Callable
from typing import Any, TypeVar

import click

from arbitre._server.settings import ANY_ORIGIN, Settings

Command = TypeVar("Command", bound=Callable[..., Any])

_ORIGIN = re.compile(r"[a-z][a-z0-9+.-]*://(\[[0-9a-f:]+\]|[a-z0-9._-]+)(:\d{1,5})?")
_USUAL_PORT = re.compile(r"^(https:.*):443$|^(http:.*):80$")  # Browsers leave it out.


class _Setting(click.Option):
    def resolve_envvar_value(self, ctx: click.Context) -> str | None:
        # To click an empty variable is unset, which for a list of origins would allow them all.
        if self.name == "cors_origins":
            return os.environ.get(str(self.envvar))
        return super().resolve_envvar_value(ctx)


def _setting(flag: str, description: str, **details: Any) -> Callable[[Command], Command]:
    name = flag.partition("/")[0].removeprefix("--").replace("-", "_")
    default = getattr(Settings, name)
    return click.option(
        flag,
        cls=_Setting,
        help=description,
        default=",".join(default) if isinstance(default, tuple) else default,
        envvar=f"ARBITRE_{name.upper()}",
        show_default=True,
        show_envvar=True,
        **details,
    )


def _origins(_context: click.Context, _option: click.Parameter, text: str) -> tuple[str, ...]:
    origins = tuple(origin.strip().lower() for origin in text.split(",") if text.strip())
    for origin in origins:
        if origin != ANY_ORIGIN and not _ORIGIN.fullmatch(origin):
            raise click.BadParameter(f"{origin!r} is not * or an origin like https://example.org.")
    return tuple(_USUAL_PORT.sub(r"\1\2", origin) for origin in origins)


def _host(_context: click.Context, _option: click.Parameter, host: str) -> str:
    if not re.fullmatch(r"[\w:%-]{1,63}(\.[\w-]{1,63})*", host, re.ASCII):
        raise click.BadParameter(f"{host!r} is not a host name or an IP address.")
    return host


def _number(_context: click.Context, _option: click.Parameter, seconds: float) -> float:
    if math.isnan(seconds):
        raise click.BadParameter("nan is not a number of seconds.")
    return seconds


@click.command()
@click.version_option(package_name="arbitre", message="arbitre %(version)s")
@_setting("--host", "The address to listen on.", callback=_host)
@_setting("--port", "The port; 0 picks a free one.", type=click.IntRange(0, 65535))
@_setting(
    "--workers", "Processes; with several, one that dies is replaced.", type=click.IntRange(1, 256)
)
@_setting("--cors-origins", "Origins that browsers may call from, with commas.", callback=_origins)
@_setting(
    "--body-timeout",
    "Seconds for a body to arrive, and that an answer may go unread.",
    type=click.FloatRange(0, 3600, min_open=True),
    callback=_number,
)
@_setting(
    "--keep-alive", "Seconds that an idle connection stays open.", type=click.IntRange(1, 3600)
)
@_setting("--drain-delay", "Seconds to go on serving after SIGTERM.", type=click.IntRange(0, 3600))
@_setting("--access-log/--no-access-log", "Log a line for every request.")
@_setting(
    "--log-level",
    "The least severe lines to log.",
    type=click.Choice(["debug", "info", "warning", "error"], case_sensitive=False),
)
def serve(**values: Any) -> None:
    """Serve the API, its reference and the playground."""
    # numpy would start a thread and reserve a buffer for each core, and nothing here needs them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from arbitre._server import server  # Importing Litestar would slow every other command down.

    settings = Settings(**values)
    try:
        listener = server.listen(settings)
    except OSError as error:
        busy = error.errno == errno.EADDRINUSE
        cause = "the port is already in use" if busy else str(error.strerror).partition(" (")[0]
        where = f"{settings.host}:{settings.port}"
        raise click.ClickException(
            f"cannot listen on {where}: {cause}. See --host and --port."
        ) from None
    raise SystemExit(server.serve(settings, listener))
