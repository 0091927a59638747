import pickle
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import engine
from engine import Board, DealError, InputError
from engine.bits.bitboard import bitboard_of
from engine.bits.closure import Play
from engine.dealing.chance import Chance, pick, scatter
from engine.formats.opening import opened_at
from engine.search import finishes

DONE_FULL = ("done", "full")
LOCAL = [DONE_FULL, (*DONE_FULL, "subset"), (*DONE_FULL, "overlap"), (*DONE_FULL, "subset", "overlap")]


def assert_finished(puzzle, rules, mines):
    board = puzzle.board
    verdict = engine.check(board, str(puzzle.proof), rules)
    assert verdict.ok
    assert verdict.mines == puzzle.solution and verdict.safe == set(board.hidden) - puzzle.solution
    assert board.total == len(puzzle.solution) == mines
    assert Board.parse(str(board)) == board


def assert_even(counts, outcomes):
    """Chi-square, with four standard deviations to spare."""
    expected = counts.total() / len(outcomes)
    assert set(counts) == set(outcomes)
    spread = sum((count - expected) ** 2 / expected for count in counts.values())
    assert spread < len(outcomes) + 4 * (2 * len(outcomes)) ** 0.5


@settings(max_examples=200)
@given(
    st.integers(4, 14), st.integers(4, 12), st.floats(0, 1), st.sampled_from(LOCAL), st.integers(), st.data()
)
def test_the_kernel_accepts_a_whole_proof_of_every_board(width, height, density, rules, seed, data):
    mines = int(density**2 * (width * height - 9))
    blank = Board(width, height, "." * width * height)
    start = data.draw(st.sampled_from(blank.grid.names))
    puzzle = engine.sweeper(width, height, mines, seed, rules, start=start)
    assert_finished(puzzle, rules, mines)
    assert puzzle.board[start] == "0"
    assert puzzle.board == opened_at(
        Board(width, height, blank.cells, mines, None, puzzle.board.layout), start
    )


@pytest.mark.parametrize(
    "size", [(30, 16, 99), (30, 16, 170), (60, 50, 650), (1, 30, 8), (30, 2, 10), (1, 1, 0)]
)
def test_large_dense_and_thin_boards(size):
    for seed in range(4):
        assert_finished(engine.sweeper(*size, seed), LOCAL[1], size[2])


@pytest.mark.parametrize("method", ["repair", "reject"])
@pytest.mark.parametrize(
    "rules", [None, "what-if", "either-way", "done full count", "full what-if", "done full subset what-if"]
)
def test_any_set_of_rules(rules, method):
    for seed in range(8):
        assert_finished(engine.sweeper(7, 7, 11, seed, rules, method=method), rules, 11)


def test_stronger_rules_get_used_when_allowed():
    needs_more = [not finishes(engine.sweeper(12, 12, 32, seed, None).board, LOCAL[3]) for seed in range(20)]
    assert any(needs_more)


@pytest.mark.parametrize("rules", LOCAL)
def test_the_closure_goes_as_far_as_the_prover(rules):
    bits, chance = bitboard_of(12, 10), Chance(1)
    for _ in range(60):
        play = Play(bits, scatter(24, bits.everything & ~bits.near(1), chance), 1, rules)
        board = bits.board(play.mines, play.opening())
        if not play.advance():
            board = Board(12, 10, board.cells, layout=board.layout)
            verdict = engine.check(board, str(engine.prove(board, rules)))
            assert bits.named(play.undecided) == set(board.hidden) - verdict.safe - verdict.mines


def test_rejection_deals_every_finishable_board_equally_often():
    rules, room = LOCAL[1], [2, 3, 6, 7, 8, 9, 10, 11]
    layouts = ("".join("*" if at in mines else "." for at in range(12)) for mines in combinations(room, 3))
    boards = [opened_at(Board(4, 3, "." * 12, 3, None, layout), "A1") for layout in layouts]
    finishable = [board for board in boards if finishes(board, rules)]
    assert 5 < len(finishable) < len(boards)
    dealt = Counter(engine.sweeper(4, 3, 3, seed, start="A1", method="reject").board for seed in range(2000))
    assert_even(dealt, finishable)


def test_squares_are_picked_and_scattered_evenly():
    chance, room = Chance(0), sum(1 << 7 * place for place in range(40))
    assert_even(Counter(pick(room, chance) for _ in range(4000)), [1 << 7 * place for place in range(40)])
    pairs = [1 << one | 1 << two for one, two in combinations((0, 1, 2, 4, 5, 9), 2)]
    assert_even(Counter(scatter(2, 0b1000110111, chance) for _ in range(3000)), pairs)


def test_a_seed_deals_the_same_board_everywhere():
    assert sorted(engine.sweeper(6, 5, 7, seed=1).solution) == ["A3", "B1", "B3", "C5", "E5", "F1", "F2"]
    boards = [engine.sweeper(seed=seed).board for seed in (1, -1, "1", "monday")]
    assert len(set(boards)) == 4
    unseeded = engine.sweeper()
    assert engine.sweeper(seed=unseeded.seed).board == unseeded.board


def test_the_report_tells_what_was_done():
    rejected = engine.sweeper(9, 9, 20, seed=1, method="reject").report
    assert rejected.attempts > 1 and rejected.rejections == {"stuck": rejected.attempts - 1}
    assert rejected.repairs == 0
    puzzle = engine.sweeper(30, 16, 130, seed=1)
    assert puzzle.report.repairs > 0 and puzzle.report.clues == 480 - len(puzzle.board.hidden)
    assert puzzle.report.steps["subset"] == str(puzzle.proof).count("by subset") > 0


def test_a_puzzle_shows_only_what_a_player_sees():
    puzzle = engine.sweeper(seed=1)
    assert repr(puzzle) == f"<Puzzle: sweeper 9×9, {puzzle.clues} clues>"
    assert puzzle._repr_svg_() == puzzle.board.visible()._repr_svg_()
    assert pickle.loads(pickle.dumps(puzzle)) == puzzle


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ({"mines": 73}, "room for 72 mines"),
        ({"mines": -1}, "mines must be at least 0"),
        ({"width": 513}, "from 1 to 512"),
        ({"height": 2.5}, "whole number"),
        ({"rules": ("done",)}, "never finish"),
        ({"rules": "subset overlap count"}, "never finish"),
        ({"rules": ["dun"]}, "no rule called"),
        ({"start": "Z99"}, "no square Z99"),
        ({"method": "guess"}, "repair, reject"),
        ({"seed": 1.5}, "A seed is"),
    ],
)
def test_requests_that_make_no_sense(request_, cause):
    with pytest.raises(InputError, match=cause):
        engine.sweeper(**request_)


def test_giving_up_is_an_error_and_never_a_guess():
    # The two squares of a row are alike to every number, so an odd mine cannot be placed.
    with pytest.raises(DealError, match="In 3 attempts") as raised:
        engine.sweeper(2, 9, 5, seed=1, attempts=3)
    assert pickle.loads(pickle.dumps(raised.value)).effort.attempts == 3
    with pytest.raises(DealError, match="repair method"):
        engine.sweeper(30, 16, 200, seed=1, method="reject")
