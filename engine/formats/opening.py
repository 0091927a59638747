"""The first click of a game."""

from engine.board import Board
from engine.errors import BoardError
from engine.view import MINE


def opened_at(board: Board, name: str) -> Board:
    """The board with this square open, and all that its zeros open in turn."""
    first = board.grid.names[board.index(name)]
    if board.layout is None:
        raise BoardError(f"This board has no layout, so {first} cannot be opened.")
    if board.layout[board.index(first)] == MINE:
        raise BoardError(f"The first square, {first}, is a mine.")
    opened, waiting = {}, [first]
    while waiting:
        square = waiting.pop()
        if square not in opened:
            opened[square] = str(board.number_under(square))
            if opened[square] == "0":
                waiting += board.grid.neighbours(square)
    return board.with_cells(opened)
