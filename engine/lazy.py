"""Public names that are imported on first use, so that a program pays only for what it calls."""

import sys
from collections.abc import Callable
from functools import cache
from importlib import import_module


def on_first_use(package: str) -> tuple[Callable[[str], object], Callable[[], list[str]]]:
    """A package's `__getattr__` and `__dir__`. Its names are those that it imports for type checkers."""

    def fetch(name: str) -> object:
        if name == "__all__":
            return sorted(_homes(package))
        if name not in _homes(package):
            raise AttributeError(f"{package} has nothing called {name}. dir({package}) lists what it has.")
        value = getattr(import_module(_homes(package)[name]), name)
        setattr(sys.modules[package], name, value)
        return value

    return fetch, lambda: sorted(_homes(package))


@cache
def _homes(package: str) -> dict[str, str]:
    """The module of each name in the package's `if TYPE_CHECKING` block."""
    import ast

    with open(str(sys.modules[package].__file__), encoding="utf-8") as source:
        statements = ast.parse(source.read()).body
    block = next(statement for statement in statements if isinstance(statement, ast.If))
    imports = (statement for statement in block.body if isinstance(statement, ast.ImportFrom))
    return {alias.name: str(each.module) for each in imports for alias in each.names}
