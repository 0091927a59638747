"""The judge. It holds what the player knows and nothing more: it never sees a layout.

Knowledge gets in by two doors only: `apply`, for a valid step, and `reveal`, for a number that has opened.
All that it hands out is read-only, or a copy.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Set
from contextlib import contextmanager
from functools import partial
from types import MappingProxyType

from engine.kernel.cases import Case
from engine.kernel.facts import Fact, Need, Settled, Values
from engine.kernel.reasons import Reason, Refusal
from engine.kernel.rules import BLOCK_RULES, DERIVING_RULES, DIRECT_RULES, PREMISES, is_linked
from engine.kernel.steps import (
    REST,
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

MAX_NESTING = 100
MAX_DERIVED_SQUARES = 3_000_000


class Kernel:
    """`given` has every square in order: True for a mine, False if safe, None if undecided."""

    def __init__(
        self, given: Mapping[str, bool | None], facts: Mapping[str, Fact], rules: Collection[str]
    ) -> None:
        self.rules = tuple(rules)
        self._place = {square: place for place, square in enumerate(given)}
        self._undecided = {square: None for square, mine in given.items() if mine is None}
        self._mines = {square for square, mine in given.items() if mine}
        self._facts = dict(facts)
        self._derived_squares = 0
        # The proof's top level, and then each open case.
        self._cases = [Case(None, {}, {})]
        # During a trial, how to take back each change so far.
        self._undo: list[Callable[[], object]] | None = None
        self.squares = self._place.keys()
        self.undecided = self._undecided.keys()
        self.facts: Mapping[str, Fact] = MappingProxyType(self._facts)
        # What has been established outside every block.
        self.proved: Mapping[str, bool] = MappingProxyType(self._cases[0].values)

    # What is known

    @property
    def depth(self) -> int:
        """How many blocks are open."""
        return len(self._cases) - 1

    def case(self, depth: int = -1) -> Case:
        """The open case at this depth, from 1, or else the innermost."""
        case = self._cases[depth]
        return case.copy()._replace(first=case.first and case.first.copy())

    def supposition(self, depth: int = -1) -> Claim | None:
        """What that case supposes. None at the top level and in a void block."""
        return self._cases[depth].supposed

    def is_supposed(self, square: str) -> bool:
        """Whether a square is decided only inside the open blocks."""
        return any(square in case.values for case in self._cases[1 : MAX_NESTING + 1])

    def value(self, square: str) -> bool | None:
        """True for a mine, False for a safe square, None while undecided."""
        if square in self._undecided:
            return None
        if square not in self._place:
            raise Refusal(Reason.NO_SQUARE, square)
        return square in self._mines

    def need(self, cite: Cite) -> Need:
        if cite.fact not in self._facts:
            raise Refusal(Reason.NO_FACT, cite.fact)
        squares, mines = self._facts[cite.fact]
        if cite.stated is not None and cite.stated != mines:
            raise Refusal(Reason.WRONG_NUMBER, cite.fact)
        if len(squares) == len(self._place):  # The same as below, without a walk over the whole board.
            return Need(self.undecided, mines - len(self._mines))
        return Need(self.undecided & squares, mines - len(self._mines.intersection(squares)))

    def unmet_by(self, mines: Set[str]) -> str | None:
        """The first fact that breaks if, of the undecided squares, just these are mines."""
        with self.trial({square: square in mines for square in self._undecided}):
            return next((name for name in self._facts if self.need(Cite(name)).is_broken), None)

    # The doors

    def reveal(self, square: str, fact: Fact) -> None:
        """Take in the number under a square that has been proved safe, outside any block or trial."""
        if self.depth or self._undo is not None or self.proved.get(square, True) or square in self._facts:
            raise Refusal(Reason.NOT_OPENED, square)
        self._facts[square] = fact

    def apply(self, step: Step) -> Values:
        """Accept a step and return the squares that it adds, or raise Refusal and change nothing."""
        match step:
            case Deduce():
                return self._add(self._deduced(step), {})
            case Derive():
                return self._add({}, self._derived(step))
            case Suppose(claim):
                return self._suppose(claim)
            case Otherwise(claim):
                return self._otherwise(claim)
            case Contradiction(cite):
                return self._contradict(cite)
            case Conclude():
                return self._add(self._concluded(step), {})
        raise TypeError(f"{step!r} is not a step.")

    def skip(self, sort: type[Step] | None) -> None:
        """Pass over a refused line. If it opens, turns or closes a block, that block is void."""
        if sort is Suppose:
            self._push(Case(None, {}, {}))
        elif sort is Otherwise and self.depth:
            self._push(Case(None, {}, {}, first=self._pop()))
        elif sort is Conclude and self.depth:
            self._pop()

    @contextmanager
    def trial(self, values: Mapping[str, bool] | None = None) -> Iterator[None]:
        """Try steps, perhaps with some undecided squares taken on trust. Afterwards no trace is left."""
        outer, undo = self._undo, list[Callable[[], object]]()
        self._undo = undo
        try:
            self._add(
                {square: mine for square, mine in (values or {}).items() if square in self.undecided}, {}
            )
            yield
        finally:
            self._undo = None
            for take_back in reversed(undo):
                take_back()
            self._undo = outer

    # Direct steps

    def _deduced(self, step: Deduce) -> Values:
        needs = self._premises(step, DIRECT_RULES)
        for square, mine in step.uses:
            if self.value(square) != mine:
                raise Refusal(Reason.UNPROVED, square)
        settled = DIRECT_RULES[step.rule](*needs)
        if settled is None:
            raise Refusal(Reason.DOES_NOT_HOLD)
        new = self._granted(step.claims, settled)
        # A valid line stays valid when repeated, though its facts may have nothing left to share.
        if new and len(needs) > 1 and not is_linked(needs):
            raise Refusal(Reason.DOES_NOT_HOLD)
        return new

    def _derived(self, step: Derive) -> dict[str, Fact]:
        if step.rule not in DERIVING_RULES:
            raise Refusal(Reason.WRONG_SORT_OF_RULE, step.rule)
        needs = self._premises(step, DERIVING_RULES)
        extra = DERIVING_RULES[step.rule](*needs)
        if extra is None or not is_linked(needs):
            raise Refusal(Reason.DOES_NOT_HOLD)
        if step.squares and step.squares != (REST,) and set(step.squares) != extra.squares:
            raise Refusal(Reason.WRONG_SQUARES, step.name)
        if step.mines not in (None, extra.mines):
            raise Refusal(Reason.WRONG_COUNT, step.name)
        fact = Fact(self._in_order(extra.squares), extra.mines)
        if self._facts.get(step.name) == fact:
            return {}
        # A square's name is kept for the number that it may come to show.
        if step.name in self._facts or step.name in self._place:
            raise Refusal(Reason.NAME_TAKEN, step.name)
        if self._derived_squares + len(fact.squares) > MAX_DERIVED_SQUARES:
            raise Refusal(Reason.TOO_MANY_FACTS, step.name)
        return {step.name: fact}

    def _premises(self, step: Deduce | Derive, sort: Collection[str]) -> list[Need]:
        self._check_rule(step.rule, sort)
        if len(step.premises) != PREMISES.get(step.rule, max(2, len(step.premises))):
            raise Refusal(Reason.PREMISE_COUNT, step.rule)
        return [self.need(cite) for cite in step.premises]

    def _check_rule(self, rule: str, sort: Collection[str]) -> None:
        if rule not in self.rules:
            raise Refusal(Reason.NOT_ALLOWED, rule)
        if rule not in sort:
            raise Refusal(Reason.WRONG_SORT_OF_RULE, rule)

    def _granted(self, claims: tuple[Claim, ...], settled: Settled) -> Values:
        """The claims that are new. Each must be settled by the step, or else be known already."""
        new: Values = {}
        for square, mine in claims:
            alike, opposite = (settled.mines, settled.safe) if mine else settled
            if square == REST:
                if opposite and not alike:
                    raise Refusal(Reason.NOT_SETTLED, REST)
                squares = self._in_order(alike)
            else:
                squares = (square,) if square in alike or self.value(square) != mine else ()
            for name in squares:
                if name not in alike or new.setdefault(name, mine) != mine:
                    raise Refusal(Reason.NOT_SETTLED, name)
        return new

    def _in_order(self, squares: Set[str]) -> tuple[str, ...]:
        return tuple(sorted(squares, key=self._place.__getitem__))

    # Suppositions

    def _suppose(self, claim: Claim) -> Values:
        if self.depth >= MAX_NESTING:
            raise Refusal(Reason.TOO_DEEP)
        if self.value(claim.square) is not None:
            raise Refusal(Reason.DECIDED, claim.square)
        return self._push(Case(claim, {claim.square: claim.mine}, {}))

    def _otherwise(self, stated: Claim | None) -> Values:
        case = self._innermost()
        if case.first is not None:
            raise Refusal(Reason.THIRD_CASE)
        if case.supposed is None:
            raise Refusal(Reason.VOID_BLOCK)
        other = Claim(case.supposed.square, not case.supposed.mine)
        if stated not in (None, other):
            raise Refusal(Reason.WRONG_CASE, other.square)
        return self._push(Case(other, {other.square: other.mine}, {}, first=self._pop()))

    def _contradict(self, cite: Cite) -> Values:
        case = self._innermost()
        if not self.need(cite).is_broken:
            raise Refusal(Reason.NOT_BROKEN, cite.fact)
        if not case.contradicted:
            self._push(self._pop()._replace(contradicted=True))
        return {}

    def _concluded(self, step: Conclude) -> Values:
        supposed = self._innermost().supposed
        self._check_rule(step.rule, BLOCK_RULES)
        if supposed is None:
            raise Refusal(Reason.VOID_BLOCK)
        case = self._pop()
        try:
            return self._granted(step.claims, BLOCK_RULES[step.rule](case, self.undecided))
        except Refusal:
            self._push(case)
            raise

    def _innermost(self) -> Case:
        if not self.depth:
            raise Refusal(Reason.NO_BLOCK)
        return self._cases[-1]

    # The only changes of state. During a trial, each notes its opposite.

    def _add(self, values: Values, facts: dict[str, Fact]) -> Values:
        case = self._cases[-1]
        case.values.update(values)
        case.facts.update(facts)
        for square, mine in values.items():
            del self._undecided[square]
            if mine:
                self._mines.add(square)
        for name, fact in facts.items():
            self._facts[name] = fact
            self._derived_squares += len(fact.squares)
        if self._undo is not None:
            self._undo.append(partial(self._remove, list(values), list(facts)))
        return values

    def _remove(self, squares: list[str], names: list[str]) -> None:
        case = self._cases[-1]
        for square in squares:
            del case.values[square]
            self._undecided[square] = None
            self._mines.discard(square)
        for name in names:
            del self._facts[name]
            self._derived_squares -= len(case.facts.pop(name).squares)

    def _push(self, case: Case) -> Values:
        self._cases.append(case._replace(values={}, facts={}))
        if self._undo is not None:
            self._undo.append(self._cases.pop)
        return self._add(case.values, case.facts)

    def _pop(self) -> Case:
        case = self._cases[-1].copy()
        self._remove(list(case.values), list(case.facts))
        self._cases.pop()
        if self._undo is not None:
            self._undo.append(partial(self._push, case))
        return case
