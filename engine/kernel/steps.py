"""A proof as data. `str` of any step is its canonical line, which reads back as the same step."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

# In a claim, every square that the step settles in the stated way.
REST = "rest"


class Cite(NamedTuple):
    """A premise. `fact` is `B2`, `row 3`, `column B`, `total` or `fact p`; `stated` is the 1 of `B2=1`."""

    fact: str
    stated: int | None = None

    def __str__(self) -> str:
        return self.fact if self.stated is None else f"{self.fact}={self.stated}"


class Claim(NamedTuple):
    """A square (or REST) is a mine, or is safe."""

    square: str
    mine: bool

    def __str__(self) -> str:
        return _claims((self,))


class Deduce(NamedTuple):
    """`C1 mine by subset A2=1, B2=2`. For `count`, the last premise holds the others.

    `uses` are squares that the line mentions as already proved: `… since A1 mine`.
    """

    claims: tuple[Claim, ...]
    rule: str
    premises: tuple[Cite, ...]
    uses: tuple[Claim, ...] = ()

    def __str__(self) -> str:
        since = "".join(f" since {claim}" for claim in self.uses)
        return f"{_claims(self.claims)} by {_reason(self.rule, self.premises)}{since}"


class Derive(NamedTuple):
    """`fact p: 1 mine in C1, C3 by subset A2, B2`. `name` is `fact p`; mines and squares may go unstated."""

    name: str
    rule: str
    premises: tuple[Cite, ...]
    mines: int | None = None
    squares: tuple[str, ...] = ()

    def __str__(self) -> str:
        parts = [] if self.mines is None else [f"{self.mines} {'mine' if self.mines == 1 else 'mines'}"]
        if self.squares:
            parts.append(", ".join(self.squares))
        statement = f": {' in '.join(parts)}" if parts else ""
        return f"{self.name}{statement} by {_reason(self.rule, self.premises)}"


class Suppose(NamedTuple):
    """`suppose D4 mine` opens a block."""

    claim: Claim

    def __str__(self) -> str:
        return f"suppose {self.claim}"


class Otherwise(NamedTuple):
    """`otherwise` starts the block's second case, which the line may spell out."""

    claim: Claim | None = None

    def __str__(self) -> str:
        return "otherwise" if self.claim is None else f"otherwise {self.claim}"


class Contradiction(NamedTuple):
    """`contradiction at F5=2`."""

    premise: Cite

    def __str__(self) -> str:
        return f"contradiction at {self.premise}"


class Conclude(NamedTuple):
    """`so D4 safe by what-if` closes a block."""

    claims: tuple[Claim, ...]
    rule: str

    def __str__(self) -> str:
        return f"so {_claims(self.claims)} by {self.rule}"


Step = Deduce | Derive | Suppose | Otherwise | Contradiction | Conclude


def premises_of(step: Step) -> tuple[Cite, ...]:
    if isinstance(step, Deduce | Derive):
        return step.premises
    return (step.premise,) if isinstance(step, Contradiction) else ()


@dataclass(frozen=True, repr=False)
class Proof:
    """Steps in order. `str` gives proof text, with blocks indented."""

    steps: tuple[Step, ...] = ()

    def __iter__(self) -> Iterator[Step]:
        return iter(self.steps)

    def __len__(self) -> int:
        return len(self.steps)

    def __str__(self) -> str:
        return "\n".join("  " * depth + str(step) for depth, step in with_depths(self.steps))

    def __repr__(self) -> str:
        return str(self) or "<empty proof>"


def with_depths(steps: Iterable[Step]) -> Iterator[tuple[int, Step]]:
    """Each step, with how far it is indented."""
    depth = 0
    for step in steps:
        depth -= isinstance(step, Otherwise | Conclude)
        yield depth, step
        depth += isinstance(step, Suppose | Otherwise)


def _claims(claims: tuple[Claim, ...]) -> str:
    return ", ".join(
        f"{', '.join(claim.square for claim in run)} {'mine' if mine else 'safe'}"
        for mine, run in groupby(claims, key=lambda claim: claim.mine)
    )


def _reason(rule: str, premises: tuple[Cite, ...]) -> str:
    if rule == "count" and len(premises) > 1:
        return f"count {', '.join(map(str, premises[:-1]))} in {premises[-1]}"
    return f"{rule} {', '.join(map(str, premises))}"
