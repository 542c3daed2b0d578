"""Keeping old pickles readable when a package's private modules move."""

import sys


def publish(package: str, formerly: list[str]) -> None:
    """Make pickles of a package's exports name the package, rather than a private module.

    Pickles that name one of the old modules in `formerly` still load.
    """
    module = sys.modules[package]
    for name in module.__all__:
        exported = getattr(module, name)
        if exported.__module__.startswith("arbitre."):
            exported.__module__ = package
    for private in formerly:
        sys.modules[f"{package}.{private}"] = module
