"""Worksheets for paper, and their answer keys."""

from pathlib import Path
from typing import NamedTuple

from engine import InputError
from lessons.classroom.assignments import is_assignment, read_assignment
from lessons.classroom.key import KEY_FILE, read_key
from lessons.classroom.pages import write_page
from lessons.classroom.plans import plan
from lessons.exercises.model import Exercise, judge


class Paper(NamedTuple):
    """One learner's copy. With no name, it has a line to write one on."""

    name: str
    exercises: list[Exercise]


class Printed(NamedTuple):
    worksheet: Path
    answer_key: Path
    notes: list[str]

    def __repr__(self) -> str:
        return "\n".join(
            [*self.notes, f"Open these in a browser and print them: {self.worksheet}, {self.answer_key}"]
        )


def worksheet(
    *what: str | Path | int, out: str | Path = "worksheet", title: str = "", seed: str | int = 1
) -> Printed:
    """`what` is an assignment's file or folder, or requests such as "lesson 3" and "6 easy sunflowers"."""
    if not what:
        raise InputError('Say what to print, such as "lesson 3" or "6 easy sunflowers".')
    first, notes, instructions = Path(str(what[0])), [], ""
    if len(what) == 1 and (first.name == KEY_FILE or (first / KEY_FILE).is_file()):
        key = read_key(first)
        name, instructions = key.title, key.instructions
        papers = [Paper(learner.name, exercises) for learner, exercises in key.exercises.items()]
    else:
        if len(what) == 1 and is_assignment(first):
            _, name, instructions, made = read_assignment(first)
        else:
            made, name = plan(map(str, what), Path(), vary=False), ""
        papers, notes = [Paper("", made.exercises(str(seed)))], made.notes

    lessons = {exercise.lesson for paper in papers for exercise in paper.exercises}
    lesson = lessons.pop().partition("-")[2].replace("-", " ").capitalize() if len(lessons) == 1 else ""
    folder = Path(out)
    folder.mkdir(parents=True, exist_ok=True)
    printed = Printed(folder / "worksheet.html", folder / "answer-key.html", notes)
    values = {"title": title or name or lesson or "Prove it", "instructions": instructions, "papers": papers}
    write_page(printed.worksheet, "worksheet.html", **values)
    write_page(printed.answer_key, "answer-key.html", judge=judge, **values)
    return printed
