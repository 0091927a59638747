"""Suppositions that a person can follow. A chain is the run of done and full steps that one sets off."""

from collections import defaultdict
from collections.abc import Callable
from heapq import heappop, heappush
from itertools import count

from engine.search.direct import single_move
from engine.search.position import MINE, SAFE, UNDECIDED, Branch, Changes, Finding, Move, OpenFact, Position
from engine.search.tracing import close_case

# The longest chain that counts as short: few enough steps to follow without pencil marks.
MAX_WHAT_IF_FIRINGS = 3
# The longest chain that the grader follows at all.
INSANE_CHAIN_FIRINGS = 10
# More squares would not fit on a line.
MAX_CLAIMS = 1000

# Supposes something, draws the consequences, and returns the mark of the case, which it leaves open.
Explore = Callable[[Finding], int]


def follow(position: Position, supposed: Finding, rounds: int) -> int:
    """Suppose, then fire all that is ready, round after round. No chain has fewer steps than rounds."""
    mark = position.suppose(supposed)
    for _ in range(rounds):
        ready, position.ready = position.ready, []
        if not ready:
            break
        for fact in ready:
            if position.broken:
                return mark
            if move := single_move(position, fact):
                position.play(move)
    return mark


def what_if(position: Position, case: Branch) -> Move:
    """Conclude the opposite of a case that broke. If what-if is not allowed, an either-way says the same."""
    square, value = case.supposed
    opposite = square, 1 - value
    if "what-if" in position.rules:
        return Move("what-if", (), (), [opposite], (case,))
    return Move("either-way", (), (), [opposite], (case, Branch(opposite, [], None, [])))


def either_way(position: Position, square: int, agreed: list[int], explore: Explore) -> Move:
    """The shortest argument for a square that both cases agree on, and for others that its steps settle."""
    # Squares that are decided early have the short chains, so a few of them will do.
    tried = agreed[:8]
    lengths, reasons = [], []
    for value in (MINE, SAFE):
        mark = explore((square, value))
        lengths.append([length(close_case(position, mark, [goal])) for goal in tried])
        reasons.append({goal: position.reason[goal] for goal in agreed})
        position.take_back(mark)
    *_, best = min((max(pair), sum(pair), goal) for goal, *pair in zip(tried, *lengths, strict=True))
    goals = [goal for goal in agreed if all(reason[goal] is reason[best] for reason in reasons)][:MAX_CLAIMS]
    cases = []
    for value in (MINE, SAFE):
        mark = explore((square, value))
        cases.append(close_case(position, mark, goals))
        findings = [(goal, position.values[goal]) for goal in goals]
        position.take_back(mark)
    return Move("either-way", (), (), findings, tuple(cases))


def length(case: Branch) -> int:
    """The steps in a case. A supposition inside it counts its own three lines too."""
    return sum(3 + sum(map(length, move.cases)) if move.cases else 1 for move in case.moves)


def longest_case(move: Move) -> int:
    return max(map(length, move.cases), default=0)


def agreement(first: list[Finding], second: list[Finding]) -> list[int]:
    """The squares that two cases decide alike, those that both reach soonest first."""
    place = {finding: index for index, finding in enumerate(second)}
    both = [(index + place[finding], finding[0]) for index, finding in enumerate(first) if finding in place]
    return [square for _, square in sorted(both)]


def consequences(position: Position, mark: int) -> list[Finding]:
    values = position.values
    return [(square, values[square]) for square in position.trail[mark:]]


def shortest_refutation(
    position: Position, supposed: Finding, limit: int, touched: list[int]
) -> Branch | None:
    """Try every chain of at most `limit` steps. `follow` is quicker, but may take a longer way round."""
    best: Branch | None = None

    def extend(ready: list[OpenFact], steps: int) -> None:
        nonlocal best, limit
        if position.broken:
            best = close_case(position, mark)
            limit = len(best.moves) - 1
            return
        for index, fact in enumerate(ready):
            if steps < limit and (move := single_move(position, fact)):
                before = len(position.trail)
                position.ready = []
                position.play(move)
                touched.extend(position.trail[before:])
                extend(ready[index + 1 :] + position.ready, steps + 1)
                position.take_back(before)

    mark = position.suppose(supposed)
    extend(position.ready[:], 0)
    position.take_back(mark)
    return best


class Chains:
    """Finds the simplest supposition whose chains have at most `limit` steps.

    What a square leads to is remembered until a fact that its chains touched changes.
    """

    def __init__(self, position: Position, limit: int, two_cases: bool) -> None:
        self.position = position
        self.limit = limit
        self.two_cases = two_cases
        self.changes = Changes(position)
        # A chain of one step says no more than an overlap. Given that rule, two steps are the least.
        self.short_enough = 2 if "overlap" in position.rules else 1
        # The squares to look at again, as a heap and as a set. A square's watchers have chains that reach it.
        self.stale: list[int] = []
        self.is_stale: set[int] = set()
        self.watchers: dict[int, list[int]] = defaultdict(list)
        # The most squares that any chain has decided. A total that wants more of both values is out of reach.
        self.reach = 1
        self.moves: dict[int, Move | None] = {}
        self.ranking: list[tuple[bool, int, int, int, Move]] = []
        self.serial = count()

    def find(self) -> Move | None:
        values = self.position.values
        self._note_changes()
        while self.stale:
            square = heappop(self.stale)
            self.is_stale.remove(square)
            move = self.moves[square] = self._simplest_from(square) if values[square] == UNDECIDED else None
            if move:
                rank = self.two_cases and move.rule == "what-if", longest_case(move)
                if rank <= (False, self.short_enough):
                    return move
                heappush(self.ranking, (*rank, square, next(self.serial), move))
        while self.ranking:
            _, _, square, _, move = heappop(self.ranking)
            if self.moves[square] is move:
                return move
        return None

    def _note_changes(self) -> None:
        position = self.position
        changed: set[int] = set()
        for fact in self.changes.pull():
            if fact is not position.total or min(fact.wants) <= self.reach:
                changed.update(fact.squares)
                for square in fact.squares:
                    changed.update(self.watchers.pop(square, ()))
        for square in changed - self.is_stale:
            heappush(self.stale, square)
        self.is_stale |= changed

    def _explore(self, supposed: Finding) -> int:
        return follow(self.position, supposed, self.limit)

    def _simplest_from(self, square: int) -> Move | None:
        position = self.position
        touched: list[int] = []
        outcomes, refuted = [], []
        for value in (MINE, SAFE):
            # Most suppositions set nothing off, and that is quick to see.
            if min([fact.wants[value] for fact in position.facts_at[square]]) > 1:
                continue
            mark = self._explore((square, value))
            touched += position.trail[mark:]
            if self.two_cases:
                outcomes.append(consequences(position, mark))
            case = close_case(position, mark) if position.broken else None
            position.take_back(mark)
            if case and len(case.moves) > self.limit:
                short = min(self.limit, MAX_WHAT_IF_FIRINGS)
                case = shortest_refutation(position, (square, value), short, touched)
            if case:
                refuted.append(case)
        self.reach = max(self.reach, len(touched))
        for other in set(touched):
            self.watchers[other].append(square)

        if len(outcomes) == 2 and (agreed := agreement(*outcomes)):
            move = either_way(position, square, agreed, self._explore)
            if longest_case(move) <= self.limit:
                return move
        return what_if(position, min(refuted, key=length)) if refuted else None
