"""The lessons as the map and the doors know them (data/course.toml)."""

import tomllib
from functools import cache
from typing import NamedTuple

from engine.arguments import whole_number
from engine.files import read_text
from lessons.exercises.files import COURSE


class Door(NamedTuple):
    """`to` is a notebook's file name, or a web address."""

    to: str
    title: str
    why: str


class Lesson(NamedTuple):
    name: str
    title: str
    idea: str
    core: bool
    doors: tuple[Door, ...]


@cache
def all_lessons() -> tuple[Lesson, ...]:
    tables = tomllib.loads(read_text(COURSE / "course.toml"))

    def door(to: str, why: str, title: str = "") -> Door:
        return Door(f"{to}.ipynb", tables[to]["title"], why) if to in tables else Door(to, title, why)

    return tuple(
        Lesson(
            name,
            table["title"],
            table["idea"],
            table.get("core", False),
            tuple(door(**each) for each in table["doors"]),
        )
        for name, table in tables.items()
    )


def numbered(number: int) -> Lesson:
    return all_lessons()[whole_number("lesson", number, 1, len(all_lessons())) - 1]
