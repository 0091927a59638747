"""A plan, laid out in squares."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from engine.board import Board
from engine.circuits.folding import Strip
from engine.circuits.logic import Logic, Signal
from engine.circuits.model import Part, Wire
from engine.circuits.planning import ABOVE, End, FloorPlan, Stretch
from engine.circuits.tiles import Piece, Point, piece, plain_tile, with_given_mines
from engine.grid import in_reading_order, square_name
from engine.view import MINE


class _Trail(NamedTuple):
    """A wire that is being laid: what it carries, and the tiles of the strip at which it starts and bends."""

    signal: Signal
    corners: tuple[Point, ...]

    def through(self, corner: Point) -> "_Trail":
        return _Trail(self.signal, (*self.corners, corner))


def lay(logic: Logic, plan: FloorPlan) -> tuple[Board, tuple[Part, ...], tuple[Wire, ...]]:
    layer = _Layer(logic, plan)
    for move in plan.moves:
        if isinstance(move, End):
            layer.end(move)
        else:
            layer.run(move)
    return layer.finish()


class _Layer:
    def __init__(self, logic: Logic, plan: FloorPlan) -> None:
        self.logic, self.plan, self.strip = logic, plan, Strip(plan)
        self.lanes: dict[int, _Trail] = {}
        # From here on, points are on the folded board.
        self.paths: list[tuple[Signal, list[Point]]] = []
        self.pieces: list[tuple[str, Point, tuple[str, ...]]] = []
        self.constants: set[Point] = set()
        # The paths that end at a gate which the formula gives their opposite.
        self.negated: list[list[Point]] = []

    def end(self, end: End) -> None:
        if end.starts:
            start = self.strip.tile(end.x, end.lane)
            self.lanes[end.lane] = _Trail(Signal(end.node), (start,))
            if self.logic.nodes[end.node].kind == "false":
                self.constants.add(self.strip.fold(start))
            return
        # An output is easier to find at the edge of the board, if the way there is clear.
        clear = self.plan.fronts[end.lane] == end.x + 1 and self.strip.bands == 1
        x = max(self.plan.fronts) - 1 if clear else end.x
        self.close(self.lanes.pop(end.lane), self.strip.tile(x, end.lane))

    def run(self, run: Stretch) -> None:
        south = run.start < run.end
        trail = self.leave(run, south)
        for lane in range(run.start, run.end, 1 if south else -1)[1:]:
            if lane in self.lanes:
                trail = self.cross(trail, run.x, lane, south)
        if run.gate is None:
            self.lanes[run.end] = trail.through(self.strip.tile(run.x, run.end))
        else:
            self.gate(trail, run.gate, run.x, run.end, south)

    def leave(self, run: Stretch, south: bool) -> _Trail:
        here = self.strip.tile(run.x, run.start)
        if run.fresh:
            # A bend with nothing upstream is a free choice, and its two ends are opposite.
            if run.stays:
                self.lanes[run.start] = _Trail(~Signal(run.node), (here,))
            return _Trail(Signal(run.node), (here,))
        if not run.stays:
            return self.lanes.pop(run.start).through(here)
        splitter = piece("splitter-late" if run.late else "splitter")
        signal = self.lanes[run.start].signal
        self.place("split", splitter if south else splitter.flipped(), run.x, run.start, signal)
        return _Trail(~signal if splitter.inverts_run else signal, (here,))

    def cross(self, trail: _Trail, x: int, lane: int, south: bool) -> _Trail:
        flip = bool(self.plan.held[lane] & ABOVE)
        crossover = piece("crossover-south" if south != flip else "crossover-north")
        crossover = crossover.flipped() if flip else crossover
        (column, row), reach = self.strip.tile(x, lane), -1 if flip else 1
        rows = sorted((row, row + reach), reverse=not south)
        self.close(trail, (column, rows[0]))
        self.place("cross", crossover, x, lane, self.lanes[lane].signal)
        return _Trail(~trail.signal if crossover.inverts_run else trail.signal, ((column, rows[1]),))

    def gate(self, trail: _Trail, gate: int, x: int, lane: int, south: bool) -> None:
        """A wire may carry the opposite of what its gate wants, and a | b is ~(~a & ~b): choose the piece."""
        kind, operands, _ = self.logic.nodes[gate]
        along, across = operands if operands[0].node == self.lanes[lane].signal.node else operands[::-1]
        not_west, not_south = along != self.lanes[lane].signal, across != trail.signal
        if kind == "xor":
            chosen, negated = piece("xor"), not_west != not_south
        else:
            negated = kind == "or"
            chosen = piece(
                "and" + "-not-west" * (not_west != negated) + "-not-south" * (not_south != negated)
            )
        column, row = self.strip.tile(x, lane)
        self.close(trail, (column, row - 1 if south else row + 1))
        self.place(kind.upper(), chosen.flipped() if south else chosen, x, lane, Signal(gate, negated))
        arriving = zip((across, along), self.paths[-2:], strict=True)
        self.negated += [path for operand, (_, path) in arriving if operand.negated]

    def place(self, label: str, chosen: Piece, x: int, lane: int, result: Signal) -> None:
        """The lane's wire ends at the piece, and `result` goes on from it."""
        (column, row), (width, height) = self.strip.tile(x, lane), chosen.size
        left, top = column - chosen.anchor[0], row - chosen.anchor[1]
        self.close(self.lanes[lane], (left, row))
        self.lanes[lane] = _Trail(~result if chosen.inverts_lane else result, ((left + width - 1, row),))
        first, last = self.strip.fold((left, top)), self.strip.fold((left + width - 1, top + height - 1))
        rows = chosen.rows if first < last else tuple(row[::-1] for row in chosen.rows[::-1])
        self.pieces.append((label, min(first, last), rows))

    def close(self, trail: _Trail, end: Point) -> None:
        self.paths.append((trail.signal, self.strip.path(trail.through(end).corners)))

    def finish(self) -> tuple[Board, tuple[Part, ...], tuple[Wire, ...]]:
        canvas = self.paint()
        left, top, board = _crop(canvas)

        def name(x: int, y: int) -> str:
            return square_name(min(max(x - left, 0), board.width - 1), min(max(y - top, 0), board.height - 1))

        parts = tuple(
            Part(label, name(3 * x, 3 * y), name(3 * x + len(rows[0]) - 1, 3 * y + len(rows) - 1))
            for label, (x, y), rows in self.pieces
        )
        parts += tuple(not_part([name(*at) for at in _pairs(path)[-2:]]) for path in self.negated)
        wires = tuple(Wire(signal, tuple(name(*at) for at in _pairs(path))) for signal, path in self.paths)
        return with_given_mines(board), parts, wires

    def paint(self) -> list[str]:
        sides: dict[Point, set[Point]] = defaultdict(set)
        for _, path in self.paths:
            for (x, y), (next_x, next_y) in pairwise(path):
                sides[x, y].add((next_x - x, next_y - y))
                sides[next_x, next_y].add((x - next_x, y - next_y))
        plain = [(at, plain_tile(frozenset(ways), at in self.constants)) for at, ways in sides.items()]
        width, height = self.strip.size
        canvas = [["0"] * (3 * width) for _ in range(3 * height)]
        for (x, y), rows in plain + [(at, rows) for _, at, rows in self.pieces]:
            for down, row in enumerate(rows):
                canvas[3 * y + down][3 * x : 3 * x + len(row)] = row
        return list(map("".join, canvas))


def not_part(pair: Sequence[str]) -> Part:
    """NOT needs no piece: each pair of a wire holds a value and its opposite, so one pair stands for it."""
    return Part("NOT", *in_reading_order(pair))


def _pairs(path: list[Point]) -> list[Point]:
    """The two hidden squares at each step from tile to tile."""
    return [
        (3 * x + 1 + (next_x - x) * step, 3 * y + 1 + (next_y - y) * step)
        for (x, y), (next_x, next_y) in pairwise(path)
        for step in (1, 2)
    ]


def _crop(rows: list[str]) -> tuple[int, int, Board]:
    """Keep the hidden squares, and the numbers that count them."""
    idle = "0" + MINE
    busy = [y for y, row in enumerate(rows) if row.strip(idle)]
    left = min(len(rows[y]) - len(rows[y].lstrip(idle)) for y in busy)
    right = max(len(rows[y].rstrip(idle)) for y in busy)
    kept = [row[left:right] for row in rows[busy[0] : busy[-1] + 1]]
    return left, busy[0], Board(right - left, len(kept), "".join(kept))
