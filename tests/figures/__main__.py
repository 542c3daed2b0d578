"""Prints the figures of docs/perfect-play.md, docs/computers.md and docs/typing.md."""

from tests.figures import census, duel, levels, reading

for part in (census, duel, levels, reading):
    part.report()
