"""The ways of referring to a fact."""

from dataclasses import replace

from engine.facts import TOTAL
from engine.language.english.grammar.parsing import Word
from engine.language.english.meanings.phrases import Meanings, Noun, Parts, each, gathered, kinds_in
from engine.language.english.statements import IT, Mention

# The marks on a fact that say something of its clause.
_KEPT = frozenset({"ONLY", "ALREADY", "NOW", "THERE"})


def _numbers(parts: Parts) -> list[int]:
    return [word.token.number for word in each(parts, Word) if word.kind in ("NUM", "DIGIT")]


def _facts(parts: Parts) -> Noun | None:
    noun = gathered("facts", parts)
    if noun.says("OR"):
        return None
    if "NUMBER" in kinds_in(parts):  # "The number", or "the numbers A2 and B2".
        if _numbers(parts) not in ([], [len(noun.facts) or 2]):
            return None
        return replace(noun, facts=noun.facts or (IT,), words=frozenset({"NUMBER"}))
    return noun.without("AND", "COMMA")


def _fact(parts: Parts) -> Noun | None:
    """`B2`, `B2=1`, `B2's 1`, `row 3`, `the total of 5`."""
    if isinstance(parts[0], Noun):
        return parts[0]
    noun, tokens = gathered("facts", parts), {word.kind: word.token for word in parts}
    stated = {token.number for kind, token in tokens.items() if kind == "DIGIT" or "STATED" in token.marks}
    mention = Mention(tokens["FACT"].names[0] if "FACT" in tokens else TOTAL, min(stated, default=None))
    return replace(noun, facts=(mention,), words=noun.words & _KEPT) if len(stated) < 2 else None


def _line(parts: Parts) -> Noun:
    """`the second row`, `the left column`, `each row`."""
    noun, first = gathered("facts", parts), parts[0]
    where = {"row" if noun.says("ROW") else "column", *[first.token.text] * (first.kind in ("WHERE", "LEFT"))}
    mention = Mention("", first.token.number if first.kind == "ORDINAL" else None, frozenset(where))
    return replace(noun, facts=(mention,), words=noun.words & _KEPT)


def _mention(parts: Parts, name: str = "", plural: bool = False) -> Mention:
    where = frozenset(word.token.text for word in each(parts, Word) if word.kind == "WHERE")
    return Mention(name, _numbers(parts)[-1], where, plural)


def _value(parts: Parts) -> Noun | None:
    """`the 2`, `the 2 at B3`, `the corner 2`. A lone digit is BARE, and is a fact only after a rule."""
    noun, tokens = gathered("facts", parts), {word.kind: word.token for word in parts}
    number, name = tokens["NUM"], tokens["FACT"].names[0] if "FACT" in tokens else ""
    is_digit = (number.can_be("DIGIT") or number.number == 0) and number.number < 9
    is_placed = noun.says("THE") and name
    if noun.says("STATED") or name.islower() or not (is_digit or is_placed or noun.says("NUMBER")):
        return None
    if number.text == "one" and not noun.says("NUMBER"):  # "The one at B2" may show any number.
        return replace(noun, facts=(Mention(name),), words=frozenset())
    is_bare = len(parts) == 1 and not noun.says("THE", "A")
    return replace(
        noun, facts=(_mention(parts, name),), words=noun.words & (_KEPT | {"A"}) - {"ONLY"}
    ).saying(*["BARE"] * is_bare)


def _values(parts: Parts) -> Noun | None:
    """`the two 1s`, `the 1s at A2 and B2`."""
    noun, both = gathered("facts", parts), _mention(parts, plural=True)
    named = tuple(fact._replace(value=both.value) for fact in noun.facts)
    if _numbers(parts)[:-1] not in ([], [len(named) or 2]):
        return None
    return replace(noun, facts=named or (both,), words=noun.words & {"EACH"} | {"PLURAL"})


MEANINGS: Meanings = {"facts": _facts, "fact": _fact, "line": _line, "value": _value, "values": _values}
