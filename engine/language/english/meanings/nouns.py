"""Noun phrases about mines and squares, and their pieces."""

from dataclasses import replace

from engine.language.english.grammar.parsing import Word
from engine.language.english.meanings.phrases import Meanings, Noun, Parts, each, gathered, kinds_in
from engine.language.english.statements import MANY, Count


def _count(parts: Parts) -> Noun:
    noun = gathered("count", parts)
    numbers = [word.token.number for word in parts if word.kind == "NUM"]
    count = Count(0 if noun.says("AT_MOST") else numbers[0], MANY if noun.says("AT_LEAST") else numbers[-1])
    return replace(noun, count=count).saying(*parts[-1].token.kinds & {"DIGIT"})


def _modifier(parts: Parts) -> Noun:
    noun = gathered("modifier", parts)
    # The words of "the 2's" say nothing about the noun after it.
    return replace(noun, words=frozenset({"POSSESSIVE"}), count=None) if noun.facts else noun


def _after(parts: Parts) -> Noun | None:
    """Of the words for "all", only "each" can follow its noun."""
    noun = gathered("after", parts)
    return noun.without("ALL") if noun.says("EACH") or not noun.says("ALL") else None


def _wanted(parts: Parts) -> Noun:
    noun = gathered("wanted", parts)
    return replace(noun, count=None, words=frozenset({"WANTED"}) | noun.words & {"STILL"})


def _reach(parts: Parts) -> Noun:
    noun = gathered("reach", parts)
    reach = Noun(noun.facts, start=noun.start).saying("LEFT" if noun.says("REMAINS", "LEFT") else "REACH")
    if noun.says("NOT", "NEITHER"):
        return replace(reach, facts=(), apart_from=noun.facts).saying("OWN")
    return reach.saying("SHARED") if noun.says("SHARES") else reach


def _counted(sort: str, parts: Parts) -> Noun | None:
    """A noun with its one count worked out: `no`, `both`, `two of its three`, `one at most`."""
    noun, pieces = gathered(sort, parts), list(each(parts, Noun))
    counts = [piece.count for piece in pieces if piece.count]
    has_part = any(piece.sort == "part" and piece.count for piece in pieces)
    denials = sum(piece.says("NO", "NONE") and not piece.count for piece in pieces) + (
        "NO" in kinds_in(parts)
    )
    is_denied_twice = denials > 1 or (denials and counts and not has_part)
    if len(counts) > 1 + has_part or is_denied_twice or (noun.says("NO", "NONE") and noun.says("ALL")):
        return None
    count = noun.count or (Count.exactly(2) if noun.says("BOTH") else None)
    bound = next(
        (piece for piece in pieces if piece.sort == "after" and piece.says("AT_MOST", "AT_LEAST")), None
    )
    if noun.says("NO", "NONE", "NOWHERE"):
        count = Count.exactly(0)
    elif count and bound:
        count = Count(0, count.number) if bound.says("AT_MOST") else Count(count.number, MANY)
    return replace(noun, count=count, whole=counts[1] if len(counts) > 1 else None)


def _mines(parts: Parts) -> Noun | None:
    noun = _counted("mines", parts)
    if noun is None or (noun.says("HIDDEN") and not noun.says("MINE")):
        return None
    if noun.says("AMOUNT") and not noun.says("ITS", "POSSESSIVE", "MINE", "THE", "ALL"):
        return None  # "Number 3" is a fact.
    if noun.says("AMOUNT") and noun.count and not noun.says("MINE", "OF"):
        return None  # So are "the two numbers".
    if noun.says("ALL") and noun.says("IT"):
        return noun.saying("HEADLESS")
    if noun.says("MINE", "AMOUNT", "NONE", "IT") or (noun.says("ALL") and noun.says("WANTED")):
        return noun
    return noun.saying("HEADLESS") if _can_do_without_noun(noun, parts[0]) else None


def _can_do_without_noun(noun: Noun, first: Noun) -> bool:
    """`two` and `the other` are mines. `The 2`, `a zero` and `the left 1` are numbers on the board."""
    is_placed = noun.says("WHERE") or (first.says("LEFT") and noun.says("DIGIT"))
    has_article = noun.says("THE") or (noun.says("A") and noun.counts(0))
    is_fact = noun.says("DIGIT") and has_article and not noun.says("OTHER", "LEFT", "OF", "WANTED")
    is_just_no = noun.says("NO") and not noun.says("MORE", "NUM")
    is_just_both = noun.says("BOTH") and not noun.says("NUM")
    picks_some = noun.count or noun.says("ORDINAL", "OTHER", "MORE", "ANY", "LEFT", "ENOUGH", "POSSESSIVE")
    return bool(picks_some) and not (is_placed or is_fact or is_just_no or is_just_both)


def _places(parts: Parts) -> Noun | None:
    noun = _counted("places", parts)
    if noun is None or noun.whole or (noun.says("NOTHING") and not noun.says("HIDDEN", "LEFT", "OTHER")):
        return None
    is_just_a_number = noun.says("WHERE", "LEFT", "DIGIT") or not noun.count
    if not noun.says("PLACE", "EVERYWHERE", "NOWHERE", "ALL") and is_just_a_number:
        return None
    if noun.count:
        return noun
    if noun.says("EVERYWHERE"):
        return noun.saying("ALL", "PLURAL")
    is_one = noun.says("ONLY", "LAST") and not noun.says("PLURAL", "ENOUGH", "ROOM")
    return replace(noun, count=Count.exactly(1)) if is_one else noun


def _squares(parts: Parts) -> Noun | None:
    noun = gathered("names", parts)
    opened = tuple(word.token.names[0] for word in each(parts, Word) if word.kind == "FACT")
    is_square = not noun.says("STATED") and all(name[0].isupper() for name in opened)
    return replace(noun, squares=noun.squares + opened) if is_square else None


def _phrase(parts: Parts) -> Noun:
    preposition, noun = parts[0].token, parts[1]
    assert isinstance(noun, Noun)
    return replace(noun, preposition=preposition.kinds).saying(*preposition.marks)


MEANINGS: Meanings = {
    "count": _count,
    "modifier": _modifier,
    "after": _after,
    "wanted": _wanted,
    "reach": _reach,
    "mines": _mines,
    "places": _places,
    "squares": _squares,
    "phrase": _phrase,
    "aim": lambda parts: replace(parts[-1], preposition=frozenset({"FOR"})),
    # A rule's name stands where its squares would.
    "rule": lambda parts: replace(gathered("rule", parts), squares=parts[0].token.names),
    "noun": lambda parts: parts[0],
}
