"""Sentences, the links between their clauses, and the short clauses that frame a supposition."""

from engine.language.english.grammar.parsing import Word
from engine.language.english.meanings.cues import guess
from engine.language.english.meanings.phrases import Meanings, Noun, Parts, each, gathered, start_of
from engine.language.english.statements import (
    IT,
    Broken,
    Cited,
    Echo,
    Link,
    Mention,
    Named,
    Split,
    Statements,
    Touches,
)
from engine.language.english.words.tokens import Token


def link(token: Token) -> Statements:
    return (Link(words=token.kinds | token.marks, start=token.start),)


def _sentence(parts: Parts) -> Statements:
    return tuple(statement for clause in parts for statement in clause)


def _broken(parts: Parts) -> Statements | None:
    noun = gathered("broken", parts)
    cannot = any(word.token.text.startswith(("not_", "never_")) for word in each(parts, Word))
    return (
        None if noun.says("CAN") and not cannot else (Broken(noun.facts, words=noun.words, start=noun.start),)
    )


def _cannot_be(parts: Parts) -> Statements | None:
    noun = gathered("broken", parts)
    return (Broken(start=noun.start),) if noun.says("CAN") else None


def _pattern(parts: Parts) -> Statements:
    """`1-2` cites a 1 and a 2."""
    numbers = {word.token.number for word in parts if word.kind == "DIGIT"}
    facts = tuple(Mention("", number, plural=len(numbers) == 1) for number in sorted(numbers))
    return (Cited(facts, start=start_of(parts)),)


def _split(parts: Parts) -> Statements | None:
    noun = gathered("split", parts)
    are_mines = [state.says("MINE", "MINED") for state in each(parts, Noun) if state.sort == "state"]
    is_both_ways = not are_mines or (len(set(are_mines)) == 2) != noun.says("NOT")
    if len(noun.squares) != 1 or noun.says("FACT") or not is_both_ways:
        return None
    split = Split(squares=noun.squares, start=noun.start)
    return (split if are_mines[:1] == [False] else split.saying("MINE"),)


def _echo(parts: Parts) -> Statements:
    noun = gathered("echo", parts)
    return (Echo(squares=noun.squares, words=noun.words, start=noun.start),)


def _cited_hidden(parts: Parts) -> Statements:
    """A hidden square is no fact, as the kernel will say."""
    names = {word.kind: word.token.names for word in parts}
    return (Named(tuple(map(Mention, names["SQUARES"])), start=start_of(parts), rule=names["RULE"][0]),)


def _squares_alone(parts: Parts) -> Statements:
    noun = gathered("squares", parts)
    return (Touches((IT,), noun.squares, None, noun.words, noun.start).saying("UNSAID", "ALONE"),)


MEANINGS: Meanings = {
    "tidy": _sentence,
    "untidy": _sentence,
    "link": lambda parts: link(parts[0].token),
    "it_shows": lambda parts: (Link(start=start_of(parts)).saying("SO"),),
    "unpunctuated": lambda parts: (Link(start=parts[0][0].start).saying("RUN_ON"), *parts[0]),
    "unclear": lambda parts: guess([word.token for word in parts]),
    "broken": _broken,
    "cannot_be": _cannot_be,
    "pattern": _pattern,
    "split": _split,
    "whichever": lambda parts: (Named(start=start_of(parts), rule="either-way"),),
    "echo": _echo,
    "cited_hidden": _cited_hidden,
    "squares_alone": _squares_alone,
    "likewise": _squares_alone,
}
