"""An accepted proof, told in English."""

from engine import phrases
from engine.facts import facts_of, kernel_for
from engine.kernel.facts import Values
from engine.kernel.rules import RULES
from engine.kernel.steps import (
    Conclude,
    Contradiction,
    Deduce,
    Derive,
    Otherwise,
    Proof,
    Step,
    Suppose,
    premises_of,
    with_depths,
)
from engine.rulebook import RULEBOOK
from engine.rulebook.cited import Cited, cited
from engine.rulebook.telling import needs
from engine.view import View


def tell(proof: Proof, start: View, end: View) -> str:
    """One short paragraph a step, indented as the proof is. `end` shows the numbers that it opens."""
    kernel, opened = kernel_for(start, RULES), facts_of(end)
    paragraphs = []
    for depth, step in with_depths(proof):
        facts, reason = cited(kernel, premises_of(step)), ""
        if isinstance(step, Deduce | Derive):
            reason = RULEBOOK[step.rule].tell(*facts)
        elif isinstance(step, Conclude):
            reason = RULEBOOK[step.rule].tell(kernel.supposition())
        new = kernel.apply(step)
        paragraphs.append("  " * depth + _paragraph(step, phrases.capital(reason), facts, new))
        for square in () if kernel.depth else new.keys() & opened:
            kernel.reveal(square, opened[square])
    return "\n".join(paragraphs)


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
    return ", and ".join(phrases.are(names, mine) for names, mine in groups if names)


def _breach(fact: Cited) -> str:
    squares, mines = fact.need
    if mines < 0:
        return f"{fact.called} has {phrases.mines(-mines)} too many"
    return f"{needs(fact)}, with room for {f'only {len(squares)}' if squares else 'none'}"
