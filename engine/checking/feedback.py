"""From the kernel's refusal to advice that teaches.

Advice asks the question that the learner missed and keeps the answer back. It is worked out from the
kernel's own knowledge, so it cannot depend on a layout.
"""

from contextlib import suppress

from engine import phrases
from engine.checking.block_feedback import explain_block
from engine.checking.counterexamples import with_counterexample
from engine.checking.loose_ends import LooseEnds, depends
from engine.checking.step_feedback import explain_step
from engine.facts import TOTAL
from engine.grid import in_reading_order
from engine.kernel.facts import Need, Values
from engine.kernel.judge import MAX_DERIVED_SQUARES, Kernel
from engine.kernel.reasons import Reason, Refusal
from engine.kernel.rules import PREMISES
from engine.kernel.steps import REST, Cite, Claim, Conclude, Contradiction, Deduce, Derive, Step, premises_of
from engine.rulebook.advice import Advice, pointing

# Refusals that more knowledge about squares could cure.
_FOR_WANT_OF_SQUARES = {
    Reason.DOES_NOT_HOLD,
    Reason.NOT_SETTLED,
    Reason.UNPROVED,
    Reason.NOT_BROKEN,
    Reason.WRONG_SQUARES,
    Reason.WRONG_COUNT,
}


def explain(refusal: Refusal, step: Step, kernel: Kernel, loose_ends: LooseEnds) -> Advice:
    cites = _cites(step, kernel, loose_ends)
    needs = _needs(cites, kernel)
    loose_ends.advice_budget -= sum(len(need.squares) for need in needs or () if len(need.squares) > 8)
    if loose_ends.advice_budget < 0:
        return Advice(
            "limit", "This line is not valid. There are too many refused lines above it to say more."
        )
    advice = _about_names(refusal, step, kernel, loose_ends)
    if advice is None and isinstance(step, Deduce | Derive | Contradiction) and needs is not None:
        if refusal.reason in _FOR_WANT_OF_SQUARES:
            advice = _about_loose_ends(step, needs, kernel, loose_ends)
        # Without its supposition, a line of a block cannot be judged fairly.
        unsupposed = loose_ends.scopes[-1].refused_frame if kernel.depth and not kernel.supposition() else []
        if advice is None and unsupposed and refusal.reason in _FOR_WANT_OF_SQUARES:
            advice = depends(unsupposed, "This line stands under")
        if advice is None and refusal.reason is not Reason.NO_BLOCK:
            advice = explain_step(refusal, step, kernel)
    advice = advice or explain_block(refusal, step, kernel, loose_ends)
    if not isinstance(step, Deduce | Conclude) or needs is None:
        return advice
    claims = _spelt_out(step, needs, kernel)
    return with_counterexample(advice, needs, claims)._replace(claims=tuple(claims)) if claims else advice


def _cites(step: Step, kernel: Kernel, loose_ends: LooseEnds) -> list[Cite]:
    """The facts behind a line. A closing line rests on all that its block cited."""
    if not isinstance(step, Conclude):
        return [Cite(cite.fact) for cite in premises_of(step)]
    return [cite for cite in sorted(loose_ends.scopes[-1].cited) if _needs([cite], kernel)]


def _needs(cites: list[Cite], kernel: Kernel) -> list[Need] | None:
    try:
        return [kernel.need(cite) for cite in cites]
    except Refusal:
        return None


def _spelt_out(step: Deduce | Conclude, needs: list[Need], kernel: Kernel) -> list[Claim]:
    """The claims that could be false, with `rest` as the squares that it is aimed at."""
    claims = []
    for square, mine in step.claims:
        if square == REST and isinstance(step, Deduce):
            facts_of: dict[str, int] = {}
            for need in needs:
                facts_of |= {name: facts_of.get(name, 0) + 1 for name in need.squares}
            claims += [Claim(name, mine) for name in in_reading_order(facts_of) if facts_of[name] == 1]
        elif square in kernel.squares and kernel.value(square) != mine:
            claims.append(Claim(square, mine))
    return claims


def _about_names(refusal: Refusal, step: Step, kernel: Kernel, loose_ends: LooseEnds) -> Advice | None:
    """Faults in what a line names, before any reasoning is looked at."""
    name = refusal.culprit
    match refusal.reason:
        case Reason.NO_SQUARE:
            return _off_the_board(name, kernel)
        case Reason.NO_FACT:
            return _about_missing_fact(name, kernel, loose_ends)
        case Reason.WRONG_NUMBER:
            message = f"Look again: {phrases.fact(name)} is {kernel.facts[name].mines}."
            return Advice(
                "wrong-number",
                f"{message} State the number that it shows, not the mines that it has or needs.",
            )
        case Reason.NOT_ALLOWED:
            allowed = phrases.listed(list(kernel.rules)) or "no rule at all"
            return Advice("not-allowed", f"The rule {name} is not allowed here. You may use {allowed}.")
        case Reason.PREMISE_COUNT:
            return _about_premise_count(name, len(premises_of(step)))
        case Reason.WRONG_SORT_OF_RULE:
            return Advice(
                "wrong-rule", f"A new fact is what subset or count leaves over. {name} leaves none."
            )
        case Reason.NAME_TAKEN:
            return Advice("name-taken", f"There is a {name} already. Give this one another name.")
        case Reason.TOO_MANY_FACTS:
            return Advice("limit", f"The facts of a proof may hold {MAX_DERIVED_SQUARES:,} squares in all.")
        case Reason.NOT_SETTLED if name != REST and (known := kernel.value(name)) is not None:
            message = f"{name} is already known to be {phrases.state(known)}. Did you mean another square?"
            if kernel.is_supposed(name):
                message = (
                    f"Inside this supposition, {name} is {phrases.state(known)}. Have you closed the block?"
                )
            return pointing("already-decided", message, [name])
    return None


def _off_the_board(name: str, kernel: Kernel) -> Advice:
    return Advice(
        "no-such-square",
        f"There is no {name} here: the board runs from A1 to {next(reversed(kernel.squares))}.",
    )


def _about_premise_count(rule: str, given: int) -> Advice:
    wanted = PREMISES.get(rule)
    if wanted is None:
        return Advice("premises", "count takes facts out of a larger one. Name both, with “in” between them.")
    if given < wanted:
        return Advice(
            "premises", f"{rule} compares two different facts, and you name only one. Which is the other?"
        )
    takes = "looks at one fact" if wanted == 1 else "compares two facts"
    return Advice(
        "premises", f"{rule} {takes}, and you cite {given} different ones. Keep only what this step uses."
    )


def _about_missing_fact(name: str, kernel: Kernel, loose_ends: LooseEnds) -> Advice:
    if name == TOTAL:
        return Advice(
            "no-such-fact", "This board does not tell how many mines it has, so there is no total to cite."
        )
    if name.startswith(("row ", "column ")):
        if "row 1" in kernel.facts:
            return _off_the_board(name, kernel)
        return Advice(
            "no-such-fact", f"This board does not tell how many mines {name} has. Only its numbers are facts."
        )
    if name.startswith("fact "):
        if line := loose_ends.wished_fact(name):
            return depends([line], f"{phrases.capital(name)} comes from")
        if supposed := loose_ends.lapsed_facts.get(name):
            return Advice("outside-block", f"{phrases.capital(name)} held only while supposing {supposed}.")
        return Advice("no-such-fact", f"No earlier line makes {name}. Which two facts leave it over?")
    if name not in kernel.squares:
        return _off_the_board(name, kernel)

    known, wish = kernel.value(name), loose_ends.wish(name)
    if known is None and wish and not wish.mine:
        return depends([wish.line], f"{name} is still hidden. It was called safe on")._replace(
            squares=(name,)
        )
    if known is None:
        message = (
            f"{name} is hidden, so it has no number to cite. If you know what it is, which line proves it?"
        )
    elif known:
        message = f"{name} is a mine, and a mine has no number. Cite the number that it touches."
    elif kernel.is_supposed(name):
        message = f"{name} is safe only while you suppose, and nothing opens inside a supposition."
    else:
        message = f"{name} is safe, but it shows no number, so it is not a fact to cite."
    return pointing("not-open", message, [name])


def _about_loose_ends(
    step: Deduce | Derive | Contradiction, needs: list[Need], kernel: Kernel, loose_ends: LooseEnds
) -> Advice | None:
    """Would the line pass, given what a refused line claimed, or what held inside a closed block?"""
    leant_on = {use.square for use in step.uses} if isinstance(step, Deduce) else set()
    squares = in_reading_order(
        {name for name in leant_on if name in kernel.undecided}.union(*(need.squares for need in needs))
    )
    wishes = {name: wish for name in squares if (wish := loose_ends.wish(name))}
    as_written = {name: wish.mine for name, wish in wishes.items()}
    as_meant = {name: wish.mine != wish.swapped for name, wish in wishes.items()}
    if enough := _enough_of(as_written, step, kernel) or _enough_of(as_meant, step, kernel):
        return depends(wishes[name].line for name in enough)._replace(squares=tuple(enough))
    lapsed = {name: loose_ends.lapsed[name] for name in squares if name in loose_ends.lapsed}
    if enough := _enough_of({name: mine for name, (mine, _) in lapsed.items()}, step, kernel):
        name, mine = next(iter(enough.items()))
        message = (
            f"This counts on {name} being {phrases.state(mine)}. "
            f"That held only while supposing {lapsed[name][1]}."
        )
        return pointing("outside-block", message, enough)
    return None


def _enough_of(values: Values, step: Deduce | Derive | Contradiction, kernel: Kernel) -> Values:
    """Some of these values with which the step would pass, none of them idle. Empty if they do not help."""
    if isinstance(step, Deduce):
        # Claiming a square twice does not make the second line lean on the first.
        claimed = {claim.square for claim in step.claims}
        values = {name: mine for name, mine in values.items() if name not in claimed}
    # One stray claim among good ones should not hide them, so each is left out in turn as well.
    few = list(values) if len(values) <= 16 else []
    attempts = (_without(values, name) for name in ["", *few])
    enough = next((attempt for attempt in attempts if attempt and _passes(attempt, step, kernel)), {})
    for name in few:
        if name in enough and _passes(fewer := _without(enough, name), step, kernel):
            enough = fewer
    return enough


def _without(values: Values, name: str) -> Values:
    return {square: mine for square, mine in values.items() if square != name}


def _passes(values: Values, step: Deduce | Derive | Contradiction, kernel: Kernel) -> bool:
    with suppress(Refusal), kernel.trial(values):
        return bool(kernel.apply(step)) or not isinstance(step, Deduce)
    return False
