"""Join the parts of a remainder. Only the mine total ties them to each other and to the free squares."""

from collections.abc import Iterator
from functools import cached_property
from itertools import combinations
from math import comb, prod
from operator import mul
from typing import TypeVar

from engine.solving.budget import Budget
from engine.solving.order import parts_of
from engine.solving.remainder import Remainder
from engine.solving.sweep import Sweep

T = TypeVar("T")
# Some squares with the chance of each as two integers, and then the chance of a free square.
Odds = tuple[list[tuple[list[int], int, int]], tuple[int, int]]


class Census:
    """Every layout of a remainder, counted but not listed.

    A *rigid* part has the same number of mines in all its layouts. The others are *loose*, and
    `running[i][k]` counts the layouts of the first i of them that have k mines more than the least.
    `left` is how many mines remain when every part has its least.
    """

    def __init__(self, remainder: Remainder, budget: Budget, keep: bool = True) -> None:
        self.remainder = remainder
        self.free = remainder.free.bit_count()
        self.rigid: list[Sweep] = []
        self.loose: list[Sweep] = []
        self.running = [[1]]
        self.left = remainder.left or 0
        # Small parts first: one that has no layout saves us the large ones.
        for part in sorted(parts_of(remainder), key=len):
            sweep = Sweep(part, remainder, budget, keep)
            if not sweep.ways:
                self.running = [[]]
                return
            (self.rigid if len(sweep.ways) == 1 else self.loose).append(sweep)
            self.left -= min(sweep.ways)
        for sweep in self.loose:
            before, least = self.running[-1], min(sweep.ways)
            budget.spend(len(before) * len(sweep.ways) * (1 + before[len(before) // 2].bit_length() // 500))
            after = [0] * (len(before) + max(sweep.ways) - least)
            for mines, ways in sweep.ways.items():
                for place, count in enumerate(before, mines - least):
                    after[place] += count * ways
            self.running.append(after)

    def _fillings(self, exact: bool) -> list[int]:
        """For each k of the last running count, the ways to fill the free squares.

        If not exact, only in proportion.
        """
        free, size = self.free, len(self.running[-1])
        if self.remainder.left is None:
            return [1 << free if exact else 1] * size
        fillings = [0] * size
        fewest, most = max(self.left - size + 1, 0), min(self.left, free)
        if fewest <= most:
            # On a large board this product has far fewer digits than the true count, and it divides as
            # evenly.
            ways = comb(free, fewest) if exact else prod(range(fewest + 1, most + 1))
            for mines in range(fewest, most + 1):
                fillings[self.left - mines] = ways
                ways = ways * (free - mines) // (mines + 1)
        return fillings

    @cached_property
    def _exact_fillings(self) -> list[int]:
        return self._fillings(exact=True)

    def count(self) -> int:
        rigid = prod(ways for sweep in self.rigid for ways in sweep.ways.values())
        return rigid * sum(map(mul, self.running[-1], self._exact_fillings))

    def odds(self) -> Odds | None:
        """None if nothing fits."""
        weights = self._fillings(exact=False)
        layouts = list(map(mul, self.running[-1], weights))
        whole = sum(layouts)
        if not whole:
            return None
        free_mines = sum(map(mul, layouts, range(self.left, self.left - len(layouts), -1)))
        free_odds = (1, 2) if self.remainder.left is None else (free_mines, whole * (self.free or 1))
        weighed = [(sweep, dict.fromkeys(sweep.ways, 1), sum(sweep.ways.values())) for sweep in self.rigid]
        for sweep, before in zip(self.loose[::-1], self.running[-2::-1], strict=True):
            least, own, onward = min(sweep.ways), {}, [0] * len(before)
            for mines, ways in sweep.ways.items():
                shifted = weights[mines - least :]
                own[mines] = sum(map(mul, before, shifted))
                onward = [so_far + weight * ways for so_far, weight in zip(onward, shifted, strict=False)]
            weighed.append((sweep, own, whole))
            weights = onward
        return [
            (squares, mines, out_of * len(squares))
            for sweep, own, out_of in weighed
            for (_, squares), mines in zip(sweep.part, sweep.mines_by_group(own), strict=True)
        ], free_odds

    def layouts(self) -> Iterator[list[int]]:
        """Each layout's mines, as lanes."""
        free = list(self.remainder.tallies.lanes.members(self.remainder.free))
        for extra, (bound, fillings) in enumerate(zip(self.running[-1], self._exact_fillings, strict=True)):
            for rank in range(bound * prod(sum(s.ways.values()) for s in self.rigid) if fillings else 0):
                mines = self._layout(extra, rank)
                for filling in fill(free, None if self.remainder.left is None else self.left - extra):
                    yield mines + filling

    def _layout(self, extra: int, rank: int) -> list[int]:
        chosen = []
        for sweep in self.rigid:
            [(mines, ways)] = sweep.ways.items()
            rank, own = divmod(rank, ways)
            chosen += sweep.layout(mines, own)
        for sweep, before in zip(self.loose[::-1], self.running[-2::-1], strict=True):
            least = min(sweep.ways)
            for mines, ways in sweep.ways.items():
                rest = extra - (mines - least)
                through = before[rest] * ways if 0 <= rest < len(before) else 0
                if rank < through:
                    rank, own = divmod(rank, ways)
                    chosen += sweep.layout(mines, own)
                    extra = rest
                    break
                rank -= through
        return chosen


def fill(free: list[T], mines: int | None) -> Iterator[list[T]]:
    """Each way to lay so many mines on the free squares. None is any number."""
    if mines:
        # Steps of the golden ratio spread the first fillings evenly, so that they look like real boards.
        free = [free[place] for place in sorted(range(len(free)), key=lambda place: place * 0.618034 % 1)]
    for size in range(len(free) + 1) if mines is None else (mines,):
        if 0 <= size <= len(free):
            yield from map(list, combinations(free, size))
