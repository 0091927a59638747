"""What is left of a board once the easy squares are settled: facts, and the squares that they share."""

from itertools import chain
from typing import NamedTuple

from engine.bits.tallies import FULL, Tallies
from engine.board import Board
from engine.facts import TOTAL, facts_of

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
    """Squares are lanes. A fact is known by its number's lane, or by its place in the listing.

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
    if board.per_line is not None or not lanes.fits:
        return _from_facts(board, tallies, left)
    numbers = tallies.waiting >> 7 & lanes.squares
    bound = hidden & lanes.near(numbers)
    beside, offsets_in = lanes.neighbours_in(numbers), lanes.offsets_in
    need = lanes.unpack(tallies.mine_tally).translate(_TO_GO)
    spare = lanes.unpack(tallies.safe_tally).translate(_TO_GO)
    groups: dict[tuple[int, ...], list[int]] = {}
    for square in lanes.members(bound):
        facts = tuple([square + offset for offset in offsets_in[beside[square]]])
        groups.setdefault(facts, []).append(square)
    return Remainder(tallies, list(groups.items()), need, spare, hidden ^ bound, left, {})


def _from_facts(board: Board, tallies: Tallies, left: int | None) -> Remainder | None:
    """The general way, for facts of any shape."""
    if board.per_line is not None:
        in_all = board.per_line * board.height
        if in_all != board.per_line * board.width or board.total not in (None, in_all):
            return None
        left = None  # The rows already add up to the total.
    lanes, mines = tallies.lanes, set(tallies.lanes.named(tallies.mines))
    facts_at: dict[str, list[int]] = {name: [] for name in lanes.named(tallies.hidden)}
    need, spare = [], []
    for place, fact in enumerate(fact for name, fact in facts_of(board).items() if name != TOTAL):
        room = facts_at.keys() & fact.squares
        need.append(fact.mines - len(mines.intersection(fact.squares)))
        spare.append(len(room) - need[place])
        if need[place] < 0 or spare[place] < 0:
            return None
        for name in room:
            facts_at[name].append(place)
    by_lane = dict(zip(lanes.members(tallies.hidden), facts_at.values(), strict=True))
    groups = [(tuple(facts), [lane]) for lane, facts in by_lane.items() if facts]
    free = lanes.mask(lane for lane, facts in by_lane.items() if not facts)
    return Remainder(tallies, groups, need, spare, free, left, {})
