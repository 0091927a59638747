"""Trimming: follow the reasons back from a result, and keep only the moves that it uses."""

from collections.abc import Iterable

from engine.search.position import ANY, MINE, SAFE, UNDECIDED, Branch, Finding, Move, OpenFact, Position


def trace(position: Position, squares: Iterable[int], mark: int = 0) -> tuple[list[Move], list[int]]:
    """The moves from `mark` on that decide these squares, and the older squares that those moves need."""
    when, values = position.when, position.values
    stack, seen = list(squares), set()
    used: dict[Move, list[Finding]] = {}
    older = []
    while stack:
        square = stack.pop()
        if square in seen:
            continue
        seen.add(square)
        if when[square] < mark:
            older.append(square)
        elif move := position.reason[square]:
            if move not in used:
                used[move] = []
                stack += _needs(position, move, when[move.findings[0][0]])
            used[move].append((square, values[square]))
    moves = [
        Move(
            move.rule,
            move.facts,
            move.leans_on,
            sorted(kept, key=lambda finding: when[finding[0]]),
            move.cases,
        )
        for move, kept in used.items()
    ]
    return sorted(moves, key=lambda move: when[move.findings[0][0]]), older


def close_case(position: Position, mark: int, goals: Iterable[int] | None = None) -> Branch:
    """The open case, trimmed to what its goals use, or else to what its contradiction uses."""
    moves, needs = trace(position, _ending(position, goals), mark)
    square = position.trail[mark]
    return Branch((square, position.values[square]), moves, position.broken if goals is None else None, needs)


def uses_supposition(position: Position, mark: int, goals: Iterable[int] | None = None) -> bool:
    """Whether the open case would fail without what it supposed."""
    return position.trail[mark] in trace(position, _ending(position, goals), mark + 1)[1]


def _ending(position: Position, goals: Iterable[int] | None) -> Iterable[int]:
    if goals is not None:
        return goals
    broken = position.broken
    assert broken is not None
    return _leaned_on(position, broken, MINE if broken.wants[MINE] < 0 else SAFE, len(position.trail))


def _needs(position: Position, move: Move, now: int) -> list[int]:
    needs = [square for case in move.cases for square in case.needs]
    for fact, value in zip(move.facts, move.leans_on, strict=True):
        needs += _leaned_on(position, fact, value, now)
    return needs


def _leaned_on(position: Position, fact: OpenFact, value: int, now: int) -> list[int]:
    if fact.source:
        return _needs(position, fact.source, now)
    values, when = position.values, position.when
    if value == ANY:
        needs = [square for square in fact.squares if values[square] != UNDECIDED and when[square] < now]
    else:
        needs = [square for square in fact.squares if values[square] == value and when[square] < now]
    return needs if fact.opened is None else [*needs, fact.opened]
