"""The five rules that go straight from facts to squares. This is the first half of the kernel.

Glossary:
    fact        exactly k mines among some squares
    undecided   a square that is neither given nor proved, as safe or as a mine
    need        what is left of a fact: its undecided squares, and how many mines they must hold
    settle      to force every square of a set to be safe, or every one to be a mine

Each rule takes the needs of the cited facts and answers with the squares that it settles,
or with None if the rule does not hold.
"""

from collections.abc import Callable, Set
from typing import NamedTuple

RULES = ("done", "full", "subset", "overlap", "count", "what-if", "either-way")
BLOCK_RULES = ("what-if", "either-way")
# How many facts a rule cites. `count` takes two or more.
PREMISES = {"done": 1, "full": 1, "subset": 2, "overlap": 2, "what-if": 0, "either-way": 0}

NOTHING: Set[str] = frozenset()


class Need(NamedTuple):
    squares: Set[str]
    mines: int

    @property
    def is_broken(self) -> bool:
        """No arrangement can meet this need."""
        return not 0 <= self.mines <= len(self.squares)


class Settled(NamedTuple):
    safe: Set[str]
    mines: Set[str]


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


def is_linked(rule: str, facts: list[Need]) -> bool:
    """A rule that compares facts needs them to have undecided squares in common."""
    return rule in ("done", "full") or all(
        not fact.squares.isdisjoint(facts[-1].squares) for fact in facts[:-1]
    )


DIRECT_RULES: dict[str, Callable[..., Settled | None]] = {
    "done": done,
    "full": full,
    "subset": subset,
    "overlap": overlap,
    "count": count,
}
