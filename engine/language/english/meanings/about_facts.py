"""Descriptions that speak of facts and rules, and of no mines or squares."""

from dataclasses import replace

from engine.language.english.meanings.clause import Clause, first_that_fits
from engine.language.english.meanings.phrases import Noun
from engine.language.english.statements import (
    DONE,
    IT,
    Cited,
    Claimed,
    Compared,
    Count,
    Exceeds,
    Has,
    Inside,
    Mention,
    Named,
    Needs,
    Room,
    Shared,
    Statement,
    Statements,
    Touches,
)

_ASIDES: dict[str, type[Statement]] = {"names": Touches, "mines": Has, "places": Room}


def naming_a_rule(clause: Clause) -> Statements | None:
    """`B2 is full`, `subset on A2 and B2`, `count A1 in the total`, `B2 is done with C1`."""
    [rule, *more_rules] = clause.of_sort("rule")
    asides = [noun for noun in clause.nouns if noun.sort not in ("facts", "rule", "pronoun")]
    is_plain_verb = not clause.verb or clause.does("IS", "HAS", "TAKES", "FINISHES", "SHOWS", "MAKES")
    if more_rules or not is_plain_verb or clause.does("NOT", "CAN") or clause.has_phrase("EXCEPT", "THAN"):
        return None
    if len(asides) > 1 or any(
        noun.sort not in _ASIDES or not noun.follows("WITH", "BY") or noun.counts(0) for noun in asides
    ):
        return None
    is_subset_of = rule.squares == ("subset",) and clause.does("IS") and not rule.says("SUPERSET")
    outer = [noun for noun in clause.of_sort("facts") if noun.follows("IN", *["OF"] * is_subset_of)]
    facts = tuple(
        fact for noun in sorted(clause.of_sort("facts"), key=outer.__contains__) for fact in noun.facts
    )
    said: list[Statement] = [Named(facts, start=rule.start, rule=rule.squares[0])]
    if [len(noun.facts) for noun in outer] == [1] and len(facts) > 1:
        said = [said[0].saying("IN"), *[Inside(facts, start=clause.start)] * is_subset_of]
    without_verb = replace(clause, verb=frozenset())
    return (*said, *(without_verb.statement(_ASIDES[noun.sort], noun) for noun in asides))


def comparing(clause: Clause) -> Statements | None:
    """`B2 is one more than A2`. Without "than", "needs one more" is about mines."""
    [margin, *more] = clause.of_sort("margin")
    is_compared = clause.has_phrase("THAN") or margin.says("SAME") or clause.does("IS")
    if more or clause.is_negated or not is_compared or clause.of_sort("mines", "places", "names", "listing"):
        return None
    facts = clause.facts if clause.subject and clause.subject.facts else (IT, *clause.facts)
    return (replace(clause.statement(Exceeds, margin), facts=facts, count=margin.count or Count.exactly(0)),)


def subtracting(clause: Clause) -> Statements:
    """`Take A2 from B2`, `minus 1 for A1`, `subtract one from the other`."""
    mines = clause.of_sort("mines")
    counted = [noun for noun in mines if noun.count and (noun.says("DIGIT") or len(mines) == 1)]
    return clause.statement(Compared), *(clause.statement(Has, noun) for noun in counted)


def showing(clause: Clause, facts: tuple[Mention, ...], number: Noun, value: int | None) -> Statements | None:
    """`B2 is a 1`. `It is really a 1 now` speaks of what it needs."""
    if value is None or any(fact.value not in (None, value) for fact in facts if not fact.where):
        return None
    words, facts = clause.verb | number.words, facts or (IT,)
    if "NOW" in words:
        return (Needs(facts, (), Count.exactly(value), words, clause.start),)
    return (
        Cited(tuple(fact._replace(value=value) for fact in facts), (), None, words | {"SHOWS"}, clause.start),
    )


def about_facts(clause: Clause) -> Statements | None:
    if clause.is_negated or clause.has_phrase("EXCEPT", "THAN"):
        return None
    last = clause.nouns[-1]
    if clause.does("IS", "SHOWS") and clause.is_object(last) and last.facts:
        return _is_a_number(clause, last)
    frames = _lies_inside, _just_cited, _shares, _takes_from, _finishes, _has_them, _needs_them, _covers_them
    return first_that_fits(frames, clause, last)


def _is_a_number(clause: Clause, last: Noun) -> Statements | None:
    """`B2 is a 1`, `my number is B4`."""
    shown, others = last.facts[0], tuple(fact for noun in clause.nouns[:-1] for fact in noun.facts)
    if not (shown.name or shown.where):
        return showing(clause, others, last, shown.value)
    is_titled = clause.subject is None or clause.subject.says("NUMBER")
    return (clause.statement(Cited),) if is_titled and shown.name and len(clause.nouns) <= 2 else None


def _lies_inside(clause: Clause, last: Noun) -> Statements | None:
    """`A2 is inside B2`, `B2 contains A2`."""
    if (
        last.facts
        and last.follows("IN")
        and len(clause.nouns) > 1
        and (not clause.verb or clause.does("IS", "TAKES"))
    ):
        return (clause.statement(Inside),)
    if clause.does("HAS") and clause.subject and clause.is_object(last) and len(clause.of_sort("facts")) == 2:
        return (replace(clause.statement(Inside), facts=clause.facts[::-1]),)
    return None


def _just_cited(clause: Clause, _last: Noun) -> Statements | None:
    """`because of A2 and B2`."""
    return (clause.statement(Cited),) if clause.facts and not clause.verb else None


def _shares(clause: Clause, _last: Noun) -> Statements | None:
    return (clause.statement(Shared),) if clause.does("SHARES") else None


def _takes_from(clause: Clause, last: Noun) -> Statements | None:
    """`take A2 from B2`."""
    return (clause.statement(Compared),) if clause.does("TAKES") and last.follows("FROM") else None


def _finishes(clause: Clause, last: Noun) -> Statements | None:
    """`that satisfies B2`, `A2 uses up B2`."""
    if not clause.does("FINISHES") or last is clause.subject:
        return None
    return (
        clause.statement(Compared) if len(clause.facts) > 1 else replace(clause.statement(Named), rule=DONE),
    )


def _has_them(clause: Clause, last: Noun) -> Statements | None:
    """`B2 has both`, `B1 claims it`."""
    if last.sort != "pronoun" or last is clause.subject:
        return None
    if clause.does("TAKES") and clause.facts and not clause.does("MUST"):
        return (clause.statement(Has),)
    has_all = clause.does("KNOWN") or (clause.does("HAS") and last.says("ALL") and not clause.does("TOUCHES"))
    return (clause.statement(Has, last).saying("HAS", "ALL"),) if has_all else None


def _needs_them(clause: Clause, last: Noun) -> Statements | None:
    """`B2 needs them both`."""
    needs = clause.does("NEEDS") or (clause.does("TAKES") and clause.does("MUST"))
    if not needs or last.sort != "pronoun" or last is clause.subject:
        return None
    room = clause.statement(Room).saying("NEEDS")
    return (Claimed(words=last.words, start=last.start, mine=True, implied=True, details=(room,)),)


def _covers_them(clause: Clause, last: Noun) -> Statements | None:
    """`B2 sees both`, `both are next to B2`, `..., which B2 touches too`."""
    touches = clause.does("TOUCHES") or (clause.does("IS") and last.follows("NEAR"))
    has_it = clause.does("HAS") and last.sort == "pronoun" and last is not clause.subject
    is_pointer = not clause.subject and clause.does("TOUCHES") and last.facts  # "See B2."
    if len(clause.facts) > 1 or is_pointer or not (touches or has_it):
        return None
    return (replace(clause.statement(Inside), count=last.count).saying("LOOSE"),)
