"""The course: exercises, progress, the classroom and the `gridproof` command."""

from typing import TYPE_CHECKING

from engine.lazy import on_first_use

if TYPE_CHECKING:
    from lessons.classroom.assertion import assert_solved
    from lessons.classroom.assignments import assign
    from lessons.classroom.marking import mark
    from lessons.classroom.printing import worksheet
    from lessons.classroom.sheet import Sheet, hand_in
    from lessons.course.examples import example
    from lessons.course.widgets import doors, exercise, lucia, practice, progress
    from lessons.exercises.dealing import deal_exercise
    from lessons.exercises.files import course_exercises, load
    from lessons.exercises.model import Exercise, Outcome, judge, model_answer
    from lessons.exercises.records import read_answer, save_key
    from lessons.notebook import show
else:
    __getattr__, __dir__ = on_first_use(__name__)
