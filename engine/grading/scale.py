"""The scale: from the moves that solve a board to a tier, a score and a time."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from engine.kernel.rules import RULES
from engine.rulebook import RULEBOOK
from engine.search.chains import MAX_WHAT_IF_FIRINGS, longest_case
from engine.search.counting import derivations
from engine.search.position import Move

TIERS = ("easy", "medium", "hard", "extreme", "insane")
BEYOND = "beyond"

# The lowest and the highest score of each tier.
BANDS = {
    "easy": (4, 19),
    "medium": (20, 39),
    "hard": (40, 59),
    "extreme": (60, 79),
    "insane": (80, 100),
    BEYOND: (101, 101),
}

# Seconds. A what-if adds a chain step for each of its steps, an either-way two for each of its longer case.
EST_TIME = {"square": 1, "derived fact": 14, "chain step": 10} | {
    name: rule.seconds for name, rule in RULEBOOK.items()
}

# The time that scores in the middle of a band: about that of a dealt 10×10 puzzle.
_MIDDLE_SECONDS = {"easy": 130, "medium": 190, "hard": 240, "extreme": 350, "insane": 430, BEYOND: 1}


@dataclass(frozen=True)
class Grade:
    """`steps` counts the grader's steps by rule. `undecided` is 0 unless the tier is "beyond"."""

    tier: str
    score: int
    seconds: int
    steps: dict[str, int] = field(default_factory=dict, hash=False)
    undecided: int = 0


def tier_of(move: Move) -> str:
    if derivations(move.facts):
        return RULEBOOK["count"].tier
    return "insane" if longest_case(move) > MAX_WHAT_IF_FIRINGS else RULEBOOK[move.rule].tier


def seconds_for(move: Move) -> int:
    return (
        EST_TIME[move.rule]
        + EST_TIME["square"] * len(move.findings)
        + EST_TIME["derived fact"] * derivations(move.facts)
        + EST_TIME["chain step"] * longest_case(move) * len(move.cases)
    )


def score_for(tier: str, seconds: int) -> int:
    """More work scores higher, by ever less, so that no amount of it leaves the band."""
    low, high = BANDS[tier]
    return low + (high + 1 - low) * seconds // (seconds + _MIDDLE_SECONDS[tier])


def grade_of(moves: Iterable[Move], undecided: int) -> Grade:
    hardest = seconds = 0
    used: Counter[str] = Counter()
    for move in moves:
        hardest = max(hardest, TIERS.index(tier_of(move)))
        seconds += seconds_for(move)
        used[move.rule] += 1
    tier = BEYOND if undecided else TIERS[hardest]
    return Grade(tier, score_for(tier, seconds), seconds, {rule: used[rule] for rule in RULES}, undecided)
