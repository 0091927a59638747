"""What every exercise has, and what each kind must say for itself (docs/exercises.md)."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import ClassVar, NamedTuple, Self

import engine
from engine import Board, InputError, phrases
from engine.language.strict import split_lines
from gridwidgets.presenters.base import Presenter

GAP = "___"


class Outcome(NamedTuple):
    passed: bool
    message: str
    # The check of the whole proof that the answer amounts to, where it amounts to one.
    verdict: engine.Verdict | None = None
    # The squares that the message points at.
    squares: tuple[str, ...] = ()


class Credit(NamedTuple):
    # From 0 to 1.
    share: float
    reason: str

    @classmethod
    def out_of(cls, earned: int, steps: int, what: str) -> "Credit":
        """What is not finished never gets the whole mark."""
        earned = max(0, min(earned, steps - 1))
        return cls(earned / steps, f"{earned} of {steps} {what}.")


@dataclass(frozen=True, repr=False)
class Exercise(ABC):
    """Each kind is a subclass, in `kinds/`. An answer to any of them is lines of text."""

    kind: ClassVar[str]
    needs_goal: ClassVar[bool] = True
    needs_proof: ClassVar[bool] = False
    uses_rules: ClassVar[bool] = True
    has_gaps: ClassVar[bool] = False
    # Refused lines may stay in the answer, and go into the class report.
    has_drafts: ClassVar[bool] = False
    # Jinja, for the space beside the board on a worksheet and for the whole of its answer in the key.
    on_worksheet: ClassVar[str] = "{{ given_lines(exercise) }}"
    in_answer_key: ClassVar[str] = "{{ worked_answer(exercise, outcome.verdict) }}"

    name: str
    title: str
    board: Board
    rules: tuple[str, ...]
    goal: tuple[str, ...] = ()
    task: str = ""
    hints: tuple[str, ...] = ()
    # Lines that the learner is given: to start from, to fill, to sort, or to find the flaw in.
    proof: tuple[str, ...] = ()
    steps: int | None = None
    # The rule that the exercise cannot be done without.
    teaches: str = ""
    # Shown once the exercise is done: the idea to take away.
    point: str = ""
    # A model answer, for when the prover's own will not serve. Never shown to the learner.
    answer: tuple[str, ...] = ()
    lesson: str = ""
    # Where a teacher's own exercise was read from.
    file: Path | None = field(default=None, compare=False)

    @abstractmethod
    def usual_task(self) -> str:
        """Plain words that do not give the answer away."""

    @abstractmethod
    def judge(self, lines: Sequence[str]) -> Outcome: ...

    @abstractmethod
    def attempts(self) -> Iterable[Sequence[str]]:
        """Answers that may pass, best first."""

    @abstractmethod
    def partial_credit(self, answer: Sequence[str], outcome: Outcome) -> Credit | None:
        """What an answer that did not pass has earned, if anything."""

    @abstractmethod
    def presenter(self, key: str) -> Presenter:
        """The exercise, to play. Work is saved under `key`."""

    @property
    def targets(self) -> tuple[str, ...]:
        """The squares that must be settled."""
        return self.goal

    @property
    def instruction(self) -> str:
        return self.task or self.usual_task()

    def faults(self) -> Iterator[str]:
        """What is wrong with the exercise's file."""
        if self.needs_goal and not self.goal:
            yield f'A {self.kind} exercise needs a goal, such as goal = "B2".'
        if self.needs_proof and not self.proof:
            yield f"A {self.kind} exercise needs a proof."
        if GAP in self.proof and not self.has_gaps:
            yield f'A proof with a line {GAP} needs kind = "gap".'
        if not self.board.hidden:
            yield "The board has no hidden square."
        if not set(self.goal) <= set(self.board.hidden):
            yield "A square of the goal is not hidden."
        if self.teaches not in ("", *self.rules):
            yield "It teaches a rule that it does not allow."

    def model_answer(self) -> tuple[str, ...]:
        reason = "No answer was found."
        for answer in [self.answer] if self.answer else self.attempts():
            outcome = judge(self, answer)
            if outcome.passed:
                return tuple(answer)
            reason = outcome.message
        if self.answer:
            raise InputError(f"Its answer does not pass. {reason}")
        advice = "Check its rules and its goal, or give an answer of your own."
        raise InputError(f"The prover cannot do this exercise. {reason} {advice}")

    def as_read(self, answer: Sequence[str]) -> list[str]:
        """The answer with any line of English in its saved form, which is what marking reads."""
        return list(answer)

    def without_idle_lines(self) -> Self:
        """The exercise as it should be once its board shows numbers that its answer used to open."""
        return self

    def check(self, lines: Sequence[str]) -> engine.Verdict:
        return engine.check(self.board, "\n".join(lines), self.rules)

    def checker_after(self, lines: Iterable[str]) -> engine.Checker:
        checker = engine.Checker(self.board, self.rules)
        for line in lines:
            checker.add(line)
        return checker

    def judge_proof(self, lines: Sequence[str]) -> Outcome:
        """Whether these lines prove the targets. Unless drafts are allowed, every one must hold."""
        verdict = self.check(lines)
        if verdict.problems and not self.has_drafts:
            problem = verdict.problems[0]
            return Outcome(False, f"Line {problem.line}: {problem.message}", verdict, problem.squares)
        proved = verdict.safe | verdict.mines
        if left := tuple(name for name in self.targets if name not in proved):
            return Outcome(False, f"Still to prove: {phrases.squares(left)}.", verdict, left)
        steps = sum(len(line.steps) for line in verdict.lines if line.problem is None)
        if self.steps is not None and steps > self.steps:
            return Outcome(False, f"Proved, in {steps} lines. It can be done in {self.steps}.", verdict)
        return Outcome(True, "Proved.", verdict)

    def __repr__(self) -> str:
        return f"<Exercise {self.name}: {self.title}>"


def judge(exercise: Exercise, answer: Sequence[str] | str) -> Outcome:
    """`answer` is lines of text. docs/exercises.md says what they are for each kind."""
    return exercise.judge(split_lines(answer.strip("\r\n") if isinstance(answer, str) else "\n".join(answer)))


def model_answer(exercise: Exercise) -> tuple[str, ...]:
    """The author's answer, or else the prover's. Either way it has passed `judge`."""
    return exercise.model_answer()
