"""A learner's saved work on an exercise. Only the answer is read from it, and that is judged afresh."""

from contextlib import suppress
from typing import NamedTuple

from engine import InputError
from engine.games.records import Record, check_board, read
from lessons.exercises.model import Exercise, judge
from lessons.exercises.own_files import file_key


class Answer(NamedTuple):
    lines: tuple[str, ...]
    hints_used: int


def save_key(exercise: Exercise) -> str:
    return file_key(exercise, exercise.file) if exercise.file else f"exercise-{exercise.name}"


def read_answer(record: Record) -> Answer:
    """The answer in a saved record of any kind, ready for `judge`. Raises InputError if it is damaged."""
    hints_used = read(record, "hints_used", int)
    if read(record, "kind", str) == "proof":
        # The canonical form comes first, so that saved work outlives a change to the parser.
        lines = read(record, "lines", list)
        return Answer(
            tuple(read(line, "canonical", str) or read(line, "typed", str) for line in lines), hints_used
        )
    lines = read(record, "answer", list)
    if not all(isinstance(line, str) for line in lines):
        raise InputError("Its answer is not lines of text.")
    return Answer(tuple(lines), hints_used)


def is_passed(exercise: Exercise, record: Record | None) -> bool:
    if record is not None:
        with suppress(InputError):
            check_board(record, exercise.board)
            return judge(exercise, read_answer(record).lines).passed
    return False
