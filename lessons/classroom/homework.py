"""A learner's homework notebook: what is written in it, and what is made from that when it opens."""

from dataclasses import replace
from pprint import pformat

from engine import InputError
from engine.games.records import Record, read
from gridwidgets.presenters.base import Presenter
from gridwidgets.presenters.placeholder import placeholder_html
from lessons.classroom.desk import Desk
from lessons.classroom.key import FORMAT, Key, named_exercise, work_key
from lessons.classroom.names import markdown_text
from lessons.classroom.roster import Learner
from lessons.exercises.files import table_of
from lessons.exercises.model import Exercise


def homework_notebook(key: Key, learner: Learner) -> Record:
    """Each cell holds all that it needs, so cells run in any order."""
    exercises = key.exercises[learner]
    tables = [
        {"name": each.name} | table_of(replace(each, answer=(), point="", teaches="")) for each in exercises
    ]
    whose = {"code": key.code, "learner": learner.code}
    heading = f"# {markdown_text(key.title)}\n\nFor {markdown_text(learner.name)}. Your work saves itself."
    cells: list[Record] = [
        {"cell_type": "markdown", "source": f"{heading}\n\n{key.instructions}".strip(), "metadata": {}}
    ]
    for number, (exercise, table) in enumerate(zip(exercises, tables, strict=True), start=1):
        picture = placeholder_html(_title(exercise, number), exercise.instruction, exercise.board.visible())
        cells.append(_cell({"component": "homework", **whose, "number": number, "exercise": table}, picture))
    sheet = {"format": FORMAT, **whose, "title": key.title, "name": learner.name, "exercises": tables}
    cells.append(_cell({"component": "hand-in", "sheet": sheet}, placeholder_html("Hand in")))
    return {
        "nbformat": 4,
        "nbformat_minor": 5,
        "metadata": {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}},
        "cells": [{"id": f"cell-{place}"} | cell for place, cell in enumerate(cells)],
    }


def _cell(component: Record, picture: str) -> Record:
    # A Python literal, so that no name or title can become code.
    literal = pformat(component, width=110, sort_dicts=False)
    return {
        "cell_type": "code",
        "source": f"import lessons\nlessons.show({literal})",
        "metadata": {"gridproof": {"show": component}, "jupyter": {"source_hidden": True}},
        "execution_count": None,
        "outputs": [{"output_type": "display_data", "data": {"text/html": picture}, "metadata": {}}],
    }


def desk_for(sheet: Record) -> Desk:
    if read(sheet, "format", int) > FORMAT:
        raise InputError("This assignment was set with a newer gridproof. Upgrade to open it.")
    title, code, learner = (read(sheet, part, str) for part in ("title", "code", "learner"))
    tables = enumerate(read(sheet, "exercises", list), start=1)
    exercises = {work_key(code, learner, number): named_exercise(table) for number, table in tables}
    return Desk(title, code, learner, exercises)


def numbered_presenter(exercise: Exercise, number: int, key: str) -> Presenter:
    return replace(exercise, title=_title(exercise, number)).presenter(key)


def _title(exercise: Exercise, number: int) -> str:
    return f"{number}. {exercise.title}"
