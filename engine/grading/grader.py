"""The grader solves as a person would: always the simplest step on offer, and never a nested supposition."""

from engine.board import Board
from engine.grading.scale import Grade, grade_of
from engine.kernel.rules import RULES
from engine.search.ladder import chain_rungs, climb, direct_rungs, late_rungs
from engine.search.position import Position
from engine.search.prover import refuse_if_impossible


def grade(board: Board) -> Grade:
    """The hardest technique that it takes sets the tier. Raises BoardError if the board is impossible."""
    position = Position(board, RULES)
    singles, pairs, counts = direct_rungs(position)
    chains = chain_rungs(position)
    # People count when they have a total or lines to count against. With numbers alone, it comes last.
    countable = board.total is not None or board.per_line is not None
    rungs = [singles, pairs, counts, *chains] if countable else [singles, pairs, *chains, counts]
    moves = list(climb(position, rungs + late_rungs(position)))
    refuse_if_impossible(position)
    return grade_of(moves, position.left)
