"""Exercise files: TOML that a teacher can write, and the course's own (docs/exercises.md)."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import engine
from engine import InputError, phrases
from engine.files import read_text
from engine.games.records import square_names
from engine.language.strict import split_lines
from engine.rulebook import allowed_rules
from lessons.exercises.kinds import KINDS
from lessons.exercises.model import GAP, Exercise
from lessons.exercises.toml_files import COURSE as COURSE
from lessons.exercises.toml_files import checked_parts, parse_toml, suggestion

DEFAULT_RULES = "done, full, subset"

# An assignment's code is a hash of `table_of`, so this order must stay.
_PARTS: dict[str, type] = {
    **dict.fromkeys(("title", "kind", "task", "board", "teaches", "point"), str),
    **dict.fromkeys(("rules", "goal", "hints", "proof", "answer"), list),
    "steps": int,
}


def load(source: str | Path) -> Exercise:
    """A course exercise by its name, or your own by the path of its file."""
    if isinstance(source, str) and source.strip().lower() in _course_files():
        return _course_exercise(source.strip().lower())
    path = Path(source).expanduser()
    if not path.suffix and path.with_name(f"{path.name}.toml").is_file():
        path = path.with_name(f"{path.name}.toml")
    if not path.suffix and not path.exists():
        raise InputError(f"There is no exercise called “{source}”.{suggestion(str(source), _course_files())}")
    return replace(parse_exercise(read_text(path), path.stem, where=str(path)), file=path.resolve())


def course_exercise(name: str) -> Exercise:
    """Unlike `load`, this never opens a file of the user's."""
    if name not in _course_files():
        raise InputError(f"There is no exercise called “{name}”.{suggestion(name, _course_files())}")
    return _course_exercise(name)


def course_exercises(lesson: str | int | None = None) -> list[Exercise]:
    """The course's exercises in order, or those of one lesson, given by its number or its name."""
    files = _course_files()
    if lesson is None:
        return [_course_exercise(name) for name in files]
    lessons = sorted({path.parent.name for path in files.values()})
    asked = str(lesson).strip().lower().removesuffix(".ipynb").replace(" ", "-")
    for folder in lessons:
        number, _, title = folder.partition("-")
        if asked in (folder, title, number, number.lstrip("0")):
            return [_course_exercise(name) for name, path in files.items() if path.parent.name == folder]
    raise InputError(f"No lesson “{lesson}” has exercises. These do: {', '.join(lessons)}.")


def parse_exercise(text: str, name: str, where: str = "", verify: bool = True) -> Exercise:
    """With `verify`, an exercise that cannot be done is refused now, and not in front of a class."""
    table = parse_toml(text, where or name, ', and a board between two lines of """')
    try:
        exercise = exercise_from(table, name)
        if verify:
            exercise.model_answer()
    except InputError as error:
        raise InputError(f"{where or name}: {error}") from None
    return exercise


def exercise_from(table: dict[str, Any], name: str) -> Exercise:
    fields = checked_parts(table, _PARTS, "an exercise", rule="rules", hint="hints", goals="goal")
    if "board" not in fields:
        raise InputError('It has no board. Write board = """, then the rows, then """.')
    board = engine.Board.parse(fields["board"])
    goal = tuple(square_names(board, " ".join(fields.get("goal", ()))))
    kind = fields.get("kind", "prove" if goal else "clear").strip().lower()
    if kind not in KINDS:
        raise InputError(f"There is no kind “{kind}”. The kinds are {phrases.listed(list(KINDS))}.")
    exercise = KINDS[kind](
        name=name,
        title=fields.get("title", name).strip(),
        board=board,
        rules=allowed_rules(", ".join(fields.get("rules", [DEFAULT_RULES]))),
        goal=goal,
        task=" ".join(fields.get("task", "").split()),
        hints=tuple(" ".join(hint.split()) for hint in fields.get("hints", ())),
        proof=_lines(fields.get("proof", ())),
        steps=fields.get("steps"),
        teaches="".join(allowed_rules(fields.get("teaches", ""))[-1:]),
        point=" ".join(fields.get("point", "").split()),
        answer=_lines(fields.get("answer", ())),
    )
    if fault := next(exercise.faults(), None):
        raise InputError(fault)
    return exercise


def table_of(exercise: Exercise) -> dict[str, Any]:
    """The inverse of `exercise_from`, as plain data."""
    table = {key: getattr(exercise, key) for key in _PARTS} | {"board": str(exercise.board)}
    return {key: list(value) if _PARTS[key] is list else value for key, value in table.items() if value}


def _lines(texts: list[str]) -> tuple[str, ...]:
    lines = (line.strip() for text in texts for line in split_lines(text))
    return tuple(GAP if set(line) == {"_"} else line for line in lines if line)


@cache
def _course_files() -> dict[str, Path]:
    """`02-done-and-full/03-a-corner.toml` is called `a-corner`. The numbers only set the order."""
    return {path.stem.partition("-")[2]: path for path in sorted(COURSE.glob("*/*.toml"))}


@cache
def _course_exercise(name: str) -> Exercise:
    path = _course_files()[name]
    # The tests solve every one of these, so a learner need not wait for that.
    return replace(parse_exercise(read_text(path), name, str(path), verify=False), lesson=path.parent.name)
