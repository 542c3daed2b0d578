"""The `arbitre` command."""

import click

from arbitre._conformance.command import conformance
from arbitre._server.command import serve


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="arbitre", message="arbitre %(version)s")
def main() -> None:
    """The referee for the dice games 7 jours and Attrep."""


main.add_command(serve)
main.add_command(conformance)
