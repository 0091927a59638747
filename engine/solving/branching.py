"""The quick way with a small board: try a square both ways, and settle the whole board after each try.

A puzzle made for people needs very few tries. This search learns nothing from its dead ends, so it gives up
early.
"""

from itertools import islice

from engine.bits.tallies import Tallies
from engine.board import Board
from engine.solving.census import fill

# Beyond this many lanes, a pass over the whole board costs more than it saves.
SMALL = 2500
_TRIES = 150


def by_branching(board: Board, start: Tallies, limit: int | None, budget: int) -> list[frozenset[str]] | None:
    """Up to `limit` layouts of a simplified tallies, or None if that would take long."""
    lanes, total = start.lanes, board.total
    if not limit or limit > _TRIES or not lanes.fits or (board.per_line is not None and not lanes.lines):
        return None
    found: list[frozenset[str]] = []
    tries: list[Tallies] = []
    tallies, possible = start, True
    for _ in range(min(_TRIES, budget // lanes.size)):
        if possible and tallies.waiting:
            square = _most_telling(tallies)
            tries += tallies.given(mines=square), tallies.given(safe=square)
        elif possible:
            mines = frozenset(lanes.named(tallies.mines))
            if tallies.hidden:
                free, left = list(lanes.named(tallies.hidden)), None if total is None else total - len(mines)
                found += map(mines.union, islice(fill(free, left), limit - len(found)))
            elif total in (None, len(mines)):
                found.append(mines)
        if not tries or len(found) == limit:
            return found
        tallies = tries.pop()
        possible = tallies.settle()
    return None


def _most_telling(tallies: Tallies) -> int:
    """The hidden square in most facts, above all in facts that are one step from being used up."""
    lanes, waiting = tallies.lanes, tallies.waiting
    one_mine, one_safe = (
        tallies.mine_tally + lanes.ones & waiting,
        tallies.safe_tally + lanes.ones & waiting,
    )
    weights = (waiting >> 7) + ((one_mine | one_safe) >> 7) + ((one_mine & one_safe) >> 7) * 3
    scores = lanes.around(weights & lanes.squares * 0xFF if lanes.lines else weights)
    # The highest score is found a binary digit at a time, on all squares at once.
    best = tallies.hidden
    for digit in 5, 4, 3, 2, 1, 0:
        best = best & scores >> digit or best
    return best & -best
