"""What proofs speak of.

Glossary:
    fact        exactly k mines among some squares
    undecided   a square that is neither given nor proved, as safe or as a mine
    need        what is left of a fact: its undecided squares, and how many mines they must hold
    settle      to force every square of a set to be safe, or every one to be a mine
"""

from collections.abc import Set
from typing import NamedTuple

# Squares and what they hold: True for a mine.
Values = dict[str, bool]

NOTHING: Set[str] = frozenset()


class Fact(NamedTuple):
    squares: tuple[str, ...]
    mines: int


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
