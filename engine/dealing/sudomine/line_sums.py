"""Draw a square of mines with the same number in every row and column, each such square equally likely.

How many ways there are to finish depends only on how many columns still need 0, 1, 2, … mines: their
*profile*. So we can count the ways exactly, and give each choice for the next row its true weight.
"""

from functools import cache
from itertools import product
from math import comb, prod

from engine.dealing.chance import Chance

Profile = tuple[int, ...]


def draw_rows(size: int, per_line: int, chance: Chance) -> list[list[int]]:
    """For each row, the columns of its mines."""
    needs, rows = [per_line] * size, []
    for _ in range(size):
        needing = [[x for x in range(size) if needs[x] == need] for need in range(1, per_line + 1)]
        choices = _choices(tuple(map(len, needing)))
        rank = chance.below(sum(ways for _, ways in choices))
        takes = next(takes for takes, ways in choices if (rank := rank - ways) < 0)
        row = [x for columns, take in zip(needing, takes, strict=True) for x in chance.sample(columns, take)]
        for x in row:
            needs[x] -= 1
        rows.append(sorted(row))
    return rows


@cache
def _choices(profile: Profile) -> list[tuple[Profile, int]]:
    """How many columns of each need the next row may take, and the ways to finish if it does."""
    choices = []
    for takes in product(*(range(columns + 1) for columns in profile)):
        if sum(takes) == len(profile):
            after = tuple(
                columns - take + moved_down
                for columns, take, moved_down in zip(profile, takes, (*takes[1:], 0), strict=True)
            )
            onward = sum(ways for _, ways in _choices(after)) if any(after) else 1
            choices.append((takes, prod(map(comb, profile, takes)) * onward))
    return choices
