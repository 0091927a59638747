"""Take numbers off a Sudomine board, one by one, for as long as it keeps its one solution."""

from itertools import combinations

from engine.bits.lanes import dealing_lanes
from engine.bits.rows import RowSearch, rows_of
from engine.board import Board
from engine.view import HIDDEN

Square = tuple[int, int]


class Stripper:
    """Starts with every number written. `clues` holds the (x, y) of those that still show."""

    def __init__(self, layout: list[list[int]], budget: int) -> None:
        self.size, self.per_line = size, per_line = len(layout), len(layout[0])
        self.budget, self.budget_hits = budget, 0
        self.mines = [(x, y) for y, columns in enumerate(layout) for x in columns]
        self.clues = {(x, y) for y in range(size) for x in range(size) if x not in layout[y]}
        turned = [[y for y in range(size) if x in layout[y]] for x in range(size)]
        rows = rows_of(size, per_line)
        self._across, self._down = RowSearch(rows, layout), RowSearch(rows, turned)
        self._lanes = dealing_lanes(size, size)
        self._shown = sum(self._lane(square) for square in self.clues) * 0xFF
        self._swaps = self._tells_of_swaps()

    @property
    def work(self) -> int:
        """The nodes searched so far."""
        return self._across.work + self._down.work

    def strip(self, order: list[Square]) -> list[Square]:
        """Try each clue in turn. Gives those that went.

        The first few nearly always go. If one solution is left without any of them, it was so at each step
        on the way, so a single count does for them all.
        """
        removed: list[Square] = []
        place, run = 0, len(order) // 3
        while place < len(order):
            batch = order[place : place + run]
            self.toggle(batch)
            if self.is_unique():
                removed += batch
                place += run
            else:
                self.toggle(batch)
                place += run == 1
            run = max(run // 2, 1)
        return removed

    def toggle(self, squares: list[Square]) -> None:
        self.clues.symmetric_difference_update(squares)
        for x, y in squares:
            self._across.toggle(x, y)
            self._down.toggle(y, x)
            self._shown ^= self._lane((x, y)) * 0xFF

    def is_unique(self) -> bool:
        """False also when the count runs out of budget: not proven unique."""
        if not all(map(self._shown.__and__, self._swaps)):
            return False
        ways = [(search, upward) for search in (self._across, self._down) for upward in (False, True)]
        search, upward = min(ways, key=lambda way: way[0].difficulty(way[1]))
        solutions = search.count(self.budget, upward)
        self.budget_hits += solutions is None
        return solutions == 1

    def board(self) -> Board:
        cells = [HIDDEN] * self.size**2
        for x, y in self.clues:
            cells[y * self.size + x] = str(self._across.number(x, y))
        return Board(self.size, self.size, "".join(cells), per_line=self.per_line)

    def _lane(self, square: Square) -> int:
        return 1 << 8 * (square[1] * self._lanes.stride + square[0])

    def _tells_of_swaps(self) -> list[int]:
        """Two mines can swap columns and keep the lines right. For each swap, the clues that would give it
        away.

        A second solution is most often such a swap, and these find it with no search.
        """
        squares = [(x, y) for y in range(self.size) for x in range(self.size)]
        seen = {
            square: self._lanes.around(self._lane(square)) + self._lane(square) * 16 for square in squares
        }
        return [
            seen[x1, y1] + seen[x2, y2] ^ seen[x1, y2] + seen[x2, y1]
            for (x1, y1), (x2, y2) in combinations(self.mines, 2)
            if (x1, y2) in self.clues and (x2, y1) in self.clues
        ]
