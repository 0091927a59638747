"""A circuit as the page draws it: outlines on the board, a schematic beside it, and a proof to watch."""

from typing import TypedDict

from engine import phrases
from engine.checking.verdicts import Line
from engine.circuits.game import Work
from engine.circuits.logic import Signal
from engine.circuits.model import Circuit
from engine.kernel.steps import Suppose
from gridwidgets.presenters.proof_scene import LineScene, line_scene

# A longer proof is shown several lines at a time.
MOST_FRAMES = 600


class SignalScene(TypedDict):
    node: int
    negated: bool


class NodeScene(TypedDict):
    kind: str
    operands: list[SignalScene]


class PortScene(TypedDict):
    name: str
    square: str
    role: str


class WiredPortScene(PortScene, SignalScene):
    """A port of a compiled circuit, with the signal that it shows."""


class WireScene(SignalScene):
    # They alternate, and the second holds the signal.
    squares: list[str]


class PartScene(TypedDict):
    label: str
    first: str
    last: str


class DiagramScene(TypedDict):
    nodes: list[NodeScene]
    ports: list[WiredPortScene]
    parts: list[PartScene]
    wires: list[WireScene]


class WatchScene(TypedDict):
    frames: list[LineScene]
    outcome: str
    canFind: bool


def diagram_scene(circuit: Circuit) -> DiagramScene:
    logic = circuit.logic
    signals = logic.inputs | logic.results
    roles = dict.fromkeys(signals, "result")
    roles |= dict.fromkeys(circuit.inputs, "input") | dict.fromkeys(circuit.outputs, "output")
    return {
        "nodes": [{"kind": node.kind, "operands": list(map(_signal, node.operands))} for node in logic.nodes],
        "ports": [
            {"name": name, "square": circuit.ports[name], "role": roles[name], **_signal(signal)}
            for name, signal in signals.items()
        ],
        "parts": [{"label": label, "first": first, "last": last} for label, first, last in circuit.parts],
        "wires": [{"squares": list(wire.squares), **_signal(wire.signal)} for wire in circuit.wires],
    }


def _signal(signal: Signal) -> SignalScene:
    return {"node": signal.node, "negated": signal.negated}


def frames_scene(lines: tuple[Line, ...]) -> list[LineScene]:
    if len(lines) <= MOST_FRAMES:
        return [line_scene(line) for line in lines]
    size = -(-len(lines) // MOST_FRAMES)
    batches = [lines[start : start + size] for start in range(0, len(lines), size)]
    return [
        {
            "id": batch[-1].number,
            "typed": batch[-1].typed,
            "settled": {name: mine for line in batch if _proves(line) for name, mine in line.settled.items()},
        }
        for batch in batches
    ]


def outcome(circuit: Circuit, work: Work) -> str:
    """What the fixed ports decide, in a sentence or two."""
    case, shown = work.case, work.demonstration
    if not case.possible:
        return "No layout fits this board, so the circuit can never have these values."
    proved = shown.safe | shown.mines
    names = {square: name for name, square in circuit.ports.items()}
    values = [f"{names[square]} = {int(square in shown.mines)}" for square in case.goal if square in proved]
    deep = [names[square] for square in case.goal if square not in proved]
    sentences = [
        values and f"Proved: {', '.join(values)}.",
        deep and f"Forced, but by a longer argument than these lines: {phrases.listed(deep)}.",
        case.open and f"Not determined: {phrases.listed([names[square] for square in case.open])}.",
    ]
    return " ".join(sentence for sentence in sentences if sentence) or "These values fit the board."


def _proves(line: Line) -> bool:
    return not line.depth and not isinstance(line.step, Suppose)
