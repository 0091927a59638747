"""Guesses, hedges and questions. They prove nothing, and get a question back."""

import re

from engine.kernel.steps import Claim, Suppose
from engine.language.english.words.tokens import Token
from engine.language.english.words.vocabulary import ASKING
from engine.language.reading import BLANK, NotTaken

_ASKING = re.compile(
    rf"""(?:^|[.?!]) \s* (?:[0-9]+[.)]\s*)* (?:(?:so|but|and|then|ok|hmm|wait)\W+)?
    ( {"|".join(ASKING.split())} | do\ (?:i|we|you) ) (?:n['’]t)? \b (?!:)""",
    re.IGNORECASE | re.VERBOSE,
)
_SAY_IT_PLAINLY = "Is it certain? Then say it plainly."


def questions_in(tokens: list[Token], line: str) -> list[NotTaken]:
    """Raises NotTaken, unless the line goes on to answer its questions: those are only doubts.

    Each question mark becomes a full stop.
    """
    _refuse_hedges(tokens, line)
    marks = [token for token in tokens if token.text == "?"]
    text = line[: tokens[-1].end]
    columns = [match.start(1) + 1 for match in _ASKING.finditer(text)] + [mark.start + 1 for mark in marks]
    first_stop = next((token for token in tokens if token.text == "?" or token.can_be("STOP")), None)
    if tokens[0].text == "what_if" and first_stop in marks:  # "What if B1 is a mine?" supposes it.
        tokens[0].becomes("SUPPOSE")
        columns.remove(marks[0].start + 1)
    last_sentence = max(map(text.rstrip(".?! )").rfind, ".?!")) + 1
    if open_ones := [column for column in columns if column > last_sentence]:
        raise NotTaken(
            "ambiguous", f"That is a question, and a proof needs its answer. {_SAY_IT_PLAINLY}", open_ones[0]
        )
    for mark in marks:
        mark.becomes("STOP")
    return [NotTaken("ambiguous", "", column) for column in columns]


def _refuse_hedges(tokens: list[Token], line: str) -> None:
    if hedge := next((token for token in tokens if token.can_be("HEDGE")), None):
        message = f"A proof says what must be true, so “{line[hedge.start : hedge.end]}” has no place in it."
        # Later lines should not be blamed for standing in the block that this one meant to open.
        supposes = tokens[0].kinds == {"SUPPOSE"} and not any(token.can_be("STOP") for token in tokens[:-1])
        steps = [Suppose(Claim(BLANK, True))] * supposes
        raise NotTaken("ambiguous", f"{message} {_SAY_IT_PLAINLY}", hedge.start + 1, steps=steps)
