"""What the Sudomine and Sunflowers presenters share: choosing a board, saving, options and best times."""

from collections.abc import Callable, Iterable
from typing import Any, ClassVar, Generic, Literal, TypedDict, TypeVar, cast

from engine.board import Board
from engine.errors import InputError
from engine.games.best_times import BestTimes, Run
from engine.games.clock import LONGEST_THOUGHT
from engine.games.puzzle_game import PuzzleGame
from engine.games.records import Record
from gridwidgets.presenters.base import change, move
from gridwidgets.presenters.boards import Accent, BoardScene, board_scene
from gridwidgets.presenters.deals import CUSTOM, Deal, unfinished_deal
from gridwidgets.presenters.placeholder import placeholder_html
from gridwidgets.presenters.proof import ProofPresenter
from gridwidgets.presenters.proof_scene import HintScene, LineScene, ProofScene, hint_scenes, line_scene
from gridwidgets.saving import Bookmark, Save, fingerprint, peek

G = TypeVar("G", bound=PuzzleGame)
Mark = Literal["none", "mine", "safe", "maybe-mine", "maybe-safe"]

# `dark` is None while it follows the notebook's theme.
OPTIONS: dict[str, bool | None] = {"timer": True, "highlight": False, "dark": None}


class ClockScene(TypedDict):
    seconds: float
    limit: float
    running: bool


class RunScene(TypedDict):
    seconds: float
    here: bool


class WhyScene(TypedDict):
    hints: list[HintScene]
    lines: list[LineScene]


class PuzzleScene(TypedDict):
    board: BoardScene
    # The squares that the player can no longer change.
    fixed: list[str]
    tier: str
    label: str
    exact: bool
    status: str
    clock: ClockScene
    canUndo: bool
    unranked: str
    best: list[RunScene]
    why: WhyScene | None
    # None, except in proof mode.
    proof: ProofScene | None
    options: dict[str, bool | None]


class PuzzlePresenter(ProofPresenter, Generic[G]):
    title: ClassVar[str]
    game: G

    def __init__(self, deal: Deal, name: str, by_chance: bool, save: bool, **options: Any) -> None:
        """`name` goes in the repr. A board that came `by_chance` differs each time, so is not pictured."""
        self._name = name
        self._saves = save
        self._options, self._best = dict(OPTIONS), BestTimes()
        self._options_save = self._open_save(
            f"options-{self.bundle}", self._options.copy, self._restore_options
        )
        self._best_save = self._open_save(f"best-times-{self.bundle}", self._best.record, self._best.restore)
        asked = {name: options.pop(name) for name in OPTIONS if name in options}
        # An option given in the cell holds for this widget, and is saved only if the player changes it.
        self._asked_options = {name: _option(name, value) for name, value in asked.items()}
        self._first = None if by_chance else deal
        self._bookmark = Bookmark(self.bundle, deal.board, deal.tier) if save and not by_chance else None
        left = self._bookmark and unfinished_deal(peek(str(self._bookmark.place.get("key"))))
        super().__init__(self._begin(left or deal), **options)

    def new_game(self, deal: Deal) -> G:
        raise NotImplementedError

    # What a notebook can read

    @property
    def board(self) -> Board:
        """The puzzle, without marks."""
        return self.game.board

    @property
    def tier(self) -> str:
        return self._deal.tier

    @property
    def marks(self) -> dict[str, str]:
        """{square: "mine" | "safe" | "maybe-mine" | "maybe-safe"}"""
        return self.game.marks

    @property
    def status(self) -> str:
        """One of "playing", "won" and "lost"."""
        return self.game.status

    @property
    def finished(self) -> bool:
        return self.game.status == "won"

    @property
    def seconds(self) -> float:
        return self.game.clock.seconds + self.game.clock.since_tick

    @property
    def hints_used(self) -> int:
        return self.game.hints_used

    @property
    def options(self) -> dict[str, bool | None]:
        return self._options | self._asked_options

    @property
    def best_times(self) -> list[float]:
        """The best times for this tier and size, in seconds."""
        return [run.seconds for run in self._best.of(self._shelf)]

    # Moves

    @move
    def mark(self, squares: Iterable[str] | str, mark: Mark, joined: bool = False) -> None:
        """Mark squares "mine", "safe" or "none". If `joined`, this undoes together with the last gesture."""
        self.game.mark(squares, mark, joined)

    @move
    def undo(self) -> None:
        self.game.undo()

    @move
    def hint(self) -> None:
        """Ask why: where to look, then which rule, then the step itself."""
        self.game.hint()

    why = hint

    @move
    def take_hint(self) -> None:
        self.game.take_hint()

    @move
    def set_proof_mode(self, on: bool = True) -> None:
        self.game.set_proof_mode(bool(on))

    @move
    def start_again(self) -> None:
        if self.status == "playing":  # That is one more gesture, which Undo takes back.
            self.game.start_again()
        else:
            with self.starting_again():
                self.game.start_again()

    @move
    def first_board(self) -> None:
        """Go back to the board that the cell names."""
        if self._first:
            self.play(self._first)

    @move
    def pause(self) -> None:
        """Stop the clock until the next move."""
        self.game.clock.stop()

    @move
    def resume(self) -> None:
        self.game.note_move()

    @move
    def set_option(self, name: str, value: bool | None) -> None:
        """The options are "timer", "highlight" and "dark"."""
        changed = {name: _option(name, value)}
        self._asked_options.pop(name, None)
        change(self._options_save, lambda: self._options.update(changed))

    def play(self, deal: Deal) -> None:
        """Change boards, from inside a move. The old game stays in its save."""
        self.new_round(self._begin(deal))
        if self._bookmark and self.save:
            self._bookmark.move_to({"key": self.save.path.stem})

    def proof_changed(self) -> None:
        self.game.note_move()

    def after_move(self) -> None:
        deal = self._deal
        if self.game.sets_best_time and deal.tier != CUSTOM and deal.exact:
            run = Run(self.game.clock.seconds, self._fingerprint)
            change(self._best_save, lambda: self._best.add(self._shelf, run))

    # The page

    def scene(self) -> PuzzleScene:
        game, deal = self.game, self._deal
        board = board_scene(game.board, game.view().cells, self.accents())
        if game.board.per_line is not None:
            rows, columns = game.tallies()
            board["tallies"] = {"rows": rows, "columns": columns}
        why = game.why
        return {
            "board": board,
            "fixed": sorted(game.locked),
            "tier": deal.tier,
            "label": deal.label,
            "exact": deal.exact,
            "status": game.status,
            "clock": {
                "seconds": self.seconds,
                "limit": game.clock.seconds + LONGEST_THOUGHT,
                "running": game.clock.running,
            },
            "canUndo": game.can_undo,
            "unranked": self.unranked(),
            "best": [
                {"seconds": run.seconds, "here": run.board == self._fingerprint}
                for run in self._best.of(self._shelf)
            ],
            "why": why
            and {"hints": hint_scenes(why.hints), "lines": [line_scene(line) for line in why.lines]},
            "proof": self.proof_scene() if game.proof_mode else None,
            "options": self.options,
        }

    def accents(self) -> dict[str, Accent]:
        game = self.game
        hunches = {name: cast(Accent, mark) for name, mark in game.marks.items() if mark.startswith("maybe-")}
        if game.proof_mode:
            return hunches | dict.fromkeys(sorted(game.proof.flags.difference(game.values)), "flag")
        return hunches | dict.fromkeys(sorted(game.locked), "locked")

    def unranked(self) -> str:
        """Why this run can set no best time, if it cannot."""
        causes = {
            "a hint was used": self.game.hints_used,
            "this board was played before": self.game.is_replay,
            "this board is only a closest match": not self._deal.exact,
        }
        return next((cause for cause, holds in causes.items() if holds), "")

    def notice(self) -> str:
        others = (save.notice for save in (self._options_save, self._best_save) if save)
        return super().notice() or " ".join(others).strip()

    def ways_back(self) -> dict[str, str]:
        has_left = self._first and self._first.board != self._deal.board
        return super().ways_back() | ({"first_board": "Back to the first board"} if has_left else {})

    def placeholder(self) -> str:
        return placeholder_html(repr(self).strip("<>"), board=self._first.board if self._first else None)

    def __repr__(self) -> str:
        return f"<{self.title}{self._name and ': '}{self._name}>"

    # Saving

    def _begin(self, deal: Deal) -> Save | None:
        game = self.new_game(deal)
        self.game, self.proof_game, self._deal = game, game.proof, deal
        self._shelf, self._fingerprint = f"{deal.tier}-{deal.board.width}", fingerprint(deal.board)
        about = {"kind": self.bundle, "tier": deal.tier, "label": deal.label, "exact": deal.exact}
        key = f"{self.bundle}-{self._shelf}-{self._fingerprint}"
        if not self._saves:
            return None
        return Save(key, lambda: about | game.record(), game.restore, by_chance=deal != self._first)

    def _open_save(
        self, key: str, record: Callable[[], Record], restore: Callable[[Record], None]
    ) -> Save | None:
        return Save(key, record, restore) if self._saves else None

    def _restore_options(self, record: Record) -> None:
        self._options.update({name: _option(name, record[name]) for name in OPTIONS if name in record})


def _option(name: str, value: object) -> bool | None:
    if name not in OPTIONS:
        raise InputError(f"There is no option called “{name}”. The options are {', '.join(OPTIONS)}.")
    if isinstance(value, bool) or (value is None and name == "dark"):
        return value
    raise InputError(f"The option {name} is True or False, not {value!r}.")
