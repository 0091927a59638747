"""One piece of feedback."""

from collections.abc import Iterable
from typing import NamedTuple

from engine import phrases
from engine.grid import in_reading_order
from engine.kernel.steps import Claim


class Advice(NamedTuple):
    """A Problem before it has a place."""

    kind: str
    message: str
    counterexample: dict[str, bool] | None = None
    squares: tuple[str, ...] = ()
    after: tuple[int, ...] = ()
    # The name that the column should point at.
    culprit: str = ""
    # What the line was after, with `rest` spelt out.
    claims: tuple[Claim, ...] = ()


def pointing(kind: str, message: str, squares: Iterable[str] = (), culprit: str = "") -> Advice:
    return Advice(kind, phrases.capital(message), squares=tuple(in_reading_order(squares)), culprit=culprit)
