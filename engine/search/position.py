"""What a search knows, and how it came to know it.

Glossary:
    square   an index into the board
    value    SAFE or MINE; `1 - value` is the opposite
    wants    how many more safe squares, and how many more mines, a fact must find among its undecided squares
    move     one use of a rule. A supposition with all that is inside it is one move.
    trail    the decided squares, oldest first. Leaving a supposition takes back its end.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine import view as cell
from engine.board import Board
from engine.errors import BoardError
from engine.facts import TOTAL, facts_of, number_fact
from engine.kernel.facts import Fact
from engine.kernel.steps import Cite

SAFE, MINE, UNDECIDED = 0, 1, 2
ANY = -1
_VALUE_OF_CELL = dict.fromkeys(cell.NUMBERS + cell.SAFE, SAFE) | {cell.MINE: MINE, cell.HIDDEN: UNDECIDED}

# A square and its value.
Finding = tuple[int, int]


@dataclass(eq=False, slots=True)
class OpenFact:
    """`squares` leaves out what the board gave. A derived fact has a `source` instead of a `cite`."""

    cite: Cite | None
    squares: Sequence[int]
    wants: list[int]
    # The square that had to open for this number to show.
    opened: int | None = None
    source: "Move | None" = None


@dataclass(eq=False, slots=True)
class Move:
    """`leans_on` says, for each of `facts`, which of its decided squares matter: SAFE, MINE or ANY."""

    rule: str
    facts: Sequence[OpenFact]
    leans_on: Sequence[int]
    findings: list[Finding]
    cases: "tuple[Branch, ...]" = ()


class Branch(NamedTuple):
    """One case of a supposition, trimmed. `needs` are the squares decided outside it that it uses."""

    supposed: Finding
    moves: list[Move]
    broken: OpenFact | None
    needs: list[int]


class Position:
    def __init__(self, board: Board, rules: Collection[str]) -> None:
        self.board = board
        self.grid = board.grid
        self.rules = rules
        self.values = [_VALUE_OF_CELL[shown] for shown in board.cells]
        area = len(self.values)
        self.trail: list[int] = []
        # For each square on the trail, its place there and the move that decided it (None if it is supposed).
        self.when = [0] * area
        self.reason: list[Move | None] = [None] * area
        self.facts: list[OpenFact] = []
        self.facts_at: list[list[OpenFact]] = [[] for _ in range(area)]
        # Facts that want only one value, and the first fact that can no longer be met.
        self.ready: list[OpenFact] = []
        self.broken: OpenFact | None = None
        self.hidden = [square for square in range(area) if self.values[square] == UNDECIDED]
        self.opened: dict[int, int] = {}
        # Squares decided so far, in suppositions too. Budgets are counted in these.
        self.work = 0

        added = {name: self._add_fact(name, fact) for name, fact in facts_of(board).items()}
        self.total = added.pop(TOTAL, None)
        # The most squares in a fact other than the total, allowing for numbers that have yet to open.
        self.largest = max([8, *(len(fact.squares) for fact in added.values())])

    def _add_fact(self, name: str, given: Fact, opened: int | None = None) -> OpenFact:
        values, cells, index = self.values, self.board.cells, self.grid.index
        hidden: list[int] = []
        mines, room = given.mines, 0
        fact = OpenFact(Cite(name, mines if name in index else None), hidden, [0, 0], opened)
        for square in map(index.__getitem__, given.squares):
            if cells[square] == cell.HIDDEN:
                hidden.append(square)
            if values[square] == UNDECIDED:
                room += 1
                self.facts_at[square].append(fact)
            else:
                mines -= values[square]
        fact.wants = [room - mines, mines]
        if not 0 <= mines <= room:
            self.broken = self.broken or fact
        elif room:
            self.facts.append(fact)
            if mines in (0, room):
                self.ready.append(fact)
        return fact

    def undecided(self, fact: OpenFact) -> list[int]:
        values = self.values
        return [square for square in fact.squares if values[square] == UNDECIDED]

    @property
    def left(self) -> int:
        """How many squares are undecided."""
        return len(self.hidden) - len(self.trail)

    def decide(self, findings: list[Finding], reason: Move | None) -> None:
        values, trail, facts_at = self.values, self.trail, self.facts_at
        self.work += len(findings)
        for square, value in findings:
            values[square] = value
            self.when[square] = len(trail)
            self.reason[square] = reason
            trail.append(square)
            for fact in facts_at[square]:
                wants = fact.wants
                wants[value] = left = wants[value] - 1
                if left < 0:
                    self.broken = self.broken or fact
                elif not left and wants[1 - value]:
                    self.ready.append(fact)

    def play(self, move: Move) -> None:
        self.decide(move.findings, move)

    def suppose(self, finding: Finding) -> int:
        """Open a case. The answer is its mark: where it starts on the trail."""
        self.decide([finding], None)
        return len(self.trail) - 1

    def take_back(self, mark: int) -> None:
        values, facts_at = self.values, self.facts_at
        for square in self.trail[mark:]:
            value = values[square]
            values[square] = UNDECIDED
            for fact in facts_at[square]:
                fact.wants[value] += 1
        del self.trail[mark:]
        self.ready.clear()
        self.broken = None

    def open_squares(self, move: Move) -> None:
        """Show the numbers under the squares that a move has proved safe, if the board has any to show."""
        for square, value in move.findings:
            if value == SAFE:
                name = self.grid.names[square]
                if (number := self.board.number_under(name)) is None:
                    return
                self.opened[square] = number
                self._add_fact(name, number_fact(self.grid, name, number), square)

    def refuse_if_broken(self) -> None:
        if (fact := self.broken) is not None:
            while fact.source is not None:
                fact = fact.source.facts[-1]
            raise BoardError(f"This board is impossible: no layout fits both {fact.cite} and the rest of it.")

    def view(self) -> Board:
        """The board as a player would see it now."""
        cells = list(self.board.cells)
        for square in self.trail:
            cells[square] = cell.MINE if self.values[square] else str(self.opened.get(square, cell.SAFE))
        return replace(self.board, cells="".join(cells), layout=None)


class Changes:
    """Tells a finder which facts to look at again, so that a step never costs the whole board.

    Inside a case, pass its mark: all that came before has been looked at.
    """

    def __init__(self, position: Position, mark: int | None = None) -> None:
        self.position = position
        self.squares_seen = mark or 0
        self.facts_seen = 0 if mark is None else len(position.facts)

    def pull(self) -> dict[OpenFact, None]:
        """The facts that are new or changed since last time. A dict, since a set has no fixed order."""
        position = self.position
        facts_at = position.facts_at
        changed = dict.fromkeys(reversed(position.facts[self.facts_seen :]))
        for square in position.trail[self.squares_seen :]:
            for fact in facts_at[square]:
                changed[fact] = None
        self.squares_seen, self.facts_seen = len(position.trail), len(position.facts)
        return changed
