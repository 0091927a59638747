"""The pieces that a clause is made of."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from engine.language.english.grammar.parsing import Word
from engine.language.english.statements import Count, Mention, Worded

T = TypeVar("T")
# The meanings of a rule's parts, in order.
Parts = Sequence[Any]
Meanings = dict[str, Callable[[Parts], Any]]


@dataclass(frozen=True)
class Noun(Worded):
    """Its `facts` are the ones that it is, or that it belongs to."""

    # The name of the rule that made it, such as facts, mines, places or names.
    sort: str = ""
    preposition: frozenset[str] = frozenset()
    # In "two of its three mines", three.
    whole: Count | None = None
    # In "the squares that B2 does not touch", B2.
    apart_from: tuple[Mention, ...] = ()
    # In "all but C1", C1.
    excepted: tuple[str, ...] = ()

    def follows(self, *prepositions: str) -> bool:
        return not self.preposition.isdisjoint(prepositions)


def each(parts: Parts, sort: type[T]) -> Iterator[T]:
    return (part for part in parts if isinstance(part, sort))


def kinds_in(parts: Parts) -> set[str]:
    """The parts of speech of a rule's own words."""
    return {word.kind for word in each(parts, Word)}


def start_of(parts: Parts) -> int:
    starts = (part.token.start if isinstance(part, Word) else getattr(part, "start", None) for part in parts)
    return next(start for start in starts if start is not None)


def gathered(sort: str, parts: Parts) -> Noun:
    """All that the parts hold, in one noun."""
    words, facts, squares, apart_from, count = set[str](), list[Mention](), list[str](), list[Mention](), None
    for part in parts:
        if isinstance(part, Word):
            words |= {part.kind, *part.token.marks}
            squares += part.token.names if part.kind == "SQUARES" else ()
        elif isinstance(part, Noun):
            words |= part.words
            facts += part.facts
            squares += part.squares
            apart_from += part.apart_from
            count = count or part.count
    return Noun(
        tuple(facts),
        tuple(squares),
        count,
        frozenset(words),
        start_of(parts),
        sort,
        apart_from=tuple(apart_from),
    )
