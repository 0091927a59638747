"""Advice on a direct step whose names are all right, and whose reasoning is not."""

from engine import phrases
from engine.kernel.judge import Kernel
from engine.kernel.reasons import Reason, Refusal
from engine.kernel.steps import REST, Contradiction, Deduce, Derive, premises_of
from engine.rulebook import RULEBOOK
from engine.rulebook.advice import Advice, pointing
from engine.rulebook.cited import Cited, cited
from engine.rulebook.slips import not_inside


def explain_step(refusal: Refusal, step: Deduce | Derive | Contradiction, kernel: Kernel) -> Advice:
    facts = cited(kernel, premises_of(step))
    if isinstance(step, Contradiction):
        return _nothing_broke(facts[0])
    if refusal.reason is Reason.UNPROVED:
        return _not_yet_proved(refusal.culprit, kernel)
    if broken := next((fact for fact in facts if fact.need.is_broken), None):
        advice = (
            "In a supposition, that is your contradiction." if kernel.depth else "No layout fits this board."
        )
        return pointing("broken-fact", f"{broken.name} can no longer be met. {advice}", broken.need.squares)
    if spent := next((fact for fact in facts if not fact.need.squares), None):
        return pointing(
            "spent-fact", f"{spent.name} has no undecided squares left, so it has no more to tell."
        )
    if isinstance(step, Derive):
        return not_inside(step.rule, facts) or _wrong_leftover(refusal, facts)

    for square, _ in step.claims:
        if square != REST and square not in kernel.squares:
            return pointing("no-such-square", f"There is no {square} on this board.", culprit=square)
        if square in kernel.undecided and not any(square in fact.need.squares for fact in facts):
            return _out_of_reach(square, facts)
    open_claims = [claim for claim in step.claims if claim.square == REST or claim.square in kernel.undecided]
    if not open_claims:
        named = [claim.square for claim in step.claims]
        message = (
            f"Nothing is left to prove about {phrases.squares(named)}, and this reason would not show it."
        )
        return pointing("already-decided", message, named, named[0])
    claim = next((claim for claim in open_claims if claim.square == refusal.culprit), open_claims[0])
    slip = RULEBOOK[step.rule].slip
    assert slip  # Every direct rule has one.
    return slip(step, claim, facts)


def _not_yet_proved(square: str, kernel: Kernel) -> Advice:
    known = kernel.value(square)
    if known is not None:
        return pointing("already-decided", f"{square} is known to be {phrases.state(known)}.", [square])
    message = f"You lean on {square}, but it is still undecided: which line proves it?"
    return pointing("unproved", message, [square])


def _nothing_broke(fact: Cited) -> Advice:
    status = f"{fact}, and that can be done" if fact.need.squares else f"{fact.name} has exactly its mines"
    message = f"{status}. A contradiction is a fact with too many mines, or with too little room."
    return pointing("not-broken", message, fact.need.squares)


def _out_of_reach(square: str, facts: list[Cited]) -> Advice:
    reach = {name for fact in facts for name in fact.need.squares}
    if len(facts) == 1 and facts[0].touches is not None:
        told = f"{facts[0].name} does not touch {square}. A number speaks only of the squares around it"
    elif len(facts) == 1:
        told = f"{square} is not in {facts[0].name}, which speaks only of its own squares"
    else:
        told = f"None of the facts that you cite reaches {square}. They speak only of their own squares"
    return pointing(
        "out-of-reach", f"{told}. Still undecided there: {phrases.squares(reach)}.", reach, square
    )


def _wrong_leftover(refusal: Refusal, facts: list[Cited]) -> Advice:
    outer = max(reversed(facts), key=lambda fact: len(fact.need.squares))
    inner = phrases.listed([fact.name for fact in facts if fact is not outer])
    question = (
        "which undecided squares are left"
        if refusal.reason is Reason.WRONG_SQUARES
        else "how many mines are left"
    )
    message = f"That is not what is left over. {phrases.capital(str(outer))}. Take out {inner}: {question}?"
    return pointing("wrong-fact", message, outer.need.squares)
