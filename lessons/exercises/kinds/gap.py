"""Fill the gaps in a given proof. The answer is one line for each."""

from collections.abc import Iterator, Sequence

from engine import phrases
from engine.arguments import whole_number
from engine.language.untaken import as_saved
from gridwidgets.presenters.base import move
from lessons.exercises.credit import follows_on
from lessons.exercises.given_proofs import GivenProofPresenter, GivenProofScene, one_line
from lessons.exercises.model import GAP, Credit, Exercise, Outcome
from lessons.exercises.solving import fillings


class Gap(Exercise):
    kind = "gap"
    needs_proof = has_gaps = True

    def usual_task(self) -> str:
        return "Fill in what is missing from this proof."

    def faults(self) -> Iterator[str]:
        yield from super().faults()
        if GAP not in self.proof:
            yield f"A gap exercise needs a line {GAP} in its proof."

    def filled(self, fills: Sequence[str]) -> list[str]:
        waiting = iter(fills)
        return [next(waiting, "") if line == GAP else line for line in self.proof]

    def judge(self, lines: Sequence[str]) -> Outcome:
        gaps = self.proof.count(GAP)
        if any(fill.strip() for fill in lines[gaps:]):
            return Outcome(False, f"There is room for only {phrases.plural(gaps, 'line')}.")
        return self.judge_proof(self.filled(lines))

    def as_read(self, answer: Sequence[str]) -> list[str]:
        lines = zip(self.checker_after(self.filled(answer)).lines, self.proof, strict=True)
        return [as_saved(line.saved, line.typed) for line, given in lines if given == GAP][: len(answer)]

    def attempts(self) -> Iterator[list[str]]:
        return fillings(self, self.proof)

    def partial_credit(self, answer: Sequence[str], outcome: Outcome) -> Credit | None:
        if outcome.verdict is None:
            return None
        fills = [line for line, given in zip(outcome.verdict.lines, self.proof, strict=False) if given == GAP]
        good = sum(follows_on(line) or bool(line.step and not (line.problem or line.note)) for line in fills)
        return Credit.out_of(good, self.proof.count(GAP), "gaps are filled well")

    def presenter(self, key: str) -> "FillTheGapsPresenter":
        return FillTheGapsPresenter(self, key)


class FillTheGapsPresenter(GivenProofPresenter):
    exercise: Gap

    @move
    def fill(self, gap: int, text: str) -> None:
        """Write a line in a gap. The first gap is 0."""
        gaps = self.exercise.proof.count(GAP)
        fills = [*self.answer, *[""] * gaps][:gaps]
        fills[whole_number("gap", gap, 0, gaps - 1)] = one_line(text)
        self.answer = tuple(fills)

    def scene(self) -> GivenProofScene:
        scene = self.proof_scene(self.exercise.filled(self.answer))
        places = [at for at, line in enumerate(self.exercise.proof) if line == GAP]
        for gap, at in enumerate(places):
            scene["rows"][at]["gap"] = gap
        return scene
