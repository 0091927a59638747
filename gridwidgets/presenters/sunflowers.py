"""Sunflowers: plant flowers so that each number counts the flowers around it."""

import datetime
from collections.abc import Iterable, Mapping
from numbers import Integral
from typing import Any, TypedDict

import engine
from engine.arguments import one_of
from engine.dealing.chance import Seed
from engine.dealing.sunflowers.bank import daily_number
from engine.dealing.sunflowers.tiers import default_minimums
from engine.errors import OutOfBudget
from engine.games.sunflowers_game import LIVES, SunflowersGame
from engine.grading import TIERS, Grade
from gridwidgets.presenters.base import move
from gridwidgets.presenters.boards import Accent, Source
from gridwidgets.presenters.deals import Deal, given_deal, is_a_name, last_unfinished
from gridwidgets.presenters.puzzle import PuzzlePresenter, PuzzleScene

DAILIES = {"daily": "Daily Puzzle", "daily-master": "Daily Master"}
USUAL_SIZE = 10
SIZES = range(6, 21)

Minimums = Mapping[str, int] | None


class GradeScene(TypedDict):
    tier: str
    score: int
    seconds: int


class FillScene(TypedDict):
    mark: str
    squares: list[str]


class SunflowersScene(PuzzleScene):
    lives: int
    mostLives: int
    grade: GradeScene | None
    # For each faded number, the mark that its blank neighbours take, and those neighbours.
    fills: dict[str, FillScene]
    # For each tier, the least steps of each rule that it usually has.
    minimums: dict[str, dict[str, int]]
    sizes: list[int]


class SunflowersPresenter(PuzzlePresenter[SunflowersGame]):
    """`tier` is "easy", "medium", "hard", "extreme" or "insane". It may also be "daily", "daily-master",
    the number of a puzzle in the bank, or any board with exactly one solution.

    `minimums` is the least steps wanted of each rule, such as `{"subset": 4}`. With no seed,
    an unfinished game comes back. The options are `timer`, `highlight` and `dark`.
    `save=False` saves nothing.
    """

    bundle = "sunflowers"
    title = "Sunflowers"

    def __init__(
        self,
        tier: Source | Deal | int | None = None,
        seed: Seed = None,
        *,
        size: int | None = None,
        minimums: Minimums = None,
        save: bool = True,
        **options: Any,
    ) -> None:
        self._saves = save
        by_chance = False
        if isinstance(tier, Deal):
            deal, name, by_chance = tier, tier.label or tier.tier, True
        elif isinstance(tier, int | Integral) or (isinstance(tier, str) and tier.isdecimal()):
            deal = _numbered(int(tier))
            name = deal.label
        elif tier is None or is_a_name(tier):
            word = one_of("Sunflowers tier", tier or "easy", (*TIERS, *DAILIES))
            by_chance = seed is None or word in DAILIES
            is_open = (tier, seed, size, minimums) == (None, None, None, None)
            latest = last_unfinished(self.bundle) if is_open and save else None
            deal = latest or self._pick(word, size, seed, minimums, resume=minimums is None)
            name = DAILIES.get(word) or ("" if is_open else word + f", seed {seed}" * (seed is not None))
        else:
            deal = given_deal(tier)
            name = f"{deal.board.width}×{deal.board.height}"
        super().__init__(deal, name, by_chance, save, **options)

    def new_game(self, deal: Deal) -> SunflowersGame:
        try:
            self.grade: Grade | None = engine.grade(deal.board)
        except OutOfBudget:
            self.grade = None
        return SunflowersGame(deal.board, deal.solution)

    @property
    def lives(self) -> int:
        return self.game.lives

    @move
    def tap(self, square: str) -> None:
        """Cycle a square: empty, flower, blank. On a faded number, fill in its neighbours."""
        self.game.tap(square)

    @move
    def plant(self, squares: Iterable[str] | str) -> None:
        """Plant flowers. If any is wrong, that costs one life."""
        self.game.mark(squares, "mine")

    @move
    def fill(self, square: str, pencil: bool = False) -> None:
        """Fill in the neighbours of a faded number."""
        self.game.fill(square, pencil)

    @move
    def deal(
        self,
        tier: str = "easy",
        size: int | None = None,
        seed: Seed = None,
        minimums: Minimums = None,
        resume: bool = False,
    ) -> None:
        """Change to a daily, to a new board or, with `resume`, to the tier's unfinished game of any size."""
        tier = one_of("Sunflowers tier", tier, (*TIERS, *DAILIES))
        resumes = resume and seed is None and self._saves
        left = last_unfinished(self.bundle, tier, begun_first=True) if resumes else None
        self.play(left or self._pick(tier, size, seed, minimums, resume=False))

    @move
    def open_number(self, number: int) -> None:
        """Change to a puzzle from the bank."""
        self.play(_numbered(number))

    def scene(self) -> SunflowersScene:
        grade = self.grade
        self._rings = {} if self.game.proof_mode else self.game.rings()
        return {
            **super().scene(),
            "lives": self.lives,
            "mostLives": LIVES,
            "grade": GradeScene(tier=grade.tier, score=grade.score, seconds=grade.seconds) if grade else None,
            "fills": {
                name: {"mark": ring.filling, "squares": ring.blank}
                for name, ring in self._rings.items()
                if ring.filling
            },
            "minimums": {tier: dict(default_minimums(tier)) for tier in TIERS},
            "sizes": list(SIZES),
        }

    def accents(self) -> dict[str, Accent]:
        accents = super().accents()
        if self.game.proof_mode:
            return accents
        highlight = self.options["highlight"]
        for name, ring in self._rings.items():
            if ring.filling or (highlight and ring.is_finished):
                accents[name] = "faded" if ring.filling else "finished"
        return accents | dict.fromkeys(sorted(self.game.wilted), "wilted")

    def _pick(self, tier: str, size: int | None, seed: Seed, minimums: Minimums, resume: bool) -> Deal:
        if tier in DAILIES:
            deal = _numbered(daily_number(datetime.date.today(), master=tier == "daily-master"))
            return deal._replace(label=f"{DAILIES[tier]} · {deal.label}")
        if resume and seed is None and self._saves and (saved := last_unfinished(self.bundle, tier, size)):
            return saved
        puzzle = engine.sunflowers(tier, size=size or USUAL_SIZE, seed=seed, minimums=minimums)
        return Deal(puzzle.board, puzzle.solution, tier, exact=puzzle.exact)


def _numbered(number: int) -> Deal:
    puzzle = engine.numbered_puzzle(number)
    return Deal(puzzle.board, puzzle.solution, puzzle.grade.tier, f"No. {number}")
