"""The usual slips with done, full, subset, overlap and count, and the question that each one missed."""

from itertools import combinations
from typing import NamedTuple

from engine import phrases
from engine.grid import square_position
from engine.kernel.judge import Kernel, Refusal
from engine.kernel.rules import DIRECT_RULES, Need, is_linked, left_over, shared_range
from engine.kernel.steps import REST, Claim, Contradiction, Deduce, Derive
from engine.rulebook.advice import Advice, pointing


class Cited(NamedTuple):
    """A premise as the learner should see it: its name, its number as it stands, and its need."""

    name: str
    number: int
    need: Need

    @property
    def found(self) -> int:
        return self.number - self.need.mines

    def __str__(self) -> str:
        need = phrases.mines(self.need.mines).replace(" ", " more " if self.found else " ")
        return f"{self.name} needs {need} among {phrases.squares(self.need.squares)}"


def find_slip(
    refusal: Refusal, step: Deduce | Derive | Contradiction, needs: list[Need], kernel: Kernel
) -> Advice:
    cites = (step.premise,) if isinstance(step, Contradiction) else step.premises
    facts = [
        Cited(phrases.fact(cite.fact), kernel.fact(cite.fact).mines, need)
        for cite, need in zip(cites, needs, strict=True)
    ]
    if isinstance(step, Contradiction):
        return _nothing_broke(facts[0])
    if refusal.reason == "unproved":
        return _not_yet_proved(refusal.culprit, kernel)
    if broken := next((fact for fact in facts if fact.need.is_broken), None):
        advice = (
            "In a supposition, that is your contradiction." if kernel.blocks else "No layout fits this board."
        )
        return pointing("broken-fact", f"{broken.name} can no longer be met. {advice}", broken.need.squares)
    if spent := next((fact for fact in facts if not fact.need.squares), None):
        return pointing(
            "spent-fact", f"{spent.name} has no undecided squares left, so it has no more to tell."
        )
    if isinstance(step, Derive):
        return _badly_placed(step.rule, facts) or _wrong_leftover(refusal, facts)

    for square, _ in step.claims:
        if square != REST and square not in kernel.grid.index:
            return pointing("no-such-square", f"There is no {square} on this board.", culprit=square)
        if square in kernel.undecided and not any(square in need.squares for need in needs):
            return _out_of_reach(square, facts, kernel)
    open_claims = [claim for claim in step.claims if claim.square == REST or claim.square in kernel.undecided]
    if not open_claims:
        named = [claim.square for claim in step.claims]
        message = (
            f"Nothing is left to prove about {phrases.squares(named)}, and this reason would not show it."
        )
        return pointing("already-decided", message, named, named[0])
    claim = next((claim for claim in open_claims if claim.square == refusal.culprit), open_claims[0])
    if step.rule in ("done", "full"):
        return _one_fact_slip(step, claim, facts[0], kernel)
    return _badly_placed(step.rule, facts) or _comparison_slip(step.rule, claim, facts, kernel)


def _not_yet_proved(square: str, kernel: Kernel) -> Advice:
    known = kernel.value(square)
    if known is not None:
        return pointing("already-decided", f"{square} is known to be {phrases.state(known)}.", [square])
    message = (
        f"You lean on {square}, but it is still undecided. A flag is only a hunch: which line proves it?"
    )
    return pointing("unproved", message, [square])


def _nothing_broke(fact: Cited) -> Advice:
    status = f"{fact}, and that can be done" if fact.need.squares else f"{fact.name} has exactly its mines"
    message = f"{status}. A contradiction is a fact with too many mines, or with too little room."
    return pointing("not-broken", message, fact.need.squares)


def _out_of_reach(square: str, facts: list[Cited], kernel: Kernel) -> Advice:
    reach = {name for fact in facts for name in fact.need.squares}
    if len(facts) == 1 and facts[0].name in kernel.numbers:
        told = f"{facts[0].name} does not touch {square}. A number speaks only of the squares around it"
    elif len(facts) == 1:
        told = f"{square} is not in {facts[0].name}, which speaks only of its own squares"
    else:
        told = f"None of the facts that you cite reaches {square}. They speak only of their own squares"
    return pointing("out-of-reach", f"{told}: here, {phrases.squares(reach)}.", reach, square)


def _one_fact_slip(step: Deduce, claim: Claim, fact: Cited, kernel: Kernel) -> Advice:
    need, name = fact.need, fact.name
    is_done, is_full = need.mines == 0, need.mines == len(need.squares)
    looks_full = fact.number == len(need.squares) or fact.number == len(step.claims)
    if fact.found and not is_full and claim.mine and step.rule == "full" and (looks_full or is_done):
        return _not_subtracted(fact, kernel)
    if is_done or is_full or claim.mine != (step.rule == "full"):
        message = (
            f"Does {name} need none of its undecided squares to be mines, or all of them? "
            "done says none, so they are safe; full says all, so they are mines."
        )
        return pointing("swapped", message, need.squares, step.rule)
    if step.rule == "done":
        message = (
            f"{fact}, so it is not done. If you can see where, which line proves it? "
            "A flag is a hunch, not a premise."
        )
        return pointing("unproved", message, need.squares, name)
    if name in kernel.numbers:
        x, y = square_position(name)
        corners = {
            square for square in need.squares if x != (at := square_position(square))[0] and y != at[1]
        }
        if need.mines == len(need.squares - corners) and claim.square not in corners:
            message = (
                f"A number counts its corners too. {name} also touches {phrases.squares(corners)}. "
                "Is it still full?"
            )
            return pointing("missed-corner", message, need.squares, name)
    return pointing(
        "not-forced", f"{fact}. It has room to spare: possible is not the same as forced.", need.squares
    )


def _not_subtracted(fact: Cited, kernel: Kernel) -> Advice:
    found = (
        kernel.mines.intersection(kernel.grid.neighbours(fact.name)) if fact.name in kernel.numbers else ()
    )
    message = (
        f"{fact.name} is {fact.number}, but it has {phrases.mines(fact.found)} already. "
        "How many does it still need?"
    )
    return pointing("not-subtracted", message, found, fact.name)


def _badly_placed(rule: str, facts: list[Cited]) -> Advice | None:
    """The facts do not lie as the rule needs them to."""
    needs = [fact.need for fact in facts]
    *inner, outer = facts
    if not is_linked(rule, needs):
        apart = next(fact for fact in inner if fact.need.squares.isdisjoint(outer.need.squares))
        message = f"{apart.name} and {outer.name} share no undecided square, so there is nothing to compare."
        return pointing("nothing-shared", message, apart.need.squares | outer.need.squares)
    if rule == "overlap":
        return None
    if rule == "subset":
        *inner, outer = sorted(facts, key=lambda fact: len(fact.need.squares))
    for fact in inner:
        if outside := fact.need.squares - outer.need.squares:
            message = f"{fact.name} does not lie inside {outer.name}: it also has {phrases.squares(outside)}."
            return pointing("not-subset", message, outside, fact.name)
    if left_over(*(fact.need for fact in inner), outer.need) is None:
        one, other = next((a, b) for a, b in combinations(inner, 2) if a.need.squares & b.need.squares)
        twice = one.need.squares & other.need.squares
        message = (
            f"{one.name} and {other.name} share {phrases.squares(twice)}, so a mine there would count twice."
        )
        return pointing("counted-twice", message, twice, other.name)
    return None


def _wrong_leftover(refusal: Refusal, facts: list[Cited]) -> Advice:
    outer = max(reversed(facts), key=lambda fact: len(fact.need.squares))
    inner = phrases.listed([fact.name for fact in facts if fact is not outer])
    question = (
        "which undecided squares are left" if refusal.reason == "wrong-squares" else "how many mines are left"
    )
    message = f"That is not what is left over. {phrases.capital(str(outer))}. Take out {inner}: {question}?"
    return pointing("wrong-fact", message, outer.need.squares)


def _comparison_slip(rule: str, claim: Claim, facts: list[Cited], kernel: Kernel) -> Advice:
    needs = [fact.need for fact in facts]
    as_written = DIRECT_RULES[rule](*(Need(fact.need.squares, fact.number) for fact in facts))
    reduced = next((fact for fact in facts if fact.found), None)
    if reduced and as_written and (meant := as_written[claim.mine]) and claim.square in (REST, *meant):
        return _not_subtracted(reduced, kernel)
    holders = [fact for fact in facts if claim.square in fact.need.squares]
    if len(holders) > 1:
        message = (
            f"{claim.square} is in both {holders[0].name} and {holders[1].name}. "
            f"{rule} settles only squares outside the shared part."
        )
        return pointing("not-forced", message, [claim.square], claim.square)
    settled = DIRECT_RULES[rule](*needs)
    if settled and (opposite := settled[not claim.mine]) and claim.square in (REST, *opposite):
        message = (
            f"These facts do settle {phrases.squares(opposite)}. "
            "But how many mines are left for that part: none, or all?"
        )
        return pointing("swapped", message, opposite, claim.square)
    if rule == "overlap":
        shared = needs[0].squares & needs[1].squares
        least, most = shared_range(*needs)
        held = phrases.mines(least) if least == most else f"from {least} to {phrases.plural(most, 'mine')}"
        what = "the rest" if claim.square == REST else claim.square
        return pointing(
            "not-forced",
            f"The shared part, {phrases.squares(shared)}, holds {held}. That does not settle {what}.",
            shared,
        )
    extra = left_over(*needs) or left_over(*reversed(needs))
    if extra is None or not extra.squares:
        return pointing("not-forced", "These facts cover the same squares, so nothing is left over.")
    message = (
        f"That leaves {phrases.mines(extra.mines)} for {phrases.squares(extra.squares)}, "
        "which is neither none nor all."
    )
    return pointing("not-forced", message, extra.squares)
