"""What the player sees of the facts that one step cites. Statements are checked against this."""

from collections import Counter
from collections.abc import Mapping, Set
from dataclasses import dataclass

from engine.kernel.facts import Need
from engine.kernel.judge import Kernel
from engine.kernel.steps import Cite

# How many partial arrangements `possible` may hold.
_BUDGET = 5_000


@dataclass
class Situation:
    kernel: Kernel
    facts: tuple[str, ...]
    # The squares that the step claims, and its rule once that is known.
    claimed: Set[str] = frozenset()
    rule: str = ""

    def need(self, fact: str) -> Need:
        return self.kernel.need(Cite(fact))

    def number(self, fact: str) -> int:
        return self.kernel.facts[fact].mines

    def found(self, fact: str) -> int:
        return self.number(fact) - self.need(fact).mines

    def reach(self, fact: str) -> frozenset[str]:
        return frozenset(self.kernel.facts[fact].squares)

    def is_mine(self, square: str) -> bool:
        """Whether it is known to be one."""
        return square in self.kernel.squares and self.kernel.value(square) is True

    def own(self, fact: str) -> set[str]:
        """Its undecided squares that no other fact of the step has."""
        return set(self.need(fact).squares).difference(
            *(self.need(other).squares for other in self.facts if other != fact)
        )

    def shared(self, facts: tuple[str, ...] = ()) -> set[str]:
        """The undecided squares that lie in two or more of these facts, or else of the step's."""
        named = facts if len(facts) > 1 else self.facts
        seen = Counter(square for fact in named for square in self.need(fact).squares)
        return {square for square, times in seen.items() if times > 1}

    def mines_in(self, squares: Set[str], facts: tuple[str, ...] = ()) -> set[int] | None:
        return self.possible(dict.fromkeys(squares, 1), facts)

    def possible(self, weights: Mapping[str, int], facts: tuple[str, ...] = ()) -> set[int] | None:
        """The values that a weighted sum of squares can have, by these facts or else the step's.

        A mine counts 1 and a safe square 0. None if there are too many arrangements to tell.
        """
        needs = [self.need(fact) for fact in facts or self.facts]
        undecided = (self.kernel.undecided & weights.keys()).union(*(need.squares for need in needs))
        # Squares with one weight that lie in the same facts can swap places.
        groups = Counter(
            (*(int(square in need.squares) for need in needs), weights.get(square, 0)) for square in undecided
        )
        known = sum(weight for square, weight in weights.items() if self.is_mine(square))
        states = {(*(0 for _ in needs), known)}
        for group, size in sorted(groups.items(), key=lambda sized: sized[1]):
            if len(states) * size > _BUDGET * 20:
                return None
            grown = (
                tuple(held + mines * part for held, part in zip(state, group, strict=True))
                for state in states
                for mines in range(size + 1)
            )
            states = {
                state for state in grown if all(map(lambda held, need: held <= need.mines, state, needs))
            }
            if len(states) > _BUDGET:
                return None
        return {state[-1] for state in states if state[:-1] == tuple(need.mines for need in needs)}
