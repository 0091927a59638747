"""Logic circuits as Minesweeper boards, after Richard Kaye (docs/circuits.md)."""

from engine.circuits.compiler import circuit
from engine.circuits.levels import LEVELS, Level, Scenario, circuit_level
from engine.circuits.library import gadget, gadget_names
from engine.circuits.logic import FormulaError
from engine.circuits.model import Circuit
from engine.circuits.tables import TruthTable, truth_table

__all__ = [
    "LEVELS",
    "Circuit",
    "FormulaError",
    "Level",
    "Scenario",
    "TruthTable",
    "circuit",
    "circuit_level",
    "gadget",
    "gadget_names",
    "truth_table",
]
