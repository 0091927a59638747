"""Equations between squares, where a mine is 1 and a safe square 0."""

from engine.facts import TOTAL
from engine.language.english.grammar.parsing import Word
from engine.language.english.meanings.phrases import Meanings, Parts, each, gathered, start_of
from engine.language.english.statements import (
    IT,
    MANY,
    Claimed,
    Compared,
    Count,
    Holds,
    Side,
    Statements,
    Sum,
)


def _term(parts: Parts) -> Side | None:
    kind, token = parts[0]
    if kind == "OPEN":
        return next(each(parts, Side))
    if kind == "NUM":
        return Side((), token.number)
    name, *others = token.names or (TOTAL,)
    return None if others or "STATED" in token.marks else Side(((name, 1),), 0)


def _side(parts: Parts) -> Side:
    left, *right = each(parts, Side)
    return left.plus(right[0], 1 if parts[1].kind == "PLUS" else -1) if right else left


def _sum(parts: Parts) -> Statements:
    """`B1 = C1 = 1` claims both. So, by the way, do `B1 + C1 = 2` and `B1 + C1 = 0`."""
    sides, facts = tuple(each(parts, Side)), gathered("sum", parts).facts
    start = next(word.token.start for word in each(parts, Word) if word.kind == "EQUALS")
    said = Sum(facts, words=frozenset({"SOURCE"} if facts else ()), start=start, sides=sides)
    values = {side.constant for side in sides if not side.weights}
    value = values.pop() if len(values) == 1 else None
    plain = [side.names for side in sides if side.is_plain]
    singles = tuple(names[0] for names in plain if len(names) == 1)
    if singles and value in (0, 1):
        squares, implied = singles, bool(facts)
    elif plain and value in (0, len(plain[0])):
        squares, implied = plain[0], True
    else:
        return (said,)
    return (
        Claimed((), squares, start=start, mine=bool(value), implied=implied, details=(said,)).saying(
            "EQUALS"
        ),
    )


def _bounded_sum(parts: Parts) -> Statements | None:
    [side], noun = each(parts, Side), gathered("sum", parts)
    number = next(word.token.number for word in each(parts, Word) if word.kind == "NUM")
    count = Count(0, number) if noun.says("AT_MOST") else Count(number, MANY)
    holds = Holds(noun.facts or (IT,), side.names, count, start=noun.start)
    return (holds if noun.facts else holds.saying("UNSAID"),) if side.is_plain else None


MEANINGS: Meanings = {
    "term": _term,
    "side": _side,
    "sum": _sum,
    "bounded_sum": _bounded_sum,
    "subtracting": lambda parts: (Compared(start=start_of(parts)),),
}
