"""A circuit as the page draws it: outlines on the board, a schematic beside it, and a proof to watch."""

from engine import phrases
from engine.checking.verdicts import Line
from engine.circuits.game import Work
from engine.circuits.model import Circuit
from engine.kernel.steps import Suppose
from gridwidgets.base import Scene
from gridwidgets.proof_widget import line_scene

# A longer proof is shown several lines at a time.
MOST_FRAMES = 600


def diagram_scene(circuit: Circuit) -> Scene:
    logic = circuit.logic
    signals = logic.inputs | logic.results
    roles = dict.fromkeys(signals, "result")
    roles |= dict.fromkeys(circuit.inputs, "input") | dict.fromkeys(circuit.outputs, "output")
    return {
        "nodes": [
            {"kind": node.kind, "operands": [s._asdict() for s in node.operands]} for node in logic.nodes
        ],
        "ports": [
            {"name": name, "square": circuit.ports[name], "role": roles[name]} | signal._asdict()
            for name, signal in signals.items()
        ],
        "parts": [part._asdict() for part in circuit.parts],
        "wires": [{"squares": list(wire.squares)} | wire.signal._asdict() for wire in circuit.wires],
    }


def frames_scene(lines: tuple[Line, ...]) -> list[Scene]:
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
