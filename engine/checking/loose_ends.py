"""What a proof has said but not established. The kernel forgets these things; feedback needs them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from engine.kernel.judge import Kernel, Values
from engine.kernel.steps import REST, Cite, Claim, Conclude, Contradiction, Deduce, Derive, Step, premises_of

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
    supposed: Claim | None
    values: Values
    contradicted: bool
    wishes: dict[str, Wish]
    refused_contradiction: int | None


class LooseEnds:
    def __init__(self, proved: Values) -> None:
        # The checker's own record of what holds outside every block.
        self.proved = proved
        self.scopes = [Scope()]
        # Squares and facts that held only inside a case that has ended, with that case's supposition.
        self.lapsed: dict[str, tuple[bool, Claim]] = {}
        self.lapsed_facts: dict[str, Claim] = {}
        self.advice_budget = ADVICE_BUDGET

    def open_blocks(self) -> list[int]:
        return [scope.opened_at for scope in self.scopes[1:]]

    def wish(self, square: str) -> Wish | None:
        return next((scope.wishes[square] for scope in self._visible() if square in scope.wishes), None)

    def wished_fact(self, name: str) -> int | None:
        return next(
            (scope.wished_facts[name] for scope in self._visible() if name in scope.wished_facts), None
        )

    def case_ends(self, kernel: Kernel) -> None:
        """Call this while the kernel still holds the case."""
        block, scope = kernel.blocks[-1], self.scopes[-1]
        values = dict(islice(reversed(kernel.known.items()), len(kernel.known) - block.known_before))
        supposed = block.supposed
        if supposed is not None:
            supposed = Claim(supposed.square, values[supposed.square])
            self.lapsed.update({square: (mine, supposed) for square, mine in values.items()})
            names = islice(reversed(kernel.derived), len(kernel.derived) - block.derived_before)
            self.lapsed_facts.update(dict.fromkeys(names, supposed))
        scope.ended_cases.append(
            EndedCase(supposed, values, block.contradicted, scope.wishes, scope.refused_contradiction)
        )

    def record(
        self,
        line: int,
        frame: str,
        step: Step | None,
        accepted: bool,
        claims: Iterable[Claim] = (),
        swapped: bool = False,
    ) -> None:
        """Take note of a line, after the kernel has judged it."""
        inside = len(self.scopes) > 1
        if frame == "suppose":
            self.scopes.append(Scope(line))
        elif frame == "close" and inside:
            cited = self.scopes.pop().cited
            if len(self.scopes) > 1:
                self.scopes[-1].cited |= cited
        scope = self.scopes[-1]
        if frame == "otherwise" and inside:
            scope.wishes, scope.wished_facts, scope.refused_contradiction = {}, {}, None
        if step is not None and inside:
            scope.cited.update(Cite(cite.fact) for cite in premises_of(step))
        if accepted:
            return
        if frame in ("suppose", "otherwise"):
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

    def _visible(self) -> list[Scope]:
        """Innermost first. Nesting past the limit must not make each look-up longer."""
        return [*self.scopes[:-21:-1], self.scopes[0]]
