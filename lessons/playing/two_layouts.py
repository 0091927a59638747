"""Show that a square is not determined, by building two layouts that fit and differ there."""

from contextlib import suppress

from engine import BoardError
from engine.arguments import whole_number
from engine.checking.two_layouts import misfit
from engine.games.records import square_names
from engine.view import HIDDEN, MINE
from gridwidgets.base import Scene, move
from gridwidgets.proof_widget import board_scene
from lessons.exercises.answers import layout_line, layout_of
from lessons.playing.answering import AnswerWidget


class TwoLayouts(AnswerWidget):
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
    def put(self, layout: int, square: str, mine: bool = True) -> None:
        """Place a mine in layout 0 or 1, or take one away."""
        layouts, [name] = self.layouts, square_names(self.exercise.board, [square])
        mines = layouts[whole_number("layout", layout, 0, 1)]
        if self.exercise.board[name] == HIDDEN:
            (mines.add if mine else mines.discard)(name)
            self.answer = tuple(map(layout_line, layouts))

    def scene(self) -> Scene:
        layouts = [self._layout_scene(mines) for mines in self.layouts]
        both_fit = all(layout["fits"] for layout in layouts)
        return super().scene() | {"layouts": layouts, "message": self.outcome.message if both_fit else ""}

    def _layout_scene(self, mines: set[str]) -> Scene:
        board = self.exercise.board
        fault = misfit(board, mines)
        return {
            "board": board_scene(board, board.with_cells(dict.fromkeys(mines, MINE)).cells),
            "fits": fault is None,
            "remark": fault.message if fault else "This layout fits.",
            # The total is about the whole board, and lighting all of it would say nothing.
            "squares": list(fault.squares)
            if fault and mines and len(fault.squares) < len(board.cells)
            else [],
        }
