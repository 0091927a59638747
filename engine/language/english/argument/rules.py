"""The rule that a step's words name or describe. Whether it holds plays no part in the choice."""

from collections.abc import Sequence

from engine import phrases
from engine.kernel.rules import PREMISES, difference
from engine.language.english.statements import (
    COMPARISON,
    DONE,
    FULL,
    Claimed,
    Has,
    Holds,
    Named,
    Needs,
    Situation,
    Statement,
    Unclear,
)
from engine.language.reading import BLANK, NotTaken

_LEANING = {
    DONE: {"ALREADY", "KNOWN", "FINISHES", "NONE", "AMOUNT", "WANTED"},
    FULL: {"LEFT", "HIDDEN", "NOWHERE", "REMAINS", "RUNS_OUT", "EXCEPT"},
}
# A line with none of these only points at its facts, and gives no reason.
_OF_SUBSTANCE = {
    *("NUM", "ORDINAL", "ALL", "ONLY", "MORE", "ENOUGH", "SAME"),
    *("ITS", "POSSESSIVE", "SHARED", "OWN", "OTHER", "EVERYWHERE"),
    *("HAS", "NEEDS", "TOUCHES", "TAKES", "ALLOWS", "SHARES", "SUBTRACTS"),
    *_LEANING[DONE],
    *_LEANING[FULL],
}


def described_rules(
    reasons: Sequence[Statement], claims: Sequence[Claimed], uses: Sequence[Claimed], seen: Situation
) -> set[str]:
    if not seen.facts:
        return set()
    described = {reason.describes(seen) for reason in reasons if set(reason.names) <= set(seen.facts)} - {""}
    if len(seen.facts) > 1:
        return described
    [fact] = seen.facts
    known = {use.mine for use in uses if not seen.reach(fact).isdisjoint(use.squares)}
    # "The 0 clears B1." "D1 wants one mine, and E2 is it."
    is_zero = any(mention.value == 0 for reason in reasons for mention in reason.facts)
    is_safe = any(not claim.mine for claim in claims)
    tells_number = any(isinstance(said, Needs | Has) or (is_safe and said.says("SHOWS")) for said in reasons)
    if is_zero or (True in known and tells_number):
        described.add(DONE)
    # "B1 is safe, so A2's mine is at B2." "It has one at C3, and its second is at C1."
    placed = [
        reason
        for reason in reasons
        if isinstance(reason, Holds) and not seen.claimed.isdisjoint(reason.squares)
    ]
    is_last = any(said.says("ORDINAL", "OTHER", "LEFT", "WANTED") for said in (*placed, *claims))
    has_lost_room = False in known and (placed or any(isinstance(reason, Needs) for reason in reasons))
    if any(claim.mine for claim in claims) and (is_last or has_lost_room):
        described.add(FULL)
    return described


def chosen_rule(
    reasons: Sequence[Statement], described: set[str], meant: str, seen: Situation, is_guessed: bool
) -> tuple[str, NotTaken | None]:
    """The rule or a BLANK, and any doubt about it. `meant` is done for a safe claim, and full for a mine."""
    named = _named_rules(reasons, bool(described), seen)
    if len(named) > 1:
        return BLANK, NotTaken(
            "ambiguous", f"Is the rule {phrases.listed(named, 'or')}? A step uses one rule."
        )
    if named:
        return named[0], None
    doubt = None
    if (
        not described
        and len(seen.facts) == 1
        and seen.kernel.depth
        and any(said.says("FORCES") for said in reasons)
    ):
        described = {meant}
    # Where the words that were followed point one way, those that were not may point the other.
    is_partial = is_guessed or any(
        isinstance(said, Unclear) or (isinstance(said, Needs) and meant == FULL) for said in reasons
    )
    hinted = _hinted_rules(reasons, seen)
    if not described or (is_partial and meant in hinted - described and COMPARISON not in described):
        lack = (
            "Which rule leads from there to your claim?"
            if seen.facts
            else "Give a rule and the number it uses."
        )
        described, doubt = hinted, NotTaken("ambiguous", "") if hinted else NotTaken("why", f"Why? {lack}")
    if COMPARISON in described:
        return _name_of_comparison(seen), doubt
    return meant if meant in described else min(described, default=BLANK), doubt


def _named_rules(reasons: Sequence[Statement], is_described: bool, seen: Situation) -> list[str]:
    """In a comparison, `that finishes B2` and `the total is used up` are parts of it, and name no rule."""
    naming = [reason for reason in reasons if isinstance(reason, Named)]
    rules = list(dict.fromkeys(reason.rule for reason in naming))
    if len(seen.facts) < 2:
        return rules
    comparing = [rule for rule in rules if PREMISES.get(rule) != 1]
    is_part = all(len(reason.names) < 2 for reason in naming if reason.rule not in comparing)
    return (
        comparing if (is_part and is_described) or (comparing and (is_part or FULL not in rules)) else rules
    )


def _name_of_comparison(seen: Situation) -> str:
    """It depends only on how the facts lie."""
    if len(seen.facts) > 2 or not seen.shared():
        return "count"
    return "subset" if difference(*map(seen.need, seen.facts)) else "overlap"


def _hinted_rules(reasons: Sequence[Statement], seen: Situation) -> set[str]:
    """What single words lean towards. That is enough for a suggestion, and no more."""
    words = {word for reason in reasons for word in reason.words}
    if not seen.facts or words.isdisjoint(_OF_SUBSTANCE):
        return set()
    if len(seen.facts) > 1:
        return {COMPARISON}
    leaning = {rule for rule, cues in _LEANING.items() if words & cues}
    if any(isinstance(said, Has | Needs) and said.counts(0) for said in reasons) and "NEEDS" not in words:
        return {DONE}
    if any(isinstance(said, Unclear) and said.says("NOT") and said.says("ITS") for said in reasons):
        return {FULL}  # "It hasn't got its mine yet."
    # That a number needs mines is said on the way to either rule.
    return leaning | {FULL} if leaning and "NEEDS" in words else leaning or {DONE, FULL}
