"""Cutting a line into the words and phrases of the vocabulary, numbers, and names of squares and facts."""

import re
from collections import defaultdict
from collections.abc import Container, Iterator
from functools import lru_cache
from typing import NamedTuple

from engine.facts import TOTAL
from engine.language.english.words import spelling, vocabulary
from engine.language.english.words.tokens import Token
from engine.language.reading import NotTaken
from engine.limits import MAX_WORDS


def _by_word(table: dict[str, str]) -> dict[str, set[str]]:
    kinds = defaultdict(set)
    for kind, words in table.items():
        for word in words.split():
            kinds[word].add(kind)
    return dict(kinds)


_NUMBERS = {word: number for number, word in enumerate(vocabulary.PARTS["NUM"].split())}
_ORDINALS = {word: number for number, word in enumerate(vocabulary.PARTS["ORDINAL"].split(), 1)}
_RULES = {word: rule for rule, words in vocabulary.RULE_WORDS.items() for word in words.split()}
_SHADES = _by_word(vocabulary.SHADES)
_PHRASES = _by_word(
    vocabulary.PARTS
    | vocabulary.MARKS
    | {"FILLER": vocabulary.FILLERS, "HEDGE": vocabulary.HEDGES, "RULE": " ".join(_RULES)}
)
_BEGINNINGS = {phrase[:at] for phrase in _PHRASES for at, letter in enumerate(phrase) if letter == "_"}
_KNOWN = {word for phrase in _PHRASES for word in phrase.split("_") if word} | set(vocabulary.SHORT_FORMS)
_LONGEST_PHRASE = max(phrase.count("_") + 1 for phrase in _PHRASES)

_SQUARE = r"[a-z]{1,2}[0-9]+"
_RUN_TOGETHER = re.compile("(must|has|have|are|is|the|next|so|only|because)(.+)")
_NUMBERING = re.compile(
    rf"""[\s\ufeff]* (?:[-*•>]\s+)? (?:
      (?:step|line) \s* (?:[0-9]+|one|two|three) \b \s* [.):]?
    | q[0-9]+ [.):] (?=\ {_SQUARE})
    | [(\[]? [0-9]+ (?: (?:\.[0-9]+)+\.? | \s*[.):\]] | \s*[-,](?!\s*[0-9]) | (?=\s+{_SQUARE}) )
    )?""",
    re.IGNORECASE | re.VERBOSE,
)
_LEXEME = re.compile(
    rf"""(?P<skip> \(? (?:see|from) \s+ (?:step|line) \s* [0-9]+ \)?
                 | call \s+ (?:this|that|it) (?=\s+fact\b)
                 | (?<=[a-z])-(?=[a-z]{{2}})                                      # what-if, mine-free
                 | ^\W* (?:h+m+\W+)? (?:ok|okay|right|like)\b | \b right (?=,) )
    | (?P<case> (?:case|option|branch|possibility|scenario) \s* (?:[0-9]|one|two|[ab]) \b (?=\s*[:,.)-])
              | \(i+\) )
    | (?P<not> (?<![\w!]) ! (?=\w) )                                              # !mine
    | fact \s+ (?!(?:row|col|is|and|or|in|at|of|to|it|for|on)\b|row[0-9]) \w{{1,3}}\b
    | {_SQUARE}(?=s?\b) | [b-hj-mo-qs-tx-z]\ [0-9]+\b(?!\s+(?:at|in|on)\b)        # C3, and c 3
    | row(?=[0-9]) | [0-9]+(?=s\b) | ['’]s\b | [^\W_]+(?:['’](?:t|re|m|ve|ll)\b)?
    | _{{3,}} | \.\.+ | -+> | => | [!=<>]= | [^\s\ufeff\u200b\ufe0f]""",
    re.IGNORECASE | re.VERBOSE,
)


class _Word(NamedTuple):
    typed: str
    # As the vocabulary has it, with no slip in it.
    known: str
    start: int
    end: int


def lex(line: str, facts: Container[str]) -> Iterator[Token]:
    """A square's name is a FACT if it is among `facts`."""
    words, at = list(_words(line)), 0
    while at < len(words):
        phrase, length = _longest_phrase(words[at : at + _LONGEST_PHRASE])
        last = words[at + length - 1]
        token = _token(phrase, words[at].start, last.end, facts)
        if last.typed.endswith("s") and token.can_be("MINE", "PLACE", "SUPPOSE"):
            # "Say" supposes, and "says" does not.
            token.kinds, token.marks = token.kinds - {"SUPPOSE"} or token.kinds, token.marks | {"PLURAL"}
        at += length
        if at < len(words) and (name := _line_name(token, words[at])):
            token = Token(frozenset({"FACT"}), name, token.start, words[at].end, names=(name,))
            at += 1
        yield token


def _words(line: str) -> Iterator[_Word]:
    numbering, count = _NUMBERING.match(line), 0
    for match in _LEXEME.finditer(line, numbering.end() if numbering else 0):
        if match.lastgroup == "skip":
            continue
        typed = match.lastgroup or re.sub(r"['’](?=..|[tm])", "", match[0].lower()).replace("’s", "'s")
        count += not (typed == "," or (typed[-1].isdigit() and typed[0].isalpha()))
        if count > MAX_WORDS:
            raise NotTaken("limit", f"A line has at most {MAX_WORDS} words. Give each step its own line.")
        known = _known_words(typed) if typed.isalpha() or typed in _KNOWN else [typed]
        yield from (_Word(typed if len(known) == 1 else word, word, *match.span()) for word in known)


def is_known(word: str) -> bool:
    return spelling.root(word, _KNOWN) is not None


def corrected(typed: str) -> list[str]:
    """A slip is forgiven if it can mean only one thing, and that is not a count."""
    meant = spelling.meant(typed, _KNOWN) if 2 < len(typed) < 30 else set()
    senses = {frozenset(_PHRASES.get(other) or [other]) for other in meant}
    if len(senses) == 1 and not any(_NUMBERS.get(other) for other in meant):
        return [min(meant)]
    halves = _RUN_TOGETHER.fullmatch(typed)
    return list(halves.groups()) if halves and halves[2] in _KNOWN else []


@lru_cache(maxsize=4096)
def _known_words(typed: str) -> list[str]:
    """A real word is no slip: "treated" is not "threat"."""
    root = spelling.root(typed, _KNOWN)
    words = [root] if root else [typed] if typed in spelling.real_words() else corrected(typed) or [typed]
    return [part for word in words for part in vocabulary.SHORT_FORMS.get(word, word).split()]


@lru_cache(maxsize=4096)
def _forms(word: str) -> list[str]:
    return list(filter(None, [word, spelling.stem(word, _KNOWN)]))


def _longest_phrase(words: list[_Word]) -> tuple[str, int]:
    found, beginnings = (words[0].known, 1), [""]
    for length, word in enumerate(words, 1):
        phrases = [begun + form for begun in beginnings for form in _forms(word.known)]
        found = next(((phrase, length) for phrase in phrases if phrase in _PHRASES), found)
        if not (beginnings := [f"{phrase}_" for phrase in phrases if phrase in _BEGINNINGS]):
            break
    return found


def _line_name(token: Token, after: _Word) -> str | None:
    """`row 3`, `row three`, `column B`."""
    if token.can_be("ROW") and (re.fullmatch("[0-9]{1,6}", after.typed) or after.typed in _NUMBERS):
        return f"row {int(_NUMBERS.get(after.typed, after.typed))}"
    is_letters = re.fullmatch("[a-z]" if after.known in _KNOWN else "[a-z]{1,2}", after.typed)
    return f"column {after.typed.upper()}" if token.can_be("COLUMN") and is_letters else None


def _token(text: str, start: int, end: int, facts: Container[str]) -> Token:
    token = Token(frozenset(_PHRASES.get(text, ())), text, start, end, marks=frozenset(_SHADES.get(text, ())))
    square = re.fullmatch(r"(fact\s+)?([a-z]{1,2}) ?([0-9]{1,6})", text)
    name = f"{square[2].upper()}{int(square[3])}" if square else ""
    if square and (name in facts or not square[1]):
        token.kinds, token.names = frozenset({"FACT" if name in facts else "SQUARES"}), (name,)
    elif re.match(r"fact\s", text):
        token.kinds, token.names = frozenset({"FACT"}), (" ".join(text.split()),)
    elif re.fullmatch("[0-9]{1,6}", text):
        token.kinds, token.number = token.kinds | {"NUM", "DIGIT"}, int(text)
    elif token.can_be("ALTOGETHER"):
        token.becomes("TOTAL" if TOTAL in facts else "FILLER")
    elif text.startswith("..") or not token.kinds:
        token.becomes("STOP" if text.startswith("..") else "UNKNOWN")
    else:
        token.names = (_RULES[text],) if text in _RULES else ()
        token.number = _NUMBERS.get(text) or _ORDINALS.get(text, 0)
    return token
