"""What a cell can show, as plain data: `{"component": "exercise", "name": "first-proof"}`.

The data comes from a notebook's metadata, which anyone may have written. So each component takes only the
parts listed here, and none of them can name a file, a save or code. Imports wait until they are needed,
because a lesson's first board waits for them.
"""

from collections.abc import Callable
from inspect import signature

from engine.arguments import one_of
from engine.errors import InputError
from engine.games.records import Record, read
from gridwidgets.presenters.base import Presenter


def presenter_for(component: Record) -> Presenter:
    name = one_of("component", read(component, "component", str), list(COMPONENTS))
    make = COMPONENTS[name]
    parts = {part: value for part, value in component.items() if part != "component"}
    try:
        signature(make).bind(**parts)
    except TypeError as error:
        raise InputError(f"The component “{name}” is wrongly described: {error}.") from None
    for part, value in parts.items():
        sorts = make.__annotations__[part]
        if not isinstance(value, dict if sorts in (Record, Record | None) else sorts):
            raise InputError(f"The component “{name}” has the wrong sort of {part}.")
    return make(**parts)


def _exercise(name: str) -> Presenter:
    from lessons.exercises.files import course_exercise
    from lessons.exercises.records import save_key

    exercise = course_exercise(name)
    return exercise.presenter(save_key(exercise))


def _practice(rule: str) -> Presenter:
    from lessons.course.practice import PracticePresenter

    return PracticePresenter(rule)


def _lucia() -> Presenter:
    from lessons.course.lucia import LuciaCasePresenter

    return LuciaCasePresenter()


def _map() -> Presenter:
    from lessons.course.map import CourseMapPresenter

    return CourseMapPresenter()


def _doors(lesson: int) -> Presenter:
    from lessons.course.doors import DoorsPresenter
    from lessons.course.route import numbered

    return DoorsPresenter(numbered(lesson).doors)


def _homework(code: str, learner: str, number: int, exercise: Record) -> Presenter:
    from lessons.classroom.homework import numbered_presenter
    from lessons.classroom.key import named_exercise, work_key

    return numbered_presenter(named_exercise(exercise), number, work_key(code, learner, number))


def _hand_in(sheet: Record | None = None) -> Presenter:
    from lessons.classroom.hand_in_presenter import HandInPresenter
    from lessons.classroom.homework import desk_for

    return HandInPresenter(desk_for(sheet), read(sheet, "name", str)) if sheet else HandInPresenter()


def _proof_sweeper(rules: str | None = None, seed: int | None = None) -> Presenter:
    from gridwidgets.presenters.proof_sweeper import ProofSweeperPresenter

    return ProofSweeperPresenter(rules=rules, seed=seed)


def _sudomine(tier: str, seed: int | None = None) -> Presenter:
    from gridwidgets.presenters.sudomine import SudominePresenter

    return SudominePresenter(_tier(tier), seed)


def _sunflowers(tier: str, seed: int | None = None, size: int | None = None) -> Presenter:
    from gridwidgets.presenters.sunflowers import SunflowersPresenter

    return SunflowersPresenter(_tier(tier), seed, size=size)


def _tier(word: str) -> str:
    from gridwidgets.presenters.deals import is_a_name

    if not is_a_name(word):
        raise InputError(f"“{word}” is not the name of a tier.")
    return word


def _odds(example: str) -> Presenter:
    from gridwidgets.presenters.odds import OddsPresenter
    from lessons.course import examples

    return OddsPresenter(examples.example(example))


def _circuit(formula: str) -> Presenter:
    from engine.circuits.compiler import compile_text
    from gridwidgets.presenters.circuit import CircuitPresenter

    return CircuitPresenter(compile_text(formula), editable=True)


def _circuit_level(level: str) -> Presenter:
    from gridwidgets.presenters.circuit import CircuitLevelPresenter

    return CircuitLevelPresenter(level)


def _workshop(start: str, target: str | None = None) -> Presenter:
    from gridwidgets.presenters.workshop import WorkshopPresenter

    return WorkshopPresenter(start, target)


COMPONENTS: dict[str, Callable[..., Presenter]] = {
    "exercise": _exercise,
    "practice": _practice,
    "lucia": _lucia,
    "map": _map,
    "doors": _doors,
    "homework": _homework,
    "hand-in": _hand_in,
    "proof-sweeper": _proof_sweeper,
    "sudomine": _sudomine,
    "sunflowers": _sunflowers,
    "odds": _odds,
    "circuit": _circuit,
    "circuit-level": _circuit_level,
    "workshop": _workshop,
}
