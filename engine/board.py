"""The one board type: a view, and perhaps the layout behind it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from engine.board_text import parse_board, write_board
from engine.drawing import board_svg
from engine.errors import BoardError
from engine.view import HIDDEN, MINE, View, check_size


@dataclass(frozen=True, repr=False)
class Board(View):
    """A position. Build one with `Board.parse`, which also checks it against its layout.

    `layout` holds the truth in the order of `cells`, MINE or HIDDEN. Without it, nothing ever opens.
    """

    layout: str | None = None

    def __post_init__(self) -> None:
        check_size(self.width, self.height)
        area = self.width * self.height
        if len(self.cells) != area or (self.layout is not None and len(self.layout) != area):
            raise BoardError(f"A {self.width}×{self.height} board needs {area} squares.")

    @staticmethod
    def parse(text: str) -> "Board":
        """Read board text (docs/boards.md), or raise BoardError."""
        view, layout = parse_board(text)
        return Board(view.width, view.height, view.cells, view.total, view.per_line, layout)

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
        return write_board(self, self.layout)

    def __repr__(self) -> str:
        return f"<Board {self.width}×{self.height}, {self.cells.count(HIDDEN)} hidden>"

    def _repr_svg_(self) -> str:
        return board_svg(self)
