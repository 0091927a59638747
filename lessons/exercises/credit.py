"""How much an unfinished proof earns, in steps of the model answer. A slip costs its own step only."""

from dataclasses import replace
from functools import lru_cache

from engine import Board, GridproofError, Verdict, phrases
from engine.checking.verdicts import Line
from engine.kernel.steps import REST, Conclude, Deduce, Derive, Suppose
from lessons.exercises.model import Credit, Exercise

# What a line brings: a square (or a kind of line), its value, and whether that is inside a supposition.
Gain = tuple[str, bool, bool]


def proof_credit(exercise: Exercise, verdict: Verdict) -> Credit:
    proved = verdict.safe | verdict.mines
    left = tuple(name for name in exercise.targets if name not in proved)
    if not left:
        return Credit(
            0.5, f"Half, for a proof that is longer than {phrases.plural(exercise.steps or 0, 'line')}."
        )
    steps = len(exercise.answer)
    now = exercise.board.with_cells({name: verdict.board[name] for name in proved})
    made = max(0, steps - _steps_to_go(exercise, now, left)) if proved else 0
    sound = _sound_but_unproved(exercise, verdict, left)
    parts = {
        "proved": made,
        "right but for an earlier slip": sum(map(follows_on, sound)),
        "valid inside a supposition": sum(not line.problem for line in sound),
    }
    share, reason = Credit.out_of(sum(parts.values()), steps, "steps" if steps > 1 else "step")
    told = "; ".join(f"{count} {what}" for what, count in parts.items() if count)
    detail = f" ({told})" if told else ""
    return Credit(share, f"{reason[:-1]}{detail}. Still to prove: {phrases.squares(left)}.")


@lru_cache(maxsize=4096)
def _steps_to_go(exercise: Exercise, now: Board, left: tuple[str, ...]) -> int:
    remainder = replace(exercise, board=now, goal=exercise.goal and left, answer=(), steps=None)
    try:
        return len(remainder.model_answer())
    except GridproofError:
        return len(exercise.answer)


def follows_on(line: Line) -> bool:
    return line.problem is not None and line.problem.kind == "depends"


def _sound_but_unproved(exercise: Exercise, verdict: Verdict, left: tuple[str, ...]) -> list[Line]:
    """Lines that prove nothing through no fault of their own, and are on a way to the goal.

    That way is the model answer's, or the learner's own: the lines that a claim of the goal leans on.
    Each line must bring something that no earlier line has.
    """
    model = exercise.check(exercise.answer)
    wanted = {gain for line in model.lines for gain in _gains(line)}
    own_way = {
        line.number for line in verdict.lines if any(gain[0] in left and not gain[2] for gain in _gains(line))
    }
    for line in reversed(verdict.lines):
        if line.number in own_way and line.problem:
            own_way.update(line.problem.after)

    sound: list[Line] = []
    brought: set[Gain] = set()
    block_start = 0
    for line in verdict.lines:
        if line.depth == 0 and isinstance(line.step, Suppose):
            block_start = len(sound)
        gains = _gains(line) - brought
        if line.depth == 0 and line.problem is None and isinstance(line.step, Deduce | Derive | Conclude):
            # This is proved for good, and is counted as progress. So is the block that led to it.
            brought |= gains
            del sound[block_start if isinstance(line.step, Conclude) else len(sound) :]
        elif (line.problem is None or follows_on(line)) and (
            gains & wanted or (gains and line.number in own_way)
        ):
            brought |= gains
            sound.append(line)
    return sound


def _gains(line: Line) -> set[Gain]:
    step, inside = line.step, line.depth > 0
    if isinstance(step, Deduce | Conclude):
        claims = line.settled.items() if line.problem is None else step.claims
        return {(square, mine, inside) for square, mine in claims if square != REST}
    if isinstance(step, Suppose):
        return {(str(step), True, inside)}
    return set() if step is None else {(type(step).__name__, True, inside)}
