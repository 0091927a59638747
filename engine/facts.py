"""The one listing of a board's facts. The checker, the search and the solver all start from it."""

from collections.abc import Collection

from engine.grid import Grid
from engine.kernel.facts import Fact
from engine.kernel.judge import Kernel
from engine.view import MINE, NUMBERS, SAFE, View

TOTAL = "total"

_VALUE_OF_CELL = dict.fromkeys(NUMBERS + SAFE, False) | {MINE: True}


def number_fact(grid: Grid, square: str, number: int) -> Fact:
    return Fact(grid.neighbours(square), number)


def facts_of(view: View) -> dict[str, Fact]:
    """Each number under its square's name, then `row 1` … `column A` …, then the total."""
    grid = view.grid
    shown = zip(grid.names, view.cells, strict=True)
    facts = {name: number_fact(grid, name, int(cell)) for name, cell in shown if cell in NUMBERS}
    if view.per_line is not None:
        facts |= {name: Fact(squares, view.per_line) for name, squares in grid.lines.items()}
    if view.total is not None:
        facts[TOTAL] = Fact(grid.names, view.total)
    return facts


def kernel_for(view: View, rules: Collection[str] = ()) -> Kernel:
    """A kernel that knows just what this view shows."""
    given = dict(zip(view.grid.names, map(_VALUE_OF_CELL.get, view.cells), strict=True))
    return Kernel(given, facts_of(view), rules)
