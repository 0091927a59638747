"""A premise as a learner should see it. Advice and prose are both made from these."""

from collections.abc import Iterable
from typing import NamedTuple

from engine import phrases
from engine.kernel.facts import Need
from engine.kernel.judge import Kernel
from engine.kernel.steps import Cite


class Cited(NamedTuple):
    name: str
    number: int
    need: Need
    # For a number on the board, the mines that it is known to touch. None for any other fact.
    touches: tuple[str, ...] | None

    @property
    def found(self) -> int:
        return self.number - self.need.mines

    @property
    def called(self) -> str:
        if self.touches is not None:
            return f"the {self.number} at {self.name}"
        return "the board as a whole" if self.name == "the total" else self.name

    def __str__(self) -> str:
        need = phrases.mines(self.need.mines).replace(" ", " more " if self.found else " ")
        return f"{self.name} needs {need} among {phrases.squares(self.need.squares)}"


def cited(kernel: Kernel, cites: Iterable[Cite]) -> list[Cited]:
    """The facts as they stand now. Raises Refusal if one is not there."""
    found = []
    for name, _ in cites:
        need, (squares, number) = kernel.need(Cite(name)), kernel.facts[name]
        touches = tuple(filter(kernel.value, squares)) if name in kernel.squares else None
        found.append(Cited(phrases.fact(name), number, need, touches))
    return found
