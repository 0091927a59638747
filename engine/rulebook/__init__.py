"""All that is said about each rule, in one entry. What the rule means is in the kernel."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from engine.errors import InputError
from engine.kernel.rules import RULES
from engine.kernel.steps import Claim, Deduce
from engine.rulebook import slips, telling
from engine.rulebook.advice import Advice
from engine.rulebook.cited import Cited


class Rule(NamedTuple):
    # What a learner may call it. A `_` joins the words of a phrase.
    words: str
    gist: str
    # The second of three hints. For a block, `{claim}` is what to suppose, and `{square}` its square.
    hint: str
    # The easiest tier of puzzle that uses it, and how long a person takes over one step.
    tier: str
    seconds: int
    # The reason in English, from the cited facts. For a block, the lead-in, from its supposition.
    tell: Callable[..., str]
    # What to say when a direct rule does not give a claim.
    slip: Callable[[Deduce, Claim, list[Cited]], Advice] | None = None


RULEBOOK = {
    "done": Rule(
        words="""done satisfied finished complete completed happy content used_up sorted fulfilled
            saturated maxed_out taken_care_of exhausted chord chording doneness full_up all_set
            has_what_it_needs has_all_it_needs""",
        gist="a number has all its mines, so the rest of its squares are safe.",
        hint="How many more mines does it need?",
        tier="easy",
        seconds=2,
        tell=telling.tell_done,
        slip=slips.one_fact_slip,
    ),
    "full": Rule(
        words="full fullness",
        gist="a number needs every square that it has left, so they are mines.",
        hint="How many mines does it still need, and how many places are left for them?",
        tier="easy",
        seconds=2,
        tell=telling.tell_full,
        slip=slips.one_fact_slip,
    ),
    "subset": Rule(
        words="subset subsets sub_set superset inclusion containment ⊂ ⊆",
        gist="one number’s squares all lie among another’s. The extra squares hold the difference.",
        hint="The undecided squares of one lie inside the other's. What is left for the extra ones?",
        tier="medium",
        seconds=14,
        tell=telling.tell_subset,
        slip=slips.left_over_slip,
    ),
    "overlap": Rule(
        words="overlap overlaps overlapping overlapped",
        gist="two numbers share some squares, and what those can hold decides the squares outside.",
        hint="How few mines can the shared squares hold, and how many?",
        tier="hard",
        seconds=26,
        tell=telling.tell_overlap,
        slip=slips.overlap_slip,
    ),
    "count": Rule(
        words="count counting counted",
        gist="several facts lie apart inside one more. Tap the one that holds the others last.",
        hint="Take the smaller facts out of the large one. What is left for its other squares?",
        tier="hard",
        seconds=26,
        tell=telling.tell_count,
        slip=slips.left_over_slip,
    ),
    "what-if": Rule(
        words="what_if by_contradiction reductio",
        gist="the supposition led to a contradiction, so claim its opposite.",
        hint="Suppose {claim}, and follow it until a fact breaks.",
        tier="extreme",
        seconds=15,
        tell=lambda _supposed: "So the supposition was false, and",
    ),
    "either-way": Rule(
        words="""either_way by_cases in_both_cases in_either_case in_each_case both_ways both_cases
            either_case regardless no_matter_what whichever_happens whatever_happens in_any_case
            both_times both_branches both_branches_agree both_cases_agree in_both_branches each_case
            every_case in_every_case whichever_way any_way in_any_event in_all_cases
            in_both_possibilities no_matter_which whichever_it_is""",
        gist="claim what came out the same in both cases.",
        hint="Try both cases of {square}, and look for what they agree on.",
        tier="insane",
        seconds=35,
        tell=lambda supposed: f"Whichever {supposed.square} is, then,",
    ),
}


def allowed_rules(names: Iterable[str] | str | None) -> tuple[str, ...]:
    """Rule names as people give them, checked and in order of simplicity. None allows all."""
    if names is None:
        return RULES
    if isinstance(names, str):
        names = names.lower()
        for rule in RULES:
            names = names.replace(rule.replace("-", " "), rule)
        names = names.replace(",", " ").split()
    given = {str(name).strip().lower().replace("_", "-").replace(" ", "-") for name in names}
    if unknown := given.difference(RULES):
        raise InputError(f"There is no rule called “{min(unknown)}”. The rules are {', '.join(RULES)}.")
    return tuple(rule for rule in RULES if rule in given)
