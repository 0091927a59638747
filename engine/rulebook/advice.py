"""One piece of feedback, and the counterexample that goes with it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine import phrases
from engine.checking.counterexamples import counterexample
from engine.errors import OutOfBudget
from engine.grid import in_reading_order
from engine.kernel.rules import Need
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


def depends(lines: Iterable[int], what: str = "This line leans on") -> Advice:
    after = tuple(sorted(set(lines)))
    named = phrases.listed([str(line) for line in after[:9]])
    which = f"line {named}, which was" if len(after) == 1 else f"lines {named}, which were"
    return Advice("depends", f"{what} {which} not accepted. Mend that first.", after=after)


def with_counterexample(advice: Advice, needs: Sequence[Need], claims: Iterable[Claim]) -> Advice:
    """Add an arrangement that fits the cited facts and breaks a claim, if there is one."""
    try:
        found = counterexample(needs, claims)
    except OutOfBudget:
        return advice
    if found is None:
        if advice.kind in ("not-forced", "not-subset") and not any(need.is_broken for need in needs):
            kind = "wrong-rule" if advice.kind == "not-forced" else advice.kind
            remark = "Your claim does follow from these facts, but not by this rule."
            return advice._replace(kind=kind, message=f"{advice.message} {remark}")
        return advice
    claim, values = found
    if advice.kind in ("not-forced", "not-subset", "no-contradiction"):
        others = [name for name, mine in values.items() if mine and name != claim.square]
        beside = f", and {phrases.are(others, True)}" if others else ""
        shown = (
            "Here is another arrangement that fits your reasons: "
            f"{phrases.are([claim.square], not claim.mine)}{beside}."
        )
        advice = advice._replace(message=f"{advice.message} {shown}")
    return advice._replace(counterexample=values)
