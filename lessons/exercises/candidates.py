"""Every line that could come next in a proof. Model answers are looked for among them."""

from collections.abc import Iterable, Iterator
from itertools import chain, combinations, permutations

from engine import Board, Checker, OutOfBudget
from engine.grid import in_reading_order
from engine.kernel.facts import Need
from engine.kernel.rules import BLOCK_RULES, DERIVING_RULES, DIRECT_RULES, PREMISES, is_linked
from engine.kernel.steps import Cite, Claim, Conclude, Contradiction, Deduce, Derive, Suppose

MOST_COUNTED = 3


def needs_of(checker: Checker) -> dict[Cite, Need]:
    kernel = checker.kernel
    cites = [
        Cite(name, fact.mines if name in kernel.squares else None) for name, fact in kernel.facts.items()
    ]
    cites.sort(key=lambda cite: cite.stated is None)
    return {cite: kernel.need(cite) for cite in cites}


def deductions(checker: Checker) -> Iterator[str]:
    """Each line claims all that its rule settles."""
    needs = {cite: need for cite, need in needs_of(checker).items() if need.squares}
    for rule in filter(DIRECT_RULES.__contains__, checker.rules):
        for premises in _premises(rule, needs):
            cited = [needs[cite] for cite in premises]
            settled = is_linked(cited) and DIRECT_RULES[rule](*cited)
            if settled and any(settled):
                claims = [Claim(name, True) for name in in_reading_order(settled.mines)]
                claims += [Claim(name, False) for name in in_reading_order(settled.safe)]
                yield str(Deduce(tuple(claims), rule, premises))


def block_lines(checker: Checker) -> Iterator[str]:
    """Lines that open, turn or close a supposition. The kernel will refuse some of them."""
    closers = [rule for rule in BLOCK_RULES if rule in checker.rules]
    squares = checker.board.hidden if closers else ()
    claims = [Claim(name, mine) for name in squares for mine in (True, False)]
    if checker.depth:
        yield from (str(Contradiction(cite)) for cite, need in needs_of(checker).items() if need.is_broken)
        yield "otherwise"
        yield from (str(Conclude((claim,), rule)) for rule in closers for claim in claims)
    yield from (str(Suppose(claim)) for claim in claims)


def reach(board: Board, rules: Iterable[str]) -> set[str]:
    """All that these rules prove with no supposition, by trying every line. It suits small boards."""
    checker = Checker(board, rules)
    while line := next(chain(deductions(checker), _new_facts(checker)), None):
        if problem := checker.add(line).problem:
            raise OutOfBudget(problem.message)
    return set(checker.proved)


def _new_facts(checker: Checker) -> Iterator[str]:
    """Lines that name something left over which no fact says yet."""
    needs = needs_of(checker)
    said = {frozenset(need.squares) for need in needs.values()}
    for rule in [rule for rule in DERIVING_RULES if rule in checker.rules][:1]:
        for inner, outer in permutations(needs, 2):
            part, whole = needs[inner].squares, needs[outer].squares
            if part and part < whole and frozenset(whole - part) not in said:
                yield str(Derive(f"fact extra{len(checker.lines)}", rule, (inner, outer)))


def _premises(rule: str, needs: dict[Cite, Need]) -> Iterator[tuple[Cite, ...]]:
    if rule in PREMISES:
        yield from combinations(needs, PREMISES[rule])
    else:
        for outer, whole in needs.items():
            inside = [cite for cite, need in needs.items() if need.squares < whole.squares]
            for size in range(1, MOST_COUNTED + 1):
                yield from ((*inner, outer) for inner in combinations(inside, size))
