"""The exact odds of a mine on each square, drawn on the board."""

from decimal import Decimal
from fractions import Fraction
from typing import Any, TypedDict

import engine
from engine.board import Board
from engine.games.records import square_names
from engine.view import HIDDEN, MINE, SAFE
from gridwidgets.presenters.base import Presenter, move
from gridwidgets.presenters.boards import BoardScene, Values, as_board, board_scene
from gridwidgets.presenters.placeholder import placeholder_html

MOST_SHOWN = 100


class ShareScene(TypedDict):
    label: str
    share: float


class OddsScene(TypedDict):
    board: BoardScene
    supposed: Values
    odds: dict[str, ShareScene]
    summary: str
    begun: bool


class OddsPresenter(Presenter):
    """Each hidden square's share of the layouts that fit. Tap one to suppose it a mine, or safe."""

    bundle = "odds"

    def __init__(self, board: Board | str, **options: Any) -> None:
        self.board = as_board(board).visible()
        self.supposed: dict[str, bool] = {}
        # Which layout is drawn, from 1, or 0 for the odds.
        self.shown = 0
        super().__init__(**options)

    @property
    def position(self) -> Board:
        return self.board.with_cells({name: MINE if mine else SAFE for name, mine in self.supposed.items()})

    @move
    def tap(self, square: str) -> None:
        """Go round: a mine, safe, not supposed."""
        [name] = square_names(self.board, [square])
        if self.board[name] == HIDDEN:
            self.shown, before = 0, self.supposed.pop(name, None)
            if before is not False:
                self.supposed[name] = before is None

    @move
    def next_layout(self) -> None:
        """Draw the layouts one by one, and then the odds again."""
        self.shown = (self.shown + 1) % (min(engine.count(self.position), MOST_SHOWN) + 1)

    @move
    def start_again(self) -> None:
        self.supposed, self.shown = {}, 0

    def scene(self) -> OddsScene:
        position = self.position
        count = engine.count(position)
        odds = engine.probabilities(position, exact=True) if count and not self.shown else {}
        mines = engine.solutions(position, limit=MOST_SHOWN)[self.shown - 1] if self.shown else ()
        cells = self.board.with_cells(dict.fromkeys(mines, MINE)).cells
        return {
            "board": board_scene(self.board, cells),
            "supposed": {} if self.shown else dict(self.supposed),
            "odds": {
                name: {"label": label(share, count), "share": float(share)} for name, share in odds.items()
            },
            "summary": f"Layout {self.shown} of {_spelled(count)}" if self.shown else _summary(count),
            "begun": bool(self.supposed or self.shown),
        }

    def placeholder(self) -> str:
        return placeholder_html("The odds", "How likely is a mine on each square?", self.board)

    def __repr__(self) -> str:
        return f"<Odds: {self.board.width}×{self.board.height}>"


def label(share: Fraction, count: int) -> str:
    """So many of all the layouts, if that fits on a square. Rounding never makes a square look certain."""
    if share in (0, 1):
        return str(share)
    return f"{share * count}/{count}" if count < 100 else f"{min(max(round(100 * share), 1), 99)}%"


def _summary(count: int) -> str:
    return {0: "No layout fits", 1: "Just 1 layout fits"}.get(count) or f"{_spelled(count)} layouts fit"


def _spelled(count: int) -> str:
    return f"{count:,}" if count < 10**12 else f"{Decimal(count):.2e}"
