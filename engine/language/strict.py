"""Strict lines: steps as `str(step)` writes them, in any case. They mean the same on every board."""

import re
from functools import lru_cache

from engine.kernel.rules import BLOCK_RULES, DIRECT_RULES
from engine.kernel.steps import (
    REST,
    Cite,
    Claim,
    Conclude,
    Contradiction,
    Deduce,
    Derive,
    Otherwise,
    Step,
    Suppose,
)

# Between the steps of one line.
AND_THEN = "; "

_SQUARE = r"[a-z]{1,2}[1-9][0-9]{0,5}"
_FACT = rf"(?:{_SQUARE}|total|row [1-9][0-9]{{0,5}}|column [a-z]{{1,2}}|fact \w+)(?:=[0-9]{{1,6}})?"
_CLAIM = rf"{_SQUARE} (?:safe|mine)"
_SQUARES = rf"(?:{_SQUARE}|rest)(?:, (?:{_SQUARE}|rest))*"
_CLAIMS = rf"{_SQUARES} (?:safe|mine)(?:, {_SQUARES} (?:safe|mine))*"
_REASON = rf"by ({'|'.join(DIRECT_RULES)}) ({_FACT}(?:, {_FACT})*)(?: in ({_FACT}))?"
_LEFT_OVER = rf"(?:([0-9]{{1,6}}) mines?(?: in |(?= by)))?({_SQUARES})?"

_DEDUCE = re.compile(rf"({_CLAIMS}) {_REASON}((?: since {_CLAIM})*)")
# These are rarer, so `re` compiles them on first use.
_DERIVE = rf"(fact \w+)(?:: {_LEFT_OVER})? {_REASON}"
_CONCLUDE = rf"so ({_CLAIMS}) by ({'|'.join(BLOCK_RULES)})"
_CASE = rf"(suppose) ({_CLAIM})|otherwise(?: ({_CLAIM}))?"
_CONTRADICTION = rf"contradiction at ({_FACT})"


def split_lines(text: str) -> list[str]:
    """Lines as an editor numbers them. `str.splitlines` would also break at a form feed."""
    return re.split(r"\r\n|\n|\r", text)


def read_strict(line: str) -> tuple[Step, ...] | None:
    """The line's steps, which are none for a blank line or a comment. None if it is not strict."""
    text = line.partition("#")[0].strip("\ufeff \t").lower()
    steps = []
    for part in text.split(AND_THEN) if text else ():
        if (step := _step(part)) is None:
            return None
        steps.append(step)
    return tuple(steps)


def column_of(line: str, name: str) -> int:
    """Where a square, fact or rule is named in a line, or else where the line starts. From 1."""
    found = name and re.search(rf"\b{re.escape(name)}\b", line, re.IGNORECASE)
    return 1 + (found.start() if found else len(line) - len(line.lstrip()))


def _step(text: str) -> Step | None:
    if match := _DEDUCE.fullmatch(text):
        claims, rule, facts, container, uses = match.groups()
        premises = _premises(rule, facts, container)
        leant_on = _claims(uses.replace(" since ", ", ")[2:]) if uses else ()
        return Deduce(_claims(claims), rule, premises, leant_on) if premises else None
    if match := re.fullmatch(_CASE, text):
        return Suppose(*_claims(match[2])) if match[1] else Otherwise(*_claims(match[3] or ""))
    if match := re.fullmatch(_CONTRADICTION, text):
        return Contradiction(_cite(match[1]))
    if match := re.fullmatch(_CONCLUDE, text):
        return Conclude(_claims(match[1]), match[2])
    if (match := re.fullmatch(_DERIVE, text)) and (premises := _premises(*match.groups()[3:])):
        squares = tuple(dict.fromkeys(map(_square, match[3].split(", ")))) if match[3] else ()
        return Derive(match[1], match[4], premises, int(match[2]) if match[2] else None, squares)
    return None


def _square(text: str) -> str:
    return text if text == REST else text.upper()


def _claims(text: str) -> tuple[Claim, ...]:
    claims, squares = [], []
    for part in text.split(", "):
        square, _, state = part.partition(" ")
        squares.append(_square(square))
        if state:
            claims += [Claim(name, state == "mine") for name in squares]
            squares = []
    return tuple(dict.fromkeys(claims))


def _premises(rule: str, facts: str, container: str | None) -> tuple[Cite, ...]:
    """Empty unless each fact is cited once, and `count` alone says which one holds the others."""
    cites = tuple(map(_cite, [*facts.split(", "), container] if container else facts.split(", ")))
    if len(cites) == 1:
        return cites
    return cites if (rule == "count") == bool(container) and len(dict(cites)) == len(cites) else ()


@lru_cache(maxsize=4096)
def _cite(text: str) -> Cite:
    name, _, stated = text.partition("=")
    if name.startswith("column "):
        name = f"column {name.removeprefix('column ').upper()}"
    elif " " not in name and name != "total":
        name = name.upper()
    return Cite(name, int(stated) if stated else None)
