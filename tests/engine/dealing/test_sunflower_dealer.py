from collections import Counter
from hashlib import sha256
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import engine
from engine.bits.fillings import stubborn_fillings
from engine.dealing.sunflowers.tiers import default_minimums
from engine.grading import BANDS, TIERS
from engine.kernel.steps import Conclude, Deduce, Otherwise, with_depths
from engine.search import INSANE_CHAIN_FIRINGS, MAX_WHAT_IF_FIRINGS
from tests.slow_prover import left_undecided

LADDER = ("done", "full", "subset", "overlap", "what-if", "either-way")
ZEROS = {"easy": (1, 2), "medium": (1, 2), "hard": (1,), "extreme": (0,), "insane": (0,)}
AT_LEAST = {
    "easy": {},
    "medium": {"subset": 2},
    "hard": {"overlap": 2, "subset": 1},
    "extreme": {"what-if": 2},
    "insane": {"either-way": 1},
}


def chains_of(proof):
    """The number of steps in each case of each supposition."""
    lengths = [0]
    for depth, step in with_depths(proof):
        lengths[-1] += depth and isinstance(step, Deduce)
        if isinstance(step, Otherwise):
            lengths.append(0)
        elif isinstance(step, Conclude):
            yield step.rule, lengths
            lengths = [0]


@pytest.mark.parametrize(("size", "seed"), [(6, 1), (6, 2), (7, 3), (10, 4), (10, "word"), (13, -5), (20, 6)])
@pytest.mark.parametrize("tier", TIERS)
def test_a_deal_is_all_that_its_tier_promises(tier, size, seed):
    puzzle = engine.sunflowers(tier, size, seed)
    board, rules = puzzle.board, LADDER[: TIERS.index(tier) + 2]
    assert puzzle.exact
    assert (board.width, board.height, board.total, board.layout) == (size, size, None, None)
    assert board.cells.count("0") in ZEROS[tier]
    assert engine.solutions(board) == [puzzle.solution]

    verdict = engine.check(board, str(puzzle.proof), rules)
    assert verdict.ok and verdict.mines == puzzle.solution and not verdict.board.hidden
    assert puzzle.grade == engine.grade(board)
    assert puzzle.grade.tier == tier and BANDS[tier][0] <= puzzle.grade.score <= BANDS[tier][1]
    assert puzzle.report.steps == puzzle.grade.steps
    assert all(puzzle.report.steps[rule] >= least for rule, least in AT_LEAST[tier].items())
    for rule, lengths in chains_of(puzzle.proof):
        assert max(lengths) <= (MAX_WHAT_IF_FIRINGS if tier == "extreme" else INSANE_CHAIN_FIRINGS)
        assert rule == "either-way" or lengths[0] >= 2

    if tier != "easy" and size <= 13:
        assert left_undecided(board, rules[:-1], MAX_WHAT_IF_FIRINGS)
    if tier in ("extreme", "insane"):
        with_count = engine.prove(board, (*rules[:-1], "count"), MAX_WHAT_IF_FIRINGS)
        assert engine.check(board, str(with_count)).board.hidden


def test_small_hard_boards_match_although_few_layouts_allow_them():
    assert all(engine.sunflowers("hard", 6, seed).exact for seed in range(40))


def test_a_seed_deals_the_same_board_everywhere():
    boards = "".join(str(engine.sunflowers(tier, seed=1).board) for tier in TIERS)
    assert sha256(boards.encode()).hexdigest()[:12] == "e3b68f89e36a"


def test_seeds_differ_and_an_unseeded_deal_tells_its_seed():
    assert len({engine.sunflowers(seed=seed).board for seed in range(20)}) == 20
    puzzle = engine.sunflowers("medium")
    assert engine.sunflowers("medium", seed=puzzle.seed).board == puzzle.board


@pytest.mark.parametrize(
    ("tier", "minimums"),
    [("medium", {"subset": 8}), ("hard", {"overlap": 5}), ("extreme", {"what-if": 5, "subset": 3})],
)
def test_sliders_raise_the_minimums(tier, minimums):
    puzzle = engine.sunflowers(tier, seed=1, minimums=minimums)
    assert puzzle.exact and puzzle.grade.tier == tier
    assert all(puzzle.report.steps[rule] >= least for rule, least in minimums.items())


@pytest.mark.parametrize("tier", TIERS)
def test_sliders_at_zero_leave_the_tier_true(tier):
    puzzle = engine.sunflowers(tier, 8, seed=1, minimums=dict.fromkeys(default_minimums(tier), 0))
    assert puzzle.exact and puzzle.grade.tier == tier


def test_after_90_attempts_the_closest_is_dealt_and_flagged():
    puzzle = engine.sunflowers("medium", 6, seed=1, minimums={"subset": 50})
    assert not puzzle.exact and "closest match" in repr(puzzle)
    assert puzzle.report.attempts == sum(puzzle.report.rejections.values()) == 90
    assert puzzle.grade.tier == "medium" and puzzle.grade.steps["subset"] >= 4
    assert engine.solutions(puzzle.board) == [puzzle.solution]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"tier": "gentle"}, "no tier called “gentle”"),
        ({"size": 5}, "from 6 to 20"),
        ({"size": 21}, "from 6 to 20"),
        ({"minimums": {"luck": 1}}, "no technique called “luck”"),
        ({"minimums": {"subset": 1}}, "Easy puzzles use no subset: it starts at Medium"),
        ({"tier": "hard", "minimums": {"overlap": -1}}, "minimum for overlap"),
        ({"minimums": 3}, "by technique"),
    ],
)
def test_a_bad_request_is_named(arguments, message):
    with pytest.raises(engine.InputError, match=message):
        engine.sunflowers(**arguments)


@given(st.lists(st.integers(1, 255), min_size=3, max_size=6, unique=True))
def test_stubborn_fillings_against_brute_force(facts):
    def numbers(filling):
        return tuple((fact & filling).bit_count() for fact in facts)

    def is_stubborn(filling):
        counted = list(zip(facts, numbers(filling), strict=True))
        return all(0 < number < fact.bit_count() for fact, number in counted) and not any(
            first & second and one - other == (first & ~second).bit_count()
            for (first, one), (second, other) in permutations(counted, 2)
        )

    alike = Counter(map(numbers, range(256)))
    expected = [f for f in range(256) if f.bit_count() <= 4 and alike[numbers(f)] == 1 and is_stubborn(f)]
    assert sorted(stubborn_fillings(facts, 8)) == expected
