"""Minesweeper in which a square opens only with an accepted reason."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import engine
from engine.board import Board
from engine.dealing.chance import Seed
from engine.dealing.puzzle import Puzzle
from engine.errors import InputError
from engine.games.proof_game import ProofGame
from engine.games.records import Record, read
from engine.kernel.rules import RULES
from engine.rulebook import allowed_rules
from gridwidgets.presenters.base import move
from gridwidgets.presenters.boards import Source, as_board
from gridwidgets.presenters.placeholder import MOST_PICTURED, placeholder_html
from gridwidgets.presenters.proof import SweeperPresenter, SweeperScene
from gridwidgets.saving import Save, fingerprint, newest_key, peek

DEFAULT_RULES = ("done", "full", "subset")
BEGINNER = (9, 9, 10)
DEALT = "proof-sweeper-"

Rules = Iterable[str] | str | None


class ProofSweeperScene(SweeperScene):
    # The rules that New board offers. With none, there is no such button.
    dealer: list[str]
    zeros: bool


class ProofSweeperPresenter(SweeperPresenter):
    """A board with a proof beside it.

    `board` is a Board, a Puzzle, board text or a file. With none, a board is dealt, by `size` (width, height,
    mines) and `seed`; with neither of those, the last unfinished game comes back.

    `rules` are the allowed rules: done, full and subset unless given, or "all".
    `goal` is the squares to prove, `lines` the lines to start with, and `hints` a teacher's own hints.
    `point` is the idea to take away, shown once the goal is proved.
    With `max_steps`, a longer proof does not finish. `zeros` writes the line for each zero.
    Work is saved under `key`, or under a name made from the board. `save=False` saves nothing.
    `dealer` shows or hides the New board button, which an exercise does not have.
    """

    bundle = "proof-sweeper"

    def __init__(
        self,
        board: Source | None = None,
        rules: Rules = None,
        *,
        title: str = "",
        task: str = "",
        point: str = "",
        goal: Iterable[str] | str = (),
        lines: Iterable[str] | str = (),
        hints: Iterable[str] | str = (),
        max_steps: int | None = None,
        zeros: bool | None = None,
        key: str | None = None,
        save: bool = True,
        size: tuple[int, int, int] | None = None,
        seed: Seed = None,
        dealer: bool | None = None,
        **options: Any,
    ) -> None:
        self.title, self.task, self._point = title, task, point
        self._saves = save
        self._dealer = not (title or task or goal or lines or key) if dealer is None else dealer
        self._dealt = board is None
        self._by_chance = board is None and seed is None
        allowed = _rules_for(board, rules)
        resumed = None
        if board is None and save and (size, seed, rules) == (None, None, None):
            resumed = _unfinished_game(key or newest_key(DEALT))
        if resumed:
            board, allowed = resumed
        elif board is None:
            board = engine.sweeper(*_three_numbers(size or BEGINNER), seed=seed, rules=allowed).board
        self.proof_game = ProofGame(
            as_board(board),
            allowed,
            goal=goal,
            lines=lines,
            advice=hints,
            max_steps=max_steps,
            zeros=self._dealt if zeros is None else zeros,
        )
        super().__init__(self._open_save(key), **options)

    @property
    def board(self) -> Board:
        """What the player sees now. It has no layout."""
        return self.proof_game.checker.board

    @property
    def finished(self) -> bool:
        """The goal is proved, within the step limit if there is one."""
        return self.proof_game.finished

    @property
    def hints_used(self) -> int:
        return self.proof_game.hints_used

    @move
    def write_zeros(self, on: bool = True) -> None:
        self.proof_game.write_zeros(bool(on))

    @move
    def deal(self, width: int, height: int, mines: int, rules: Rules = None, seed: Seed = None) -> None:
        """Change to a new board, which can be finished with these rules. The old one stays in its save."""
        allowed = self.proof_game.rules if rules is None else _rules_for(None, rules)
        board = engine.sweeper(width, height, mines, seed=seed, rules=allowed).board
        self.proof_game = ProofGame(board, allowed, zeros=self.proof_game.zeros or not self._dealt)
        self.title = self.task = self._point = ""
        self._dealt = True
        self.new_round(self._open_save(None))

    def scene(self) -> ProofSweeperScene:
        scene = super().scene()
        if self._dealer and not self.title:
            scene["title"] = "Proof Sweeper"
        return {**scene, "dealer": list(RULES) if self._dealer else [], "zeros": self.proof_game.zeros}

    def placeholder(self) -> str:
        board = self.proof_game.board
        is_pictured = not self._by_chance and len(board.cells) <= MOST_PICTURED
        return placeholder_html(
            self.title or "Proof Sweeper", self.task, board.visible() if is_pictured else None
        )

    def _open_save(self, key: str | None) -> Save | None:
        if not self._saves:
            return None
        game = self.proof_game
        # A dealt board exists nowhere else, so its save must hold the layout. No other save does.
        about = {"kind": "proof"} | ({"dealt": str(game.board)} if self._dealt else {})
        if key is None and self._dealt:
            key = DEALT + fingerprint(game.board, game.rules)
        elif key is None:
            key = "proof-" + fingerprint(game.board, game.rules, game.goal, [e.typed for e in game.entries])
        return Save(key, lambda: about | game.record(), game.restore)

    def __repr__(self) -> str:
        if self._by_chance:
            return f"<{self.public_name()}: a dealt board>"
        game = self.proof_game
        title = f" “{self.title}”" if self.title else ""
        goal = f"; prove {', '.join(game.goal)}" if game.goal else ""
        size = f"{game.board.width}×{game.board.height}"
        return f"<{self.public_name()}{title}: {size}; {', '.join(game.rules)}{goal}>"


def _three_numbers(size: object) -> tuple[int, int, int]:
    if not isinstance(size, tuple | list) or len(size) != 3:
        raise InputError(f"Give the size as (width, height, mines), not as {size!r}.")
    return size[0], size[1], size[2]


def _rules_for(board: object, rules: Rules) -> tuple[str, ...]:
    if rules is None:
        dealt_for = board.rules if isinstance(board, Puzzle) else ()
        return allowed_rules((*DEFAULT_RULES, *dealt_for))
    return RULES if rules == "all" else allowed_rules(rules)


def _unfinished_game(key: str | None) -> tuple[Board, tuple[str, ...]] | None:
    record: Record | None = peek(key) if key else None
    with suppress(InputError):
        if not read(record, "finished", bool):
            return Board.parse(read(record, "dealt", str)), allowed_rules(read(record, "rules", list))
    return None
