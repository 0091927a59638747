"""Where the gates go. Lengths here are in tiles of 3×3 squares.

Signals flow east along *lanes*. A *run* takes a signal north or south, across the lanes between, to a gate or
to a free lane. Each lane has a *front*, its first empty column, and each run goes as far west as the
fronts allow. A beam search chooses the lanes, and in part the order of the gates.
"""

from collections import Counter
from collections.abc import Iterator
from heapq import nsmallest
from itertools import islice
from typing import NamedTuple

from engine.circuits.logic import Logic
from engine.circuits.ordering import Tasks

# What a lane has held decides its height. A gate reaches one tile towards the run that feeds it.
TOUCHED, WIRED, CROSSED, ABOVE, BELOW = 1, 2, 4, 8, 16
# Effort is counted in plans kept, not in seconds, so that a formula gives the same board everywhere.
EFFORT = 280
MOST_CHOICES = 5


class End(NamedTuple):
    """A terminator, at which a lane's wire starts or stops."""

    node: int
    lane: int
    x: int
    starts: bool


class Stretch(NamedTuple):
    """`node` leaves lane `start` in column x, and ends in lane `end`, at `gate` if there is one.

    If `fresh`, it is an input that starts here. If `stays`, it also goes on east, through a splitter that
    lies in columns x - 1 and x or, if `late`, in x and x + 1.
    """

    node: int
    start: int
    end: int
    x: int
    gate: int | None
    fresh: bool
    stays: bool
    late: bool


class FloorPlan(NamedTuple):
    lanes: tuple[int | None, ...]
    fronts: tuple[int, ...]
    held: tuple[int, ...]
    done: int = 0
    moves: tuple[End | Stretch, ...] = ()

    @property
    def height(self) -> int:
        """In squares. An outer lane that holds only terminators is cropped to one row."""
        used = [held for held in self.held if held]
        return 3 * sum(map(_HEIGHTS.__getitem__, used)) - 2 * ((used[0] == TOUCHED) + (used[-1] == TOUCHED))

    @property
    def area(self) -> int:
        """In squares. Terminators at either end are cropped to one column."""
        run_at_edge = any(isinstance(move, Stretch) and move.x == 0 for move in self.moves)
        return self.height * (3 * max(self.fronts) - 2 - 2 * (not run_at_edge))


def lane_height(held: int) -> int:
    return max(bool(held) + bool(held & ABOVE) + bool(held & BELOW), 2 * bool(held & CROSSED))


_HEIGHTS = [lane_height(held) for held in range(2 * BELOW)]


def plan(logic: Logic) -> FloorPlan:
    """The smallest plan that we find. With the fewest lanes and the tasks in order, one always exists."""
    planner = _Planner(logic)
    tasks = planner.tasks
    fewest = max(tasks.loads(tasks.order))
    beam = max(1, EFFORT * 4 // (len(tasks.order) * max(fewest, 4)))
    attempts = [(fewest, 1), (fewest + 1, 1)] if beam < 8 else [(fewest, 1), (fewest, 3), (fewest + 1, 3)]
    plans = [plan for lanes, ahead in attempts for plan in planner.search(lanes, min(beam, 60), ahead)]
    return min(plans, key=lambda plan: plan.area)


class _Planner:
    def __init__(self, logic: Logic) -> None:
        self.tasks = Tasks(logic)
        names = Counter(signal.node for signal in [*logic.inputs.values(), *logic.results.values()])
        # Every name gets a square of its own, so a node with several names needs a longer wire.
        self.spare = [max(names[node] - 1, 0) for node in range(len(logic.nodes))]
        self.starts_anywhere = [
            node.kind == "input" and not spare for node, spare in zip(logic.nodes, self.spare, strict=True)
        ]

    def search(self, lanes: int, beam: int, ahead: int) -> list[FloorPlan]:
        """Keep `beam` plans, and let each go on with any of the next `ahead` tasks."""
        plans = [FloorPlan((None,) * lanes, (0,) * lanes, (0,) * lanes)]
        for left in reversed(range(len(self.tasks.order))):
            found: dict[object, FloorPlan] = {}
            for plan in plans:
                ready = (task for task in self.tasks.order if self.tasks.is_ready(task, plan.done))
                for task in islice(ready, ahead):
                    for after in self.build(plan, task):
                        found.setdefault(after[:4], after)
            plans = nsmallest(beam, found.values(), key=lambda plan: _outlook(plan, left))
        return plans

    def build(self, plan: FloorPlan, task: int) -> Iterator[FloorPlan]:
        """Every way to add a task. One operand enters its gate along the lane, and the other by a run."""
        plan = plan._replace(done=plan.done | 1 << task)
        operands = self.tasks.operands[task]
        if not operands:
            for lane in _free(plan):
                yield self.finish(self.start(plan, task, lane), task, lane)
            return
        for along, across in dict.fromkeys((operands, operands[::-1])):
            keep = along == across or self.tasks.is_wanted(along, plan.done)
            stays = self.tasks.is_wanted(across, plan.done)
            for ready, end in self.expendable(plan, along, keep):
                for found, start in self.find(ready, across, end):
                    after = _run(found, across, start, end, task, stays, self.spare[task])
                    yield self.finish(after, task, end)

    def expendable(self, plan: FloorPlan, node: int, keep: bool) -> Iterator[tuple[FloorPlan, int]]:
        """Ways to have `node` in a lane that a gate may use up."""
        for found, lane in self.find(plan, node, None):
            if keep:
                for other in _free(found, near=lane):
                    copied = _run(found, node, lane, other, None, stays=True)
                    yield from ((copied, other), (copied, lane))
            else:
                yield (found if found.lanes[lane] == node else self.start(found, node, lane)), lane

    def find(self, plan: FloorPlan, node: int, taken: int | None) -> Iterator[tuple[FloorPlan, int]]:
        """The lane that holds `node`, or else each free lane in which that input could start."""
        holding = [lane for lane, held in enumerate(plan.lanes) if held == node and lane != taken]
        for lane in holding or _free(plan, near=taken):
            yield (plan if holding or self.starts_anywhere[node] else self.start(plan, node, lane)), lane

    def start(self, plan: FloorPlan, node: int, lane: int) -> FloorPlan:
        return _end(plan, End(node, lane, plan.fronts[lane], starts=True), self.spare[node])

    def finish(self, plan: FloorPlan, node: int, lane: int) -> FloorPlan:
        return plan if self.tasks.readers[node] else _end(plan, End(node, lane, plan.fronts[lane], False), 0)


def _outlook(plan: FloorPlan, tasks_left: int) -> float:
    """A guess at the final area. While tasks are left, the lanes will probably grow to two tiles each."""
    if not tasks_left:
        return plan.area
    fronts = plan.fronts
    width = (max(fronts) + sum(fronts) / len(fronts)) / 2 + tasks_left
    return width * (plan.height + 6 * len(fronts))


def _free(plan: FloorPlan, near: int | None = None) -> list[int]:
    free = [lane for lane, node in enumerate(plan.lanes) if node is None and lane != near]
    if len(free) <= MOST_CHOICES:
        return free
    centre = len(plan.lanes) // 2 if near is None else near
    return sorted(free, key=lambda lane: abs(lane - centre))[:MOST_CHOICES]


def _end(plan: FloorPlan, end: End, spare: int) -> FloorPlan:
    lanes, fronts, held = list(plan.lanes), list(plan.fronts), list(plan.held)
    lanes[end.lane] = end.node if end.starts else None
    fronts[end.lane] = end.x + 1 + spare
    held[end.lane] |= TOUCHED | WIRED
    return FloorPlan(tuple(lanes), tuple(fronts), tuple(held), plan.done, (*plan.moves, end))


def _run(
    plan: FloorPlan, node: int, start: int, end: int, gate: int | None, stays: bool, spare: int = 0
) -> FloorPlan:
    """Gates and crossovers are two tiles wide, and the run goes through their second column."""
    lanes, fronts, held = list(plan.lanes), list(plan.fronts), list(plan.held)
    reached = range(start + 1, end + 1) if start < end else range(end, start)
    x = max(fronts[start], *[fronts[lane] + (lanes[lane] is not None) for lane in reached])
    for lane in reached:
        fronts[lane] = x + 1
        if lane != end:
            held[lane] |= TOUCHED if lanes[lane] is None else TOUCHED | CROSSED
    fresh = lanes[start] is None
    late = stays and not fresh and fronts[start] == x
    lanes[start], lanes[end] = (node if stays else None), (node if gate is None else gate)
    fronts[start] = x + 1 + late
    fronts[end] += spare
    held[start] |= TOUCHED | WIRED if stays else TOUCHED
    held[end] |= TOUCHED | (WIRED if gate is None else ABOVE if start < end else BELOW)
    run = Stretch(node, start, end, x, gate, fresh, stays, late)
    return FloorPlan(tuple(lanes), tuple(fronts), tuple(held), plan.done, (*plan.moves, run))
