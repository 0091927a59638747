"""The learner's side of the classroom, in a notebook: their sheet of exercises, and Hand in."""

from dataclasses import replace

from engine import InputError, phrases
from engine.arguments import whole_number
from engine.games.records import Record, read
from gridwidgets.jupyter.widget import BoardWidget, widget_for
from lessons.classroom.desk import Desk
from lessons.classroom.hand_in_presenter import HandInPresenter
from lessons.classroom.key import FORMAT, named_exercise, work_key


class Sheet:
    def __init__(self, sheet: Record) -> None:
        if read(sheet, "format", int) > FORMAT:
            raise InputError("This assignment was set with a newer gridproof. Upgrade to open it.")
        self.title, self.name = read(sheet, "title", str), read(sheet, "name", str)
        self.exercises = [named_exercise(table) for table in read(sheet, "exercises", list)]
        code, learner = read(sheet, "code", str), read(sheet, "learner", str)
        self._keys = [work_key(code, learner, number) for number in range(1, len(self.exercises) + 1)]
        self.desk = Desk(self.title, code, learner, dict(zip(self._keys, self.exercises, strict=True)))

    def exercise(self, number: int) -> BoardWidget:
        place = whole_number("The exercise's number", number, 1, len(self.exercises)) - 1
        chosen = self.exercises[place]
        return widget_for(replace(chosen, title=f"{number}. {chosen.title}").presenter(self._keys[place]))

    def hand_in(self) -> BoardWidget:
        return widget_for(HandInPresenter(self.desk, self.name))

    def __repr__(self) -> str:
        return f"<{self.title}, for {self.name}: {phrases.plural(len(self.exercises), 'exercise')}>"


def hand_in() -> BoardWidget:
    """For all the work on the course in this folder. An assignment's notebook has its own."""
    return widget_for(HandInPresenter())
