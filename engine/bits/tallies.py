"""Settle the squares that the numbers decide at a glance, on the whole board at once."""

from engine.bits.lanes import Lanes, lanes_of
from engine.view import HIDDEN, MINE, NUMBERS, View

# A tally counts up to FULL, so that one bit of its lane tells when it is there.
FULL = 0x80


def _table(values: dict[str, int]) -> bytes:
    return bytes(values.get(chr(code), 0) for code in range(256))


_IS_HIDDEN = _table({HIDDEN: 1})
_IS_MINE = _table({MINE: 1})
_IS_NUMBER = _table(dict.fromkeys(NUMBERS, 1))
_VALUE = _table({number: int(number) for number in NUMBERS})


class Tallies:
    """What is known so far.

    `hidden` and `mines` are masks. `waiting` has FULL at each number that is not yet used up. At a number,
    `mine_tally` is FULL less the mines that it still needs, and `safe_tally` is the same for safe squares.
    """

    __slots__ = ("hidden", "lanes", "mine_tally", "mines", "safe_tally", "waiting")

    def __init__(
        self, lanes: Lanes, hidden: int, mines: int, waiting: int, mine_tally: int, safe_tally: int
    ) -> None:
        self.lanes, self.hidden, self.mines, self.waiting = lanes, hidden, mines, waiting
        self.mine_tally, self.safe_tally = mine_tally, safe_tally

    @staticmethod
    def of(board: View) -> "Tallies":
        """Facts that shifts cannot reach are left out, and the solver then takes them from the listing."""
        per_line = board.per_line
        lined = per_line is not None and 0 <= per_line <= board.width == board.height < FULL // 2
        lanes = lanes_of(board.width, board.height, lined)
        cells, pack = lanes.padded(board.cells), lanes.pack
        hidden = pack(cells.translate(_IS_HIDDEN))
        mines = pack(cells.translate(_IS_MINE)) if MINE in board.cells else 0
        numbers = values = 0
        if lanes.fits:
            numbers, values = pack(cells.translate(_IS_NUMBER)), pack(cells.translate(_VALUE))
        if lined:
            numbers, values = numbers | lanes.lines, values | lanes.lines * (per_line or 0)
        # Lanes without a number start half way, where they can neither fill nor go below zero.
        start = (lanes.ones + numbers) * (FULL // 2)
        mine_tally = start - values + lanes.around(mines)
        safe_tally = start + values - lanes.around(hidden | mines)
        return Tallies(lanes, hidden, mines, numbers * FULL, mine_tally, safe_tally)

    def given(self, mines: int = 0, safe: int = 0) -> "Tallies":
        """A copy with more hidden squares decided."""
        lanes = self.lanes
        return Tallies(
            lanes,
            self.hidden ^ (mines | safe),
            self.mines | mines,
            self.waiting,
            self.mine_tally + lanes.around(mines) if mines else self.mine_tally,
            self.safe_tally + lanes.around(safe) if safe else self.safe_tally,
        )

    def settle(self, rounds: int = 1 << 30) -> bool:
        """Use up every number that needs no more mines, or no more safe squares.

        False if one is overfilled.
        """
        lanes, hidden, waiting = self.lanes, self.hidden, self.waiting
        mine_tally, safe_tally, near, around = self.mine_tally, self.safe_tally, lanes.near, lanes.around
        for _ in range(rounds):
            if done := mine_tally & waiting:
                waiting ^= done
                if safe := near(done >> 7) & hidden:
                    hidden ^= safe
                    safe_tally += around(safe)
            if not (full := safe_tally & waiting):
                break
            waiting ^= full
            if not (mines := near(full >> 7) & hidden):
                break
            hidden ^= mines
            self.mines |= mines
            mine_tally += around(mines)
        self.hidden, self.waiting, self.mine_tally, self.safe_tally = hidden, waiting, mine_tally, safe_tally
        return not (mine_tally - lanes.ones | safe_tally - lanes.ones) & lanes.tops


def what_ifs_finish(board: View, mines: list[tuple[int, int]]) -> bool:
    """Whether done, full and what-ifs made of those two are enough.

    `mines` is the solution, as (x, y). Only the false value of a square can fail.
    """
    tallies = Tallies.of(board)
    lanes = tallies.lanes
    truth = sum(1 << 8 * (y * lanes.stride + x) for x, y in mines)
    tallies.settle()
    before = 0
    while tallies.hidden != before:
        before = tallies.hidden
        for lane in lanes.members(before):
            if square := tallies.hidden & 1 << 8 * lane:
                mine, safe = square & truth, square & ~truth
                if not tallies.given(mines=safe, safe=mine).settle():
                    tallies = tallies.given(mine, safe)
                    tallies.settle()
    return not tallies.hidden
