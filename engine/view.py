"""What a player sees. Code that is handed a View has no way to name a layout."""

from dataclasses import dataclass

from engine.errors import BoardError
from engine.grid import MAX_SIDE, Grid, grid_of

HIDDEN = "."
MINE = "*"
SAFE = "-"
NUMBERS = "012345678"


def check_size(width: int, height: int) -> None:
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        raise BoardError(f"A board has 1 to {MAX_SIDE} squares a side, and this one is {width}×{height}.")


@dataclass(frozen=True, repr=False)
class View:
    """`cells` has a character for each square, row after row: a number, HIDDEN, MINE or SAFE."""

    width: int
    height: int
    cells: str
    total: int | None = None
    per_line: int | None = None

    @property
    def grid(self) -> Grid:
        return grid_of(self.width, self.height)

    @property
    def hidden(self) -> tuple[str, ...]:
        """The names of the undecided squares, in reading order."""
        return tuple(name for name, cell in zip(self.grid.names, self.cells, strict=True) if cell == HIDDEN)

    def index(self, name: str) -> int:
        """Where a square is in `cells`. Any case will do."""
        index = self.grid.index.get(name.strip().upper())
        if index is None:
            raise BoardError(f"There is no square {name}: this board runs from A1 to {self.grid.names[-1]}.")
        return index

    def __getitem__(self, name: str) -> str:
        return self.cells[self.index(name)]
