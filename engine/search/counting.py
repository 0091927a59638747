"""Finding `count` steps, and the steps that need a derived fact."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from heapq import nlargest
from typing import Any

from engine.search.direct import pair_move, partners
from engine.search.position import ANY, MINE, SAFE, Changes, Move, OpenFact, Position

# A step that rests on a longer run of derived facts is no easier to read than a supposition.
MAX_DERIVATION = 6
# How many partial packings to keep. Only a wide field of numbers has more.
MAX_PACKINGS = 200
# More would not fit on a line.
MAX_PREMISES = 1000


def derive(position: Position, inner: Sequence[OpenFact], outer: OpenFact) -> OpenFact:
    """What `outer` leaves over when the `inner` facts are taken out of it."""
    covered = {square for fact in inner for square in fact.squares}
    squares = [square for square in position.undecided(outer) if square not in covered]
    wants = [outer.wants[value] - sum(fact.wants[value] for fact in inner) for value in (SAFE, MINE)]
    rule = "subset" if len(inner) == 1 and "subset" in position.rules else "count"
    return OpenFact(None, squares, wants, source=Move(rule, (*inner, outer), [ANY] * (len(inner) + 1), []))


def derivations(facts: Iterable[OpenFact]) -> int:
    """How many lines it takes to derive these facts."""
    return sum(1 + derivations(fact.source.facts) for fact in facts if fact.source)


class Pool:
    """Facts as they stand now, one for each set of undecided squares, and what can be derived from them."""

    def __init__(self, position: Position, facts: Iterable[OpenFact]) -> None:
        self.position = position
        self.squares: dict[OpenFact, frozenset[int]] = {}
        self.facts_at: dict[int, list[OpenFact]] = defaultdict(list)
        self.taken: set[frozenset[int]] = set()
        self.facts: list[OpenFact] = []
        for fact in facts:
            if fact is not position.total and any(fact.wants):
                self._add(fact)

    def _add(self, fact: OpenFact) -> None:
        self.position.work += 5
        squares = frozenset(self.position.undecided(fact))
        if squares not in self.taken:
            self.taken.add(squares)
            self.squares[fact] = squares
            self.facts.append(fact)
            for square in squares:
                self.facts_at[square].append(fact)

    def touching(self, fact: OpenFact) -> dict[OpenFact, None]:
        return {other: None for square in fact.squares for other in self.facts_at[square]}

    def inside(self, outer: OpenFact) -> list[OpenFact]:
        squares = self.squares
        return [fact for fact in self.touching(outer) if squares[fact] < squares[outer]]

    def add_differences(self) -> list[OpenFact]:
        """Take each fact out of each that holds it, and go on with what that gives. Returns the new facts."""
        squares, given = self.squares, len(self.facts)
        for fact in self.facts:
            for other in self.touching(fact):
                inner, outer = (fact, other) if squares[fact] < squares[other] else (other, fact)
                if not squares[inner] < squares[outer] or squares[outer] - squares[inner] in self.taken:
                    continue
                # What is left of a long line is not cut again: there would be no end of pieces.
                if outer.source and len(outer.squares) > 8:
                    continue
                if derivations((inner, outer)) < MAX_DERIVATION:
                    difference = derive(self.position, [inner], outer)
                    if min(difference.wants) < 0:
                        self.position.broken = difference
                        return []
                    self._add(difference)
        return self.facts[given:]

    def best_packing(self, facts: list[OpenFact], value: int) -> list[OpenFact]:
        """Facts with no square in common that want the most of `value`, in the fewest squares and lines.

        One pass takes or leaves each fact. All that matters of the choices so far is which later facts they
        block: a mask whose lowest bit is the next fact. For each mask only the best choices are kept.
        """
        order = self._neighbours_together(facts)
        place = {fact: index for index, fact in enumerate(order)}
        best: dict[int, tuple[int, Any]] = {0: (0, None)}
        for index, fact in enumerate(order):
            blocks = sum(
                1 << place[other] - index for other in self.touching(fact) if place.get(other, 0) > index
            )
            gain = (fact.wants[value] << 48) - (len(self.squares[fact]) << 24) - derivations([fact]) - 1
            after: dict[int, tuple[int, Any]] = {}
            for blocked, (score, chosen) in best.items():
                options = [(blocked >> 1, score, chosen)]
                if not blocked & 1:
                    options.append(((blocked | blocks) >> 1, score + gain, (fact, chosen)))
                for mask, points, choice in options:
                    if mask not in after or after[mask][0] < points:
                        after[mask] = points, choice
            self.position.work += len(after)
            best = after
            if len(after) > MAX_PACKINGS:
                best = dict(nlargest(MAX_PACKINGS, after.items(), key=lambda entry: entry[1][0]))
        packing, chosen = [], best[0][1]
        while chosen:
            fact, chosen = chosen
            packing.append(fact)
        return sorted(packing, key=lambda fact: fact.squares[0])

    def _neighbours_together(self, facts: list[OpenFact]) -> list[OpenFact]:
        order: list[OpenFact] = []
        left = set(facts)
        for first in facts:
            if first in left:
                left.remove(first)
                group = [first]
                for fact in group:
                    group += [other for other in self.touching(fact) if other in left]
                    left.difference_update(self.touching(fact))
                order += group
        return order

    def count_move(self, candidates: list[OpenFact], outer: OpenFact) -> Move | None:
        """Use up what `outer` wants of one value. If the candidates want more, the position is broken."""
        position = self.position
        for value in (MINE, SAFE):
            if sum(fact.wants[value] for fact in candidates) < outer.wants[value]:
                continue
            inner = self.best_packing(candidates, value)
            if not inner or sum(fact.wants[value] for fact in inner) < outer.wants[value]:
                continue
            holder = outer
            while len(inner) > MAX_PREMISES:
                holder, inner = derive(position, inner[:MAX_PREMISES], holder), inner[MAX_PREMISES:]
            left = derive(position, inner, holder)
            if left.wants[value] < 0:
                position.broken = left
                return None
            if left.squares and left.source:
                findings = [(square, 1 - value) for square in left.squares]
                return Move(left.source.rule, left.source.facts, [ANY] * len(inner) + [value], findings)
        return None


class Counts:
    """Plain counts come first, then steps with derived facts, the fewest lines first."""

    def __init__(self, position: Position, mark: int | None = None) -> None:
        self.position = position
        self.changes = Changes(position, mark)
        self.changed: dict[OpenFact, None] = {}
        self.found: list[Move] = []

    def find(self) -> Move | None:
        self.changed.update(self.changes.pull())
        move = self._still_valid()
        if move is None and self.changed:
            self.found = sorted(self._local_moves(), key=_effort)[::-1]
            self.changed.clear()
            move = self._still_valid()
        if self.position.broken:
            return None
        if move and not derivations(move.facts):
            return move
        with_total = None if far_from_the_end(self.position) else total_move(self.position, derived=not move)
        if move and with_total:
            self.found.append(move)
        return with_total or move

    def _still_valid(self) -> Move | None:
        def unchanged(facts: Iterable[OpenFact]) -> bool:
            return all(
                unchanged(fact.source.facts) if fact.source else fact not in self.changed for fact in facts
            )

        while self.found:
            move = self.found.pop()
            if unchanged(move.facts):
                return move
        return None

    def _local_moves(self) -> Iterator[Move]:
        position = self.position
        pool = Pool(position, self._near_changes())
        for outer in pool.facts:
            inner = pool.inside(outer) if len(pool.squares[outer]) > 3 else []
            if len(inner) > 1 and (move := pool.count_move(inner, outer)):
                yield move
        for fact in pool.add_differences():
            for other in partners(fact, fact.squares, pool.facts_at):
                if move := pair_move(position, fact, other):
                    yield move

    def _near_changes(self) -> dict[OpenFact, None]:
        position = self.position
        near = {fact: None for fact in self.changed if fact is not position.total}
        ring = list(near)
        for _ in range(3):
            squares = {square: None for fact in ring for square in position.undecided(fact)}
            reached = {fact: None for square in squares for fact in position.facts_at[square]}
            ring = [fact for fact in reached if fact not in near and fact is not position.total]
            near.update(dict.fromkeys(ring))
        return near


def total_move(position: Position, derived: bool = True) -> Move | None:
    """A count against the total: with plain facts if that works, or else with derived ones too."""
    total = position.total
    if total is None or not any(total.wants):
        return None
    facts = [fact for fact in position.facts if fact is not total]
    if all(sum(fact.wants[value] for fact in facts) < total.wants[value] for value in (SAFE, MINE)):
        return None
    pool = Pool(position, facts)
    move = pool.count_move(pool.facts, total)
    if move is None and derived and not position.broken and pool.add_differences():
        move = pool.count_move(pool.facts, total)
    return move


def far_from_the_end(position: Position) -> bool:
    """A count against the total looks at the whole board, so on a large one it waits until all else fails."""
    return position.left > 1000


def _effort(move: Move) -> tuple[int, int]:
    return derivations(move.facts), len(move.facts)
