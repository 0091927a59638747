"""A description taken apart: its subject, the senses of its verb, and all its nouns."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeVar

from engine.language.english.meanings.phrases import Noun
from engine.language.english.statements import IT, Mention, Statement, Statements

S = TypeVar("S", bound=Statement)


@dataclass
class Clause:
    subject: Noun | None
    # Every sense of the verb, with its marks, and NOT if it is negated. Empty if there is no verb.
    verb: frozenset[str]
    nouns: list[Noun]
    start: int

    def does(self, *senses: str) -> bool:
        return not self.verb.isdisjoint(senses)

    def of_sort(self, *sorts: str) -> list[Noun]:
        return [noun for noun in self.nouns if noun.sort in sorts]

    def has_phrase(self, *prepositions: str) -> bool:
        return any(noun.follows(*prepositions) for noun in self.nouns)

    def is_object(self, noun: Noun) -> bool:
        return noun is not self.subject and not noun.preposition

    @property
    def facts(self) -> tuple[Mention, ...]:
        return tuple(dict.fromkeys(fact for noun in self.nouns for fact in noun.facts + noun.apart_from))

    @property
    def is_negated(self) -> bool:
        return "NOT" in self.verb

    def statement(self, sort: type[S], *nouns: Noun) -> S:
        """A statement about the clause's facts, with the count and the squares of these nouns."""
        words = self.verb.union(*(noun.words | noun.preposition & {"NEAR", "FOR"} for noun in nouns))
        words = words.union(
            *(noun.words & {"ONLY", "ALREADY", "THERE", "EACH"} for noun in self.of_sort("facts"))
        )
        if not self.facts and not (self.subject and self.subject.sort == "pronoun"):
            words |= {"UNSAID"}
        if len(self.nouns) > 3 or words & {"REACH", "WANTED"}:
            words |= {"LOOSE"}
        squares = tuple(square for noun in nouns for square in noun.squares)
        count = next((noun.count for noun in nouns if noun.count), None)
        return sort(
            self.facts or (IT,), squares, count, words, min([noun.start for noun in nouns] or [self.start])
        )


# One thing that a clause might be saying. It answers None if the clause says something else.
Frame = Callable[..., Statements | None]


def first_that_fits(frames: Iterable[Frame], clause: Clause, *nouns: Noun) -> Statements | None:
    return next(filter(None, (frame(clause, *nouns) for frame in frames)), None)
