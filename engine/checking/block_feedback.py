"""Advice for lines that open, turn or close a supposition."""

from engine import phrases
from engine.checking.loose_ends import EndedCase, LooseEnds, Scope
from engine.kernel.judge import Kernel, Refusal
from engine.kernel.steps import MAX_NESTING, REST, Claim, Conclude, Contradiction, Step
from engine.rulebook.advice import Advice, depends, pointing


def explain_block(refusal: Refusal, step: Step, kernel: Kernel, loose_ends: LooseEnds) -> Advice:
    scope, square = loose_ends.scopes[-1], refusal.culprit
    match refusal.reason:
        case "no-block":
            what = "a contradiction to refute" if isinstance(step, Contradiction) else "this line to follow"
            return Advice(
                "no-block", f"There is no open supposition for {what}. Start one like this: suppose D4 mine"
            )
        case "too-deep":
            return Advice("limit", f"Suppositions nest at most {MAX_NESTING} deep.")
        case "decided":
            return _about_decided(square, kernel)
        case "third-case":
            return Advice(
                "third-case", "A square is safe or a mine, so there are only two cases. Close this block."
            )
        case "wrong-case":
            first = scope.ended_cases[0].supposed
            return pointing("missing-case", f"The first case was {first}. Which case is left?", [square])
        case "void-block":
            return depends(scope.refused_frame or [scope.opened_at], "This block rests on")
        case "two-cases":
            return Advice(
                "wrong-rule", "This block has two cases, and what-if has one. Which rule joins two cases?"
            )
    assert isinstance(step, Conclude)
    return _about_conclusion(refusal, step, scope)


def _about_decided(square: str, kernel: Kernel) -> Advice:
    known = phrases.state(bool(kernel.value(square)))
    if len(kernel.blocks) > 1 and (outer := kernel.blocks[-2].supposed) and outer.square == square:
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
    supposed = cases[0].supposed
    assert supposed  # Or the kernel would have refused the block itself.
    square, opposite = supposed.square, Claim(supposed.square, not supposed.mine)
    if refusal.reason == "one-case":
        message = (
            f"You have looked at {supposed}. Which case is left? Start it with “otherwise”, above this line."
        )
        return pointing("missing-case", message, [square])
    if refusal.reason == "no-contradiction":
        if cases[0].refused_contradiction and step.claims == (opposite,):
            return depends([cases[0].refused_contradiction], "The contradiction is on")
        if supposed in step.claims:
            message = (
                f"Nothing broke when you supposed {supposed}, but that shows only that it may be. "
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
        case for case in cases if not case.contradicted and case.values.get(claim.square) != claim.mine
    ]
    excuses = [
        wish.line
        if (wish := case.wishes.get(claim.square)) and wish.mine == claim.mine
        else case.refused_contradiction
        for case in lacking
    ]
    if not lacking:
        return pointing("wrong-conclusion", f"{claim.square} cannot be both safe and a mine.")
    if all(excuses):
        return depends(line for line in excuses if line)
    shown = (
        "any square in common" if claim.square == REST else f"that {phrases.are([claim.square], claim.mine)}"
    )
    who = "Neither case shows" if len(lacking) == 2 else f"The case {lacking[0].supposed} does not show"
    message = f"{who} {shown}. Each case must reach the claim, or end in a contradiction."
    return pointing("missing-case", message, [] if claim.square == REST else [claim.square])
