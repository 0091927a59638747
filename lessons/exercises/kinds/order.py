"""Put given lines in order. The answer is all of them, in an order that works."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engine import Verdict
from gridwidgets.presenters.base import move
from lessons.exercises.given_proofs import GivenProofPresenter, GivenProofScene
from lessons.exercises.model import Credit, Exercise, Outcome
from lessons.exercises.solving import orders


class Order(Exercise):
    kind = "order"
    needs_proof = True
    on_worksheet = """{% for line in exercise.proof %}<p>☐ <code>{{ line }}</code></p>{% endfor %}
        <p class="small">Number the boxes.</p>"""

    def usual_task(self) -> str:
        return "Put these lines in an order that makes a proof."

    def judge(self, lines: Sequence[str]) -> Outcome:
        given, placed = (Counter(map(str, self.check(text).proof)) for text in (self.proof, lines))
        if given != placed:
            return Outcome(False, "Use each of the given lines once, and no others.")
        return self.judge_proof(lines)

    def attempts(self) -> Iterator[list[str]]:
        return orders(self)

    def partial_credit(self, answer: Sequence[str], outcome: Outcome) -> Credit | None:
        if outcome.verdict is None:
            return None
        at_first, now = _misplaced(self.check(self.proof)), _misplaced(outcome.verdict)
        return Credit.out_of(at_first - now, max(at_first, 1), "misplaced lines are put right")

    def presenter(self, key: str) -> "PutInOrderPresenter":
        return PutInOrderPresenter(self, key)


def _misplaced(verdict: Verdict) -> int:
    return sum(problem.kind != "depends" for problem in verdict.problems)


class PutInOrderPresenter(GivenProofPresenter):
    @property
    def pool(self) -> list[str]:
        """The lines that have no place yet."""
        return list((Counter(self.exercise.proof) - Counter(self.answer)).elements())

    @move
    def place(self, text: str) -> None:
        """Put a line of the pool next."""
        if text in self.pool:
            self.answer = (*self.answer, text)

    @move
    def take_back(self, text: str) -> None:
        if text in self.answer:
            last = max(at for at, line in enumerate(self.answer) if line == text)
            self.answer = self.answer[:last] + self.answer[last + 1 :]

    def scene(self) -> GivenProofScene:
        scene = self.proof_scene(self.answer)
        for row in scene["rows"]:
            row["placed"] = True
        pool = [self.unchecked_rows([text])[0] for text in self.pool]
        return {**scene, "pool": pool, "message": "" if pool else scene["message"]}
