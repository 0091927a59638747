"""A presenter with a proof panel: the moves that edit a proof, and the part of the scene that shows it."""

import json
from collections.abc import Sequence
from math import isqrt
from typing import Any, TypedDict

from engine.checking.verdicts import Line, Verdict
from engine.games.proof_game import Entry, ProofGame
from engine.view import HIDDEN
from gridwidgets.presenters.base import Presenter, move
from gridwidgets.presenters.boards import Accent, BoardScene, board_scene
from gridwidgets.presenters.proof_scene import EarlierLines, ProofScene, hint_scenes, line_scene, rule_scenes
from gridwidgets.saving import Save


class ProofPresenter(Presenter):
    """A subclass sets `proof_game`, and includes `proof_scene()` in its scene."""

    proof_game: ProofGame

    def __init__(self, save: Save | None = None, **options: Any) -> None:
        self._earlier: tuple[list[Entry], list[Line]] = [], []
        self._earlier_version = 0
        self._story: list[str] = []
        self._story_lines: list[Line] = []
        super().__init__(save, **options)

    @property
    def lines(self) -> list[str]:
        """The lines of the proof, as they were typed."""
        return [entry.typed for entry in self.proof_game.entries]

    @property
    def verdict(self) -> Verdict:
        return self.proof_game.checker.verdict()

    @move
    def add(self, text: str, before: int | None = None) -> None:
        """Write one line or several."""
        self.proof_game.add(text, before)
        self.proof_changed()

    @move
    def edit(self, id: int, text: str) -> None:
        """Replace the line with this id (see `proof_game.entries`)."""
        self.proof_game.edit(id, text)
        self.proof_changed()

    @move
    def confirm(self, id: int) -> None:
        """Take the suggestion of the line with this id as its step."""
        self.proof_game.confirm(id)
        self.proof_changed()

    @move
    def delete(self, ids: list[int]) -> None:
        self.proof_game.delete(ids)
        self.proof_changed()

    @move
    def undo(self) -> None:
        self.proof_game.undo()

    @move
    def hint(self) -> None:
        self.proof_game.hint()

    @move
    def flag(self, square: str, on: bool = True) -> None:
        self.proof_game.flag(square, on)

    @move
    def narrate(self) -> None:
        """Give the step-through a sentence for each accepted line."""
        verdict = self.verdict
        self._story_lines = list(verdict.lines)
        self._story = [" ".join(told.split()) for told in verdict.sentences()]

    def proof_changed(self) -> None:
        """Runs inside each move that writes or deletes a line, before it is saved."""

    def proved_board(self) -> BoardScene:
        """The board as the proof has left it, with flags on what is still hidden."""
        game, now = self.proof_game, self.proof_game.checker.board
        flags: dict[str, Accent] = {name: "flag" for name in sorted(game.flags) if now[name] == HIDDEN}
        return board_scene(game.board, now.cells, flags)

    def proof_scene(self) -> ProofScene:
        game, kept = self.proof_game, self._share_earlier_lines()
        return {
            "rules": rule_scenes(game.rules),
            "goal": list(game.goal),
            "left": game.left,
            "steps": game.steps,
            "maxSteps": game.max_steps,
            "finished": game.finished,
            "depth": game.checker.depth,
            "supposed": game.checker.supposed if game.checker.depth else {},
            "advice": list(game.advice[: game.advice_seen]),
            "hints": hint_scenes(game.hints_shown),
            "moreHints": game.has_more_hints,
            "canUndo": game.can_undo,
            "story": self._story if self._story_lines == game.checker.lines else [],
            "version": self._earlier_version,
            "kept": kept,
            "later": list(map(line_scene, game.checker.lines[kept:], game.entries[kept:])),
        }

    def _share_earlier_lines(self) -> int:
        """Older lines travel apart, and seldom, so that a late move costs no more than an early one.

        Returns how many of those still stand.
        """
        entries, lines = self.proof_game.entries, self.proof_game.checker.lines
        kept = min(_shared_start(entries, self._earlier[0]), _shared_start(lines, self._earlier[1]))
        if len(lines) - kept > max(6, isqrt(len(lines)) // 2):
            self._earlier, kept = (list(entries), list(lines)), len(lines)
            self._earlier_version += 1
            earlier = EarlierLines(version=self._earlier_version, lines=list(map(line_scene, lines, entries)))
            self.share("_earlier_lines", json.dumps(earlier))
        return kept


class SweeperScene(TypedDict):
    title: str
    task: str
    # The idea to take away. It is empty until the proof is finished.
    point: str
    board: BoardScene
    proof: ProofScene


class SweeperPresenter(ProofPresenter):
    """One board with its proof beside it, and nothing else to play."""

    title = task = _point = ""

    @move
    def start_again(self, newest: int | None = None) -> None:
        """Go back to the starting lines. Undo brings the proof back."""
        with self.starting_again():
            self.proof_game.start_again(newest)

    def scene(self) -> SweeperScene:
        return {
            "title": self.title,
            "task": self.task,
            "point": self._point if self.proof_game.finished else "",
            "board": self.proved_board(),
            "proof": self.proof_scene(),
        }


def _shared_start(one: Sequence[object], other: Sequence[object]) -> int:
    length = min(len(one), len(other))
    if one[:length] == other[:length]:  # The usual case, and quick.
        return length
    return next(at for at in range(length) if one[at] != other[at])
