"""Showing that a square is not determined: two layouts that fit every fact and differ there."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from engine import phrases
from engine.board import Board
from engine.facts import kernel_for
from engine.grid import in_reading_order
from engine.view import MINE


class Misfit(NamedTuple):
    """Why layouts do not show what they should. `layout` is 0 or 1, or None if it is about both."""

    message: str
    squares: tuple[str, ...] = ()
    layout: int | None = None


def misfit(board: Board, mines: Iterable[str]) -> Misfit | None:
    """The first fact that a layout breaks, or None if it fits. Hidden squares that are not named are safe."""
    kernel = kernel_for(board)
    placed = {board.grid.names[board.index(name)] for name in mines}
    for name in in_reading_order(placed):
        if kernel.value(name) is False:
            return Misfit(f"{name} is known to be safe, so it cannot hold a mine.", (name,))
    if (unmet := kernel.unmet_by(placed)) is None:
        return None
    squares, wanted = kernel.facts[unmet]
    held = sum(square in placed or bool(kernel.value(square)) for square in squares)
    message = f"{phrases.fact(unmet)} needs {phrases.mines(wanted)}, and this layout gives it {held}."
    return Misfit(phrases.capital(message), (unmet,) if unmet in kernel.squares else squares)


def check_two_layouts(
    board: Board, square: str, first: Collection[str], second: Collection[str]
) -> Misfit | None:
    """None if the two sets of mines prove that `square` could be either."""
    for number, mines in enumerate((first, second)):
        if fault := misfit(board, mines):
            return fault._replace(layout=number)
    place = board.index(square)
    name = board.grid.names[place]
    one, other = (board[name] == MINE or place in map(board.index, mines) for mines in (first, second))
    if one == other:
        return Misfit(
            f"Both layouts fit, but {name} is {phrases.state(one)} in both. Can it be the other?", (name,)
        )
    return None
