"""What a player sees."""

from engine.errors import BoardError
from engine.grid import MAX_SIDE

HIDDEN = "."
MINE = "*"
SAFE = "-"
NUMBERS = "012345678"


def check_size(width: int, height: int) -> None:
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        raise BoardError(f"A board has 1 to {MAX_SIDE} squares a side, and this one is {width}×{height}.")
