"""Judging an answer to an exercise. The widgets and the marker both come here."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

import engine
from engine import phrases
from engine.checking.two_layouts import check_two_layouts
from engine.games.records import square_names
from engine.grid import in_reading_order
from engine.language.parser import split_lines
from lessons.exercises.model import FREE_PROOF_KINDS, GAP, Exercise


class Outcome(NamedTuple):
    passed: bool
    message: str
    # The check of the whole proof that the answer amounts to, where it amounts to one.
    verdict: engine.Verdict | None = None
    # The squares that the message points at.
    squares: tuple[str, ...] = ()


def judge(exercise: Exercise, answer: Sequence[str] | str) -> Outcome:
    """`answer` is lines of text. `KINDS` says what they are for each kind."""
    lines = split_lines(answer.strip("\r\n") if isinstance(answer, str) else "\n".join(answer))
    if exercise.kind in FREE_PROOF_KINDS:
        return _judge_proof(exercise, lines, flawless=False)
    judge_kind = {
        "gap": _judge_gaps,
        "order": _judge_order,
        "flaw": _judge_flaw,
        "undetermined": _judge_layouts,
    }
    return judge_kind[exercise.kind](exercise, lines)


def first_flaw(exercise: Exercise) -> engine.Problem | None:
    return next(iter(_check(exercise, exercise.proof).problems), None)


def layout_line(mines: Collection[str]) -> str:
    return ", ".join(in_reading_order(mines)) or "none"


def layout_of(board: engine.Board, line: str) -> list[str]:
    return [] if line.strip().lower() == "none" else square_names(board, line)


def accused_line(exercise: Exercise, answer: Sequence[str]) -> int | None:
    """The line of the given proof that the answer to a flaw exercise names."""
    named = re.fullmatch(r"\s*(?:line)?\s*([0-9]{1,6})\.?\s*", "".join(answer[:1]), re.IGNORECASE)
    return int(named[1]) if named and 1 <= int(named[1]) <= len(exercise.proof) else None


def checked(exercise: Exercise, lines: Sequence[str]) -> engine.Checker:
    checker = engine.Checker(exercise.board, exercise.rules)
    for line in lines:
        checker.add(line)
    return checker


def _check(exercise: Exercise, lines: Sequence[str]) -> engine.Verdict:
    return engine.check(exercise.board, "\n".join(lines), exercise.rules)


def _judge_proof(exercise: Exercise, lines: Sequence[str], flawless: bool) -> Outcome:
    """In a learner's own proof a refused line is only a draft. In a given one, every line must hold."""
    verdict = _check(exercise, lines)
    if flawless and verdict.problems:
        problem = verdict.problems[0]
        return Outcome(False, f"Line {problem.line}: {problem.message}", verdict, problem.squares)
    if left := tuple(
        name for name in exercise.targets if name not in verdict.safe and name not in verdict.mines
    ):
        return Outcome(False, f"Still to prove: {phrases.squares(left)}.", verdict, left)
    steps = sum(line.step is not None and line.problem is None for line in verdict.lines)
    if exercise.steps is not None and steps > exercise.steps:
        return Outcome(False, f"Proved, in {steps} lines. It can be done in {exercise.steps}.", verdict)
    return Outcome(True, "Proved.", verdict)


def _judge_gaps(exercise: Exercise, fills: Sequence[str]) -> Outcome:
    gaps = exercise.proof.count(GAP)
    if any(fill.strip() for fill in fills[gaps:]):
        return Outcome(False, f"There is room for only {phrases.plural(gaps, 'line')}.")
    waiting = iter(fills)
    lines = [next(waiting, "") if line == GAP else line for line in exercise.proof]
    return _judge_proof(exercise, lines, flawless=True)


def _judge_order(exercise: Exercise, lines: Sequence[str]) -> Outcome:
    given, placed = (Counter(map(str, _check(exercise, text).proof)) for text in (exercise.proof, lines))
    if given != placed:
        return Outcome(False, "Use each of the given lines once, and no others.")
    return _judge_proof(exercise, lines, flawless=True)


def _judge_flaw(exercise: Exercise, lines: Sequence[str]) -> Outcome:
    flaw, number = first_flaw(exercise), accused_line(exercise, lines)
    if flaw is None or number is None:
        return Outcome(False, "Which line is the first that is not valid? Give its number.")
    if number != flaw.line:
        reply = "is valid: its rule holds." if number < flaw.line else "is not where the trouble starts."
        return Outcome(False, f"Line {number} {reply}")
    mend = [line for line in lines[1:] if line.strip()]
    if not (exercise.goal and mend):
        todo = " Now mend it." if exercise.goal else ""
        found = f"Yes, line {number}. {flaw.message}{todo}"
        return Outcome(not exercise.goal, found, _check(exercise, exercise.proof), flaw.squares)
    return _judge_proof(
        exercise, [*exercise.proof[: number - 1], *mend, *exercise.proof[number:]], flawless=True
    )


def _judge_layouts(exercise: Exercise, lines: Sequence[str]) -> Outcome:
    """Each line lists the hidden squares that hold a mine, or says `none`."""
    lists = [line for line in lines if line.strip()]
    if len(lists) != 2:
        return Outcome(False, "Give two layouts, each as a line that lists its mines.")
    try:
        first, second = (layout_of(exercise.board, line) for line in lists)
    except engine.BoardError as error:
        return Outcome(False, str(error))
    for square in exercise.goal:
        if fault := check_two_layouts(exercise.board, square, first, second):
            which = "" if fault.layout is None else f"Layout {fault.layout + 1}: "
            return Outcome(False, which + fault.message, None, fault.squares)
    return Outcome(True, f"Both layouts fit, so nothing decides {phrases.squares(exercise.goal)}.")
