"""The doors at the end of a lesson. Which were visited is kept in the work folder, and sent nowhere."""

from html import escape
from typing import TypedDict

from engine.games.records import Record, read
from gridwidgets.presenters.base import Presenter, move
from gridwidgets.saving import Save
from lessons.course.route import Door


class DoorScene(TypedDict):
    to: str
    title: str
    why: str
    visited: bool


class DoorsScene(TypedDict):
    doors: list[DoorScene]


class DoorsPresenter(Presenter):
    bundle = "doors"

    def __init__(self, doors: tuple[Door, ...]) -> None:
        self.doors = doors
        self.visited: set[str] = set()
        super().__init__(
            Save("doors", lambda: {"kind": "doors", "visited": sorted(self.visited)}, self._restore)
        )

    @move
    def visit(self, place: int) -> None:
        self.visited.add(self.doors[place].to)

    def scene(self) -> DoorsScene:
        return {
            "doors": [
                {"to": to, "title": title, "why": why, "visited": to in self.visited}
                for to, title, why in self.doors
            ]
        }

    def placeholder(self) -> str:
        """Plain links, which Jupyter follows even before Python is ready."""
        items = "".join(
            f'<li><a href="{escape(door.to)}"><b>{escape(door.title)}</b></a>'
            f"{'' if door.to.endswith('.ipynb') else ' (on the web)'}. {escape(door.why)}</li>"
            for door in self.doors
        )
        return f"<ul>{items}</ul>"

    def _restore(self, record: Record) -> None:
        self.visited = set(map(str, read(record, "visited", list)))

    def __repr__(self) -> str:
        return "\n".join(f"{door.title}: {door.to}" for door in self.doors)
