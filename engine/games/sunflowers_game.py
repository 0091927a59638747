"""A game of Sunflowers: mark what is empty, plant what is certain, and keep your three lives."""

from typing import NamedTuple

from engine.board import Board
from engine.errors import InputError
from engine.games.puzzle_game import PuzzleGame
from engine.games.records import Record, read, square_names
from engine.view import HIDDEN, MINE, NUMBERS

LIVES = 3


class Ring(NamedTuple):
    """What the marks leave open round a number: its blank neighbours, and the flowers that it still needs."""

    blank: list[str]
    needed: int

    @property
    def is_finished(self) -> bool:
        return not self.blank and not self.needed

    @property
    def filling(self) -> str | None:
        """The mark that every blank neighbour must take, if the marks decide that."""
        return {0: "safe", len(self.blank): "mine"}.get(self.needed) if self.blank else None


class SunflowersGame(PuzzleGame):
    lives = LIVES

    @property
    def wilted(self) -> set[str]:
        """Where a flower was planted wrongly."""
        return set(self._locked)

    def rings(self) -> dict[str, Ring]:
        """Each number, as the marks leave it. The solution plays no part."""
        view = self.view()
        return {
            name: _ring(view, name)
            for name, cell in zip(view.grid.names, view.cells, strict=True)
            if cell in NUMBERS
        }

    def tap(self, square: str) -> None:
        """Cycle a square: empty, flower, blank. On a faded number, fill in its neighbours."""
        [name] = square_names(self.board, [square])
        if self.board[name] in NUMBERS:
            self.fill(name)
        else:
            self.mark([name], {"safe": "mine", "mine": "none"}.get(self._marks.get(name, "none"), "safe"))

    def fill(self, square: str, pencil: bool = False) -> None:
        [name] = square_names(self.board, [square])
        if self.board[name] in NUMBERS and (ring := _ring(self.view(), name)).filling:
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


def _ring(view: Board, name: str) -> Ring:
    index, cells = view.grid.index, view.cells
    around = {near: cells[index[near]] for near in view.grid.neighbours(name)}
    blank = [near for near, cell in around.items() if cell == HIDDEN]
    return Ring(blank, int(cells[index[name]]) - list(around.values()).count(MINE))
