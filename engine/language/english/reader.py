"""Reading a line of English. It is understood, or it gets a suggestion to confirm, or a question back."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import groupby, islice, product
from operator import attrgetter
from typing import Any

from engine.grid import Grid
from engine.kernel.judge import Kernel
from engine.kernel.steps import Deduce, Step
from engine.language.english.argument.following import follow
from engine.language.english.argument.trail import Context, Trail
from engine.language.english.grammar.parsing import MOST_READINGS, readings
from engine.language.english.meanings import meaning
from engine.language.english.meanings.cues import guess
from engine.language.english.meanings.sentences import link
from engine.language.english.questions import questions_in
from engine.language.english.statements import Statements
from engine.language.english.words.lexing import lex
from engine.language.english.words.lists import with_lists
from engine.language.english.words.marks import with_marks
from engine.language.english.words.tokens import Token
from engine.language.reading import BLANK, IS_THIS_IT, NotTaken

# A word that can only be one of these ends a clause, so the grammar takes what lies between them.
_LINKS = frozenset(
    [
        "STOP",
        "SO",
        "THEN",
        "BECAUSE",
        "BUT",
        "IF",
        "SUPPOSE",
        "CASE",
        "OTHERWISE",
        "IF_SO",
        "RETRACT",
        "REPORT",
    ]
)
# Parsing costs the cube of a length. Past these counts, tokens get only a guess.
_LONGEST_RUN, _MOST_PARSED = 30, 100


class Reader:
    """Reads the lines of one proof, in order, against what the kernel knows at each."""

    def __init__(self, kernel: Kernel, grid: Grid) -> None:
        self.kernel, self.grid, self.context = kernel, grid, Context()

    def read(self, line: str) -> tuple[Step, ...]:
        """The line's steps, or else NotTaken. The kernel is left as it was."""
        line = line.partition("#")[0].rstrip()
        tokens = with_lists(with_marks(lex(line, self.kernel.facts)))
        if not tokens and re.search(r"[^\W\d]", line):
            raise NotTaken("unreadable", "This line claims nothing. A remark starts with #.")
        if not tokens:
            return ()
        questions = questions_in(tokens, line)
        unknown = [_about_unknown(token, line) for token in tokens if token.can_be("UNKNOWN")]
        known = [token for token in tokens if not token.can_be("UNKNOWN")]
        if not known:
            raise unknown[0]
        by_negation = set(_places_by_a_negation(known))
        trail, *others = _likeliest(
            [
                follow(statements, self.kernel, self.grid, self.context, bool(unknown), by_negation)
                for statements in _readings(known)
            ]
        )
        self.context = trail.context
        if trail.false_detail:
            raise replace(trail.false_detail, steps=trail.steps)
        doubts = unknown + trail.doubts + questions
        if any(_unordered(other.steps) != _unordered(trail.steps) for other in others):
            doubts.append(NotTaken("ambiguous", "This can be read in two ways."))
        if not (trail.steps or doubts or trail.context.split or self.kernel.depth):
            doubts.append(
                NotTaken("no-claim", "What does this line claim? Say which squares are safe, or are mines.")
            )
        if doubts:
            raise _suggesting(doubts, trail.steps, line)
        return tuple(trail.steps)


def _places_by_a_negation(tokens: list[Token]) -> Iterator[int]:
    for at, token in enumerate(tokens):
        if token.can_be("NOT", "NO", "NONE", "DENY") and not token.can_be("DIGIT"):
            yield from (near.start for near in tokens[max(at - 1, 0) : at + 3])


def _readings(tokens: list[Token]) -> Iterator[Statements]:
    parts: list[list[Statements]] = []
    allowance = _MOST_PARSED
    for are_links, group in groupby(tokens, lambda token: token.kinds <= _LINKS):
        run = list(group)
        if are_links:
            parts += ([link(token)] for token in run)
        elif len(run) <= min(_LONGEST_RUN, allowance):
            allowance -= len(run)
            parts.append(_parsed(tuple(map(attrgetter(*Token.__slots__), run))))
        else:
            parts.append([guess(run)])
    return (sum(choice, ()) for choice in islice(product(*parts), MOST_READINGS))


@lru_cache(maxsize=1024)
def _parsed(tokens: tuple[tuple[Any, ...], ...]) -> list[Statements]:
    """Editing one line has all the others checked again."""
    return readings([Token(*fields) for fields in tokens], meaning)


def _likeliest(trails: list[Trail]) -> list[Trail]:
    """Of several readings, one that is clear and true is the one that was meant."""

    def rank(trail: Trail) -> tuple[bool, bool]:
        return bool(trail.doubts), bool(trail.false_detail)

    best = (trail for trail in trails if rank(trail) == min(map(rank, trails)))
    return sorted(best, key=lambda trail: len(trail.doubts))


def _unordered(steps: list[Step]) -> list[object]:
    return [
        (set(step.claims), step.rule, dict(step.premises).keys()) if isinstance(step, Deduce) else step
        for step in steps
    ]


def _about_unknown(token: Token, line: str) -> NotTaken:
    word = line[token.start : token.end]
    if word.startswith(BLANK):
        return NotTaken("why", f"Fill in each {BLANK} first.", token.start + 1)
    if match := re.fullmatch(r"([0-9]{1,3})([a-z]{1,2})", word, re.IGNORECASE):
        message = f"Did you mean {match[2].upper()}{match[1]}? A square is its column, then its row."
        return NotTaken("ambiguous", message, token.start + 1)
    return NotTaken("unknown-word", f"The checker could not place “{word[:40]}”.", token.start + 1)


def _suggesting(doubts: list[NotTaken], steps: list[Step], line: str) -> NotTaken:
    """With no blank, the learner has only to confirm. A blank's own question comes before an unknown word."""
    suggestion = "\n".join(
        BLANK * (isinstance(step, Deduce) and not step.claims) + str(step) for step in steps
    )
    is_whole = bool(suggestion) and BLANK not in suggestion
    doubt = min(
        doubts,
        key=lambda doubt: (not doubt.message, doubt.kind == "unknown-word" and bool(steps) and not is_whole),
    )
    message = doubt.message or "The checker could not follow every word."
    message += f" {IS_THIS_IT}" * is_whole
    return NotTaken(
        doubt.kind, message, doubt.column or len(line) + 1, suggestion=suggestion or None, steps=steps
    )
