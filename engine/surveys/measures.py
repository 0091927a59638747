"""What a survey notes about each board. A measure gives some named values for a puzzle."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from engine.arguments import one_of
from engine.dealing.puzzle import Puzzle
from engine.errors import InputError
from engine.view import HIDDEN, MINE

Value = bool | int | float | str | None
Row = dict[str, Value]
Measure = Callable[[Puzzle], Mapping[str, Value]]
Wanted = str | Iterable[str] | Mapping[str, Callable[[Puzzle], Value]]


def _grade(puzzle: Puzzle) -> Row:
    grade = puzzle.grade
    return {"graded": grade.tier, "score": grade.score, "seconds": grade.seconds}


def _steps(puzzle: Puzzle) -> Row:
    return dict(puzzle.report.steps)


def _layout(puzzle: Puzzle) -> Row:
    board, mines = puzzle.board, puzzle.solution
    cells = board.layout or "".join(MINE if name in mines else HIDDEN for name in board.grid.names)
    return {
        "layout": "/".join(cells[start : start + board.width] for start in range(0, len(cells), board.width))
    }


def _spread(puzzle: Puzzle) -> Row:
    """The share of the mines that lie on the edge, and how many others a mine touches on average."""
    grid, mines = puzzle.board.grid, puzzle.solution
    if not mines:
        return {}
    around = [grid.neighbours(name) for name in mines]
    return {
        "on_edge": sum(len(near) < 8 for near in around) / len(mines),
        "touching": sum(len(mines.intersection(near)) for near in around) / len(mines),
    }


MEASURES: dict[str, Measure] = {"grade": _grade, "steps": _steps, "spread": _spread, "layout": _layout}


def measures_for(wanted: Wanted) -> list[Measure]:
    if isinstance(wanted, Mapping):
        if not all(map(callable, wanted.values())):
            raise InputError('Each measure of your own is a function: measure={"zeros": count_zeros}.')
        return [partial(_own, dict(wanted))]
    if callable(wanted):
        raise InputError('A measure of your own needs a name for its column: measure={"zeros": count_zeros}.')
    names = wanted.replace(",", " ").split() if isinstance(wanted, str) else wanted
    return [MEASURES[one_of("measure", name, MEASURES)] for name in names]


def _own(functions: dict[str, Callable[[Puzzle], Value]], puzzle: Puzzle) -> Row:
    return {name: function(puzzle) for name, function in functions.items()}
