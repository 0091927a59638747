"""Find the flaw in a given proof. The answer is its line's number and, with a goal, a line to mend it."""

import re
from collections.abc import Iterator, Sequence

from engine import InputError, Problem
from engine.arguments import whole_number
from engine.language.untaken import as_saved
from engine.view import NUMBERS
from gridwidgets.presenters.base import move
from gridwidgets.presenters.boards import board_scene
from lessons.exercises.given_proofs import GivenProofPresenter, GivenProofScene, one_line
from lessons.exercises.model import GAP, Credit, Exercise, Outcome
from lessons.exercises.solving import fillings


class Flaw(Exercise):
    kind = "flaw"
    needs_goal, needs_proof = False, True
    on_worksheet = "{{ given_lines(exercise) }}{{ blanks(2) }}"
    in_answer_key = """{% set flaw = exercise.first_flaw() %}
        {% call worked_answer(exercise, outcome.verdict, with_lines=outcome.verdict.ok) %}
        <p>Line {{ flaw.line }} is the first that is not valid. {{ flaw.message }}</p>{% endcall %}"""

    def usual_task(self) -> str:
        return "Find the first line that is not valid" + (", and mend it." if self.goal else ".")

    def first_flaw(self) -> Problem | None:
        return next(iter(self.check(self.proof).problems), None)

    def accused_line(self, answer: Sequence[str]) -> int | None:
        """The line of the given proof that an answer names."""
        named = re.fullmatch(r"\s*(?:line)?\s*([0-9]{1,6})\.?\s*", "".join(answer[:1]), re.IGNORECASE)
        return int(named[1]) if named and 1 <= int(named[1]) <= len(self.proof) else None

    def mended(self, number: int, mend: Sequence[str]) -> list[str]:
        return [*self.proof[: number - 1], *mend, *self.proof[number:]]

    def judge(self, lines: Sequence[str]) -> Outcome:
        flaw, number = self.first_flaw(), self.accused_line(lines)
        if flaw is None or number is None:
            return Outcome(False, "Which line is the first that is not valid? Give its number.")
        if number != flaw.line:
            reply = "is valid: its rule holds." if number < flaw.line else "is not where the trouble starts."
            return Outcome(False, f"Line {number} {reply}")
        mend = [line for line in lines[1:] if line.strip()]
        if not (self.goal and mend):
            todo = " Now mend it." if self.goal else ""
            found = f"Yes, line {number}. {flaw.message}{todo}"
            return Outcome(not self.goal, found, self.check(self.proof), flaw.squares)
        return self.judge_proof(self.mended(number, mend))

    def as_read(self, answer: Sequence[str]) -> list[str]:
        if not (number := self.accused_line(answer)):
            return list(answer)
        mend = self.checker_after([*self.proof[: number - 1], *answer[1:]]).lines[number - 1 :]
        return [answer[0], *(as_saved(line.saved, line.typed) for line in mend)]

    def model_answer(self) -> tuple[str, ...]:
        if self.first_flaw() is None:
            raise InputError("Every line of its proof is valid, so there is no flaw to find.")
        return super().model_answer()

    def attempts(self) -> Iterator[list[str]]:
        if flaw := self.first_flaw():
            yield [str(flaw.line)]
            yield from ([str(flaw.line), *mend] for mend in fillings(self, self.mended(flaw.line, [GAP])))

    def partial_credit(self, answer: Sequence[str], outcome: Outcome) -> Credit | None:
        is_found = outcome.verdict is not None
        return Credit(0.5, "Half, for finding the flawed line. It is not mended.") if is_found else None

    def presenter(self, key: str) -> "FindTheFlawPresenter":
        return FindTheFlawPresenter(self, key)


class FindTheFlawPresenter(GivenProofPresenter):
    exercise: Flaw

    @move
    def accuse(self, number: int) -> None:
        """Name the first line that is not valid. The first line is 1."""
        self.answer = (str(whole_number("number", number, 1, len(self.exercise.proof))),)

    @move
    def fill(self, text: str, gap: int = 0) -> None:
        """Write the line that mends the flaw, once it is found."""
        if self.answer:
            self.answer = (self.answer[0], one_line(text))

    def scene(self) -> GivenProofScene:
        proof, flaw = self.exercise.proof, self.exercise.first_flaw()
        accused = self.exercise.accused_line(self.answer)
        if flaw is None or accused != flaw.line:
            return self._search_scene(accused, flaw.line if flaw else 1)
        at, scene = flaw.line - 1, self.proof_scene(proof)
        if not self.exercise.goal:
            # A block that is never closed is refused only at the end, so its row has no message.
            return scene | {"message": flaw.message if flaw.kind == "unclosed" else ""}
        flawed, mend = scene["rows"][at] | {"struck": True}, "".join(self.answer[1:2])
        scene = self.proof_scene(self.exercise.mended(flaw.line, [mend]))
        scene["rows"][at : at + 1] = [flawed, scene["rows"][at] | {"gap": 0}]
        return (
            scene if mend else scene | {"message": f"Yes, line {flaw.line}. Now write it so that it holds."}
        )

    def _search_scene(self, accused: int | None, flawed: int) -> GivenProofScene:
        """No line shows its verdict, and the board shows only the numbers that open on the way."""
        exercise = self.exercise
        scene = self.proof_scene(exercise.proof[: flawed - 1])
        cells = zip(scene["board"]["cells"], exercise.board.cells, strict=True)
        opened = "".join(now if now in NUMBERS else start for now, start in cells)
        return scene | {
            "board": board_scene(exercise.board, opened),
            "supposed": {},
            "rows": [row | {"suspect": True} for row in self.unchecked_rows(exercise.proof)],
            "message": self.outcome.message if accused else "",
        }
