"""Count one part's layouts by sweeping across it, a group of squares at a time.

Half-made layouts that leave the same needs to the facts can be finished in the same ways, so we keep only how
many there are of each kind. A kind, or *state*, is one integer. Its lowest field counts the mines so far.
Above that, each begun fact has two fields: the mines and the safe squares that it still needs. A field that
goes below zero shows it in its top bit, so one `&` tests every fact at once.
"""

from collections.abc import Mapping
from itertools import combinations
from math import comb

from engine.solving.budget import Budget
from engine.solving.remainder import Group, Remainder

# What a move adds to the state, how many mines it lays in its group, and in how many ways.
Laying = tuple[int, int, int]

_WAYS = [[(mines, comb(size, mines)) for mines in range(size + 1)] for size in range(9)]


class Sweep:
    """`ways` maps a number of mines to the layouts that have it.

    With no total to meet, all count as 0 mines.
    """

    def __init__(self, part: list[Group], remainder: Remainder, budget: Budget, keep: bool) -> None:
        self.part = part
        self.layers: list[tuple[dict[int, int], list[Laying]]] = []
        plan, signs = _moves(part, remainder)
        # Long states and long counts take more time and more room.
        cost = 3 + (signs.bit_length() + len(part) // 4) // 300
        layer = {0: 1}
        for moves in plan:
            budget.spend(len(layer) * cost)
            if keep:
                self.layers.append((layer, moves))
            before, layer = layer, {}
            for change, _, ways in moves:
                for state, count in before.items():
                    state += change
                    if not state & signs:
                        layer[state] = layer.get(state, 0) + count * ways
        self.ways = layer

    def mines_by_group(self, weights: Mapping[int, int]) -> list[int]:
        """Sweep back.

        Each group's mines, summed over all layouts, where one with k mines counts `weights[k]` times.
        """
        sums, after = [], weights
        for layer, moves in reversed(self.layers):
            onward: dict[int, int] = {}
            mines_here = 0
            for change, mines, ways in moves:
                for state, count in layer.items():
                    if weight := after.get(state + change):
                        weight *= ways
                        onward[state] = onward.get(state, 0) + weight
                        if mines:
                            mines_here += mines * count * weight
            sums.append(mines_here)
            after = onward
        return sums[::-1]

    def layout(self, mines: int, rank: int) -> list[int]:
        """Of the layouts that `ways[mines]` counts, the one numbered `rank`."""
        chosen: list[int] = []
        state = mines
        for (_, squares), (layer, moves) in zip(reversed(self.part), reversed(self.layers), strict=True):
            for change, laid, ways in moves:
                through = layer.get(state - change, 0) * ways
                if rank < through:
                    rank, which = divmod(rank, ways)
                    chosen += list(combinations(squares, laid))[which]
                    state -= change
                    break
                rank -= through
        return chosen


def _moves(part: list[Group], remainder: Remainder) -> tuple[list[list[Laying]], int]:
    """Each group's moves, and the top bits of the fields.

    A finished fact hands its fields on to a later one.
    """
    need, spare, wires, lanes = remainder.need, remainder.spare, remainder.wires, remainder.tallies.lanes
    width = 5 if isinstance(need, bytes) else max(8, *need, *spare).bit_length() + 1
    counted = remainder.left is not None
    fresh, signs, sign = 1 << lanes.size.bit_length(), 0, (1 << width | 1) << width - 1
    last = {fact: squares for facts, squares in part for fact in facts}
    field: dict[int, int] = {}
    unused: list[int] = []
    plan = []
    for facts, squares in part:
        begin = unit = 0
        for fact in facts:
            if fact not in field:
                if unused:
                    place = unused.pop()
                else:
                    place, signs, fresh = fresh, signs | fresh * sign, fresh << 2 * width
                field[fact] = place
                begin += place * (need[fact] | spare[fact] << width)
            unit += field[fact]
        for fact in facts:
            if last[fact] is squares:
                unused.append(field[fact])
        if wires and (wire := wires.get(squares[0])):
            same = sum(field[fact] * weight for fact, weight in wire.weights.items() if weight > 0)
            opposite = sum(field[fact] * -weight for fact, weight in wire.weights.items() if weight < 0)
            if_safe = begin - (same << width) - opposite
            if_mine = begin - same - (opposite << width) + counted * wire.extra_mines
            plan.append([(if_safe, 0, 1), (if_mine, 1, 1)])
        elif len(squares) == 1:
            plan.append([(begin - (unit << width), 0, 1), (begin - unit + counted, 1, 1)])
        else:
            all_safe, one_mine = begin - (unit << width) * len(squares), (unit << width) - unit + counted
            plan.append([(all_safe + one_mine * mines, mines, ways) for mines, ways in _WAYS[len(squares)]])
    return plan, signs
