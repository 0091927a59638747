"""A board as the page draws it, what may be drawn over it, and a pair of layouts built on it."""

from collections.abc import Iterable
from os import PathLike
from typing import Literal, NotRequired, TypedDict

from engine.board import Board
from engine.checking.two_layouts import Misfit
from engine.dealing.puzzle import Puzzle
from engine.formats.reading import read

Source = Board | Puzzle | str | PathLike[str]
Accent = Literal["flag", "maybe-mine", "maybe-safe", "locked", "wilted", "faded", "finished"]
# By square, true for a mine.
Values = dict[str, bool]


class TalliesScene(TypedDict):
    rows: list[int]
    columns: list[int]


class BoardScene(TypedDict):
    width: int
    height: int
    total: int | None
    perLine: int | None
    # A character a square, row after row: a digit, `.` hidden, `*` mine or `-` safe.
    start: str
    cells: str
    accents: dict[str, Accent]
    tallies: NotRequired[TalliesScene]


class Outline(TypedDict):
    squares: list[str]
    label: NotRequired[str]
    colour: NotRequired[str]


class Overlay(TypedDict, total=False):
    # By square, or by `row 3` and `column B`, which light the coordinate. Each has its own outline.
    lit: dict[str, Literal["goal", "scope", "premise", "claim", "fault"]]
    ghosts: Values
    labels: dict[str, str]
    # Any CSS colour; make it translucent.
    tints: dict[str, str]
    regions: list[Outline]


class MisfitScene(TypedDict):
    message: str
    squares: list[str]
    # 0 or 1, or None if it is about both.
    layout: int | None


class LayoutsScene(TypedDict):
    mines: list[list[str]]
    misfits: list[MisfitScene]


def as_board(source: Source) -> Board:
    if isinstance(source, Puzzle):
        return source.board
    return source if isinstance(source, Board) else read(source)


def board_scene(start: Board, cells: str = "", accents: dict[str, Accent] | None = None) -> BoardScene:
    """Only what a player sees is copied, so a layout cannot slip through."""
    return {
        "width": start.width,
        "height": start.height,
        "total": start.total,
        "perLine": start.per_line,
        "start": start.cells,
        "cells": cells or start.cells,
        "accents": accents or {},
    }


def layouts_scene(layouts: Iterable[set[str]], misfits: Iterable[Misfit | None]) -> LayoutsScene:
    return {
        "mines": [sorted(mines) for mines in layouts],
        "misfits": [
            {"message": misfit.message, "squares": list(misfit.squares), "layout": misfit.layout}
            for misfit in filter(None, misfits)
        ],
    }
