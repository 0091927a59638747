"""The class as a whole: how each exercise went, and which slips were common."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from lessons.classroom.results import Result, Slip

# The kinds of problem that show a misconception, and not a slip of the fingers.
MISCONCEPTIONS = {
    "why": "Making a claim without a rule and a premise",
    "unproved": "Using a flag or a hunch as a fact",
    "not-open": "Citing a square that shows no number",
    "out-of-reach": "Using a number that does not touch the square",
    "missed-corner": "Missing a diagonal neighbour",
    "not-subtracted": "Not subtracting the mines that are already proved",
    "swapped": "Swapping done and full, or safe and mine",
    "not-subset": "Calling it subset when a square lies outside",
    "nothing-shared": "Comparing facts that share no square",
    "counted-twice": "Counting a shared square twice",
    "not-forced": "Taking possible for forced",
    "wrong-rule": "A true claim with the wrong rule",
    "premises": "Too many or too few premises",
    "false-detail": "Misreading what the board shows",
    "wrong-number": "Misstating a number",
    "wrong-fact": "Misstating what is left over",
    "not-broken": "Seeing a contradiction where there is none",
    "no-contradiction": "No contradiction, therefore true",
    "wrong-conclusion": "Concluding more than the contradiction shows",
    "outside-block": "Using a supposition outside its block",
    "missing-case": "Leaving out a case",
}


@dataclass
class ExerciseTally:
    title: str
    # How many learners are "complete", "partial", "wrong" or "blank".
    counts: Counter[str] = field(default_factory=Counter)
    hints_used: int = 0


class Misconception(NamedTuple):
    title: str
    learners: int
    exercise: str
    example: Slip


@dataclass
class Tally:
    learners: int = 0
    exercises: list[ExerciseTally] = field(default_factory=list)
    _learners_by_kind: Counter[str] = field(default_factory=Counter)
    _by_place: Counter[tuple[str, int]] = field(default_factory=Counter)
    _examples: dict[tuple[str, int], Slip] = field(default_factory=dict)

    def add(self, results: list[Result]) -> None:
        """Count one learner."""
        self.learners += 1
        self.exercises = self.exercises or [ExerciseTally(result.exercise.title) for result in results]
        places = {}
        for number, (result, tally) in enumerate(zip(results, self.exercises, strict=False)):
            standing = "complete" if result.share == 1 else "partial" if result.share else "wrong"
            tally.counts[standing if result.answer else "blank"] += 1
            tally.hints_used += result.hints_used
            for slip in result.slips:
                if (problem := slip.line.problem) and problem.kind in MISCONCEPTIONS:
                    places[problem.kind, number] = slip
        self._learners_by_kind.update({kind: 1 for kind, _ in places})
        self._by_place.update(places.keys())
        self._examples = places | self._examples

    def misconceptions(self, most: int = 6) -> list[Misconception]:
        """The commonest, each with an example from the exercise where it was commonest."""
        found = []
        for kind, learners in self._learners_by_kind.most_common(most):
            place = next(place for place, _ in self._by_place.most_common() if place[0] == kind)
            exercise = f"{place[1] + 1}. {self.exercises[place[1]].title}"
            found.append(Misconception(MISCONCEPTIONS[kind], learners, exercise, self._examples[place]))
        return found
