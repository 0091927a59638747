"""Cutting a line into tokens. vocabulary.py has the words, and grammar.py reads their order."""

import re
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from engine.facts import TOTAL
from engine.grid import MAX_SIDE, square_name, square_position
from engine.kernel.steps import Cite, Claim
from engine.language import vocabulary
from engine.language.vocabulary import (
    BREAK,
    DERIVED,
    FACT,
    FILLER,
    NUMBER,
    PUZZLING,
    RANGE,
    RULE,
    SQUARE,
    SUPPOSE,
    UNKNOWN,
)


class Token(NamedTuple):
    kind: str
    text: str = ""
    number: int = 0
    squares: tuple[str, ...] = ()
    cite: Cite | None = None
    # For an unknown word, the kind of the nearest known one.
    near: str = BREAK


class Unreadable(Exception):
    """A line is not a step. `token` counts from 0 among the line's tokens; None means the end of the line."""

    def __init__(self, kind: str, message: str, token: int | None = None) -> None:
        super().__init__(message)
        self.kind = kind
        self.token = token
        # The parser fills in what it can: where the fault is, what the line does to a block, what it claims.
        self.column = 1
        self.frame = ""
        self.claims: tuple[Claim, ...] = ()


_MEANINGS = [
    *((words, Token(kind)) for kind, words in vocabulary.WORDS.items()),
    *((words, Token(RULE, rule)) for rule, words in vocabulary.RULE_WORDS.items()),
    *((words, Token(PUZZLING, question)) for words, question in vocabulary.QUESTIONS.items()),
    *((word, Token(NUMBER, number=n)) for n, word in enumerate(vocabulary.NUMBER_WORDS.split())),
    (f"{vocabulary.TOTAL_WORDS} minetotal minecount", Token(FACT, TOTAL, cite=Cite(TOTAL))),
]
_WORDS = {word.replace("_", ""): token for words, token in _MEANINGS for word in words.split()}
_PHRASES = sorted((word for words, _ in _MEANINGS for word in words.split() if "_" in word), reverse=True)

_SQUARE = r"[a-z]{1,2}[0-9]+\b"
_NUMBERING = re.compile(
    rf"""\s* (?:[-*•>]\s*)? (?:
      (?:step|line|case) \s* (?:[0-9]+|one|two|three) \b \s* [.):]?
    | q[0-9]+ [.):] (?=\ {_SQUARE})
    | [(\[]? [0-9]+ (?: (?:\.[0-9]+)+\.? | \s*[-.,):\]] )
    | [0-9]+ (?=\s+ (?!(?:at|in|on|mines?)\b) \w\w)
    )?""",
    re.IGNORECASE | re.VERBOSE,
)
_LEXEME = re.compile(
    rf"""\ ?+ (
      {_SQUARE} (?: =[0-9]+\b | (?: \s*(?:[-–—]|\.\.+|…|to\b|through\b)\s* | : ) {_SQUARE} )?
    | [,;()] | (?:safe|done|full|subset|mine(?=\ by)|by(?=\ [dfs]))\b  # The commonest come early, for speed.
    | (?: col(?:umn)?(?:\.?\s+[a-z]{{1,2}}|[a-rt-z]) | row\s*[0-9]+ )\b
    | fact\s+(?!row\b|row[0-9]|col\b|column|total\b|that\b)\w+
    | (?: {"|".join(_PHRASES).replace("_", "[-_ ]*")} | b/c | ['’]s | (?:see\s+|from\s+)(?:step|line)\s*[0-9]+
        | (?:(?<=\bthe\ )|(?<=done\ )|(?<=full\ )|(?<=\bin\ )) mine\s+(?:total|count)
        | in\s+fact(?=,|\W+{_SQUARE}\W+(?:is|must|won)\b)
        | (?:is|has|shows|says|it['’]?s)\s+an?(?=\s+[0-9]) | let\s(?={_SQUARE}) )\b
    | [a-z]\ [0-9]+\b(?!\s+(?:at|in|on)\b)
    | \w+(?:['’][a-z]+)?
    | -+> | => | !(?=\w) | [!=]= | [^\s!\ufeff\u200b\ufe0f]
    )""",
    re.IGNORECASE | re.VERBOSE,
)


def tokens_of(line: str) -> list[Token]:
    """The tokens that carry meaning: no numbering, no filler and no comment."""
    return [token for token in map(_token, _LEXEME.findall(line, *_extent(line))) if token.kind]


def token_places(line: str) -> list[re.Match[str]]:
    """Where each of those tokens stands in the line."""
    return [match for match in _LEXEME.finditer(line, *_extent(line)) if _token(match[1]).kind]


def _extent(line: str) -> tuple[int, int]:
    numbering = _NUMBERING.match(line, line.startswith("\ufeff"))
    comment = line.find("#")
    return numbering.end() if numbering else 0, len(line) if comment < 0 else comment


@lru_cache(maxsize=16_384)
def _token(lexeme: str) -> Token:
    text = lexeme.lower()
    if match := re.fullmatch(r"fact\s+(\w+)", text):
        return Token(DERIVED, f"fact {match[1]}", cite=Cite(f"fact {match[1]}"))
    if re.fullmatch(r"let\s", text):  # As in "let B1 be a mine", but not "let us".
        return Token(SUPPOSE)
    if re.match(r"(?:see|from)\s+(?:step|line)", text):
        return Token(FILLER)
    word = re.sub(r"[-_\s'’]", "", text) if text[0].isalpha() else text
    if word in _WORDS:
        return _WORDS[word]
    if re.search(r"[0-9]{7}", text):
        return Token(PUZZLING, "That number is too large for any board.")
    if match := re.fullmatch(r"([a-z]{1,2}) ?([0-9]+)(?:=([0-9]+))?", text):
        name = f"{match[1].upper()}{int(match[2])}"
        if match[3]:
            return Token(FACT, name, cite=Cite(name, int(match[3])))
        return Token(SQUARE, name, squares=(name,), cite=Cite(name))
    if match := re.fullmatch(rf"({_SQUARE})\W*(?:to|through)??\s*({_SQUARE})", text):
        return _range(_token(match[1]).text, _token(match[2]).text)
    if re.fullmatch(r"[0-9]+", text):
        return Token(NUMBER, number=int(text))
    if match := re.fullmatch(r"row\s*([0-9]+)|col(?:umn)?(?:\.?\s+|(?=[^s]$))([a-z]{1,2})", text):
        name = f"row {int(match[1])}" if match[1] else f"column {match[2].upper()}"
        return Token(FACT, name, cite=Cite(name))
    if match := re.fullmatch(r"([0-9]+)([a-z]{1,2})", text):
        return Token(
            PUZZLING, f"Did you mean {match[2].upper()}{match[1]}? A square is its column, then its row."
        )
    if match := re.fullmatch(r"(\S+)\s+an?", text):
        return _token(match[1])
    return _unknown(text)


def _range(first: str, last: str) -> Token:
    (x1, y1), (x2, y2) = square_position(first), square_position(last)
    if x1 != x2 and y1 != y2:
        return Token(
            PUZZLING,
            f"A range runs along one row or column, and {first} to {last} does not. List the squares.",
        )
    if max(x1, x2, y1, y2) >= MAX_SIDE:
        return Token(PUZZLING, f"{first} to {last} runs off any board.")
    columns, rows = range(min(x1, x2), max(x1, x2) + 1), range(min(y1, y2), max(y1, y2) + 1)
    return Token(RANGE, squares=tuple(square_name(x, y) for y in rows for x in columns))


def _unknown(word: str) -> Token:
    """A token whose text is the question to ask. `{}` stands for the word as it was typed."""
    if re.fullmatch(r"[a-z]", word):
        advice = f"A square needs its row, as in {word.upper()}2, and a named fact is written “fact {word}”."
        return Token(UNKNOWN, f"What is “{{}}”? {advice}")
    # A wrong first letter is rare, and "fine" must not be taken for "mine".
    candidates = [known for known in vocabulary.SUGGESTIONS.split() if known[0] == word[0]]
    unknown = "“{}” is not a word that the checker knows."
    if near := get_close_matches(word[:30], candidates, 1, 0.55 if len(word) < 4 else 0.7):
        return Token(UNKNOWN, f"{unknown} Did you mean “{near[0]}”?", near=_token(near[0]).kind)
    return Token(UNKNOWN, f"{unknown} A step reads like this: C3 mine by full B2")
