"""Descriptions that name some squares, and speak of neither mines nor places."""

from dataclasses import replace

from engine.language.english.meanings.clause import Clause, first_that_fits
from engine.language.english.meanings.phrases import Noun
from engine.language.english.statements import (
    DONE,
    Claimed,
    Holds,
    Lost,
    Named,
    Own,
    Room,
    Shared,
    Statements,
    Touches,
)


def about_squares(clause: Clause) -> Statements | None:
    [names, *more] = clause.of_sort("names", "listing")
    if more or names.says("OR") or names.sort == "listing":
        return None
    if clause.is_negated or any(noun.says("NEITHER") for noun in clause.nouns):
        return _lies_apart(clause, names)
    if clause.does("LOSES"):
        return None if names.preposition else (clause.statement(Lost, names),)
    if names.follows("EXCEPT", "THAN") or (names.follows("NEAR") and not clause.subject):
        return None
    return first_that_fits(
        (_are_its_own, _are_left, _are_needed, _are_it, _are_shared, _finish, _touch), clause, names
    )


def _is_only(clause: Clause, names: Noun) -> bool:
    """`It has only B1` is about its room, but `it has only B1 so far` is about its mines."""
    words = clause.verb | names.words
    return "ONLY" in words and "ALREADY" not in words


def _lies_apart(clause: Clause, names: Noun) -> Statements | None:
    """`B2 does not touch C1`, `C1 touches neither`."""
    is_neither = any(noun.says("NEITHER") for noun in clause.nouns)
    touches = clause.does("TOUCHES") or clause.has_phrase("NEAR")
    if (
        not touches
        or _is_only(clause, names)
        or (is_neither and (clause.is_negated or names is not clause.subject))
    ):
        return None
    return (clause.statement(Touches, names).saying(*["NEITHER"] * is_neither),)


def _are_its_own(clause: Clause, names: Noun) -> Statements | None:
    """`B2 has A1 to itself`."""
    return (clause.statement(Own, names),) if names.says("OWN") else None


def _are_left(clause: Clause, names: Noun) -> Statements | None:
    """`only B3 is left for A3`, `B2 has just A1 and B1`."""
    is_only = _is_only(clause, names) and (
        bool(clause.facts) or clause.does("THERE") or not clause.does("IS")
    )
    remains = clause.does("REMAINS") and not clause.does("IS")
    if not (is_only or remains or names.says("LEFT", "HIDDEN")):
        return None
    return (clause.statement(Room, names).saying(*["ONLY"] * clause.does("REMAINS")),)


def _by_the_way(clause: Clause, names: Noun, *details: Holds) -> Statements:
    words = frozenset() if _is_only(clause, names) else clause.verb & {"CAN"}
    return (Claimed((), names.squares, None, words, names.start, mine=True, implied=True, details=details),)


def _are_needed(clause: Clause, names: Noun) -> Statements | None:
    """`B2 needs C1`, `it must take A1`."""
    takes = clause.does("NEEDS", "TAKES") and not clause.does("HAS", "TOUCHES", "FINISHES")
    must_have = clause.does("HAS", "FINISHES") and clause.does("MUST")
    if not (takes or must_have) or not clause.is_object(names):
        return None
    return _by_the_way(clause, names, clause.statement(Holds, names).saying("NEEDS"))


def _are_it(clause: Clause, names: Noun) -> Statements | None:
    """`so it must be A4`, `E2 is it`, `which can only be D3`."""
    has_it = clause.of_sort("pronoun") or (not clause.subject and clause.does("MUST", "ONLY"))
    is_it = clause.does("IS") and has_it and not clause.facts and not names.follows("NEAR", "WITH", "BY")
    return _by_the_way(clause, names) if is_it else None


def _are_shared(clause: Clause, names: Noun) -> Statements | None:
    """`A2 and B2 share A1`."""
    return (
        (clause.statement(Touches if names is clause.subject else Shared, names),)
        if clause.does("SHARES")
        else None
    )


def _finish(clause: Clause, names: Noun) -> Statements | None:
    """`B3 satisfies C2`, `C2 is satisfied by B3`."""
    if not clause.does("FINISHES") or clause.is_object(names) or len(clause.nouns) < 2:
        return None
    return replace(clause.statement(Named), rule=DONE), clause.statement(Touches, names)


def _touch(clause: Clause, names: Noun) -> Statements | None:
    """`B2 has C1`, `C1 is next to B2`, `..., thanks to C1`."""
    is_near = clause.does("IS") and clause.has_phrase("NEAR", "IN", "WITH")
    is_note = not clause.verb and (clause.facts or names.follows("WITH", "BY"))
    if not (clause.does("HAS", "TOUCHES") or is_near or is_note) or clause.nouns == [clause.subject]:
        return None
    return (clause.statement(Touches, names).saying(*["SQUARES_FIRST"] * (names is clause.subject)),)
