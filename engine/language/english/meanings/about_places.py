"""Descriptions of a fact's squares: how many are left, which are shared, and whose lie inside whose."""

from dataclasses import replace

from engine.language.english.meanings.about_mines import placing, whole_count
from engine.language.english.meanings.clause import Clause
from engine.language.english.meanings.phrases import Noun
from engine.language.english.statements import (
    IT,
    Claimed,
    Count,
    Has,
    Holds,
    Inside,
    Mention,
    Needs,
    Own,
    Room,
    Shared,
    Statement,
    Statements,
)


def about_places(clause: Clause) -> Statements | None:
    places, lists, mines = (
        clause.of_sort("places"),
        clause.of_sort("names", "listing"),
        clause.of_sort("mines"),
    )
    if len(lists) > 1 or len(mines) > 1:
        return None
    if len(clause.facts) == 2 and (inside := _lying_inside(clause)):
        return inside
    is_loose_list = any(noun.says("PLUS") or (noun.says("OR") and not mines) for noun in lists)
    place = _place_meant(clause, places[0])
    if len(places) > 1 or is_loose_list or place is None:
        return None
    clause = replace(
        clause, verb=clause.verb - {"NOT"}, subject=place if places[0] is clause.subject else clause.subject
    )
    if mines:
        return _with_mines(clause, place, mines[0])
    if place.says("BOTH") and not (clause.verb or lists or place.says("ITS", "POSSESSIVE")):
        return (clause.statement(Inside).saying("LOOSE"),)  # "..., both neighbours of C2."
    return (region(clause, place, *lists),)


def region(clause: Clause, place: Noun, *lists: Noun) -> Statement:
    """What a places noun says by itself: whose squares they are, how many, and which."""
    owners = _owners(clause, place)
    facts = tuple(dict.fromkeys(owners + clause.facts)) or (IT,)
    if place.says("SHARED") or clause.does("SHARES"):
        return replace(clause.statement(Shared, place, *lists), facts=facts)
    if place.says("OWN", "MORE") and not clause.does("NEEDS"):
        owners = owners or tuple(fact for fact in clause.facts if fact not in place.apart_from) or (IT,)
        return replace(clause.statement(Own, place, *lists), facts=tuple(dict.fromkeys(owners + facts)))
    return replace(clause.statement(Room, place, *lists), facts=owners or facts[:1])


def _owners(clause: Clause, place: Noun) -> tuple[Mention, ...]:
    return place.facts or next(
        (noun.facts for noun in clause.of_sort("facts") if noun.follows("NEAR", "OF")), ()
    )


def _place_meant(clause: Clause, place: Noun) -> Noun | None:
    """`It hasn't any squares` has none. `It has no other square` and `no square but B1` have only those."""
    has_not_any = place.says("ANY", "OTHER", "EVERYWHERE") and clause.does("HAS", "TOUCHES", "IS", "SHARES")
    if clause.is_negated or clause.does("RUNS_OUT"):
        if place.count or not (
            clause.does("RUNS_OUT") != clause.is_negated and (has_not_any or not clause.is_negated)
        ):
            return None
        place = replace(place, count=Count.exactly(0))
    has_exception = any(noun.follows("EXCEPT", "THAN") for noun in clause.of_sort("names"))
    if place.counts(0) and (place.says("OTHER") or has_exception):
        return replace(place, count=None).without("OTHER").saying("ONLY", "NO")
    return None if clause.has_phrase("EXCEPT", "THAN") else place


def _with_mines(clause: Clause, place: Noun, mines: Noun) -> Statements | None:
    lists = clause.of_sort("names", "listing")
    if place.says("ROOM") and place.counts(0) and mines.says("MORE") and not (lists or mines.count):
        return (replace(clause.statement(Needs, mines), count=place.count),)  # "No room for another mine."
    room = region(clause, place, *lists)
    holds_them = place is clause.subject and clause.does("HAS", "TAKES", "IS") and not mines.preposition
    if not (holds_them or place.follows("IN", "AT", "FROM")):  # "Two squares for its two mines."
        has = replace(clause, verb=clause.verb & {"NEEDS"}).statement(Has, mines)
        return room, replace(has, facts=mines.facts or room.facts[:1]), *whole_count(mines)
    if lists:  # "The only place for its mine is B1."
        sure = replace(clause, verb=clause.verb | place.words & {"ONLY"})
        placed = placing(sure, mines, replace(lists[0], preposition=frozenset()))
        return placed and (room, *placed)
    if place.says("SHARED", "OWN"):  # "The shared squares hold at most one."
        count = mines.count or (None if mines.says("PLURAL") else Count.exactly(1))
        holds = replace(clause.statement(Holds, mines), count=count).saying(*place.words)
        return room, holds, *whole_count(mines)
    if holds_them:
        return None
    if place.says("ALL") and mines.says("PLURAL") and not (mines.count or clause.does("NEEDS")):
        claim = Claimed(room.facts, start=place.start, mine=True, details=(room.saying("ASIDE"),))
        return (claim.saying("PLACE"),)  # "It has mines on all its squares."
    has = replace(clause.statement(Has, mines), facts=mines.facts or room.facts[:1])  # "Two of four squares."
    return room, has, *whole_count(mines)


def _lying_inside(clause: Clause) -> Statements | None:
    """`All of A2's squares are next to B2`, `B2 sees everything that A2 sees, plus C1`."""
    [whole, *others], extras = clause.of_sort("places"), clause.of_sort("names", "listing")
    # In "... are inside B2's", the missing noun is squares.
    mines = [
        noun
        for noun in clause.of_sort("mines")
        if noun.count or not (noun.says("HEADLESS") and noun.follows("IN"))
    ]
    if not clause.verb or clause.is_negated or any(noun.says("OWN") for noun in (whole, *others)):
        return None
    if not all(noun.says("PLUS") for noun in extras) or any(noun.count for noun in others):
        return None
    if mines:  # "A2's two mines are in squares that B2 touches."
        if mines[0] is not clause.subject or not (mines[0].facts and whole.facts) or whole.count:
            return None
        inside = Inside(mines[0].facts + whole.facts, start=clause.start).saying("LOOSE")
        return inside, Has(mines[0].facts, count=mines[0].count, start=clause.start)
    inner = _owners(clause, whole)
    is_shared = whole.says("SHARED") or (clause.does("SHARES") and not whole.says("ALL"))
    if len(inner) != 1 or is_shared or (whole.count and not whole.says("ALL", "THE", "POSSESSIVE")):
        return None
    outer = tuple(fact for fact in clause.facts if fact not in inner)
    own = (Own(outer, noun.squares, start=noun.start).saying("ONLY") for noun in extras)
    return (
        Inside(inner + outer, start=clause.start),
        Room(inner, (), whole.count, whole.words, whole.start),
        *own,
    )
