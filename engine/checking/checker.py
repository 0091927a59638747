"""Checking a proof, line by line: read it, ask the kernel, open what it proved, explain what it refused."""

import re
from collections.abc import Iterable

from engine.board import Board
from engine.checking.feedback import explain
from engine.checking.loose_ends import LooseEnds
from engine.checking.verdicts import Line, Problem, Verdict
from engine.errors import InputError
from engine.facts import TOTAL, kernel_for, number_fact
from engine.kernel.facts import Values
from engine.kernel.judge import MAX_NESTING
from engine.kernel.reasons import Reason, Refusal
from engine.kernel.rules import BLOCK_RULES
from engine.kernel.steps import (
    Cite,
    Claim,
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
from engine.language.parser import column_of, may_open_block, parse_line, split_lines
from engine.language.words import Unreadable
from engine.limits import MAX_CHARACTERS, MAX_LINES
from engine.rulebook import allowed_rules
from engine.view import MINE, SAFE

_FRAMES: dict[str, type[Step]] = {"suppose": Suppose, "otherwise": Otherwise, "close": Conclude}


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

    def add(self, typed: str) -> Line:
        """Check one more line."""
        number = len(self.lines) + 1
        try:
            step = parse_line(typed)
        except Unreadable as fault:
            line = self._unreadable(number, typed, fault)
        else:
            line = self._judged(number, typed, step) if step else self._without_step(number, typed)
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

    def _judged(self, number: int, typed: str, step: Step) -> Line:
        kernel, loose_ends = self.kernel, self._loose_ends
        if "fact" in typed.lower():
            step = self._without_needless_fact(step)
        if isinstance(step, Conclude) and not self._could_close(step.claims) and may_open_block(typed):
            step = Suppose(step.claims[0]) if len(step.claims) == 1 else step
        sort = type(step)
        depth = self._before(sort)
        cited = self._cited(step)
        problem, settled = None, {}
        try:
            settled = kernel.apply(step)
        except Refusal as refusal:
            if refusal.reason is not Reason.THIRD_CASE:
                kernel.skip(sort)
            advice = explain(refusal, step, kernel, loose_ends)
            column = column_of(typed, advice.culprit or refusal.culprit)
            problem = Problem(
                number,
                column,
                advice.kind,
                advice.message,
                advice.counterexample,
                advice.squares,
                advice.after,
            )
            loose_ends.record(
                number, sort, step, accepted=False, claims=advice.claims, swapped=advice.kind == "swapped"
            )
        else:
            if sort is Conclude or kernel.depth:
                loose_ends.record(number, sort, step, accepted=True)
        if not kernel.depth:
            self._open(settled)
        note = "" if problem or (settled and sort is Deduce) else self._note(step, settled)
        return Line(number, typed, step, problem, depth, settled, cited, note)

    def _without_step(self, number: int, typed: str) -> Line:
        numbered = re.match(r"\s*#[0-9]", typed)
        note = "Not checked: # starts a comment. Number a step like this: 1." if numbered else ""
        return Line(number, typed, None, None, self.depth, {}, {}, note)

    def _unreadable(self, number: int, typed: str, fault: Unreadable) -> Line:
        """The line proves nothing, but if it plainly starts or ends a case, later lines expect that."""
        sort = _FRAMES.get(fault.frame)
        depth = self._before(sort)
        self.kernel.skip(sort)
        self._loose_ends.record(number, sort, None, accepted=False, claims=fault.claims)
        message = str(fault)
        if fault.kind == "why" and self._could_close(fault.claims):
            message = f"Why? To end the supposition, name its rule: {Conclude(fault.claims, 'what-if')}"
        return Line(number, typed, None, Problem(number, fault.column, fault.kind, message), depth, {}, {})

    def _could_close(self, claims: tuple[Claim, ...]) -> bool:
        """Whether the claims speak of the square that the innermost block supposes, for all we know."""
        if not (claims and self.depth):
            return False
        supposed = self.kernel.supposition()
        return supposed is None or any(claim.square == supposed.square for claim in claims)

    def _before(self, sort: type[Step] | None) -> int:
        """How far the line is indented. If it ends a case, remember what the case held."""
        depth = self.kernel.depth
        if depth and sort in (Otherwise, Conclude):
            self._loose_ends.case_ends(self.kernel.case())
            return depth - 1
        return depth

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

    def _without_needless_fact(self, step: Step) -> Step:
        """`fact B2` is the number at B2, unless the proof has made a fact of that name."""

        def plain(cite: Cite) -> Cite:
            square = cite.fact.removeprefix("fact ").upper()
            is_square = cite.fact not in self.kernel.facts and square in self.kernel.facts
            return Cite(square, cite.stated) if is_square else cite

        if isinstance(step, Deduce | Derive):
            return step._replace(premises=tuple(map(plain, step.premises)))
        return Contradiction(plain(step.premise)) if isinstance(step, Contradiction) else step

    def _note(self, step: Step, settled: Values) -> str:
        if isinstance(step, Deduce | Conclude) and not settled:
            return "True, but nothing new."
        if isinstance(step, Suppose) and not any(rule in self.rules for rule in BLOCK_RULES):
            return "Neither what-if nor either-way is allowed here, so this supposition cannot be closed."
        return ""
