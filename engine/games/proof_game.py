"""A proof being written on a board: its lines, the player's flags, undo and hints."""

from collections import deque
from collections.abc import Collection, Iterable
from typing import NamedTuple

from engine.arguments import whole_number
from engine.board import Board
from engine.checking.checker import Checker
from engine.checking.verdicts import Line
from engine.errors import InputError
from engine.games.records import Record, check_board, read, square_names
from engine.hints import Hint, hints
from engine.language import untaken
from engine.language.reading import with_remark
from engine.limits import MAX_LINE_LENGTH, MAX_LINES
from engine.rulebook import allowed_rules
from engine.view import HIDDEN

UNDO_DEPTH = 200
MOST_SLIPS = 20


class Entry(NamedTuple):
    """One line of the player's proof. Its `id` stays the same when other lines come and go."""

    id: int
    typed: str
    # How it was read, if it comes from a save.
    saved: str = ""
    # For a line that the game wrote by itself, the zero that it cites.
    zero: str = ""


class ProofGame:
    """`goal` is the squares to prove: all the hidden ones, unless given.

    `advice` is a teacher's own hints, which come before the computed ones.
    With `zeros` on, the game writes the line for each zero that opens.
    """

    def __init__(
        self,
        board: Board,
        rules: Iterable[str] | str | None = None,
        *,
        goal: Iterable[str] | str = (),
        lines: Iterable[str] | str = (),
        advice: Iterable[str] | str = (),
        max_steps: int | None = None,
        zeros: bool = False,
    ) -> None:
        self.board = board
        self.rules = allowed_rules(rules)
        self.goal = tuple(square_names(board, goal))
        if shown := [name for name in self.goal if board[name] != HIDDEN]:
            raise InputError(f"{shown[0]} cannot be a goal: the board already shows it.")
        self.advice = (advice,) if isinstance(advice, str) else tuple(advice)
        self.max_steps = None if max_steps is None else whole_number("max_steps", max_steps, 1)
        self.zeros = zeros
        self.flags: set[str] = set()
        self.hints_used = 0
        self.advice_seen = 0
        # Refused lines, each with how many lines stood above it. They outlive mending, for a teacher.
        self.slips: list[tuple[int, str]] = []
        # The steps of the present hint that the player has asked for, and those still to come.
        self.hints_shown: tuple[Hint, ...] = ()
        self._hints_to_come: tuple[Hint, ...] = ()
        self._targets = frozenset(self.goal or board.hidden)
        self._board_text = str(board.visible())
        self._last_id = 0
        self._history: deque[tuple[list[Entry], set[str]]] = deque(maxlen=UNDO_DEPTH)
        self._starting_text = lines if isinstance(lines, str) else "\n".join(lines)
        self._check(self._new_entries(self._starting_text))

    # What there is to see

    @property
    def finished(self) -> bool:
        return not self.left and (self.max_steps is None or self.steps <= self.max_steps)

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    # Moves

    def add(self, text: str, before: int | None = None) -> None:
        """Write one line or several, at the end or above the line whose id is `before`."""
        new = self._new_entries(text)
        if len(self.entries) + len(new) > MAX_LINES:
            raise InputError(f"A proof has at most {MAX_LINES:,} lines.")
        if not new:
            return
        self._remember()
        place = self._place_of(before)
        if place < len(self.entries):
            self._check(self.entries[:place] + new + self.entries[place:])
        else:
            for entry in new:
                self._write_zeros(self._append(entry).settled)
        self._note_slips(new, place)

    def edit(self, id: int, text: str) -> None:
        """Replace a line. If it has gone meanwhile, the new text goes at the end, so that it is not lost."""
        new, place = self._new_entries(text), self._place_of(id)
        if new and place < len(self.entries):
            new[0] = new[0]._replace(id=id)
        self._remember()
        self._check(self.entries[:place] + new + self.entries[place + 1 :])
        self._note_slips(new, place)

    def confirm(self, id: int) -> None:
        """Take a line's suggestion as its step. The sentence stays beside it, as a remark."""
        place = self._place_of(id)
        problem = self.checker.lines[place].problem if place < len(self.entries) else None
        if problem and problem.suggestion:
            self.edit(id, with_remark(problem.suggestion, self.entries[place].typed))

    def delete(self, ids: Collection[int]) -> None:
        gone = set(ids)
        kept = [entry for entry in self.entries if entry.id not in gone]
        if len(kept) < len(self.entries):
            self._remember()
            self._check(kept)

    def start_again(self, newest: int | None = None) -> None:
        """Go back to the starting lines. Lines with ids above `newest` were never seen, so they stay."""
        self._remember()
        unseen = [] if newest is None else [entry for entry in self.entries if entry.id > newest]
        self.flags = set()
        self._check(self._new_entries(self._starting_text) + unseen)

    def flag(self, square: str, on: bool = True) -> None:
        """A flag is a hunch. No line can cite it."""
        [name] = square_names(self.board, [square])
        if self.board[name] == HIDDEN and on != (name in self.flags):
            self._remember()
            self.flags ^= {name}

    def undo(self) -> None:
        if self._history:
            entries, self.flags = self._history.pop()
            if entries != self.entries:
                self._check(entries)

    def write_zeros(self, on: bool) -> None:
        self.zeros = on
        self._check(self.entries)

    def hint(self) -> None:
        """Show one more hint: the teacher's, then where to look, which rule, and the line itself."""
        if not self.left:
            return
        if self.advice_seen < len(self.advice):
            self.advice_seen += 1
            self.hints_used += 1
            return
        if not self.hints_shown:
            self._hints_to_come = hints(self.checker, self.goal)
        if len(self.hints_shown) < len(self._hints_to_come):
            self.hints_shown = self._hints_to_come[: len(self.hints_shown) + 1]
            self.hints_used += 1

    @property
    def has_more_hints(self) -> bool:
        return bool(self.left) and (not self.hints_shown or self.hints_shown != self._hints_to_come)

    # Saving

    def record(self) -> Record:
        return {
            "board": self._board_text,
            "rules": list(self.rules),
            "lines": list(self._line_records),
            "flags": sorted(self.flags),
            "zeros": self.zeros,
            "slips": [{"after": after, "text": text} for after, text in self.slips],
            "hints_used": self.hints_used,
            "advice_seen": self.advice_seen,
            "finished": self.finished,
        }

    def restore(self, record: Record) -> None:
        """Take up saved work, checking it afresh. A bad record raises InputError and changes nothing."""
        check_board(record, self.board)
        entries = [read_entry(line) for line in read(record, "lines", list)]
        if len({entry.id for entry in entries}) < len(entries) or len(entries) > MAX_LINES:
            raise InputError("Its lines are not numbered properly.")
        square_names(self.board, [entry.zero for entry in entries if entry.zero])
        flags = set(square_names(self.board, read(record, "flags", list)))
        slips = read_slips(record)
        self.zeros, self.hints_used, advice_seen = (
            read(record, "zeros", bool),
            read(record, "hints_used", int),
            read(record, "advice_seen", int),
        )
        self.flags, self.slips = flags, slips
        self.advice_seen = min(advice_seen, len(self.advice))
        self._last_id = max([self._last_id, *(entry.id for entry in entries)])
        self._history.clear()
        self._check(entries)

    # Keeping the entries and the checker in step

    def _remember(self) -> None:
        self._history.append((list(self.entries), set(self.flags)))

    def _note_slips(self, new: list[Entry], start: int) -> None:
        written = set(new)
        for place in range(start, len(self.entries)):
            if self.entries[place] in written and self.checker.lines[place].problem:
                self.slips = [*self.slips, (place, self.entries[place].typed[:200])][:MOST_SLIPS]

    def _place_of(self, id: int | None) -> int:
        end = len(self.entries)
        return end if id is None else next((at for at in range(end) if self.entries[at].id == id), end)

    def _new_entries(self, text: str) -> list[Entry]:
        if not isinstance(text, str):
            raise InputError(f"A proof line is text, not {type(text).__name__}.")
        typed = [line.strip() for line in text.splitlines() if line.strip()]
        if any(len(line) > MAX_LINE_LENGTH for line in typed):
            raise InputError(f"A line has at most {MAX_LINE_LENGTH:,} characters.")
        return [self._new_entry(line) for line in typed]

    def _new_entry(self, typed: str, zero: str = "") -> Entry:
        self._last_id += 1
        return Entry(self._last_id, typed, zero=zero)

    def _check(self, entries: list[Entry]) -> None:
        self.checker = Checker(self.board, self.rules)
        self.entries: list[Entry] = []
        self._line_records: list[Record] = []
        # How many squares of the goal are still to be proved, and how many accepted lines the player wrote.
        self.left, self.steps = len(self._targets), 0
        self.hints_shown = ()
        for entry in entries:
            # A line that the game wrote goes away with the line that opened its zero.
            if not entry.zero or self._shows_zero(entry.zero):
                self._append(entry)
        if self.zeros:
            self._write_zeros(self.board.grid.names)

    def _append(self, entry: Entry) -> Line:
        line = self.checker.add(entry.typed, entry.saved)
        self.entries.append(entry)
        self._line_records.append(
            {"id": entry.id, "typed": entry.typed, "canonical": line.saved, "zero": entry.zero}
        )
        if line.steps and line.problem is None:
            self.hints_shown = ()
            self.steps += 0 if entry.zero else len(line.steps)
            self.left -= sum(name in self.checker.proved for name in self._targets.intersection(line.settled))
        return line

    def _shows_zero(self, name: str) -> bool:
        opened = self.checker.proved.get(name) is False
        return self.board.number_under(name) == 0 if opened else self.board[name] == "0"

    def _write_zeros(self, squares: Iterable[str]) -> None:
        """Write `… safe by done` for each zero among these squares, and for the zeros which that opens."""
        if not self.zeros or "done" not in self.rules or self.checker.depth:
            return
        waiting = deque(squares)
        while waiting:
            name = waiting.popleft()
            if not self._shows_zero(name):
                continue
            around = self.board.grid.neighbours(name)
            hidden = [
                near for near in around if self.board[near] == HIDDEN and near not in self.checker.proved
            ]
            if hidden:
                line = self._append(self._new_entry(f"{', '.join(hidden)} safe by done {name}=0", zero=name))
                waiting.extend(line.settled)


def read_slips(record: Record) -> list[tuple[int, str]]:
    slips = read(record, "slips", list)[:MOST_SLIPS] if "slips" in record else []
    return [(read(slip, "after", int), read(slip, "text", str)) for slip in slips]


def read_entry(line: object) -> Entry:
    typed = read(line, "typed", str)
    saved = read(line, "canonical", str) or untaken.from_format_1(typed)
    return Entry(read(line, "id", int), typed, "" if saved == typed else saved, read(line, "zero", str))
