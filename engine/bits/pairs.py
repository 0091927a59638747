"""Compare every two neighbouring numbers at once.

If one number's mines and another's safe squares are no more than the hidden squares that the two share, they
must fill those. So the first number's other squares are safe, and the second's are mines.
"""

from engine.bits.tallies import Tallies


def simplified(tallies: Tallies, passes: int = 1 << 30) -> Tallies | None:
    """All that single numbers and pairs settle. None if they show that the board is impossible."""
    while tallies.settle():
        if not tallies.hidden or not passes:
            return tallies
        passes -= 1
        mines, safe = settled_by_pairs(tallies)
        if mines & safe:
            break
        if not mines | safe:
            return tallies
        tallies = tallies.given(mines, safe)
    return None


def settled_by_pairs(tallies: Tallies) -> tuple[int, int]:
    """The masks of the mines and of the safe squares.

    On an impossible board they may have squares in common.
    """
    lanes, hidden = tallies.lanes, tallies.hidden
    row, tops = lanes.row, lanes.tops
    # Half of FULL, less what a number needs: two of these plus the shared part reach FULL if the rule holds.
    keep = (tallies.waiting >> 7 & lanes.squares) * 0x3F
    needs, spares = tallies.mine_tally & keep, tallies.safe_tally & keep
    right, left = hidden >> 8, hidden << 8
    # The outer squares of a number are some columns and rows of its block. These lists say which numbers have
    # safe ones and which have mines, by where the other number lies: from -2 to 2, in x and in y.
    safe_x, safe_y, mine_x, mine_y = [0] * 5, [0] * 5, [0] * 5, [0] * 5
    to_right = hidden + right
    for dx, strip in (0, to_right + left), (1, to_right), (2, right), (-1, hidden + left), (-2, left):
        lower = strip >> row
        both = strip + lower
        for dy, shared in (
            ((1, both), (2, lower), (0, both + (strip << row))) if dx > 0 else ((1, both), (2, lower))
        ):
            shift = dy * row + 8 * dx
            if here := shared + needs + (spares >> shift) & tops:
                there = here << shift
                safe_x[dx] |= here
                safe_y[dy] |= here
                mine_x[-dx] |= there
                mine_y[-dy] |= there
            if here := shared + spares + (needs >> shift) & tops:
                there = here << shift
                mine_x[dx] |= here
                mine_y[dy] |= here
                safe_x[-dx] |= there
                safe_y[-dy] |= there
    return outer(mine_x, mine_y, 8, row) >> 7 & hidden, outer(safe_x, safe_y, 8, row) >> 7 & hidden


def outer(by_x: list[int], by_y: list[int], step: int, row: int) -> int:
    """The outer squares of some numbers, given by where their partners lie.

    A shift by `step` moves one square.
    """
    columns = (by_x[1] | by_x[2]) >> step | by_x[2] | by_x[-2] | (by_x[-1] | by_x[-2]) << step
    rows = (by_y[1] | by_y[2]) >> row | by_y[2] | by_y[-2] | (by_y[-1] | by_y[-2]) << row
    return columns | columns << row | columns >> row | rows | rows << step | rows >> step
