"""What Sudomine and Sunflowers share: marks, undo, the clock, Why? and proof mode."""

import time
from collections import deque
from collections.abc import Callable, Iterable, Mapping

from engine.arguments import one_of
from engine.board import Board
from engine.errors import BoardError, InputError
from engine.games.clock import Clock
from engine.games.proof_game import UNDO_DEPTH, ProofGame
from engine.games.records import Record, check_board, read, square_names
from engine.games.why import Deduction, Explainer
from engine.grid import in_reading_order
from engine.hints import Hint
from engine.solving import solutions
from engine.view import HIDDEN

# The last two are pencil marks, which count for nothing.
MARKS = ("none", "mine", "safe", "maybe-mine", "maybe-safe")
STATUSES = ("playing", "won", "lost")
# A year: no real game is longer, and a save that says so is damaged.
MOST_SECONDS = 31_536_000


def only_solution(board: Board) -> frozenset[str]:
    """The mines of a board that can be played as a puzzle, or a BoardError that says why it cannot."""
    if not board.hidden:
        raise BoardError("This board has no hidden square, so there is nothing to play.")
    found = solutions(board, limit=2)
    if not found:
        raise BoardError("This board has no solution: its facts contradict each other.")
    if len(found) > 1:
        square = in_reading_order(found[0] ^ found[1])[0]
        raise BoardError(f"This board has more than one solution: {square} could be a mine or be safe.")
    return found[0]


class PuzzleGame:
    def __init__(
        self, board: Board, solution: frozenset[str] | None = None, now: Callable[[], float] = time.monotonic
    ) -> None:
        self.board = board.visible()
        self._mines = (only_solution(self.board) if solution is None else solution) & set(board.hidden)
        self.clock = Clock(now)
        self.proof = ProofGame(self.board)
        self.proof_mode = False
        self.status = "playing"
        # True once the board has been won or lost before, when the player may remember it.
        self.is_replay = False
        self._marks: dict[str, str] = {}
        self._locked: set[str] = set()
        # For each gesture, what its squares held before it.
        self._history: deque[dict[str, str]] = deque(maxlen=UNDO_DEPTH)
        self._whys_used = 0
        self._explainer = Explainer(self.board)
        self._why: Deduction | None = None
        self._why_steps = 0

    # What there is to see

    @property
    def marks(self) -> dict[str, str]:
        """Every marked square. A proved square is marked; in proof mode, the other marks are only hunches."""
        own = self._marks
        if self.proof_mode:
            own = {name: f"maybe-{mark.removeprefix('maybe-')}" for name, mark in own.items()}
        return own | _as_marks(self.proof.checker.proved)

    @property
    def values(self) -> dict[str, bool]:
        """The firm marks, {name: is_mine}."""
        return {name: mark == "mine" for name, mark in self.marks.items() if mark in ("mine", "safe")}

    @property
    def locked(self) -> set[str]:
        """The squares that the game or a proof has filled in, which the player cannot change."""
        return self._locked.union(self.proof.checker.proved)

    @property
    def hints_used(self) -> int:
        return self._whys_used + self.proof.hints_used

    @property
    def sets_best_time(self) -> bool:
        return self.status == "won" and not (self.hints_used or self.is_replay)

    @property
    def can_undo(self) -> bool:
        if self.proof_mode:
            return self.proof.can_undo
        return self.status == "playing" and any(map(self._changeable, reversed(self._history)))

    @property
    def why(self) -> Deduction | None:
        """As much of the present deduction as the player has asked for."""
        why = self._why
        if why is None or self.proof_mode or self.status != "playing" or why.is_marked(self.values):
            return None
        if self._why_steps < len(why.hints):
            return Deduction(why.hints[: self._why_steps], (), {})
        values = self.values
        wrong = [name for name, mine in why.settled.items() if values.get(name, mine) != mine]
        remark = (Hint(f"Your mark on {wrong[0]} disagrees with this."),) if wrong else ()
        return why._replace(hints=why.hints + remark)

    def tallies(self) -> tuple[list[int], list[int]]:
        """The mines given or marked in each row, and in each column. The solution plays no part."""
        board = self.board
        cells = self.view().cells
        rows = [cells.count("*", start, start + board.width) for start in range(0, len(cells), board.width)]
        return rows, [cells[x :: board.width].count("*") for x in range(board.width)]

    def view(self) -> Board:
        """The board with the firm marks on it, right or wrong."""
        return self.board.with_cells({name: "*" if mine else "-" for name, mine in self.values.items()})

    # Moves

    def mark(self, squares: Iterable[str] | str, mark: str, joined: bool = False) -> None:
        """One gesture, which passes over fixed squares. If `joined`, it undoes with the last one."""
        mark = one_of("mark", mark, MARKS)
        self._gesture(dict.fromkeys(square_names(self.board, squares), mark), joined)

    def undo(self) -> None:
        if self.proof_mode:
            self.proof.undo()
        elif self.can_undo:
            # A gesture whose squares have been locked since has nothing left to undo.
            while not (changes := self._changeable(self._history.pop())):
                pass
            self._put(changes)
        self.note_move()

    def hint(self) -> None:
        """Ask why: where to look, then which rule, then the step itself."""
        if self.proof_mode:
            self.proof.hint()
        elif self.status == "playing":
            why = self._explainer.next_for(self.values)
            if why is not self._why:
                self._why, self._why_steps = why, 0
            if self._why_steps < len(why.hints):
                self._why_steps += 1
                self._whys_used += 1
        self.note_move()

    def take_hint(self) -> None:
        """Mark the squares of the step that is on show."""
        if why := self.why:
            self._gesture(_as_marks(why.settled))

    def set_proof_mode(self, on: bool) -> None:
        self.proof_mode = on
        self.note_move()

    def start_again(self) -> None:
        """Wipe the marks. A game that was over starts afresh, but can set no best time."""
        if self.status == "playing":
            self._gesture(dict.fromkeys(self._marks, "none"))
            return
        self.status, self.is_replay, self._why = "playing", True, None
        self._marks, self._locked = {}, set()
        self._history.clear()
        self.proof.start_again()
        self.clock.reset()

    def note_move(self) -> None:
        """Run the clock, and see whether the game is won. Call this after changing `proof`."""
        if self.status != "playing":
            return
        self.clock.tick()
        values = self.values
        is_whole = len(values) == self.board.cells.count(HIDDEN)
        all_found = {name for name, mine in values.items() if mine} == self._mines
        if all_found and (is_whole or (self._mines and not self.proof_mode)):
            self._end("won")

    def _gesture(self, wanted: Mapping[str, str], joined: bool = False) -> None:
        if self.proof_mode:
            raise InputError("In proof mode each mark needs its reason: write a line, or leave proof mode.")
        changes = self._judged(self._changeable(wanted)) if self.status == "playing" else {}
        if changes:
            before = {name: self._marks.get(name, "none") for name in changes}
            self._history.append(before | self._history.pop() if joined and self._history else before)
            self._put(changes)
        self.note_move()

    def _judged(self, changes: dict[str, str]) -> dict[str, str]:
        """The part of a gesture that stands. A game with lives overrides this."""
        return changes

    def _changeable(self, wanted: Mapping[str, str]) -> dict[str, str]:
        locked = self.locked
        return {
            name: mark
            for name, mark in wanted.items()
            if self.board[name] == HIDDEN and name not in locked and mark != self._marks.get(name, "none")
        }

    def _put(self, changes: Mapping[str, str]) -> None:
        self._marks = {name: mark for name, mark in (self._marks | dict(changes)).items() if mark != "none"}

    def _lock(self, name: str) -> None:
        self._marks[name] = "mine" if name in self._mines else "safe"
        self._locked.add(name)

    def _end(self, status: str) -> None:
        self.status = status
        self.clock.stop()

    # Saving

    def record(self) -> Record:
        proof = self.proof.record()
        return {
            "board": proof["board"],
            "status": self.status,
            "marks": dict(self._marks),
            "locked": sorted(self._locked),
            "history": list(self._history),
            "seconds": self.clock.seconds,
            "whys_used": self._whys_used,
            "is_replay": self.is_replay,
            "proof_mode": self.proof_mode,
            "proof": proof,
        }

    def restore(self, record: Record) -> None:
        """Take up a saved game. A bad record raises InputError and changes nothing."""
        check_board(record, self.board)
        status = one_of("status", read(record, "status", str), STATUSES)
        marks = self._read_marks(read(record, "marks", dict))
        locked = set(square_names(self.board, read(record, "locked", list)))
        history = [self._read_marks(gesture) for gesture in read(record, "history", list)]
        seconds, whys_used = read(record, "seconds", float), read(record, "whys_used", int)
        is_replay, proof_mode = read(record, "is_replay", bool), read(record, "proof_mode", bool)
        if not 0 <= seconds <= MOST_SECONDS:
            raise InputError("Its time is impossible.")
        self.proof.restore(read(record, "proof", dict))
        self.status, self._marks, self._locked = status, marks, locked
        self._history = deque(history, maxlen=UNDO_DEPTH)
        self._whys_used, self.is_replay, self.proof_mode = whys_used, is_replay, proof_mode
        self.clock.reset(seconds)

    def _read_marks(self, marks: object) -> dict[str, str]:
        index, cells = self.board.grid.index, self.board.cells
        if not isinstance(marks, dict) or not all(
            name in index and cells[index[name]] == HIDDEN and mark in MARKS for name, mark in marks.items()
        ):
            raise InputError("Its marks do not fit the board.")
        return dict(marks)


def _as_marks(values: Mapping[str, bool]) -> dict[str, str]:
    return {name: "mine" if mine else "safe" for name, mine in values.items()}
