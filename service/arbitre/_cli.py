"""The `arbitre` command."""

from importlib import import_module

import click

_MODULES = {"conformance": "arbitre._conformance.command", "serve": "arbitre._server.command"}


class _Commands(click.Group):
    """Imports only the command that is run, so that workers do not load an HTTP client."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return (
            getattr(import_module(_MODULES[cmd_name]), cmd_name) if cmd_name in _MODULES else None
        )


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="arbitre", message="arbitre %(version)s")
def main() -> None:
    """The referee for the dice games 7 jours and Attrep."""
