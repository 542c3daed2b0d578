"""`arbitre conformance`."""

from functools import partial
from typing import BinaryIO

import click
import httpx

from arbitre._conformance.cases import load_cases, topics
from arbitre._conformance.report import MARKS, junit_xml, summary
from arbitre._conformance.runner import DEFAULT_TIMEOUT, ProxyError, Result, run_cases


@click.command()
@click.argument("url")
@click.option(
    "--topic",
    "patterns",
    multiple=True,
    metavar="TEXT",
    help="Run only the topics whose name contains TEXT. May be repeated.",
)
@click.option(
    "--junit",
    type=click.File("wb", lazy=True),
    help="Write a JUnit XML report to this file. With -, the report goes to standard output, and "
    "everything else to standard error.",
)
@click.option(
    "--timeout",
    type=click.FloatRange(0, min_open=True),
    default=DEFAULT_TIMEOUT,
    show_default=True,
    metavar="SECONDS",
    help="How long to wait for the complete response to each case.",
)
def conformance(
    url: str, patterns: tuple[str, ...], junit: BinaryIO | None, timeout: float
) -> None:
    """Check the implementation at URL against the conformance cases.

    The exit status is 0 if all cases pass, 1 if a case fails or the server cannot be reached, and 2
    if the command line is wrong.
    """
    if not _is_address(url):
        raise click.BadParameter("must look like http://127.0.0.1:8000", param_hint="URL")
    for pattern in patterns:
        if not any(pattern in topic for topic in topics()):
            cause = f"no topic contains {pattern!r}. Topics: {', '.join(topics())}."
            raise click.BadParameter(cause, param_hint="--topic")
    chosen = [topic for topic in topics() if any(each in topic for each in patterns or [""])]

    say = partial(click.echo, err=junit is not None and junit.name == "-")
    results: list[Result] = []
    try:
        for result in run_cases(url, {topic: load_cases(topic) for topic in chosen}, timeout):
            if not results or result.topic != results[-1].topic:
                say(("\n" if results else "") + f"{result.topic} ", nl=False)
            say(MARKS[result.outcome], nl=False)
            results.append(result)
    except ProxyError as error:
        raise click.ClickException(str(error)) from None

    say("\n" + summary(results))
    if junit:
        junit.write(junit_xml(results))
    if any(result.outcome == "skipped" for result in results):
        raise click.ClickException(f"cannot reach {url}, or it has stopped answering.")
    if any(result.outcome != "passed" for result in results):
        raise SystemExit(1)


def _is_address(text: str) -> bool:
    try:
        url = httpx.URL(text)
    except httpx.InvalidURL:
        return False
    return url.scheme in ("http", "https") and bool(url.host) and 0 <= (url.port or 0) <= 65535
