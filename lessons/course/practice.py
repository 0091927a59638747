"""Endless practice at one rule."""

from contextlib import nullcontext
from dataclasses import replace

from engine.dealing.chance import Seed
from engine.games.proof_game import ProofGame
from engine.games.records import Record, read
from gridwidgets.presenters.base import move
from gridwidgets.presenters.placeholder import placeholder_html
from gridwidgets.presenters.proof import SweeperPresenter, SweeperScene
from gridwidgets.saving import Bookmark, Save
from lessons.exercises.dealing import RECIPES, deal_exercise
from lessons.exercises.files import exercise_from, table_of
from lessons.exercises.model import Exercise


class Drill:
    """One rule's practice: the exercise in hand, and how many were solved before it."""

    def __init__(self, rule: str, seed: Seed = None) -> None:
        self.exercise = deal_exercise(rule, seed)
        self.rule, self.game, self._solved_before = self.exercise.teaches, _game(self.exercise), 0
        self.save = Save(f"practice-{self.rule}", self._record, self._restore, by_chance=True)

    @property
    def solved(self) -> int:
        return self._solved_before + self.game.finished

    def deal(self) -> None:
        self._solved_before, self.exercise = self.solved, deal_exercise(self.rule)
        self.game = _game(self.exercise)

    def _record(self) -> Record:
        about = {"kind": "practice", "exercise": table_of(self.exercise), "solved": self._solved_before}
        return about | self.game.record()

    def _restore(self, record: Record) -> None:
        exercise = replace(exercise_from(read(record, "exercise", dict), "practice"), teaches=self.rule)
        game, solved = _game(exercise), read(record, "solved", int)
        game.restore(record)
        self.exercise, self.game, self._solved_before = exercise, game, solved


class PracticeScene(SweeperScene):
    rule: str
    rules: list[str]
    solved: int


class PracticePresenter(SweeperPresenter):
    bundle = "practice"

    def __init__(self, rule: str, seed: Seed = None, *, follows_bookmark: bool = True) -> None:
        self.drill = Drill(rule, seed)
        self._first_rule = self.drill.rule
        self._bookmark = Bookmark(self.bundle, self._first_rule) if follows_bookmark else None
        left = str(self._bookmark.place.get("rule")) if self._bookmark else ""
        if left in RECIPES and left != self._first_rule:
            self.drill = Drill(left)
        super().__init__(self.drill.save)

    @property
    def proof_game(self) -> ProofGame:  # type: ignore[override]
        return self.drill.game

    @move
    def another(self) -> None:
        has_work = (self.lines and not self.proof_game.finished) or self.drill.save.was_wiped
        with self.starting_again() if has_work else nullcontext():
            self.drill.deal()
        self.new_round(self.save)

    @move
    def choose(self, rule: str) -> None:
        """Change to another rule. This one's exercise waits in its save."""
        if rule != self.drill.rule:
            self.drill = Drill(rule)
            self.new_round(self.drill.save)
            if self._bookmark:
                self._bookmark.move_to({"rule": self.drill.rule})

    def scene(self) -> PracticeScene:
        drill = self.drill
        scene = super().scene() | {"title": drill.exercise.title, "task": drill.exercise.instruction}
        return {**scene, "rule": drill.rule, "rules": list(RECIPES), "solved": drill.solved}

    def placeholder(self) -> str:
        return placeholder_html(f"Practice: {self._first_rule}", "A fresh board, as often as you like.")

    def __repr__(self) -> str:
        return f"<Practice: {self._first_rule}>"


def _game(exercise: Exercise) -> ProofGame:
    return ProofGame(exercise.board, exercise.rules, goal=exercise.goal, advice=exercise.hints)
