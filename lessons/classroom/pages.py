"""HTML pages from the templates. Every value is escaped, unless it is a picture that we drew."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from engine import Verdict, phrases
from engine.checking.verdicts import Line
from engine.drawing import board_svg
from lessons.exercises.model import GAP, Exercise


def render(template: str, **values: object) -> str:
    return _environment().get_template(template).render(**values)


def write_page(path: Path, template: str, **values: object) -> None:
    path.write_text(render(template, **values), encoding="utf-8", errors="replace")


def exercise_picture(exercise: Exercise, ink_only: bool = False) -> Markup:
    return Markup(board_svg(exercise.board, ringed=exercise.goal, ink_only=ink_only))


def slip_picture(line: Line, verdict: Verdict) -> Markup:
    """The board as it stood at a refused line, with what the feedback points at."""
    earlier = (name for above in verdict.lines[: line.number - 1] for name in above.settled)
    board = verdict.start.with_cells({name: verdict.board[name] for name in earlier})
    squares, ghosts = (line.problem.squares, line.problem.counterexample) if line.problem else ((), None)
    return Markup(board_svg(board, lit=set(squares), ringed=line.cited, ghosts=ghosts))


def layout_picture(exercise: Exercise, mines: str) -> Markup:
    ghosts = {name: name in mines.replace(",", " ").split() for name in exercise.board.hidden}
    return Markup(board_svg(exercise.board, ringed=exercise.goal, ghosts=ghosts, ink_only=True))


def solved_picture(exercise: Exercise, verdict: Verdict | None) -> Markup:
    board = exercise.board if verdict is None else verdict.board
    return Markup(board_svg(board, ringed=exercise.goal, ink_only=True))


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("lessons.classroom"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    pictures = (exercise_picture, slip_picture, layout_picture, solved_picture)
    environment.globals |= {picture.__name__: picture for picture in pictures}
    environment.globals |= {"plural": phrases.plural, "GAP": GAP, "template": cache(environment.from_string)}
    return environment
