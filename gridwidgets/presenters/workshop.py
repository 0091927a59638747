"""The gadget workshop: edit a small board, name its ports, and see what it really computes."""

from typing import Any, TypedDict

import engine
from engine import phrases
from engine.board import Board
from engine.circuits.formula import parse_formula
from engine.circuits.tables import TruthRow, TruthTable
from engine.circuits.workshop import MAX_PORTS, MAX_WORKSHOP_SIDE, Bench, Design
from engine.errors import InputError, OutOfBudget
from gridwidgets.presenters.base import Presenter, move
from gridwidgets.presenters.boards import BoardScene, Values, board_scene
from gridwidgets.presenters.circuit_scene import PortScene
from gridwidgets.presenters.placeholder import placeholder_html
from gridwidgets.saving import Save, fingerprint


class TruthRowScene(TypedDict):
    inputs: Values
    # None if no layout fits. An output is None if it could be either.
    outputs: dict[str, bool | None] | None
    wanted: Values
    provable: bool
    example: list[str]


class WorkshopScene(TypedDict):
    title: str
    task: str
    target: str
    board: BoardScene
    ports: list[PortScene]
    rows: list[TruthRowScene]
    remarks: list[str]
    finished: bool
    gadgets: list[str]
    maxSide: int
    canUndo: bool


class WorkshopPresenter(Presenter):
    """`start` is a gadget's name, a circuit, a Board or board text.

    `target` is a formula to aim for, such as "a nand b". Work is saved under `key`, or under a name made
    from the start and the target. `save=False` saves nothing.
    """

    bundle = "workshop"

    def __init__(
        self,
        start: engine.Circuit | Board | Design | str = "wire",
        target: str | None = None,
        *,
        title: str = "Gadget workshop",
        task: str = "",
        key: str | None = None,
        save: bool = True,
        **options: Any,
    ) -> None:
        self.title, self.task, self.target = title, task, target
        self._logic = None if target is None else parse_formula(target)
        if self._logic and max(len(self._logic.inputs), len(self._logic.outputs)) > MAX_PORTS:
            raise InputError(f"A target has at most {MAX_PORTS} inputs and {MAX_PORTS} outputs.")
        self._start = start if isinstance(start, Design) else _design(start)
        self.bench = Bench(self._start)
        key = key or f"workshop-{fingerprint(self._start.board, self._start.ports, target)}"
        about = {"title": title, "task": task, "target": target, "start": Bench(self._start).record()}
        saved = Save(key, self.bench.record, self.bench.restore, about=about) if save else None
        super().__init__(saved, **options)

    @property
    def board(self) -> Board:
        return self.bench.design.board

    @property
    def ports(self) -> dict[str, str]:
        return {port.name: port.square for port in self.bench.design.ports}

    @property
    def table(self) -> TruthTable:
        return self.bench.design.table

    @property
    def finished(self) -> bool:
        """The board computes the target."""
        return self._logic is not None and self.bench.design.meets(self._logic)

    @move
    def paint(self, square: str, cell: str | int) -> None:
        """`cell` is 0 to 8, "." (hidden), "*" (mine) or "-" (blank)."""
        self.bench.change(self.bench.design.painted(square, str(cell)))

    @move
    def add_port(self, square: str, role: str, name: str | None = None) -> None:
        """`role` is "input" or "output". With no `name`, the port gets one that the target lacks."""
        wanted = [*(self._logic.inputs if role == "input" else self._logic.outputs)] if self._logic else []
        lacking = [each for each in wanted if each not in self.ports]
        # A target with one such port has no use for a second, so that one moves here.
        name = name or next(iter(wanted if len(wanted) == 1 else lacking), None)
        self.bench.change(self.bench.design.with_port(square, role, name))

    @move
    def remove_port(self, name: str) -> None:
        self.bench.change(self.bench.design.without_port(name))

    @move
    def rename(self, old: str, new: str) -> None:
        self.bench.change(self.bench.design.renamed(old, new))

    @move
    def resize(self, width: int, height: int) -> None:
        self.bench.change(self.bench.design.resized(width, height))

    @move
    def load(self, gadget: str | None = None) -> None:
        """Change to a gadget of the library, or back to the start. Undo brings the old board back."""
        with self.starting_again():
            self.bench.change(Design.of(engine.gadget(gadget)) if gadget else self._start)

    @move
    def undo(self) -> None:
        self.bench.undo()

    def scene(self) -> WorkshopScene:
        design = self.bench.design
        try:
            rows = [self._row(design, row) for row in design.table.rows]
            remarks, finished = self._remarks(design), self.finished
        except OutOfBudget:
            rows, finished = [], False
            remarks = ["This board is too tangled to work out at once. Try fewer hidden squares."]
        return {
            "title": self.title,
            "task": self.task,
            "target": self.target or "",
            "board": board_scene(design.board),
            "ports": [{"name": name, "square": square, "role": role} for name, square, role in design.ports],
            "rows": rows,
            "remarks": remarks,
            "finished": finished,
            "gadgets": list(engine.gadget_names()),
            "maxSide": MAX_WORKSHOP_SIDE,
            "canUndo": bool(self.bench.history),
        }

    def placeholder(self) -> str:
        return placeholder_html(self.title, self.task, self._start.board)

    def _row(self, design: Design, row: TruthRow) -> TruthRowScene:
        aims = self._logic and row.inputs.keys() == self._logic.inputs.keys()
        return {
            "inputs": dict(row.inputs),
            "outputs": row.outputs and dict(row.outputs),
            "wanted": self._logic.evaluate(row.inputs) if self._logic and aims else {},
            "provable": design.is_provable(row),
            "example": sorted(design.example(row) or ()),
        }

    def _remarks(self, design: Design) -> list[str]:
        rows, remarks = design.table.rows, []
        inputs, outputs = design.squares("input"), design.squares("output")
        if self._logic and ({*inputs}, {*outputs}) != ({*self._logic.inputs}, {*self._logic.outputs}):
            remarks.append(
                f"The target needs just these ports. In: {', '.join(self._logic.inputs)}. "
                f"Out: {', '.join(self._logic.outputs)}."
            )
        elif not (inputs and outputs):
            remarks.append("Select a square, and make it an Input or an Output.")
        if any(row.outputs is None for row in rows):
            remarks.append("Where no layout fits, the numbers contradict each other or those inputs.")
        if any(None in (row.outputs or {}).values() for row in rows):
            remarks.append("A ? could be either: the numbers do not force it.")
        remarks += [f"{name} behaves as {known}." for name in outputs if (known := design.computes(name))]
        if design.telltales:
            remarks.append(f"In a real game, {phrases.squares(design.telltales)} would show a number.")
        return remarks

    def __repr__(self) -> str:
        board, aim = self._start.board, f", aiming for {self.target}" if self.target else ""
        return f"<Workshop from {board.width}×{board.height}{aim}>"


def _design(start: engine.Circuit | Board | str) -> Design:
    if isinstance(start, str):
        start = engine.gadget(start) if start[:1].isalpha() and "\n" not in start else Board.parse(start)
    if not isinstance(start, engine.Circuit | Board):
        raise InputError(f"The workshop starts from a gadget’s name or a board, not {type(start).__name__}.")
    return Design(start) if isinstance(start, Board) else Design.of(start)
