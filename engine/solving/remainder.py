"""What is left of a board once the easy squares are settled: facts, and the squares that they share."""

from itertools import chain
from typing import NamedTuple

from engine.bits.tallies import FULL, Tallies
from engine.board import Board

_TO_GO = bytes((FULL - tally) % 256 for tally in range(256))

# Some facts, and the squares that lie in just those. Only how many of these squares are mines can matter.
Group = tuple[tuple[int, ...], list[int]]


class Followers(NamedTuple):
    """Squares that follow the first of `same`, which stands for them all. `same` is the longer side.

    In each fact the wire counts as so many squares; if the weight is negative, as so many opposite ones.
    """

    same: list[int]
    opposite: list[int]
    weights: dict[int, int]

    @property
    def extra_mines(self) -> int:
        return len(self.same) - len(self.opposite)


class Remainder(NamedTuple):
    """Squares are lanes. A number's fact is known by its lane too, and rows and columns come after those.

    Fact f has `need[f]` mines and `spare[f]` safe squares still to come.
    `free` is the mask of the hidden squares in no fact, and `left` is what the total still needs,
    given that each wire has at least the mines of its shorter side.
    """

    tallies: Tallies
    groups: list[Group]
    need: bytes | list[int]
    spare: bytes | list[int]
    free: int
    left: int | None
    wires: dict[int, Followers]

    def with_followers(self, mines: list[int]) -> list[int]:
        """All the mines, from those among the squares that stand for wires and the rest."""
        if not self.wires:
            return mines
        chosen = set(mines)
        sides = (wire.same if head in chosen else wire.opposite for head, wire in self.wires.items())
        return [*chosen.difference(self.wires), *chain.from_iterable(sides)]


def remainder_of(board: Board, tallies: Tallies) -> Remainder | None:
    """None if some fact is already out of reach."""
    lanes, hidden = tallies.lanes, tallies.hidden
    left = None if board.total is None else board.total - tallies.mines.bit_count()
    if left is not None and not 0 <= left <= hidden.bit_count():
        return None
    numbers = tallies.waiting >> 7 & lanes.squares
    bound = hidden & lanes.near(numbers) if board.per_line is None else hidden
    beside, offsets_in = lanes.neighbours_in(numbers), lanes.offsets_in
    need = lanes.unpack(tallies.mine_tally).translate(_TO_GO)
    spare = lanes.unpack(tallies.safe_tally).translate(_TO_GO)
    groups: dict[tuple[int, ...], list[int]] = {}
    for square in lanes.members(bound):
        facts = tuple([square + offset for offset in offsets_in[beside[square]]])
        groups.setdefault(facts, []).append(square)
    remainder = Remainder(tallies, list(groups.items()), need, spare, hidden ^ bound, left, {})
    return remainder if board.per_line is None else _with_lines(remainder, board, board.per_line)


def _with_lines(remainder: Remainder, board: Board, per_line: int) -> Remainder | None:
    tallies, lanes = remainder.tallies, remainder.tallies.lanes
    in_all = per_line * board.height
    if in_all != per_line * board.width or board.total not in (None, in_all):
        return None
    stride, size = lanes.stride, lanes.size
    rows = [slice(start, start + stride) for start in range(0, size, stride)]
    columns = [slice(x, size, stride) for x in range(board.width)]
    mines, hidden = lanes.unpack(tallies.mines), lanes.unpack(tallies.hidden)
    need, spare = list(remainder.need[:size]), list(remainder.spare[:size])
    for line in rows + columns:
        need.append(per_line - sum(mines[line]))
        spare.append(sum(hidden[line]) - need[-1])
        if need[-1] < 0 or spare[-1] < 0:
            return None
    groups = [
        ((*facts, size + square // stride, size + board.height + square % stride), [square])
        for facts, squares in remainder.groups
        for square in squares
    ]
    # The rows already add up to the total.
    return Remainder(tallies, groups, need, spare, 0, None, {})
