"""Claims that squares are safe, or are mines. Any doubt about a negation's scope turns a reading down."""

from dataclasses import replace

from engine.language.english.grammar.parsing import Word
from engine.language.english.meanings.about_places import region
from engine.language.english.meanings.clause import Clause
from engine.language.english.meanings.phrases import Meanings, Noun, Parts, each, gathered, kinds_in, start_of
from engine.language.english.statements import Cited, Claimed, Count, Statements


def _target(parts: Parts) -> Noun | None:
    """The squares that a claim is about. With PLACE, they are described and need not be named."""
    left_out = [part for part in each(parts, Noun) if part.sort == "except"]
    noun, kinds = gathered("target", [part for part in parts if part not in left_out]), kinds_in(parts)
    is_all_around = kinds & {"ALL", "NONE"} and (left_out or noun.facts or noun.says("NEAR"))
    if is_all_around or noun.says("HIDDEN", "OWN", "OTHER", "EVERYWHERE"):
        noun = noun.saying("PLACE")
    if not noun.says("PLACE", "IT", "ALL", "SQUARES", "FACT", "THE", "NEITHER") or _picks_only_some(
        noun, parts
    ):
        return None
    count = noun.count or (Count.exactly(2) if noun.says("BOTH") else None)
    if noun.says("NO", "NONE", "NEITHER"):
        noun, count = noun.saying("NEGATIVE"), None
    elif noun.says("ALL") and noun.counts(1):  # "Every one of them."
        count = None
    return replace(noun, count=count, excepted=tuple(square for part in left_out for square in part.squares))


def _picks_only_some(noun: Noun, parts: Parts) -> bool:
    """`B1 or C1`, `two squares` and `one of its squares` do not say which."""
    if noun.says("OR") and not kinds_in(parts) & {"NEITHER", "NONE"}:
        return True
    if noun.says("NO"):
        return noun.says("NUM")
    is_definite = noun.says("THE", "ALL", "ITS", "POSSESSIVE") and bool(noun.count and noun.count.is_exact)
    is_a_part = any(
        part.says("OF") and part.count and not part.says("ALL", "NONE")
        for part in each(parts, Noun)
        if part.sort != "of_fact"
    )
    return is_a_part or (noun.count is not None and not is_definite and not noun.counts(0))


def _bit(parts: Parts) -> Noun | None:
    """As a variable, a mine is 1. "A 1" is a number on the board."""
    number = parts[0].token
    if number.number > 1 or "A" in number.marks or number.text == "one":
        return None
    return Noun(start=number.start, sort="state").saying("MINED" if number.number else "SAFE", "DIGIT")


def _claim(parts: Parts) -> Statements | None:
    nouns = {noun.sort: noun for noun in each(parts, Noun)}
    state, target = nouns["state"], nouns.get("target") or nouns.get("names")
    said = gathered("claim", [part for part in parts if isinstance(part, Word) or part is state])
    negations = said.says("NOT") + said.says("NO") + bool(target and target.says("NEGATIVE"))
    # "Both are not mines" may mean that neither is, or that one is not.
    is_of_all = "ALL" in kinds_in(parts) or bool(target and target.says("ALL") and said.says("NOT"))
    lacks_verb = bool(target and target.says("NONE")) and not said.says("IS", "HAS")
    if negations > 1 or (negations and is_of_all) or lacks_verb:
        return None
    if not (
        _fits(target, state, nouns.get("count"), bool(negations)) if target else _stands_alone(said, parts)
    ):
        return None
    # "It can be safe" is a guess. "It can't be", "it can only be" and "it can be opened" are not.
    is_action = said.says("SPEAKER") and bool(target and state.start < target.start)  # "We can clear B1."
    if negations or is_action or said.says("ONLY", "CLEARS", "MINED", "ACTION"):
        said = said.without("CAN")
    return _claimed(target, state.says("MINE", "MINED") != bool(negations), said.without("PLACE", "ONLY"))


def _stands_alone(said: Noun, parts: Parts) -> bool:
    """`There is a mine` and `no mine` speak of no square in particular, and `is 1` of a number."""
    is_somewhere = said.says("THERE") and not said.says("THE")
    return not said.says("DIGIT") and not (
        said.says("MINE") and (is_somewhere or (said.says("NO") and len(parts) == 1))
    )


def _fits(target: Noun, state: Noun, count: Noun | None, is_negated: bool) -> bool:
    """`A mine at B1 and C1` and `one mine at B1, C1` may be just one mine."""
    is_singular = state.says("MINE") and state.says("A", "THE") and not state.says("PLURAL")
    if is_singular and state.start < target.start and len(target.squares) > 1 and not is_negated:
        return False
    if state.says("DIGIT") and (target.says("FACT") or not target.says("SQUARES", "ALL")):
        return False
    is_choice = target.says("OR") and not target.says("NEGATIVE")
    return not is_choice and (count is None or count.counts(len(target.squares)))


def _claimed(target: Noun | None, mine: bool, said: Noun) -> Statements:
    if target is None:
        return (Claimed(words=said.words, start=said.start, mine=mine),)
    details = _what_it_says_of_its_squares(target)
    words = said.words | (target.without("ONLY") if target.says("PLACE") else target).words
    count = None if details else target.count
    return (
        Claimed(
            target.facts[:1],
            target.squares,
            count,
            words,
            target.start,
            mine,
            target.excepted,
            details=details,
        ),
    )


def _what_it_says_of_its_squares(target: Noun) -> Statements:
    """`B2's two hidden squares are mines` also says that it has two."""
    is_owned = target.facts or target.says("OWN", "SHARED", "ITS")
    if not target.says("PLACE") or not (is_owned or (target.count and not target.squares)):
        return ()
    is_just_singular = target.counts(1) and not target.says("NUM", "OWN", "SHARED", "ALL")
    counted = replace(target, count=None) if is_just_singular else target
    return (region(Clause(None, frozenset({"ASIDE"}), [counted], target.start), counted),)


def _order(parts: Parts) -> Statements | None:
    [target] = each(parts, Noun)
    action = gathered("order", list(each(parts, Word)))
    said = Noun(words=action.words & {"ALREADY", "WOULD", "ONLY"}, start=action.start)
    return None if target.says("NEGATIVE") else _claimed(target, action.says("FLAGS"), said)


def _denial(parts: Parts) -> Statements | None:
    """That two squares are not both safe says nothing of either, so only one can be denied."""
    match [part for part in parts if not isinstance(part, Word)]:
        case [(Claimed(squares=[_], details=()) as claim,)]:
            return (replace(claim, mine=not claim.mine).without("CAN"),)
    return None


MEANINGS: Meanings = {
    "target": _target,
    "bit": _bit,
    "claim": _claim,
    "bare_claim": _claim,
    "order": _order,
    "denial": _denial,
    "forcing": lambda parts: (Cited(parts[0].facts, start=parts[0].start).saying("FORCES"), *parts[-1]),
    "is_there": lambda parts: (Claimed(start=start_of(parts), mine=True, implied=True),),
}
