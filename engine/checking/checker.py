"""Checking a proof, line by line: read it, ask the kernel, open what it proved, explain what it refused."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from engine.board import Board
from engine.checking.feedback import explain
from engine.checking.frames import blocks_ended, unmatched
from engine.checking.loose_ends import LooseEnds, depends
from engine.checking.second_tries import SecondTries
from engine.checking.verdicts import Line, Problem, Verdict
from engine.errors import InputError
from engine.facts import TOTAL, kernel_for, number_fact
from engine.kernel.facts import Values
from engine.kernel.judge import MAX_NESTING
from engine.kernel.reasons import Reason, Refusal
from engine.kernel.rules import BLOCK_RULES
from engine.kernel.steps import (
    Cite,
    Conclude,
    Contradiction,
    Deduce,
    Derive,
    Otherwise,
    Proof,
    Step,
    Suppose,
    premises_of,
)
from engine.language import untaken
from engine.language.reading import BLANK, IS_THIS_IT, NotTaken
from engine.language.strict import column_of, read_strict, split_lines
from engine.limits import MAX_CHARACTERS, MAX_LINE_LENGTH, MAX_LINES
from engine.rulebook import allowed_rules
from engine.view import MINE, SAFE

if TYPE_CHECKING:
    from engine.language.english.reader import Reader

# A hand-in of a thousand such lines must not cost a thousand readings.
MOST_FRESH_READINGS = 30


def check(board: Board, proof_text: str | Proof, rules: Iterable[str] | str | None = None) -> Verdict:
    """Check every line of a proof. `rules` names the rules that are allowed; None allows all."""
    if not isinstance(proof_text, str | Proof):
        raise InputError(f"A proof is text, not {type(proof_text).__name__}.")
    checker = Checker(board, rules)
    text = str(proof_text)
    if len(text) > MAX_CHARACTERS or max(text.count("\n"), text.count("\r")) > MAX_LINES:
        message = (
            f"A proof has at most {MAX_LINES:,} lines and {MAX_CHARACTERS:,} characters. None was checked."
        )
        return Verdict(
            (), (Problem(1, 1, "limit", message),), frozenset(), frozenset(), checker.board, checker.board
        )
    for line in split_lines(text.rstrip("\r\n")):
        checker.add(line)
    return checker.verdict()


class Checker:
    """A proof in progress. Adding a line costs only that line."""

    def __init__(self, board: Board, rules: Iterable[str] | str | None = None) -> None:
        if not isinstance(board, Board):
            raise InputError(
                f"A Board is needed here, not {type(board).__name__}. Board.parse reads board text."
            )
        self.rules = allowed_rules(rules)
        self.kernel = kernel_for(board, self.rules)
        self.start = board.visible()
        self.lines: list[Line] = []
        # What the proof has established outside any supposition: {name: is_mine}.
        self.proved = self.kernel.proved
        self._number_under = board.number_under
        self._loose_ends = LooseEnds()
        self._second_tries = SecondTries(self.kernel)
        self._fresh_readings = iter(range(MOST_FRESH_READINGS))

    @property
    def depth(self) -> int:
        """How many blocks are open."""
        return self.kernel.depth

    @property
    def supposed(self) -> Values:
        """What holds only inside the open blocks."""
        cases = map(self.kernel.case, range(1, min(self.depth, MAX_NESTING) + 1))
        return {square: mine for case in cases for square, mine in case.values.items()}

    @property
    def board(self) -> Board:
        """What the player sees now."""
        start, facts, index = self.start, self.kernel.facts, self.start.grid.index
        cells = list(start.cells)
        for name, mine in self.proved.items():
            cells[index[name]] = MINE if mine else str(facts[name].mines) if name in facts else SAFE
        return Board(start.width, start.height, "".join(cells), start.total, start.per_line)

    def add(self, typed: str, saved: str = "") -> Line:
        """Check one more line. If it was checked before, its `saved` form decides how it is read."""
        if typed.startswith(BLANK) and " # " in typed and not saved:
            saved, typed = typed.split(" # ", 1)
        if self._second_tries.is_offered and self._second_tries.take_up(lambda: self._read(saved or typed)):
            self._loose_ends.reopen()
        try:
            steps = self._read(saved or typed)
        except NotTaken as fault:
            line = self._not_taken(typed, self._with_fresh_advice(fault, typed) if saved else fault)
        else:
            line = self._judged(typed, steps) if steps else self._without_step(typed)
        self.lines.append(line)
        return line

    def verdict(self) -> Verdict:
        problems = [line.problem for line in self.lines if line.problem]
        for opened in self._loose_ends.open_blocks():
            message = (
                "This supposition is never closed, so it proves nothing. End it with what-if or either-way."
            )
            problems.append(Problem(opened, column_of(self.lines[opened - 1].typed, ""), "unclosed", message))
        return Verdict(
            lines=tuple(self.lines),
            problems=tuple(sorted(problems, key=lambda problem: problem.line)),
            safe=frozenset([name for name, mine in self.proved.items() if not mine]),
            mines=frozenset([name for name, mine in self.proved.items() if mine]),
            start=self.start,
            board=self.board,
        )

    # Reading

    @cached_property
    def _reader(self) -> "Reader":
        from engine.language.english.reader import Reader  # Strict lines never pay for the grammar.

        return Reader(self.kernel, self.start.grid)

    def _read(self, typed: str) -> tuple[Step, ...]:
        if len(typed) > MAX_LINE_LENGTH:
            raise NotTaken(
                "limit", f"A line has at most {MAX_LINE_LENGTH:,} characters. “rest” can shorten it."
            )
        steps = read_strict(typed)
        if steps is None and typed.startswith(BLANK):
            raise untaken.read_saved(typed)
        if steps is None:
            return self._read_english(typed)
        return tuple(map(self._without_needless_fact, steps)) if "fact" in typed.lower() else steps

    def _read_english(self, typed: str) -> tuple[Step, ...]:
        """Below a line of a block that was not accepted, a sentence is read as if it had been."""
        context = self._reader.context
        try:
            return self._reader.read(typed)
        except NotTaken as fault:
            if not (wishes := self._loose_ends.wishes_in_blocks()):
                raise
            self._reader.context = context
            try:
                with self.kernel.trial({square: wish.mine for square, wish in wishes.items()}):
                    steps = self._reader.read(typed)
            except NotTaken as as_if:
                raise (as_if if as_if.suggestion else fault) from None
            advice = depends(wish.line for wish in wishes.values())
            raise NotTaken(advice.kind, advice.message, after=advice.after, steps=steps) from None

    def _with_fresh_advice(self, saved: NotTaken, typed: str) -> NotTaken:
        """A line that was not taken stays so. If it can be read by now, that is a suggestion."""
        if next(self._fresh_readings, None) is None:
            return saved
        try:
            fresh = NotTaken(
                "ambiguous", IS_THIS_IT, suggestion="\n".join(map(str, self._read(typed))) or None
            )
        except NotTaken as fault:
            fresh = fault
        return replace(fresh, steps=saved.steps)

    def _without_needless_fact(self, step: Step) -> Step:
        """`fact B2` is the number at B2, unless the proof has made a fact of that name."""

        def plain(cite: Cite) -> Cite:
            square = cite.fact.removeprefix("fact ").upper()
            is_square = cite.fact not in self.kernel.facts and square in self.kernel.facts
            return Cite(square, cite.stated) if is_square else cite

        if isinstance(step, Deduce | Derive):
            return step._replace(premises=tuple(map(plain, step.premises)))
        return Contradiction(plain(step.premise)) if isinstance(step, Contradiction) else step

    # Judging

    def _judged(self, typed: str, steps: tuple[Step, ...]) -> Line:
        """A line of several steps stands or falls whole, so they are tried before any is taken."""
        kernel, number = self.kernel, len(self.lines) + 1
        depth = kernel.depth and max(0, kernel.depth - blocks_ended(steps))
        if len(steps) > 1 and (problem := self._tried(typed, steps)):
            self._pass_over(steps)
            return Line(number, typed, steps, problem, depth, {}, {})
        cited, settled = dict[str, frozenset[str]](), Values()
        for step in steps:
            cited = self._cited(step) | cited if cited else self._cited(step)
            self._loose_ends.before(step, kernel)
            try:
                new = kernel.apply(step)
            except Refusal as refusal:
                return Line(number, typed, steps, self._refused(typed, step, refusal), depth, {}, cited)
            if kernel.depth or isinstance(step, Conclude):
                self._loose_ends.accepted(number, step)
            self._second_tries.accepted(step)
            if not kernel.depth:
                self._open(new)
            settled = (
                {name: mine for name, mine in settled.items() if kernel.value(name) == mine} | new
                if settled
                else new
            )
        note = "" if settled and isinstance(step, Deduce) else self._note(step, settled)
        return Line(number, typed, steps, None, depth, settled, cited, note)

    def _tried(self, typed: str, steps: Sequence[Step]) -> Problem | None:
        number = len(self.lines) + 1
        with self.kernel.trial(), self._loose_ends.trial():
            for step in steps:
                self._loose_ends.before(step, self.kernel)
                try:
                    self.kernel.apply(step)
                except Refusal as refusal:
                    self.kernel.skip(None if refusal.reason is Reason.THIRD_CASE else type(step))
                    advice = explain(refusal, step, self.kernel, self._loose_ends)
                    advice = advice._replace(message=f"At “{step}”: {advice.message}")
                    return Problem.of(advice, number, column_of(typed, advice.culprit or refusal.culprit))
                self._loose_ends.accepted(number, step)
        return None

    def _refused(self, typed: str, step: Step, refusal: Refusal) -> Problem:
        number, sort = len(self.lines) + 1, type(step)
        self._second_tries.skip(None if refusal.reason is Reason.THIRD_CASE else sort)
        advice = explain(refusal, step, self.kernel, self._loose_ends)
        self._loose_ends.refused(number, step, advice.claims, swapped=advice.kind == "swapped")
        return Problem.of(advice, number, column_of(typed, advice.culprit or refusal.culprit))

    def _not_taken(self, typed: str, fault: NotTaken) -> Line:
        number, depth = len(self.lines) + 1, max(0, self.depth - blocks_ended(fault.steps))
        self._pass_over(fault.steps)
        problem = Problem(
            number,
            fault.column or 1,
            fault.kind,
            fault.message,
            None,
            fault.squares,
            fault.after,
            fault.suggestion,
        )
        return Line(
            number, typed, (), problem, depth, {}, {}, untaken=untaken.saved_form(unmatched(fault.steps))
        )

    def _pass_over(self, steps: Sequence[Step]) -> None:
        """The line proves nothing, but if it starts or ends a case, later lines expect that."""
        for step in unmatched(steps):
            self._loose_ends.before(step, self.kernel)
            self._second_tries.skip(type(step))
            supposed = [step.claim] if isinstance(step, Suppose | Otherwise) and step.claim else []
            self._loose_ends.refused(len(self.lines) + 1, step, supposed)

    def _without_step(self, typed: str) -> Line:
        numbered = re.match(r"\s*#[0-9]", typed)
        note = "Not checked: # starts a comment. Number a step like this: 1." if numbered else ""
        line = Line(len(self.lines) + 1, typed, (), None, self.depth, {}, {}, note)
        if re.search(r"[^\W\d]", typed.partition("#")[0]):
            return line._replace(note="This prepares a step, and proves nothing by itself.", untaken="#")
        return line

    def _open(self, settled: Values) -> None:
        for name, mine in settled.items():
            if not mine and (shown := self._number_under(name)) is not None:
                self.kernel.reveal(name, number_fact(self.start.grid, name, shown))

    def _cited(self, step: Step) -> dict[str, frozenset[str]]:
        facts, undecided = self.kernel.facts, self.kernel.undecided
        return {
            name: frozenset(() if name == TOTAL else undecided & facts[name].squares)
            for name, _ in premises_of(step)
            if name in facts
        }

    def _note(self, step: Step, settled: Values) -> str:
        if isinstance(step, Deduce | Conclude) and not settled:
            return "True, but nothing new."
        if isinstance(step, Suppose) and not any(rule in self.rules for rule in BLOCK_RULES):
            return "Neither what-if nor either-way is allowed here, so this supposition cannot be closed."
        return ""
