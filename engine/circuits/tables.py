"""The truth table that a board really computes, whatever its maker meant."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from engine.board import Board
from engine.errors import InputError
from engine.solving import solutions
from engine.solving.budget import DEFAULT_STEPS
from engine.view import HIDDEN, MINE, SAFE

MAX_TABLE_INPUTS = 10


class TruthRow(NamedTuple):
    """An output is None if it could be either. `outputs` is None if no layout fits these inputs."""

    inputs: dict[str, bool]
    outputs: dict[str, bool | None] | None


@dataclass(frozen=True, repr=False)
class TruthTable:
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    rows: tuple[TruthRow, ...]

    def column(self, output: str) -> tuple[bool | None, ...]:
        """One output, row by row from all false to all true. None where the row does not settle it."""
        return tuple(None if row.outputs is None else row.outputs[output] for row in self.rows)

    def __repr__(self) -> str:
        def cells(values: Mapping[str, bool | None]) -> str:
            return " ".join(
                ("?" if v is None else str(int(v))).ljust(len(name)) for name, v in values.items()
            )

        lines = [f"{' '.join(self.inputs)} | {' '.join(self.outputs)}"]
        for inputs, outputs in self.rows:
            lines.append(f"{cells(inputs)} | {'no layout fits' if outputs is None else cells(outputs)}")
        return "\n".join(line.rstrip() for line in lines)


def truth_table(
    board: Board, inputs: Mapping[str, str], outputs: Mapping[str, str], *, budget: int = DEFAULT_STEPS
) -> TruthTable:
    """`inputs` and `outputs` map names to hidden squares. A mine is true."""
    if len(inputs) > MAX_TABLE_INPUTS:
        raise InputError(f"A truth table may have at most {MAX_TABLE_INPUTS} inputs, not {len(inputs)}.")
    owners: dict[int, str] = {}
    for name, square in [*inputs.items(), *outputs.items()]:
        if board[square] != HIDDEN:
            raise InputError(f"The port {name} is on {square}, which is not a hidden square.")
        if owners.setdefault(board.index(square), name) != name:
            raise InputError(f"{owners[board.index(square)]} and {name} are both on {square}.")
    squares = {name: board.grid.names[board.index(square)] for name, square in outputs.items()}
    rows = []
    for case in product((False, True), repeat=len(inputs)):
        given = {square: MINE if on else SAFE for square, on in zip(inputs.values(), case, strict=True)}
        rows.append(
            TruthRow(dict(zip(inputs, case, strict=True)), settled(board.with_cells(given), squares, budget))
        )
    return TruthTable(tuple(inputs), tuple(outputs), tuple(rows))


def settled(
    board: Board, squares: Mapping[str, str], budget: int = DEFAULT_STEPS
) -> dict[str, bool | None] | None:
    """The value of each named square, or None where it could be either. None if no layout fits."""
    layouts = solutions(board, limit=2, budget=budget)
    if not layouts:
        return None
    values: dict[str, bool | None] = {}
    for name, square in squares.items():
        mine = square in layouts[0]
        if len(layouts) > 1 and all((square in layout) == mine for layout in layouts):
            layouts += solutions(board.with_cells({square: SAFE if mine else MINE}), limit=1, budget=budget)
        values[name] = mine if all((square in layout) == mine for layout in layouts) else None
    return values
