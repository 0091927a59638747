"""A refused closing line ends its block. But if the learner then tries to close it again, it is reopened.

The block's steps are given to the kernel once more, so nothing is taken on trust.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress

from engine.checking.frames import unmatched
from engine.kernel.judge import Kernel
from engine.kernel.reasons import Refusal
from engine.kernel.steps import Conclude, Otherwise, Step, Suppose
from engine.language.reading import NotTaken

# An accepted step, or the sort of a refused one.
Event = Step | type[Step]
# How many steps a proof may have replayed in all.
BUDGET = 100_000


class SecondTries:
    def __init__(self, kernel: Kernel) -> None:
        self._kernel = kernel
        self._events: list[Event] = []
        # Where each open block begins among the events.
        self._starts: list[int] = []
        self._ended: list[Event] = []
        self._budget = BUDGET
        self.is_offered = False

    def accepted(self, step: Step) -> None:
        self.is_offered = False
        if self._starts or isinstance(step, Suppose):
            self._note(step, type(step))

    def skip(self, sort: type[Step] | None) -> None:
        """Pass over a refused step."""
        if sort is Conclude and self._starts:
            self._ended, self.is_offered = self._events[self._starts[-1] :], True
        elif sort in (Suppose, Otherwise):
            self.is_offered = False
        self._kernel.skip(sort)
        if sort and (self._starts or sort is Suppose):
            self._note(sort, sort)

    def take_up(self, read: Callable[[], Sequence[Step]]) -> bool:
        """Reopen the block if the line that `read` reads closes it, and could mean nothing else."""
        self._budget -= len(self._ended)
        if self._budget < 0 or self._passes(read):
            return False
        with self._kernel.trial():
            self._replay(lambda _event, _sort: None)
            try:
                steps = read()
            except NotTaken as fault:
                steps = fault.steps
            closes = any(isinstance(step, Conclude) for step in unmatched(steps))
            # Inside another block, a closing line that fails may be meant for that one.
            if not closes or (self._kernel.depth > 1 and not self._passes(read)):
                return False
        self._replay(self._note)
        self.is_offered = False
        return True

    def _passes(self, read: Callable[[], Sequence[Step]]) -> bool:
        with suppress(NotTaken, Refusal), self._kernel.trial():
            for step in read():
                self._kernel.apply(step)
            return True
        return False

    def _replay(self, note: Callable[[Event, type[Step]], None]) -> None:
        for event in self._ended:
            if isinstance(event, type):
                self._kernel.skip(event)
            else:
                self._kernel.apply(event)
            note(event, event if isinstance(event, type) else type(event))

    def _note(self, event: Event, sort: type[Step]) -> None:
        if sort is Suppose:
            self._starts.append(len(self._events))
        self._events.append(event)
        if sort is Conclude:
            self._starts.pop()
        if not self._starts:
            self._events.clear()
