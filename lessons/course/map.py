"""The map of the course, with what the learner has done. Saved answers are judged afresh."""

from html import escape
from typing import Literal, TypedDict

from gridwidgets.presenters.base import Presenter, move
from gridwidgets.saving import peek, work_folder
from lessons.course import lucia
from lessons.course.route import all_lessons
from lessons.exercises.files import course_exercises
from lessons.exercises.model import Exercise
from lessons.exercises.records import is_passed, save_key

State = Literal["done", "begun", "to do"]


class TaskScene(TypedDict):
    title: str
    state: State


class LessonScene(TypedDict):
    to: str
    title: str
    idea: str
    core: bool
    tasks: list[TaskScene]


class CourseMapScene(TypedDict):
    summary: str
    lessons: list[LessonScene]


class CourseMapPresenter(Presenter):
    """`states` says of each exercise, by name, whether it is done, begun or still to do. So does `story`."""

    bundle = "course-map"

    def __init__(self) -> None:
        self._read_saves()
        super().__init__()

    @move
    def look_again(self) -> None:
        self._read_saves()

    def scene(self) -> CourseMapScene:
        tasks: dict[str, list[TaskScene]] = {lesson.name: [] for lesson in all_lessons()}
        tasks[lucia.LESSON].append({"title": lucia.STORY["title"], "state": self.story})
        for each in course_exercises():
            tasks[each.lesson].append({"title": each.title, "state": self.states[each.name]})
        return {
            "summary": self._summary() + ", and Lucia's bet won" * (self.story == "done"),
            "lessons": [
                {"to": f"{name}.ipynb", "title": title, "idea": idea, "core": core, "tasks": tasks[name]}
                for name, title, idea, core, _doors in all_lessons()
            ],
        }

    def placeholder(self) -> str:
        items = "".join(
            f'<li><a href="{lesson.name}.ipynb">{escape(lesson.title)}</a>{" ★" * lesson.core}</li>'
            for lesson in all_lessons()
        )
        return f"<ol>{items}</ol>"

    def _read_saves(self) -> None:
        # One listing, because under JupyterLite each look for a file is slow.
        saved = {path.stem for path in work_folder().glob("*.json")}
        self.states: dict[str, State] = {
            each.name: _state(each) if save_key(each) in saved else "to do" for each in course_exercises()
        }
        self.story: State = "to do"
        if lucia.KEY in saved:
            self.story = "done" if lucia.LuciaCasePresenter().finished else "begun"

    def _summary(self) -> str:
        return f"{list(self.states.values()).count('done')} of {len(self.states)} exercises done"

    def __repr__(self) -> str:
        return f"<CourseMap: {self._summary()}>"


def _state(exercise: Exercise) -> State:
    return "done" if is_passed(exercise, peek(save_key(exercise))) else "begun"
