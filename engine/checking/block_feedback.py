"""Advice for lines that open, turn or close a supposition."""

from engine import phrases
from engine.checking.loose_ends import EndedCase, LooseEnds, Scope, depends
from engine.kernel.judge import MAX_NESTING, Kernel
from engine.kernel.reasons import Reason, Refusal
from engine.kernel.steps import REST, Claim, Conclude, Contradiction, Step
from engine.rulebook.advice import Advice, pointing


def explain_block(refusal: Refusal, step: Step, kernel: Kernel, loose_ends: LooseEnds) -> Advice:
    scope, square = loose_ends.scopes[-1], refusal.culprit
    match refusal.reason:
        case Reason.NO_BLOCK:
            what = "a contradiction to refute" if isinstance(step, Contradiction) else "this line to follow"
            return Advice("no-block", f"There is no open supposition for {what}. What are you supposing?")
        case Reason.TOO_DEEP:
            return Advice("limit", f"Suppositions nest at most {MAX_NESTING} deep.")
        case Reason.DECIDED:
            return _about_decided(square, kernel)
        case Reason.THIRD_CASE:
            return Advice(
                "third-case", "A square is safe or a mine, so there are only two cases. Close this block."
            )
        case Reason.WRONG_CASE:
            first = scope.ended_cases[0].case.supposed
            return pointing("missing-case", f"The first case was {first}. Which case is left?", [square])
        case Reason.VOID_BLOCK:
            return depends(scope.refused_frame or [scope.opened_at], "This block rests on")
        case Reason.TWO_CASES:
            return Advice(
                "wrong-rule", "This block has two cases, and what-if has one. Which rule joins two cases?"
            )
    assert isinstance(step, Conclude)
    return _about_conclusion(refusal, step, scope)


def _about_decided(square: str, kernel: Kernel) -> Advice:
    known = phrases.state(bool(kernel.value(square)))
    if (outer := kernel.supposition(-2)) and outer.square == square:
        message = (
            f"You are already supposing that {square} is {known}. To turn to its other case, write: otherwise"
        )
    else:
        message = (
            f"{square} is already known to be {known}, so there is nothing to suppose. "
            "Pick an undecided square."
        )
    return pointing("already-decided", message, [square])


def _about_conclusion(refusal: Refusal, step: Conclude, scope: Scope) -> Advice:
    cases = scope.ended_cases
    supposed = cases[0].case.supposed
    assert supposed  # Or the kernel would have refused the block itself.
    square, opposite = supposed.square, Claim(supposed.square, not supposed.mine)
    if refusal.reason is Reason.ONE_CASE:
        message = (
            f"You have looked at {supposed}. Which case is left? Start it with “otherwise”, above this line."
        )
        return pointing("missing-case", message, [square])
    if refusal.reason is Reason.NO_CONTRADICTION:
        if cases[0].refused_contradiction and step.claims == (opposite,):
            return depends([cases[0].refused_contradiction], "The contradiction is on")
        if supposed in step.claims:
            message = (
                f"If nothing breaks when you suppose {supposed}, that shows only that it may be. "
                f"Would {opposite} fit too?"
            )
        else:
            message = (
                "what-if needs a contradiction, and this block has none. Which fact can no longer be met?"
            )
        return pointing("no-contradiction", message, [square])
    if step.rule == "what-if":
        message = f"The contradiction shows that “{supposed}” is false, and only that. So what is {square}?"
        return pointing("wrong-conclusion", message, [square])
    return _about_unshared_claim(step, cases[:2], refusal.culprit)


def _about_unshared_claim(step: Conclude, cases: list[EndedCase], culprit: str) -> Advice:
    claim = next(claim for claim in reversed(step.claims) if claim.square in (culprit, REST))
    lacking = [
        ended
        for ended in cases
        if not ended.case.contradicted and ended.case.values.get(claim.square) != claim.mine
    ]
    excuses = [
        wish.line
        if (wish := ended.wishes.get(claim.square)) and wish.mine == claim.mine
        else ended.refused_contradiction
        for ended in lacking
    ]
    if not lacking:
        return pointing("wrong-conclusion", f"{claim.square} cannot be both safe and a mine.")
    if all(excuses):
        return depends(line for line in excuses if line)
    shown = (
        "any square in common" if claim.square == REST else f"that {phrases.are([claim.square], claim.mine)}"
    )
    who = "Neither case shows" if len(lacking) == 2 else f"The case {lacking[0].case.supposed} does not show"
    message = f"{who} {shown}. Each case must reach the claim, or end in a contradiction."
    return pointing("missing-case", message, [] if claim.square == REST else [claim.square])
