"""A circuit: a board, the squares that are its ports, and the logic that it should follow."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from engine import phrases
from engine.board import Board
from engine.circuits.logic import Logic, Signal
from engine.circuits.tables import TruthTable, truth_table
from engine.errors import InputError
from engine.solving import solutions
from engine.view import MINE, SAFE


class Part(NamedTuple):
    """A gate, splitter or crossover: what to call it, and its top left and bottom right squares."""

    label: str
    first: str
    last: str


class Wire(NamedTuple):
    """Hidden squares in the order of flow. They alternate: the first is the opposite of `signal`."""

    signal: Signal
    squares: tuple[str, ...]


@dataclass(frozen=True, repr=False)
class Circuit:
    """A mine on a port is true. The board has no total and no layout, since either could leak a value."""

    formula: str
    logic: Logic
    board: Board
    ports: Mapping[str, str]
    parts: tuple[Part, ...] = ()
    wires: tuple[Wire, ...] = ()
    credit: str = ""

    @property
    def inputs(self) -> tuple[str, ...]:
        return tuple(self.logic.inputs)

    @property
    def outputs(self) -> tuple[str, ...]:
        """The named results that nothing else uses. The others have ports too."""
        return self.logic.outputs

    def given(self, /, **values: bool) -> Board:
        """The board with just these ports fixed."""
        self.check_values(values)
        return self.board.with_cells({self.ports[name]: MINE if on else SAFE for name, on in values.items()})

    def evaluate(self, /, **inputs: bool) -> dict[str, bool]:
        """What the formula says, without the board: the value of each named result."""
        self.check_values(inputs)
        if set(inputs) != set(self.inputs):
            raise InputError(f"Give a value for each input and nothing else: {', '.join(self.inputs)}.")
        return self.logic.evaluate(inputs)

    def find_inputs(self, /, **values: bool) -> dict[str, bool] | None:
        """Inputs that give the ports these values, read off a layout of the board. None if there is none."""
        for mines in solutions(self.given(**values), limit=1):
            return {name: self.ports[name] in mines for name in self.inputs}
        return None

    def truth_table(self) -> TruthTable:
        """What the board really computes, by the solver and without the formula."""
        inputs, outputs = (
            {name: self.ports[name] for name in names} for names in (self.inputs, self.outputs)
        )
        return truth_table(self.board, inputs, outputs)

    def check_values(self, values: Mapping[str, object]) -> None:
        if not isinstance(values, Mapping):
            raise InputError('Give ports and their values, such as {"a": True, "b": False}.')
        for name, value in values.items():
            if name not in self.ports:
                raise InputError(
                    f"There is no port “{name}”. The ports are {phrases.listed(list(self.ports))}."
                )
            if value not in (True, False):
                raise InputError(f"{name} must be True or False, not {value!r}.")

    def __repr__(self) -> str:
        formula = " ".join(self.formula.split())
        shown = formula if len(formula) <= 60 else f"{formula[:59]}…"
        return f"<Circuit {shown}, {self.board.width}×{self.board.height}>"

    def _repr_svg_(self) -> str:
        from engine.drawing import board_svg

        labels = {square: name for name, square in self.ports.items()}
        return board_svg(self.board, ringed=labels, labels=labels)
