"""From a formula to a board: read it, plan it, lay it out, and choose its ports."""

import os
import re

from engine.circuits.dimacs import is_dimacs, parse_dimacs
from engine.circuits.formula import parse_formula
from engine.circuits.laying import lay, not_part
from engine.circuits.logic import FormulaError, Logic, Signal
from engine.circuits.model import Circuit, Wire
from engine.circuits.planning import plan
from engine.files import read_text

_FILE_NAME = re.compile(r"[^\n#]{1,500}\.(cnf|dimacs|txt)", re.IGNORECASE)


def circuit(formula: str | os.PathLike[str]) -> Circuit:
    """Compile formulas, such as "s = a ^ b; carry = a & b", or DIMACS CNF, or a file that holds either."""
    if isinstance(formula, os.PathLike) or (isinstance(formula, str) and _FILE_NAME.fullmatch(formula)):
        formula = read_text(os.fspath(formula))
    return compile_text(formula)


def compile_text(formula: str) -> Circuit:
    if not isinstance(formula, str):
        raise FormulaError(f'A formula is text in quotes, such as "a & b", not {type(formula).__name__}.')
    logic = parse_dimacs(formula) if is_dimacs(formula) else parse_formula(formula)
    board, parts, wires = lay(logic, plan(logic))
    ports = _ports(logic, wires)
    negated = {ports[name] for name, signal in logic.results.items() if signal.negated}
    pairs = (pair for _, squares in wires for pair in zip(squares[::2], squares[1::2], strict=True))
    parts += tuple(not_part(pair) for pair in pairs if negated.intersection(pair))
    return Circuit(formula.strip(), logic, board, ports, parts, wires)


def _ports(logic: Logic, wires: tuple[Wire, ...]) -> dict[str, str]:
    """An output takes the last square that holds its value, and any other name the first that is free."""
    holding: dict[Signal, list[str]] = {}
    for signal, squares in wires:
        holding.setdefault(~signal, []).extend(squares[::2])
        holding.setdefault(signal, []).extend(squares[1::2])
    names, outputs = logic.inputs | logic.results, logic.outputs
    return {name: holding[signal].pop(-1 if name in outputs else 0) for name, signal in names.items()}
