"""Every way to fill a dozen squares with flowers, tried at once.

The squares are numbered from 0. A fact is a set of them, as an integer, and so is a filling:
the squares with flowers. A *table* is a set of fillings: its bit n says whether filling n is in it.
"""

import re
from functools import cache
from itertools import combinations

from engine.bits.bitboard import each

# Each square more doubles the length of a table.
MAX_SQUARES = 12


def stubborn_fillings(facts: list[int], count: int) -> list[int]:
    """The fillings that their own numbers fix, although no done, full, subset or overlap applies.

    None has more flowers than empty squares.
    """
    # Two facts give way when one's outer squares are all flowers and the other's are all empty.
    # Done and full are the same test, against a fact with no squares.
    pairs = [(fact, 0) for fact in facts] + [pair for pair in combinations(facts, 2) if pair[0] & pair[1]]
    easy = 0
    for first, second in pairs:
        first_full, first_empty = _full_and_empty(first & ~second, count)
        second_full, second_empty = _full_and_empty(second & ~first, count)
        easy |= first_full & second_empty | first_empty & second_full
    # A filling and its opposite take the same reasoning, so look only at those whose last square is empty.
    stubborn = _full_and_empty(1 << count - 1, count)[1] & ~easy

    # What each square adds to the numbers, at four bits a number. Fillings with equal sums look the same.
    adds = [0] * count
    for place, fact in enumerate(facts):
        for square in each(fact):
            adds[square.bit_length() - 1] += 1 << 4 * place
    # Doubled and measured from the middle, the sums of a filling and its opposite differ only in sign.
    low, high = _doubled_sums(adds[:6], -sum(adds)), _doubled_sums(adds[6:], 0)
    only = {0: 0}
    for match in re.finditer("1", f"{stubborn:b}"[::-1]):
        filling = match.start()
        numbers = abs(low[filling & 63] + high[filling >> 6])
        only[numbers] = 0 if numbers in only else filling
    both = [found for filling in only.values() if filling for found in (filling, (1 << count) - 1 ^ filling)]
    return sorted(filling for filling in both if 2 * filling.bit_count() <= count)


def falls_to_chains(facts: list[int], count: int, filling: int, steps: int) -> bool:
    """Whether what-ifs of so many steps decide every square. A quick screen: the grader has the last word."""
    numbered = [(fact, (fact & filling).bit_count()) for fact in facts]

    def breaks(undecided: int, flowers: int, steps: int) -> bool:
        ready = []
        for fact, number in numbered:
            room, need = fact & undecided, number - (fact & flowers).bit_count()
            if need < 0 or need > room.bit_count():
                return True
            if steps and room and (not need or need == room.bit_count()):
                ready.append((undecided ^ room, flowers | room if need else flowers))
        return any(breaks(*after, steps - 1) for after in ready) if ready else False

    undecided, before = (1 << count) - 1, 0
    while undecided not in (0, before):
        before = undecided
        for square in each(before):
            # Only the false supposition can break.
            if breaks(undecided ^ square, (filling & ~undecided) | (square & ~filling), steps):
                undecided ^= square
    return not undecided


@cache
def _full_and_empty(squares: int, count: int) -> tuple[int, int]:
    """The table of fillings with a flower on each of these squares, and of those with a flower on none."""
    empty = 1
    for square in each((1 << count) - 1 ^ squares):
        empty |= empty << square
    return empty << squares, empty


def _doubled_sums(terms: list[int], start: int) -> list[int]:
    """For each subset of the terms, `start` and twice its sum."""
    sums = [start]
    for term in terms:
        sums += [total + 2 * term for total in sums]
    return sums
