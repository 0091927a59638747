"""Finding the steps that cite one fact or two: done, full, subset and overlap."""

from collections import deque
from collections.abc import Iterable

from engine.search.position import ANY, MINE, SAFE, UNDECIDED, Changes, Move, OpenFact, Position

# The rule for a fact that has all its safe squares, and for one that has all its mines.
_RULE_WITHOUT = ("full", "done")


def single_move(position: Position, fact: OpenFact) -> Move | None:
    """`done` or `full`: a fact that wants no more of one value gets the other."""
    safe, mines = fact.wants
    spent = SAFE if mines else MINE
    rule = _RULE_WITHOUT[spent]
    if bool(safe) == bool(mines) or rule not in position.rules:
        return None
    values, other = position.values, 1 - spent
    return Move(
        rule, (fact,), (spent,), [(square, other) for square in fact.squares if values[square] == UNDECIDED]
    )


def pair_move(position: Position, first: OpenFact, second: OpenFact) -> Move | None:
    """`subset` or `overlap`: one fact puts in the shared squares all that the other wants of a value."""
    own, other = position.undecided(first), position.undecided(second)
    if len(own) > len(other):
        first, second, own, other = second, first, other, own
    shared = set(own).intersection(other)
    if not shared:
        return None
    findings, leans_on = [], [ANY, ANY]
    for side, (fact, squares, giver) in enumerate(((first, own, second), (second, other, first))):
        for value in (MINE, SAFE):
            if fact.wants[value] == max(0, len(shared) - giver.wants[1 - value]):
                findings += [(square, 1 - value) for square in squares if square not in shared]
                leans_on[side] = value
                break
    names = ("subset", "overlap", "count") if len(shared) == len(own) else ("overlap",)
    rule = next((name for name in names if name in position.rules), None)
    if not findings or rule is None:
        return None
    if len(shared) == len(own):
        leans_on[0] = ANY
    elif not all(first.wants + second.wants):
        leans_on = [ANY, ANY]
    return Move(rule, (first, second), leans_on, sorted(findings, key=lambda finding: finding[1]))


def partners(
    fact: OpenFact, squares: Iterable[int], facts_at: list[list[OpenFact]] | dict[int, list[OpenFact]]
) -> list[OpenFact]:
    """The facts worth trying with this one, whose undecided squares are `squares`."""
    sharing: dict[OpenFact, int] = {}
    for square in squares:
        for other in facts_at[square]:
            sharing[other] = sharing.get(other, 0) + 1
    safe, mines = fact.wants
    found = []
    for other, shared in sharing.items():
        other_safe, other_mines = other.wants
        tight = shared == safe + other_mines or shared == mines + other_safe
        if (tight or not (safe and mines)) and 2 * shared < safe + mines + other_safe + other_mines:
            found.append(other)
    return found


class Singles:
    """Oldest first, so that each square is reached by the shortest way."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.queue: deque[OpenFact] = deque()

    def find(self) -> Move | None:
        position, queue = self.position, self.queue
        queue.extend(position.ready)
        position.ready.clear()
        while queue:
            if move := single_move(position, queue.popleft()):
                return move
        return None


class Pairs:
    """Any subset comes before any overlap. The newest change comes first, to keep a proof in one place."""

    def __init__(self, position: Position, mark: int | None = None) -> None:
        self.position = position
        self.changes = Changes(position, mark)
        self.waiting: dict[OpenFact, None] = {}
        self.overlaps: list[tuple[OpenFact, OpenFact]] = []
        self.total_seen: list[int] = []

    def find(self) -> Move | None:
        position, waiting = self.position, self.waiting
        waiting.update(self.changes.pull())
        while waiting:
            fact, _ = waiting.popitem()
            if not any(fact.wants) or (fact is position.total and not self._total_matters(fact)):
                continue
            for other in partners(fact, position.undecided(fact), position.facts_at):
                move = pair_move(position, fact, other)
                if move and move.rule == "subset":
                    waiting[fact] = None
                    if fact is position.total:
                        self.total_seen = []
                    return move
                if move:
                    self.overlaps.append((fact, other))
        while self.overlaps:
            if move := pair_move(position, *self.overlaps.pop()):
                return move
        return None

    def _total_matters(self, total: OpenFact) -> bool:
        """Every move changes the total, but another fact can match only what is small in it."""
        before, self.total_seen = (
            self.total_seen,
            [min(wanted, self.position.largest + 1) for wanted in total.wants],
        )
        return min(total.wants) <= self.position.largest and before != self.total_seen
