"""Hints in three steps from the learner's present state: where to look, which rule, the line itself.

They are found from what the learner can see, so a hint gives away nothing but a proof.
"""

from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import NamedTuple

from engine import phrases
from engine.checking.checker import Checker
from engine.errors import GridproofError, OutOfBudget
from engine.grid import in_reading_order
from engine.kernel.cases import Case
from engine.kernel.judge import Kernel
from engine.kernel.rules import BLOCK_RULES, DIRECT_RULES
from engine.kernel.steps import (
    Cite,
    Claim,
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
from engine.search import next_steps, prove_square
from engine.view import MINE, SAFE


class Hint(NamedTuple):
    text: str
    # The squares to light, and the proof lines on offer.
    squares: tuple[str, ...] = ()
    lines: tuple[str, ...] = ()


def hints(checker: Checker, goal: Collection[str] = ()) -> tuple[Hint, ...]:
    """Three hints for one next move, towards `goal` if possible. Just one hint if there is no move."""
    try:
        steps = _inside_block(checker) if checker.depth else _at_top_level(checker, goal)
    except OutOfBudget:
        return (Hint("The search for a hint ran out of time. A step may still exist."),)
    if steps:
        return hints_for(steps, checker)
    if checker.depth:
        return (
            Hint("No simple step finishes this supposition. Delete it, and ask again for a better start."),
        )
    if not checker.kernel.undecided:
        return (Hint("Every square is proved."),)
    return (Hint(f"No square can be proved from here with {phrases.listed(checker.rules) or 'no rules'}."),)


def hints_for(steps: list[Step], checker: Checker) -> tuple[Hint, Hint, Hint]:
    """One move, told in three steps."""
    first, last = steps[0], steps[-1]
    lines = tuple(line.strip() for line in str(Proof(tuple(steps))).splitlines())
    facts = list(dict.fromkeys(cite.fact for step in steps for cite in premises_of(step)))
    lines_of_board = checker.start.grid.lines
    places = (
        *(name for name in facts if name in checker.kernel.squares),
        *(square for name in facts for square in lines_of_board.get(name, ())),
    )
    named = phrases.listed([phrases.fact(name) for name in facts if not name.startswith("fact ")] or facts)
    if isinstance(first, Suppose):
        square = first.claim.square
        where, places = f"Think about {square}.", (square,)
        assert isinstance(last, Conclude)
        how = f"Use {last.rule}. {RULEBOOK[last.rule].hint.format(claim=first.claim, square=square)}"
    elif isinstance(first, Otherwise):
        where, how = "This case has gone far enough.", "A square has two cases. Which one is left?"
    elif isinstance(first, Conclude):
        where, how = "Your block has done its work.", f"Close it with {first.rule}. What does it show?"
    elif isinstance(first, Contradiction):
        where, how = (
            f"Look at {named}.",
            "Can it still get exactly its mines? If not, that is a contradiction.",
        )
    else:
        where = f"Look at {named}."
        how = f"Use {first.rule}. {RULEBOOK[first.rule].hint}"
        if isinstance(first, Derive):
            how = f"Use {first.rule} to name what is left over as a new fact. Then use that fact."
    answer = lines[0] if len(lines) == 1 else f"Here are the {len(lines)} lines."
    return Hint(where, places), Hint(how, places), Hint(answer, places, lines)


def _at_top_level(checker: Checker, goal: Collection[str]) -> list[Step]:
    board, taken = checker.board, checker.kernel.facts
    # A small goal gets the first move of its own short proof, where the visible facts already give one.
    for square in [name for name in goal if name in checker.kernel.undecided][:3]:
        with suppress(GridproofError):
            move = _first_move(prove_square(board, square, checker.rules))
            if not any(isinstance(step, Derive) and step.name in taken for step in move):
                return move
    return list(next_steps(board, checker.rules, taken))


def _first_move(proof: Proof) -> list[Step]:
    """Up to the first line that proves a square for good."""
    move = []
    for depth, step in with_depths(proof):
        move.append(step)
        if depth == 0 and isinstance(step, Deduce | Conclude):
            break
    return move


def _inside_block(checker: Checker) -> list[Step]:
    """The next line of the shortest way to finish the open block with direct rules, if there is one."""
    kernel, case = checker.kernel, checker.kernel.case()
    if case.supposed is None or not any(rule in checker.rules for rule in BLOCK_RULES):
        return []
    if closing := _closing(case, case.supposed, checker.rules):
        return [closing]
    if broken := next((cite for cite in _facts_of(case.values, kernel) if kernel.need(cite).is_broken), None):
        return [Contradiction(broken)]
    board = checker.board.with_cells(
        {name: MINE if mine else SAFE for name, mine in checker.supposed.items()}
    )
    direct = [rule for rule in checker.rules if rule in DIRECT_RULES]
    if steps := list(next_steps(board, direct, kernel.facts)):
        return steps
    return (
        [Otherwise()] if case.first is None and "either-way" in checker.rules and len(case.values) > 1 else []
    )


def _closing(case: Case, supposed: Claim, rules: Collection[str]) -> Step | None:
    first = case.first
    if first is None:
        if case.contradicted and "what-if" in rules:
            return Conclude((Claim(supposed.square, not supposed.mine),), "what-if")
        return Otherwise() if case.contradicted and "either-way" in rules else None
    shown = case.values if first.contradicted else first.values
    if not (first.contradicted or case.contradicted):
        shown = dict(case.values.items() & first.values.items())
    claims = tuple(Claim(name, shown[name]) for name in in_reading_order(shown))
    return Conclude(claims, "either-way") if claims and "either-way" in rules else None


def _facts_of(squares: Collection[str], kernel: Kernel) -> Iterator[Cite]:
    """The facts that speak of any of these squares. Numbers come first."""
    for name, fact in sorted(kernel.facts.items(), key=lambda named: named[0] not in kernel.squares):
        if any(square in squares for square in fact.squares):
            yield Cite(name, fact.mines if name in kernel.squares else None)
