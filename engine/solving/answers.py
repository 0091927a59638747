"""The questions that the solver answers. None of them looks at a layout."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from operator import truediv
from typing import TYPE_CHECKING, Any, Literal, TypeVar, overload

from engine.arguments import whole_number
from engine.bits.pairs import simplified
from engine.bits.tallies import Tallies
from engine.board import Board
from engine.errors import BoardError, InputError, OutOfBudget
from engine.solving.branching import SMALL, by_branching
from engine.solving.budget import DEFAULT_STEPS, Budget
from engine.solving.by_learning import Listing, forced_by_learning, layouts_by_learning
from engine.solving.census import Census
from engine.solving.remainder import Remainder, remainder_of
from engine.solving.wires import with_wires

if TYPE_CHECKING:
    from fractions import Fraction

T = TypeVar("T")
_IMPOSSIBLE = "This board is impossible: no layout of mines fits all of its facts."


def count(board: Board, *, budget: int = DEFAULT_STEPS) -> int:
    """How many layouts fit what is visible, exactly."""
    steps, remainder = Budget(budget), _remainder(board, _start(board))
    if not remainder:
        return 0
    return _tally(remainder, steps, keep=False).count()


@overload
def probabilities(board: Board, *, exact: Literal[False] = ..., budget: int = ...) -> dict[str, float]: ...
@overload
def probabilities(board: Board, *, exact: Literal[True], budget: int = ...) -> dict[str, "Fraction"]: ...
def probabilities(board: Board, *, exact: bool = False, budget: int = DEFAULT_STEPS) -> dict[str, Any]:
    """Each hidden square's chance of being a mine, if all layouts that fit are equally likely.

    The chances are floats, rounded once at the end, or Fractions if `exact`.
    """
    divide: Callable[[int, int], Any] = truediv
    if exact:
        from fractions import Fraction

        divide = Fraction
    start = _start(board)
    steps, hidden, remainder = Budget(budget), start.hidden, _remainder(board, start)
    if not remainder:
        raise BoardError(_IMPOSSIBLE)
    return _chances(_tally(remainder, steps), hidden, divide)


def forced(board: Board, *, budget: int = DEFAULT_STEPS) -> dict[str, bool]:
    """The hidden squares that are the same in every layout that fits: True for a mine."""
    start = _start(board)
    steps, hidden, remainder = Budget(budget), start.hidden, _remainder(board, start)
    if not remainder:
        raise BoardError(_IMPOSSIBLE)

    def by_counting(turn: Budget) -> dict[str, bool]:
        chances = _chances(
            Census(remainder, turn), hidden, lambda part, whole: None if 0 < part < whole else part > 0
        )
        return {name: mine for name, mine in chances.items() if mine is not None}

    def by_learning(turn: Budget) -> dict[str, bool]:
        found, tallies = forced_by_learning(remainder, turn), remainder.tallies
        if found is None:
            raise BoardError(_IMPOSSIBLE)
        lanes = tallies.lanes
        known = tallies.given(*(lanes.mask(squares) for squares in found))
        mines = set(lanes.named(known.mines))
        return {name: name in mines for name in lanes.named(hidden ^ known.hidden)}

    return _in_turns([by_counting, by_learning], remainder, steps)


def solutions(board: Board, limit: int | None = 2, *, budget: int = DEFAULT_STEPS) -> list[frozenset[str]]:
    """Up to `limit` layouts that fit, each as the names of its mines.

    If there are fewer, that is all of them.
    """
    if limit is not None:
        limit = whole_number("limit", limit, 0)
    steps, tallies = Budget(budget), _start(board)
    if tallies.lanes.size <= SMALL:
        simple = simplified(tallies)
        if not simple:
            return []
        tallies = simple
        if (found := by_branching(board, tallies, limit, budget)) is not None:
            return found
    remainder = _remainder(board, tallies)
    if not remainder:
        return []
    methods = [
        partial(_named, method, remainder, limit) for method in (layouts_by_learning, _layouts_by_counting)
    ]
    if remainder.left is not None or limit is None or limit > 100:
        methods.reverse()
    return _in_turns(methods, remainder, steps)


def _start(board: Board) -> Tallies:
    if not isinstance(board, Board):
        raise InputError(
            f"The solver takes a Board, not {type(board).__name__}. Use engine.read(text), "
            "or a puzzle's .board."
        )
    return Tallies.of(board)


def _remainder(board: Board, tallies: Tallies) -> Remainder | None:
    """On a large board a round of settling is dear, and a wire would need thousands."""
    large = tallies.lanes.size > SMALL and board.per_line is None and tallies.lanes.fits
    possible = tallies.settle(rounds=10) if large else tallies.settle()
    simple = tallies if possible else None
    # On a long frontier, one look at the pairs saves more than it costs.
    if simple and not large and tallies.waiting.bit_count() > 50:
        simple = simplified(tallies, passes=1)
    remainder = remainder_of(board, simple) if simple else None
    return with_wires(remainder) if remainder and large else remainder


def _in_turns(methods: Sequence[Callable[[Budget], T]], remainder: Remainder, whole: Budget) -> T:
    """Each method has boards on which it is hopeless, so they take turns, with ever more steps.

    The first is the likelier to succeed, and gets most.
    """
    steps = 5000 + 50 * len(remainder.groups)
    while True:
        for method, share in zip(methods, (10, 1), strict=True):
            turn = Budget(min(steps * share, whole.left * 3 // 4 if share > 1 else whole.left))
            try:
                return method(turn)
            except OutOfBudget:
                pass
            whole.spend(turn.steps + 1)
        steps *= 10


def _tally(remainder: Remainder, budget: Budget, keep: bool = True) -> Census | Listing:
    methods: list[Callable[[Budget], Census | Listing]] = [
        partial(Census, remainder, keep=keep),
        partial(Listing, remainder),
    ]
    return _in_turns(methods, remainder, budget)


def _chances(tally: Census | Listing, hidden: int, divide: Callable[[int, int], T]) -> dict[str, T]:
    remainder, odds = tally.remainder, tally.odds()
    if not odds:
        raise BoardError(_IMPOSSIBLE)
    (bound, free), tallies = odds, remainder.tallies
    lanes, names = tallies.lanes, tallies.lanes.names
    chances = dict.fromkeys(lanes.named(hidden), divide(*free))
    mines = hidden & tallies.mines
    chances.update(dict.fromkeys(lanes.named(mines), divide(1, 1)))
    chances.update(dict.fromkeys(lanes.named(hidden ^ tallies.hidden ^ mines), divide(0, 1)))
    for squares, part, whole in bound:
        chance = divide(part, whole)
        if remainder.wires and (wire := remainder.wires.get(squares[0])):
            chances.update(dict.fromkeys(map(names.__getitem__, wire.opposite), divide(whole - part, whole)))
            squares = wire.same
        for square in squares:
            chances[names[square]] = chance
    return chances


def _layouts_by_counting(remainder: Remainder, budget: Budget) -> Iterator[list[int]]:
    return Census(remainder, budget).layouts()


def _named(
    method: Callable[[Remainder, Budget], Iterator[list[int]]],
    remainder: Remainder,
    limit: int | None,
    budget: Budget,
) -> list[frozenset[str]]:
    lanes = remainder.tallies.lanes
    settled, found = frozenset(lanes.named(remainder.tallies.mines)), []
    for mines in islice(method(remainder, budget), limit):
        found.append(settled.union(map(lanes.names.__getitem__, remainder.with_followers(mines))))
        budget.spend(10 + len(found[-1]))
    return found
