"""A game of Sudomine: tap to mark, reveal a square at a price, and score for speed."""

from typing import NamedTuple

from engine.arguments import one_of
from engine.errors import InputError
from engine.games.puzzle_game import PuzzleGame
from engine.games.records import Record, read, square_names


class Stake(NamedTuple):
    """A win earns `points`, and a bonus that starts as large and has halved after `seconds`."""

    points: int
    seconds: int


STAKES = {"survey": Stake(100, 60), "seam": Stake(250, 180), "deep-cut": Stake(500, 420)}
REVEAL_PERCENT = 30
# Three hints give a step away, as a reveal does.
HINT_PERCENT = 10


def stake_of(tier: str) -> Stake:
    """A board of no tier scores as Survey does."""
    return STAKES.get(tier, STAKES["survey"])


def percent_left(reveals: int, hints: int) -> int:
    return max(0, 100 - REVEAL_PERCENT * reveals - HINT_PERCENT * hints)


def points_for(tier: str, seconds: float, reveals: int, hints: int = 0) -> int:
    """Halves round up, as they do where the page counts the points down."""
    stake = stake_of(tier)
    full = stake.points + int(stake.points * stake.seconds / (stake.seconds + seconds) + 0.5)
    return (full * percent_left(reveals, hints) + 50) // 100


class SudomineGame(PuzzleGame):
    _hints_at_win = 0

    @property
    def hints_charged(self) -> int:
        """Hints for proving a board that is won already are free."""
        return self.hints_used if self.status == "playing" else self._hints_at_win

    @property
    def reveals(self) -> int:
        return len(self._locked)

    @property
    def sets_best_time(self) -> bool:
        return super().sets_best_time and not self.reveals

    def tap(self, square: str, first: str = "mine") -> None:
        """Cycle a square: the first mark, the other mark, blank."""
        first = one_of("first mark", first, ("mine", "safe"))
        other = "safe" if first == "mine" else "mine"
        [name] = square_names(self.board, [square])
        self.mark([name], {first: other, other: "none"}.get(self._marks.get(name, "none"), first))

    def reveal(self) -> None:
        """Fill in and lock one square: a wrong mark if there is one, or else a missing mine."""
        if self.proof_mode:
            raise InputError("Nothing is revealed in proof mode. Ask why instead.")
        if self.status != "playing":
            return
        values = self.values
        wrong = [name for name, mine in values.items() if mine != (name in self._mines)]
        blank = [name for name in self.board.hidden if name not in values]
        for name in (wrong or [name for name in blank if name in self._mines] or blank)[:1]:
            self._lock(name)
        self.note_move()

    def _end(self, status: str) -> None:
        self._hints_at_win = self.hints_used
        super()._end(status)

    def record(self) -> Record:
        return super().record() | {"hints_at_win": self._hints_at_win}

    def restore(self, record: Record) -> None:
        hints_at_win = read({"hints_at_win": 0} | record, "hints_at_win", int)
        super().restore(record)
        self._hints_at_win = hints_at_win
