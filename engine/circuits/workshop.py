"""A gadget that a learner is building: a small board, its ports, and what it really computes."""

from collections import deque
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from engine.arguments import one_of, whole_number
from engine.board import Board
from engine.checking.checker import check
from engine.circuits.formula import is_name
from engine.circuits.levels import THREE_RULES
from engine.circuits.logic import Logic
from engine.circuits.model import Circuit
from engine.circuits.tables import TruthRow, TruthTable, truth_table
from engine.errors import InputError
from engine.games.records import Record, read
from engine.search import prove
from engine.solving import solutions
from engine.view import HIDDEN, MINE, NUMBERS, SAFE

MAX_WORKSHOP_SIDE = 24
MAX_PORTS = 4
UNDO_DEPTH = 200
# The table is made again after every edit, so the solver gets little time.
BUDGET = 200_000

_NAMES = {"input": ("a", "b", "c", "d", "e"), "output": ("out", "x", "y", "z", "w")}
# An output's column, from all inputs false to all true.
_KNOWN = {
    "01": "a wire",
    "10": "NOT",
    "0001": "AND",
    "0111": "OR",
    "0110": "XOR",
    "1110": "NAND",
    "1000": "NOR",
    "1001": "XNOR",
    "1101": "IMPLIES",
}


class Port(NamedTuple):
    name: str
    square: str
    role: str


@dataclass(frozen=True)
class Design:
    """Each edit returns a new design."""

    board: Board
    ports: tuple[Port, ...] = ()

    def __post_init__(self) -> None:
        board, names = self.board, [port.name for port in self.ports]
        if max(board.width, board.height) > MAX_WORKSHOP_SIDE:
            raise InputError(f"A board in the workshop has at most {MAX_WORKSHOP_SIDE} squares a side.")
        if (board.total, board.per_line, board.layout) != (None, None, None):
            raise InputError("A gadget has no mine total, line counts or layout: they could leak a value.")
        for name, square, role in self.ports:
            if not is_name(name):
                raise InputError(f"“{name[:30]}” cannot name a port. Use one word, such as a, b or carry.")
            if names.count(name) > 1:
                raise InputError(f"There is already a port called {name}.")
            if board[square] != HIDDEN or sum(port.square == square for port in self.ports) > 1:
                raise InputError(f"The port {name} needs a hidden square of its own, and {square} is not.")
            if len(self.squares(role)) > MAX_PORTS:
                raise InputError(f"A gadget in the workshop has at most {MAX_PORTS} {role}s.")

    @staticmethod
    def of(circuit: Circuit) -> "Design":
        roles = dict.fromkeys(circuit.inputs, "input") | dict.fromkeys(circuit.outputs, "output")
        return Design(circuit.board, tuple(Port(name, circuit.ports[name], roles[name]) for name in roles))

    def squares(self, role: str) -> dict[str, str]:
        return {port.name: port.square for port in self.ports if port.role == role}

    # Edits

    def painted(self, square: str, cell: str) -> "Design":
        if cell not in (*NUMBERS, HIDDEN, MINE, SAFE):
            raise InputError(f"A square is 0 to 8, . (hidden), * (mine) or - (blank), not {cell!r}.")
        board = self.board.with_cells({square: cell})
        return Design(board, tuple(port for port in self.ports if board[port.square] == HIDDEN))

    def with_port(self, square: str, role: str, name: str | None = None) -> "Design":
        """The square becomes hidden. A name that is in use moves here."""
        role = one_of("role", role, _NAMES)
        square = self.board.grid.names[self.board.index(square)]
        others = tuple(port for port in self.ports if port.square != square and port.name != name)
        if name is None:
            taken = {port.name for port in others}
            name = next(free for free in chain(_NAMES[role], "pqrs") if free not in taken)
        return Design(self.board.with_cells({square: HIDDEN}), (*others, Port(name, square, role)))

    def without_port(self, name: str) -> "Design":
        return replace(self, ports=tuple(port for port in self.ports if port.name != name))

    def renamed(self, old: str, new: str) -> "Design":
        """If another port has the new name, the two swap."""
        names = {new.strip(): old, old: new.strip()} if any(port.name == old for port in self.ports) else {}
        ports = (port._replace(name=names.get(port.name, port.name)) for port in self.ports)
        return replace(self, ports=tuple(ports))

    def resized(self, width: int, height: int) -> "Design":
        """New squares are blank, so they change nothing."""
        width = whole_number("width", width, 1, MAX_WORKSHOP_SIDE)
        height = whole_number("height", height, 1, MAX_WORKSHOP_SIDE)
        old = self.board
        rows = (old.cells[y * old.width : (y + 1) * old.width] for y in range(height))
        board = Board(width, height, "".join(row[:width].ljust(width, SAFE) for row in rows))
        return Design(board, tuple(port for port in self.ports if port.square in board.grid.index))

    # What it does

    @cached_property
    def table(self) -> TruthTable:
        return truth_table(self.board, self.squares("input"), self.squares("output"), budget=BUDGET)

    def given(self, row: TruthRow) -> Board:
        squares = self.squares("input")
        return self.board.with_cells({squares[name]: MINE if on else SAFE for name, on in row.inputs.items()})

    def example(self, row: TruthRow) -> frozenset[str] | None:
        return next(iter(solutions(self.given(row), limit=1, budget=BUDGET)), None)

    def is_provable(self, row: TruthRow) -> bool:
        """Whether done, full and subset reach every output."""
        if not row.outputs or None in row.outputs.values():
            return False
        verdict = check(self.given(row), str(prove(self.given(row), THREE_RULES)))
        return (verdict.safe | verdict.mines).issuperset(self.squares("output").values())

    def computes(self, output: str) -> str:
        """The usual name for an output's column, or nothing if it has none."""
        column = self.table.column(output)
        return _KNOWN.get("".join("?" if value is None else str(int(value)) for value in column), "")

    def meets(self, target: Logic) -> bool:
        if {*self.squares("input")} != {*target.inputs} or {*self.squares("output")} != {*target.outputs}:
            return False
        return all(
            row.outputs and row.outputs.items() <= target.evaluate(row.inputs).items()
            for row in self.table.rows
        )

    @property
    def telltales(self) -> list[str]:
        """Blank squares beside hidden ones. In a real game each would show a number."""
        board = self.board
        blank = (name for name in board.grid.names if board[name] == SAFE)
        return [name for name in blank if any(board[near] == HIDDEN for near in board.grid.neighbours(name))]


class Bench:
    """A design, with undo and saving."""

    def __init__(self, design: Design) -> None:
        self.design = design
        self.history: deque[Design] = deque(maxlen=UNDO_DEPTH)

    def change(self, design: Design) -> None:
        if design != self.design:
            self.history.append(self.design)
            self.design = design

    def undo(self) -> None:
        if self.history:
            self.design = self.history.pop()

    def record(self) -> Record:
        ports = [port._asdict() for port in self.design.ports]
        return {"kind": "workshop", "board": str(self.design.board), "ports": ports}

    def restore(self, record: Record) -> None:
        design = Design(Board.parse(read(record, "board", str)))
        for port in read(record, "ports", list):
            design = design.with_port(*(read(port, field, str) for field in ("square", "role", "name")))
        self.design = design
        self.history.clear()
