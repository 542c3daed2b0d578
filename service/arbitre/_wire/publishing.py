"""Keeping pickles readable, wherever the private modules behind an export list move."""

import sys


def publish(package: str, formerly: list[str]) -> None:
    """Have pickles name `package` for all that it exports, and open those that name `formerly`."""
    module = sys.modules[package]
    for name in module.__all__:
        exported = getattr(module, name)
        if exported.__module__.startswith("arbitre."):
            exported.__module__ = package
    for private in formerly:
        sys.modules[f"{package}.{private}"] = module
