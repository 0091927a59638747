"""Guesses from single words, for where the grammar finds no reading. A guess can only shape a suggestion."""

from collections.abc import Iterator, Sequence

from engine.facts import TOTAL
from engine.language.english.statements import Broken, Claimed, Mention, Named, Statement, Statements, Unclear
from engine.language.english.words.tokens import Token, nothing

_MINE = "MINE", "MINED", "FLAGS"
_NEGATIONS = "NOT", "NO", "NONE", "NEITHER", "DENY", "PREVENTS"


def guess(tokens: Sequence[Token]) -> Statements:
    words = frozenset(word for token in tokens for word in token.kinds | token.marks)
    squares = tuple(name for token in tokens if token.can_be("SQUARES") for name in token.names)
    unclear = Unclear(tuple(_facts(tokens)), squares, None, words, tokens[0].start)
    said: list[Statement] = [unclear]
    if not unclear.says("NOT"):
        said += [Named(start=token.start, rule=token.names[0]) for token in tokens if token.can_be("RULE")]
    cannot = unclear.says("NOT") and unclear.says("CAN") and not squares
    if cannot or (unclear.says("BROKEN", "BREAKS") and not unclear.says("NOT")):
        said.append(Broken(unclear.facts[-1:], start=unclear.start))
    return (*said, *_claims(tokens, unclear))


def _facts(tokens: Sequence[Token]) -> Iterator[Mention]:
    padded = [*tokens, nothing(), nothing()]
    for token, second, third in zip(padded, padded[1:], padded[2:], strict=False):
        is_count = second.can_be("MINE", "PLACE", "HIDDEN")
        is_named_next = second.can_be("AT", "IN") and third.can_be("FACT")
        if token.can_be("FACT", "TOTAL"):
            yield Mention(
                token.names[0] if token.can_be("FACT") else TOTAL,
                token.number if "STATED" in token.marks else None,
            )
        elif token.can_be("DIGIT") and "THE" in token.marks and not (is_count or is_named_next):
            yield Mention("", token.number)


def _claims(tokens: Sequence[Token], unclear: Unclear) -> Iterator[Claimed]:
    """Each list of squares goes with the nearest word for safe or mine, and each negation flips that."""
    states = [at for at, token in enumerate(tokens) if token.can_be("SAFE", "CLEARS", *_MINE)]
    negations = sum(token.can_be(*_NEGATIONS) for token in tokens)
    for at, token in enumerate(tokens):
        if states and token.can_be("SQUARES") and "OR" not in token.marks:
            is_mine = tokens[min(states, key=lambda state: abs(state - at - 0.5))].can_be(*_MINE)
            is_negated = (negations + tokens[at - 1].can_be("EXCEPT")) % 2 == 1
            is_about_a_fact = bool(unclear.facts) and (is_mine or is_negated)
            implied = is_about_a_fact or unclear.says("EXCEPT", "ALL") or (is_mine and unclear.says("NUM"))
            yield Claimed(squares=token.names, start=token.start, mine=is_mine != is_negated, implied=implied)
