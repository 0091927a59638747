"""The pieces that the compiler lays side by side.

A wire crosses from one 3×3 tile to the next as two hidden squares with one mine between them, and no other
square on a piece's edge is hidden. So a number on an edge does not depend on what its neighbours carry.
In a piece, a digit counts only hidden mines. The given ones are added once all the pieces are laid.
"""

from functools import cache
from typing import NamedTuple

from engine.board import Board
from engine.circuits.library import entries, from_entry
from engine.grid import square_position
from engine.view import HIDDEN, MINE

Point = tuple[int, int]


class Piece(NamedTuple):
    rows: tuple[str, ...]
    # The tile in which the lane meets the run, counted from the piece's top left.
    anchor: Point = (0, 0)
    # Whether what leaves along the lane, and along the run, is inverted.
    inverts_lane: bool = False
    inverts_run: bool = False

    @property
    def size(self) -> Point:
        return len(self.rows[0]) // 3, len(self.rows) // 3

    def flipped(self) -> "Piece":
        """North for south."""
        return self._replace(rows=self.rows[::-1], anchor=(self.anchor[0], self.size[1] - 1 - self.anchor[1]))


@cache
def piece(name: str) -> Piece:
    tile = from_entry(entries("tiles.toml")[name])
    board = tile.board
    cells = with_given_mines(board, -1).cells
    rows = tuple(cells[y * board.width + 1 : (y + 1) * board.width - 1] for y in range(1, board.height - 1))
    places = {port: square_position(square) for port, square in tile.ports.items()}
    inside = {
        port for port, (x, y) in places.items() if 0 < x < board.width - 1 and 0 < y < board.height - 1
    }.intersection(tile.outputs)
    anchor = (places["south"][0] // 3, places["west"][1] // 3)
    return Piece(rows, anchor, "east" in inside, bool(inside - {"east"}))


@cache
def plain_tile(sides: frozenset[Point], false: bool = False) -> tuple[str, ...]:
    """A wire or a bend, with two sides, or a terminator, with one. A side is a step, such as (1, 0) for east.

    A square that sees just one end would give its value away, so it holds a mine. In the terminator that
    makes the constant `false` it is a number, which says that the end is a mine and so its partner is not.
    """

    def square(x: int, y: int) -> str:
        if (x, y) in sides:
            return HIDDEN
        seen = sum(abs(x - dx) <= 1 and abs(y - dy) <= 1 for dx, dy in sides)
        if x and y:
            return str(seen)
        return ("0", "1" if false else MINE, "1")[seen]

    rows = [[square(x, y) for x in (-1, 0, 1)] for y in (-1, 0, 1)]
    return tuple(map("".join, rows))


def with_given_mines(board: Board, sign: int = 1) -> Board:
    """Add to each number the given mines around it, or take them away."""
    cells, around = list(board.cells), board.grid.around
    for index in [index for index, cell in enumerate(cells) if cell == MINE]:
        for near in around(index):
            if cells[near].isdigit():
                cells[near] = str(int(cells[near]) + sign)
    return Board(board.width, board.height, "".join(cells))
