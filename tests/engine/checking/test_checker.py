import pytest

import engine
from engine.board_text import board_with_coordinates
from engine.checking.two_layouts import check_two_layouts
from engine.kernel.judge import MAX_NESTING
from engine.limits import MAX_LINE_LENGTH, MAX_LINES

BOARD = engine.Board.parse(". . .\n1 2 1")
PROOF = "C1 mine by subset A2=1, B2=2\nB1 safe by done C2=1\nA1 mine by full A2"


def test_a_proof_saved_on_windows_reads_the_same():
    verdict = engine.check(BOARD, "\ufeff" + PROOF.replace("\n", "\r\n\r\n"))
    assert verdict.ok
    assert [line.number for line in verdict.lines if line.step] == [1, 3, 5]


def test_a_problem_has_its_line_and_column():
    (problem,) = engine.check(BOARD, "\n  C1 mine by subset A2=1, B2=3").problems
    assert (problem.line, problem.column, problem.kind) == (2, 27, "wrong-number")


def test_prose():
    assert engine.check(BOARD, PROOF).prose().splitlines()[1:] == [
        "The 1 at C2 has all its mines already. So B1 is safe.",
        "The 1 at A2 needs 1 mine, and has only A1 left. So A1 is a mine.",
    ]
    with pytest.raises(engine.InputError, match="line 1"):
        engine.check(BOARD, "A1 mine").prose()


def test_an_unknown_rule_name_is_the_callers_mistake():
    with pytest.raises(engine.InputError, match="subsets"):
        engine.check(BOARD, PROOF, rules=["done", "subsets"])


def test_no_rules_is_not_all_rules():
    assert engine.check(BOARD, PROOF, rules=()).problems[0].kind == "not-allowed"


@pytest.mark.parametrize(
    "text",
    ["\n" * (MAX_LINES + 1), "A1 " * MAX_LINE_LENGTH, "A1-A500, " * 20 + "safe by done A2"],
    ids=["lines", "line length", "squares in a line"],
)
def test_limits(text):
    assert [problem.kind for problem in engine.check(BOARD, text).problems] == ["limit"]


def test_nesting_limit():
    board = engine.Board.parse("." * (MAX_NESTING + 1))
    verdict = engine.check(board, "\n".join(f"suppose {name} mine" for name in board.hidden))
    assert [problem.line for problem in verdict.problems if problem.kind == "limit"] == [MAX_NESTING + 1]


def test_a_hundred_thousand_lines_on_a_large_board():
    board = engine.Board.parse("mines: 0\n" + ("." * 320 + "\n") * 320)
    verdict = engine.check(board, "\n".join(f"{name} safe by done total" for name in board.hidden))
    assert verdict.ok
    assert len(verdict.safe) == 102_400


def test_nothing_that_is_shown_carries_the_layout():
    one, other = (engine.Board.parse(f". 1 .\nlayout:\n{layout}") for layout in ("* . .", ". . *"))
    for show in (
        repr,
        board_with_coordinates,
        engine.Board._repr_svg_,
        lambda b: repr(engine.check(b, "A1 mine")),
    ):
        assert show(one) == show(other)
    assert engine.check(one, "").board.layout is None


def test_the_report_passes_on_no_control_characters():
    assert "\x1b" not in repr(engine.check(BOARD, "\x1b[2J A1 mine"))


@pytest.mark.parametrize(
    ("first", "second", "fault"),
    [
        (["A1"], ["c1"], None),
        (["A1"], ["A1"], "A1 is a mine in both"),
        (["A1", "C1"], ["C1"], "B1 needs 1 mine, and this layout gives it 2"),
        (["A1"], ["C1", "D1"], "The total needs 1 mine"),
        (["B1"], ["C1"], "B1 is known to be safe"),
    ],
)
def test_two_layouts(first, second, fault):
    found = check_two_layouts(engine.Board.parse("mines: 1\n. 1 . ."), "A1", first, second)
    assert found is None if fault is None else fault in found.message
