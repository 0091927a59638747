"""How much free English is understood, and how fast: `python -m benchmarks.own_words [FILE]`."""

import json
import sys
import time
from collections import Counter
from pathlib import Path
from statistics import quantiles
from typing import Any

import engine
from engine.language.reading import BLANK

SENTENCES = Path(__file__).parents[1] / "tests" / "engine" / "language" / "sentences"
Case = dict[str, Any]


def cases(path: Path) -> list[Case]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def _after_taps(board: engine.Board, lines: list[str]) -> engine.Verdict:
    """Confirm each suggestion that has no blank, once."""
    for place in range(len(lines)):
        problem = engine.check(board, "\n".join(lines)).lines[place].problem
        if problem and problem.suggestion and BLANK not in problem.suggestion:
            lines = [*lines[:place], problem.suggestion.replace("\n", "; "), *lines[place + 1 :]]
    return engine.check(board, "\n".join(lines))


def outcome(case: Case) -> str:
    """A valid step is understood, tapped or missed. Any other is stopped, given away or wrongly accepted."""
    board, lines = (
        engine.Board.parse(case["board"]),
        [*case["before"].splitlines(), *case["text"].splitlines()],
    )
    before, typed = engine.check(board, case["before"]), engine.check(board, "\n".join(lines))
    wanted = before.safe.union(case["safe"]), before.mines.union(case["mines"])
    if case["expect"] == "accept":
        if typed.ok and (typed.safe, typed.mines) == wanted:
            return "understood"
        tapped = _after_taps(board, lines)
        return "tapped" if tapped.ok and (tapped.safe, tapped.mines) == wanted else "missed"
    if typed.board != before.board:
        return "wrongly accepted"
    return "stopped" if _after_taps(board, lines).board == before.board else "given away"


def _seconds_a_line(case: Case) -> float:
    checker, lines = engine.Checker(engine.Board.parse(case["board"])), case["text"].splitlines()
    for line in case["before"].splitlines():
        checker.add(line)
    start = time.process_time()
    for line in lines:
        checker.add(line)
    return (time.process_time() - start) / len(lines)


def report(path: Path) -> None:
    every = cases(path)
    # Timed first, since the reader remembers what it has parsed.
    times = quantiles(map(_seconds_a_line, every), n=100)
    outcomes = [outcome(case) for case in every]
    found, valid = Counter(outcomes), sum(case["expect"] == "accept" for case in every)
    unreasoned = [
        told
        for told, case in zip(outcomes, every, strict=True)
        if case["kind"] in ("no-reason", "wrong-reason")
    ]
    print(
        f"{path.name}: of {valid} valid steps, {found['understood'] / valid:.0%} understood and "
        f"{1 - found['missed'] / valid:.0%} with a tap; of {len(every) - valid} others, "
        f"{found['wrongly accepted']} accepted; of {len(unreasoned)} with no reason or a wrong one, "
        f"{unreasoned.count('given away')} given away. A line takes {times[49] * 1000:.0f} ms "
        f"(90%: {times[89] * 1000:.0f} ms; 99%: {times[98] * 1000:.0f} ms)."
    )


def main() -> None:
    start = time.process_time()
    engine.check(engine.Board.parse("1 ."), "B1 is the only place for its mine")
    print(f"The first sentence loads the grammar: {(time.process_time() - start) * 1000:.0f} ms.")
    for path in map(Path, sys.argv[1:]) if sys.argv[1:] else sorted(SENTENCES.glob("held-out*")):
        report(path)


if __name__ == "__main__":
    main()
