"""An accepted proof, told in English."""

from engine import phrases
from engine.checking.verdicts import Verdict
from engine.errors import InputError
from engine.kernel.judge import Kernel, Values
from engine.kernel.rules import RULES, Need, left_over, shared_range
from engine.kernel.steps import Cite, Conclude, Contradiction, Deduce, Derive, Otherwise, Step, Suppose


def tell(verdict: Verdict) -> str:
    """One short paragraph a step, indented as the proof is."""
    if not verdict.ok:
        raise InputError(f"Only an accepted proof can be told as prose. See {verdict.problems[0]}")
    kernel = Kernel(verdict.start, RULES)
    # The proof was accepted, so it cites no number before opening it.
    kernel.numbers = Kernel(verdict.board, RULES).numbers
    return "\n".join("  " * line.depth + _paragraph(line.step, kernel) for line in verdict.lines if line.step)


def _paragraph(step: Step, kernel: Kernel) -> str:
    reason = _reason(step, kernel) if isinstance(step, Deduce | Derive) else ""
    supposed = kernel.blocks[-1].supposed if kernel.blocks else None
    new = kernel.apply(step)
    match step:
        case Suppose():
            return f"Suppose that {_values(new)}."
        case Otherwise():
            return f"Otherwise, {_values(new)}."
        case Contradiction(cite):
            return f"But then {_breach(cite, kernel)}: a contradiction."
        case Derive(name):
            squares, mines = kernel.derived[name]
            return (
                f"{reason} That leaves {phrases.mines(mines)} for {_places(Need(set(squares), mines))}: "
                f"call this {name}."
            )
    if not new:
        return "This step repeats what is already known."
    if isinstance(step, Conclude) and supposed:
        if step.rule == "what-if":
            return f"So the supposition was false, and {_values(new)}."
        return f"Whichever {supposed.square} is, then, {_values(new)}."
    return f"{reason} So {_values(new)}."


def _values(values: Values) -> str:
    groups = [([name for name in values if values[name] == mine], mine) for mine in (True, False)]
    return ", and ".join(phrases.are(names, mine) for names, mine in groups if names)


def _called(cite: Cite, kernel: Kernel) -> str:
    if cite.fact in kernel.numbers:
        return f"the {kernel.numbers[cite.fact]} at {cite.fact}"
    return "the board as a whole" if cite.fact == "total" else cite.fact


def _places(need: Need) -> str:
    return phrases.squares(need.squares) or "no squares"


def _needs(cite: Cite, kernel: Kernel) -> str:
    need = kernel.need(cite)
    still = "still " if need.mines != kernel.fact(cite.fact).mines else ""
    return f"{_called(cite, kernel)} {still}needs {phrases.mines(need.mines)}"


def _reason(step: Deduce | Derive, kernel: Kernel) -> str:
    cites, needs = list(step.premises), [kernel.need(cite) for cite in step.premises]
    if step.rule == "done":
        has = "has all its mines already" if kernel.fact(cites[0].fact).mines else "needs no mines"
        return phrases.capital(f"{_called(cites[0], kernel)} {has}.")
    if step.rule == "full":
        return phrases.capital(f"{_needs(cites[0], kernel)}, and has only {_places(needs[0])} left.")
    if step.rule == "subset" and left_over(*needs) is None:
        cites.reverse()
        needs.reverse()
    told = [f"{_needs(cite, kernel)} among {_places(need)}" for cite, need in zip(cites, needs, strict=True)]
    if step.rule == "overlap":
        least, most = shared_range(*needs)
        held = f"exactly {phrases.plural(most, 'mine')}" if least == most else f"from {least} to {most} mines"
        return phrases.capital(f"{told[0]}, and {told[1]}. The squares that they share must hold {held}.")
    extra = left_over(*needs)
    among = f"{phrases.listed(told[:-1])}. All of those lie within {_called(cites[-1], kernel)}"
    sentence = f"{among}, which needs {phrases.mines(needs[-1].mines)}."
    if extra and isinstance(step, Deduce):
        sentence += f" That leaves {phrases.mines(extra.mines)} for {_places(extra)}."
    return phrases.capital(sentence)


def _breach(cite: Cite, kernel: Kernel) -> str:
    need = kernel.need(cite)
    if need.mines < 0:
        return f"{_called(cite, kernel)} has {phrases.mines(-need.mines)} too many"
    return (
        f"{_needs(cite, kernel)}, with room for {'only ' * bool(need.squares)}{len(need.squares) or 'none'}"
    )
