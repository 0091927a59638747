"""Sudomine against stripping clues with Minicard, which never asks if a person could finish the board."""

from functools import partial

import engine
from benchmarks import minicard
from benchmarks.measure import fresh_seeds, print_row, side_by_side
from engine.dealing.chance import Chance
from engine.dealing.sudomine.dealer import NODE_BUDGET
from engine.dealing.sudomine.line_sums import draw_rows
from engine.dealing.sudomine.stripping import Stripper


def strip(seed: int) -> engine.Board:
    chance = Chance(seed)
    stripper = Stripper(draw_rows(7, 2, chance), NODE_BUDGET)
    stripper.strip(chance.shuffled(sorted(stripper.clues)))
    return stripper.board()


def strip_with_minicard(seed: int) -> engine.Board:
    mines = {7 * y + x for y, columns in enumerate(draw_rows(7, 2, Chance(seed))) for x in columns}
    return minicard.strip(7, mines, seed, per_line=2)


if __name__ == "__main__":
    seeds = fresh_seeds(600)
    print_row("strip a 7×7 Sudomine", *side_by_side(strip, strip_with_minicard, seeds), 2)
    deal = partial(engine.sudomine, "deep-cut")
    print_row("deal Deep cut whole", *side_by_side(deal, strip_with_minicard, seeds), 1)
