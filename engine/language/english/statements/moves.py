"""The statements that move an argument along. None is true or false by itself: the kernel judges the step."""

from dataclasses import dataclass

from engine.language.english.statements.base import Statement, Statements
from engine.language.english.statements.situation import Situation


class Move(Statement):
    def describes(self, _seen: Situation) -> str:
        return ""


class Cited(Move):
    """`because of B2`, `B2 is a 1`, or with FORCES, `B2 makes ...`."""


@dataclass(frozen=True)
class Named(Move):
    """`B2 is full`. With IN among its words, the last fact is said to hold the others."""

    rule: str = ""


@dataclass(frozen=True)
class Claimed(Move):
    """`B1 is safe`. With no squares, it speaks of the last ones named, or with PLACE, of the rest."""

    mine: bool = False
    excepted: tuple[str, ...] = ()
    # In "A2 gets its mine from B1", the claim comes by the way. It counts only if the line makes no other.
    implied: bool = False
    # What else its clause says.
    details: Statements = ()


class Broken(Move):
    """`B2 has too many`."""


class Link(Move):
    """`so`, `because`, `suppose`, a full stop, or with RUN_ON, nothing at all between two clauses."""


class Split(Move):
    """`B1 is either a mine or not`. With MINE, that case comes first."""


class Echo(Move):
    """The end of `if it is`, or with NOT, of `if it isn't`."""


class Unclear(Move):
    """Words with no reading. What they mention can still shape a suggestion."""
