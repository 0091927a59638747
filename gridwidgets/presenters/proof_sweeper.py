"""Minesweeper in which a square opens only with an accepted reason."""

from collections.abc import Iterable
from functools import partial
from typing import Any, NamedTuple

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
from gridwidgets.presenters.dealt_boards import DEALT, DealtBoard, deal_board, unfinished_board
from gridwidgets.presenters.placeholder import MOST_PICTURED, placeholder_html
from gridwidgets.presenters.proof import SweeperPresenter, SweeperScene
from gridwidgets.saving import Bookmark, Save, fingerprint, newest_first, peek

DEFAULT_RULES = ("done", "full", "subset")
BEGINNER = (9, 9, 10)

Rules = Iterable[str] | str | None


class ProofSweeperScene(SweeperScene):
    # The rules that New board offers. With none, there is no such button.
    dealer: list[str]
    zeros: bool


class _Sitting(NamedTuple):
    """A board in play, and the words that go with it."""

    game: ProofGame
    dealt: DealtBoard | None
    title: str = ""
    task: str = ""
    point: str = ""


class ProofSweeperPresenter(SweeperPresenter):
    """A board with a proof beside it.

    `board` is a Board, a Puzzle, board text or a file. With none, a board is dealt, by `size` (width, height,
    mines) and `seed`; with no seed, the last unfinished game comes back.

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
        board: Source | DealtBoard | None = None,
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
        self._saves = save
        self._dealer = not (title or task or goal or lines or key) if dealer is None else dealer
        self._by_chance = (board is None and seed is None) or isinstance(board, DealtBoard)
        allowed = _rules_for(board, rules)
        if board is None:
            asked = size and _three_numbers(size), None if rules is None else allowed
            board = _last_unfinished(key, *asked) if save and seed is None else None
            board = board or deal_board(asked[0] or BEGINNER, allowed, seed)
        dealt = board if isinstance(board, DealtBoard) else None
        game = ProofGame(
            board.board if isinstance(board, DealtBoard) else as_board(board),
            dealt.rules if dealt else allowed,
            goal=goal,
            lines=lines,
            advice=hints,
            max_steps=max_steps,
            zeros=bool(dealt) if zeros is None else zeros,
        )
        self._first = _Sitting(game, dealt, title, task, point)
        self._first_save = self._open_save(self._first, key)
        is_open = self._by_chance and (size, rules, key) == (None, None, None)
        cell = (size, allowed, key) if self._by_chance else (game.board, allowed, key)
        self._bookmark = Bookmark(self.bundle, *cell) if save and self._dealer and not is_open else None
        left = self._bookmark and unfinished_board(peek(str(self._bookmark.place.get("key"))))
        sitting = _sitting_at(left, zeros=True) if left else self._first
        super().__init__(self._sit(sitting), **options)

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
        dealt = deal_board((width, height, mines), allowed, seed)
        self.new_round(self._sit(_sitting_at(dealt, self.proof_game.zeros or not self._sitting.dealt)))
        if self._bookmark:
            self._bookmark.move_to({"key": dealt.key})

    @move
    def first_board(self) -> None:
        """Go back to the board that the cell names."""
        self.new_round(self._sit(self._first))
        if self._bookmark:
            self._bookmark.move_to({})

    def ways_back(self) -> dict[str, str]:
        has_left = not self._by_chance and self._sitting is not self._first
        return super().ways_back() | ({"first_board": "Back to the first board"} if has_left else {})

    def scene(self) -> ProofSweeperScene:
        scene = super().scene()
        if self._dealer and not self.title:
            scene["title"] = "Proof Sweeper"
        return {**scene, "dealer": list(RULES) if self._dealer else [], "zeros": self.proof_game.zeros}

    def placeholder(self) -> str:
        game, _dealt, title, task, _point = self._first
        is_pictured = not self._by_chance and len(game.board.cells) <= MOST_PICTURED
        return placeholder_html(title or "Proof Sweeper", task, game.board.visible() if is_pictured else None)

    def _sit(self, sitting: _Sitting) -> Save | None:
        self._sitting = sitting
        self.proof_game, _dealt, self.title, self.task, self._point = sitting
        return self._first_save if sitting is self._first else self._open_save(sitting, None)

    def _open_save(self, sitting: _Sitting, key: str | None) -> Save | None:
        if not self._saves:
            return None
        game, dealt = sitting.game, sitting.dealt
        lines = [entry.typed for entry in game.entries]
        if dealt:
            record = {"kind": "proof"} | dealt.record()
            by_chance = self._by_chance or sitting is not self._first
            save = Save(key or dealt.key, lambda: record | game.record(), game.restore, by_chance=by_chance)
        else:
            about: Record = {"title": sitting.title, "task": sitting.task, "goal": game.goal, "lines": lines}
            save = Save(
                "proof-" + fingerprint(game.board, game.rules, game.goal, lines) if key is None else key,
                lambda: {"kind": "proof"} | game.record(),
                game.restore,
                carry_over=partial(_carry_over, game),
                about=about | {"max_steps": game.max_steps, "opens_numbers": game.board.layout is not None},
            )
        save.public_key = key or fingerprint(game.rules, game.goal, lines)
        return save

    def __repr__(self) -> str:
        if self._by_chance:
            return f"<{self.public_name()}: a dealt board>"
        game = self._first.game
        title = f" “{self._first.title}”" if self._first.title else ""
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


def _sitting_at(dealt: DealtBoard, zeros: bool) -> _Sitting:
    return _Sitting(ProofGame(dealt.board, dealt.rules, zeros=zeros), dealt)


def _last_unfinished(
    key: str | None, size: tuple[int, int, int] | None, rules: tuple[str, ...] | None
) -> DealtBoard | None:
    records = [peek(key)] if key else (record for _key, record in newest_first(DEALT))
    boards = filter(None, map(unfinished_board, records))
    return next((each for each in boards if size in (None, each.size) and rules in (None, each.rules)), None)


def _carry_over(game: ProofGame, record: Record) -> None:
    """The player's own lines move to the new board. Flags and the lines for zeros belong to the old one."""
    lines = [line for line in read(record, "lines", list) if not read(line, "zero", str)]
    game.restore(record | {"board": str(game.board.visible()), "lines": lines, "flags": []})
