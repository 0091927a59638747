"""What each tier of Sunflowers asks of a board."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from engine.arguments import one_of, whole_number
from engine.errors import InputError
from engine.grading import BEYOND, TIERS, Grade
from engine.search import INSANE_CHAIN_FIRINGS, MAX_WHAT_IF_FIRINGS

# The techniques that a slider can ask for more of, one for each tier above Easy.
TECHNIQUES = ("subset", "overlap", "what-if", "either-way")
MAX_MINIMUM = 50


class SunflowerTier(NamedTuple):
    """`zeros` are the numbers of zeros that a board may show."""

    name: str
    zeros: tuple[int, ...]
    minimums: dict[str, int]
    max_chain: int | None = None

    @property
    def techniques(self) -> tuple[str, ...]:
        return TECHNIQUES[: TIERS.index(self.name)]

    @property
    def rules(self) -> tuple[str, ...]:
        return ("done", "full", *self.techniques)

    def miss(self, found: Grade) -> tuple[int, int]:
        """How many tiers a grade is from this one, and how many steps short of the minimums."""
        return abs((*TIERS, BEYOND).index(found.tier) - TIERS.index(self.name)), self.shortfall([found])

    def shortfall(self, grades: Sequence[Grade], techniques: Iterable[str] = TECHNIQUES) -> int:
        """How many steps these grades together are short of the minimums."""
        return sum(
            max(0, self.minimums.get(rule, 0) - sum(found.steps[rule] for found in grades))
            for rule in techniques
        )


SUNFLOWER_TIERS = {
    "easy": SunflowerTier("easy", (1, 2), {}),
    "medium": SunflowerTier("medium", (1, 2), {"subset": 2}),
    "hard": SunflowerTier("hard", (1,), {"subset": 1, "overlap": 2}),
    # A what-if of one step is an overlap, so every what-if that the grader takes has two or more.
    "extreme": SunflowerTier("extreme", (0,), {"what-if": 2}, MAX_WHAT_IF_FIRINGS),
    "insane": SunflowerTier("insane", (0,), {"either-way": 1}, INSANE_CHAIN_FIRINGS),
}


def tier_with(name: str, minimums: Mapping[str, int] | None = None) -> SunflowerTier:
    """The tier, with some of its minimums changed."""
    tier = SUNFLOWER_TIERS[one_of("tier", name, TIERS)]
    if not isinstance(minimums, Mapping | None):
        raise InputError(f'Give the minimums by technique, as in {{"subset": 3}}, not as {minimums!r}.')
    changed = dict(tier.minimums)
    for given, least in (minimums or {}).items():
        technique = one_of("technique", given, TECHNIQUES)
        changed[technique] = whole_number(f"The minimum for {technique}", least, 0, MAX_MINIMUM)
        if changed[technique] and technique not in tier.techniques:
            first = TIERS[TECHNIQUES.index(technique) + 1]
            raise InputError(f"{tier.name.title()} puzzles use no {technique}: it starts at {first.title()}.")
    return tier._replace(minimums=changed)


def default_minimums(tier: str) -> dict[str, int]:
    """Where the sliders start: the least number of steps by each technique that this tier may use."""
    found = tier_with(tier)
    return dict.fromkeys(found.techniques, 0) | found.minimums
