"""The six levels: four gadgets forwards and two backwards. Kaye's own AND is an advanced extra."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import NamedTuple

from engine import phrases
from engine.arguments import one_of
from engine.board import Board
from engine.checking.checker import check
from engine.checking.two_layouts import Misfit, check_two_layouts
from engine.checking.verdicts import Verdict
from engine.circuits.library import gadget
from engine.circuits.model import Circuit
from engine.circuits.tables import settled

THREE_RULES = ("done", "full", "subset")
WITH_WHAT_IF = (*THREE_RULES, "what-if")


@dataclass(frozen=True, repr=False)
class Scenario:
    """A circuit with some ports fixed. Of the other ports, `goal` can be proved and `open` could be either.

    Both hold squares. If no layout fits, `possible` is false and both are empty.
    """

    given: Mapping[str, bool]
    board: Board
    rules: tuple[str, ...]
    goal: tuple[str, ...]
    open: tuple[str, ...]
    possible: bool = True

    @staticmethod
    def of(circuit: Circuit, given: Mapping[str, bool], rules: tuple[str, ...] = THREE_RULES) -> "Scenario":
        board = circuit.given(**given)
        asked = {name: square for name, square in circuit.ports.items() if name not in given}
        values = settled(board, asked)
        if values is None:
            return Scenario(dict(given), board, rules, (), (), possible=False)
        goal = tuple(square for name, square in asked.items() if values[name] is not None)
        return Scenario(dict(given), board, rules, goal, tuple(s for s in asked.values() if s not in goal))

    def check(self, proof: str) -> Verdict:
        return check(self.board, proof, self.rules)

    def is_proved_by(self, proof: str) -> bool:
        verdict = self.check(proof)
        return bool(self.goal) and verdict.ok and (verdict.safe | verdict.mines).issuperset(self.goal)

    def check_layouts(self, first: Collection[str], second: Collection[str]) -> Misfit | None:
        """None if both sets of mines fit the board, and they differ at an open port."""
        if not self.open:
            return Misfit("No port is left open here, so no two layouts differ at one.")
        faults = [check_two_layouts(self.board, square, first, second) for square in self.open]
        return faults[0] if all(faults) else None

    def __repr__(self) -> str:
        return f"<Case {', '.join(f'{name}={value}' for name, value in self.given.items())}>"


class Level(NamedTuple):
    name: str
    title: str
    task: str
    circuit: Circuit
    cases: tuple[Scenario, ...]

    def __repr__(self) -> str:
        return f"<Level {self.title}, {phrases.plural(len(self.cases), 'case')}>"


_FORWARDS = "A mine is true. For each choice of inputs, prove what is under the output."
_BACKWARDS = (
    "Now the output is given. Where it forces the inputs, prove them. "
    "Where it does not, build two layouts that both fit and have different inputs."
)
# Each level's gadget, title and task.
_LEVELS = {
    "wire": ("wire", "Wire", _FORWARDS),
    "not": ("kaye-not", "NOT", _FORWARDS),
    "and": ("and", "AND", _FORWARDS),
    "or": ("or", "OR", _FORWARDS),
    "and-backwards": ("and", "AND, backwards", _BACKWARDS),
    "or-backwards": ("or", "OR, backwards", _BACKWARDS),
    "kaye-and": ("kaye-and", "Kaye’s AND", f"{_FORWARDS} Three of the four cases need a what-if."),
}
LEVELS = tuple(_LEVELS)[:6]


@cache
def _level(name: str) -> Level:
    gadget_name, title, task = _LEVELS[name]
    circuit = gadget(gadget_name)
    rules = THREE_RULES if name in LEVELS else WITH_WHAT_IF
    fixed = circuit.outputs if task == _BACKWARDS else circuit.inputs
    choices = product((True, False), repeat=len(fixed))
    cases = [Scenario.of(circuit, dict(zip(fixed, choice, strict=True)), rules) for choice in choices]
    return Level(name, title, task, circuit, tuple(sorted(cases, key=lambda case: bool(case.open))))


def circuit_level(level: int | str) -> Level:
    """A level by its number, from 1 to 6, or by its name. "kaye-and" is the advanced one."""
    numbered = {str(number): name for number, name in enumerate(LEVELS, start=1)}
    name = one_of("level", level, [*numbered, *_LEVELS])
    return _level(numbered.get(name, name))
