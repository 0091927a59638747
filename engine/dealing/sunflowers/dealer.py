"""Dealing Sunflowers: sow a layout that the rules can solve, strip its clues, and let the grader judge."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.arguments import whole_number
from engine.bits.bitboard import Bitboard, bitboard_of, each
from engine.dealing.chance import Chance, Seed, pick
from engine.dealing.puzzle import DealError, Effort, Puzzle
from engine.dealing.sunflowers.crux import Crux, find_crux, lacking
from engine.dealing.sunflowers.garden import Garden
from engine.dealing.sunflowers.tiers import SunflowerTier, tier_with
from engine.grading import Grade, grade

MIN_SIZE, MAX_SIZE = 6, 20
MAX_ATTEMPTS = 90
# How often to sow again where the rules get stuck.
_MAX_REPAIRS = 60
# An Extreme or Insane board gets a crux for each so many squares, or more if its minimums need them.
_SQUARES_A_CRUX = 120
_SQUARES_TO_STRIP = 190


class Candidate(NamedTuple):
    """With the clues that must stay, the squares of the cruxes and where flowers may change."""

    garden: Garden
    kept: int
    cruxes: int
    bed: int


def sunflowers(
    tier: str = "easy", size: int = 10, seed: Seed = None, minimums: Mapping[str, int] | None = None
) -> Puzzle:
    """A Sunflowers puzzle: easy, medium, hard, extreme or insane.

    `minimums` changes how many steps of each technique it must take, as in `{"overlap": 4}`.
    After 90 attempts with no match, the closest is dealt, with `.exact` false.
    """
    wanted = tier_with(tier, minimums)
    size = whole_number("size", size, MIN_SIZE, MAX_SIZE)
    dealer = Dealer(bitboard_of(size, size), wanted, Chance(seed))
    garden, found = dealer.deal()
    puzzle = puzzle_of(garden, wanted, dealer.effort, dealer.chance.seed, wanted.miss(found) == (0, 0))
    # The dealer has worked out already what the puzzle would when asked.
    vars(puzzle)["grade"] = found
    return puzzle


def puzzle_of(garden: Garden, tier: SunflowerTier, effort: Effort, seed: Seed, exact: bool = True) -> Puzzle:
    solution = garden.bits.named(garden.mines)
    return Puzzle("sunflowers", garden.board(), solution, effort, seed, exact, tier.rules, tier.max_chain, 1)


class Dealer:
    def __init__(self, bits: Bitboard, tier: SunflowerTier, chance: Chance) -> None:
        self.bits, self.tier, self.chance = bits, tier, chance
        self.effort = Effort()

    def deal(self) -> tuple[Garden, Grade]:
        """The first board that matches, or else the closest."""
        miss = self.tier.miss
        closest: tuple[Candidate, Grade] | None = None
        for attempt in range(MAX_ATTEMPTS):
            self.effort.attempts += 1
            # A new start gets out of a dead end. Building on the closest board climbs to high minimums.
            if closest and attempt > 3 and attempt % 2:
                sown = self._sow(closest[0], self.bits.near(pick(self.bits.everything, self.chance)))
            else:
                sown = self._fresh()
            if sown is None:
                self.effort.rejections["no way in"] += 1
                continue
            candidate, found = self._stripped(sown)
            if miss(found) == (0, 0):
                return candidate.garden, found
            self.effort.rejections["wrong tier" if miss(found)[0] else "below the minimums"] += 1
            if closest is None or miss(found) <= miss(closest[1]):
                closest = candidate, found
        if closest is None:
            raise DealError("No Sunflowers board came of these settings. Try another seed.", self.effort)
        return closest[0].garden, closest[1]

    def _stripped(self, sown: Candidate) -> tuple[Candidate, Grade]:
        """A small board seldom comes out hard. It is also quick to strip, so it gets a few tries."""
        tries = []
        for _ in range(max(1, _SQUARES_TO_STRIP // self.bits.everything.bit_count())):
            garden = sown.garden.stripped(sown.kept, self.chance)
            tries.append((sown._replace(garden=garden), grade(garden.board())))
            if self.tier.miss(tries[-1][1]) == (0, 0):
                break
        return min(tries, key=lambda tried: self.tier.miss(tried[1]))

    def _fresh(self) -> Candidate | None:
        bits, chance = self.bits, self.chance
        planted = self._plant() if self.tier.max_chain else []
        zeros = sum(chance.sample(each(bits.everything), chance.choice(self.tier.zeros)))
        while True:
            kept = zeros | sum(crux.clues for crux in planted)
            inside = sum(crux.squares for crux in planted)
            bed = bits.everything & ~(inside | kept | bits.near(zeros))
            garden = Garden(bits, sum(crux.flowers for crux in planted), 0, self.tier.rules)
            candidate = self._sow(Candidate(garden, kept, inside, bed), bits.everything)
            if candidate or not planted:
                return candidate
            planted.pop()

    def _plant(self) -> list[Crux]:
        """Cruxes enough for the minimums and for the size of the board, if there is room."""
        planted: list[Crux] = []
        least = max(1, self.bits.everything.bit_count() // _SQUARES_A_CRUX)
        while len(planted) < least or lacking(self.tier, planted):
            crux = find_crux(self.bits, self.tier, planted, self.chance)
            if crux is None:
                self.effort.budget_hits += 1
                break
            planted.append(crux)
        return planted

    def _sow(self, old: Candidate, patch: int) -> Candidate | None:
        """New flowers in the patch, and all the clues around it, until all but the cruxes can be decided."""
        bits = self.bits
        garden = Garden(bits, old.garden.mines, old.garden.clues, self.tier.rules)
        length = bits.everything.bit_length()
        for _ in range(_MAX_REPAIRS):
            one_in_four = self.chance.bits(length) & self.chance.bits(length)
            garden.mines ^= (garden.mines ^ one_in_four) & patch & old.bed
            # Only a square beside a flower may show a number, since the zeros have been chosen already.
            allowed = bits.everything & bits.near(garden.mines) & ~garden.mines & ~bits.near(old.cruxes)
            garden.clues = old.kept | (garden.clues | bits.near(patch)) & allowed
            if not (stuck := garden.out_of_reach(bits.everything ^ old.cruxes)):
                return old._replace(garden=garden)
            self.effort.repairs += 1
            patch = bits.near(stuck) & bits.everything
        return None
