"""What all statements share.

A statement's `words` are the parts of speech and the marks of its words, and perhaps some of these:
    UNSAID      it names no fact, not even as "it"
    HEADLESS    its count has no noun, as in "needs two"
    ASIDE       it only describes the squares of a claim, and gives no reason
    PART, WHOLE it is one of the counts in "two of its three mines"
    LOOSE       its clause is too involved for us to be sure that it is false
"""

from collections.abc import Iterator, Set
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from engine import phrases
from engine.language.english.statements.situation import Situation

# What a statement may describe: one of two rules, or a comparison of facts that has yet to get its name.
DONE, FULL, COMPARISON = "done", "full", "comparison"
MANY = 1 << 30


class Mention(NamedTuple):
    """A fact as a sentence refers to it: by `name`, or as "the 2" or "the top row"."""

    name: str = ""
    # The number that it is said to show. For "the second row", 2.
    value: int | None = None
    where: frozenset[str] = frozenset()
    # As in "the 1s".
    plural: bool = False

    @property
    def is_line(self) -> bool:
        return bool(self.where & {"row", "column"})


IT = Mention("it")


class Count(NamedTuple):
    least: int
    most: int

    @classmethod
    def exactly(cls, number: int) -> "Count":
        return cls(number, number)

    @property
    def is_exact(self) -> bool:
        return self.least == self.most

    @property
    def number(self) -> int:
        """The one that was written."""
        return self.least if self.most == MANY else self.most

    def __str__(self) -> str:
        if self.is_exact:
            return str(self.least)
        if self.most == MANY:
            return f"at least {self.least}"
        return f"from {self.least} to {self.most}" if self.least else f"at most {self.most}"

    def of(self, noun: str) -> str:
        return f"{self} {noun}{'' if self.number == 1 else 's'}"


class Fault(NamedTuple):
    """Why a statement is false. If it is not `certain`, some other sense of the words may be true."""

    message: str
    squares: Set[str] = frozenset()
    certain: bool = True


DOUBTFUL = Fault("", certain=False)


@dataclass(frozen=True)
class Worded:
    """Some words of a line, and the facts, squares and count that they speak of."""

    facts: tuple[Mention, ...] = ()
    squares: tuple[str, ...] = ()
    count: Count | None = None
    words: frozenset[str] = frozenset()
    # Where it starts in the line, from 0.
    start: int = 0

    def says(self, *words: str) -> bool:
        return not self.words.isdisjoint(words)

    def counts(self, number: int) -> bool:
        return self.count == Count.exactly(number)

    def saying(self, *words: str) -> Self:
        return replace(self, words=self.words.union(words))

    def without(self, *words: str) -> Self:
        return replace(self, words=self.words.difference(words))


@dataclass(frozen=True)
class Statement(Worded):
    @property
    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(fact.name for fact in self.facts))

    def describes(self, seen: Situation) -> str:
        """The rule that it describes, if any. Whatever is said of several facts compares them."""
        return COMPARISON if len(seen.facts) > 1 else self.rule_for(seen.facts[0], seen)

    def rule_for(self, _fact: str, _seen: Situation) -> str:
        return ""

    def faults(self, seen: Situation) -> Iterator[Fault]:
        """Unless a subclass says otherwise, the statement is about each of its facts."""
        return filter(None, (self.fault_in(fact, seen) for fact in self.names))

    def fault_in(self, _fact: str, _seen: Situation) -> Fault | None:
        return None

    def are_all_the_mines(self, fact: str, seen: Situation) -> bool:
        """Whether its squares are known mines, of a fact that has as many as its number."""
        return bool(self.squares) and all(map(seen.is_mine, self.squares)) and not seen.need(fact).mines

    def out_of_reach(self, fact: str, seen: Situation) -> Fault | None:
        if stray := set(self.squares) - seen.reach(fact):
            verb = "touch" if fact in seen.kernel.squares else "have"
            return Fault(f"{phrases.fact(fact)} does not {verb} {phrases.squares(stray)}.", stray)
        return None


Statements = tuple[Statement, ...]
