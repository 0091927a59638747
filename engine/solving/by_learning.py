"""Put a remainder to the learner, as limits on literals, and read its answers back as squares."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from math import comb

from engine.solving.budget import Budget
from engine.solving.census import Odds, fill
from engine.solving.learning import ClauseLearner, Limit
from engine.solving.remainder import Remainder


def layouts_by_learning(remainder: Remainder, budget: Budget) -> Iterator[list[int]]:
    free = list(remainder.tallies.lanes.members(remainder.free))
    for mines, left in _bound_layouts(remainder, budget):
        for filling in fill(free, left):
            yield mines + filling


class Listing:
    """Answers as a Census does, but by listing the layouts. That suits a tangled board that has few."""

    def __init__(self, remainder: Remainder, budget: Budget) -> None:
        self.remainder, self.free = remainder, remainder.free.bit_count()
        # The layouts, and how often each square is a mine in them, by the mines that they leave over.
        self.layouts: Counter[int | None] = Counter()
        self.mines: defaultdict[int | None, Counter[int]] = defaultdict(Counter)
        for mines, left in _bound_layouts(remainder, budget):
            budget.spend(20 + len(mines))
            self.layouts[left] += 1
            self.mines[left].update(mines)
        self.fillings = {
            left: 1 << self.free if left is None else comb(self.free, left) for left in self.layouts
        }

    def count(self) -> int:
        return sum(self.layouts[left] * ways for left, ways in self.fillings.items())

    def odds(self) -> Odds | None:
        if not (whole := self.count()):
            return None
        fillings = self.fillings.items()
        bound = [
            (squares, sum(self.mines[left][squares[0]] * ways for left, ways in fillings), whole)
            for _, squares in self.remainder.groups
        ]
        free_mines = sum(self.layouts[left] * ways * (left or 0) for left, ways in fillings)
        return bound, (1, 2) if self.remainder.left is None else (free_mines, whole * (self.free or 1))


def _bound_layouts(remainder: Remainder, budget: Budget) -> Iterator[tuple[list[int], int | None]]:
    """The free squares stay out of the search.

    With each layout comes the number of mines that it leaves them.
    """
    squares, learner = _learner(remainder, [], budget)
    for layout in learner.layouts():
        mines = [squares[literal >> 1] for literal in layout if literal & 1]
        laid = sum(_mines_in(remainder, square) for square in mines)
        yield mines, None if remainder.left is None else remainder.left - laid


def forced_by_learning(remainder: Remainder, budget: Budget) -> tuple[list[int], list[int]] | None:
    """The squares that are always mines and those that are always safe, or None if nothing fits."""
    # The free squares are all alike, so the first speaks for the others.
    free = list(remainder.tallies.lanes.members(remainder.free))
    squares, learner = _learner(remainder, free[:1], budget)
    literals = learner.forced()
    if literals is None:
        return None
    safe: list[int] = []
    mines: list[int] = []
    for literal in literals:
        square = squares[literal >> 1]
        own, other = (mines, safe) if literal & 1 else (safe, mines)
        if wire := remainder.wires.get(square):
            own += wire.same
            other += wire.opposite
        else:
            own += free if [square] == free[:1] else [square]
    return mines, safe


def _mines_in(remainder: Remainder, square: int) -> int:
    return remainder.wires[square].extra_mines if square in remainder.wires else 1


def _learner(remainder: Remainder, free: list[int], budget: Budget) -> tuple[list[int], ClauseLearner]:
    squares = list(free)
    mine_literals: dict[int, list[int]] = {}
    for facts, group in remainder.groups:
        for square in group:
            literal, wire = 2 * len(squares) + 1, remainder.wires.get(square)
            squares.append(square)
            for fact in facts:
                weight = wire.weights[fact] if wire else 1
                mine_literals.setdefault(fact, []).extend([literal ^ (weight < 0)] * abs(weight))
    counts = [
        (literals, remainder.need[fact], remainder.spare[fact]) for fact, literals in mine_literals.items()
    ]
    if remainder.left is not None:
        literals = [
            2 * place + 1 for place, square in enumerate(squares) for _ in range(_mines_in(remainder, square))
        ]
        room = len(literals) + remainder.free.bit_count() - len(free)
        counts.append((literals, remainder.left, room - remainder.left))
    limits: list[Limit] = []
    for literals, need, spare in counts:
        limits += (literals, need), ([literal ^ 1 for literal in literals], spare)
    return squares, ClauseLearner(len(squares), limits, budget)
