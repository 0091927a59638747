"""A game of Sunflowers: mark what is empty, plant what is certain, and keep your three lives."""

from typing import NamedTuple

from engine.errors import InputError
from engine.facts import kernel_for
from engine.games.puzzle_game import PuzzleGame
from engine.games.records import Record, read, square_names
from engine.kernel.rules import done, full
from engine.kernel.steps import Cite
from engine.view import NUMBERS

LIVES = 3


class Ring(NamedTuple):
    """What the marks leave open round a number, and the mark that it must all take, if they decide one."""

    blank: list[str]
    filling: str | None
    is_finished: bool


class SunflowersGame(PuzzleGame):
    lives = LIVES

    @property
    def wilted(self) -> set[str]:
        """Where a flower was planted wrongly."""
        return set(self._locked)

    def rings(self) -> dict[str, Ring]:
        """Each number, as the marks leave it. The solution plays no part."""
        kernel, rings = kernel_for(self.view()), {}
        for name in filter(kernel.squares.__contains__, kernel.facts):
            need = kernel.need(Cite(name))
            filling = "safe" if done(need) else "mine" if full(need) else None
            blank = [square for square in kernel.facts[name].squares if square in need.squares]
            rings[name] = Ring(blank, filling if blank else None, not blank and not need.mines)
        return rings

    def tap(self, square: str) -> None:
        """Cycle a square: empty, flower, blank. On a faded number, fill in its neighbours."""
        [name] = square_names(self.board, [square])
        if self.board[name] in NUMBERS:
            self.fill(name)
        else:
            self.mark([name], {"safe": "mine", "mine": "none"}.get(self._marks.get(name, "none"), "safe"))

    def fill(self, square: str, pencil: bool = False) -> None:
        [name] = square_names(self.board, [square])
        if (ring := self.rings().get(name)) and ring.filling:
            self.mark(ring.blank, f"maybe-{ring.filling}" if pencil else ring.filling)

    def start_again(self) -> None:
        if self.status != "playing":
            self.lives = LIVES
        super().start_again()

    def _judged(self, changes: dict[str, str]) -> dict[str, str]:
        """A wrong flower wilts, and leaves its square empty for good. One gesture costs one life at most."""
        wrong = [name for name, mark in changes.items() if mark == "mine" and name not in self._mines]
        for name in wrong:
            self._lock(name)
        self.lives -= bool(wrong)
        if not self.lives:
            self._end("lost")
        return {name: mark for name, mark in changes.items() if name not in wrong}

    def record(self) -> Record:
        return super().record() | {"lives": self.lives}

    def restore(self, record: Record) -> None:
        lives = read(record, "lives", int)
        if not 0 <= lives <= LIVES or (lives == 0) != (record.get("status") == "lost"):
            raise InputError("Its lives are impossible.")
        super().restore(record)
        self.lives = lives
