"""Deal Minesweeper boards that can be finished without a guess (docs/dealing.md)."""

from collections.abc import Iterable
from functools import lru_cache

from engine.arguments import one_of, whole_number
from engine.bits.bitboard import Bitboard, bitboard_of
from engine.bits.closure import Play
from engine.dealing.chance import Chance, Seed, scatter
from engine.dealing.puzzle import DealError, Effort, Puzzle
from engine.dealing.sweeper.repairs import Mender
from engine.errors import InputError, OutOfBudget
from engine.grid import MAX_SIDE
from engine.kernel.rules import BLOCK_RULES
from engine.phrases import listed, plural
from engine.rulebook import allowed_rules
from engine.search.prover import Prover

DEFAULT_RULES = ("done", "full", "subset")
METHODS = ("repair", "reject")
_LOCAL_RULES = frozenset(("done", "full", "subset", "overlap"))
_LAST_STEPS = frozenset(("done", "full", *BLOCK_RULES))
# Work is counted in squares looked at. This much takes a few seconds.
_PATIENCE = 20_000_000
# The prover takes about so many times as long over a square as the closure does.
_PROVER_COST = 50


def sweeper(
    width: int = 9,
    height: int = 9,
    mines: int = 10,
    seed: Seed = None,
    rules: Iterable[str] | str | None = DEFAULT_RULES,
    *,
    start: str | None = None,
    method: str = "repair",
    attempts: int | None = None,
) -> Puzzle:
    """A board that `rules` finish from its opening: the square `start` (the middle, if None) and its cascade.

    "repair" moves mines wherever the rules get stuck. "reject" deals afresh, which is slower, but makes every
    board that the rules can finish equally likely. Raises DealError after `attempts` layouts, or a few
    seconds' work if None.
    """
    width, height = whole_number("width", width, 1, MAX_SIDE), whole_number("height", height, 1, MAX_SIDE)
    mines, method = whole_number("mines", mines, 0), one_of("method", method, METHODS)
    allowed = _allowed(rules) if isinstance(rules, tuple) else allowed_rules(rules)
    if attempts is not None:
        attempts = whole_number("attempts", attempts, 1)
    bits = bitboard_of(width, height)
    dealer = _Dealer(bits, _first_square(bits, start, mines), allowed, Chance(seed))
    # Comparing facts never settles the squares that they share, and done never finds a mine.
    if mines and (allowed == ("done",) or _LAST_STEPS.isdisjoint(allowed)):
        raise InputError("These rules can never finish a board. Allow at least done and full.")

    effort = dealer.effort
    while dealer.work < _PATIENCE if attempts is None else effort.attempts < attempts:
        play = dealer.lay(mines)
        failure = dealer.repair(play) if method == "repair" else dealer.judge(play)
        if failure is None:
            board, solution = bits.board(play.mines, play.opening()), bits.named(play.mines)
            return Puzzle("sweeper", board, solution, effort, dealer.chance.seed, rules=allowed)
        effort.rejections[failure] += 1
    if not dealer.closure_applies:
        advice = "allowing both done and full"
    elif method == "reject":
        advice = "fewer mines, more rules, or the repair method"
    else:
        advice = "another number of mines, or more rules"
    raise DealError(
        f"In {plural(effort.attempts, 'attempt')} we found no {width}×{height} board with "
        f"{plural(mines, 'mine')} that {listed(allowed)} can finish. Try {advice}.",
        effort,
    )


_allowed = lru_cache(maxsize=128)(allowed_rules)


def _first_square(bits: Bitboard, start: str | None, mines: int) -> int:
    width, height = bits.lanes.width, bits.lanes.height
    index = height // 2 * width + width // 2
    if start is not None:
        index = bits.board(0, 0).index(str(start))
    square = bits.square(index)
    room = (bits.everything & ~bits.near(square)).bit_count()
    if mines > room:
        raise InputError(
            f"A {width}×{height} board has room for {plural(room, 'mine')}, not {mines}, "
            "since its first square, "
            f"{bits.lanes.names[square.bit_length() - 1]}, and those around it stay clear."
        )
    return square


class _Dealer:
    """`repair` and `judge` answer None for a board that can be finished, or else why not."""

    def __init__(self, bits: Bitboard, start: int, rules: tuple[str, ...], chance: Chance) -> None:
        self.bits, self.start, self.rules, self.chance = bits, start, rules, chance
        self.effort, self.work = Effort(), 0
        # However small the board, a pass has some cost.
        self.area = bits.lanes.size + 200
        self.closure_applies = "done" in rules and "full" in rules
        self.needs_prover = not self.closure_applies or not _LOCAL_RULES.issuperset(rules)

    def lay(self, mines: int) -> Play:
        bits = self.bits
        self.effort.attempts += 1
        # The larger the board, the more passes it takes to cross it.
        self.work += self.area * (1 + bits.lanes.size // 40_000)
        layout = scatter(mines, bits.everything & ~bits.near(self.start), self.chance)
        return Play(bits, layout, self.start, self.rules)

    def judge(self, play: Play) -> str | None:
        if play.advance():
            return None
        if not self.needs_prover and not play.total_may_help():
            return "stuck"
        try:
            self._consult(play, max_depth=None)
        except OutOfBudget:
            self.effort.budget_hits += 1
            return "out of budget"
        return "stuck" if play.undecided else None

    def repair(self, play: Play) -> str | None:
        mender = Mender(play, self.chance)
        # The prover's steps, unlike the closure's, may not survive a repair, so we note where they began.
        relied_on, changed = 0, False
        for _ in range(self.area):
            if play.advance():
                if not changed:
                    return None
                play.reopen(relied_on)
                relied_on, changed = 0, False
                continue
            before = play.undecided
            if self.needs_prover and self.work < _PATIENCE // (20 if self.closure_applies else 1):
                self._try_consulting(play)
            if play.undecided != before:
                relied_on |= before
                continue
            if not self.closure_applies and self.work >= _PATIENCE:
                break
            self.work += self.area
            self.effort.repairs += mender.mend()
            changed = bool(relied_on)
        return "repairs did not settle"

    def _try_consulting(self, play: Play) -> None:
        try:
            self._consult(play, max_depth=1)
        except OutOfBudget:
            self.effort.budget_hits += 1

    def _consult(self, play: Play, max_depth: int | None) -> None:
        """Let the prover go on from where the closure stopped."""
        self.work += self.area * _PROVER_COST
        bits = self.bits
        board = bits.board(play.mines, bits.everything ^ play.undecided)
        play.history.append(play.undecided)
        for move in Prover(board, self.rules, max_depth=max_depth).moves():
            for index, _ in move.findings:
                play.undecided &= ~bits.square(index)
