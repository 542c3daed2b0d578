"""The `arbitre` command."""

import errno
import math
import re
from collections.abc import Callable
from typing import Any, BinaryIO, TypeVar

import click

from arbitre._api.settings import ANY_ORIGIN, Settings
from arbitre._conformance.cases import load_cases, topics
from arbitre._conformance.report import junit_xml, summary
from arbitre._conformance.runner import Result, UnreachableError, run_cases

Command = TypeVar("Command", bound=Callable[..., Any])

_ORIGIN = re.compile(r"[a-z][a-z0-9+.-]*://(\[[0-9a-f:]+\]|[a-z0-9._-]+)(:\d{1,5})?")


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="arbitre", message="arbitre %(version)s")
def main() -> None:
    """The referee for the dice games 7 jours and Attrep."""


def _setting(flag: str, description: str, **details: Any) -> Callable[[Command], Command]:
    name = flag.partition("/")[0].removeprefix("--").replace("-", "_")
    default = getattr(Settings, name)
    return click.option(
        flag,
        help=description,
        default=",".join(default) if isinstance(default, tuple) else default,
        envvar=f"ARBITRE_{name.upper()}",
        show_default=True,
        show_envvar=True,
        **details,
    )


def _origins(_context: click.Context, _option: click.Parameter, text: str) -> tuple[str, ...]:
    origins = tuple(origin.strip().lower() for origin in text.split(","))
    for origin in origins:
        if origin != ANY_ORIGIN and not _ORIGIN.fullmatch(origin):
            raise click.BadParameter(f"{origin!r} is not * or an origin like https://example.org.")
    return origins


def _host(_context: click.Context, _option: click.Parameter, host: str) -> str:
    if not re.fullmatch(r"[\w:%-]{1,63}(\.[\w-]{1,63})*", host, re.ASCII):
        raise click.BadParameter(f"{host!r} is not a host name or an IP address.")
    return host


def _number(_context: click.Context, _option: click.Parameter, seconds: float) -> float:
    if math.isnan(seconds):
        raise click.BadParameter("nan is not a number of seconds.")
    return seconds


@main.command()
@click.version_option(package_name="arbitre", message="arbitre %(version)s")
@_setting("--host", "The address to listen on.", callback=_host)
@_setting("--port", "The port; 0 picks a free one.", type=click.IntRange(0, 65535))
@_setting(
    "--workers", "Processes; with several, one that dies is replaced.", type=click.IntRange(1, 256)
)
@_setting("--cors-origins", "Origins that browsers may call from, with commas.", callback=_origins)
@_setting(
    "--body-timeout",
    "Seconds for a body to arrive.",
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
    from arbitre._api import server  # Importing Litestar would slow every other command down.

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
    server.serve(settings, listener)


@main.command()
@click.argument("url")
@click.option(
    "--topic",
    "patterns",
    multiple=True,
    metavar="TEXT",
    help="Run only the topics whose name contains TEXT. May be repeated.",
)
@click.option("--junit", type=click.File("wb", lazy=True), help="Write a JUnit XML report here.")
def conformance(url: str, patterns: tuple[str, ...], junit: BinaryIO | None) -> None:
    """Check the implementation at URL against the conformance cases.

    Exits with 0 if all pass, 1 if one fails or the server cannot be reached, and 2 on a mistake in
    the command.
    """
    address = re.fullmatch(r"https?://[^/]+?(?::(\d{1,9}))?(/.*)?", url)
    if not address or int(address[1] or 0) > 65535:
        raise click.BadParameter("must look like http://127.0.0.1:8000", param_hint="URL")
    for pattern in patterns:
        if not any(pattern in topic for topic in topics()):
            cause = f"no topic contains {pattern!r}. Topics: {', '.join(topics())}."
            raise click.BadParameter(cause, param_hint="--topic")
    chosen = [topic for topic in topics() if any(each in topic for each in patterns or [""])]

    results: dict[str, list[Result]] = {}
    try:
        for topic in chosen:
            click.echo(f"{topic} ", nl=False)
            results[topic] = []
            for result in run_cases(url, load_cases(topic)):
                results[topic].append(result)
                click.echo("F" if result.differences else ".", nl=False)
            click.echo()
    except UnreachableError as error:
        click.echo()
        raise click.ClickException(str(error)) from None

    click.echo(summary(results))
    if junit:
        junit.write(junit_xml(results))
    if any(result.differences for each in results.values() for result in each):
        raise SystemExit(1)
