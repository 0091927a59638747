"""Where squares are, and what they are called.

A square has a name, as in a spreadsheet (`A1` is top left), and an index, `y * width + x`.
Proofs speak of names. Searches use indexes.
"""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from string import ascii_uppercase, digits

MAX_SIDE = 512


def column_name(x: int) -> str:
    """0 is A, 25 is Z, 26 is AA."""
    before, last = divmod(x, 26)
    return (column_name(before - 1) if before else "") + ascii_uppercase[last]


def column_number(letters: str) -> int:
    """The inverse of `column_name`."""
    number = 0
    for letter in letters:
        number = number * 26 + ascii_uppercase.index(letter) + 1
    return number - 1


def square_name(x: int, y: int) -> str:
    return f"{column_name(x)}{y + 1}"


def square_position(name: str) -> tuple[int, int]:
    """The (x, y) of a well-formed name, from 0."""
    letters = name.rstrip(digits)
    return column_number(letters), int(name[len(letters) :]) - 1


def in_reading_order(names: Iterable[str]) -> list[str]:
    return sorted(names, key=lambda name: square_position(name)[::-1])


class Grid:
    """The geometry that all boards of one size share. Tables fill on first use."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self._neighbours: dict[str, tuple[str, ...]] = {}

    @cached_property
    def names(self) -> tuple[str, ...]:
        """Every square's name, by index."""
        columns = [column_name(x) for x in range(self.width)]
        return tuple(f"{column}{row}" for row in range(1, self.height + 1) for column in columns)

    @cached_property
    def index(self) -> dict[str, int]:
        """Every square's index, by name."""
        return {name: index for index, name in enumerate(self.names)}

    @cached_property
    def lines(self) -> dict[str, tuple[str, ...]]:
        """The squares of `row 1`, `row 2`, … and of `column A`, `column B`, …"""
        names, width = self.names, self.width
        rows = {f"row {y + 1}": names[y * width : (y + 1) * width] for y in range(self.height)}
        return rows | {f"column {column_name(x)}": names[x::width] for x in range(width)}

    def neighbours(self, name: str) -> tuple[str, ...]:
        """The squares that touch this one, corners included. No other code says what touches what."""
        if name not in self._neighbours:
            y, x = divmod(self.index[name], self.width)
            self._neighbours[name] = tuple(
                self.names[near_y * self.width + near_x]
                for near_y in range(max(y - 1, 0), min(y + 2, self.height))
                for near_x in range(max(x - 1, 0), min(x + 2, self.width))
                if near_x != x or near_y != y
            )
        return self._neighbours[name]

    def around(self, index: int) -> list[int]:
        """`neighbours`, by index."""
        return [self.index[name] for name in self.neighbours(self.names[index])]


@lru_cache(maxsize=8)
def grid_of(width: int, height: int) -> Grid:
    return Grid(width, height)
