"""The Sudomine dealer's solver. It lays whole rows, and placing row r settles the numbers of row r - 1.

A row of small numbers is one integer, with FIELD bits for each column, so that rows add and compare in one
step.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

FIELD = 5
_FULL = (1 << FIELD) - 1

# A way to fill a row: what it adds to the columns' tallies, and to the numbers on, above and below it.
Filling = tuple[int, int]
# A row's fillings, by what they add to the clues of the row before.
Options = dict[int, list[Filling]]


def packed(columns: Sequence[int]) -> int:
    return sum(1 << FIELD * x for x in columns)


class Rows:
    """All that depends only on the size and the mines a line."""

    def __init__(self, size: int, per_line: int) -> None:
        self.size = size
        self.ones = ones = packed(range(size))
        self.fillings = [self.filling(columns) for columns in combinations(range(size), per_line)]
        # Each column has a tally of mines and one of safe squares. One too many of either sets its top bit.
        top = 1 << FIELD - 1
        self.overfull = (ones | ones << FIELD * size) * top
        self.empty = ones * (top - 1 - per_line) | ones * (top - 1 - size + per_line) << FIELD * size

    def filling(self, columns: Sequence[int]) -> Filling:
        mines, ones = packed(columns), self.ones
        beside = (mines + (mines << FIELD) + (mines >> FIELD)) & ones * _FULL
        return mines | (ones ^ mines) << FIELD * self.size, beside


@lru_cache(maxsize=8)
def rows_of(size: int, per_line: int) -> Rows:
    return Rows(size, per_line)


class RowSearch:
    """Counts the solutions of one layout's clues. `shown[y]` has a full field at each clue of row y."""

    def __init__(self, rows: Rows, layout: list[list[int]]) -> None:
        self.rows = rows
        beside = [0, *(rows.filling(columns)[1] for columns in layout), 0]
        self.numbers = [sum(beside[y : y + 3]) for y in range(rows.size)]
        self.shown = [(rows.ones ^ packed(columns)) * _FULL for columns in layout]
        self.work = 0
        self._options: dict[tuple[int, int], Options] = {}

    def toggle(self, x: int, y: int) -> None:
        self.shown[y] ^= _FULL << FIELD * x

    def number(self, x: int, y: int) -> int:
        return self.numbers[y] >> FIELD * x & _FULL

    def difficulty(self, upward: bool) -> float:
        """A guess at the nodes that `count` will need. It is best to start where the clues are."""
        nodes, in_all, ways = 1.0, 0.0, float(len(self.rows.fillings))
        for clues in self.shown[:: -1 if upward else 1]:
            # A clue does part of its pruning when its own row is laid, and the rest a row later.
            passing = 0.5 ** (clues.bit_count() // FIELD)
            nodes *= ways * passing
            in_all += nodes
            nodes *= passing
            ways *= 0.75
        return in_all

    def count(self, budget: int, upward: bool) -> int | None:
        """None if it would take more than `budget` nodes. A node is a way to fill the rows so far."""
        step, overfull = -1 if upward else 1, self.rows.overfull
        shown, numbers, whole = self.shown[::step], self.numbers[::step], budget
        # Each node holds the columns' tallies, its last row's part in the numbers, and the fillings that may
        # follow.
        nodes = [(self.rows.empty, 0, self._options_for(0, shown[0])[0])]
        for y, clues in enumerate(shown):
            wanted = numbers[y] & clues
            following = (self._options_for(clues, shown[y + 1]) if y + 1 < len(shown) else {0: [(0, 0)]}).get
            # The next layer is weighed before it is made, so that it cannot outgrow memory.
            most = len(nodes) * len(self.rows.fillings)
            if most > budget and sum(len(fillings) for _, _, fillings in nodes) > budget:
                self.work += whole
                return None
            nodes = [
                (columns, beside, onward)
                for tallies, before, fillings in nodes
                for adds, beside in fillings
                if not (columns := tallies + adds) & overfull
                and (onward := following(wanted - (before + beside & clues)))
            ]
            budget -= len(nodes)
        self.work += whole - budget
        return len(nodes)

    def _options_for(self, clues_before: int, clues: int) -> Options:
        options = self._options.get((clues_before, clues))
        if options is None:
            options = self._options[clues_before, clues] = {}
            for filling in self.rows.fillings:
                if not filling[0] & clues:
                    options.setdefault(filling[1] & clues_before, []).append(filling)
        return options
