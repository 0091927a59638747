"""The prover: climb the ladder, and when it ends, ask the solver whether anything is left to prove."""

from collections.abc import Iterable, Iterator

from engine.arguments import whole_number
from engine.board import Board
from engine.errors import BoardError
from engine.kernel.rules import BLOCK_RULES
from engine.kernel.steps import Proof
from engine.rulebook import allowed_rules
from engine.search.cases import BUDGET, Cases
from engine.search.chains import MAX_WHAT_IF_FIRINGS
from engine.search.ladder import chain_rungs, climb, direct_rungs, late_rungs, simplest_move
from engine.search.position import UNDECIDED, Finding, Move, Position
from engine.search.writing import write
from engine.solving import forced, solutions

Rules = Iterable[str] | str | None


class Prover:
    def __init__(
        self,
        board: Board,
        rules: Rules = None,
        max_chain: int | None = None,
        max_depth: int | None = None,
        budget: int = BUDGET,
    ) -> None:
        max_chain = None if max_chain is None else whole_number("max_chain", max_chain, 0)
        max_depth = None if max_depth is None else whole_number("max_depth", max_depth, 0)
        self.position = position = Position(board, allowed_rules(rules))
        self.cases = Cases(position, max_chain, max_depth, whole_number("budget", budget, 0))
        supposing = max_depth != 0 and any(rule in position.rules for rule in BLOCK_RULES)
        chains = chain_rungs(position, max_chain) if supposing else []
        self.rungs = direct_rungs(position) + chains + late_rungs(position)
        if supposing and (max_chain is None or max_chain > MAX_WHAT_IF_FIRINGS):
            self.rungs.append(self._last_resort)
        # What the solver last said was forced, and how many squares had opened when it was asked.
        self.forced: list[Finding] = []
        self.asked_at: int | None = None
        # If only one square is wanted, the last resort spends nothing on the others.
        self.aim: int | None = None

    def moves(self) -> Iterator[Move]:
        return climb(self.position, self.rungs)

    def _last_resort(self) -> Move | None:
        position = self.position
        self.forced = [finding for finding in self.forced if position.values[finding[0]] == UNDECIDED]
        move = self._prove_forced()
        if move is None and self.asked_at != len(position.opened):
            self.asked_at = len(position.opened)
            index = position.grid.index
            self.forced = sorted((index[name], int(mine)) for name, mine in forced(position.view()).items())
            move = self._prove_forced()
        return move

    def _prove_forced(self) -> Move | None:
        aimed = [finding for finding in self.forced if finding[0] == self.aim]
        return self.cases.move_for(aimed or self.forced) if self.forced else None


def refuse_if_impossible(position: Position) -> None:
    """A contradiction may lie beyond the reach of the rules."""
    if position.left and not solutions(position.view(), limit=1):
        raise BoardError("This board is impossible: no layout fits all its facts.")


def prove(
    board: Board,
    rules: Rules = None,
    max_chain: int | None = None,
    max_depth: int | None = None,
    budget: int = BUDGET,
) -> Proof:
    """All that these rules prove, simplest step first. With no limits, that is every square that is forced.

    `max_depth` limits how deep suppositions nest: 0 allows none. With `max_chain`, a supposition holds
    only done and full steps, at most that many in a case. Raises BoardError if the board is impossible,
    and OutOfBudget if a square is forced but its proof was not found in time.
    """
    prover = Prover(board, rules, max_chain, max_depth, budget)
    moves = list(prover.moves())
    if prover.asked_at is None:
        refuse_if_impossible(prover.position)
    return write(prover.position, moves)


def finishes(
    board: Board, rules: Rules = None, max_chain: int | None = None, max_depth: int | None = None
) -> bool:
    """Whether `prove` would decide every square. Quicker, since it writes nothing down."""
    prover = Prover(board, rules, max_chain, max_depth)
    for _ in prover.moves():
        pass
    return not prover.position.left


def next_steps(board: Board, rules: Rules = None, taken: Iterable[str] = ()) -> Proof:
    """The simplest next move from the visible facts: a line, a block, or derived facts and their use.

    Empty if these rules give nothing. `taken` are names of facts to avoid, such as `fact p`.
    """
    prover = Prover(board.visible(), rules)
    move = simplest_move(prover.position, prover.rungs)
    prover.position.refuse_if_broken()
    return write(prover.position, [move] if move else [], taken=taken)
