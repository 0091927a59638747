"""The rules that go straight from facts to squares, and the tables of all rules.

Each takes the needs of the cited facts and answers with the squares that it settles, or with None if it
does not hold.
"""

from collections.abc import Callable, Sequence

from engine.kernel.cases import either_way, what_if
from engine.kernel.facts import NOTHING, Need, Settled


def done(fact: Need) -> Settled | None:
    """A fact that needs no more mines: its undecided squares are safe."""
    return Settled(fact.squares, NOTHING) if fact.mines == 0 else None


def full(fact: Need) -> Settled | None:
    """A fact that needs as many mines as it has room for: its undecided squares are mines."""
    return Settled(NOTHING, fact.squares) if fact.mines == len(fact.squares) else None


def left_over(*facts: Need) -> Need | None:
    """What the last fact needs outside the others, if they all lie inside it and share no square."""
    *inner, outer = facts
    covered = {square for fact in inner for square in fact.squares}
    if len(covered) < sum(len(fact.squares) for fact in inner) or not covered <= outer.squares:
        return None
    return Need(outer.squares - covered, outer.mines - sum(fact.mines for fact in inner))


def difference(first: Need, second: Need) -> Need | None:
    """What is left when one fact is taken out of another, in either order."""
    return left_over(first, second) or left_over(second, first)


def count(*facts: Need) -> Settled | None:
    """Take several facts out of the last one. What is left over is done, or full."""
    extra = left_over(*facts)
    return None if extra is None else done(extra) or full(extra)


def subset(first: Need, second: Need) -> Settled | None:
    """Take one fact out of another, in either order."""
    return count(first, second) or count(second, first)


def shared_range(first: Need, second: Need) -> tuple[int, int]:
    """The least and the most mines that two facts allow in the squares that they share."""
    shared = len(first.squares & second.squares)
    least = max(0, *(fact.mines - (len(fact.squares) - shared) for fact in (first, second)))
    return least, min(shared, first.mines, second.mines)


def overlap(first: Need, second: Need) -> Settled | None:
    """Bound the mines in the shared squares. That may settle the outer squares of either fact."""
    least, most = shared_range(first, second)
    found = []
    for fact, other in (first, second), (second, first):
        outer = fact.squares - other.squares
        found.append(done(Need(outer, fact.mines - least)) or full(Need(outer, fact.mines - most)))
    one, two = found
    return Settled(one.safe | two.safe, one.mines | two.mines) if one and two else one or two


def is_linked(facts: Sequence[Need]) -> bool:
    """A rule that compares facts needs them to have undecided squares in common."""
    return all(not fact.squares.isdisjoint(facts[-1].squares) for fact in facts[:-1])


DIRECT_RULES: dict[str, Callable[..., Settled | None]] = {
    "done": done,
    "full": full,
    "subset": subset,
    "overlap": overlap,
    "count": count,
}
# The rules that can name what they leave over, as a new fact.
DERIVING_RULES: dict[str, Callable[..., Need | None]] = {"subset": difference, "count": left_over}
BLOCK_RULES = {"what-if": what_if, "either-way": either_way}
# In order of simplicity.
RULES = (*DIRECT_RULES, *BLOCK_RULES)
# How many facts a rule cites: one for each parameter of its function. One that is absent takes two or more.
PREMISES = {
    name: rule.__code__.co_argcount for name, rule in DIRECT_RULES.items() if rule.__code__.co_argcount
} | dict.fromkeys(BLOCK_RULES, 0)
