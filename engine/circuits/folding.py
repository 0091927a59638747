"""A plan is one long strip. If it is too long for a board, it is cut into bands that wind down the page.

Every second band is turned half round, and the lanes that go on are joined by nested U-turns.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from engine.circuits.logic import FormulaError
from engine.circuits.planning import ABOVE, FloorPlan, lane_height
from engine.circuits.tiles import Point
from engine.grid import MAX_SIDE

MAX_TILES = MAX_SIDE // 3


class Strip:
    def __init__(self, plan: FloorPlan) -> None:
        *tops, self.height = accumulate(map(lane_height, plan.held), initial=0)
        self.rows = [top + bool(held & ABOVE) for top, held in zip(tops, plan.held, strict=True)]
        length = max(plan.fronts)
        self.margin = len(self.rows)
        self.bands = 1 if length <= MAX_TILES else -(-length // max(MAX_TILES - 2 - 2 * self.margin, 1))
        if self.bands * self.height > MAX_TILES:
            raise FormulaError(
                f"This circuit is too large for a board of {MAX_SIDE}×{MAX_SIDE} squares: it needs "
                f"{self.margin} wires side by side for {3 * length:,} squares. Use fewer inputs or gates."
            )
        self.columns = -(-length // self.bands)
        # A piece reaches one tile to either side of its run, so a spare column at each end keeps it whole.
        self.band_width = self.columns + 2
        self.size = (self.band_width + 2 * self.margin, self.bands * self.height)

    def tile(self, x: int, lane: int) -> Point:
        band, column = divmod(x, self.columns)
        return band * self.band_width + column + 1, self.rows[lane]

    def fold(self, tile: Point) -> Point:
        """Where a tile of the strip lies on the board."""
        (band, column), row = divmod(tile[0], self.band_width), tile[1]
        if band % 2:
            column, row = self.band_width - 1 - column, self.height - 1 - row
        return self.margin + column, band * self.height + row

    def path(self, corners: Sequence[Point]) -> list[Point]:
        """Every tile of the board that a wire passes, given where it starts, bends and ends on the strip."""
        folded = [self.fold(corners[0])]
        for (x, row), after in pairwise(corners):
            for band in range(x // self.band_width, after[0] // self.band_width):
                folded += self._u_turn(band, row)
            folded.append(self.fold(after))
        path = folded[:1]
        for to_x, to_y in folded:
            while (at := path[-1]) != (to_x, to_y):
                path.append((at[0] + _sign(to_x - at[0]), at[1] + _sign(to_y - at[1])))
        return path

    def _u_turn(self, band: int, row: int) -> list[Point]:
        lane = self.rows.index(row)
        x = self.margin - 1 - lane if band % 2 else self.size[0] - 1 - lane
        return [(x, self.fold((side * self.band_width, row))[1]) for side in (band, band + 1)]


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
