"""What each rule of english.lark means. A noun phrase is a Noun, and a clause is a tuple of statements."""

from collections.abc import Callable
from typing import Any

from engine.language.english.meanings import claims, descriptions, facts, nouns, sentences, sums
from engine.language.english.meanings.phrases import Parts, gathered

_MEANINGS: dict[str, Callable[[Parts], Any]] = {
    rule: meaning
    for module in (sentences, claims, descriptions, nouns, facts, sums)
    for rule, meaning in module.MEANINGS.items()
}


def meaning(rule: str, parts: Parts) -> Any:
    """None turns the reading down. A rule with no function of its own just gathers its parts."""
    return _MEANINGS[rule](parts) if rule in _MEANINGS else gathered(rule, parts)
