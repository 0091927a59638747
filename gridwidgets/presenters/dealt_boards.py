"""A board that Proof Sweeper dealt, and how it comes back from its save."""

from contextlib import suppress
from typing import NamedTuple

import engine
from engine.board import Board
from engine.dealing.chance import Chance, Seed
from engine.errors import GridproofError, InputError
from engine.games.records import Record, check_board, read
from engine.rulebook import allowed_rules
from gridwidgets.saving import fingerprint

DEALT = "proof-sweeper-"


class DealtBoard(NamedTuple):
    board: Board
    rules: tuple[str, ...]
    # None in a save from before seeds were kept.
    seed: Seed

    @property
    def key(self) -> str:
        return DEALT + fingerprint(self.board, self.rules)

    @property
    def size(self) -> tuple[int, int, int | None]:
        return self.board.width, self.board.height, self.board.total

    def record(self) -> Record:
        """The layout exists nowhere else. A hand-in must leave it out, so there the seed stands for it."""
        return {"dealt": str(self.board), "seed": self.seed}


def deal_board(size: tuple[int, int, int], rules: tuple[str, ...], seed: Seed) -> DealtBoard:
    seed = Chance(seed).seed
    return DealtBoard(engine.sweeper(*size, seed=seed, rules=rules).board, rules, seed)


def saved_board(record: Record) -> DealtBoard:
    rules, seed = allowed_rules(read(record, "rules", list)), record.get("seed")
    if "dealt" in record:
        return DealtBoard(Board.parse(read(record, "dealt", str)), rules, seed)
    if seed is None:
        raise InputError("Its hidden squares are known only on the computer where it was dealt.")
    shown = Board.parse(read(record, "board", str))
    dealt = deal_board((shown.width, shown.height, shown.total or 0), rules, seed)
    check_board(record, dealt.board)
    return dealt


def unfinished_board(record: Record | None) -> DealtBoard | None:
    if record and record.get("finished") is False:
        with suppress(GridproofError):
            return saved_board(record)
    return None
