"""One line for an nbgrader or otter test cell."""

from collections.abc import Sequence
from pathlib import Path

from engine.language.strict import split_lines
from lessons.exercises.files import load
from lessons.exercises.model import Exercise, judge


def assert_solved(exercise: str | Path | Exercise, answer: str | Sequence[str]) -> None:
    """Raise AssertionError, with the checker's feedback, unless `answer` solves the exercise."""
    if not isinstance(answer, Sequence) or not all(isinstance(line, str) for line in answer):
        raise AssertionError('An answer is text: put your lines between """ and """.')
    typed = split_lines(answer if isinstance(answer, str) else "\n".join(answer))
    lines = [line for line in typed if line.partition("#")[0].strip()]
    outcome = judge(exercise if isinstance(exercise, Exercise) else load(exercise), lines)
    if not outcome.passed:
        raise AssertionError(
            outcome.message + (f"\n{outcome.verdict!r}" if outcome.verdict is not None else "")
        )
