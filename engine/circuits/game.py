"""A learner's work on one circuit: for each choice of fixed ports, a proof and a pair of layouts."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cached_property

from engine.checking.checker import check
from engine.checking.two_layouts import Misfit, misfit
from engine.checking.verdicts import Verdict
from engine.circuits.levels import THREE_RULES, WITH_WHAT_IF, Scenario
from engine.circuits.model import Circuit
from engine.errors import InputError
from engine.games.proof_game import ProofGame
from engine.games.records import Record, check_board, place_mine, read
from engine.search import prove

# On a board with more hidden squares, a search for what-ifs would keep the learner waiting.
MOST_FOR_WHAT_IF = 400


class Work:
    def __init__(self, case: Scenario) -> None:
        self.case = case
        self.proof = ProofGame(case.board, case.rules, goal=case.goal)
        self.layouts: tuple[set[str], set[str]] = (set(), set())

    def place(self, layout: int, square: str, mine: bool) -> None:
        place_mine(self.case.board, self.layouts, layout, square, mine)

    @property
    def misfit(self) -> Misfit | None:
        return self.case.check_layouts(*self.layouts)

    @property
    def misfits(self) -> list[Misfit]:
        """What is wrong with each layout or, if both fit, with the pair."""
        faults = [misfit(self.case.board, mines) for mines in self.layouts]
        each = [fault._replace(layout=layout) for layout, fault in enumerate(faults) if fault]
        return each or list(filter(None, [self.misfit]))

    @property
    def finished(self) -> bool:
        """The forced ports are proved and, if any are open, two layouts show it."""
        if self.case.open and (not any(self.layouts) or self.misfit):
            return False
        return self.proof.finished if self.case.goal else bool(self.case.open)

    @property
    def is_begun(self) -> bool:
        return bool(self.proof.entries or self.proof.flags or self.proof.hints_used or any(self.layouts))

    @cached_property
    def demonstration(self) -> Verdict:
        """All that the search can prove here, with what-if only where the three rules miss a forced port."""
        if not self.case.possible:
            return self.case.check("")
        board = self.case.board
        verdict = check(board, str(prove(board, THREE_RULES)))
        missed = set(self.case.goal) - verdict.safe - verdict.mines
        if missed and len(verdict.board.hidden) <= MOST_FOR_WHAT_IF:
            return check(board, str(prove(board, WITH_WHAT_IF, max_depth=1)))
        return verdict


class CircuitGame:
    """With `cases`, as in a level, those are all that there is to do. Without, any ports may be fixed."""

    def __init__(self, circuit: Circuit, cases: Iterable[Scenario] = ()) -> None:
        self.circuit = circuit
        self.cases = tuple(cases)
        self._works = {frozenset(case.given.items()): Work(case) for case in self.cases}

    @property
    def finished(self) -> bool:
        return bool(self.cases) and all(self.work(case.given).finished for case in self.cases)

    def work(self, given: Mapping[str, bool]) -> Work:
        self.circuit.check_values(given)
        key = frozenset(given.items())
        if key not in self._works:
            if self.cases:
                raise InputError("This level has no such case.")
            # Backwards, and in Kaye's AND, a forced port may be out of reach of the three rules.
            work = Work(Scenario.of(self.circuit, given))
            shown = work.demonstration
            if any(line.depth for line in shown.lines) or set(work.case.goal) - shown.safe - shown.mines:
                work = Work(replace(work.case, rules=WITH_WHAT_IF))
                work.demonstration = shown
            # Cases that were only watched are forgotten: on a large board each holds megabytes.
            self._works = {
                known: old for known, old in self._works.items() if old.is_begun or old.proof.can_undo
            }
            self._works[key] = work
        return self._works[key]

    def record(self) -> Record:
        begun = [work for work in self._works.values() if work.is_begun]
        return {
            "kind": "circuit",
            "formula": self.circuit.formula,
            "board": str(self.circuit.board),
            "finished": self.finished,
            "cases": [
                {
                    "given": dict(work.case.given),
                    "proof": work.proof.record(),
                    "first": sorted(work.layouts[0]),
                    "second": sorted(work.layouts[1]),
                }
                for work in begun
            ],
        }

    def restore(self, record: Record) -> None:
        """Take up saved work, checking it afresh. A bad record raises InputError and changes nothing."""
        check_board(record, self.circuit.board)
        fresh = CircuitGame(self.circuit, self.cases)
        for saved in read(record, "cases", list):
            work = fresh.work(read(saved, "given", dict))
            work.proof.restore(read(saved, "proof", dict))
            for layout, name in enumerate(("first", "second")):
                for square in read(saved, name, list):
                    work.place(layout, square, mine=True)
        self._works = fresh._works
