"""Prints the figures of docs/perfect-play.md and docs/computers.md."""

from tests.figures import census, duel, levels

for part in (census, duel, levels):
    part.report()
