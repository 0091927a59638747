"""The shelf: every piece of work on a desk, by a name that its learner knows, and the way to open it."""

from contextlib import suppress
from datetime import datetime
from typing import Literal, TypedDict

import engine
from engine import Board, InputError
from engine.circuits.compiler import compile_text
from engine.circuits.workshop import Bench, Design
from engine.games.records import Record, read
from gridwidgets import saving
from gridwidgets.presenters.base import Presenter
from gridwidgets.presenters.circuit import CircuitLevelPresenter, CircuitPresenter, circuit_key, level_key
from gridwidgets.presenters.deals import saved_deal
from gridwidgets.presenters.dealt_boards import saved_board
from gridwidgets.presenters.proof_sweeper import ProofSweeperPresenter
from gridwidgets.presenters.sudomine import SudominePresenter
from gridwidgets.presenters.sunflowers import SunflowersPresenter
from gridwidgets.presenters.workshop import WorkshopPresenter
from gridwidgets.saving.folder import part_of
from gridwidgets.saving.versions import current_key
from lessons.classroom.desk import Desk, is_finished, is_piece
from lessons.course import lucia
from lessons.course.practice import PracticePresenter
from lessons.exercises.files import course_exercises, load
from lessons.exercises.model import Exercise
from lessons.exercises.own_files import presenter_of, saved_file
from lessons.exercises.records import is_passed, save_key


class PieceScene(TypedDict):
    key: str
    title: str
    state: Literal["begun", "finished", "earlier version"]
    when: str


def pieces(desk: Desk) -> list[PieceScene]:
    """The one that was saved last comes first."""
    work = {key: record for key, record in desk.work().items() if is_piece(record)}
    exercises, times = _exercises(desk), {key: _saved_at(key) for key in work}
    found: list[PieceScene] = []
    for key in sorted(work, key=times.__getitem__, reverse=True):
        record, exercise = work[key], exercises.get(current_key(key))
        finished = is_passed(exercise, record) if exercise else is_finished(record)
        found.append(
            {
                "key": key,
                "title": exercise.title if exercise else _title(current_key(key), record),
                "state": "earlier version"
                if key != current_key(key)
                else "finished"
                if finished
                else "begun",
                "when": f"{times[key].day} {times[key]:%b, %H:%M}",
            }
        )
    return found


def reopen(desk: Desk, key: str, record: Record) -> Presenter:
    """The presenter that goes on with this save, or an InputError that says why there is none."""
    kind, file = record.get("kind"), saved_file(record)
    if exercise := _exercises(desk).get(key):
        return exercise.presenter(key)
    if file:
        return presenter_of(load(file), key)
    if key == lucia.KEY:
        return lucia.LuciaCasePresenter()
    if kind == "sudomine":
        return SudominePresenter(saved_deal(record))
    if kind == "sunflowers":
        return SunflowersPresenter(saved_deal(record))
    if kind == "practice":
        return PracticePresenter(key.removeprefix("practice-"), follows_bookmark=False)
    if kind == "circuit":
        return _circuit(key, record)
    if kind == "workshop":
        return _workshop(key, record)
    return _proof(key, record)


def _exercises(desk: Desk) -> dict[str, Exercise]:
    return desk.exercises or {save_key(exercise): exercise for exercise in course_exercises()}


def _saved_at(key: str) -> datetime:
    with suppress(OSError):
        return datetime.fromtimestamp(saving.path_of(key).stat().st_mtime)
    return datetime.now()


def _title(key: str, record: Record) -> str:
    kind, about = record.get("kind"), part_of(record, "about")
    if kind in ("sudomine", "sunflowers"):
        return f"{kind.capitalize()}: {record.get('label') or str(record.get('tier')).replace('-', ' ')}"
    if kind == "practice":
        return f"Practice: {key.removeprefix('practice-')}"
    if key.startswith(level_key("")):
        return f"Circuit level: {key.removeprefix(level_key('')).replace('-', ' ')}"
    if kind == "circuit":
        return f"Circuit: {str(record.get('formula'))[:60]}"
    if title := about.get("title"):
        detail = about.get("file") or about.get("target")
        return f"{title} ({detail})" if detail else str(title)
    if kind == "workshop":
        return "Gadget workshop"
    return "Proof Sweeper" if key.startswith("proof-") else key.removeprefix("exercise-")


def _circuit(key: str, record: Record) -> Presenter:
    if key.startswith(level_key("")):
        return CircuitLevelPresenter(key.removeprefix(level_key("")))
    gadgets = (each for each in map(engine.gadget, engine.gadget_names()) if circuit_key(each) == key)
    circuit = next(gadgets, None) or compile_text(read(record, "formula", str))
    given = next((read(case, "given", dict) for case in read(record, "cases", list)[-1:]), None)
    return CircuitPresenter(circuit, given, mode="prove")


def _workshop(key: str, record: Record) -> Presenter:
    about = part_of(record, "about")
    start = Bench(Design(Board.parse(read(record, "board", str))))
    start.restore(part_of(about, "start") or record)
    target = None if about.get("target") is None else read(about, "target", str)
    return WorkshopPresenter(start.design, target, key=key, **_words(about))


def _proof(key: str, record: Record) -> Presenter:
    if "dealt" in record or "seed" in record:
        return ProofSweeperPresenter(saved_board(record), key=key, dealer=False, title="Proof Sweeper")
    about = part_of(record, "about")
    if about.get("opens_numbers") is not False:
        raise InputError("Its board is set in a notebook, so run its cell there to go on.")
    return ProofSweeperPresenter(
        Board.parse(read(record, "board", str)),
        read(record, "rules", list),
        goal=read(about, "goal", list),
        lines=list(map(str, read(about, "lines", list))),
        max_steps=about.get("max_steps"),
        key=key,
        **_words(about),
    )


def _words(about: Record) -> Record:
    return {name: str(about[name]) for name in ("title", "task") if name in about}
