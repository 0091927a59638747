"""The usual slips with each direct rule, and the question that each one missed.

Each is asked about a claim on an undecided square that the cited facts reach, and that the rule refused.
"""

from itertools import combinations

from engine import phrases
from engine.grid import square_position
from engine.kernel.facts import Need
from engine.kernel.rules import DIRECT_RULES, difference, left_over, shared_range
from engine.kernel.steps import REST, Claim, Deduce
from engine.rulebook.advice import Advice, pointing
from engine.rulebook.cited import Cited


def one_fact_slip(step: Deduce, claim: Claim, facts: list[Cited]) -> Advice:
    [fact] = facts
    need, name = fact.need, fact.name
    is_done, is_full = need.mines == 0, need.mines == len(need.squares)
    looks_full = fact.number == len(need.squares) or fact.number == len(step.claims)
    if fact.found and not is_full and claim.mine and step.rule == "full" and (looks_full or is_done):
        return _not_subtracted(fact)
    if is_done or is_full or claim.mine != (step.rule == "full"):
        message = (
            f"Does {name} need none of its undecided squares to be mines, or all of them? "
            "done says none, so they are safe; full says all, so they are mines."
        )
        return pointing("swapped", message, need.squares, step.rule)
    if step.rule == "done":
        message = f"{fact}, so it is not done. If you can see where, which line proves it?"
        return pointing("unproved", message, need.squares, name)
    if fact.touches is not None:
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


def overlap_slip(step: Deduce, claim: Claim, facts: list[Cited]) -> Advice:
    if advice := _nothing_shared(facts) or _comparison_slip(step.rule, claim, facts):
        return advice
    first, second = (fact.need for fact in facts)
    shared, (least, most) = first.squares & second.squares, shared_range(first, second)
    if least > most:
        return _cannot_both_be_met(facts)
    held = phrases.mines(least) if least == most else f"from {least} to {most} mines"
    what = "the rest" if claim.square == REST else claim.square
    message = f"The shared part, {phrases.squares(shared)}, holds {held}. That does not settle {what}."
    return pointing("not-forced", message, shared)


def left_over_slip(step: Deduce, claim: Claim, facts: list[Cited]) -> Advice:
    if advice := not_inside(step.rule, facts) or _comparison_slip(step.rule, claim, facts):
        return advice
    needs = [fact.need for fact in facts]
    extra = difference(*needs) if len(needs) == 2 else left_over(*needs)
    if extra is None or not extra.squares:
        return pointing("not-forced", "Nothing is left over: the larger fact has no square of its own.")
    if extra.is_broken:
        return _cannot_both_be_met(facts)
    left = f"{phrases.mines(extra.mines)} for {phrases.squares(extra.squares)}"
    return pointing("not-forced", f"That leaves {left}, which is neither none nor all.", extra.squares)


def not_inside(rule: str, facts: list[Cited]) -> Advice | None:
    """The facts do not lie so that the others can be taken out of one."""
    if advice := _nothing_shared(facts):
        return advice
    *inner, outer = sorted(facts, key=lambda fact: len(fact.need.squares)) if rule == "subset" else facts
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


def _nothing_shared(facts: list[Cited]) -> Advice | None:
    *inner, outer = facts
    for fact in inner:
        if fact.need.squares.isdisjoint(outer.need.squares):
            message = (
                f"{fact.name} and {outer.name} share no undecided square, so there is nothing to compare."
            )
            return pointing("nothing-shared", message, fact.need.squares | outer.need.squares)
    return None


def _cannot_both_be_met(facts: list[Cited]) -> Advice:
    message = f"{', and '.join(map(str, facts))}. No arrangement meets them together."
    return pointing("broken-fact", message, {square for fact in facts for square in fact.need.squares})


def _not_subtracted(fact: Cited) -> Advice:
    message = f"{fact.name} is {fact.number}, but it has {phrases.mines(fact.found)} already."
    return pointing(
        "not-subtracted", f"{message} How many does it still need?", fact.touches or (), fact.name
    )


def _comparison_slip(rule: str, claim: Claim, facts: list[Cited]) -> Advice | None:
    needs = [fact.need for fact in facts]
    as_written = DIRECT_RULES[rule](*(Need(fact.need.squares, fact.number) for fact in facts))
    reduced = next((fact for fact in facts if fact.found), None)
    if reduced and as_written and (meant := as_written[claim.mine]) and claim.square in (REST, *meant):
        return _not_subtracted(reduced)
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
    return None
