"""Exercise files: TOML that a teacher can write, and the course's own (docs/exercises.md)."""

import tomllib
from dataclasses import replace
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any

import engine
from engine import InputError, phrases
from engine.files import read_text
from engine.games.records import square_names
from engine.language.parser import split_lines
from engine.rulebook import allowed_rules
from lessons.exercises.model import GAP, KINDS, Exercise
from lessons.exercises.solving import model_answer

COURSE = Path(__file__).parent.parent / "data"
DEFAULT_RULES = "done, full, subset"

_TEXTS = ("title", "kind", "task", "board", "teaches", "point")
_LISTS = ("rules", "goal", "hints", "proof", "answer")
_KEYS = (*_TEXTS, *_LISTS, "steps")


def load(source: str | Path) -> Exercise:
    """A course exercise by its name, or your own by the path of its file."""
    if isinstance(source, str) and source.strip().lower() in _course_files():
        return _course_exercise(source.strip().lower())
    path = Path(source).expanduser()
    if not path.suffix and path.with_name(f"{path.name}.toml").is_file():
        path = path.with_name(f"{path.name}.toml")
    if not path.suffix and not path.exists():
        raise InputError(
            f"There is no exercise called “{source}”.{_suggestion(str(source), list(_course_files()))}"
        )
    return parse_exercise(read_text(path), path.stem, where=str(path))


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
    try:
        exercise = exercise_from(tomllib.loads(text), name)
        if verify:
            model_answer(exercise)
    except tomllib.TOMLDecodeError as error:
        advice = 'Text goes in straight quotes, "like this", and a board between two lines of """.'
        raise InputError(f"{where or name} is not valid TOML: {error}. {advice}") from None
    except InputError as error:
        raise InputError(f"{where or name}: {error}") from None
    return exercise


def exercise_from(table: dict[str, Any], name: str) -> Exercise:
    fields = _fields(table)
    if "board" not in fields:
        raise InputError('It has no board. Write board = """, then the rows, then """.')
    board = engine.Board.parse(fields["board"])
    goal = tuple(square_names(board, " ".join(fields.get("goal", ()))))
    kind = fields.get("kind", "prove" if goal else "clear").strip().lower()
    if kind not in KINDS:
        raise InputError(f"There is no kind “{kind}”. The kinds are {phrases.listed(list(KINDS))}.")
    exercise = Exercise(
        name=name,
        title=fields.get("title", name).strip(),
        kind=kind,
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
    _check_parts(exercise)
    return exercise


def table_of(exercise: Exercise) -> dict[str, Any]:
    """The inverse of `exercise_from`, as plain data."""
    table = {key: getattr(exercise, key) for key in _KEYS} | {"board": str(exercise.board)}
    return {key: list(value) if key in _LISTS else value for key, value in table.items() if value}


def _fields(table: dict[str, Any]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for given, value in table.items():
        key = {"rule": "rules", "hint": "hints", "goals": "goal"}.get(given.lower(), given.lower())
        if key not in _KEYS:
            raise InputError(f"“{given}” is not part of an exercise.{_suggestion(key, list(_KEYS))}")
        if key in fields:
            raise InputError(f"{key} is given twice.")
        if key in _LISTS and isinstance(value, str):
            value = [value]
        if key in _LISTS and not (isinstance(value, list) and all(isinstance(item, str) for item in value)):
            raise InputError(f"{key} must be text in quotes, or a list of such texts.")
        if key in _TEXTS and not isinstance(value, str):
            raise InputError(f"{key} must be text in quotes.")
        if key == "steps" and (type(value) is not int or value < 1):
            raise InputError("steps must be a whole number from 1 up, without quotes.")
        fields[key] = value
    return fields


def _lines(texts: list[str]) -> tuple[str, ...]:
    lines = (line.strip() for text in texts for line in split_lines(text))
    return tuple(GAP if set(line) == {"_"} else line for line in lines if line)


def _check_parts(exercise: Exercise) -> None:
    kind = exercise.kind
    faults = {
        f'A {kind} exercise needs a goal, such as goal = "B2".': kind not in ("clear", "flaw")
        and not exercise.goal,
        "A clear exercise has every square as its goal. Leave goal out.": kind == "clear" and exercise.goal,
        f"A {kind} exercise needs a proof.": kind in ("gap", "order", "flaw") and not exercise.proof,
        f"A gap exercise needs a line {GAP} in its proof.": kind == "gap" and GAP not in exercise.proof,
        f'A proof with a line {GAP} needs kind = "gap".': kind != "gap" and GAP in exercise.proof,
        "A shortest exercise needs steps, the most lines that it may take.": kind == "shortest"
        and not exercise.steps,
        "The board has no hidden square.": not exercise.board.hidden,
        "A square of the goal is not hidden.": any(
            name not in exercise.board.hidden for name in exercise.goal
        ),
        "It teaches a rule that it does not allow.": exercise.teaches not in ("", *exercise.rules),
    }
    if fault := next((message for message, applies in faults.items() if applies), None):
        raise InputError(fault)


def _suggestion(word: str, known: list[str]) -> str:
    return "".join(f" Did you mean “{near}”?" for near in get_close_matches(word.lower(), known, 1))


@cache
def _course_files() -> dict[str, Path]:
    """`02-done-and-full/03-a-corner.toml` is called `a-corner`. The numbers only set the order."""
    return {path.stem.partition("-")[2]: path for path in sorted(COURSE.glob("*/*.toml"))}


@cache
def _course_exercise(name: str) -> Exercise:
    path = _course_files()[name]
    # The tests solve every one of these, so a learner need not wait for that.
    return replace(parse_exercise(read_text(path), name, str(path), verify=False), lesson=path.parent.name)
