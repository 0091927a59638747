"""The last resort: long suppositions, with any rule inside them, nested as deep as it takes.

The solver says which squares are forced, so this search only has to find out why.
"""

from collections.abc import Iterator, Sequence

from engine.errors import OutOfBudget
from engine.kernel.judge import MAX_NESTING
from engine.search.chains import (
    MAX_CLAIMS,
    Explore,
    agreement,
    consequences,
    either_way,
    follow,
    length,
    longest_case,
    what_if,
)
from engine.search.counting import far_from_the_end
from engine.search.ladder import direct_rungs, simplest_move
from engine.search.position import MINE, SAFE, UNDECIDED, Branch, Finding, Move, Position
from engine.search.tracing import close_case, uses_supposition

# How many squares may be decided, in all its trials, to find one move. That is ten seconds or more.
BUDGET = 3_000_000
# Once a move is found, how much more to spend on finding a shorter one.
_SHOPPING = 5_000


class Cases:
    """With `max_chain`, cases use done and full only, and none is longer than that."""

    def __init__(
        self, position: Position, max_chain: int | None, max_depth: int | None, budget: int = BUDGET
    ) -> None:
        self.position = position
        self.max_chain = max_chain
        self.depth = MAX_NESTING if max_depth is None else min(max_depth, MAX_NESTING)
        if max_chain is not None:
            self.depth = min(self.depth, 1 + max_chain // 4)
        self.two_cases = "either-way" in position.rules
        self.budget = budget
        # For the move being sought: where its suppositions start on the trail, and when to give up.
        self.start = self.stop_at = 0
        self.rounds = len(position.hidden)
        # Whether to try everything before giving up at a depth. Not worth it while we may go deeper.
        self.thorough = False

    def move_for(self, forced: list[Finding]) -> Move | None:
        """The simplest supposition that proves one of these."""
        position = self.position
        self.start, self.stop_at = len(position.trail), position.work + self.budget
        # Squares that only the total speaks of are all alike, and are best proved together.
        far = [finding for finding in forced if position.facts_at[finding[0]] == [position.total]]
        if self.two_cases and len(far) > 1:
            near = [finding for finding in forced if position.facts_at[finding[0]] != [position.total]]
            move = self._simplest(near) if near else None
            return move or self._together(far[:MAX_CLAIMS]) or self._simplest(far[:1])
        return self._simplest(forced)

    def _simplest(self, forced: list[Finding]) -> Move | None:
        denials = [(square, 1 - value) for square, value in forced]
        explorers = [self._chain] if self.max_chain is not None else [self._chain, self._saturate]
        for explore in explorers:
            if move := self._flat_what_if(denials, explore):
                return move
        # An either-way may split on any square. On a large board, nesting is quicker than trying them all.
        if self.two_cases and (self.depth == 1 or not far_from_the_end(self.position)):
            for explore in explorers:
                if move := self._flat_either_way(explore):
                    return move
        denials.sort(key=self._reach, reverse=True)
        for depth, thorough in ((2, False), (self.depth, True)) if self.depth > 1 else ():
            self.thorough = thorough
            for denial in denials if thorough else denials[:8]:
                case, _ = self._case(denial, (), depth - 1)
                if case and self._fits(move := what_if(self.position, case)):
                    return move
        return None

    def _together(self, goals: list[Finding]) -> Move | None:
        """One either-way that settles all the goals in each of its cases."""
        self.thorough = True
        for depth in sorted({1, self.depth}):
            for finding in self._ranked(self._frontier())[: None if depth < MAX_NESTING else 1]:
                moves, _ = self._split(finding, goals, depth)
                if moves and moves[0].cases and self._fits(moves[0]):
                    return moves[0]
        return None

    def _fits(self, move: Move) -> bool:
        return self.max_chain is None or longest_case(move) <= self.max_chain

    def _spend(self) -> None:
        if self.position.work > self.stop_at:
            raise OutOfBudget("More is forced on this board, but the search for its proof ran out of budget.")

    # Suppositions with none inside them

    def _chain(self, supposed: Finding) -> int:
        self._spend()
        return follow(self.position, supposed, self.rounds)

    def _saturate(self, supposed: Finding) -> int:
        mark = self.position.suppose(supposed)
        self._pursue(mark, (), 0)
        return mark

    def _reach(self, supposed: Finding) -> int:
        mark = follow(self.position, supposed, 20)
        reach = len(self.position.trail) - mark
        self.position.take_back(mark)
        return reach

    def _refutations(self, trials: Sequence[Finding], explore: Explore) -> Iterator[Branch | None]:
        position = self.position
        # What a harmless supposition leads to is harmless too.
        harmless: set[Finding] = set()
        for trial in trials:
            if trial not in harmless:
                mark = explore(trial)
                case = close_case(position, mark) if position.broken else None
                if case is None:
                    harmless.update(consequences(position, mark))
                position.take_back(mark)
                yield case

    def _flat_what_if(self, denials: Sequence[Finding], explore: Explore) -> Move | None:
        best, enough = None, self.stop_at
        for case in self._refutations(denials, explore):
            if (
                case
                and (best is None or length(case) < length(best))
                and self._fits(what_if(self.position, case))
            ):
                best, enough = case, min(enough, self.position.work + _SHOPPING)
            if best and self.position.work > enough:
                break
        return best and what_if(self.position, best)

    def _flat_either_way(self, explore: Explore) -> Move | None:
        position = self.position
        # A square that each case of another decides can only lead to less than that other does.
        covered: set[int] = set()
        for square in self._frontier():
            if square in covered:
                continue
            outcomes = []
            for value in (MINE, SAFE):
                mark = explore((square, value))
                outcomes.append(consequences(position, mark))
                position.take_back(mark)
            if agreed := agreement(*outcomes):
                if self._fits(move := either_way(position, square, agreed, explore)):
                    return move
            else:
                covered |= dict(outcomes[0]).keys() & dict(outcomes[1]).keys()
        return None

    # Nested suppositions. With no goals, only a contradiction will do.

    def _case(self, supposed: Finding, goals: Sequence[Finding], depth: int) -> tuple[Branch | None, bool]:
        """The case, if it reaches its goals or a contradiction, and whether it needed its supposition."""
        position = self.position
        mark = position.suppose(supposed)
        case, needed = None, True
        if self._pursue(mark, goals, depth):
            squares = None if position.broken else [square for square, _ in goals]
            case, needed = close_case(position, mark, squares), uses_supposition(position, mark, squares)
        position.take_back(mark)
        return case, needed

    def _pursue(self, mark: int, goals: Sequence[Finding], depth: int) -> bool:
        position = self.position
        rungs = direct_rungs(position, mark)[: None if self.max_chain is None else 1]
        while not position.broken and not (
            goals and all(position.values[goal] == value for goal, value in goals)
        ):
            self._spend()
            if move := simplest_move(position, rungs):
                position.play(move)
            elif not position.broken and not (depth and self._go_deeper(goals, depth)):
                return False
        return True

    def _go_deeper(self, goals: Sequence[Finding], depth: int) -> bool:
        """Make progress with a supposition inside the open one."""
        position = self.position
        squares = self._connected()
        # The total links the rest of the frontier too. With depth to spare, that can wait.
        if position.total and (not squares or goals or self.depth < MAX_NESTING):
            squares = list(dict.fromkeys(squares + self._frontier()))
        trials = [(square, value) for square in squares for value in (MINE, SAFE)]
        if case := next(filter(None, self._refutations(trials, self._chain)), None):
            position.play(what_if(position, case))
            return True
        for finding in self._ranked(squares) if self.thorough else ():
            moves, ending = self._split(finding, goals, depth)
            for move in moves:
                position.play(move)
            if ending and ending.broken:
                position.broken = ending.broken
            if moves or ending:
                return True
        return False

    def _split(
        self, finding: Finding, goals: Sequence[Finding], depth: int
    ) -> tuple[list[Move], Branch | None]:
        """Try one case, and then the other if need be. A case that did not use its supposition is
        handed back too, since its moves and its ending hold without it.
        """
        square, value = finding
        cases = []
        for supposed in (finding, (square, 1 - value)):
            case, needed = self._case(supposed, goals, depth - 1)
            if case is None:
                return [], None
            if not needed:
                return case.moves, case
            if case.broken:
                return [what_if(self.position, case)], None
            cases.append(case)
        open_goals = [goal for goal in goals if self.position.values[goal[0]] == UNDECIDED]
        return [Move("either-way", (), (), open_goals, tuple(cases))], None

    def _ranked(self, squares: list[int]) -> list[Finding]:
        """Squares that decide much either way come first, and among equals those that came first."""
        scored = []
        covered: set[int] = set()
        for place, square in enumerate(squares):
            reached = []
            for value in (SAFE, MINE) if square not in covered else ():
                mark = self._chain((square, value))
                reached.append(set(self.position.trail[mark:]))
                self.position.take_back(mark)
            if reached:
                covered |= reached[SAFE] & reached[MINE]
                value = MINE if len(reached[MINE]) >= len(reached[SAFE]) else SAFE
                scored.append((-len(reached[SAFE]) * len(reached[MINE]) / (8 + place), place, square, value))
        scored.sort()
        return [(square, value) for *_, square, value in scored] + [
            (square, 1 - value) for *_, square, value in scored
        ]

    def _frontier(self) -> list[int]:
        position = self.position
        facts = (fact for fact in position.facts if fact is not position.total and any(fact.wants))
        return list({square: None for fact in facts for square in position.undecided(fact)})

    def _connected(self) -> list[int]:
        """The undecided squares that facts link to the open suppositions, nearest to the newest first."""
        position = self.position
        order, seen = position.trail[self.start :][::-1], {position.total}
        found: dict[int, None] = {}
        for square in order:
            for fact in position.facts_at[square]:
                if fact not in seen:
                    seen.add(fact)
                    new = [other for other in position.undecided(fact) if other not in found]
                    found.update(dict.fromkeys(new))
                    order += new
        return list(found)
