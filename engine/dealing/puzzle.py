"""What every generator hands back."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from engine.board import Board
from engine.errors import InputError
from engine.kernel.rules import RULES
from engine.kernel.steps import Conclude, Deduce, Derive, Proof, with_depths
from engine.view import NUMBERS

if TYPE_CHECKING:
    from engine.grading import Grade


@dataclass
class Effort:
    """What a generator notes as it works. `rejections` counts the discarded attempts by cause."""

    attempts: int = 0
    rejections: Counter[str] = field(default_factory=Counter)
    repairs: int = 0
    budget_hits: int = 0


class DealError(InputError):
    """A generator gave up. `effort` tells what it tried."""

    def __init__(self, message: str, effort: Effort | None = None) -> None:
        super().__init__(message)
        self.effort = effort or Effort()


@dataclass(frozen=True)
class Report:
    """The effort, and what came of it. A whole supposition counts as one step."""

    attempts: int
    rejections: dict[str, int]
    repairs: int
    budget_hits: int
    clues: int
    steps: dict[str, int]


@dataclass(frozen=True, repr=False)
class Puzzle:
    """A board with one solution. The proof, the grade and the report are worked out when first asked for.

    `exact` is false when the generator settled for its closest match.
    `rules`, `max_chain` and `max_depth` are limits within which `engine.prove` finishes the board.
    """

    game: str
    board: Board
    solution: frozenset[str]
    effort: Effort = field(default_factory=Effort, compare=False)
    seed: int | str | None = None
    exact: bool = True
    rules: tuple[str, ...] = RULES
    max_chain: int | None = None
    max_depth: int | None = None

    @cached_property
    def proof(self) -> Proof:
        from engine.search import prove

        return prove(self.board, self.rules, self.max_chain, self.max_depth)

    @cached_property
    def grade(self) -> "Grade":
        from engine.grading import grade

        return grade(self.board)

    @property
    def clues(self) -> int:
        """How many numbers show at the start."""
        return sum(map(self.board.cells.count, NUMBERS))

    @cached_property
    def report(self) -> Report:
        effort = self.effort
        used = Counter(
            step.rule
            for depth, step in with_depths(self.proof)
            if depth == 0 and isinstance(step, Deduce | Derive | Conclude)
        )
        steps = {rule: used[rule] for rule in RULES}
        return Report(
            effort.attempts, dict(effort.rejections), effort.repairs, effort.budget_hits, self.clues, steps
        )

    def __repr__(self) -> str:
        board, flag = self.board, "" if self.exact else ", closest match"
        return f"<Puzzle: {self.game} {board.width}×{board.height}, {self.clues} clues{flag}>"

    def _repr_svg_(self) -> str:
        return self.board._repr_svg_()
