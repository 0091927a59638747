"""Dropping fillers, and turning words such as "only" and "already" into marks on their neighbours."""

from collections.abc import Iterable
from itertools import pairwise

from engine.language.english.words import vocabulary
from engine.language.english.words.tokens import Token, nothing

_ARTICLES = frozenset({"A", "THE"})
_NOUN_STARTS = "NUM", "PLACE", "MINE", "SQUARES", "FACT", "NUMBER", "HIDDEN", "SHARED", "OTHER", "LEFT"
_SHOWING = ("prove", "mean", "imply", "yield", "establish", "confirm")
_ADVERBS = ("therefore", "thus", "consequently", "accordingly", "hence")


def with_marks(tokens: Iterable[Token]) -> list[Token]:
    kept, marks = [nothing()], frozenset[str]()
    for token, following in pairwise([*tokens, nothing()]):
        last = kept[-1]
        _settle_by_what_follows(token, last, following, marks)
        _settle_sense(token, last, marks)
        if _is_adverb(token, kept):
            continue
        if last.text == "first" and len(kept) == 2 and not token.can_be("ROW", "COLUMN", "MINE", "NUM"):
            kept.pop()
        if not token.can_be("FILLER", *vocabulary.MARKS):
            if token.can_be("STOP", "COMMA", "SO", "BECAUSE", "AND") and not token.can_be("IS"):
                last.marks |= marks - _ARTICLES  # "It has its mine already, so ..."
            token.marks |= frozenset() if token.kinds == {"COMMA"} else marks
            kept.append(token)
            marks = frozenset()
        elif last.can_be("NOT", "DENY") and not token.can_be(*_ARTICLES, "THERE", "SPEAKER"):
            token.becomes("UNKNOWN")  # "Not obviously safe" is not "not safe".
            kept.append(token)
        else:
            marks |= token.kinds.intersection(vocabulary.MARKS)
    kept[-1].marks |= marks - _ARTICLES
    return kept[1:]


def _settle_by_what_follows(token: Token, last: Token, following: Token, marks: frozenset[str]) -> None:
    is_counting = (
        "WOULD" in marks
        or (last.can_be("IS") and token.text == "counting")
        or ("SPEAKER" in marks and following.can_be("NUM"))
    )
    if token.text in ("these", "those") and last.can_be("OF") and not following.can_be(*_NOUN_STARTS):
        token.becomes("IT")  # "All of those lie within B2."
    elif token.text == "+" and last.can_be("DIGIT") and following.can_be("DIGIT", "SQUARES"):
        token.becomes("PLUS")
    elif token.text == "it" and last.can_be("AND", "COMMA", "STOP") and following.text in _SHOWING:
        token.becomes("FILLER")  # "..., and it proves that B1 is safe."
    elif (
        token.text in ("count", "counting") and is_counting and not following.can_be("FACT", "FILLER", "STOP")
    ):
        token.becomes("FILLER" if "SPEAKER" in marks else "TOUCHES")  # "I count four squares" names no rule.


def _settle_sense(token: Token, last: Token, marks: frozenset[str]) -> None:
    """Where the words just before leave a word one sense, give it that one."""
    if token.text == "then" and last.can_be("GREATER", "SMALLER"):
        token.becomes("THAN")
    elif token.text == "'s" and marks:  # "That's", "there's".
        token.becomes("IS")
    elif token.text == "its" and last.can_be("HAS", "NEEDS", "TOUCHES"):
        token.becomes("ITS")
    elif last.text == "its" and token.can_be(*_ARTICLES, "NOT", "ALREADY", "NOW"):
        last.becomes("IS")
    elif token.can_be("NO") and token.can_be("NUM") and marks & _ARTICLES:  # "The zero."
        token.becomes("NUM", "DIGIT")
    elif token.text in ("were", "should") and last.can_be("STOP"):  # "Were B1 safe, ..."
        token.becomes("IF")
    elif token.can_be("REPORT") and "SPEAKER" in marks:  # "We get ...", "I use ..."
        token.becomes("COMMA")


def _is_adverb(token: Token, before: list[Token]) -> bool:
    """In "A1 is then full" and "A1 then needs B1", the word does not end the clause."""
    last = before[-1]
    if not token.can_be("SO") or token.text not in ("then", *_ADVERBS):
        return False
    is_after_subject = (
        last.can_be("FACT") and token.text == "then" and before[-2].can_be("STOP", "AND", "COMMA")
    )
    is_after_it = last.text == "it" and token.text != "then"
    return is_after_subject or is_after_it or (last.can_be("IS") and not last.can_be("SAFE", "COMMA"))
