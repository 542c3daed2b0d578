"""`arbitre conformance`."""

import re
from typing import BinaryIO

import click

from arbitre._conformance.cases import load_cases, topics
from arbitre._conformance.report import junit_xml, summary
from arbitre._conformance.runner import Result, UnreachableError, run_cases


@click.command()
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
