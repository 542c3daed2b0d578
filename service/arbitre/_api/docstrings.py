"""The docstrings of a class's fields. Python discards them, so they are read from the source."""

import ast
import inspect
import sys
from functools import cache
from itertools import pairwise


def field_docstrings(kind: type) -> dict[str, str]:
    """Map each field to its docstring, on one line. Inherited fields are included."""
    found: dict[str, str] = {}
    for owner in filter(inspect.get_annotations, reversed(kind.__mro__)):
        found |= _by_class(owner.__module__).get(owner.__name__, {})
    return found


@cache
def _by_class(module: str) -> dict[str, dict[str, str]]:
    tree = ast.parse(inspect.getsource(sys.modules[module]))
    return {each.name: _by_field(each) for each in tree.body if isinstance(each, ast.ClassDef)}


def _by_field(definition: ast.ClassDef) -> dict[str, str]:
    found = {}
    for statements in pairwise(definition.body):
        match statements:
            case ast.AnnAssign(target=ast.Name(field)), ast.Expr(ast.Constant(str(text))):
                found[field] = " ".join(text.split())
    return found
