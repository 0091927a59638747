"""A puzzle's board, and where it came from: a dealer, a cell, or a save."""

from contextlib import suppress
from typing import NamedTuple

from engine.board import Board
from engine.dealing.puzzle import Puzzle
from engine.errors import GridproofError
from engine.games.puzzle_game import only_solution
from engine.games.records import Record, read
from gridwidgets.presenters.boards import Source, as_board
from gridwidgets.saving import newest_first
from gridwidgets.saving.save import is_untouched

CUSTOM = "custom"


class Deal(NamedTuple):
    """A board to play. `label` says where it came from, and `exact` is false for a closest match."""

    board: Board
    solution: frozenset[str]
    tier: str = CUSTOM
    label: str = ""
    exact: bool = True


def is_a_name(source: object) -> bool:
    """A word is the name of a tier. Board text and file names have more in them than letters."""
    return isinstance(source, str) and source.strip(" ").translate(str.maketrans("", "", " -_")).isalpha()


def given_deal(source: Source) -> Deal:
    board = as_board(source).visible()
    return Deal(board, only_solution(board), exact=not isinstance(source, Puzzle) or source.exact)


def saved_deal(record: Record) -> Deal:
    board = Board.parse(read(record, "board", str))
    about = read(record, "tier", str), read(record, "label", str), read(record, "exact", bool)
    return Deal(board, only_solution(board), *about)


def unfinished_deal(record: Record | None) -> Deal | None:
    if record and record.get("status") == "playing":
        with suppress(GridproofError):
            return saved_deal(record)
    return None


def last_unfinished(
    game: str, tier: str = "", size: int | None = None, begun_first: bool = False
) -> Deal | None:
    """A numbered puzzle has a tier too, but it is not that tier's game.

    With `begun_first`, a board that was only looked at does not hide an older game.
    """
    prefix = "".join(f"{part}-" for part in (game, tier, size) if part)
    records = (record for _key, record in newest_first(prefix) if not (tier and record.get("label")))
    ordered = sorted(records, key=is_untouched) if begun_first else records
    return next(filter(None, map(unfinished_deal, ordered)), None)
