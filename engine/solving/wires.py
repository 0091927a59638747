"""Shrink a large remainder by finding the squares that follow one another.

One mine in two squares makes each the opposite of the other, and a run of such facts is a *wire*. One square
can stand for the whole of it. This takes a circuit of many thousand squares down to its inputs and gates.

Here a fact is an equation, in which a square is 1 for a mine and 0 if safe.
"""

from collections import deque
from dataclasses import dataclass

from engine.solving.remainder import Followers, Group, Remainder

# A square that is always 1. Written in terms of this one, a decided square is just another follower.
_ONE = -1


class _Impossible(Exception):
    pass


@dataclass(slots=True)
class _Equation:
    weights: dict[int, int]
    total: int

    def slack(self) -> tuple[int, int]:
        """How far the total is above the least that the squares can make, and below the most."""
        above = self.total - sum(weight for weight in self.weights.values() if weight < 0)
        return above, sum(map(abs, self.weights.values())) - above


class _Reducer:
    def __init__(self, remainder: Remainder) -> None:
        self.equations: dict[int, _Equation] = {}
        self.facts_of: dict[int, dict[int, None]] = {_ONE: {}}
        for facts, squares in remainder.groups:
            for square in squares:
                self.facts_of[square] = dict.fromkeys(facts)
                for fact in facts:
                    if fact not in self.equations:
                        self.equations[fact] = _Equation({}, remainder.need[fact])
                    self.equations[fact].weights[square] = 1
        # Each entry is a square, its leader, and whether the two are opposite.
        self.followers: list[tuple[int, int, bool]] = []
        self.changed = deque(self.equations)

    def reduce(self) -> None:
        """Look at each equation alone, and only when none has more to give, at the differences of pairs."""
        to_compare: dict[int, None] = {}
        while self.changed or to_compare:
            alone = bool(self.changed)
            fact = self.changed.popleft() if alone else to_compare.popitem()[0]
            equation = self.equations.get(fact)
            if equation is None:
                continue
            if not alone:
                if self._compare(fact, equation):
                    self.changed.append(fact)
            elif not self._use(equation):
                if equation.weights:
                    to_compare[fact] = None
                else:
                    del self.equations[fact]

    def _use(self, equation: _Equation) -> bool:
        """Do away with one square if the equation allows it."""
        above, below = equation.slack()
        if above < 0 or below < 0:
            raise _Impossible
        for square, weight in equation.weights.items():
            if abs(weight) > min(above, below):
                self._follow(square, _ONE, opposite=(weight > 0) == (abs(weight) > above))
                return True
        if len(equation.weights) != 2:
            return False
        square, leader = sorted(equation.weights, key=lambda square: len(self.facts_of[square]))
        self._follow(square, leader, opposite=equation.weights[square] == equation.weights[leader])
        return True

    def _compare(self, fact: int, equation: _Equation) -> bool:
        weights = equation.weights
        # The busiest square is not searched: a difference is of use only if several squares cancel.
        *quiet, _ = sorted(weights, key=lambda square: len(self.facts_of[square]))
        partners = {other: square for square in quiet for other in self.facts_of[square] if other != fact}
        for other, shared in partners.items():
            partner = self.equations[other]
            sign = 1 if partner.weights[shared] * weights[shared] > 0 else -1
            difference = {square: -sign * weight for square, weight in partner.weights.items()}
            for square, weight in weights.items():
                if left := difference.pop(square, 0) + weight:
                    difference[square] = left
            if self._use(_Equation(difference, equation.total - sign * partner.total)):
                return True
            if not difference:
                for square in self.equations.pop(fact).weights:
                    del self.facts_of[square][fact]
                break
        return False

    def _follow(self, square: int, leader: int, opposite: bool) -> None:
        self.followers.append((square, leader, opposite))
        for fact in self.facts_of.pop(square):
            equation = self.equations[fact]
            weight = equation.weights.pop(square)
            if opposite:
                equation.total, weight = equation.total - weight, -weight
            if leader == _ONE:
                equation.total -= weight
            elif weight := weight + equation.weights.pop(leader, 0):
                equation.weights[leader] = weight
                self.facts_of[leader][fact] = None
            else:
                del self.facts_of[leader][fact]
            self.changed.append(fact)

    def sides(self) -> dict[int, tuple[list[int], list[int]]]:
        """For each square that is left, the squares that are the same as it (itself first), and the opposite
        ones.
        """
        sides: dict[int, tuple[list[int], list[int]]] = {square: ([square], []) for square in self.facts_of}
        head, flipped = {square: square for square in sides}, dict.fromkeys(sides, False)
        for square, leader, opposite in reversed(self.followers):
            head[square], flipped[square] = head[leader], flipped[leader] != opposite
            sides[head[square]][flipped[square]].append(square)
        return sides


def with_wires(remainder: Remainder) -> Remainder | None:
    """The same remainder in fewer unknowns. None if it turns out to be impossible."""
    reducer = _Reducer(remainder)
    try:
        reducer.reduce()
    except _Impossible:
        return None
    sides, equations = reducer.sides(), reducer.equations
    (_, *mines), safe = sides.pop(_ONE)
    lanes = remainder.tallies.lanes
    tallies = remainder.tallies.given(lanes.mask(mines), lanes.mask(safe))

    need, spare = bytearray(lanes.size), bytearray(lanes.size)
    for fact, equation in equations.items():
        need[fact], spare[fact] = equation.slack()
    plain: dict[tuple[int, ...], list[int]] = {}
    groups: list[Group] = []
    wires = {}
    for square, (same, opposite) in sides.items():
        weights = {fact: equations[fact].weights[square] for fact in sorted(reducer.facts_of[square])}
        if len(same) == 1 and not opposite and set(weights.values()) == {1}:
            plain.setdefault(tuple(weights), []).append(square)
            continue
        if len(same) < len(opposite):
            same, opposite, weights = opposite, same, {fact: -weight for fact, weight in weights.items()}
        # A wire that is in no fact gets an empty one, so that it is a part like any other.
        wires[same[0]] = Followers(same, opposite, weights or {square: 0})
        groups.append((tuple(wires[same[0]].weights), [same[0]]))
    left = remainder.left
    if left is not None:
        left -= len(mines) + sum(len(wire.opposite) for wire in wires.values())
    return Remainder(
        tallies, groups + list(plain.items()), bytes(need), bytes(spare), remainder.free, left, wires
    )
