"""What is shared by the exercises whose answer is not a free proof: saving, hints and the verdict."""

from typing import TypedDict

from engine.games.records import Record, check_board
from gridwidgets.presenters.base import Presenter, move
from gridwidgets.presenters.boards import BoardScene, board_scene
from gridwidgets.presenters.placeholder import placeholder_html
from gridwidgets.saving import Save
from lessons.exercises.model import Exercise, Outcome, judge
from lessons.exercises.records import read_answer, read_lines


class AnswerScene(TypedDict):
    title: str
    task: str
    board: BoardScene
    goal: list[str]
    finished: bool
    point: str
    message: str
    advice: list[str]
    moreHints: bool
    begun: bool


class AnswerPresenter(Presenter):
    """A subclass keeps its whole state in `answer`, as the lines that `judge` takes."""

    def __init__(self, exercise: Exercise, key: str) -> None:
        self.exercise = exercise
        self.answer: tuple[str, ...] = ()
        self.hints_used = 0
        super().__init__(Save(key, self._record, self._restore, carry_over=self._carry_over))

    @property
    def outcome(self) -> Outcome:
        return judge(self.exercise, self.answer)

    @property
    def finished(self) -> bool:
        return self.outcome.passed

    @move
    def hint(self) -> None:
        self.hints_used += self.hints_used < len(self.exercise.hints)

    @move
    def start_again(self) -> None:
        with self.starting_again():
            self.answer = ()

    def scene(self) -> AnswerScene:
        exercise, finished = self.exercise, self.finished
        return {
            "title": exercise.title,
            "task": exercise.instruction,
            "board": board_scene(exercise.board),
            "goal": list(exercise.goal),
            "finished": finished,
            "point": exercise.point if finished else "",
            "message": "",
            "advice": list(exercise.hints[: self.hints_used]),
            "moreHints": self.hints_used < len(exercise.hints),
            "begun": bool(self.answer),
        }

    def placeholder(self) -> str:
        return placeholder_html(self.exercise.title, self.exercise.instruction, self.exercise.board.visible())

    def _record(self) -> Record:
        return {
            "kind": self.exercise.kind,
            "board": str(self.exercise.board.visible()),
            "answer": list(self.answer),
            "canonical": self.exercise.as_read(self.answer),
            "hints_used": self.hints_used,
            "finished": self.finished,
        }

    def _restore(self, record: Record) -> None:
        check_board(record, self.exercise.board)
        self._carry_over(record)

    def _carry_over(self, record: Record) -> None:
        self.answer, self.hints_used = read_lines(record, "answer"), read_answer(record).hints_used

    def __repr__(self) -> str:
        return f"<{self.public_name()} “{self.exercise.title}”>"
