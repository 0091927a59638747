"""Sudomine: numbers count their neighbours, and every row and column holds the same number of mines."""

from typing import Any, Literal, TypedDict

import engine
from engine.arguments import one_of
from engine.dealing.chance import Seed
from engine.games.sudomine_game import SudomineGame, percent_left, points_for, stake_of
from gridwidgets.presenters.base import move
from gridwidgets.presenters.boards import Source
from gridwidgets.presenters.deals import Deal, given_deal, is_a_name, last_unfinished
from gridwidgets.presenters.puzzle import PuzzlePresenter, PuzzleScene


class StakeScene(TypedDict):
    points: int
    seconds: int
    percentLeft: int


class SudomineScene(PuzzleScene):
    stake: StakeScene
    points: int
    reveals: int


class SudominePresenter(PuzzlePresenter[SudomineGame]):
    """`tier` is "survey", "seam" or "deep-cut", or else any board with exactly one solution.

    With no seed, an unfinished game comes back. `timer=False` hides the clock; `save=False` saves nothing.
    """

    bundle = "sudomine"
    title = "Sudomine"

    def __init__(
        self, tier: Source | Deal | None = None, seed: Seed = None, *, save: bool = True, **options: Any
    ) -> None:
        if isinstance(tier, Deal):
            super().__init__(tier, tier.tier, True, save, **options)
        elif tier is None or is_a_name(tier):
            word = _tier_name(tier)
            left = last_unfinished(self.bundle, word if tier else "") if save and seed is None else None
            deal = left or _dealt(word, seed)
            name = "" if tier is None and seed is None else deal.tier + f", seed {seed}" * (seed is not None)
            super().__init__(deal, name, seed is None, save, **options)
        else:
            deal = given_deal(tier)
            super().__init__(deal, f"{deal.board.width}×{deal.board.height}", False, save, **options)

    def new_game(self, deal: Deal) -> SudomineGame:
        return SudomineGame(deal.board, deal.solution)

    @property
    def reveals(self) -> int:
        return self.game.reveals

    @property
    def points(self) -> int:
        """What the game earned, or what it would earn if it were won now."""
        return points_for(self.tier, self.seconds, self.reveals, self.game.hints_charged)

    @move
    def tap(self, square: str, first: Literal["mine", "safe"] = "mine") -> None:
        """Cycle a square: the first mark ("mine" or "safe"), the other mark, blank."""
        self.game.tap(square, first)

    @move
    def reveal(self) -> None:
        """Fill in one square and lock it, for 30% of the points."""
        self.game.reveal()

    @move
    def deal(self, tier: str | None = None, seed: Seed = None, resume: bool = False) -> None:
        """Change to a new board or, with `resume`, to the tier's unfinished game if it has one."""
        word = _tier_name(tier or (self.tier if self.tier in engine.SUDOMINE_TIERS else None))
        resumes = resume and seed is None and self._saves
        left = last_unfinished(self.bundle, word, begun_first=True) if resumes else None
        self.play(left or _dealt(word, seed))

    def scene(self) -> SudomineScene:
        points, seconds = stake_of(self.tier)
        left = percent_left(self.reveals, self.game.hints_charged)
        stake = StakeScene(points=points, seconds=seconds, percentLeft=left)
        return {**super().scene(), "stake": stake, "points": self.points, "reveals": self.reveals}

    def unranked(self) -> str:
        return "a square was revealed" if self.reveals else super().unranked()


def _tier_name(tier: object) -> str:
    return one_of("Sudomine tier", str(tier or "survey"), engine.SUDOMINE_TIERS)


def _dealt(tier: str, seed: Seed) -> Deal:
    puzzle = engine.sudomine(tier, seed)
    return Deal(puzzle.board, puzzle.solution, tier)
