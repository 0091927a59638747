"""An exercise made fit to give out: with no layout, and mirrored so that neighbours' copies differ."""

import re
from dataclasses import replace
from itertools import product

from engine import Board, InputError
from engine.grid import square_name, square_position
from lessons.exercises.model import Exercise, judge, model_answer

_SQUARE = re.compile(r"\b[A-Z]{1,2}[0-9]{1,3}\b", re.IGNORECASE)
# Words that a mirror would make false.
_ACROSS = re.compile(r"\b(?:left|right|east|west|col)", re.IGNORECASE)
_DOWN = re.compile(r"\b(?:top|bottom|above|below|beneath|up|down|lower|north|south|row)", re.IGNORECASE)
_TURNED = re.compile(r"\b(?:horizontal|vertical|across|sideways|beside|clockwise)", re.IGNORECASE)


def without_layout(exercise: Exercise) -> Exercise:
    """The exercise with nothing left to open, and with its model answer filled in.

    If that answer cites numbers that it first opens, they are shown from the start.
    """
    answer = model_answer(exercise)
    closed = replace(exercise, board=exercise.board.visible(), answer=answer)
    verdict = judge(exercise, answer).verdict
    if verdict is None:
        return closed
    cited = {name for line in verdict.lines for name in line.cited}
    opened = {name: verdict.board[name] for name in cited.intersection(exercise.board.hidden)}
    if not opened:
        return closed
    # The author's words were about the board as it was.
    goal = tuple(name for name in exercise.goal if name not in opened)
    closed = replace(closed, board=closed.board.with_cells(opened), goal=goal, task="", hints=(), point="")
    closed = closed.without_idle_lines()
    if not judge(closed, closed.answer).passed or any(
        judge(closed, lines).passed for lines in ((), closed.proof)
    ):
        raise InputError(
            f"{exercise.name} depends on squares that open, and a board that is set or printed opens none."
        )
    return closed


def mirror_images(exercise: Exercise) -> list[Exercise]:
    """The exercise itself, and each different image of it in which its words stay true. It has no layout."""
    words = " ".join((exercise.title, exercise.task, *exercise.hints, *exercise.proof, *exercise.answer))
    across, down = not _ACROSS.search(words), not _DOWN.search(words)
    turned = across and down and not _TURNED.search(words)
    ways = product((False, True)[: 1 + turned], (False, True)[: 1 + down], (False, True)[: 1 + across])
    images = [_image(exercise, *way) for way in ways]
    return list({(image.board, frozenset(image.goal)): image for image in reversed(images)}.values())[::-1]


def _image(exercise: Exercise, turned: bool, down: bool, across: bool) -> Exercise:
    old = exercise.board
    width, height = (old.height, old.width) if turned else (old.width, old.height)
    moved = {}
    for name in old.grid.names:
        x, y = square_position(name)[:: -1 if turned else 1]
        moved[name] = square_name(width - 1 - x if across else x, height - 1 - y if down else y)

    def text(words: str) -> str:
        return _SQUARE.sub(lambda square: moved.get(square[0].upper(), square[0]), words)

    board = Board(width, height, old.cells, old.total, old.per_line)
    return replace(
        exercise,
        board=board.with_cells({moved[name]: old[name] for name in moved}),
        title=text(exercise.title),
        task=text(exercise.task),
        point="",
        goal=tuple(map(text, exercise.goal)),
        hints=tuple(map(text, exercise.hints)),
        proof=tuple(map(text, exercise.proof)),
        answer=tuple(map(text, exercise.answer)),
    )
