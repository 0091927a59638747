"""The course: its notebooks and how a learner gets a copy; the map, practice, Lucia and the doors."""

from lessons.course.copying import NOTEBOOKS, copy_course, figures, notebooks

__all__ = ["NOTEBOOKS", "copy_course", "figures", "notebooks"]
