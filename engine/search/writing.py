"""From moves to the lines of a proof."""

from collections.abc import Iterable

from engine.errors import OutOfBudget
from engine.grid import column_name
from engine.kernel.steps import (
    REST,
    Cite,
    Claim,
    Conclude,
    Contradiction,
    Deduce,
    Derive,
    Otherwise,
    Proof,
    Step,
    Suppose,
)
from engine.limits import MAX_LINES
from engine.search.chains import MAX_CLAIMS
from engine.search.position import MINE, Branch, Finding, Move, OpenFact, Position

# A longer list of squares is harder to read than `rest`, or than a fact that goes by its name alone.
MAX_LISTED = 24


def write(
    position: Position, moves: Iterable[Move], trimmed: bool = False, taken: Iterable[str] = ()
) -> Proof:
    """`taken` are names of facts that the reader has used already."""
    writer = Writer(position, taken)
    for move in moves:
        writer.move(move, trimmed)
    if len(writer.steps) > MAX_LINES:
        raise OutOfBudget(
            f"The proof that was found has more than {MAX_LINES:,} lines, which is too many to check."
        )
    return Proof(tuple(writer.steps))


class Writer:
    def __init__(self, position: Position, taken: Iterable[str]) -> None:
        self.names = position.grid.names
        self.steps: list[Step] = []
        self.taken = set(taken)
        self.named = 0

    def move(self, move: Move, trimmed: bool) -> None:
        claims = tuple([self._claim(finding) for finding in move.findings])
        if move.cases:
            self.steps.append(Suppose(self._claim(move.cases[0].supposed)))
            for index, case in enumerate(move.cases):
                if index:
                    self.steps.append(Otherwise())
                self._case(case)
            self.steps.append(Conclude(claims, move.rule))
            return
        premises = self._cite(move.facts, {})
        # In a trimmed proof, `rest` might settle more than the search meant.
        if len(claims) > MAX_LISTED and not trimmed and claims[0].mine == claims[-1].mine:
            claims = (Claim(REST, claims[0].mine),)
        for start in range(0, len(claims), MAX_CLAIMS):
            self.steps.append(Deduce(claims[start : start + MAX_CLAIMS], move.rule, premises))

    def _case(self, case: Branch) -> None:
        for move in case.moves:
            self.move(move, trimmed=True)
        if case.broken:
            self.steps.append(Contradiction(*self._cite([case.broken], {})))

    def _claim(self, finding: Finding) -> Claim:
        return Claim(self.names[finding[0]], finding[1] == MINE)

    def _cite(self, facts: Iterable[OpenFact], written: dict[OpenFact, Cite]) -> tuple[Cite, ...]:
        return tuple([fact.cite or written.get(fact) or self._derive(fact, written) for fact in facts])

    def _derive(self, fact: OpenFact, written: dict[OpenFact, Cite]) -> Cite:
        assert fact.source is not None
        premises = self._cite(fact.source.facts, written)
        step = Derive(self._new_name(), fact.source.rule, premises)
        if min(fact.wants) >= 0 and len(fact.squares) <= MAX_LISTED:
            step = step._replace(
                mines=fact.wants[MINE], squares=tuple(self.names[square] for square in fact.squares)
            )
        self.steps.append(step)
        written[fact] = Cite(step.name)
        return written[fact]

    def _new_name(self) -> str:
        """p, q, … z, then pa, pb, …"""
        while True:
            self.named += 1
            name = (
                f"fact {chr(ord('o') + self.named)}"
                if self.named < 12
                else f"fact p{column_name(self.named - 12).lower()}"
            )
            if name not in self.taken:
                return name
