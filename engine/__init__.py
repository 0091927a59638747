"""Boards, proofs and puzzles. Search finds, the kernel judges."""

from typing import TYPE_CHECKING

from engine.lazy import on_first_use

if TYPE_CHECKING:
    from engine.board import Board
    from engine.checking.checker import Checker, check
    from engine.checking.verdicts import Problem, Verdict
    from engine.circuits import (
        Circuit,
        FormulaError,
        circuit,
        circuit_level,
        gadget,
        gadget_names,
        truth_table,
    )
    from engine.dealing.puzzle import DealError, Puzzle
    from engine.dealing.sudomine.dealer import SUDOMINE_TIERS, sudomine
    from engine.dealing.sunflowers.bank import daily_master, daily_puzzle, numbered_puzzle
    from engine.dealing.sunflowers.dealer import sunflowers
    from engine.dealing.sweeper.dealer import sweeper
    from engine.errors import BoardError, GridproofError, InputError, OutOfBudget
    from engine.formats.reading import read
    from engine.grading import Grade, grade
    from engine.kernel.rules import RULES
    from engine.kernel.steps import Proof
    from engine.search import NoSuchAnswer, next_steps, prove, prove_square, two_layouts
    from engine.solving import count, probabilities, solutions
    from engine.surveys import survey
else:
    __getattr__, __dir__ = on_first_use(__name__)
