"""The map of the course, with what the learner has done. Saved answers are judged afresh.

It is plain HTML, because Jupyter follows a link to a notebook from there and not from inside a widget.
"""

from html import escape

from gridwidgets.saving import peek, work_folder
from lessons.course.route import Lesson, all_lessons
from lessons.exercises.files import course_exercises
from lessons.exercises.model import Exercise
from lessons.exercises.records import is_passed, save_key

_MARKS = {"done": "●", "begun": "◐", "to do": "○"}


class CourseMap:
    """`states` says of each exercise, by name, whether it is done, begun or still to do."""

    def __init__(self) -> None:
        # One listing, because under JupyterLite each look for a file is slow.
        saved = {path.stem for path in work_folder().glob("*.json")}
        self.states = {
            each.name: _state(each) if save_key(each) in saved else "to do" for each in course_exercises()
        }

    def _summary(self) -> str:
        return f"{list(self.states.values()).count('done')} of {len(self.states)} exercises done"

    def _mark(self, exercise: Exercise) -> str:
        state = self.states[exercise.name]
        return f'<span title="{escape(exercise.title)}: {state}">{_MARKS[state]}</span>'

    def _row(self, number: int, lesson: Lesson) -> str:
        marks = "".join(self._mark(each) for each in course_exercises() if each.lesson == lesson.name)
        link = f'<a href="{lesson.name}.ipynb">{escape(lesson.title)}</a>'
        cells = str(number), f"<b>{link}</b> ★" if lesson.core else link, escape(lesson.idea), marks
        return "<tr>" + "".join(f'<td style="text-align:left">{cell}</td>' for cell in cells) + "</tr>"

    def _repr_html_(self) -> str:
        rows = "".join(self._row(number, lesson) for number, lesson in enumerate(all_lessons(), start=1))
        legend = " · ".join(["★ core route", *(f"{mark} {state}" for state, mark in _MARKS.items())])
        table = f'<table style="font-size:14px;margin-left:0">{rows}</table>'
        return f"{table}<p><b>{self._summary()}</b> · {legend}</p>"

    def __repr__(self) -> str:
        return f"<CourseMap: {self._summary()}>"


def _state(exercise: Exercise) -> str:
    return "done" if is_passed(exercise, peek(save_key(exercise))) else "begun"


def progress() -> CourseMap:
    """The map of the course, as your work stands now."""
    return CourseMap()
