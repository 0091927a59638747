"""Joining `A1, B1 and C1`, `A1-C1` or `B2=1` into one token, so that no reading can take it apart."""

import re
from dataclasses import replace

from engine.grid import MAX_SIDE, square_name, square_position
from engine.language.english.words.tokens import Token, nothing
from engine.language.reading import NotTaken
from engine.limits import MAX_SQUARES_A_LINE

_DASHES = ("-", "–", "—", "to", "through", "…", "..", "...")
_JOINS = ("", ",", "+", "/", "plus")
_LAST_JOIN = re.compile(r"(, )?(and|&|or|nor)( in| at| on)?")
_SQUARE = re.compile("[A-Z]+[0-9]+")
# How far the code below looks past either end of the line.
_MARGIN = 5


def with_lists(tokens: list[Token]) -> list[Token]:
    has_sums = any(token.text in ("=", "==", "<=", ">=", "≤", "≥") for token in tokens)
    tokens = [*[nothing()] * _MARGIN, *tokens, *[nothing()] * _MARGIN]
    joined, at, named = [], _MARGIN, 0
    while at < len(tokens) - _MARGIN:
        token, at = _list_at(tokens, at, has_sums, MAX_SQUARES_A_LINE - named)
        if _states_its_number(tokens, at):
            at += 2
            token = replace(
                token, end=tokens[at].end, number=tokens[at].number, marks=token.marks | {"STATED"}
            )
        joined.append(token)
        at, named = at + 1, named + len(token.names)
    return joined


def _list_at(tokens: list[Token], start: int, has_sums: bool, allowance: int) -> tuple[Token, int]:
    """The list that starts here, and where it ends. Any other token is a list of itself."""
    first, at, is_closed = tokens[start], start, False
    names, marks = list(first.names), first.marks
    while _is_square(first) and (
        to := next((to for to in range(at + 1, at + 4) if _is_square(tokens[to])), 0)
    ):
        last, token = tokens[at], tokens[to]
        join = " ".join(word.text for word in tokens[at + 1 : to])
        numbers, is_tight = last.can_be("FACT") + token.can_be("FACT"), last.end + 1 == token.start
        if has_sums and _is_arithmetic(tokens[start - 1], join, tokens[to + 1 : to + 3]):
            break
        if (join in _DASHES or (join == ":" and is_tight)) and numbers <= is_tight:
            names += _range(last.names[0], token.names[0])
        elif numbers or (is_closed and not join.endswith("or")) or _starts_clause(tokens, start, to, join):
            break
        elif (is_closed := bool(_LAST_JOIN.fullmatch(join))) or join in _JOINS:
            marks |= {"OR" for word in tokens[at + 1 : to] if word.can_be("OR")}
            names += token.names
        else:
            break
        at = to
        if len(names) > allowance:
            raise NotTaken(
                "limit", f"A line names at most {MAX_SQUARES_A_LINE:,} squares. “rest” can shorten it."
            )
    if at == start:
        return first, at
    return Token(
        frozenset({"SQUARES"}), "", first.start, tokens[at].end, 0, tuple(dict.fromkeys(names)), marks
    ), at


def _is_square(token: Token) -> bool:
    return bool(token.names and _SQUARE.fullmatch(token.names[0]))


def _is_arithmetic(before: Token, join: str, after: list[Token]) -> bool:
    is_in_sum = join == "+" or (before.text in ("+", "-") and join not in _DASHES[1:] and before.start > 1)
    goes_on = after[0].text in ("+", "-") and after[1].can_be("SQUARES", "NUM", "OPEN")
    return is_in_sum or goes_on or (join == "-" and after[0].text in ("=", ")"))


def _starts_clause(tokens: list[Token], start: int, at: int, join: str) -> bool:
    """In `B2 has A1 and B1 is safe`, the verb shows that B1 is not in the list."""
    is_object = (
        tokens[start - 1].can_be("HAS", "TOUCHES", "NEEDS", "TAKES", "CLEARS", "NEAR") and join != "or"
    )
    is_apart = join == ", and" and at == start + 3
    return (is_object or is_apart) and tokens[at + 1].text in ("is", "'s", "has")


def _states_its_number(tokens: list[Token], at: int) -> bool:
    """`B2=1` is a premise, unless it ends a sum, as in `B2 - A2 = 1`, or starts a calculation."""
    term, operator, fact, equals, number, next_operator, next_term = tokens[at - 2 : at + 5]
    ends_sum = (operator.text == "-" and term.can_be("FACT")) or (
        operator.text in ("+", "-") and term.can_be("SQUARES")
    )
    adds = next_operator.text in ("+", "=") and next_term.can_be("SQUARES", "NUM")
    subtracts = next_operator.text == "-" and next_term.can_be("NUM")
    is_stated = fact.can_be("FACT") and equals.text == "=" and number.text.isdigit()
    return is_stated and not (ends_sum or adds or subtracts)


def _range(first: str, last: str) -> list[str]:
    (x1, y1), (x2, y2) = square_position(first), square_position(last)
    if (x1 != x2 and y1 != y2) or max(x1, x2, y1, y2) >= MAX_SIDE:
        message = f"A range runs along one row or column, and {first} to {last} does not. List the squares."
        raise NotTaken("ambiguous", message)
    columns, rows = range(min(x1, x2), max(x1, x2) + 1), range(min(y1, y2), max(y1, y2) + 1)
    return [square_name(x, y) for y in rows for x in columns]
