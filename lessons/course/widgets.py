"""What a lesson's cells call: each makes a presenter, and shows it in Jupyter."""

from pathlib import Path

from engine.dealing.chance import Seed
from gridwidgets.jupyter.widget import BoardWidget, widget_for
from lessons.course.doors import DoorsPresenter
from lessons.course.lucia import LuciaCasePresenter
from lessons.course.map import CourseMapPresenter
from lessons.course.practice import PracticePresenter
from lessons.course.route import numbered
from lessons.exercises.files import load
from lessons.exercises.model import Exercise
from lessons.exercises.own_files import presenter_of
from lessons.exercises.records import save_key


def exercise(source: Exercise | str | Path, key: str | None = None) -> BoardWidget:
    """A course exercise by its name, or your own by its file. Work is saved under `key`, or `save_key`."""
    chosen = source if isinstance(source, Exercise) else load(source)
    return widget_for(presenter_of(chosen, key or save_key(chosen)))


def practice(rule: str = "subset", seed: Seed = None) -> BoardWidget:
    """Fresh exercises for one rule, without end. `seed` picks the first, unless one is saved."""
    return widget_for(PracticePresenter(rule, seed))


def lucia() -> BoardWidget:
    """The story of Lucia's bet, to play."""
    return widget_for(LuciaCasePresenter())


def doors(lesson: int) -> BoardWidget:
    """Where one can go on to from the lesson with this number."""
    return widget_for(DoorsPresenter(numbered(lesson).doors))


def progress() -> BoardWidget:
    """The map of the course, which follows your work."""
    return widget_for(CourseMapPresenter())
