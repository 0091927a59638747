"""Play a whole board at once with done, full, subset and overlap.

A dealer knows the layout, so it need not count. `done` holds for a number that touches no undecided mine, and
`full` for one that touches no undecided safe square. Two numbers settle their outer squares just when one's
are all safe and the other's are all mines. Each test is a few shifts for the whole board.

Every such test looks only at the squares that it goes on to decide. So a dealer may move mines among the
undecided squares, and every step so far still holds.
"""

from collections import deque

from engine.bits.bitboard import Bitboard
from engine.bits.pairs import outer

# Where the second number of a pair can lie, seen from the first.
_BESIDE = [(dx, dy) for dx in range(-2, 3) for dy in range(-2, 3) if dx or dy]


class Play:
    """One game in progress. `history` holds the undecided squares at some recent moments."""

    # Whether a square that is proved safe shows its number.
    opens = True

    def __init__(self, bits: Bitboard, mines: int, start: int, rules: tuple[str, ...]) -> None:
        self.bits, self.mines, self.start, self.rules = bits, mines, start, rules
        self.undecided = bits.everything ^ start
        self.history: deque[int] = deque(maxlen=200)

    def opening(self) -> int:
        """The first square and its cascade."""
        bits, opened = self.bits, self.start
        zeros = bits.everything & ~bits.near(self.mines)
        while (wider := bits.near(opened & zeros)) != opened:
            opened = wider
        return opened & bits.everything

    def advance(self) -> bool:
        """Go as far as these rules reach. True if that is the end."""
        rules, mines = self.rules, self.mines
        if "done" in rules and "full" in rules:
            self._done_and_full()
            while self.undecided & mines not in (0, self.undecided):
                if not (found := self._by_pairs()):
                    return False
                self.undecided ^= found
                self._done_and_full()
            # The total settles what is left, which is all of one kind.
            return True
        self.undecided &= ~self.opening()
        return not self.undecided

    def total_may_help(self) -> bool:
        """All that `advance` leaves out is comparing the total with one number.

        That needs a number that touches every undecided mine, or every undecided safe square.
        """
        for squares in self.undecided & self.mines, self.undecided & ~self.mines:
            numbers = self.frontier()
            while numbers and squares:
                numbers &= self.bits.near(squares & -squares)
                squares &= squares - 1
            if numbers:
                return True
        return False

    def numbers(self) -> int:
        """The squares that show a number."""
        return self.bits.everything ^ (self.undecided | self.mines)

    def frontier(self) -> int:
        """The numbers that touch an undecided square."""
        return self.bits.near(self.undecided) & self.numbers()

    def reopen(self, squares: int) -> None:
        """Go back to a moment at which these squares were all undecided."""
        while squares & self.undecided != squares:
            self.undecided = self.history.pop() if self.history else self.bits.everything ^ self.start

    def _done_and_full(self, goal: int = -1) -> None:
        """Use done and full until they give no more, or until the squares of `goal` are decided."""
        stride, remember, numbers, opens = self.bits.stride, self.history.append, self.numbers(), self.opens
        mines = self.undecided & self.mines
        safe = self.undecided ^ mines
        # Nearly all of a dealer's time goes here, so each call of `near` is written out: across, then down.
        while (undecided := mines | safe) & goal or goal < 0:
            if opens:
                remember(undecided)
            across = safe | safe << 1 | safe >> 1
            full = numbers ^ numbers & (across | across << stride | across >> stride)
            across = full | full << 1 | full >> 1
            mines ^= mines & (across | across << stride | across >> stride)
            across = mines | mines << 1 | mines >> 1
            by_a_mine = across | across << stride | across >> stride
            before = safe
            for _ in 0, 1:
                done = numbers ^ numbers & by_a_mine
                across = done | done << 1 | done >> 1
                if not (found := safe & (across | across << stride | across >> stride)):
                    break
                safe ^= found
                if not opens:
                    break
                numbers |= found
            if safe is before:
                break
        self.undecided = mines | safe

    def _by_pairs(self) -> int:
        undecided, numbers = self.undecided, self.frontier()
        mines = undecided & self.mines
        if "overlap" in self.rules:
            return self._outer(numbers, mines, undecided ^ mines)
        if "subset" in self.rules:
            return self._outer(numbers, undecided, mines) or self._outer(
                numbers, undecided, undecided ^ mines
            )
        return 0

    def _outer(self, numbers: int, first_lacks: int, second_lacks: int) -> int:
        """The outer squares of every pair in which each number's outer squares lack the squares given for it.

        A number's outer squares are some columns and rows of its block, on the side away from the other
        number. The lists here are indexed by where that other number lies, from -2 to 2.
        """
        stride = self.bits.stride
        first_x, first_y = self._clear_sides(numbers, first_lacks)
        second_x, second_y = self._clear_sides(numbers, second_lacks)
        found_x, found_y = [0] * 5, [0] * 5
        for dx, dy in _BESIDE:
            shift, second = dy * stride + dx, second_x[-dx] & second_y[-dy]
            if first := first_x[dx] & first_y[dy] & (second >> shift if shift > 0 else second << -shift):
                second = first << shift if shift > 0 else first >> -shift
                found_x[dx] |= first
                found_y[dy] |= first
                found_x[-dx] |= second
                found_y[-dy] |= second
        return self.undecided & outer(found_x, found_y, 1, stride)

    def _clear_sides(self, numbers: int, squares: int) -> tuple[list[int], list[int]]:
        """The numbers with none of `squares` in their outer columns, and likewise for rows."""
        stride = self.bits.stride
        sides = []
        for step, other in (1, stride), (stride, 1):
            lines = squares | squares << other | squares >> other
            before, after = numbers ^ numbers & lines << step, numbers ^ numbers & lines >> step
            sides.append([numbers, before, before ^ before & lines, after ^ after & lines, after])
        return sides[0], sides[1]
