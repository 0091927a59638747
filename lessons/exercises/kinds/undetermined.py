"""Show that a square could be either. The answer is two layouts, each a list of mines or `none`."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress

import engine
from engine import BoardError, phrases
from engine.checking.two_layouts import Misfit, check_two_layouts, misfit
from engine.games.records import place_mine, square_names
from engine.grid import in_reading_order
from gridwidgets.presenters.base import move
from gridwidgets.presenters.boards import LayoutsScene, layouts_scene
from lessons.exercises.model import Credit, Exercise, Outcome
from lessons.exercises.presenters import AnswerPresenter, AnswerScene


class Undetermined(Exercise):
    kind = "undetermined"
    uses_rules = False
    on_worksheet = "{{ exercise_picture(exercise, ink_only=true) }}"
    in_answer_key = """{% for mines in exercise.answer %}
        <div class="picture">{{ layout_picture(exercise, mines) }}</div>
        {% endfor %}<p>{{ outcome.message }}</p>"""

    def usual_task(self) -> str:
        return f"Show that {phrases.squares(self.goal)} could be either: build two layouts that fit."

    def judge(self, lines: Sequence[str]) -> Outcome:
        lists = [line for line in lines if line.strip()]
        if len(lists) != 2:
            return Outcome(False, "Give two layouts, each as a line that lists its mines.")
        try:
            first, second = (layout_of(self.board, line) for line in lists)
        except BoardError as error:
            return Outcome(False, str(error))
        for square in self.goal:
            if fault := check_two_layouts(self.board, square, first, second):
                which = "" if fault.layout is None else f"Layout {fault.layout + 1}: "
                return Outcome(False, which + fault.message, None, fault.squares)
        return Outcome(True, f"Both layouts fit, so nothing decides {phrases.squares(self.goal)}.")

    def attempts(self) -> Iterator[list[str]]:
        layouts = engine.two_layouts(self.board, self.goal[0])
        yield [layout_line(mines.intersection(self.board.hidden)) for mines in layouts]

    def partial_credit(self, answer: Sequence[str], outcome: Outcome) -> Credit | None:
        for line in filter(str.strip, answer[:2]):
            with suppress(engine.GridproofError):
                if not misfit(self.board, layout_of(self.board, line)):
                    return Credit(0.5, f"Half, for one layout that fits. {outcome.message}")
        return None

    def presenter(self, key: str) -> "TwoLayoutsPresenter":
        return TwoLayoutsPresenter(self, key)


def layout_line(mines: Collection[str]) -> str:
    return ", ".join(in_reading_order(mines)) or "none"


def layout_of(board: engine.Board, line: str) -> list[str]:
    return [] if line.strip().lower() == "none" else square_names(board, line)


class TwoLayoutsScene(AnswerScene):
    layouts: LayoutsScene


class TwoLayoutsPresenter(AnswerPresenter):
    bundle = "two-layouts"

    @property
    def layouts(self) -> list[set[str]]:
        """The mines that are placed in each."""
        board, layouts = self.exercise.board, [set[str](), set[str]()]
        for mines, line in zip(layouts, self.answer, strict=False):
            with suppress(BoardError):
                mines.update(layout_of(board, line))
        return layouts

    @move
    def place(self, layout: int, square: str, mine: bool = True) -> None:
        """Place a mine in layout 0 or 1, or take one away."""
        layouts = self.layouts
        if place_mine(self.exercise.board, layouts, layout, square, mine):
            self.answer = tuple(map(layout_line, layouts))

    def scene(self) -> TwoLayoutsScene:
        layouts = self.layouts
        misfits = [self._misfit(layout, mines) for layout, mines in enumerate(layouts)]
        message = "" if any(misfits) else self.outcome.message
        return {**super().scene(), "layouts": layouts_scene(layouts, misfits), "message": message}

    def _misfit(self, layout: int, mines: set[str]) -> Misfit | None:
        if not (fault := misfit(self.exercise.board, mines)):
            return None
        # The total is about the whole board, and lighting all of it would say nothing.
        is_lit = mines and len(fault.squares) < len(self.exercise.board.cells)
        return Misfit(fault.message, fault.squares if is_lit else (), layout)
