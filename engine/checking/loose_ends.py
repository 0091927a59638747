"""What a proof has said but not established. The kernel forgets these things; feedback needs them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from engine import phrases
from engine.kernel.cases import Case
from engine.kernel.judge import Kernel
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
    premises_of,
)
from engine.rulebook.advice import Advice

# Advice costs as much as the cited facts are large. Past this many squares in one proof, it gets brief.
ADVICE_BUDGET = 1_000_000


class Wish(NamedTuple):
    """A claim of a refused line."""

    mine: bool
    line: int
    # The line mixed up safe and mine, so later lines may lean on either.
    swapped: bool = False


@dataclass
class Scope:
    """The proof's top level, or one case of a block."""

    opened_at: int = 0
    wishes: dict[str, Wish] = field(default_factory=dict)
    wished_facts: dict[str, int] = field(default_factory=dict)
    # Refused lines that a closing line could be missing: of the block's frame, and contradictions.
    refused_frame: list[int] = field(default_factory=list)
    refused_contradiction: int | None = None
    # Kept for the whole block.
    cited: set[Cite] = field(default_factory=set)
    ended_cases: list["EndedCase"] = field(default_factory=list)


class EndedCase(NamedTuple):
    case: Case
    wishes: dict[str, Wish]
    refused_contradiction: int | None


def depends(lines: Iterable[int], what: str = "This line leans on") -> Advice:
    after = tuple(sorted(set(lines)))
    named = phrases.listed([str(line) for line in after[:9]])
    which = f"line {named}, which was" if len(after) == 1 else f"lines {named}, which were"
    return Advice("depends", f"{what} {which} not accepted. Mend that first.", after=after)


class LooseEnds:
    def __init__(self) -> None:
        self.scopes = [Scope()]
        # Squares and facts that held only inside a case that has ended, with that case's supposition.
        self.lapsed: dict[str, tuple[bool, Claim]] = {}
        self.lapsed_facts: dict[str, Claim] = {}
        self.advice_budget = ADVICE_BUDGET
        self._last_closed = Scope()

    def open_blocks(self) -> list[int]:
        return [scope.opened_at for scope in self.scopes[1:]]

    def wish(self, square: str) -> Wish | None:
        return next((scope.wishes[square] for scope in self._visible() if square in scope.wishes), None)

    def wished_fact(self, name: str) -> int | None:
        return next(
            (scope.wished_facts[name] for scope in self._visible() if name in scope.wished_facts), None
        )

    def wishes_in_blocks(self) -> dict[str, Wish]:
        return {square: wish for scope in self.scopes[1:][-20:] for square, wish in scope.wishes.items()}

    def before(self, step: Step, kernel: Kernel) -> None:
        """If the step ends a case, remember what the case held."""
        if not (kernel.depth and isinstance(step, Otherwise | Conclude)):
            return
        scope, case = self.scopes[-1], kernel.case()
        if supposed := case.supposed:
            self.lapsed.update({square: (mine, supposed) for square, mine in case.values.items()})
            self.lapsed_facts.update(dict.fromkeys(case.facts, supposed))
        scope.ended_cases.append(EndedCase(case, scope.wishes, scope.refused_contradiction))

    def accepted(self, line: int, step: Step) -> None:
        inside = len(self.scopes) > 1
        if isinstance(step, Suppose):
            self.scopes.append(Scope(line))
        elif isinstance(step, Conclude) and inside:
            self._last_closed = self.scopes.pop()
            if len(self.scopes) > 1:
                self.scopes[-1].cited |= self._last_closed.cited
        elif inside:
            scope = self.scopes[-1]
            if isinstance(step, Otherwise):
                scope.wishes, scope.wished_facts, scope.refused_contradiction = {}, {}, None
            scope.cited.update(Cite(cite.fact) for cite in premises_of(step))

    def refused(self, line: int, step: Step, claims: Iterable[Claim], swapped: bool = False) -> None:
        """A refused line frames its block as an accepted one would. What it was after is a wish."""
        self.accepted(line, step)
        scope = self.scopes[-1]
        if isinstance(step, Suppose | Otherwise):
            scope.refused_frame.append(line)
        if isinstance(step, Derive):
            scope.wished_facts[step.name] = line
        elif isinstance(step, Contradiction):
            scope.refused_contradiction = line
        else:
            said = step.claims if isinstance(step, Deduce | Conclude) else ()
            scope.wishes.update(
                {name: Wish(mine, line, swapped) for name, mine in (*said, *claims) if name != REST}
            )

    def reopen(self) -> None:
        """Go back into the block that ended last."""
        self._last_closed.ended_cases.pop()
        self.scopes.append(self._last_closed)

    @contextmanager
    def trial(self) -> Iterator[None]:
        """Steps that are accepted meanwhile leave no trace."""
        kept = self.scopes, self.lapsed, self.lapsed_facts, self._last_closed
        near = [
            replace(scope, cited=set(scope.cited), ended_cases=scope.ended_cases[:])
            for scope in self.scopes[-20:]
        ]
        self.scopes, self.lapsed, self.lapsed_facts = self.scopes[:-20] + near, {}, {}
        try:
            yield
        finally:
            self.scopes, self.lapsed, self.lapsed_facts, self._last_closed = kept

    def _visible(self) -> list[Scope]:
        """Innermost first. Nesting past the limit must not make each look-up longer."""
        return [*self.scopes[:-21:-1], self.scopes[0]]
