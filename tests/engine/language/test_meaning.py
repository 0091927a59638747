"""What sentences prove, and what they must not."""

import pytest

import engine
from engine.games.proof_game import ProofGame

BOARD = engine.Board.parse("1 . . - .\n1 1 . 1 .")
BLOCK = "suppose B1 safe\ncontradiction at A1\n"
KNOWN = "B1 mine by full A1\n"
ONE_TWO = engine.Board.parse("1 2 - -\n. . . .")


@pytest.mark.parametrize(
    ("proof", "mines", "safe"),
    [
        (BLOCK + "so it is impossible that B1 is safe", "B1", ""),
        (KNOWN + "all but C1 safe by done B2", "B1", "C2"),
        ("a1 only sees one unopened square, b1, so mine", "B1", ""),
        ("A1 needs a mien and its only nieghbour left is B1, so flag it", "B1", ""),
        ("We can flag B1, since A1 is full.", "B1", ""),
        ("If B1 were safe, A1 would have no room for its mine. So B1 is a mine.", "B1", ""),
        (KNOWN + "B2 already has its mine at B1, so neither C1 nor C2 is a mine", "B1", "C1 C2"),
        ("A1 is full so B1 is a mine. Then B2 is done, so C1 is safe.", "B1", "C1"),
    ],
)
def test_understood(proof, mines, safe):
    verdict = engine.check(BOARD, proof)
    assert (verdict.problems, verdict.mines, verdict.safe) == ((), set(mines.split()), set(safe.split()))


@pytest.mark.parametrize(
    "proof",
    [
        BLOCK + "so it is impossible that B1 is a mine",
        "B1 doesn't have to be safe by full A1",
        "Is B1 a mine by full A1?",
        "B1 can be a mine by full A1",
        "B1 is nut a mine by full A1",
        "B1 is a treat by full A1",
        "B1 must not be treated as a mine, because A1 is full",
        "B1 mine by full A1 unless I am wrong",
        "A1 is not full, so B1 is a mine",
        "A1 is full so B1 is a mine. Then B2 is done, so C1 is a mine.",
    ],
)
def test_nothing_is_proved(proof):
    verdict = engine.check(BOARD, proof)
    assert (verdict.ok, verdict.mines, verdict.safe) == (False, set(), set())


@pytest.mark.parametrize(
    ("typed", "reading"),
    [
        ("A2+B2=1 from A1 and A2+B2+C2=2 from B1, so C2=1", "C2 mine by subset A1, B1"),
        (
            "The 2 can get only one from A2 and B2 because of the 1, so C2 is a mine",
            "C2 mine by subset B1=2, A1=1",
        ),
    ],
)
def test_a_described_comparison_names_its_rule(typed, reading):
    line = engine.Checker(ONE_TWO).add(typed)
    assert (line.reading, line.problem) == (reading, None)


@pytest.mark.parametrize(
    ("typed", "false_part"),
    [
        ("A2+B2=1 from A1 and A2+B2+C2=3 from B1, so C2=1", "=3"),
        ("A1 has one mine in A2 and B2, and B1 needs three, so C2 is a mine", "three"),
        ("A1 and B1 share three squares, so C2 is a mine", "three"),
        ("B1 can take at most two mines from A2 and B2, because A1 is a 1. So C2 is a mine", None),
        ("A1 says A2+B2=1 and B1 says A2+B2+C2=2, so C2=2", None),
        ("C2 is a mine by subset on the three numbers, A1 and B1", None),
    ],
)
def test_a_false_detail_refuses_a_true_step(typed, false_part):
    verdict = engine.check(ONE_TWO, typed)
    [problem] = verdict.problems
    assert not verdict.mines
    if false_part:
        assert (problem.kind, typed[problem.column - 1 :].startswith(false_part)) == ("false-detail", True)


def test_a_suggestion_keeps_a_wrong_reason_wrong():
    [problem] = engine.check(BOARD, "B1 is a mine, xylophone, as A1 is done").problems
    assert problem.suggestion == "B1 mine by done A1"


def test_a_confirmed_suggestion_is_judged_and_keeps_the_sentence_as_a_remark():
    game = ProofGame(BOARD)
    game.add("B1 is a mine, xylophone, as A1 is full")
    assert not game.checker.proved
    game.confirm(game.entries[0].id)
    assert game.checker.proved == {"B1": True}
    assert game.entries[0].typed.endswith("# B1 is a mine, xylophone, as A1 is full")


def test_a_wrong_closing_line_can_be_tried_again():
    verdict = engine.check(BOARD, BLOCK + "so B1 safe by what-if\nso B1 mine by what-if")
    assert ([problem.line for problem in verdict.problems], verdict.mines) == ([3], {"B1"})


def test_a_refused_line_costs_only_its_own_sentence():
    sentences = engine.check(BOARD, KNOWN + "C1 mine by full B2\nC1 safe by done B2").sentences()
    assert [bool(told) for told in sentences] == [True, False, True]


@pytest.mark.parametrize(
    ("board", "caption", "settled"),
    [
        (". 1 0\n1 1 0", "B2 says: one mine touches me. Only A1 is hidden, so it is there.", "A1"),
        (
            ". . .\n- 1 .\n- * -",
            "B2 has its one mine, the diamond. A1, B1, C1, C2 safe by done B2",
            "A1 B1 C1 C2",
        ),
        (
            ". . .\n1 2 1",
            "Suppose B1 is a mine. Then both 1s are done. The 2 can never have two. So B1 is safe.",
            "B1",
        ),
    ],
)
def test_the_steps_in_the_lessons_figures_can_be_typed_back(board, caption, settled):
    verdict = engine.check(engine.Board.parse(board), caption)
    assert (verdict.problems, verdict.safe | verdict.mines) == ((), set(settled.split()))
