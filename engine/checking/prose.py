"""An accepted proof, told in English."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress

from engine import phrases
from engine.checking.frames import blocks_ended
from engine.facts import facts_of, kernel_for
from engine.kernel.facts import Fact, Values
from engine.kernel.judge import Kernel
from engine.kernel.reasons import Refusal
from engine.kernel.rules import RULES
from engine.kernel.steps import (
    Conclude,
    Contradiction,
    Deduce,
    Derive,
    Otherwise,
    Step,
    Suppose,
    premises_of,
)
from engine.rulebook import RULEBOOK
from engine.rulebook.cited import Cited, cited
from engine.rulebook.telling import needs
from engine.view import View


def tell(lines: Iterable[tuple[Sequence[Step], int]], start: View, end: View) -> Iterator[str]:
    """Given each line's accepted steps and depth, a paragraph a step. `end` shows the numbers that open."""
    kernel, opened = kernel_for(start, RULES), facts_of(end)
    for steps, depth in lines:
        # A refused line may have opened or closed a block.
        needed = depth + blocks_ended(steps)
        while steps and kernel.depth != needed:
            kernel.skip(Suppose if kernel.depth < needed else Conclude)
        paragraphs = []
        with suppress(Refusal):
            for step in steps:
                paragraphs.append(_told(step, kernel, opened))
        yield "\n".join(paragraphs)


def _told(step: Step, kernel: Kernel, opened: Mapping[str, Fact]) -> str:
    depth = kernel.depth - isinstance(step, Otherwise | Conclude)
    facts, reason = cited(kernel, premises_of(step)), ""
    if isinstance(step, Deduce | Derive):
        reason = RULEBOOK[step.rule].tell(*facts)
    elif isinstance(step, Conclude):
        reason = RULEBOOK[step.rule].tell(kernel.supposition())
    new = kernel.apply(step)
    for square in () if kernel.depth else new.keys() & opened:
        kernel.reveal(square, opened[square])
    return "  " * depth + _paragraph(step, phrases.capital(reason), facts, new)


def _paragraph(step: Step, reason: str, facts: list[Cited], new: Values) -> str:
    match step:
        case Suppose():
            return f"Suppose that {_values(new)}."
        case Otherwise():
            return f"Otherwise, {_values(new)}."
        case Contradiction():
            return f"But then {_breach(facts[0])}: a contradiction."
        case Derive(name):
            return f"{reason.removesuffix('.')}: call this {name}."
    if not new:
        return "This step repeats what is already known."
    return f"{reason} {'' if isinstance(step, Conclude) else 'So '}{_values(new)}."


def _values(values: Values) -> str:
    groups = [([name for name in values if values[name] == mine], mine) for mine in (True, False)]
    return ", and ".join(phrases.are(names, mine, in_full=True) for names, mine in groups if names)


def _breach(fact: Cited) -> str:
    squares, mines = fact.need
    if mines < 0:
        return f"{fact.called} has too many mines"
    left = f"only {phrases.plural(len(squares), 'undecided square')}" if squares else "no undecided squares"
    return f"{needs(fact)}, and has {left}"
