"""The steps found in a line so far. Each is tried, so that later statements meet what it shows."""

from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial

from engine.grid import Grid
from engine.kernel.judge import Kernel
from engine.kernel.reasons import Refusal
from engine.kernel.steps import Claim, Conclude, Contradiction, Deduce, Otherwise, Step, Suppose
from engine.language.english.argument.drafts import Draft
from engine.language.english.argument.writing import Written
from engine.language.english.statements import Cited, Claimed, Mention, Statement
from engine.language.reading import NotTaken


@dataclass
class Context:
    """What one line leaves for the next to refer to."""

    fact: Mention | None = None
    squares: tuple[str, ...] = ()
    # After "B1 is a mine or it isn't", the first of its cases.
    split: Claim | None = None
    # What the innermost block was meant to suppose, in case its first line was not accepted.
    supposed: Claim | None = None


class Trail:
    """The kernel is put back as it was when `trials` closes."""

    def __init__(
        self, kernel: Kernel, grid: Grid, context: Context, is_guessed: bool, is_run_on: bool
    ) -> None:
        self.kernel, self.context = kernel, context
        self._new_draft = partial(Draft, kernel, grid, is_guessed=is_guessed, is_run_on=is_run_on)
        self.draft = self._new_draft(context.fact if kernel.depth else None)
        self.steps: list[Step] = []
        self.doubts: list[NotTaken] = []
        self.false_detail: NotTaken | None = None
        self.is_contradicted = bool(kernel.depth) and kernel.case().contradicted
        # Once a step is refused, the board is no longer as the learner sees it.
        self._is_on_track = True
        self.trials = ExitStack()
        self.trials.enter_context(kernel.trial())

    @property
    def supposed(self) -> Claim | None:
        return (self.kernel.supposition() or self.context.supposed) if self.kernel.depth else None

    @property
    def is_second_case(self) -> bool:
        return bool(self.kernel.depth) and self.kernel.case().first is not None

    def knows(self, claim: Claimed) -> bool:
        kernel = self.kernel
        are_so = (square in kernel.squares and kernel.value(square) == claim.mine for square in claim.squares)
        return bool(claim.squares) and all(are_so)

    def doubt(self, at: Statement, message: str = "", kind: str = "ambiguous") -> None:
        self.doubts.append(NotTaken(kind, message, at.start + 1))

    def end_step(self, is_last_word: bool = False) -> None:
        draft = self.draft
        if not draft.claims and draft.uses and (draft.rules or not (self.kernel.depth or draft.reasons)):
            draft.claims = [draft.uses.pop()]  # A step may be repeated.
        if self.kernel.depth:
            self._follow_chain(draft)
        self.context.fact = draft.mentions[-1] if draft.mentions else draft.earlier_fact
        self.draft = self._new_draft(self.context.fact)
        for part in draft.one_for_each_fact() if draft.claims or draft.reasons else ():
            written = Written(part, is_last_word)
            self.doubts += written.doubts
            self.false_detail = self.false_detail or (written.false_detail if self._is_on_track else None)
            if written.step:
                self.take(written.step)

    def _follow_chain(self, draft: Draft) -> None:
        """In a chain of consequences, to say which number forces a square is to say how."""
        if draft.mentions and any(isinstance(step, Suppose | Otherwise) for step in self.steps):
            draft.reasons.append(Cited().saying("FORCES"))
        elif (
            draft.claims and draft.earlier_fact and not draft.reasons and len(self.kernel.case().values) == 1
        ):
            draft.reasons.append(
                Cited((draft.earlier_fact,)).saying("FORCES")
            )  # "Say its mine is at D2. That clears B1."

    def take(self, step: Step) -> None:
        self.steps.append(step)
        self.is_contradicted = isinstance(step, Contradiction) or (
            self.is_contradicted and isinstance(step, Deduce)
        )
        try:
            self.kernel.apply(step)
        except Refusal:
            self._is_on_track = False
            self.kernel.skip(type(step))
            if isinstance(step, Deduce | Conclude):
                self.trials.enter_context(self.kernel.trial(dict(step.claims)))
