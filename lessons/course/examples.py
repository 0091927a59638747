"""The boards of the worked examples (data/examples.toml)."""

import tomllib

from engine import Board
from engine.arguments import one_of
from engine.files import read_text
from lessons.exercises.files import COURSE

EXAMPLES: dict[str, str] = tomllib.loads(read_text(COURSE / "examples.toml"))


def example(name: str) -> Board:
    """A worked example's board, ready for a %%proof cell."""
    return Board.parse(EXAMPLES[one_of("example", name, list(EXAMPLES))])
