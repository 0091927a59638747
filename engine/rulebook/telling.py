"""Each direct rule's reason, told in English."""

from engine import phrases
from engine.kernel.facts import Need
from engine.kernel.rules import left_over, shared_range
from engine.rulebook.cited import Cited


def tell_done(fact: Cited) -> str:
    return f"{fact.called} {'has all its mines already' if fact.number else 'needs no mines'}."


def tell_full(fact: Cited) -> str:
    return f"{needs(fact)}, and has only {_places(fact.need)} left."


def tell_subset(first: Cited, second: Cited) -> str:
    return tell_count(first, second) if left_over(first.need, second.need) else tell_count(second, first)


def tell_count(*facts: Cited) -> str:
    *inner, outer = facts
    told = (
        f"{phrases.listed([_needs_among(fact) for fact in inner])}. "
        f"All of those lie within {outer.called}, which {_needs(outer)}."
    )
    extra = left_over(*(fact.need for fact in facts))
    return f"{told} That leaves {phrases.mines(extra.mines)} for {_places(extra)}." if extra else told


def tell_overlap(first: Cited, second: Cited) -> str:
    least, most = shared_range(first.need, second.need)
    held = f"exactly {phrases.plural(most, 'mine')}" if least == most else f"from {least} to {most} mines"
    return f"{_needs_among(first)}, and {_needs_among(second)}. The squares that they share must hold {held}."


def needs(fact: Cited) -> str:
    return f"{fact.called} {_needs(fact)}"


def _needs(fact: Cited) -> str:
    return f"{'still ' if fact.found else ''}needs {phrases.mines(fact.need.mines)}"


def _needs_among(fact: Cited) -> str:
    return f"{needs(fact)} among {_places(fact.need)}" if fact.need.mines else needs(fact)


def _places(need: Need) -> str:
    is_few = 0 < len(need.squares) <= phrases.MOST_NAMED
    return phrases.squares(need.squares) if is_few else f"{len(need.squares) or 'no'} undecided squares"
