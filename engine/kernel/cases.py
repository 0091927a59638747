"""The two rules that close a supposition. Each takes its last case and the squares undecided outside it."""

from collections.abc import Set
from typing import NamedTuple

from engine.kernel.facts import NOTHING, Fact, Settled, Values
from engine.kernel.reasons import Reason, Refusal
from engine.kernel.steps import Claim


class Case(NamedTuple):
    """One case of a block, with the squares and facts that hold only inside it.

    If a line that frames the block was refused, `supposed` is None: the block is void, and proves nothing.
    """

    supposed: Claim | None
    values: Values
    facts: dict[str, Fact]
    contradicted: bool = False
    # In a block's second case, how the first one ended.
    first: "Case | None" = None

    def copy(self) -> "Case":
        return self._replace(values=dict(self.values), facts=dict(self.facts))


def what_if(case: Case, _undecided: Set[str]) -> Settled:
    """A supposition that leads to a contradiction is false."""
    if case.first is not None:
        raise Refusal(Reason.TWO_CASES)
    if not (case.supposed and case.contradicted):
        raise Refusal(Reason.NO_CONTRADICTION)
    square, mine = case.supposed
    return Settled({square}, NOTHING) if mine else Settled(NOTHING, {square})


def either_way(second: Case, undecided: Set[str]) -> Settled:
    """What holds in every case that can happen, holds."""
    if second.first is None:
        raise Refusal(Reason.ONE_CASE)
    possible = [case.values.items() for case in (second.first, second) if not case.contradicted]
    if not possible:
        return Settled(undecided, undecided)
    agreed = possible[0] & possible[-1]
    return Settled({name for name, mine in agreed if not mine}, {name for name, mine in agreed if mine})
