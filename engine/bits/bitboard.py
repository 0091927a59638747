"""Sets of squares as integers, with a bit for each square. Bit n is lane n of lanes.py."""

from collections.abc import Iterator
from functools import lru_cache

from engine.bits.lanes import dealing_lanes
from engine.board import Board

# What a lane shows, from: the mines around it + 16 if open + 32 if a mine + 64 if on the board.
_CELLS = (" " * 64 + "." * 16 + "012345678".ljust(16) + "." * 16 + "*" * 16).ljust(256).encode()
_LAYOUT = (" " * 64 + "." * 32 + "*" * 32).ljust(256).encode()


class Bitboard:
    def __init__(self, width: int, height: int) -> None:
        self.lanes = lanes = dealing_lanes(width, height)
        self.stride = lanes.stride
        self.everything = int(("0" + "1" * width) * height, 2)
        self._on_board = self.widen(self.everything) * 64

    def square(self, index: int) -> int:
        return 1 << index + index // self.lanes.width

    def near(self, squares: int) -> int:
        """These squares and their neighbours, and some bits beyond the edge."""
        across = squares | squares << 1 | squares >> 1
        return across | across << self.stride | across >> self.stride

    def widen(self, squares: int) -> int:
        """The same squares as a mask, with a byte for each."""
        return int.from_bytes(f"{squares:b}".encode(), "big") & self.lanes.ones

    def named(self, squares: int) -> frozenset[str]:
        return frozenset(self.lanes.named(self.widen(squares)))

    def board(self, mines: int, shown: int) -> Board:
        """The board on which just `shown` can be seen."""
        lanes, mask = self.lanes, self.widen(mines)
        codes = lanes.unpack(lanes.around(mask) + self.widen(shown) * 16 + mask * 32 + self._on_board)
        cells, layout = (codes.translate(table).replace(b" ", b"").decode() for table in (_CELLS, _LAYOUT))
        return Board(lanes.width, lanes.height, cells, mines.bit_count(), None, layout)


@lru_cache(maxsize=8)
def bitboard_of(width: int, height: int) -> Bitboard:
    return Bitboard(width, height)


def each(squares: int) -> Iterator[int]:
    while squares:
        lowest = squares & -squares
        yield lowest
        squares ^= lowest
