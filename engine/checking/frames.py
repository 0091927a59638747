"""What the steps of one line do to the blocks around it."""

from collections.abc import Sequence

from engine.kernel.steps import Conclude, Deduce, Otherwise, Step, Suppose


def unmatched(steps: Sequence[Step]) -> list[Step]:
    """These steps, with each block that opens and closes among them cut down to its claims."""
    kept: list[Step] = []
    starts: list[int] = []
    for step in steps:
        if isinstance(step, Conclude) and starts:
            kept[starts.pop() :] = [Deduce(step.claims, step.rule, ())]
            continue
        if isinstance(step, Suppose):
            starts.append(len(kept))
        kept.append(step)
    return kept


def blocks_ended(steps: Sequence[Step]) -> int:
    """How many of the blocks that were open before these steps they close, or turn to their other case."""
    depth = least = 0
    for step in steps:
        least = min(least, depth - isinstance(step, Otherwise | Conclude))
        depth += isinstance(step, Suppose) - isinstance(step, Conclude)
    return -least


def opens_case(steps: Sequence[Step]) -> bool:
    """Whether they end inside a case that they began."""
    frames = [step for step in unmatched(steps) if isinstance(step, Suppose | Otherwise | Conclude)]
    return bool(frames) and not isinstance(frames[-1], Conclude)
