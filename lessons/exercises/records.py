"""A learner's saved work on an exercise. Only the answer is read from it, and that is judged afresh."""

from contextlib import suppress
from typing import NamedTuple

from engine import InputError
from engine.games.proof_game import read_entry
from engine.games.records import Record, check_board, read
from engine.language.untaken import as_saved
from lessons.exercises.model import Exercise, judge
from lessons.exercises.own_files import file_key


class Answer(NamedTuple):
    lines: tuple[str, ...]
    hints_used: int


def save_key(exercise: Exercise) -> str:
    return file_key(exercise, exercise.file) if exercise.file else f"exercise-{exercise.name}"


def read_answer(record: Record) -> Answer:
    """A saved answer as it was read then, ready for `judge`. Raises InputError if it is damaged."""
    hints_used = read(record, "hints_used", int)
    if read(record, "kind", str) == "proof":
        entries = map(read_entry, read(record, "lines", list))
        return Answer(tuple(as_saved(entry.saved, entry.typed) for entry in entries), hints_used)
    return Answer(read_lines(record, "canonical" if "canonical" in record else "answer"), hints_used)


def typed_lines(record: Record) -> tuple[str, ...]:
    """A saved answer as its learner wrote it."""
    if read(record, "kind", str) == "proof":
        return tuple(read(line, "typed", str) for line in read(record, "lines", list))
    return read_lines(record, "answer")


def read_lines(record: Record, name: str) -> tuple[str, ...]:
    lines = read(record, name, list)
    if not all(isinstance(line, str) for line in lines):
        raise InputError("Its answer is not lines of text.")
    return tuple(lines)


def is_passed(exercise: Exercise, record: Record | None) -> bool:
    if record is not None:
        with suppress(InputError):
            check_board(record, exercise.board)
            return judge(exercise, read_answer(record).lines).passed
    return False
