"""A proof as the page lists it, and lights it on the board."""

from collections.abc import Iterable
from typing import Required, TypedDict, cast

from engine.checking.frames import opens_case
from engine.checking.verdicts import Line, Problem
from engine.games.proof_game import Entry
from engine.hints import Hint
from engine.kernel.rules import BLOCK_RULES, DERIVING_RULES, PREMISES
from engine.kernel.steps import REST, Conclude, Deduce, Derive
from engine.rulebook import RULEBOOK
from gridwidgets.presenters.boards import Values

# A fact with more squares than this, such as the total, is not lit square by square.
MOST_LIT = 200


class RuleScene(TypedDict):
    name: str
    gist: str
    # It closes a supposition, and perhaps only after both of its cases.
    closes: bool
    bothCases: bool
    # None for several, the last of which comes after "in".
    premises: int | None
    namesFacts: bool


class ProblemScene(TypedDict):
    message: str
    column: int
    squares: list[str]
    counterexample: Values | None
    # A step a line, perhaps with blanks.
    suggestion: str | None


class LineScene(TypedDict, total=False):
    id: Required[int]
    typed: Required[str]
    reading: str
    depth: int
    note: str
    settled: Values
    # Squares that the line speaks of and did not settle.
    claimed: list[str]
    # Each fact cited, with its undecided squares.
    cited: dict[str, list[str]]
    # It ends inside a case that it began.
    supposes: bool
    # The fact that the line derives, such as `fact p`.
    names: str
    automatic: bool
    problem: ProblemScene | None
    # Set only in the page, on a line that Python has yet to check.
    pending: bool


class EarlierLines(TypedDict):
    version: int
    lines: list[LineScene]


class HintScene(TypedDict):
    text: str
    squares: list[str]
    lines: list[str]


class ProofScene(TypedDict):
    rules: list[RuleScene]
    goal: list[str]
    left: int
    steps: int
    maxSteps: int | None
    finished: bool
    depth: int
    supposed: Values
    advice: list[str]
    hints: list[HintScene]
    moreHints: bool
    canUndo: bool
    # A sentence for each line, once the page has asked for them.
    story: list[str]
    # The proof is the first `kept` of the earlier lines of this version, and then the `later` ones.
    version: int
    kept: int
    later: list[LineScene]


def rule_scenes(allowed: tuple[str, ...]) -> list[RuleScene]:
    return [
        {
            "name": rule,
            "gist": RULEBOOK[rule].gist,
            "closes": rule in BLOCK_RULES,
            "bothCases": rule == "either-way",
            "premises": PREMISES.get(rule),
            # The course brings in named facts together with count.
            "namesFacts": rule in DERIVING_RULES and "count" in allowed,
        }
        for rule in allowed
    ]


def hint_scenes(hints: Iterable[Hint]) -> list[HintScene]:
    return [{"text": hint.text, "squares": list(hint.squares), "lines": list(hint.lines)} for hint in hints]


def _problem_scene(problem: Problem) -> ProblemScene:
    return {
        "message": problem.message,
        "column": problem.column,
        "squares": list(problem.squares),
        "counterexample": problem.counterexample,
        "suggestion": problem.suggestion,
    }


def line_scene(line: Line, entry: Entry | None = None) -> LineScene:
    """One checked line. Empty fields are left out."""
    step, problem = line.step, line.problem
    claims = step.claims if isinstance(step, Deduce | Conclude) else ()
    scene: LineScene = {
        "id": entry.id if entry else line.number,
        "typed": entry.typed if entry else line.typed,
        "reading": line.reading,
        "depth": line.depth,
        "note": line.note,
        "settled": dict(line.settled),
        "claimed": [claim.square for claim in claims if claim.square not in (REST, *line.settled)],
        "cited": {fact: sorted(near) if len(near) <= MOST_LIT else [] for fact, near in line.cited.items()},
        "supposes": opens_case(line.steps),
        "names": step.name if isinstance(step, Derive) and not problem else "",
        "automatic": bool(entry and entry.zero),
        "problem": _problem_scene(problem) if problem else None,
    }
    return cast(LineScene, {name: value for name, value in scene.items() if value or name in ("id", "typed")})
