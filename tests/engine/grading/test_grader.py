from itertools import pairwise

import pytest

import engine
from engine import Board
from engine.grading import BANDS, TIERS
from engine.grading.scale import score_for
from engine.kernel.steps import Conclude, Deduce, Otherwise, with_depths


@pytest.mark.parametrize(
    ("text", "tier", "seconds"),
    [
        ("0 .\n. .", "easy", 2 + 3),
        (". . .\n1 2 1", "medium", 14 + 2 + 2 + 3),
        (". . . .\n- 1 2 -\n- - - -", "beyond", 26 + 2),
        ("mines: 4\n.2.1.\n..3.2\n.2...", "hard", 26 + 5 * 2 + 10),
        ("mines: 1\n. .", "beyond", 0),
        ("0 . . .\nlayout:\n. . . *", "easy", 3 * 2 + 3),
        ("0", "easy", 0),
    ],
)
def test_tier_and_time(text, tier, seconds):
    grade = engine.grade(Board.parse(text))
    assert (grade.tier, grade.seconds) == (tier, seconds)
    assert BANDS[tier][0] <= grade.score <= BANDS[tier][1]
    assert bool(grade.undecided) == (tier == "beyond")


@pytest.mark.parametrize("tier", TIERS)
def test_the_time_is_that_of_the_proof(tier):
    puzzle = engine.sunflowers(tier, seed=5)
    seconds, cases = len(puzzle.board.hidden), [0]
    for depth, step in with_depths(puzzle.proof):
        if isinstance(step, Deduce) and depth:
            cases[-1] += 1
        elif isinstance(step, Deduce):
            seconds += {"done": 2, "full": 2, "subset": 14, "overlap": 26}[step.rule]
        elif isinstance(step, Otherwise):
            cases.append(0)
        elif isinstance(step, Conclude):
            seconds += 15 + 10 * cases[0] if step.rule == "what-if" else 35 + 2 * 10 * max(cases)
            cases = [0]
    assert engine.grade(puzzle.board).seconds == seconds


def test_a_long_what_if_is_insane():
    grade = engine.grade(Board.parse("..2.2.\n3..2..\n..1.4.\n....3.\n.4...2\n.4..3."))
    assert (grade.tier, grade.steps["either-way"]) == ("insane", 0)


def test_a_board_that_needs_more_is_beyond_although_it_has_a_proof():
    board = Board.parse(".4..3.\n...3..\n.5...4\n3..4..\n..2..2\n.3....")
    assert engine.grade(board).tier == "beyond"
    assert not engine.check(board, str(engine.prove(board))).board.hidden


def test_bands_never_overlap_and_more_work_scores_higher():
    assert all(lower[1] < higher[0] for lower, higher in pairwise(BANDS.values()))
    for tier in TIERS:
        scores = [score_for(tier, seconds) for seconds in (0, 60, 200, 600, 10**9)]
        assert scores == sorted(set(scores))
        assert (scores[0], scores[-1]) == BANDS[tier]


def test_an_impossible_board_has_no_grade():
    with pytest.raises(engine.BoardError, match="impossible"):
        engine.grade(Board.parse("per-line: 1\n" + ".......\n" * 6))
