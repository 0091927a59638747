"""Deal Sudomine: numbers count their neighbours, and every row and column holds the same number of mines."""

from typing import NamedTuple

from engine.arguments import one_of, whole_number
from engine.bits.tallies import what_ifs_finish
from engine.dealing.chance import Chance, Seed
from engine.dealing.puzzle import DealError, Effort, Puzzle
from engine.dealing.sudomine.line_sums import draw_rows
from engine.dealing.sudomine.stripping import Stripper
from engine.grid import square_name
from engine.phrases import plural
from engine.search import finishes


class SudomineTier(NamedTuple):
    """`max_depth` is how deep suppositions may nest: 0 allows none."""

    size: int
    per_line: int
    handed_back: int
    max_depth: int


SUDOMINE_TIERS = {
    "survey": SudomineTier(5, 1, 4, 0),
    "seam": SudomineTier(6, 2, 3, 0),
    "deep-cut": SudomineTier(7, 2, 0, 1),
}
MAX_SIZE = 12
NODE_BUDGET = 100_000
# Nodes in all, after which no new attempt starts. This many take a few seconds.
_PATIENCE = 10_000_000


def sudomine(
    tier: str = "survey",
    seed: Seed = None,
    *,
    size: int | None = None,
    per_line: int | None = None,
    handed_back: int | None = None,
    budget: int = NODE_BUDGET,
    attempts: int | None = None,
) -> Puzzle:
    """A board with one solution, which a person can finish. What is not given comes from the tier.

    `handed_back` clues return after all that can go have gone: the more, the easier.
    `budget` is the most nodes that one check of uniqueness may take.
    Raises DealError after `attempts` layouts, or a few seconds of work if None.
    """
    usual = SUDOMINE_TIERS[one_of("Sudomine tier", tier, SUDOMINE_TIERS)]
    size = usual.size if size is None else whole_number("size", size, 2, MAX_SIZE)
    per_line = whole_number("per_line", usual.per_line if per_line is None else per_line, 1, size - 1)
    if handed_back is None:
        handed_back = (
            usual.handed_back * size * (size - per_line) // (usual.size * (usual.size - usual.per_line))
        )
    handed_back = whole_number("handed_back", handed_back, 0, size * (size - per_line))
    budget = whole_number("budget", budget, 1)
    attempts = None if attempts is None else whole_number("attempts", attempts, 1)
    # A case of one supposition holds only done and full, and is no longer than the board has squares.
    max_chain = size**2 if usual.max_depth else None

    chance, effort, work = Chance(seed), Effort(), 0
    while work < _PATIENCE if attempts is None else effort.attempts < attempts:
        effort.attempts += 1
        stripper = Stripper(draw_rows(size, per_line, chance), budget)
        unique = stripper.is_unique()
        if unique:
            removed = stripper.strip(chance.shuffled(sorted(stripper.clues)))
            stripper.toggle(chance.sample(removed, min(handed_back, len(removed))))
        effort.budget_hits += stripper.budget_hits
        work += stripper.work + 200 * size**2
        board = stripper.board()
        if stripper.budget_hits and not (unique and handed_back):
            effort.rejections["out of budget"] += 1
        elif not unique:
            effort.rejections["not unique"] += 1
        elif not (
            what_ifs_finish(board, stripper.mines) if usual.max_depth else finishes(board, max_depth=0)
        ):
            effort.rejections["needs nesting" if usual.max_depth else "needs a supposition"] += 1
        else:
            solution = frozenset(square_name(x, y) for x, y in stripper.mines)
            return Puzzle(
                "sudomine",
                board,
                solution,
                effort,
                chance.seed,
                max_chain=max_chain,
                max_depth=usual.max_depth,
            )
    causes = ", ".join(f"{count} {cause}" for cause, count in effort.rejections.most_common())
    raise DealError(
        f"In {plural(effort.attempts, 'attempt')} we found no such {size}×{size} board ({causes}). "
        "Hand more clues back, or try a smaller size.",
        effort,
    )
