"""The one board type. Every game is a set of facts: "exactly k mines among these squares"."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from engine.errors import BoardError
from engine.grid import Grid, grid_of
from engine.view import HIDDEN, MINE, check_size


@dataclass(frozen=True, repr=False)
class Board:
    """A position. Build one with `Board.parse`, which also checks it against its layout.

    `cells` holds what a player sees, a character a square, row after row: a number, HIDDEN, MINE or SAFE.
    `layout` holds the truth in the same order, MINE or HIDDEN. Without it, nothing ever opens.
    """

    width: int
    height: int
    cells: str
    total: int | None = None
    per_line: int | None = None
    layout: str | None = None

    def __post_init__(self) -> None:
        check_size(self.width, self.height)
        area = self.width * self.height
        if len(self.cells) != area or (self.layout is not None and len(self.layout) != area):
            raise BoardError(f"A {self.width}×{self.height} board needs {area} squares.")

    @staticmethod
    def parse(text: str) -> "Board":
        """Read board text (docs/boards.md), or raise BoardError."""
        from engine.board_text import parse_board

        return parse_board(text)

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

    def visible(self) -> "Board":
        """The board as a player knows it: no layout."""
        return self if self.layout is None else replace(self, layout=None)

    def number_under(self, name: str) -> int | None:
        """What a safe square shows when it opens. This is the one door to the layout during play."""
        layout = self.layout
        if layout is None:
            return None
        grid = self.grid
        index = grid.index
        return [layout[index[near]] for near in grid.neighbours(name)].count(MINE)

    def with_cells(self, changes: Mapping[str, str]) -> "Board":
        """A copy in which the named squares show something else."""
        cells = list(self.cells)
        for name, cell in changes.items():
            cells[self.index(name)] = cell
        return replace(self, cells="".join(cells))

    def __str__(self) -> str:
        from engine.board_text import write_board

        return write_board(self)

    def __repr__(self) -> str:
        return f"<Board {self.width}×{self.height}, {self.cells.count(HIDDEN)} hidden>"

    def _repr_svg_(self) -> str:
        from engine.drawing import board_svg

        return board_svg(self)
