"""The TOML that teachers write, in exercises and assignments: forgiving of case, and clear about faults."""

import tomllib
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from engine import InputError, phrases

_WANTED = {
    str: "text in quotes",
    list: "text in quotes, or a list of such texts",
    int: "a whole number from 1 up, without quotes",
    bool: "true or false",
}

COURSE = Path(__file__).parent.parent / "data"


def parse_toml(text: str, where: object, advice: str = "") -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        quotes = 'Text goes in straight quotes, "like this"'
        raise InputError(f"{where} is not valid TOML: {error}. {quotes}{advice}.") from None


def checked_parts(
    table: Mapping[str, Any], types: Mapping[str, type], whole: str, **aliases: str
) -> dict[str, Any]:
    """`table` with its keys spelled as in `types`. Where a list is wanted, one text will do."""
    parts: dict[str, Any] = {}
    for given, value in table.items():
        key = aliases.get(given.lower(), given.lower())
        if key not in types:
            near = suggestion(key, types)
            advice = f".{near}" if near else f", which has {phrases.listed(list(types))}."
            raise InputError(f"“{given}” is not part of {whole}{advice}")
        if key in parts:
            raise InputError(f"{key} is given twice.")
        parts[key] = [value] if types[key] is list and isinstance(value, str) else value
        if not _is_a(types[key], parts[key]):
            raise InputError(f"{key} must be {_WANTED[types[key]]}.")
    return parts


def suggestion(word: str, known: Iterable[str]) -> str:
    return "".join(f" Did you mean “{near}”?" for near in get_close_matches(word.lower(), list(known), 1))


def _is_a(wanted: type, value: object) -> bool:
    if wanted is list:
        return isinstance(value, list) and all(isinstance(item, str) for item in value)
    return type(value) is int and value >= 1 if wanted is int else isinstance(value, wanted)
