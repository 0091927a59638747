"""The judge. Only this file and rules.py decide that a step is valid.

The kernel holds what the player knows and nothing more: it never sees a layout.
It refuses with one word. Turning that word into advice is the job of feedback.py.
"""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from engine.board import Board
from engine.kernel.rules import DIRECT_RULES, PREMISES, Need, Settled, is_linked, left_over
from engine.kernel.steps import (
    MAX_DERIVED_SQUARES,
    MAX_NESTING,
    REST,
    TOTAL,
    Cite,
    Claim,
    Conclude,
    Contradiction,
    Deduce,
    Derive,
    Otherwise,
    Step,
    Suppose,
)
from engine.view import MINE, NUMBERS

# Squares and what they hold: True for a mine.
Values = dict[str, bool]


class Refusal(Exception):
    """A step is not valid. `culprit` is the square, fact or rule at fault, where there is one."""

    def __init__(self, reason: str, culprit: str = "") -> None:
        self.reason = reason
        self.culprit = culprit


class Fact(NamedTuple):
    squares: Collection[str]
    mines: int


class Case(NamedTuple):
    """How one case of a supposition ended."""

    values: Values
    contradicted: bool


@dataclass
class Block:
    """An open supposition. If a line that frames it was refused, `supposed` is None and it proves nothing."""

    supposed: Claim | None
    known_before: int
    derived_before: int
    contradicted: bool = False
    first_case: Case | None = None


class Kernel:
    def __init__(self, board: Board, rules: Collection[str]) -> None:
        self.start = board.visible()
        self.grid = board.grid
        self.rules = rules
        shown = list(zip(self.grid.names, board.cells, strict=True))
        self.numbers = {name: int(cell) for name, cell in shown if cell in NUMBERS}
        self.mines = {name for name, cell in shown if cell == MINE}
        self.undecided = set(board.hidden)
        # Both grow in order, so that leaving a block can take back just what the block added.
        self.known: Values = {}
        self.derived: dict[str, Fact] = {}
        self._derived_squares = 0
        self.blocks: list[Block] = []

    # What is known

    def value(self, square: str) -> bool | None:
        """True for a mine, False for a safe square, None while undecided."""
        if square in self.undecided:
            return None
        if square not in self.grid.index:
            raise Refusal("no-square", square)
        return square in self.mines

    def fact(self, name: str) -> Fact:
        if name in self.numbers:
            return Fact(self.grid.neighbours(name), self.numbers[name])
        if name in self.derived:
            return self.derived[name]
        if name == TOTAL and self.start.total is not None:
            return Fact(self.grid.names, self.start.total)
        if self.start.per_line is not None and name in self.grid.lines:
            return Fact(self.grid.lines[name], self.start.per_line)
        raise Refusal("no-fact", name)

    def need(self, cite: Cite) -> Need:
        squares, mines = self.fact(cite.fact)
        if cite.stated is not None and cite.stated != mines:
            raise Refusal("wrong-number", cite.fact)
        if cite.fact == TOTAL:  # The same as below, without a walk over the whole board.
            return Need(self.undecided, mines - len(self.mines))
        return Need(self.undecided.intersection(squares), mines - len(self.mines.intersection(squares)))

    def learn(self, values: Values) -> Values:
        for square, mine in values.items():
            self.undecided.remove(square)
            self.known[square] = mine
            if mine:
                self.mines.add(square)
        return values

    def forget(self, keep: int) -> Values:
        """Take back all but the first `keep` squares that were learnt."""
        forgotten = dict(self.known.popitem() for _ in range(len(self.known) - keep))
        self.undecided.update(forgotten)
        self.mines.difference_update(forgotten)
        return forgotten

    # Judging

    def apply(self, step: Step) -> Values:
        """Accept a step and return the squares that it adds, or raise Refusal and add none.

        A refused `suppose`, `otherwise` or closing line still opens, turns or closes its block.
        """
        match step:
            case Deduce():
                return self.learn(self.judge(step))
            case Derive():
                self._name_fact(step.name, self.judge_fact(step))
            case Suppose(claim):
                return self._suppose(claim)
            case Otherwise(claim):
                return self._otherwise(claim)
            case Contradiction():
                self.judge_contradiction(step)
                self.blocks[-1].contradicted = True
            case Conclude():
                return self.learn(self._conclude(step))
        return {}

    def judge(self, step: Deduce) -> Values:
        needs = self._premises(step.rule, step.premises)
        for square, mine in step.uses:
            if self.value(square) != mine:
                raise Refusal("unproved", square)
        settled = DIRECT_RULES[step.rule](*needs)
        if settled is None:
            raise Refusal("does-not-hold")
        new = self._granted(step.claims, settled)
        # A valid line stays valid when repeated, though its facts may have nothing left to share.
        if new and not is_linked(step.rule, needs):
            raise Refusal("does-not-hold")
        return new

    def judge_fact(self, step: Derive) -> Fact:
        if step.rule not in ("subset", "count"):
            raise Refusal("cannot-derive", step.rule)
        needs = self._premises(step.rule, step.premises)
        extra = left_over(*needs) or (left_over(*reversed(needs)) if step.rule == "subset" else None)
        if extra is None or not is_linked(step.rule, needs):
            raise Refusal("does-not-hold")
        if step.squares and step.squares != (REST,) and set(step.squares) != extra.squares:
            raise Refusal("wrong-squares", step.name)
        if step.mines not in (None, extra.mines):
            raise Refusal("wrong-count", step.name)
        return Fact(frozenset(extra.squares), extra.mines)

    def judge_contradiction(self, step: Contradiction) -> None:
        if not self.blocks:
            raise Refusal("no-block")
        if not self.need(step.premise).is_broken:
            raise Refusal("not-broken", step.premise.fact)

    def _premises(self, rule: str, premises: tuple[Cite, ...]) -> list[Need]:
        if rule not in self.rules:
            raise Refusal("not-allowed", rule)
        if len(premises) != PREMISES.get(rule, max(2, len(premises))):
            raise Refusal("premises", rule)
        return [self.need(cite) for cite in premises]

    def _granted(self, claims: tuple[Claim, ...], settled: Settled) -> Values:
        """The claims that are new. Each must be settled by the step, or else be known already."""
        new: Values = {}
        for square, mine in claims:
            alike, opposite = (settled.mines, settled.safe) if mine else settled
            if square == REST:
                if opposite and not alike:
                    raise Refusal("not-settled", REST)
                squares = sorted(alike, key=self.grid.index.__getitem__)
            else:
                squares = [square] if square in alike or self.value(square) != mine else []
            for name in squares:
                if name not in alike or new.setdefault(name, mine) != mine:
                    raise Refusal("not-settled", name)
        return new

    def _name_fact(self, name: str, fact: Fact) -> None:
        if name in self.derived:
            if self.derived[name] != fact:
                raise Refusal("name-taken", name)
            return
        if self._derived_squares + len(fact.squares) > MAX_DERIVED_SQUARES:
            raise Refusal("too-many-facts", name)
        self._derived_squares += len(fact.squares)
        self.derived[name] = fact

    # Suppositions

    def open_block(self) -> Block:
        self.blocks.append(Block(None, len(self.known), len(self.derived)))
        return self.blocks[-1]

    def end_case(self) -> Case:
        """Take back all that the innermost block has supposed, proved and named."""
        block = self.blocks[-1]
        while len(self.derived) > block.derived_before:
            self._derived_squares -= len(self.derived.popitem()[1].squares)
        case = Case(self.forget(block.known_before), block.contradicted)
        block.contradicted = False
        return case

    def _suppose(self, claim: Claim) -> Values:
        block = self.open_block()
        if len(self.blocks) > MAX_NESTING:
            raise Refusal("too-deep")
        if self.value(claim.square) is not None:
            raise Refusal("decided", claim.square)
        block.supposed = claim
        return self.learn({claim.square: claim.mine})

    def _otherwise(self, stated: Claim | None) -> Values:
        if not self.blocks:
            raise Refusal("no-block")
        block = self.blocks[-1]
        if block.first_case is not None:
            raise Refusal("third-case")
        block.first_case = self.end_case()
        if block.supposed is None:
            raise Refusal("void-block")
        square, mine = block.supposed
        if stated not in (None, Claim(square, not mine)):
            block.supposed = None
            raise Refusal("wrong-case", square)
        return self.learn({square: not mine})

    def _conclude(self, step: Conclude) -> Values:
        if not self.blocks:
            raise Refusal("no-block")
        last_case = self.end_case()
        block = self.blocks.pop()
        if step.rule not in self.rules:
            raise Refusal("not-allowed", step.rule)
        if block.supposed is None:
            raise Refusal("void-block")
        if step.rule == "what-if":
            return self._granted(step.claims, self._what_if(block.supposed, block.first_case, last_case))
        return self._granted(step.claims, self._either_way(block.first_case, last_case))

    def _what_if(self, supposed: Claim, first_case: Case | None, case: Case) -> Settled:
        """A supposition that leads to a contradiction is false."""
        if first_case is not None:
            raise Refusal("two-cases")
        if not case.contradicted:
            raise Refusal("no-contradiction")
        return Settled({supposed.square}, set()) if supposed.mine else Settled(set(), {supposed.square})

    def _either_way(self, first: Case | None, second: Case) -> Settled:
        """What holds in every case that can happen, holds."""
        if first is None:
            raise Refusal("one-case")
        possible = [case.values.items() for case in (first, second) if not case.contradicted]
        if not possible:
            return Settled(self.undecided, self.undecided)
        agreed = possible[0] & possible[-1]
        return Settled({name for name, mine in agreed if not mine}, {name for name, mine in agreed if mine})
