"""Of all the readings that the grammar allows, the cheapest that make sense."""

from collections.abc import Callable, Sequence
from itertools import product
from typing import Any, NamedTuple

from lark.parsers.earley_forest import SymbolNode, TokenNode

from engine.language.english.grammar.earley import STARTS, forest
from engine.language.english.words.tokens import Token

MOST_READINGS = 6
_CLAUSE_COST, _SLACK = 8, 3


class Word(NamedTuple):
    """A token, in the one part that a reading gives it."""

    kind: str
    token: Token


# Given a rule's name and its parts, what they mean; or None if they make no sense together.
Meaning = Callable[[str, Sequence[Any]], Any]
_Readings = dict[tuple[Any, ...], int]


def readings(tokens: list[Token], meaning: Meaning) -> list[Any]:
    """What the cheapest readings of these tokens mean. There is always one, if only as an `unclear`."""
    for start in STARTS:
        if (root := forest(tokens, start)) and (found := _Forest(meaning).readings(root)):
            return [parts[0] for parts in found]
    return []


class _Forest:
    """Works out each node once. A reading of a node is the meanings of its parts, in order."""

    def __init__(self, meaning: Meaning) -> None:
        self.meaning = meaning
        self.known: dict[int, _Readings] = {}

    def readings(self, node: Any) -> _Readings:
        if node is None:
            return {(): 0}
        if id(node) not in self.known:
            self.known[id(node)] = self._cheapest(node)
        return self.known[id(node)]

    def _cheapest(self, node: SymbolNode) -> _Readings:
        found: _Readings = {}
        for way in node:
            rule, lefts = way.rule, self.readings(way.left)
            if isinstance(way.right, TokenNode):
                place = node.s[1] if node.is_intermediate else len(rule.expansion)
                rights = {(Word(rule.expansion[place - 1].name, way.right.token),): 0}
            else:
                rights = self.readings(way.right) if lefts else {}
            own_cost = 0 if node.is_intermediate else rule.options.priority or 0
            for (left, left_cost), (right, right_cost) in product(lefts.items(), rights.items()):
                parts, cost = left + right, left_cost + right_cost + own_cost
                if not (node.is_intermediate or rule.origin.name.startswith("_")):
                    parts = (self.meaning(rule.origin.name, parts),)
                if parts[0] is not None and cost < found.get(parts, cost + 1):
                    found[parts] = cost
        if len(found) < 2:
            return found
        # Inside a clause, a dearer reading may yet be the one that makes sense.
        least = min(found.values())
        kept = sorted(found, key=found.__getitem__)[:MOST_READINGS]
        return {
            parts: found[parts] for parts in kept if found[parts] <= least + _SLACK * (least < _CLAUSE_COST)
        }
