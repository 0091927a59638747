"""A whole board as one integer, with a byte (a "lane") for each square.

Adding two such integers adds on every square at once, and a shift looks at a neighbour.
Each row ends in a spare lane, so that a shift never carries a square round to the other edge.
A *mask* has 1 in the lanes of its squares and 0 elsewhere.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import compress

from engine.grid import grid_of


class Lanes:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.grid = grid_of(width, height)
        self.stride = stride = width + 1
        self.size = stride * height
        self.row = 8 * stride
        self._rows = [slice(start, start + width) for start in range(0, width * height, width)]
        # One row more than the board has, for what shifts spill over its lower edge.
        self.ones = self.pack(b"\1" * (self.size + stride + 1))
        self.squares = self.pack((b"\1" * width + b"\0") * height)
        self.lines = 0
        self.tops = self.ones << 7
        self.offsets = (-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1)

    @cached_property
    def names(self) -> list[str]:
        """Every square's name, by lane."""
        names = self.grid.names
        return [name for row in self._rows for name in (*names[row], "")]

    @property
    def fits(self) -> bool:
        """Whether shifts find the squares that the grid says touch. If not, they must not be used."""
        return all(self.grid.neighbours(name) == near for name, near in self._samples)

    @cached_property
    def _samples(self) -> list[tuple[str, tuple[str, ...]]]:
        """A corner and the square diagonally inside it, each with its neighbours by shifts."""
        inner = min(1, self.height - 1) * self.stride + min(1, self.width - 1)
        masks = {lane: 1 << 8 * lane for lane in (0, inner)}
        return [
            (self.names[lane], tuple(self.named(Lanes.near(self, mask) & self.squares ^ mask)))
            for lane, mask in masks.items()
        ]

    @cached_property
    def offsets_in(self) -> list[tuple[int, ...]]:
        """For a byte from `neighbours_in`, the way to each neighbour that it lists."""
        return [tuple(o for bit, o in enumerate(self.offsets) if byte >> bit & 1) for byte in range(256)]

    def padded(self, cells: str) -> bytes:
        return " ".join(map(cells.__getitem__, self._rows)).encode()

    @staticmethod
    def pack(lanes: bytes) -> int:
        return int.from_bytes(lanes, "little")

    def unpack(self, packed: int) -> bytes:
        return packed.to_bytes(self.size + self.stride + 1, "little")

    def mask(self, squares: Iterable[int]) -> int:
        lanes = bytearray(self.size)
        for square in squares:
            lanes[square] = 1
        return int.from_bytes(lanes, "little")

    def named(self, mask: int) -> Iterator[str]:
        return compress(self.names, self.unpack(mask))

    def members(self, mask: int) -> Iterator[int]:
        """The lanes of a mask's squares."""
        return compress(range(self.size), self.unpack(mask))

    def around(self, mask: int) -> int:
        """In every lane, how many of the mask's squares lie in the 3×3 block there."""
        # The product adds three copies of the mask, each a lane further on. The last shift centres them.
        across, row = mask * 0x010101, self.row
        return (across + (across << row) + (across >> row)) >> 8

    def near(self, mask: int) -> int:
        """The mask of the squares in or beside this one."""
        across, row = mask | mask << 8 | mask >> 8, self.row
        return across | across << row | across >> row

    def neighbours_in(self, mask: int) -> bytes:
        """In every lane, a bit for each of its eight neighbours that is in the mask, numbered like this:

        0 1 2
        3 · 4
        5 6 7
        """
        on_the_left, on_the_right = mask << 8, mask >> 8
        three_across = on_the_left | mask << 1 | on_the_right << 2
        above, below = three_across << self.row, three_across >> self.row
        return self.unpack(above | on_the_left << 3 | on_the_right << 4 | below << 5)


class LinedLanes(Lanes):
    """Rows and columns are facts too.

    A row's lane is the spare one at its end, and a column's is just below it.
    """

    def __init__(self, width: int, height: int) -> None:
        super().__init__(width, height)
        # Multiplying by one of these copies each lane all along its row, or all down its column.
        self._along_row = self.pack(b"\1" * self.stride)
        self._along_column = self.pack(b"\1".ljust(self.stride, b"\0") * (height + 1))
        # These have every bit set in the lanes that they name.
        self._row_lanes = self.mask(range(width, self.size, self.stride)) * 0xFF
        self._column_lanes = (self.mask(range(width)) << 8 * self.size) * 0xFF
        self._squares = self.squares * 0xFF
        self.lines = (self._row_lanes | self._column_lanes) & self.ones

    def around(self, mask: int) -> int:
        across, row = mask * 0x010101, self.row
        in_block = (across + (across << row) + (across >> row)) >> 8 & self._squares
        in_row = mask * (self._along_row - 1) & self._row_lanes
        in_column = mask * self._along_column & self._column_lanes
        return in_block | in_row | in_column

    def near(self, mask: int) -> int:
        found = Lanes.near(self, mask & self._squares)
        if rows := mask & self._row_lanes:
            row_starts = rows >> 8 * self.width
            found |= row_starts * self._along_row
        if column_tops := mask >> 8 * self.size:
            found |= column_tops * self._along_column
        return found


def dealing_lanes(width: int, height: int) -> Lanes:
    """The dealers have no general path to fall back on, so on another grid they stop."""
    if not (lanes := lanes_of(width, height)).fits:
        raise NotImplementedError("The dealers need a grid whose squares touch at their sides and corners.")
    return lanes


@lru_cache(maxsize=8)
def lanes_of(width: int, height: int, lined: bool = False) -> Lanes:
    return (LinedLanes if lined else Lanes)(width, height)
