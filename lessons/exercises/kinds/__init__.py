"""The kinds of exercise. Each is one class, with the presenter that plays it beside it."""

from lessons.exercises.kinds.flaw import Flaw
from lessons.exercises.kinds.gap import Gap
from lessons.exercises.kinds.order import Order
from lessons.exercises.kinds.proof import Clear, Prove, Shortest
from lessons.exercises.kinds.undetermined import Undetermined
from lessons.exercises.model import Exercise

KINDS: dict[str, type[Exercise]] = {
    each.kind: each for each in (Prove, Clear, Shortest, Gap, Order, Flaw, Undetermined)
}
