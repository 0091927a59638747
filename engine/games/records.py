"""A game as plain data, fit for JSON. Records come back from files, so nothing in one is trusted."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from engine.arguments import whole_number
from engine.board import Board
from engine.errors import InputError
from engine.view import HIDDEN

T = TypeVar("T")
Record = dict[str, Any]


class OtherBoard(InputError):
    """A record is sound, but it holds work on a different board."""


def read(record: object, name: str, kind: type[T]) -> T:
    """One field of a record."""
    value = record.get(name) if isinstance(record, dict) else None
    if kind is float and type(value) is int and abs(value) < 2**53:
        value = float(value)  # JSON has one kind of number, and other programs write 12.0 as 12.
    if type(value) is not kind:
        raise InputError(f"Its “{name}” is missing, or of the wrong kind.")
    return value


def check_board(record: Record, board: Board) -> None:
    text = read(record, "board", str)
    if text != str(board.visible()) and Board.parse(text).visible() != board.visible():
        raise OtherBoard("It holds work on a different board.")


def square_names(board: Board, squares: Iterable[str] | str) -> list[str]:
    """`"a1, b2"` or a list, as the board spells them. A square that is not there is a BoardError."""
    given = squares.replace(",", " ").split() if isinstance(squares, str) else squares
    return list(dict.fromkeys(board.grid.names[board.index(str(name))] for name in given))


def place_mine(board: Board, layouts: Sequence[set[str]], layout: int, square: str, mine: bool) -> bool:
    """Put a mine in layout 0 or 1, or take it out. False if the square is not hidden, so cannot change."""
    mines = layouts[whole_number("layout", layout, 0, 1)]
    [name] = square_names(board, [square])
    if is_hidden := board[name] == HIDDEN:
        (mines.add if mine else mines.discard)(name)
    return is_hidden
