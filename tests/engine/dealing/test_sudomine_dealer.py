from collections import Counter
from itertools import combinations, product

import pytest

import engine
from engine import DealError, InputError
from engine.bits.rows import RowSearch, rows_of
from engine.dealing.chance import Chance
from engine.dealing.sudomine.line_sums import draw_rows
from engine.dealing.sudomine.stripping import Stripper
from engine.kernel.steps import with_depths
from tests.engine.dealing.test_no_guess import assert_even
from tests.engine.solving.test_answers import by_minicard


def assert_sound(puzzle, depth):
    verdict = engine.check(puzzle.board, str(puzzle.proof))
    assert verdict.ok and verdict.mines == puzzle.solution
    assert verdict.safe == set(puzzle.board.hidden) - puzzle.solution
    assert max(level for level, _ in with_depths(puzzle.proof)) <= depth
    assert by_minicard(puzzle.board, most=2) == [puzzle.solution]


@pytest.mark.parametrize(
    ("tier", "shape", "depth"), [("survey", (5, 1), 0), ("Seam", (6, 2), 0), ("Deep cut", (7, 2), 1)]
)
def test_each_tier_has_one_solution_and_a_proof(tier, shape, depth):
    for seed in range(40):
        puzzle = engine.sudomine(tier, seed)
        board = puzzle.board
        assert (board.width, board.per_line, board.total, board.layout) == (*shape, None, None)
        assert_sound(puzzle, depth)


def test_no_clue_of_a_deep_cut_can_go():
    for seed in range(10):
        board = engine.sudomine("deep-cut", seed).board
        for clue in set(board.grid.names) - set(board.hidden):
            assert len(by_minicard(board.with_cells({clue: "."}), most=2)) == 2


@pytest.mark.parametrize(("size", "per_line"), [(2, 1), (4, 3), (8, 3), (9, 2), (12, 1), (12, 11)])
def test_custom_boards(size, per_line):
    puzzle = engine.sudomine("survey", 1, size=size, per_line=per_line)
    assert len(puzzle.solution) == size * per_line
    assert_sound(puzzle, 0)


def test_clues_come_back_one_for_one():
    few, many = (engine.sudomine("seam", 3, handed_back=back, attempts=1) for back in (5, 9))
    assert many.clues == few.clues + 4 and many.solution == few.solution


def test_layouts_are_drawn_evenly():
    rows = product(combinations(range(4), 2), repeat=4)
    layouts = [layout for layout in rows if set(Counter(sum(layout, ())).values()) == {2}]
    chance = Chance(0)
    assert_even(Counter(tuple(map(tuple, draw_rows(4, 2, chance))) for _ in range(5000)), layouts)


def test_the_row_solver_counts_as_the_general_one_does():
    for seed in range(30):
        chance = Chance(seed)
        layout = draw_rows(6, 1 + seed % 3, chance)
        stripper, search = Stripper(layout, 10**6), RowSearch(rows_of(6, 1 + seed % 3), layout)
        gone = chance.shuffled(sorted(stripper.clues))[2 + seed % 6 :]
        stripper.toggle(gone)
        for x, y in gone:
            search.toggle(x, y)
        count = engine.count(stripper.board())
        assert search.count(10**6, upward=False) == search.count(10**6, upward=True) == count
        assert stripper.is_unique() == (count == 1)


def test_out_of_budget_keeps_the_clue():
    tight, roomy = engine.sudomine("seam", 1, budget=25), engine.sudomine("seam", 1)
    assert tight.report.budget_hits > 0 == roomy.report.budget_hits
    assert tight.clues > roomy.clues
    assert_sound(tight, 0)
    with pytest.raises(DealError, match="4 out of budget"):
        engine.sudomine("deep-cut", 1, budget=25, attempts=4)


def test_a_seed_deals_the_same_board_everywhere():
    assert (
        engine.sudomine("deep-cut", seed=1).board.cells == "....2.....43..3.....0...3............1......0.1.."
    )


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ({"tier": "easy"}, "survey, seam, deep-cut"),
        ({"size": 13}, "from 2 to 12"),
        ({"per_line": 5}, "from 1 to 4"),
        ({"handed_back": 21}, "from 0 to 20"),
    ],
)
def test_requests_that_make_no_sense(request_, cause):
    with pytest.raises(InputError, match=cause):
        engine.sudomine(**request_)
