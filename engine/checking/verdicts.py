"""What the checker says about a line, and about a whole proof."""

from dataclasses import dataclass, field
from typing import NamedTuple

from engine import phrases
from engine.board import Board
from engine.checking.prose import tell
from engine.errors import InputError
from engine.kernel.steps import Proof, Step
from engine.language.strict import AND_THEN
from engine.phrases import printable
from engine.rulebook.advice import Advice

_DEEPEST_INDENT = 20


@dataclass(frozen=True)
class Problem:
    """Why a line was refused. docs/proofs.md lists the kinds."""

    line: int
    column: int
    kind: str
    message: str
    # Values that fit the cited facts and make the claim false: {name: is_mine}.
    counterexample: dict[str, bool] | None = None
    # The squares that the message points at.
    squares: tuple[str, ...] = ()
    # For the kind "depends": the refused lines that this one fails for want of.
    after: tuple[int, ...] = ()
    # For a line that was not understood: the strict text that its words point to, a step a line.
    suggestion: str | None = None

    @classmethod
    def of(cls, advice: Advice, line: int, column: int) -> "Problem":
        return cls(
            line, column, advice.kind, advice.message, advice.counterexample, advice.squares, advice.after
        )

    def __str__(self) -> str:
        return f"line {self.line}, column {self.column}: {self.message}"


class Line(NamedTuple):
    """One checked line. Blank lines and comments have neither step nor problem."""

    number: int
    typed: str
    # One, unless the line is a paragraph.
    steps: tuple[Step, ...]
    problem: Problem | None
    # How many blocks the line is indented by.
    depth: int
    # What the line newly established, {name: is_mine}. At depth 0, other than by `suppose`, it is proved.
    settled: dict[str, bool]
    # For each fact that was cited and found, its squares that were undecided just before the line.
    # The total speaks of the whole board, and lists none.
    cited: dict[str, frozenset[str]]
    # A remark on an accepted line, such as that it proves nothing new.
    note: str = ""
    # For a line that was not taken as any step, its form in a save.
    untaken: str = ""

    @property
    def step(self) -> Step | None:
        """The step that the line ends with."""
        return self.steps[-1] if self.steps else None

    @property
    def reading(self) -> str:
        """How the line was read: its canonical form, or nothing if it could not be read."""
        return AND_THEN.join(map(str, self.steps))

    @property
    def saved(self) -> str:
        """What a save keeps beside the typed line, so that it is judged alike by any later reader."""
        return self.reading or self.untaken


@dataclass(frozen=True, repr=False)
class Verdict:
    lines: tuple[Line, ...]
    problems: tuple[Problem, ...]
    safe: frozenset[str]
    mines: frozenset[str]
    # What the player sees before and after the proof. Neither has a layout.
    start: Board = field(compare=False)
    board: Board = field(compare=False)

    @property
    def ok(self) -> bool:
        return not self.problems

    def __bool__(self) -> bool:
        return self.ok

    @property
    def proof(self) -> Proof:
        """Every line that could be read, in canonical form."""
        return Proof(tuple(step for line in self.lines for step in line.steps))

    def prose(self) -> str:
        """An accepted proof, told in English."""
        if not self.ok:
            raise InputError(f"Only an accepted proof can be told as prose. See {self.problems[0]}")
        return "\n".join(filter(None, self.sentences()))

    def sentences(self) -> list[str]:
        """Each accepted line in English, indented, and nothing for any other line."""
        told = ((() if line.problem else line.steps, line.depth) for line in self.lines)
        return list(tell(told, self.start, self.board))

    def __repr__(self) -> str:
        return _report(self)


def _report(verdict: Verdict) -> str:
    """Each line as it was read, with its mark and any advice, and then a summary."""
    rows = []
    margin = len(str(len(verdict.lines)))
    problems = {problem.line: problem for problem in reversed(verdict.problems)}
    for line in verdict.lines:
        problem = problems.pop(line.number, None)
        if not (line.step or problem or line.note):
            continue
        text = "  " * min(line.depth, _DEEPEST_INDENT) + (line.reading or printable(line.typed.strip()[:400]))
        rows.append(f"{'✗' if problem else '✓' if line.step else '·'} {line.number:>{margin}}  {text}")
        if problem or line.note:
            rows.append(" " * (margin + 4) + (printable(str(problem)) if problem else line.note))
        if problem and problem.suggestion:
            rows += [" " * (margin + 6) + step for step in problem.suggestion.splitlines()]
    return "\n".join([*rows, *(f"✗ {problem}" for problem in problems.values()), summary(verdict)])


def summary(verdict: Verdict) -> str:
    found = [
        phrases.are(names, mine) for names, mine in ((verdict.mines, True), (verdict.safe, False)) if names
    ]
    proved = f"Proved: {'; '.join(found)}." if found else "Nothing is proved."
    if verdict.ok:
        return f"Every line is valid. {proved}" if verdict.proof else proved
    return f"{phrases.plural(len(verdict.problems), 'problem')}. {proved}"
