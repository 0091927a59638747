"""What comes of a line that cannot be taken as it stands."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.kernel.steps import Step

# In a suggestion, a part that the learner has still to say.
BLANK = "___"
IS_THIS_IT = "Is this your step?"


def with_remark(suggestion: str, sentence: str) -> str:
    """A suggestion, with the sentence that led to it as an unchecked remark on its first line."""
    first, newline, others = suggestion.partition("\n")
    return f"{first}  # {sentence.partition('#')[0].strip()[:1000]}{newline}{others}"


@dataclass
class NotTaken(Exception):
    """The line establishes nothing. All but `steps` is as in a Problem."""

    kind: str
    message: str
    # From 1. 0 stands for the end of the line.
    column: int = 0
    squares: tuple[str, ...] = ()
    after: tuple[int, ...] = ()
    suggestion: str | None = None
    # What the line seems to be after, so that later lines can be told what they lack.
    steps: Sequence[Step] = ()
