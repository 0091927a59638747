"""Single lines, and the step that each is read as."""

import re
import subprocess
import sys

import pytest

import engine
from engine.kernel.steps import Conclude, Contradiction, Otherwise, premises_of
from engine.language.strict import read_strict

READINGS = {
    "C3 mine by full B2=1": [
        "B2=1 so C3 is a mine (full)",
        "rule full, premise B2=1: C3 mine",
        "C3 mine, rule full, premise B2=1",
        "rule: full; premise: B2=1; conclusion: C3 mine",
        "B2=1 -> C3 mine (full)",
        "full B2 = 1 => c3 💣",
        "C3 can’t be safe because B2 shows 1 and is full",
        "the 1 at B2 is full, therefore C3 must be a flower.",
        "B2=1, so C3 is a mine by full B2",
        "C3 is a mine because B2 is a 1 and it's full",
    ],
    "C3 mine by full B2": [
        "  full B2 C3 mine",
        "full B2, C3 mine",
        "B2 full C3 mine",
        "mine at C3 because B2 is full",
        "1. c3 = bomb by FULL b2",
        "- Step 12: flag c 3, full b2  # easy",
        "3 C3 mine by full B2",
        "C3\tmine\xa0by full B02",
    ],
    "D4, D5 safe by done C4": [
        "by done C4, D4 and D5 are safe",
        "safe: D4, D5; done C4",
        "done C4 safe D4 D5",
        "D4-D5 are both clear since C4 is done",
        "D4 to D5 empty (done C4)",
        "no mines at D4 & D5 by done C4",
        "D4 and D5 aren't mines, C4 is done",
    ],
    "A1 safe, D1 mine by overlap B2, C2": [
        "safe A1, mine D1 by overlap B2, C2",
        "B2 and C2 overlap so A1 safe D1 mine",
    ],
    "C1 mine by subset A2, B2": ["C1 is a mine because A2 is a subset of B2", "subset A2 B2 C1 mine"],
    "B1 safe by done A2 since A1 mine": ["A1 is a mine so B1 is safe by done A2"],
    "rest safe by done row 3": ["the rest of row 3 is safe (done)", "others safe by done ROW3"],
    "rest safe by done B2": ["all squares around B2 are safe by done"],
    "rest mine by full column B=2": ["rest mines, full col b = 2"],
    "F6 safe by count B2, E5 in total": [
        "count B2 and E5 in the total, F6 safe",
        "F6 safe by count total, B2, E5",
    ],
    "F6 safe by count B2, C2 in E5": ["count B2, C2 in E5, F6 safe"],
    "fact p: 1 mine in C1, C3 by subset A2, B2": [
        "subset A2, B2 gives fact P: one mine in C1 and C3",
        "fact p: C1, C3 hold exactly 1 mine (subset A2 B2)",
    ],
    "B1 safe by done C2 since C1 mine": [
        "C2 touches the mine at C1 so B1 is safe by done",
        "C2 has a mine at C1 so B1 is safe by done",
        "B1 safe by done C2 because there is a mine at C1",
        "B1 safe by done C2 because of the mine at C1",
    ],
    "B1 safe by done C2": [
        "C2 has all its mines so B1 is safe by done",
        "C2 already touches a mine so B1 is safe to click (done)",
        "ok so in fact **B1** won't be a mine cos C2 is done (see step 1)",
        "Step one: B1's mine-free b/c C2 is done",
        "1.1 B1, safe, done, C2",
        "Q1: B1 can be opened by done C2",
    ],
    "rest safe by done C2": ["C2's neighbours are safe by done", "everything next to C2 is safe by done"],
    "rest safe by done total": ["rest safe by done mine total", "rest safe by done total number of mines"],
    "suppose B1 mine": ["suppose B1 was a mine", "let B1 be a mine", "case 1: let's say B1 has a mine"],
    "so B1 safe by what-if": ["so B1 is safe (contradiction)", "B1 safe by proof by contradiction"],
    "fact p by subset A2, B2": [],
    "fact s by subset fact a, fact is": [],
    "fact p: C1, C3 by subset A2, B2": [],
    "fact p: 0 mines by count A2, B2 in fact q": ["fact p: no mines by count A2, B2 in fact q"],
    "D2 safe by done fact p": ["fact p is done so D2 safe"],
    "D2 safe by subset fact p=1, D3": [],
    "suppose D4 mine": ["Let's assume that d4 is a bomb", "what if D4 is a mine?", "if D4 is not safe"],
    "otherwise": ["Otherwise:", "else", "suppose otherwise"],
    "otherwise D4 safe": ["otherwise suppose d4 is safe"],
    "contradiction at F5=2": ["F5=2 is impossible", "but that contradicts the 2 at F5!"],
    "so D4 safe by what-if": ["D4 safe (what if)", "so D4 safe by contradiction"],
    "so C5 safe by either-way": ["either way, C5 is safe", "in both cases C5 is clear"],
}


def checker_for(reading):
    """On a board that has the numbers which the step cites, and inside the block that it needs."""
    [step] = read_strict(reading)
    numbers = [cite for cite in premises_of(step) if re.fullmatch(r"[A-Z]\d", cite.fact)]
    cells = {cite.fact: str(1 if cite.stated is None else cite.stated) for cite in numbers}
    cells |= {use.square: "*" for use in getattr(step, "uses", ())}
    checker = engine.Checker(engine.Board(7, 7, "." * 49, 9, 2).with_cells(cells))
    if isinstance(step, Otherwise | Contradiction | Conclude):
        checker.add(f"suppose {step.claims[0].square if isinstance(step, Conclude) else 'D4'} mine")
    return checker


@pytest.mark.parametrize(
    ("typed", "reading"),
    [(typed, reading) for reading, ways in READINGS.items() for typed in (reading, *ways)],
)
def test_ways_to_write_a_step(typed, reading):
    assert checker_for(reading).add(typed).reading == reading


BOARD = engine.Board.parse("mines: 3\n. . . . .\n1 2 1 . .\n. . 1 . .\n. . 1 . .\n. . 1 . .")


@pytest.mark.parametrize(
    ("typed", "kind", "words", "suggestion"),
    [
        ("4d safe by done c3", "ambiguous", "Did you mean D4?", "___ safe by done C3"),
        ("D4 safe by done C4 xylophone", "unknown-word", "xylophone", "D4 safe by done C4"),
        ("D4 safe", "why", "Why?", "D4 safe by ___ ___"),
        ("D4 safe because C4=1", "why", "Which rule", "D4 safe by ___ C4=1"),
        ("B1 is a mine because of the 2", "why", "Which rule", "B1 mine by ___ B2=2"),
        ("D4 safe by done", "why", "which number", "D4 safe by done ___"),
        ("rule full, premise B2=1", "no-claim", "What does this show", "___ by full B2=1"),
        ("d4 or d5 mine by full c4", "no-claim", "which squares", "___ by full C4"),
        ("D4, D5 are not both mines by done C4", "no-claim", "which squares", "___ by done C4"),
        ("D4 safe since C4 is not done", "why", "Which rule", "D4 safe by ___ C4"),
        ("D4 safe if C4 is done", "ambiguous", "Is this your step?", "D4 safe by done C4"),
        ("D4 safe by done full C4", "ambiguous", "done or full", "D4 safe by ___ C4"),
        ("D4 is probably safe", "ambiguous", "must be true", None),
        ("Is D4 safe by done C4", "ambiguous", "a question", None),
        ("A1-B3 safe by done C3", "ambiguous", "one row or column", None),
        ("B1 mine by ___ A2", "why", "Fill in", "B1 mine by ___ A2"),
    ],
)
def test_what_is_not_clear_gets_a_question(typed, kind, words, suggestion):
    [problem] = engine.check(BOARD, typed).problems
    assert (problem.kind, problem.suggestion) == (kind, suggestion)
    assert words in problem.message


@pytest.mark.parametrize("typed", ["", "   ", "# a remark", "\ufeff", "4."])
def test_lines_without_a_step(typed):
    line = engine.Checker(BOARD).add(typed)
    assert (line.steps, line.problem) == ((), None)


@pytest.mark.parametrize("piece", ["B1 ", "the 2 needs one more and ", "(", "if not ", "a", "1+", "A1-E1 "])
def test_the_longest_line_gets_a_verdict(piece):
    verdict = engine.check(BOARD, (piece * 20_000)[:20_000])
    assert (len(verdict.problems), verdict.board) == (1, BOARD)


def test_strict_lines_never_load_the_grammar():
    code = (
        "import engine, sys; board = engine.Board.parse('1 .');"
        "print(engine.check(board, 'B1 mine by full A1\\nB1 safe by done A1').mines, 'lark' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "frozenset({'B1'}) False\n"
