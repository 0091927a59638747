"""Random choices that a seed repeats on every Python.

Python promises only that `random()` keeps its sequence. Its `shuffle` and `sample` may change, so we have our
own.
"""

import operator
from collections.abc import Iterable, Sequence
from random import Random, SystemRandom
from typing import TypeVar

from engine.errors import InputError

T = TypeVar("T")
Seed = int | str | None


class Chance:
    """A stream of choices. With no seed it picks one, and `seed` tells which."""

    def __init__(self, seed: Seed = None) -> None:
        if seed is None:
            seed = SystemRandom().getrandbits(48)
        elif not isinstance(seed, str):
            try:
                seed = operator.index(seed)
            except TypeError:
                raise InputError(f"A seed is a whole number or a word, not {seed!r}.") from None
        self.seed = seed
        # Random drops the sign of a number, so that -1 would deal the board of 1.
        source = Random(str(seed) if isinstance(seed, int) and seed < 0 else seed)
        self.random = source.random
        self.bits = source.getrandbits

    def below(self, limit: int) -> int:
        """One of 0, 1, … limit - 1, all equally likely."""
        length = limit.bit_length()
        if not length:
            raise IndexError("There is nothing to choose from.")
        while (number := self.bits(length)) >= limit:
            pass
        return number

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def sample(self, items: Iterable[T], count: int) -> list[T]:
        """`count` of the items, in random order."""
        pool, random = list(items), self.random
        size = len(pool)
        for place in range(count):
            other = place + int(random() * (size - place))
            pool[place], pool[other] = pool[other], pool[place]
        return pool[:count]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        pool = list(items)
        return self.sample(pool, len(pool))


def pick(squares: int, chance: Chance) -> int:
    """One of the squares, all equally likely."""
    rank, start = int(chance.random() * squares.bit_count()), 0
    while rank > 8:
        half = squares.bit_length() // 2
        low = squares & (1 << half) - 1
        if rank < (in_low := low.bit_count()):
            squares = low
        else:
            squares, rank, start = squares >> half, rank - in_low, start + half
    for _ in range(rank):
        squares &= squares - 1
    return (squares & -squares) << start


def scatter(count: int, room: int, chance: Chance) -> int:
    """`count` of the squares in `room`, with every such set equally likely.

    Each square is first taken with about the right chance, by mixing random bits. Then single squares mend
    the count.
    """
    size, chosen = room.bit_length(), 0
    places = size.bit_length() // 2 + 3
    share = (count << places) // (room.bit_count() + 1)
    for place in range(places):
        chosen = chosen | chance.bits(size) if share >> place & 1 else chosen & chance.bits(size)
    chosen &= room
    excess = chosen.bit_count() - count
    for _ in range(abs(excess)):
        pool = chosen if excess > 0 else room ^ chosen
        # A blind try is cheaper than `pick`, and as fair.
        chosen ^= pool & 1 << int(chance.random() * size) or pick(pool, chance)
    return chosen
