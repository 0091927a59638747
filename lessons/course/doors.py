"""The doors at the end of a lesson. Which were visited is kept in the work folder, and sent nowhere."""

from html import escape
from typing import TypedDict

from engine.games.records import Record, read
from gridwidgets.presenters.base import Presenter, move
from gridwidgets.saving import Save
from lessons.course.route import Door


class DoorList:
    """Plain links, which Jupyter follows even before the cell is run."""

    def __init__(self, doors: tuple[Door, ...]) -> None:
        self.doors = doors

    def _repr_html_(self) -> str:
        items = "".join(
            f'<li><a href="{escape(door.to)}"><b>{escape(door.title)}</b></a>'
            f"{'' if door.to.endswith('.ipynb') else ' (on the web)'}. {escape(door.why)}</li>"
            for door in self.doors
        )
        return f'<ul class="gp-doors">{items}</ul>'

    def __repr__(self) -> str:
        return "\n".join(f"{door.title}: {door.to}" for door in self.doors)


class VisitedDoorsScene(TypedDict):
    visited: list[bool]


class VisitedDoorsPresenter(Presenter):
    """Shows nothing itself. It watches the list above it, and ticks the doors that were visited."""

    bundle = "visited-doors"

    def __init__(self, doors: tuple[Door, ...]) -> None:
        self.doors = doors
        self.visited: set[str] = set()
        super().__init__(
            Save("doors", lambda: {"kind": "doors", "visited": sorted(self.visited)}, self._restore)
        )

    @move
    def visit(self, place: int) -> None:
        self.visited.add(self.doors[place].to)

    def scene(self) -> VisitedDoorsScene:
        return {"visited": [door.to in self.visited for door in self.doors]}

    def placeholder(self) -> str:
        return "<span></span>"

    def _restore(self, record: Record) -> None:
        self.visited = set(map(str, read(record, "visited", list)))

    def __repr__(self) -> str:
        return "<VisitedDoors>"
