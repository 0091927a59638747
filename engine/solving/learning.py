"""Find layouts by trying squares and learning from each dead end, as SAT solvers do.

A *literal* is 2v + 1 for "square v is a mine" and 2v for "square v is safe", so `literal ^ 1` is its
opposite. A *limit* says that at most so many of its literals hold: a fact is one limit on mines and one on
safe squares. A *clause*, learnt from a dead end, says that at least one of its literals holds.
"""

from collections.abc import Iterator
from heapq import heapify, heappop, heappush

from engine.solving.budget import Budget

Limit = tuple[list[int], int]
# Why a literal holds: a limit's number, a clause, or None for a choice.
Reason = int | list[int] | None


class ClauseLearner:
    def __init__(self, squares: int, limits: list[Limit], budget: Budget) -> None:
        self.budget = budget
        self.members = [literals for literals, _ in limits]
        self.room = [most for _, most in limits]
        self.limits_of: list[list[int]] = [[] for _ in range(2 * squares)]
        for limit, literals in enumerate(self.members):
            for literal in literals:
                self.limits_of[literal].append(limit)
        self.watching: dict[int, list[list[int]]] = {}
        self.holds = [False] * (2 * squares)
        self.trail: list[int] = []
        self.followed = 0
        self.choices: list[int] = []
        self.place, self.level = [0] * squares, [0] * squares
        self.reason: list[Reason] = [None] * squares
        self.last_tried = list(range(0, 2 * squares, 2))
        self.activity, self.bump = [0.0] * squares, 1.0
        self.queue = [(0.0, square) for square in range(squares)]
        self.queued = [True] * squares
        self.possible = min(self.room, default=0) >= 0
        for limit, room in enumerate(self.room):
            for literal in () if room else self.members[limit]:
                if not self.holds[literal] and not self.holds[literal ^ 1]:
                    self._set(literal ^ 1, limit)

    def layouts(self) -> Iterator[list[int]]:
        """Each layout, as its true literals."""
        while self.find():
            yield list(self.trail)
            if not self.choices:
                return
            self.budget.spend(3 * len(self.choices))
            self._adopt([self.trail[place] ^ 1 for place in reversed(self.choices)])

    def forced(self) -> list[int] | None:
        """The literals that hold in every layout, or None if there is no layout."""
        if not self.find():
            return None
        suspects, found = list(self.trail), []
        while suspects:
            literal = suspects.pop()
            self._back_to(0)
            if self.holds[literal] or not self._differ_from(suspects, literal):
                found.append(literal)
            else:
                suspects = [other for other in suspects if self.holds[other]]
        return found

    def _differ_from(self, suspects: list[int], literal: int) -> bool:
        """Look for a layout without this literal, and with as few of the suspects as comes easily."""
        for other in suspects:
            self.last_tried[other >> 1] = other ^ 1
        self.budget.spend(len(suspects) // 20)
        return self.find(literal ^ 1)

    def find(self, wanted: int | None = None) -> bool:
        """Go on until the trail is a whole layout, with the wanted literal in it. False if there is none."""
        dead_ends, restart = 0, 100.0
        while self.possible:
            if (broken := self._follow()) is not None:
                self.possible = bool(self.choices)
                if self.possible:
                    self._adopt(self._lesson(broken))
                dead_ends += 1
            elif dead_ends > restart:
                dead_ends, restart = 0, restart * 1.3
                self._back_to(0)
            elif wanted is not None and self.holds[wanted ^ 1]:
                return False
            elif (literal := self._choose() if wanted is None or self.holds[wanted] else wanted) is None:
                return True
            else:
                self.choices.append(len(self.trail))
                self._set(literal, None)
        return False

    def _set(self, literal: int, reason: Reason) -> None:
        square = literal >> 1
        self.holds[literal] = True
        self.place[square], self.level[square] = len(self.trail), len(self.choices)
        self.reason[square] = reason
        self.trail.append(literal)

    def _follow(self) -> Reason:
        """Draw every consequence of the trail. Gives the limit or clause that breaks, if one does."""
        trail, holds, room, start = self.trail, self.holds, self.room, self.followed
        broken: Reason = None
        while broken is None and self.followed < len(trail):
            literal = trail[self.followed]
            self.followed += 1
            for limit in self.limits_of[literal]:
                room[limit] -= 1
                if room[limit] < 0:
                    broken = limit
                elif not room[limit]:
                    for other in self.members[limit]:
                        if not holds[other] and not holds[other ^ 1]:
                            self._set(other ^ 1, limit)
            if broken is None and literal ^ 1 in self.watching:
                broken = self._rewatch(literal ^ 1)
        self.budget.spend(3 * (self.followed - start))
        return broken

    def _rewatch(self, failed: int) -> Reason:
        """A clause needs a look only when one of its first two literals fails."""
        holds, watching = self.holds, self.watching
        clauses, kept = watching[failed], []
        self.budget.spend(len(clauses))
        broken = None
        for clause in clauses:
            first = clause[1] if clause[0] == failed else clause[0]
            if holds[first] or broken:
                kept.append(clause)
                continue
            for place in range(2, len(clause)):
                if not holds[clause[place] ^ 1]:
                    clause[0], clause[1], clause[place] = first, clause[place], failed
                    watching.setdefault(clause[1], []).append(clause)
                    break
            else:
                kept.append(clause)
                if holds[first ^ 1]:
                    broken = clause
                else:
                    self._set(first, clause)
        watching[failed] = kept
        return broken

    def _causes(self, reason: Reason, before: int) -> list[int]:
        """The true literals, earlier on the trail than `before`, through which a reason acts."""
        holds, place = self.holds, self.place
        if isinstance(reason, int):
            return [other for other in self.members[reason] if holds[other] and place[other >> 1] < before]
        return [other ^ 1 for other in reason or () if not holds[other]]

    def _lesson(self, broken: Reason) -> list[int]:
        """Trace a dead end back until only one of its causes comes from the latest choice."""
        level, latest, trail = self.level, len(self.choices), self.trail
        seen: set[int] = set()
        earlier: list[int] = []
        place, pending, causes = len(trail), 0, self._causes(broken, self.followed)
        while True:
            self.budget.spend(len(causes))
            for cause in causes:
                if cause not in seen and level[cause >> 1]:
                    seen.add(cause)
                    self.activity[cause >> 1] += self.bump
                    self.queued[cause >> 1] = False
                    if level[cause >> 1] == latest:
                        pending += 1
                    else:
                        earlier.append(cause)
            place -= 1
            while trail[place] not in seen:
                place -= 1
            pending -= 1
            if not pending:
                break
            causes = self._causes(self.reason[trail[place] >> 1], place)
        self.bump *= 1.05
        needed = [cause ^ 1 for cause in earlier if not self._implied(cause, seen)]
        return [trail[place] ^ 1, *sorted(needed, key=lambda literal: -level[literal >> 1])]

    def _implied(self, literal: int, seen: set[int]) -> bool:
        reason = self.reason[literal >> 1]
        causes = self._causes(reason, self.place[literal >> 1])
        return reason is not None and all(cause in seen or not self.level[cause >> 1] for cause in causes)

    def _adopt(self, clause: list[int]) -> None:
        """Go back to where the clause forces its first literal. Its second is the latest of the others."""
        self._back_to(self.level[clause[1] >> 1] if clause[1:] else 0)
        for literal in clause[:2] if clause[1:] else ():
            self.watching.setdefault(literal, []).append(clause)
        self._set(clause[0], clause)

    def _back_to(self, level: int) -> None:
        if level >= len(self.choices):
            return
        start, room, queued = self.choices[level], self.room, self.queued
        for literal in self.trail[start : self.followed]:
            for limit in self.limits_of[literal]:
                room[limit] += 1
        for literal in self.trail[start:]:
            square = literal >> 1
            self.holds[literal], self.last_tried[square] = False, literal
            if not queued[square]:
                queued[square] = True
                heappush(self.queue, (-self.activity[square], square))
        del self.trail[start:], self.choices[level:]
        self.followed = start

    def _choose(self) -> int | None:
        """The undecided square that lately had most to do with dead ends, set as it last was."""
        if self.bump > 1e50 or len(self.queue) > 5 * len(self.activity):
            self.activity, self.bump = [activity / self.bump for activity in self.activity], 1.0
            self.queue = [(-activity, square) for square, activity in enumerate(self.activity)]
            self.queued = [True] * len(self.queue)
            heapify(self.queue)
        while len(self.trail) < len(self.activity):
            square = heappop(self.queue)[1]
            self.queued[square] = False
            if not self.holds[2 * square] and not self.holds[2 * square + 1]:
                return self.last_tried[square]
        return None
