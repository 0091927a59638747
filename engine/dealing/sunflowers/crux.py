"""The crux of an Extreme or Insane puzzle: a few clues that settle their squares, but not two at a time.

Taking clues away at random seldom leaves such a spot, so the dealer finds one first and builds the board
around it. No other clue may touch its squares. Then nothing else on the board can make it easier.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import NamedTuple

from engine.bits.bitboard import Bitboard, each
from engine.bits.fillings import MAX_SQUARES, falls_to_chains, stubborn_fillings
from engine.dealing.chance import Chance
from engine.dealing.sunflowers.garden import Garden
from engine.dealing.sunflowers.tiers import SunflowerTier
from engine.grading.scale import Grade, grade_of
from engine.kernel.rules import BLOCK_RULES
from engine.search import MAX_WHAT_IF_FIRINGS, finishes
from engine.search.ladder import chain_rungs, climb, direct_rungs
from engine.search.position import Position
from engine.view import SAFE

# How many clues a crux has, in a window how wide and how high.
_WINDOWS = ((5, 4, 4), (6, 4, 4), (7, 4, 4), (7, 5, 4), (7, 4, 5), (8, 4, 4), (8, 5, 4), (8, 4, 5))
# The ways to fill one shape are much alike, so a few of them will do.
_FILLINGS_TRIED = 3
# Choose among this many cruxes, or among those of so many shapes. With none yet, go on to the last figure.
_ENOUGH_CRUXES, _ENOUGH_SHAPES, _MAX_SHAPES = 5, 700, 4000


class Crux(NamedTuple):
    clues: int
    squares: int
    flowers: int
    grade: Grade


def find_crux(bits: Bitboard, tier: SunflowerTier, planted: list[Crux], chance: Chance) -> Crux | None:
    """A crux clear of those planted: of several, the best for the minimums, and then the hardest."""
    found: list[Crux] = []
    other_clues, other_squares = sum(crux.clues for crux in planted), sum(crux.squares for crux in planted)
    for tried in range(_MAX_SHAPES):
        if len(found) >= _ENOUGH_CRUXES or (found and tried >= _ENOUGH_SHAPES):
            break
        if shape := _shape(bits, other_clues, other_squares, chance):
            for crux in _cruxes_in(bits, tier, *shape, chance):
                if lacking(tier, [*planted, crux]) < max(1, lacking(tier, planted)):
                    found.append(crux)
                    break
    return min(found, key=lambda crux: (lacking(tier, [*planted, crux]), -crux.grade.seconds), default=None)


def lacking(tier: SunflowerTier, planted: list[Crux]) -> int:
    """How many more suppositions the minimums ask for."""
    return tier.shortfall([crux.grade for crux in planted], BLOCK_RULES)


@cache
def _window(side: int, width: int, height: int) -> list[int]:
    """The squares of a window in the top left corner."""
    return [1 << y * (side + 1) + x for y in range(height) for x in range(width)]


def _shape(bits: Bitboard, other_clues: int, other_squares: int, chance: Chance) -> tuple[int, int] | None:
    """Some clues close together, and the squares that are left to them."""
    near, side = bits.near, bits.lanes.width
    count, width, height = chance.choice(_WINDOWS)
    corner = chance.below(side - height + 1) * bits.stride + chance.below(side - width + 1)
    clues = sum(chance.sample(_window(side, width, height), count)) << corner
    seen = seen_twice = 0
    for offset in bits.lanes.offsets:
        beside = clues << offset if offset > 0 else clues >> -offset
        seen_twice |= seen & beside
        seen |= beside
    squares = seen_twice & bits.everything & ~clues
    while squares.bit_count() <= MAX_SQUARES:
        if (seen | clues) & other_squares or near(other_clues) & squares or clues & other_clues:
            break
        # A square that no clue outside could touch has to be part of the crux.
        inside = squares | other_squares
        cut_off = bits.everything & ~(near(bits.everything & ~near(inside)) | inside | clues | other_clues)
        if not cut_off:
            return clues, squares
        if cut_off & ~seen:
            break
        squares |= cut_off
    return None


def _cruxes_in(
    bits: Bitboard, tier: SunflowerTier, clues: int, squares: int, chance: Chance
) -> Iterator[Crux]:
    facts = [bits.near(clue) & squares for clue in each(clues)]
    if not _is_promising(facts):
        return
    order = list(each(squares))
    numbered = {square: 1 << place for place, square in enumerate(order)}
    facts = [sum(map(numbered.__getitem__, each(fact))) for fact in facts]
    fillings = stubborn_fillings(facts, len(order))
    for filling in chance.sample(fillings, min(len(fillings), _FILLINGS_TRIED)):
        if tier.name == "insane" and falls_to_chains(facts, len(order), filling, MAX_WHAT_IF_FIRINGS):
            continue
        flowers = sum(square for square in order if numbered[square] & filling)
        if found := _grade_alone(Garden(bits, flowers, clues, tier.rules), squares, tier):
            yield Crux(clues, squares, flowers, found)


def _is_promising(facts: list[int]) -> bool:
    """A shape whose facts are tiny, or lie inside one another, nearly always gives way to a subset."""
    if min(map(int.bit_count, facts)) < 2 or len(set(facts)) < len(facts):
        return False
    return sum([first & second in (first, second) for first, second in combinations(facts, 2)]) < 2


def _grade_alone(garden: Garden, squares: int, tier: SunflowerTier) -> Grade | None:
    """The grade with the rest of the board given, if it takes this tier's rules and no easier ones."""
    rest = garden.bits.named(garden.bits.everything ^ garden.clues ^ squares)
    board = garden.board().with_cells(dict.fromkeys(rest, SAFE))
    # Counting and derived facts must not get round it either.
    if finishes(board, (*tier.rules[:-1], "count"), MAX_WHAT_IF_FIRINGS):
        return None
    position = Position(board, tier.rules)
    moves = list(climb(position, direct_rungs(position) + chain_rungs(position, tier.max_chain)))
    return None if position.left else grade_of(moves, 0)
