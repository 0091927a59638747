"""Circuits to watch, to prove and to run backwards, and the six levels (docs/circuits.md)."""

from collections.abc import Mapping
from contextlib import suppress
from os import PathLike
from typing import Any, NotRequired, TypedDict

import engine
from engine.arguments import one_of, whole_number
from engine.circuits import LEVELS, Scenario
from engine.circuits.compiler import compile_text
from engine.circuits.game import CircuitGame, Work
from engine.errors import GridproofError, InputError
from engine.games.proof_game import ProofGame
from engine.games.records import Record, read
from gridwidgets.presenters.base import move
from gridwidgets.presenters.boards import BoardScene, LayoutsScene, Values, board_scene, layouts_scene
from gridwidgets.presenters.circuit_scene import (
    DiagramScene,
    WatchScene,
    diagram_scene,
    frames_scene,
    outcome,
)
from gridwidgets.presenters.placeholder import MOST_PICTURED, placeholder_html
from gridwidgets.presenters.proof import ProofPresenter
from gridwidgets.presenters.proof_scene import ProofScene
from gridwidgets.saving import Bookmark, Save, fingerprint, peek

HALF_ADDER = "sum = a ^ b; carry = a & b"


class CaseScene(TypedDict):
    title: str
    task: str
    credit: str
    diagram: DiagramScene
    given: Values
    mode: str
    board: BoardScene
    solved: bool
    # Each mode adds one of these.
    watch: NotRequired[WatchScene]
    proof: NotRequired[ProofScene]
    layouts: NotRequired[LayoutsScene]


class CircuitScene(CaseScene):
    formula: str
    editable: bool
    modes: list[str]


class CaseRow(TypedDict):
    values: Values
    solved: bool


class LevelOffer(TypedDict):
    name: str
    title: str
    finished: bool


class LevelScene(TypedDict):
    name: str
    case: int
    finished: bool
    rows: list[CaseRow]
    offered: list[LevelOffer]


class CircuitLevelScene(CaseScene):
    level: LevelScene


class CasePresenter(ProofPresenter):
    """One case of a circuit at a time. `mode` is "watch", "prove" or "layouts"."""

    bundle = "circuit"

    game: CircuitGame
    given: dict[str, bool]
    mode: str
    title: str
    task: str
    _saves: bool

    @property
    def circuit(self) -> engine.Circuit:
        return self.game.circuit

    @property
    def work(self) -> Work:
        return self.game.work(self.given)

    @property
    def proof_game(self) -> ProofGame:  # type: ignore[override]
        return self.work.proof

    @move
    def place(self, layout: int, square: str, mine: bool = True) -> None:
        """Put a mine in layout 0 or 1, or take it out."""
        self.work.place(layout, square, mine)

    def scene(self) -> CaseScene:
        work = self.work
        scene: CaseScene = {
            "title": self.title,
            "task": self.task,
            "credit": self.circuit.credit,
            "diagram": diagram_scene(self.circuit),
            "given": dict(self.given),
            "mode": self.mode,
            "board": board_scene(work.case.board),
            "solved": work.finished,
        }
        if self.mode == "prove":
            scene["board"], scene["proof"] = self.proved_board(), self.proof_scene()
        elif self.mode == "layouts":
            scene["layouts"] = layouts_scene(work.layouts, work.misfits)
        else:
            scene["watch"] = {
                "frames": frames_scene(work.demonstration.lines),
                "outcome": outcome(self.circuit, work),
                "canFind": work.case.possible and not self.given.keys() >= set(self.circuit.inputs),
            }
        return scene

    def _open_save(self, key: str) -> Save | None:
        return Save(key, self.game.record, self.game.restore) if self._saves else None


class CircuitPresenter(CasePresenter):
    """A circuit's board and schematic. `circuit` is a formula, DIMACS, a file, or from `engine.gadget`.

    `given` fixes ports, such as {"a": True}: all inputs are false without it. `mode` is "watch",
    "prove" or "layouts". `editable` shows the box for typing a formula. `save=False` saves nothing.
    """

    def __init__(
        self,
        circuit: engine.Circuit | str | PathLike[str] = HALF_ADDER,
        given: Mapping[str, bool] | None = None,
        *,
        mode: str = "watch",
        title: str = "",
        task: str = "",
        editable: bool | None = None,
        save: bool = True,
        **options: Any,
    ) -> None:
        self.title, self.task, self._saves = title, task, save
        self._editable = not isinstance(circuit, engine.Circuit) if editable is None else editable
        self._first = circuit if isinstance(circuit, engine.Circuit) else engine.circuit(circuit)
        self.mode = one_of("mode", mode, ("watch", "prove", "layouts"))
        opened = self._load(self._first, given)
        self._start = self._place()
        self._bookmark = Bookmark(self.bundle, self._first.board, self._start) if save else None
        if self._bookmark and self._bookmark.place not in ({}, self._start):
            with suppress(GridproofError):
                opened = self._go_to(self._bookmark.place)
        self._marked = self._place()
        super().__init__(opened, **options)

    @property
    def finished(self) -> bool:
        """The learner has settled the present case."""
        return self.work.finished

    @move
    def fix(self, port: str, value: bool | None) -> None:
        """Fix a port, or free it with None. Fixing a result that the inputs decide frees the inputs."""
        self.circuit.check_values({port: bool(value) if value is None else value})
        given = {name: on for name, on in self.given.items() if name != port}
        if value is not None:
            if port not in self.circuit.inputs and given.keys() >= set(self.circuit.inputs):
                given = {name: on for name, on in given.items() if name not in self.circuit.inputs}
            given[port] = value
        self._show(given)

    @move
    def find_inputs(self) -> None:
        """Read inputs that fit the fixed ports off the board, and run the circuit forwards from them."""
        inputs = self.circuit.find_inputs(**self.given)
        if inputs is None:
            raise InputError("No inputs give these values.")
        self._show(inputs)

    @move
    def set_mode(self, mode: str) -> None:
        self.mode = one_of("mode", mode, self._modes())

    @move
    def compile(self, formula: str) -> None:
        """Change to another formula. Work on the old one stays in its save."""
        self.new_round(self._load(compile_text(formula), None))

    @move
    def first_board(self) -> None:
        """Go back to the formula that the cell names."""
        self.new_round(self._go_to(self._start))

    def ways_back(self) -> dict[str, str]:
        has_left = self.circuit.formula != self._first.formula
        return {"first_board": "Back to the first formula"} if has_left else {}

    def after_move(self) -> None:
        if self._bookmark and self._marked != (place := self._place()):
            self._marked = place
            self._bookmark.move_to(place)

    def scene(self) -> CircuitScene:
        formula = self.circuit.formula
        return {**super().scene(), "formula": formula, "editable": self._editable, "modes": self._modes()}

    def placeholder(self) -> str:
        board = self._first.board
        pictured = board if len(board.cells) <= MOST_PICTURED else None
        return placeholder_html(self.title or repr(self._first).strip("<>"), self.task, pictured)

    def _modes(self) -> list[str]:
        case = self.work.case
        return ["watch", *["prove"] * bool(case.goal), *["layouts"] * bool(case.open)]

    def _place(self) -> Record:
        return {"formula": self.circuit.formula, "given": dict(self.given), "mode": self.mode}

    def _go_to(self, place: Record) -> Save | None:
        formula = read(place, "formula", str)
        circuit = self._first if formula == self._first.formula else compile_text(formula)
        save = self._load(circuit, read(place, "given", dict))
        self.mode = place["mode"] if place.get("mode") in self._modes() else self.mode
        return save

    def _load(self, circuit: engine.Circuit, given: Mapping[str, bool] | None) -> Save | None:
        game = CircuitGame(circuit)
        given = dict.fromkeys(circuit.inputs, False) if given is None else given
        game.work(given)
        self.game = game
        self._choose(given)
        return self._open_save(circuit_key(circuit))

    def _choose(self, given: Mapping[str, bool]) -> None:
        """If the solver gives up on the new case, the old one stays."""
        self.game.work(given)
        self.given = {name: bool(value) for name, value in given.items()}
        if self.mode not in self._modes():
            self.mode = self._modes()[-1]

    def _show(self, given: Mapping[str, bool]) -> None:
        self._choose(given)
        self.new_round(self.save)

    def __repr__(self) -> str:
        return repr(self._first)


class CircuitLevelPresenter(CasePresenter):
    """One level, by its number from 1 to 6 or by name; "kaye-and" is the advanced one.

    With no level, all six are on offer, starting at the first that is unfinished.
    """

    def __init__(self, level: int | str | None = None, *, save: bool = True, **options: Any) -> None:
        self._saves = save
        self._games: dict[str, tuple[CircuitGame, Save | None]] = {}
        self._offered = LEVELS if level is None else ()
        if level is None:
            level = next((name for name in LEVELS if not self._is_finished(name)), LEVELS[0])
        super().__init__(self._open(level), **options)

    @property
    def finished(self) -> bool:
        """Every case of the level is settled."""
        return self.game.finished

    @move
    def choose(self, case: int) -> None:
        """Go to a case, counted from 0."""
        self._enter(self.level.cases[whole_number("case", case, 0, len(self.level.cases) - 1)])
        self.new_round(self.save)

    @move
    def go(self, level: int | str) -> None:
        self.new_round(self._open(level))

    def scene(self) -> CircuitLevelScene:
        ports = self.circuit.ports
        rows: list[CaseRow] = []
        for case in self.level.cases:
            work = self.game.work(case.given)
            proved = work.proof.checker.proved
            values = {name: proved[square] for name, square in ports.items() if square in proved}
            rows.append({"values": values | dict(case.given), "solved": work.finished})
        offered: list[LevelOffer] = [
            {"name": name, "title": engine.circuit_level(name).title, "finished": self._is_finished(name)}
            for name in self._offered
        ]
        level = LevelScene(
            name=self.level.name, case=self._case, finished=self.finished, rows=rows, offered=offered
        )
        return {**super().scene(), "level": level}

    def placeholder(self) -> str:
        if self._offered:
            return placeholder_html("Six circuit levels")
        return placeholder_html(self.title, self.task, self.circuit.board)

    def _is_finished(self, name: str) -> bool:
        if name in self._games:
            return self._games[name][0].finished
        return self._saves and (peek(level_key(name)) or {}).get("finished") is True

    def _open(self, name: int | str) -> Save | None:
        level = self.level = engine.circuit_level(name)
        self.title, self.task = level.title, level.task
        if level.name not in self._games:
            self.game = CircuitGame(level.circuit, level.cases)
            self._games[level.name] = self.game, self._open_save(level_key(level.name))
        self.game, save = self._games[level.name]
        self._enter(next((c for c in level.cases if not self.game.work(c.given).finished), level.cases[0]))
        return save

    def _enter(self, case: Scenario) -> None:
        self._case, self.given = self.level.cases.index(case), dict(case.given)
        self.mode = "prove" if case.goal else "layouts"

    def __repr__(self) -> str:
        return "<CircuitLevel: all six>" if self._offered else f"<CircuitLevel {self.level.title}>"


def circuit_key(circuit: engine.Circuit) -> str:
    return f"circuit-{fingerprint(circuit.board, circuit.ports)}"


def level_key(name: str) -> str:
    return f"circuit-level-{name}"
