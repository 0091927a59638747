"""The Why? button of a puzzle: the next deduction that the player has not made yet."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from engine.board import Board
from engine.checking.checker import Checker
from engine.checking.verdicts import Line
from engine.hints import Hint, hints


class Deduction(NamedTuple):
    """One move of a proof: its three hints, its lines as the kernel checked them, and what it proves."""

    hints: tuple[Hint, ...]
    lines: tuple[Line, ...]
    settled: dict[str, bool]

    def is_marked(self, marks: Mapping[str, bool]) -> bool:
        return bool(self.settled) and self.settled.items() <= marks.items()


class Explainer:
    """Proves the board from its clues, simplest step first, as far as it is asked to.

    The player's marks are never premises. They only say which proved steps are old news.
    """

    def __init__(self, board: Board) -> None:
        self._checker = Checker(board)
        self._found: list[Deduction] = []

    def next_for(self, marks: Mapping[str, bool]) -> Deduction:
        """The first deduction that the marks lack or contradict. Failing that, its one hint says why not."""
        return next(deduction for deduction in self._deductions() if not deduction.is_marked(marks))

    def _deductions(self) -> Iterator[Deduction]:
        yield from self._found
        checker = self._checker
        while True:
            told, known = hints(checker), len(checker.proved)
            lines = tuple(checker.add(line) for line in told[-1].lines)
            self._found.append(Deduction(told, lines, dict(islice(checker.proved.items(), known, None))))
            yield self._found[-1]
