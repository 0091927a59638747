"""One learner's result on one exercise. Only the text of the answer is taken from their file."""

from typing import NamedTuple

from engine import InputError, Verdict
from engine.checking.verdicts import Line
from engine.games.proof_game import read_slips
from engine.games.records import Record
from lessons.exercises.model import Credit, Exercise, Outcome, judge
from lessons.exercises.records import read_answer, typed_lines

MAX_ANSWER_CHARACTERS = 100_000


class Slip(NamedTuple):
    """A refused line, and the proof as far as that line."""

    line: Line
    verdict: Verdict


class Result(NamedTuple):
    exercise: Exercise
    share: float = 0
    reason: str = "Not attempted."
    answer: tuple[str, ...] = ()
    verdict: Verdict | None = None
    hints_used: int = 0
    slips: tuple[Slip, ...] = ()
    damaged: bool = False


def result_of(exercise: Exercise, record: Record | None) -> Result:
    if record is None:
        return Result(exercise)
    try:
        (answer, hints_used), typed = read_answer(record), typed_lines(record)
        noted = read_slips(record)
        if sum(len(line) + 1 for line in answer) > MAX_ANSWER_CHARACTERS:
            raise InputError(f"It is longer than {MAX_ANSWER_CHARACTERS:,} characters.")
    except InputError as error:
        return Result(exercise, reason=f"This answer could not be read. {error}", damaged=True)
    hints_used = min(max(hints_used, 0), 9999)
    mended = [(after, text) for after, text in noted if typed[after : after + 1] != (text,)]
    slips = _slips(exercise, answer, mended) if exercise.has_drafts else ()
    if not any(line.strip() for line in answer):
        return Result(exercise, hints_used=hints_used, slips=slips)
    outcome = judge(exercise, answer)
    share, reason = _credit(exercise, answer, outcome)
    if exercise.has_drafts and outcome.verdict is not None:
        slips += tuple(Slip(line, outcome.verdict) for line in outcome.verdict.lines if line.problem)
    return Result(exercise, share, reason, typed, outcome.verdict, hints_used, slips)


def _credit(exercise: Exercise, answer: tuple[str, ...], outcome: Outcome) -> Credit:
    """Full marks come from `judge` alone."""
    if outcome.passed:
        return Credit(1, "Complete.")
    return exercise.partial_credit(answer, outcome) or Credit(0, outcome.message)


def _slips(exercise: Exercise, answer: tuple[str, ...], mended: list[tuple[int, str]]) -> tuple[Slip, ...]:
    """Lines that were refused and then mended are checked again, in the place where they were written."""
    slips = []
    for after, text in mended:
        if after <= len(answer):
            checker = exercise.checker_after(answer[: max(after, 0)])
            if (line := checker.add(text)).problem:
                slips.append(Slip(line, checker.verdict()))
    return tuple(slips)
