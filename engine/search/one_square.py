"""The two answers to a question about one square: a short proof, or two layouts that show there is none."""

from collections.abc import Iterator
from dataclasses import replace

from engine.board import Board
from engine.errors import BoardError, InputError
from engine.kernel.rules import BLOCK_RULES, RULES
from engine.kernel.steps import Proof, with_depths
from engine.rulebook import allowed_rules
from engine.search.chains import INSANE_CHAIN_FIRINGS, follow, what_if
from engine.search.direct import pair_move, partners, single_move
from engine.search.position import UNDECIDED, Move, Position
from engine.search.prover import Prover, Rules
from engine.search.tracing import close_case, trace
from engine.search.writing import write
from engine.solving import solutions
from engine.view import HIDDEN, MINE, NUMBERS, SAFE


class NoSuchAnswer(InputError):
    """A square has no proof with the rules given, or has no two layouts because it is forced."""


def prove_square(board: Board, name: str, rules: Rules = None) -> Proof:
    """A short proof of one square, with only the steps that it uses. Raises NoSuchAnswer if there is none."""
    square, rules = _hidden_square(board, name), allowed_rules(rules)
    name = board.grid.names[square]
    free = all(_layouts(board, name))
    if free and board.layout is None:
        raise NoSuchAnswer(
            f"{name} is not forced: it is a mine in one layout that fits, and safe in another."
        )
    proofs = [] if free else [*_proofs_at_once(Position(board, rules), square)]
    if not proofs or len(proofs[0]) > 1:
        # The prover works all over the board. Numbers close to the square often give a shorter way.
        direct = [rule for rule in rules if rule not in BLOCK_RULES]
        for radius in (2, 4):
            proofs += _proof_on_the_way(Prover(_numbers_near(board, square, radius), direct), square)
        proofs += _proof_on_the_way(Prover(board, rules), square)
    if proofs:
        return min(proofs, key=_reading_effort)
    if free:
        raise NoSuchAnswer(
            f"{name} is not forced yet, and these rules do not open enough squares to settle it."
        )
    raise NoSuchAnswer(f"{name} is forced, but its proof needs more than {', '.join(rules) or 'no rule'}.")


def two_layouts(board: Board, name: str) -> tuple[frozenset[str], frozenset[str]]:
    """Two sets of mines that fit what is visible. The first has a mine on this square, the second none."""
    square = _hidden_square(board, name)
    name = board.grid.names[square]
    with_mine, without = _layouts(board, name)
    if not (with_mine and without):
        raise NoSuchAnswer(
            f"{name} is forced: it is {'a mine' if with_mine else 'safe'} in every layout that fits."
        )
    # They are easier to compare if they differ only near the square.
    first = with_mine[0]
    for radius in (1, 2, 4, 8):
        far = (other for other in board.hidden if _distance(board, square, board.grid.index[other]) > radius)
        kept = {other: MINE if other in first else SAFE for other in far}
        for second in solutions(board.visible().with_cells(kept | {name: SAFE}), limit=1):
            return first, second
    return first, without[0]


def _hidden_square(board: Board, name: str) -> int:
    square = board.index(name)
    if (shown := board.cells[square]) != HIDDEN:
        state = "a mine" if shown == MINE else "safe"
        raise NoSuchAnswer(f"The board already shows that {board.grid.names[square]} is {state}.")
    return square


def _layouts(board: Board, name: str) -> list[list[frozenset[str]]]:
    """A layout with a mine on the square, if there is one, and a layout without."""
    found = [solutions(board.visible().with_cells({name: cell}), limit=1) for cell in (MINE, SAFE)]
    if not any(found):
        raise BoardError("This board is impossible: no layout fits all its facts.")
    return found


def _distance(board: Board, square: int, other: int) -> int:
    (y, x), (other_y, other_x) = divmod(square, board.width), divmod(other, board.width)
    return max(abs(x - other_x), abs(y - other_y))


def _numbers_near(board: Board, square: int, radius: int) -> Board:
    cells = (
        SAFE if cell in NUMBERS and _distance(board, square, other) > radius else cell
        for other, cell in enumerate(board.cells)
    )
    return replace(board, cells="".join(cells), layout=None)


def _proofs_at_once(position: Position, square: int) -> Iterator[Proof]:
    """One line, or one what-if, that goes straight to the square."""
    facts = position.facts_at[square]
    moves = [single_move(position, fact) for fact in facts]
    for fact in facts:
        others = partners(fact, position.undecided(fact), position.facts_at)
        moves += [pair_move(position, fact, other) for other in others]
    for move in sorted(filter(None, moves), key=lambda move: RULES.index(move.rule)):
        if findings := [finding for finding in move.findings if finding[0] == square]:
            yield write(position, [Move(move.rule, move.facts, move.leans_on, findings)], trimmed=True)
            return
    if "what-if" in position.rules:
        ready = position.ready
        for value in (0, 1):
            position.ready = ready[:]
            mark = follow(position, (square, value), INSANE_CHAIN_FIRINGS)
            if position.broken:
                yield write(position, [what_if(position, close_case(position, mark))], trimmed=True)
            position.take_back(mark)


def _proof_on_the_way(prover: Prover, square: int) -> Iterator[Proof]:
    position, prover.aim = prover.position, square
    for _ in prover.moves():
        if position.values[square] != UNDECIDED:
            yield write(position, trace(position, [square])[0], trimmed=True)
            return


def _reading_effort(proof: Proof) -> int:
    """A line inside a supposition is harder to follow than one outside."""
    return sum(1 + depth for depth, _ in with_depths(proof))
