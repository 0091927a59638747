"""Searches for a model answer, by trying lines on the checker."""

from collections.abc import Iterator, Sequence
from itertools import chain

from engine import InputError
from lessons.exercises.candidates import block_lines, deductions
from lessons.exercises.model import GAP, Exercise

# How many lines a search may try before it asks the author for an answer.
PATIENCE = 5000


def shortest_proof(exercise: Exercise, most: int) -> list[str] | None:
    """The fewest lines that reach the goal with no supposition and no named fact, if `most` are enough."""
    proofs: list[list[str]] = [[]]
    seen = set()
    for _ in range(most):
        longer = []
        for proof in proofs:
            for line in deductions(exercise.checker_after(proof)):
                proved = frozenset(exercise.checker_after([*proof, line]).proved)
                if proved.issuperset(exercise.targets):
                    return [*proof, line]
                if proved not in seen:
                    seen.add(proved)
                    longer.append([*proof, line])
                if len(seen) > PATIENCE:
                    raise InputError(
                        "The search for so short a proof took too long. Give an answer of your own."
                    )
        proofs = longer
    return None


def orders(exercise: Exercise) -> Iterator[list[str]]:
    """The orders of the given lines in which every one holds."""
    tries = iter(range(PATIENCE))  # All branches of the search draw on these.

    def extend(placed: list[str], waiting: list[str]) -> Iterator[list[str]]:
        if not waiting:
            yield placed
        for (at, line), _ in zip(enumerate(waiting), tries, strict=False):
            if not any(each.problem for each in exercise.checker_after([*placed, line]).lines):
                yield from extend([*placed, line], waiting[:at] + waiting[at + 1 :])

    return extend([], list(exercise.proof))


def fillings(exercise: Exercise, proof: Sequence[str]) -> Iterator[list[str]]:
    """The ways to fill the gaps in `proof` so that every line holds."""
    tries = iter(range(PATIENCE))

    def extend(before: list[str], rest: Sequence[str]) -> Iterator[list[str]]:
        gap = rest.index(GAP) if GAP in rest else len(rest)
        before = [*before, *rest[:gap]]
        checker = exercise.checker_after(before)
        if any(line.problem for line in checker.lines):
            return
        if gap == len(rest):
            yield []
            return
        for line, _ in zip(chain(deductions(checker), block_lines(checker)), tries, strict=False):
            yield from ([line, *later] for later in extend([*before, line], rest[gap + 1 :]))

    return extend([], proof)
