"""Lark's Earley parser, set up for words that can play several parts. It gives a forest of all readings."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from threading import Lock
from typing import Any

from lark import Lark, UnexpectedInput
from lark.common import ParserConf
from lark.grammar import NonTerminal, Rule, Symbol, Terminal
from lark.parsers.earley import Parser
from lark.parsers.earley_forest import SymbolNode

from engine.language.english.words.tokens import Token
from engine.language.english.words.vocabulary import LEXER_PARTS, PARTS

STARTS = ["tidy", "untidy"]
# The part that every token can play.
_ANY = "WORD"


def forest(tokens: Sequence[Token], start: str) -> SymbolNode | None:
    with _one_at_a_time:
        _parser().predictions = _rules_starting_with(tokens[0].kinds)
        try:
            found: SymbolNode = _parser().parse(_Lookahead(tokens), start)  # type: ignore[no-untyped-call]
        except UnexpectedInput:
            return None
    return found


class _Lookahead:
    """Hands Lark the tokens, and before each one only the rules that could start with it."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        self.tokens = tokens

    def lex(self, _expected: object) -> Iterator[Token]:
        for token in self.tokens:
            _parser().predictions = _rules_starting_with(token.kinds)
            yield token
        _parser().predictions = _rules_starting_with(frozenset())


class _Unique(NonTerminal):
    """Comparing symbols by name would take a third of the parser's time, so each is made only once."""

    __eq__, __hash__ = object.__eq__, object.__hash__


_one_at_a_time = Lock()


@cache
def _parser() -> Parser:
    @cache
    def unique(symbol: Symbol) -> Any:
        if symbol.is_term:
            return Terminal(str(symbol.name))
        return (NonTerminal if symbol.name in STARTS else _Unique)(str(symbol.name))

    text = Path(__file__).with_name("english.lark").read_text(encoding="utf-8")
    text += f"\n%declare {' '.join([_ANY, *PARTS, *LEXER_PARTS])}"
    grammar = Lark(text, start=STARTS, parser=None, lexer="basic", maybe_placeholders=False)
    rules = [
        Rule(unique(rule.origin), list(map(unique, rule.expansion)), rule.order, options=rule.options)
        for rule in grammar.rules
    ]
    return Parser(
        grammar.lexer_conf,
        ParserConf(rules, {}, STARTS),
        lambda part, token: part.name in token.kinds or part.name == _ANY,
        resolve_ambiguity=False,
        tree_class=None,
    )


@cache
def _rules_starting_with(kinds: frozenset[str]) -> dict[NonTerminal, list[Rule]]:
    rules: dict[NonTerminal, list[Rule]] = {rule.origin: [] for rule, _ in _first_parts()}
    for rule, parts in _first_parts():
        if _ANY in parts or not parts.isdisjoint(kinds):
            rules[rule.origin].append(rule)
    return rules


@cache
def _first_parts() -> list[tuple[Rule, set[str]]]:
    parser = _parser()
    return [
        (rule, {part.name for part in parser.FIRST[rule.expansion[0]]}) for rule in parser.parser_conf.rules
    ]
