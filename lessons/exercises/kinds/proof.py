"""The kinds whose answer is the learner's own proof."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Self

import engine
from engine import phrases
from gridwidgets.presenters.proof_sweeper import ProofSweeperPresenter
from lessons.exercises.credit import proof_credit
from lessons.exercises.model import Credit, Exercise, Outcome
from lessons.exercises.solving import shortest_proof


class Prove(Exercise):
    kind = "prove"
    has_drafts = True
    on_worksheet = "{{ given_lines(exercise) }}{{ blanks(exercise.lines_to_write_on) }}"

    @property
    def lines_to_write_on(self) -> int:
        return min(max(len(self.answer) + 1, 4), max(self.board.height + 1, 10))

    def usual_task(self) -> str:
        return f"Prove what is under {phrases.squares(self.goal)}."

    def judge(self, lines: Sequence[str]) -> Outcome:
        return self.judge_proof(lines)

    def attempts(self) -> Iterator[list[str]]:
        """A short proof of each square of the goal in turn, or all that can be proved: the shorter first."""
        proofs = [str(engine.prove(self.board, self.rules)).splitlines()]
        if self.goal:
            checker = engine.Checker(self.board, self.rules)
            with suppress(engine.NoSuchAnswer):
                for square in self.goal:
                    if square not in checker.proved:
                        now = self.board.with_cells({name: checker.board[name] for name in checker.proved})
                        for line in str(engine.prove_square(now, square, self.rules)).splitlines():
                            checker.add(line)
                proofs.insert(0, [line.typed for line in checker.lines])
        yield from sorted(proofs, key=len)
        if self.steps:
            yield shortest_proof(self, self.steps) or []

    def partial_credit(self, answer: Sequence[str], outcome: Outcome) -> Credit | None:
        return None if outcome.verdict is None else proof_credit(self, outcome.verdict)

    def without_idle_lines(self) -> Self:
        useful = tuple(line.typed for line in self.check(self.answer).lines if not line.note)
        return replace(self, answer=useful, proof=(), steps=self.steps and len(useful))

    def presenter(self, key: str) -> ProofSweeperPresenter:
        return ProofSweeperPresenter(
            self.board,
            self.rules,
            title=self.title,
            task=self.instruction,
            point=self.point,
            goal=self.goal,
            lines=self.proof,
            hints=self.hints,
            max_steps=self.steps,
            key=key,
        )


class Clear(Prove):
    kind = "clear"
    needs_goal = False

    @property
    def targets(self) -> tuple[str, ...]:
        return self.board.hidden

    def usual_task(self) -> str:
        return "Prove every hidden square."

    def faults(self) -> Iterator[str]:
        if self.goal:
            yield "A clear exercise has every square as its goal. Leave goal out."
        yield from super().faults()


class Shortest(Prove):
    kind = "shortest"

    def usual_task(self) -> str:
        most = phrases.plural(self.steps or 0, "line")
        return f"Prove what is under {phrases.squares(self.goal)} in at most {most}."

    def faults(self) -> Iterator[str]:
        yield from super().faults()
        if not self.steps:
            yield "A shortest exercise needs steps, the most lines that it may take."
