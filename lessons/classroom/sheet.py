"""The learner's side of the classroom, in a notebook: their sheet of exercises, and Hand in."""

from engine import phrases
from engine.arguments import whole_number
from engine.games.records import Record, read
from gridwidgets.jupyter.widget import BoardWidget, widget_for
from lessons.classroom.hand_in_presenter import HandInPresenter
from lessons.classroom.homework import desk_for, numbered_presenter


class Sheet:
    def __init__(self, sheet: Record) -> None:
        self.desk = desk_for(sheet)
        self.title, self.name = self.desk.title, read(sheet, "name", str)
        self.exercises = list(self.desk.exercises.values())

    def exercise(self, number: int) -> BoardWidget:
        place = whole_number("The exercise's number", number, 1, len(self.exercises)) - 1
        return widget_for(numbered_presenter(self.exercises[place], number, list(self.desk.exercises)[place]))

    def hand_in(self) -> BoardWidget:
        return widget_for(HandInPresenter(self.desk, self.name))

    def __repr__(self) -> str:
        return f"<{self.title}, for {self.name}: {phrases.plural(len(self.exercises), 'exercise')}>"


def hand_in() -> BoardWidget:
    """For all the work on the course in this folder. An assignment's notebook has its own."""
    return widget_for(HandInPresenter())
